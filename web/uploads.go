package web

import (
	"io"
	"sync"
	"sync/atomic"

	"github.com/labstack/echo/v4"

	"rerack/internal/engine/fault"
	"rerack/internal/workspace"
)

const (
	uploadsPerWorkspace = 2
	defaultUploadBytes  = 4 << 30
)

// uploads bounds the temporary disk space that files take while they arrive and wait to be read.
// Bytes count as they come, so a slow sender holds only what it has sent.
type uploads struct {
	room atomic.Int64

	mu   sync.Mutex
	open map[workspace.ID]int
}

func newUploads(room int64) *uploads {
	u := &uploads{open: map[workspace.ID]int{}}
	u.room.Store(room)
	return u
}

func (u *uploads) admit(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		id := identityOf(c).Workspace
		defer u.count(id, -1)
		if u.count(id, 1) > uploadsPerWorkspace {
			c.Response().Header().Set("Connection", "close") // Or the answer would wait for the file.
			return fault.New(fault.RateLimited, "This log is already taking in %d files, which is the limit. Send this one when they are done.", uploadsPerWorkspace)
		}
		body := &meteredBody{ReadCloser: c.Request().Body, room: &u.room}
		defer func() { u.room.Add(body.taken) }()
		c.Request().Body = body
		err := next(c)
		if body.refusal != nil {
			c.Response().Header().Set("Connection", "close")
			return body.refusal // The handler only knows that the file broke off.
		}
		return err
	}
}

func (u *uploads) count(id workspace.ID, change int) int {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.open[id] += change; u.open[id] == 0 {
		delete(u.open, id)
	}
	return u.open[id]
}

type meteredBody struct {
	io.ReadCloser
	room    *atomic.Int64
	taken   int64
	refusal error
}

func (b *meteredBody) Read(p []byte) (int, error) {
	if b.refusal != nil {
		return 0, b.refusal
	}
	n, err := b.ReadCloser.Read(p)
	b.taken += int64(n)
	if b.room.Add(-int64(n)) < 0 && n > 0 {
		b.refusal = fault.New(fault.RateLimited, "This server is taking in too many files just now, so nothing was imported. Send it again in a minute.")
		return 0, b.refusal
	}
	return n, err
}
