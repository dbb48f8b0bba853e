package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/app/confirmations"
	"rerack/internal/app/workouts"
	"rerack/internal/tools"
	"rerack/web/view/today"
)

func (s *Server) todayRoutes() {
	s.entrance("/", s.showToday)
	s.action("/today/lighter", func(e *app.Edit, _ *form) error { return workouts.EaseAfterBreak(e) })
	s.action("/undo", func(e *app.Edit, f *form) error { return app.Undo(e, f.Text("change_id")) })
	s.action("/confirmations/:id", func(e *app.Edit, f *form) error {
		return confirmations.Answer(e, f.Param("id"), f.Text("answer") == "yes")
	})
	s.draftRoutes()
	s.constraintRoutes()
}

func (s *Server) showToday(c echo.Context, v *app.View) error {
	page := s.shell(c, v, tools.Today, "Today")
	page.Styles, page.Scripts = append(page.Styles, "today"), append(page.Scripts, "agent/panel")
	_, atRisk, err := s.atRisk(c, v)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, today.Page(page, v, atRisk))
}
