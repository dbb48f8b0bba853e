package web

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"rerack/internal/app/reset"
	"rerack/internal/credentials"
	"rerack/internal/engine/fault"
)

// otherLogRoutes act on the keys that a browser holds beside the one in use. Only adding needs a workspace.
func (s *Server) otherLogRoutes() {
	s.strangerRoute("/logs/:tag/open", s.withKey(s.openOtherLog))
	s.strangerRoute("/logs/:tag/forget", s.withKey(s.forgetOtherLog))
	s.strangerRoute("/logs/:tag/mute", s.withKey(func(c echo.Context, key browserKey) error {
		key.muted = true
		s.keyring(c).put(key)
		return c.Redirect(http.StatusSeeOther, cameFrom(c))
	}))
	s.strangerRoute("/logs/:tag/separate", s.withKey(func(c echo.Context, key browserKey) error {
		s.keyring(c).put(key.as(ownKey))
		return s.redirectSaying(c, cameFrom(c), "It stays a log of its own, under Settings, then Devices.")
	}))
	s.strangerRoute("/logs/new", s.leaveUnlinkedLog)
	s.route(http.MethodPost, "/logs/:tag/add", s.withKey(s.addInterimLog))
}

func (s *Server) withKey(handler func(echo.Context, browserKey) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		keys := s.keyring(c).others
		i := slices.IndexFunc(keys, func(key browserKey) bool { return key.tag() == c.Param("tag") })
		if i < 0 {
			return fault.New(fault.NotFound, "That log is open already, or this browser has forgotten it. Reload the page.")
		}
		return handler(c, keys[i])
	}
}

func (s *Server) authenticateKey(c echo.Context, key browserKey) (credentials.Identity, error) {
	identity, err := s.Credentials.Authenticate(c.Request().Context(), key.secret)
	if errors.Is(err, credentials.ErrUnknown) {
		err = fault.New(fault.NotFound, "That log does not open on this server just now. Nothing was changed.")
	}
	return identity, err
}

func (s *Server) openOtherLog(c echo.Context, key browserKey) error {
	identity, err := s.authenticateKey(c, key)
	if err != nil {
		return err
	}
	return s.switchLog(c, identity, ownKey, localPath(c.FormValue("next")))
}

// switchLog opens the log that the person chose. The key in use until now stays in the browser: in the state given, if it works.
func (s *Server) switchLog(c echo.Context, to credentials.Identity, previous keyState, next string) error {
	ring := s.keyring(c)
	switch _, err := s.findIdentity(c); {
	case errors.Is(err, credentials.ErrUnknown):
		previous = missingKey
	case err != nil:
		s.Slog.Warn("could not check the key that a browser is leaving", "error", err) // A link is spent by now, so go on.
	}
	said := "This browser now opens your log."
	if previous == ownKey && ring.current.state == ownKey {
		said += " The one it had is kept under Settings, then Devices."
	}
	if c.Path() == "/recover" {
		said += " If you lost a device, unlink it under Settings, then Devices."
	}
	ring.use(browserKey{secret: to.Secret, state: ownKey}, previous)
	// Whoever has just found a log needs no word about one that is missing.
	for _, key := range ring.in(missingKey) {
		key.muted = true
		ring.put(key)
	}
	if _, err := s.otherLogs(c, slices.Clone(ring.others), to.Workspace); err != nil {
		s.Slog.Warn("could not tidy a browser's keys", "error", err)
	}
	return s.redirectSaying(c, next, said)
}

func (s *Server) addInterimLog(c echo.Context, key browserKey) error {
	if key.state != interimKey {
		return fault.New(fault.Conflict, "That log has been added or kept separate already. Reload the page.")
	}
	interim, err := s.authenticateKey(c, key)
	if err != nil {
		return err
	}
	if err := reset.AddLog(c.Request().Context(), s.App, interim.Workspace, identityOf(c).Workspace); err != nil {
		return err
	}
	s.keyring(c).put(key.as(ownKey))
	return s.redirectSaying(c, cameFrom(c), "What you entered meanwhile is now in this log.")
}

// forgetOtherLog also unlinks the browser, so that the log's other devices do not count on it as a way in.
func (s *Server) forgetOtherLog(c echo.Context, key browserKey) error {
	if !strings.EqualFold(c.FormValue("confirm"), "yes") {
		return fault.Invalid("confirm", "Forgetting a log has to be confirmed. Nothing was changed.")
	}
	ctx := c.Request().Context()
	device, err := s.Credentials.Peek(ctx, credentials.Device, key.secret)
	if err == nil {
		err = s.Credentials.Revoke(ctx, device.Workspace, device.ID)
	}
	if err != nil && !errors.Is(err, credentials.ErrUnknown) && !fault.Is(err, fault.NotFound) {
		return err
	}
	s.keyring(c).drop(key)
	return c.Redirect(http.StatusSeeOther, cameFrom(c))
}

// leaveUnlinkedLog lets a browser that was unlinked be a new visitor.
func (s *Server) leaveUnlinkedLog(c echo.Context) error {
	switch _, err := s.findIdentity(c); {
	case errors.Is(err, credentials.ErrUnlinked):
		s.keyring(c).dropCurrent()
	case errors.Is(err, credentials.ErrUnknown):
		return s.noWorkspace(c, err)
	}
	return c.Redirect(http.StatusSeeOther, "/")
}
