package web

import (
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/tools"
	"rerack/internal/tools/schema"
)

// scriptReply says what a script's write changed, and the revision a page must reach to show it.
func scriptReply(done *app.Outcome) tools.Reply {
	reply := tools.Changes(done)
	reply["revision"] = done.Revision
	return reply
}

func sendReply(c echo.Context, reply tools.Reply) error {
	body, err := reply.Encode()
	if err != nil {
		return err
	}
	return c.JSONBlob(http.StatusOK, body)
}

// withJSON holds a body to its type, as a tool's arguments are held.
func withJSON[T any](handle func(echo.Context, T) error) echo.HandlerFunc {
	shape := schema.For[T]()
	return func(c echo.Context) error {
		var in T
		body, err := readBody(c)
		if err == nil {
			err = shape.Decode(body, &in)
		}
		if err != nil {
			return err
		}
		return handle(c, in)
	}
}

func readBody(c echo.Context) ([]byte, error) {
	body, err := io.ReadAll(c.Request().Body)
	if _, overflow := errors.AsType[*http.MaxBytesError](err); err != nil && !overflow {
		return nil, fault.Invalid(schema.BrokenJSON, "The request was cut off before its end. Send it again.")
	}
	return body, err
}

func wantsJSON(c echo.Context) bool {
	return strings.HasPrefix(c.Request().URL.Path, "/api/") || strings.HasPrefix(c.Request().Header.Get("Accept"), echo.MIMEApplicationJSON)
}
