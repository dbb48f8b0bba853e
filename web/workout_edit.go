package web

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/app/profile"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
	"rerack/web/view/logger"
	"rerack/web/view/ui"
)

// workoutEditRoutes change what is left to do. Their pages are fetched on demand
// into a sheet, which keeps the logger itself small.
func (s *Server) workoutEditRoutes() {
	s.page("/workout/:id/add", s.pickerPage)
	s.page("/workout/:id/weights", s.livePanel(logger.WeightsPage))
	s.page("/workout/:id/equipment", s.livePanel(logger.EquipmentPage))
	s.page("/workout/:id/rows/:row/swap", s.pickerPage)
	s.page("/workout/:id/rows/:row", s.rowPage)
	s.page("/workout/plates", platesFigure)

	s.liveAction("/workout/:id/edit", editWorkout)
	s.liveAction("/workout/:id/rows/:row", saveRowDetails)
	s.liveAction("/workout/:id/rows/:row/max", setRowMax)
	s.liveAction("/workout/:id/rows/:row/unpin", func(e *app.Edit, f *form) error { return profile.PinNote(e, f.Param("row"), "") })
	s.liveAction("/workout/:id/rows/:row/more", func(e *app.Edit, f *form) error {
		f.Quiet = true
		return workouts.AddTarget(e, f.Param("id"), f.Param("row"))
	})
	s.liveAction("/workout/:id/rows/:row/skip", func(e *app.Edit, f *form) error {
		return workouts.SkipTarget(e, f.Param("id"), f.Param("row"), orZero(f.Whole("target")))
	})
}

func editWorkout(e *app.Edit, f *form) error {
	if f.Has("for_good") {
		return swapForGood(e, f)
	}
	switch f.Text("op") {
	case "replan", "unavailable", "available":
		f.Says = firstChanges
	case "replace", "add":
		// The new card shows its own cautions.
		f.Says = func(done *app.Outcome) string { return prose.Sentences(done.Changes[0].Text) }
	}
	_, err := workouts.EditLive(e, app.AnyRevision, []coach.Op{{
		Op: f.Text("op"), Exercise: f.Text("exercise"), With: f.Text("with"), Text: f.Text("text"),
		Exercises: f.Values["exercises"], Position: f.Whole("position"), Minutes: f.Whole("minutes"),
		Percent: f.Number("percent"), Equipment: f.Values["equipment"],
	}})
	return err
}

func swapForGood(e *app.Edit, f *form) error {
	f.Says = func(done *app.Outcome) string {
		return "Swapped, today and in " + done.View.Athlete.ActivePlan().Name + "."
	}
	return workouts.SwapForGood(e, f.Param("id"), f.Text("exercise"), f.Text("with"))
}

func saveRowDetails(e *app.Edit, f *form) error {
	row, err := workouts.LiveRow(&e.View.Current, f.Param("id"), f.Param("row"))
	if err != nil {
		return err
	}
	note := coach.Op{Op: "note", Exercise: row.ID, Text: f.Text("note")}
	if f.Has("pin") && note.Text != "" {
		if err := profile.PinNote(e, row.ID, note.Text); err != nil {
			return err
		}
		note.Text = ""
	}
	ops := []coach.Op{note}
	if rest := f.Rest("rest"); rest != nil && int(*rest) != logger.RestOf(row) {
		ops = append(ops, coach.Op{Op: "prescribe", Exercise: row.ID, RestSeconds: new(int(*rest))})
	}
	if _, err = workouts.EditLive(e, app.AnyRevision, ops); err != nil || !f.Has("pin") {
		return err
	}
	return workouts.KeepRest(e, f.Param("id"), row.ID)
}

func (s *Server) pickerPage(c echo.Context, v *app.View) error {
	picker, err := logger.NewPicker(v, c.Param("id"), c.Param("row"), c.QueryParam("q"))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, logger.PickerPage(s.loggerShell(c, v, picker.Title), picker))
}

func (s *Server) livePanel(draw func(ui.Page, *app.View) templ.Component) func(echo.Context, *app.View) error {
	return func(c echo.Context, v *app.View) error {
		if _, err := workouts.StillLive(&v.Current, c.Param("id")); err != nil {
			return err
		}
		return render(c, http.StatusOK, draw(s.loggerShell(c, v, v.Live.Name), v))
	}
}

func (s *Server) rowPage(c echo.Context, v *app.View) error {
	row, err := workouts.LiveRow(&v.Current, c.Param("id"), c.Param("row"))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, logger.RowPage(s.loggerShell(c, v, v.Movement(row.Exercise).Name), v, row))
}

// platesFigure draws the bar for a weight that was typed over the target.
func platesFigure(c echo.Context, v *app.View) error {
	m, known := v.Library().Find(c.QueryParam("exercise"))
	weight, err := measure.ParseNumber(c.QueryParam("weight"))
	unit, isUnit := measure.ParseUnit(c.QueryParam("unit"))
	if !known || !isUnit || err != nil {
		return fault.Invalid("weight", "Give an exercise, a weight and its unit.")
	}
	return render(c, http.StatusOK, logger.Plates(v.Athlete.LearnedGym(v.History, v.Library()), m, measure.Of(weight, unit), unit, true))
}

func setRowMax(e *app.Edit, f *form) error {
	return plans.GiveMax(e, f.Param("row"), measure.Of(orZero(f.Number("training_max")), e.View.Unit()))
}
