package web

import (
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"rerack/internal/credentials"
	"rerack/internal/engine/fault"
	"rerack/internal/tools"
	"rerack/web/view/settings"
)

const (
	currentKeyCookie = "rerack"
	identityKey      = "identity"
	// cookieLife is the longest that browsers allow.
	cookieLife = 400 * 24 * time.Hour
)

func identityOf(c echo.Context) credentials.Identity {
	identity, _ := c.Get(identityKey).(credentials.Identity)
	return identity
}

// findIdentity returns credentials.ErrUnknown when the request opens no workspace.
func (s *Server) findIdentity(c echo.Context) (credentials.Identity, error) {
	cookie, err := c.Cookie(currentKeyCookie)
	if err != nil {
		return credentials.Identity{}, credentials.ErrUnknown
	}
	return s.Credentials.Authenticate(c.Request().Context(), cookie.Value)
}

// authenticate lets through only requests that have a workspace.
func (s *Server) authenticate(next echo.HandlerFunc) echo.HandlerFunc {
	return s.withIdentity(next, func(c echo.Context, why error) (credentials.Identity, error) {
		return credentials.Identity{}, s.noWorkspace(c, why)
	})
}

// welcome makes a workspace for a visitor who has none. A key that was not recognised is kept, and tried again.
func (s *Server) welcome(next echo.HandlerFunc) echo.HandlerFunc {
	return s.withIdentity(s.retryKeys(next), func(c echo.Context, why error) (credentials.Identity, error) {
		// Another site's image or frame arrives without the cookie, and must not replace it.
		header := c.Request().Header
		if header.Get("Sec-Fetch-Site") == "cross-site" && header.Get("Sec-Fetch-Dest") != "document" {
			return credentials.Identity{}, s.noWorkspace(c, why)
		}
		if err := s.arrivals.admit(c, s.App.Workspaces.Crowded()); err != nil {
			return credentials.Identity{}, err
		}
		identity, err := s.Credentials.CreateWorkspace(c.Request().Context(), deviceName(c.Request().UserAgent()))
		if err != nil {
			return identity, err
		}
		ring := s.keyring(c)
		if errors.Is(why, credentials.ErrDeleted) {
			ring.drop(ring.current)
			ring.current = browserKey{}
			addKeyNotice(c, settings.LogWasDeleted())
		}
		ring.use(browserKey{secret: identity.Secret, state: demoKey}, missingKey)
		return identity, nil
	})
}

// withIdentity turns to stranger only when the cookie is truly unknown, never when the look-up failed.
func (s *Server) withIdentity(next echo.HandlerFunc, stranger func(c echo.Context, why error) (credentials.Identity, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		identity, err := s.findIdentity(c)
		switch why := err; {
		case errors.Is(why, credentials.ErrUnlinked) && c.Request().Method == http.MethodGet && !wantsJSON(c):
			return render(c, http.StatusUnauthorized, settings.Unlinked())
		case errors.Is(why, credentials.ErrUnlinked):
			err = s.noWorkspace(c, why)
		case errors.Is(why, credentials.ErrUnknown):
			if identity, err = s.returnToLog(c, s.fallbackKeys(c, why), ""); errors.Is(err, credentials.ErrUnknown) {
				identity, err = stranger(c, why)
			}
		}
		if err != nil {
			return err
		}
		c.Set(identityKey, identity)
		return next(c)
	}
}

// fallbackKeys lists the keys to try in place of one that is not recognised. A form gets none: it was drawn for another log.
func (s *Server) fallbackKeys(c echo.Context, why error) []browserKey {
	ring := s.keyring(c)
	if ring.current.secret == "" || errors.Is(why, credentials.ErrDeleted) || c.Request().Method != http.MethodGet && !wantsJSON(c) {
		return nil
	}
	return slices.Concat(ring.in(missingKey), ring.in(interimKey), ring.in(demoKey))
}

func (s *Server) renewCookie(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		ring, isPage := s.keyring(c), c.Request().Method == http.MethodGet
		// A script's request can be answered after the browser has switched logs, and must not switch it back.
		if !isFromScript(c.Request()) {
			ring.renew(isPage)
		}
		if ring.current.state == demoKey && !isPage && !s.onlyLooks(c) {
			ring.markOwn()
		}
		return next(c)
	}
}

// isFromScript does not rest on Sec-Fetch-Mode alone, which browsers leave out over plain http.
func isFromScript(r *http.Request) bool {
	header := r.Header
	if header.Get("Rerack-Navigate") != "" { // The service worker is opening a page for the person.
		return false
	}
	mode, formCanSend := header.Get("Sec-Fetch-Mode"), r.Method == http.MethodGet || r.Method == http.MethodPost
	return !formCanSend || mode != "" && mode != "navigate" || header.Get("Rerack-Swap") != "" || header.Get("Accept") == "text/event-stream"
}

// onlyLooks spots the requests that a page and its agent make without the person changing anything.
func (s *Server) onlyLooks(c echo.Context) bool {
	return c.Path() == "/api/timezone" || c.Path() == "/api/tools/:name" &&
		slices.ContainsFunc(s.tools.Tools, func(tool *tools.Tool) bool { return tool.Name == c.Param("name") && tool.Effect == tools.Reads })
}

// setCookie sets a cookie that scripts cannot read; a negative life removes it.
// It is Lax because under Strict an inbound link would arrive without it, and overwrite it.
func (s *Server) setCookie(c echo.Context, name, value string, life time.Duration) {
	c.SetCookie(&http.Cookie{ //nolint:gosec // Secure would lock out plain http on a home network.
		Name: name, Value: value, Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, Secure: s.isHTTPS(), SameSite: http.SameSiteLaxMode,
	})
}

// noWorkspace gives scripts the reason when a key was ended on purpose.
func (s *Server) noWorkspace(c echo.Context, why error) error {
	switch {
	case errors.Is(why, credentials.ErrUnlinked):
		return fault.New(fault.NoWorkspace, "This device was unlinked from its log. Link it again, or use the recovery key.").With("reason", "unlinked")
	case errors.Is(why, credentials.ErrDeleted):
		return fault.New(fault.NoWorkspace, "This log was deleted. Open Rerack's front page to start a new one.").With("reason", "deleted")
	case s.keyring(c).current.secret != "":
		return fault.New(fault.NoWorkspace, "This server does not recognise this browser's log. Its key is kept: open Rerack's front page.")
	}
	return fault.New(fault.NoWorkspace, "This browser has no training log yet. Open Rerack's front page first, and keep its cookie.")
}
