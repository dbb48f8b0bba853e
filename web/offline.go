package web

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/a-h/templ"
	"github.com/andybalholm/brotli"
	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/static"
	"rerack/web/view/logger"
	"rerack/web/view/ui"
)

func (s *Server) offlineRoutes() {
	s.echo.GET("/sw.js", serviceWorker, compress())
	s.echo.GET(manifestPath, manifest)
	s.echo.GET("/api/now", func(c echo.Context) error { return c.JSON(http.StatusOK, s.App.Now().UnixMilli()) })
	s.echo.GET("/api/revision", s.showRevision, s.authenticate)
	s.route(http.MethodPost, "/api/lost-sets", withJSON(s.lostSets))
	s.echo.GET("/workout/copy", s.withView(s.offlineCopy), compress(), s.authenticate)
	s.echo.GET("/workout/prepared", s.withView(s.prepared), s.authenticate)
	s.route(http.MethodPost, "/api/workouts/:id/actions", s.replayActions)
}

// addOffline lets any page install the app and keep the logger's copy fresh.
func addOffline(page *ui.Page, c echo.Context, p *app.Current) {
	page.Manifest = manifestPath
	page.Data = templ.Attributes{
		"data-copy":     copyStamp(c, p),
		"data-prepared": preparedStamp(c, p),
		"data-stamp":    stampText(app.StampOf(p)),
		"data-now":      strconv.FormatInt(p.Now.UnixMilli(), 10),
	}
}

// logTag tells one workspace from another in a browser's storage, and says nothing else about it.
func logTag(c echo.Context) string {
	sum := sha256.Sum256([]byte(identityOf(c).Workspace))
	return fmt.Sprintf("%x", sum[:6])
}

// logStamp is the log and its last reset. When it changes, all that a browser keeps of the log must go.
func logStamp(c echo.Context, p *app.Current) string {
	return fmt.Sprintf("%s.%d", logTag(c), p.Documents.Contents.ResetRevision)
}

// copyStamp changes when the copy must be fetched again.
func copyStamp(c echo.Context, p *app.Current) string {
	return fmt.Sprintf("%s/%d.%s", logStamp(c, p), p.Revision, stampText(app.StampOf(p)))
}

// preparedStamp changes when what is prepared must be fetched again, which no tap makes necessary.
func preparedStamp(c echo.Context, p *app.Current) string {
	return logStamp(c, p) + "/" + app.Basis(p)
}

type savedSets struct {
	Sets     []string `json:"sets"`
	Workouts []string `json:"workouts"`
}

func (s *Server) lostSets(c echo.Context, in savedSets) error {
	lost, err := workouts.LostSets(c.Request().Context(), s.App, identityOf(c).Workspace, in.Sets, in.Workouts)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string][]string{"lost": lost})
}

// offlineCopy is the logger as the service worker keeps it: with no toast, and no clock to trust.
func (s *Server) offlineCopy(c echo.Context, v *app.View) error {
	keepToast(c)
	page := s.loggerShell(c, v, "Workout")
	delete(page.Data, "data-now")
	c.Response().Header().Set("Rerack-Release", static.Hash())
	c.Response().Header().Set("Rerack-Copy", copyStamp(c, &v.Current))
	return render(c, http.StatusOK, logger.Page(page, v, logger.Query{}))
}

// prepared is what the service worker keeps for whole workouts without a connection.
func (s *Server) prepared(c echo.Context, v *app.View) error {
	keepToast(c)
	prepared, err := logger.Prepare(c.Request().Context(), s.loggerShell(c, v, "Workout"), v)
	if err != nil {
		return err
	}
	prepared.Log = logStamp(c, &v.Current)
	header := c.Response().Header()
	header.Set("Rerack-Release", static.Hash())
	header.Set("Rerack-Prepared", preparedStamp(c, &v.Current))
	header.Set(echo.HeaderContentType, echo.MIMEApplicationJSON)
	// Its cards are much alike, which Brotli sees across the whole and gzip only among neighbours.
	body := brotli.HTTPCompressor(c.Response(), c.Request())
	encoder := json.NewEncoder(body)
	encoder.SetEscapeHTML(false) // Most of it is markup, which that would make half as long again.
	return errors.Join(encoder.Encode(prepared), body.Close())
}

// serviceWorker is served from the root, so that its scope is the whole site. The
// release goes into its text, which is how a browser learns that there is a new one.
func serviceWorker(c echo.Context) error {
	var assets []string
	for _, prefix := range []string{"css/app.", "css/logger.", "js/main.", "js/core/", "js/vendor/", "js/offline/", "js/prepared/", "js/logger/", "js/shared/", "js/agent/", "img/icon.svg"} {
		assets = slices.Concat(assets, static.URLs(prefix))
	}
	release, err := json.Marshal(map[string]any{"hash": static.Hash(), "assets": assets})
	if err != nil {
		return err
	}
	script, _ := static.Text("js/sw.js")
	alerts, _ := static.Text("js/push/worker.js")
	howTos, _ := static.Text("js/how-to/worker.js")
	c.Response().Header().Set("Cache-Control", "no-cache")
	return c.Blob(http.StatusOK, "text/javascript; charset=utf-8", fmt.Appendf(nil, "self.release = %s;\n%s\n%s\n%s", release, script, alerts, howTos))
}
