package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/workout"
	"rerack/web/view/history"
)

func (s *Server) showEntry(c echo.Context, v *app.View, status int, entry history.Entry) error {
	return render(c, status, history.New(s.historyShell(c, v, "Log a past workout"), v, entry))
}

// takeEntry saves a past workout. Asked for another line, or refused, it draws the form again with all that was typed.
func (s *Server) takeEntry(c echo.Context, f *form) error {
	entry, status := history.Entry{Values: f.Values}, http.StatusOK
	if f.Has("more") {
		entry.Grow(f.Text("more"))
	} else {
		err := s.act(c, askingFirst(logPastWorkout))
		refusal, refused := errors.AsType[*fault.Error](err)
		if !refused {
			return err
		}
		entry.Problem, entry.Queried, status = explain(refusal), workouts.IsQuery(refusal), statusOf(refusal)
	}
	return s.withView(func(c echo.Context, v *app.View) error { return s.showEntry(c, v, status, entry) })(c)
}

func logPastWorkout(e *app.Edit, f *form) error {
	report := f.pastReport(e.View, "")
	if f.Text("name") == "" {
		report.Name = nil
	}
	if orZero(report.Metres) == 0 {
		report.Metres = nil
	}
	for i, lift := range (history.Entry{Values: f.Values}).Lifts() {
		sets, err := typedSets(e.View, lift, cmp.Or(strings.TrimSpace(lift.Exercise), fmt.Sprintf("Exercise %d", i+1)), f.Text("unit"))
		if err != nil {
			return err
		}
		report.Sets = append(report.Sets, sets...)
	}
	w, err := workouts.LogFinished(e, report)
	if err == nil {
		f.To = "/history/" + w.ID
	}
	return err
}

// typedSets reads the lines of one exercise. A refusal says which line it is about.
func typedSets(v *app.View, lift history.Lift, called, unit string) ([]workouts.Dictated, error) {
	var sets []workouts.Dictated
	for i, typed := range lift.Sets {
		if strings.TrimSpace(typed.Weight+typed.Reps+typed.Time) == "" {
			continue
		}
		line := &form{Values: url.Values{"weight": {typed.Weight}, "unit": {unit}, "reps": {typed.Reps}, "time": {typed.Time}}}
		set, err := line.pastSet(v, &workout.Workout{}, strings.TrimSpace(lift.Exercise))
		if refusal, refused := errors.AsType[*fault.Error](err); refused {
			refusal.Message = fmt.Sprintf("%s, set %d: %s", called, i+1, refusal.Message)
		}
		if err != nil {
			return nil, err
		}
		sets = append(sets, set)
	}
	if len(sets) == 0 && strings.TrimSpace(lift.Exercise) != "" {
		return nil, fault.Invalid("reps", "%s has no sets. Type at least one, or clear its name.", called)
	}
	return sets, nil
}
