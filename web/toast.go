package web

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/engine/prose"
	"rerack/web/view/ui"
)

const (
	toastCookie = "rerack_toast"
	toastLife   = 20 * time.Second
	// maxToast keeps the cookie well under a browser's 4 kB.
	maxToast = 400
)

// toastOf names the first change, which is the one that was asked for: the page shows what followed from it.
// A quiet toast has only the engine's notes.
func toastOf(done *app.Outcome, f *form) ui.Toast {
	said := ui.Toast{Text: inBrief(done.Notes)}
	if f.Quiet || len(done.Changes) == 0 {
		return said
	}
	if f.Says != nil {
		said.Text = f.Says(done)
	} else {
		said.Text = prose.Sentences(done.Changes[0].Text, said.Text)
	}
	if done.Undoable {
		said.Undo = done.ChangeID
	}
	return said
}

// firstChanges is the toast of a form that asks for many changes at once: the start of what a tool would reply.
func firstChanges(done *app.Outcome) string {
	const most = 3
	var changes []string
	for _, line := range done.Changes {
		changes = append(changes, line.Text)
	}
	// The note on a swap opens as its change does.
	notes := slices.DeleteFunc(slices.Clone(done.Notes), func(note string) bool {
		opening, _, _ := strings.Cut(note, ". ")
		return slices.ContainsFunc(changes, func(text string) bool { return strings.HasPrefix(text, opening) })
	})
	if len(changes) > most {
		changes = append(changes[:most-1], fmt.Sprintf("And %d more changes", len(changes)-most+1))
	}
	return prose.Sentences(inBrief(changes), inBrief(notes))
}

// inBrief keeps a toast from covering the page: several notes give only their first sentences.
func inBrief(notes []string) string {
	if len(notes) < 2 {
		return strings.Join(notes, "")
	}
	brief := make([]string, len(notes))
	for i, note := range notes {
		brief[i], _, _ = strings.Cut(note, ". ")
	}
	return prose.Sentences(brief...)
}

// leaveToast hands a toast to the next page this browser opens.
func (s *Server) leaveToast(c echo.Context, said ui.Toast) {
	if text := []rune(said.Text); len(text) > maxToast {
		said.Text = string(text[:maxToast]) + "…"
	}
	if encoded, err := json.Marshal(said); err == nil && said.Text != "" {
		s.setCookie(c, toastCookie, base64.RawURLEncoding.EncodeToString(encoded), toastLife)
	}
}

// redirectSaying sends the person to a page, which shows text as a toast.
func (s *Server) redirectSaying(c echo.Context, path, text string) error {
	s.leaveToast(c, ui.Toast{Text: text})
	return c.Redirect(http.StatusSeeOther, path)
}

// keepToast leaves a waiting toast for the page that the person opens next. It is for a page that is fetched in the background.
func keepToast(c echo.Context) { c.Request().Header.Del("Cookie") }

func (s *Server) takeToast(c echo.Context) *ui.Toast {
	cookie, err := c.Cookie(toastCookie)
	if err != nil {
		return nil
	}
	s.setCookie(c, toastCookie, "", -time.Second)
	var said ui.Toast
	if encoded, err := base64.RawURLEncoding.DecodeString(cookie.Value); err != nil || json.Unmarshal(encoded, &said) != nil {
		return nil
	}
	return &said
}
