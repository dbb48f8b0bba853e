package web

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/tools"
	"rerack/web/view/logger"
	"rerack/web/view/ui"
)

func (s *Server) workoutRoutes() {
	s.entrance(logger.Path, s.workoutPage)
	s.action("/workout/start", startWorkout)
	s.action("/workout/:id/finish", finishWorkout)
	s.liveAction("/workout/:id/discard", func(e *app.Edit, _ *form) error { return workouts.Discard(e, app.AnyRevision) })
	s.liveAction("/workout/:id/fill", func(e *app.Edit, f *form) error { return workouts.FillFrom(e, f.Text("from")) })
	s.liveAction("/workout/:id/quick", logQuickEntry)
	s.action("/workout/:id/sets/:set/duplicate", func(e *app.Edit, f *form) error {
		return workouts.AnswerDuplicate(e, f.Param("set"), f.Text("keep"))
	})
	s.workoutEditRoutes()
	s.setRoutes()
	s.setFormRoutes()
	s.offlineRoutes()
}

// liveAction adds a form that acts on the workout its page showed, never on one started since.
func (s *Server) liveAction(path string, apply func(*app.Edit, *form) error) {
	s.action(path, func(e *app.Edit, f *form) error {
		if _, err := workouts.StillLive(&e.View.Current, f.Param("id")); err != nil {
			return err
		}
		f.To = logger.Path
		return apply(e, f)
	})
}

func (s *Server) workoutPage(c echo.Context, v *app.View) error {
	// A page that was showing a workout follows it to its recap when it is finished elsewhere.
	if shown := c.Request().Header.Get("Rerack-Showing"); v.History.Workout(shown) != nil && !c.QueryParams().Has("finished") {
		return c.Redirect(http.StatusSeeOther, logger.RecapPath(shown))
	}
	page := s.loggerShell(c, v, "Workout")
	if finished := v.History.Workout(c.QueryParam("finished")); finished != nil {
		page.Title = finished.Name
		if err := s.remindOfKey(c, v, &page); err != nil {
			return err
		}
		return render(c, http.StatusOK, logger.Recap(page, v, finished))
	}
	return render(c, http.StatusOK, logger.Page(page, v, quickQuery(c, v)))
}

func (s *Server) loggerShell(c echo.Context, v *app.View, title string) ui.Page {
	page := s.shell(c, v, tools.Workout, title)
	page.Styles = append(page.Styles, "logger")
	return page
}

func startWorkout(e *app.Edit, f *form) error {
	f.To, f.Quiet = logger.Path, true
	_, err := workouts.StartAs(e, cmp.Or(f.Text("as"), app.NewID("w")), workouts.StartRequest{
		From: workouts.Source(f.Text("from")), ID: f.Text("id"), Name: f.Text("name"), Week: orZero(f.Whole("week")),
	})
	return err
}

func finishWorkout(e *app.Edit, f *form) error {
	id := f.Param("id")
	f.To = logger.RecapPath(id)
	if e.View.History.Workout(id) == nil {
		live, err := workouts.StillLive(&e.View.Current, id)
		if err != nil {
			return err
		}
		if len(live.Sets) == 0 {
			f.To = logger.Path
		}
	}
	return workouts.FinishAt(e, id, e.View.Now, f.Number("rpe"), f.Text("notes"))
}
