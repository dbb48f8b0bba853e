package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/figure"
	"rerack/static"
)

func (s *Server) routes() {
	s.echo.GET("/healthz", alive)
	s.echo.GET("/readyz", s.ready)
	s.echo.GET(static.Prefix+"*", echo.WrapHandler(static.Handler()))
	s.echo.GET(figure.Prefix+":file", serveFigure, compress())

	s.echo.GET("/api/tools", s.listTools(), compress())
	s.route(http.MethodPost, "/api/tools/:name", s.callTool)
	s.route(http.MethodPost, "/api/timezone", withJSON(s.adoptZone))
	s.echo.GET("/api/events", s.streamEvents, s.authenticate)

	s.todayRoutes()
	s.workoutRoutes()
	s.page(workouts.WatchFilePath, watchFile)
	s.historyRoutes()
	s.exerciseRoutes()
	s.planRoutes()
	s.planTextRoutes()
	s.settingsRoutes()
	s.pushRoutes()
	s.importRoutes()
	s.remoteRoutes()
	s.polarRoutes()
}

// pageHandler draws a page from the workspace as it stands.
type pageHandler func(echo.Context, *app.View) error

// entrance adds one of the six pages, where a first visit makes a workspace.
func (s *Server) entrance(path string, handler pageHandler) {
	s.echo.GET(path, s.withView(handler), compress(), s.welcome, s.renewCookie)
	s.echo.HEAD(path, func(c echo.Context) error { return c.NoContent(http.StatusOK) })
}

// page adds any other page, which needs a workspace.
func (s *Server) page(path string, handler pageHandler) {
	s.echo.GET(path, s.withView(handler), compress(), s.authenticate, s.renewCookie)
}

// action adds a form's target: it runs a use case as the person, and sends them back with a toast.
func (s *Server) action(path string, apply func(*app.Edit, *form) error) {
	s.route(http.MethodPost, path, func(c echo.Context) error { return s.act(c, apply) })
}

// route adds any other handler that needs a workspace. Its body is at most maxBody.
func (s *Server) route(method, path string, handler echo.HandlerFunc) {
	s.echo.Add(method, path, handler, refuseCrossSite(), s.authenticate, s.renewCookie, limitBody(maxBody))
}

// strangerRoute adds a form's target that a browser may reach with no workspace.
func (s *Server) strangerRoute(path string, handler echo.HandlerFunc) {
	s.echo.POST(path, handler, refuseCrossSite(), limitBody(maxBody))
}

// routeUpTo is route for a handler that takes a file.
func (s *Server) routeUpTo(bytes int64, method, path string, handler echo.HandlerFunc) {
	s.echo.Add(method, path, handler, refuseCrossSite(), s.authenticate, s.renewCookie, limitBody(bytes), s.uploads.admit)
}

func (s *Server) withView(handler pageHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		view, err := s.App.View(c.Request().Context(), identityOf(c).Workspace)
		if err != nil {
			return err
		}
		c.Set(turnKey, func(draw func() error) error {
			return s.App.InTurn(c.Request().Context(), identityOf(c).Workspace, view, draw)
		})
		return handler(c, view)
	}
}

func alive(c echo.Context) error { return c.String(http.StatusOK, "ok\n") }

func (s *Server) ready(c echo.Context) error {
	switch down, full := s.App.Workspaces.Ping(c.Request().Context()) != nil, s.App.Workspaces.DiskFull(); {
	case down && full:
		return c.String(http.StatusServiceUnavailable, "the database does not answer, and its disk is full\n")
	case down:
		return c.String(http.StatusServiceUnavailable, "the database does not answer\n")
	case full: // Logs can still be read, and no other replica would do better.
		return c.String(http.StatusOK, "the database's disk is full\n")
	}
	return alive(c)
}
