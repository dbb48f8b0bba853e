package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/polar/polarsync"
	"rerack/web/view/ui"
	"rerack/web/view/watch"
)

const polarCallback = watch.Path + "/callback"

func (s *Server) polarRoutes() {
	if s.Polar == nil {
		return
	}
	s.page(watch.Path, s.polarPage)
	s.route(http.MethodGet, watch.ConnectPath, s.leaveForPolar)
	s.route(http.MethodGet, polarCallback, s.returnFromPolar)
	s.route(http.MethodPost, watch.Path+"/sync", s.syncPolar)
	s.route(http.MethodPost, watch.Path+"/disconnect", s.disconnectPolar)
}

func (s *Server) polarPage(c echo.Context, v *app.View) error {
	status, err := s.Polar.Status(c.Request().Context(), identityOf(c).Workspace)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, watch.Page(s.settingsShell(c, v, "Polar"), v, status))
}

// leaveForPolar answers a link, not a form: a browser holds every redirect after
// a form to form-action, and Polar's sign-in passes through hosts of its own choosing.
func (s *Server) leaveForPolar(c echo.Context) error {
	if from := c.Request().Header.Get("Sec-Fetch-Site"); from == "cross-site" || from == "same-site" {
		return s.redirectSaying(c, watch.Path, "")
	}
	address, err := s.Polar.Begin(c.Request().Context(), identityOf(c).Workspace, s.baseURL(c.Request())+polarCallback)
	if err != nil {
		return err
	}
	return c.Redirect(http.StatusSeeOther, address)
}

// returnFromPolar always moves on, so that the code does not stay in the address bar.
func (s *Server) returnFromPolar(c echo.Context) error {
	ctx, id := c.Request().Context(), identityOf(c).Workspace
	answer := polarsync.Answer{State: c.QueryParam("state"), Code: c.QueryParam("code"), Error: c.QueryParam("error")}
	err := s.Polar.Connect(ctx, id, s.baseURL(c.Request())+polarCallback, answer)
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return s.redirectSaying(c, watch.Path, refusal.Message)
	} else if err != nil {
		return err
	}
	// A conflict means that the background sync got there first.
	done, err := s.Polar.Sync(ctx, id)
	if err != nil && !fault.Is(err, fault.Conflict) {
		return err
	}
	return s.redirectSaying(c, watch.Path, watch.Connected(done))
}

func (s *Server) syncPolar(c echo.Context) error {
	done, err := s.Polar.Sync(c.Request().Context(), identityOf(c).Workspace)
	if err != nil {
		return err
	}
	return s.redirectSaying(c, watch.Path, watch.Synced(done))
}

func (s *Server) disconnectPolar(c echo.Context) error {
	ended, err := s.Polar.Disconnect(c.Request().Context(), identityOf(c).Workspace)
	if err != nil {
		return err
	}
	return s.redirectSaying(c, watch.Path, watch.Disconnected(ended))
}

// withPolar adds Polar to the connections in Settings, on a server that offers it.
func (s *Server) withPolar(c echo.Context, connections []ui.Item) ([]ui.Item, error) {
	if s.Polar == nil {
		return connections, nil
	}
	status, err := s.Polar.Status(c.Request().Context(), identityOf(c).Workspace)
	return append(connections, watch.Item(status)), err
}

// leavePolar deregisters a person whose log is about to be deleted, while the token is still at hand.
func (s *Server) leavePolar(c echo.Context) (err error) {
	if s.Polar != nil {
		_, err = s.Polar.Disconnect(c.Request().Context(), identityOf(c).Workspace)
	}
	return err
}
