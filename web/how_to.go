package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/engine/movement"
	"rerack/web/view/exercises"
	"rerack/web/view/logger"
	"rerack/web/view/shared"
	"rerack/web/view/ui"
)

func (s *Server) howToRoutes() {
	s.echo.GET(shared.MusclesPath, serveMuscles, compress())
	// The service worker fetches this in the background, so it renews no cookie.
	s.echo.GET("/exercises/:id/how-to", s.withView(s.showHowTo), compress(), s.authenticate)
	s.action("/exercises/:id/video", onExercise(keepExerciseVideo))
}

func (s *Server) showHowTo(c echo.Context, v *app.View) error {
	m, err := exerciseOfPath(v, c)
	if err != nil {
		return err
	}
	keepToast(c)
	return render(c, http.StatusOK, logger.HowToPage(s.loggerShell(c, v, m.Name), v, m))
}

func keepExerciseVideo(e *app.Edit, f *form, m *movement.Movement) error {
	if f.Text("revision") != exercises.Revision(e.View.Athlete.Settings(m.ID).Video) {
		return changedElsewhere("link")
	}
	return profile.KeepVideo(e, m.ID, f.Text("video"))
}

// serveMuscles sends a small body map. It is the same for everyone, so it needs no workspace.
func serveMuscles(c echo.Context) error {
	named := func(name string) (muscles []movement.Muscle) {
		for _, word := range c.QueryParams()[name] {
			muscles = append(muscles, movement.Muscle(word))
		}
		return muscles
	}
	c.Response().Header().Set("Cache-Control", "public, max-age=604800")
	return c.Blob(http.StatusOK, "image/svg+xml", ui.BodyThumb(named("main"), named("assisting")))
}
