package web

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/fault"
	"rerack/web/view/logger"
)

// setFormRoutes log, change and remove sets in a browser without scripts.
func (s *Server) setFormRoutes() {
	s.page("/workout/:id/lines/:line", s.setEditorPage)
	s.route(http.MethodPost, "/workout/:id/sets/:set", withForm(s.logSetForm))
	s.action("/workout/:id/sets/:set/change", askingFirst(changeSetForm))
	s.action("/workout/:id/sets/:set/remove", func(e *app.Edit, f *form) error {
		f.To = logger.Path
		_, err := workouts.RemoveSet(e, f.Param("set"), app.AnyRevision)
		return err
	})
	s.action("/workout/:id/sets/:set/rest", func(e *app.Edit, f *form) error {
		f.Quiet = true
		return changeRest(e, f.Param("set"), restInput{Seconds: orZero(f.Whole("seconds")), Skipped: f.Has("skipped")})
	})
}

func (s *Server) setEditorPage(c echo.Context, v *app.View) error {
	if _, err := workouts.StillLive(&v.Current, c.Param("id")); err != nil {
		return err
	}
	line := logger.NewBoard(v).Line(c.Param("line"))
	if line == nil {
		return fault.New(fault.NotFound, "That set is no longer on the list.")
	}
	return render(c, http.StatusOK, logger.EditorPage(s.loggerShell(c, v, "Set"), line))
}

func (s *Server) logSetForm(c echo.Context, f *form) error {
	ctx, id := c.Request().Context(), identityOf(c).Workspace
	v, err := s.App.View(ctx, id)
	if err != nil {
		return err
	}
	m := v.Movement(f.Text("exercise"))
	fields, err := f.typedSet().AsNew(m, v.Units())
	fields.Sure = f.Has(workouts.SureField)
	tap := workouts.Tap{
		ID: f.Param("set"), Workout: f.Param("id"), Row: f.Text("row"), Exercise: f.Text("exercise"),
		Target: orZero(f.Whole("target")), At: s.App.Now(), SetFields: fields,
	}
	if err := cmp.Or(f.Err, err); err != nil {
		return err
	}
	if err := workouts.QueryTaps(v, tap); err != nil {
		return err
	}
	if _, err := workouts.PutSet(ctx, s.App, id, tap); fault.Is(err, fault.NotFound) {
		return fault.New(fault.NotFound, "That workout is over, so the set was not saved. Open the Workout page and start another.")
	} else if err != nil {
		return err
	}
	return c.Redirect(http.StatusSeeOther, logger.Path)
}

func changeSetForm(e *app.Edit, f *form) error {
	f.To = logger.Path
	w := e.Workout(f.Param("id"))
	if w == nil || w.Set(f.Param("set")) == nil {
		return fault.New(fault.NotFound, "That set has been removed, so nothing was changed.")
	}
	set := w.Set(f.Param("set"))
	fields, err := f.typedSet().AsCorrection(e.View.Movement(set.Exercise), e.View.Units(), set.Measures)
	if err == nil {
		_, err = workouts.CorrectSet(e, set.ID, app.AnyRevision, "", fields)
	}
	return err
}
