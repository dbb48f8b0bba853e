package plans

import (
	"fmt"
	"slices"
	"time"

	"rerack/internal/app"
	"rerack/internal/engine/workout"
)

// TestedMaxes says what each test in a finished workout did to its lift's training max.
func TestedMaxes(v *app.View, w *workout.Workout) (lines []string) {
	p := v.Athlete.Plan(w.Plan)
	var tested []string
	for _, row := range w.Rows {
		if row.Test && len(w.Logged(row.ID)) > 0 && !slices.Contains(tested, row.Exercise) {
			tested = append(tested, row.Exercise)
		}
	}
	if p == nil || tested == nil {
		return nil
	}
	after := app.ViewBefore(v, w.End().Add(time.Millisecond))
	before := *after
	before.History = after.History.Changed(map[string]bool{w.ID: true}, nil)
	for _, id := range tested {
		name, was, is := v.Movement(id).Name, MaxInUse(&before, p, id, ""), MaxInUse(after, p, id, "")
		switch {
		case is.Value == 0:
		case was.Value == 0:
			lines = append(lines, fmt.Sprintf("%s: the test set your training max at %s.", name, is.Label()))
		case SameMax(was, is):
			lines = append(lines, fmt.Sprintf("%s: your training max stays at %s.", name, is.Label()))
		default:
			lines = append(lines, fmt.Sprintf("%s: the test moved your training max from %s to %s.", name, was.Label(), is.Label()))
		}
	}
	return lines
}
