package web

import (
	"bufio"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"rerack/internal/engine/fault"
	"rerack/internal/importer"
	"rerack/internal/importer/spool"
)

const (
	// filesAtOnce bounds the files being read, each of which takes many times its size in memory.
	// Those that are large, or may unpack to be, can take minutes and far more memory, so they have turns of their own.
	filesAtOnce, largeFilesAtOnce = 4, 2
)

// sentFile is a file that has arrived whole.
type sentFile struct {
	*spool.File
	name string
}

// fileTurns are the turns to read a file.
type fileTurns struct{ small, large turns }

func newFileTurns() fileTurns {
	return fileTurns{make(turns, filesAtOnce), make(turns, largeFilesAtOnce)}
}

// withFile waits for a turn only once the file has arrived, so a slow connection holds up no one.
func (t fileTurns) withFile(receive func(echo.Context) (sentFile, error), handle func(echo.Context, sentFile) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		file, err := receive(c)
		if err != nil {
			return err
		}
		defer file.Close()
		queue := t.small
		if importer.IsLarge(file.SectionReader) {
			queue = t.large
		}
		if err = queue.take(c, func() error { return handle(c, file) }); errors.Is(err, spool.ErrNoRoom) {
			return noRoom(err)
		}
		return err
	}
}

func receiveBody(c echo.Context) (file sentFile, err error) {
	file.File, err = receiveFile(c, c.Request().Body, c.Request().ContentLength)
	return file, err
}

// receiveForm takes the first file of a form.
func receiveForm(c echo.Context) (file sentFile, err error) {
	parts, err := c.Request().MultipartReader()
	var part *multipart.Part
	for err == nil && file.name == "" {
		if part, err = parts.NextPart(); err == nil {
			file.name = strings.ToValidUTF8(part.FileName(), "")
		}
	}
	if err != nil {
		return file, errNoFile()
	}
	if file.File, err = receiveFile(c, part, c.Request().ContentLength-maxBody); err == nil {
		// Only at the body's end does the server stop waiting for more of it.
		_, _ = io.CopyN(io.Discard, c.Request().Body, maxBody)
	}
	return file, err
}

// receiveFile refuses a file that is too large for its kind as soon as its start has come.
func receiveFile(c echo.Context, body io.Reader, announced int64) (*spool.File, error) {
	in := bufio.NewReaderSize(body, importer.StartBytes)
	start, err := in.Peek(importer.StartBytes)
	most := importer.MostBytes(start)
	var file *spool.File
	if (err == nil || errors.Is(err, io.EOF)) && announced <= most {
		if file, err = spool.Copy(io.LimitReader(in, most+1)); err == nil && file.Size() <= most {
			return file, nil
		} else if err == nil {
			file.Close()
		}
	}
	c.Response().Header().Set("Connection", "close") // Or the answer would wait for the rest.
	if _, overflow := errors.AsType[*http.MaxBytesError](err); overflow || err == nil {
		return nil, importer.TooLargeFor(most)
	} else if errors.Is(err, spool.ErrNoRoom) {
		return nil, noRoom(err)
	}
	return nil, errNoFile()
}

func errNoFile() error {
	return fault.Invalid("file", "No whole file arrived. Choose one and send it again.")
}

func noRoom(cause error) error {
	return errors.Join(fault.New(fault.Unavailable, "This server has no room for so large a file just now, so nothing was imported. Try again later, or tell whoever runs it."), cause)
}

// turns lets a few requests work at once while the rest wait.
type turns chan struct{}

func (t turns) take(c echo.Context, work func() error) error {
	select {
	case t <- struct{}{}:
		defer func() { <-t }()
		return work()
	case <-c.Request().Context().Done():
		return c.Request().Context().Err()
	}
}
