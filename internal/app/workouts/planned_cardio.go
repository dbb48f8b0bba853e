package workouts

import (
	"cmp"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// OpenTurnFor is the day of the running plan that a recent run or ride could count as. Its Day is nil if there is none.
func OpenTurnFor(v *app.View, w *workout.Workout) (turn plan.Turn) {
	if canTakePlanDay(v, w) {
		turn, _ = app.OpenTurnFor(v, w)
	}
	return turn
}

// canTakePlanDay reports whether a workout is a run or ride that counts for nothing yet, or only for what was put on today's date.
func canTakePlanDay(v *app.View, w *workout.Workout) bool {
	if w.Type == "" || w.OffPlan {
		return false
	}
	scheduled := plans.ScheduledToday(v)
	return w.Plan == "" || scheduled != nil && scheduled.ID == w.Plan
}

// ReplaceOpenCardio lets each new run or ride take the place of what was waiting for it: the draft, the live workout, or what was put
// on today's date. It changes the workouts in place, and returns what is to be said. app.CountRuns gives out the plan's other days.
func ReplaceOpenCardio(e *app.Edit, fresh ...*workout.Workout) (said []string) {
	v := e.View
	// Of two on one date, the warm-up is the shorter.
	slices.SortStableFunc(fresh, func(a, b *workout.Workout) int {
		return cmp.Or(cmp.Compare(a.Date, b.Date), cmp.Compare(b.Seconds(), a.Seconds()))
	})
	for _, w := range fresh {
		if !app.MayBePlanned(v, w) {
			continue
		}
		had := w.Plan
		_, due := app.OpenTurnFor(v, w)
		due = due && canTakePlanDay(v, w)
		said = append(said, closeOpenCardio(e, w, due)...)
		said = append(said, countAsScheduled(e, w, due)...)
		if p := v.Athlete.ActivePlan(); p != nil && had != p.ID && w.Plan == p.ID {
			said = append(said, app.CountsAs(p, w))
		}
	}
	return said
}

// countCorrected treats a run or ride as new once a slip in it is corrected.
func countCorrected(e *app.Edit, before, w *workout.Workout) {
	if w.Status == workout.Finished && w.Plan == "" && !app.MayBePlanned(e.View, before) {
		e.Notes = append(e.Notes, ReplaceOpenCardio(e, w)...)
	}
}
