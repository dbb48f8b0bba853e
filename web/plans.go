package web

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/app/workouts"
	"rerack/internal/catalog/programs"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/plan"
	"rerack/internal/tools"
	plansview "rerack/web/view/plans"
	"rerack/web/view/ui"
)

func (s *Server) planRoutes() {
	s.entrance("/plans", s.plansPage)
	s.page("/plans/programs/:name", s.programPage)
	s.action("/plans/programs/:name", takeProgram)
	s.entrance(plansview.GeneratePath, s.generatePage)
	s.action(plansview.GeneratePath, generatePlan)
	s.action("/plans/templates", saveTemplate)
	s.planPage("", func(c echo.Context, v *app.View, p *plan.Plan) error {
		return render(c, http.StatusOK, plansview.Plan(s.plansShell(c, v, p.Name), v, p))
	})
	s.action("/plans/:id/status", func(e *app.Edit, f *form) error {
		_, err := plans.SetStatus(e, f.Param("id"), f.Text("action"), f.planPlace())
		return err
	})
	s.action("/plans/:id/again", func(e *app.Edit, f *form) error {
		return plans.GoAgain(e, f.Param("id"), f.Text("maxes") == "new")
	})
	s.action("/plans/:id/copy", func(e *app.Edit, f *form) error {
		id, err := plans.Copy(e, f.Param("id"))
		f.To = plansview.EditPath(id)
		return err
	})
	s.action("/plans/:id/delete", deletePlan)
	s.planBuilderRoutes()
	s.routineRoutes()
}

// planPlace is the week and day of a plan that a form names.
func (f *form) planPlace() plans.Where {
	return plans.Where{Week: orZero(f.Whole("week")), Day: f.Text("day"), Date: f.Text("date")}
}

func (s *Server) plansShell(c echo.Context, v *app.View, title string) ui.Page {
	page := s.shell(c, v, tools.Plans, title)
	page.Styles, page.Scripts = append(page.Styles, "plans", "programs"), append(page.Scripts, "plans")
	return page
}

// planPage adds a page under a plan's address.
func (s *Server) planPage(suffix string, handler func(echo.Context, *app.View, *plan.Plan) error) {
	s.page("/plans/:id"+suffix, func(c echo.Context, v *app.View) error {
		p := v.Athlete.Plan(c.Param("id"))
		if p == nil {
			const gone = "That plan is not here any more. Plans lists the ones you have."
			return render(c, http.StatusNotFound, ui.ErrorPage(s.plansShell(c, v, "Not found"), "Not found", gone))
		}
		return handler(c, v, p)
	})
}

func (s *Server) plansPage(c echo.Context, v *app.View) error {
	filter := programs.Filter(c.QueryParam("filter"))
	if !slices.Contains(programs.Filters(), filter) {
		filter = ""
	}
	ready, err := programs.List(filter)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, plansview.Page(s.plansShell(c, v, "Plans"), v, plansview.Ready{Filter: filter, Programs: ready}))
}

func (s *Server) programPage(c echo.Context, v *app.View) error {
	program, err := programs.Find(c.Param("name"))
	if err != nil {
		return err
	}
	program.AssignIDs()
	return render(c, http.StatusOK, plansview.Program(s.plansShell(c, v, program.Name), v, &program))
}

func takeProgram(e *app.Edit, f *form) error {
	id, err := plans.AddProgram(e, f.Param("name"))
	if err != nil {
		return err
	}
	return takePlan(e, f, id)
}

// takePlan goes on with a plan that was just saved: it is edited, followed, or followed and its first day begun.
func takePlan(e *app.Edit, f *form, id string) (err error) {
	then := f.Text("then")
	if then == "edit" {
		f.To = plansview.EditPath(id)
		return nil
	}
	f.To = plansview.Path(id)
	if plans.Follow(e, id); then == "lift" {
		f.To, f.Quiet = string(ui.Workout), true
		_, err = workouts.Start(e, workouts.StartRequest{From: workouts.FromPlan})
	}
	return err
}

func saveTemplate(e *app.Edit, f *form) error {
	id, err := plans.SaveAsTemplate(e, f.Text("workout_id"), f.Text("name"))
	f.To = plansview.Path(id)
	return err
}

func deletePlan(e *app.Edit, f *form) error {
	if !f.confirmed() {
		return fault.Invalid("confirm", "Deleting a plan has to be confirmed. Nothing was changed.")
	}
	f.To = string(ui.Plans)
	return plans.Delete(e, f.Param("id"))
}
