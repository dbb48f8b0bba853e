package web

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/web/view/ui"
)

// landing is where a form leads and what is said there. It is stored with the write, so a resent form lands the same way.
type landing struct {
	Path  string   `json:"path"`
	Toast ui.Toast `json:"toast"`
}

// act runs a form's use case as the person.
func (s *Server) act(c echo.Context, apply func(*app.Edit, *form) error) error {
	stored, err := s.submit(c, apply, func(done *app.Outcome, f *form) ([]byte, error) {
		return json.Marshal(landing{Path: f.To, Toast: toastOf(done, f)})
	})
	if err != nil {
		return err
	}
	var next landing
	if err := json.Unmarshal(stored, &next); err != nil {
		return err
	}
	s.leaveToast(c, next.Toast)
	return c.Redirect(http.StatusSeeOther, next.Path)
}

// submit is writeOnce for a form.
func (s *Server) submit(c echo.Context, apply func(*app.Edit, *form) error, reply func(*app.Outcome, *form) ([]byte, error)) ([]byte, error) {
	f, err := readForm(c)
	if err != nil {
		return nil, err
	}
	return s.writeOnce(c, []any{f.Values, wantsJSON(c)}, func(e *app.Edit) error {
		// A field that could not be read is the cause, whatever the use case made of its absence.
		if err := apply(e, f); f.Err == nil {
			return err
		}
		return f.Err
	}, func(done *app.Outcome) ([]byte, error) { return reply(done, f) })
}

// writeOnce runs a use case as the person, once for the request's Idempotency-Key, and returns its reply.
func (s *Server) writeOnce(c echo.Context, input any, apply func(*app.Edit) error, reply func(*app.Outcome) ([]byte, error)) ([]byte, error) {
	r := c.Request()
	once := app.Idempotency{Key: r.Header.Get("Idempotency-Key"), Request: []any{r.Method, r.URL.Path, input}, Render: reply}
	return s.App.WriteIdempotent(r.Context(), app.Person(identityOf(c).Workspace), once, apply)
}

// cameFrom is the page of ours that a form was sent from, or Today.
func cameFrom(c echo.Context) string {
	from, err := url.Parse(c.Request().Referer())
	if err != nil || from.Host != c.Request().Host {
		return "/"
	}
	return localPath(from.RequestURI())
}

// localPath is next if that is a path on this site, and otherwise Today.
func localPath(next string) string {
	if _, err := url.Parse(next); err != nil || !strings.HasPrefix(next, "/") || strings.HasPrefix(next, "//") || strings.Contains(next, `\`) {
		return "/"
	}
	return next
}
