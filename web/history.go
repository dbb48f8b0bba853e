package web

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/workout"
	"rerack/internal/tools"
	"rerack/web/view/browse"
	"rerack/web/view/history"
	"rerack/web/view/ui"
)

func (s *Server) historyRoutes() {
	s.entrance("/history", s.historyPage("History", history.Overview))
	s.page("/history/review", s.historyPage("In review", history.Review))
	s.page("/history/bin", s.historyPage("Recently deleted", history.Bin))

	s.measurementRoutes()

	s.page("/history/new", func(c echo.Context, v *app.View) error {
		return s.showEntry(c, v, http.StatusOK, history.NewEntry(v, c.QueryParam("type")))
	})
	s.route(http.MethodPost, "/history/new", withForm(s.takeEntry))

	s.page("/history/:id", s.showPastWorkout)
	s.action("/history/:id", amending(editPastDetails))
	s.action("/history/:id/accept", amending(acceptPastWorkout))
	s.action("/history/:id/guesses", amending(acceptGuesses))
	s.action("/history/:id/plan-day", amending(countAsPlanDay))
	s.action("/history/:id/measured", amending(takeMeasured))
	s.action("/history/:id/join", amending(joinPastWorkouts))
	s.action("/history/:id/two", amending(keepPastWorkoutsApart))
	s.action("/history/:id/apart", amending(setPastWorkoutApart))
	s.action("/history/:id/relabel", amending(relabelPastWorkout))
	s.action("/history/:id/sets", amending(addPastSet))
	s.action("/history/:id/sets/:set", amending(correctPastSet))
	s.action("/history/:id/sets/:set/remove", amending(removePastSet))
	s.action("/history/:id/delete", deletePastWorkout)
	s.action("/history/:id/restore", func(e *app.Edit, f *form) error {
		f.To = "/history/" + f.Param("id")
		return workouts.Restore(e, f.Param("id"))
	})
}

func (s *Server) historyShell(c echo.Context, v *app.View, title string) ui.Page {
	page := s.shell(c, v, tools.History, title)
	page.Styles = append(page.Styles, "history")
	return page
}

func (s *Server) historyPage(title string, draw func(ui.Page, *app.View, browse.Address) templ.Component) pageHandler {
	return func(c echo.Context, v *app.View) error {
		return render(c, http.StatusOK, draw(s.historyShell(c, v, title), v, browsing(c)))
	}
}

func browsing(c echo.Context) browse.Address {
	return browse.Address{Path: c.Request().URL.Path, Values: c.QueryParams()}
}

func (s *Server) showPastWorkout(c echo.Context, v *app.View) error {
	w := v.History.Workout(c.Param("id"))
	for _, deleted := range v.Restorable() {
		if deleted.ID == c.Param("id") {
			w = deleted
		}
	}
	switch {
	case w != nil:
		return render(c, http.StatusOK, history.Workout(s.historyShell(c, v, w.Name), v, w, browsing(c)))
	case v.Live != nil && v.Live.ID == c.Param("id"):
		return c.Redirect(http.StatusSeeOther, "/workout")
	}
	return notInHistory()
}

func notInHistory() error {
	return fault.New(fault.NotFound, "That workout is not in your history. A deleted one can be restored from History for %d days.", app.BinDays)
}

func deletePastWorkout(e *app.Edit, f *form) error {
	if e.View.History.Workout(f.Param("id")) == nil {
		return notInHistory()
	}
	if !f.confirmed() {
		return fault.Invalid("confirm", "Nothing was deleted. Choose Delete workout on its page, then confirm.")
	}
	f.To = "/history"
	return workouts.Delete(e, f.Param("id"))
}

func countAsPlanDay(e *app.Edit, f *form, w *workout.Workout) error {
	_, err := workouts.EditLogged(e, w.ID, w.Revision, workouts.Report{PlanDay: new(f.Text("plan_day")), PlanWeek: orZero(f.Whole("plan_week"))})
	return err
}
