package web

import (
	"context"
	"errors"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"rerack/internal/credentials"
	"rerack/internal/engine/fault"
	"rerack/internal/workspace"
	"rerack/web/view/settings"
)

const keyNoticesKey = "key notices"

// lookUp says which workspace a key that is not in use opens, or "" if none does just now.
// It drops a key that was ended on purpose, and ends a second key to the workspace that is open.
func (s *Server) lookUp(ctx context.Context, ring *keyring, key browserKey, open workspace.ID) (opens workspace.ID, dropped bool, err error) {
	device, err := s.Credentials.Peek(ctx, credentials.Device, key.secret)
	switch {
	case errors.Is(err, credentials.ErrUnlinked), errors.Is(err, credentials.ErrDeleted):
	case errors.Is(err, credentials.ErrUnknown):
		return "", false, nil
	case err != nil:
		return "", false, err
	case device.Workspace != open:
		return device.Workspace, false, nil
	default:
		if err := s.Credentials.Revoke(ctx, open, device.ID); err != nil && !fault.Is(err, fault.NotFound) {
			return "", false, err
		}
	}
	ring.drop(key)
	return "", true, nil
}

// returnToLog switches to the first of some keys that is recognised again, or answers credentials.ErrUnknown.
func (s *Server) returnToLog(c echo.Context, keys []browserKey, open workspace.ID) (credentials.Identity, error) {
	ctx, ring := c.Request().Context(), s.keyring(c)
	var back browserKey
	for _, key := range keys {
		switch opens, _, err := s.lookUp(ctx, ring, key, open); {
		case err != nil:
			return credentials.Identity{}, err
		case opens != "" && back.secret == "":
			back = key
		case opens != "" && key.state == missingKey:
			ring.put(key.as(interimKey))
		}
	}
	if back.secret == "" {
		return credentials.Identity{}, credentials.ErrUnknown
	}
	identity, err := s.Credentials.Authenticate(ctx, back.secret)
	switch {
	case err != nil:
	case back.state == missingKey:
		ring.use(back, interimKey)
		addKeyNotice(c, settings.LogIsBack())
	default:
		ring.use(back, missingKey)
	}
	return identity, err
}

// retryKeys reopens a missing log that the server has again, and says what became of the others.
// It runs only before a page, so that no write meant for one log lands in another.
func (s *Server) retryKeys(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		ring := s.keyring(c)
		switch identity, err := s.returnToLog(c, ring.in(missingKey), identityOf(c).Workspace); {
		case err == nil:
			c.Set(identityKey, identity)
		case !errors.Is(err, credentials.ErrUnknown):
			return err
		}
		logs, err := s.otherLogs(c, ring.in(missingKey, interimKey), identityOf(c).Workspace)
		if err != nil {
			return err
		}
		addKeyNotice(c, settings.KeyNotices(logs))
		return next(c)
	}
}

// otherLogs describes what some of the browser's keys open.
func (s *Server) otherLogs(c echo.Context, keys []browserKey, open workspace.ID) (logs []settings.OtherLog, err error) {
	ctx := c.Request().Context()
	for _, key := range keys {
		opens, dropped, err := s.lookUp(ctx, s.keyring(c), key, open)
		log := settings.OtherLog{Tag: key.tag(), Interim: key.state == interimKey, Muted: key.muted}
		if opens != "" {
			log.View, err = s.App.View(ctx, opens)
		}
		if err != nil {
			return nil, err
		}
		if !dropped && (key.state != demoKey || log.HoldsWorkouts()) {
			logs = append(logs, log)
		}
	}
	return logs, nil
}

func addKeyNotice(c echo.Context, notice templ.Component) {
	c.Set(keyNoticesKey, templ.Join(keyNotices(c), notice))
}

func keyNotices(c echo.Context) templ.Component {
	if notices, ok := c.Get(keyNoticesKey).(templ.Component); ok {
		return notices
	}
	return templ.NopComponent
}
