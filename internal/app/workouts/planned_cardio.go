package workouts

import (
	"cmp"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/engine/history"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

const (
	// plannedWithinDays keeps an old archive from moving a plan, and leastPlannedSeconds a jog to the bus.
	plannedWithinDays   = 14
	leastPlannedSeconds = 10 * 60
	// A run is taken for a planned one from leastShare of its length, and has done it from fullShare.
	leastShare, fullShare = 0.5, 0.8
)

// OpenTurnFor is the day of the running plan that a recent run or ride could count as. Its Day is nil if there is none.
func OpenTurnFor(v *app.View, w *workout.Workout) plan.Turn {
	turn, _ := openTurnFor(v, w, nil)
	return turn
}

func openTurnFor(v *app.View, w *workout.Workout, counted []*workout.Workout) (turn plan.Turn, due bool) {
	p := v.Athlete.ActivePlan()
	if p == nil || !canTakePlanDay(v, w) || w.Date < summary.AddDays(v.Today(), -plannedWithinDays) {
		return plan.Turn{}, false
	}
	others := slices.Concat(plan.Without(p, v.History, w.ID).Workouts(), counted)
	slices.SortStableFunc(others, func(a, b *workout.Workout) int { return a.StartedAt.Compare(b.StartedAt) })
	return plan.OpenTurnFor(p, history.New(others, nil), v.Library(), w)
}

// canTakePlanDay reports whether a workout is a run or ride that counts for nothing yet, or only for what was put on today's date.
func canTakePlanDay(v *app.View, w *workout.Workout) bool {
	if w.Type == "" || w.OffPlan {
		return false
	}
	scheduled := plans.ScheduledToday(v)
	return w.Plan == "" || scheduled != nil && scheduled.ID == w.Plan
}

// CountPlannedCardio makes each new run or ride count as what was open for it: the draft, the live workout, or the running plan's
// day of that sport that was due on its date. It changes the workouts in place, and returns what is to be said.
func CountPlannedCardio(e *app.Edit, fresh ...*workout.Workout) (said []string) {
	v := e.View
	var counted []*workout.Workout
	// Of two on one date, the warm-up is the shorter.
	slices.SortStableFunc(fresh, func(a, b *workout.Workout) int {
		return cmp.Or(cmp.Compare(a.Date, b.Date), cmp.Compare(b.Seconds(), a.Seconds()))
	})
	for _, w := range fresh {
		doubted := IsFlagged(w) && !slices.ContainsFunc(w.Sets, func(set workout.Set) bool { return !set.Flagged })
		if w.Type == "" || w.OffPlan || doubted || cardioSeconds(v, w) < leastPlannedSeconds {
			continue
		}
		had := w.Plan
		turn, due := openTurnFor(v, w, counted)
		fits := due && shareOfTurn(v, turn, w) >= leastShare
		said = append(said, closeOpenCardio(e, w, fits)...)
		said = append(said, countAsScheduled(e, w, fits)...)
		p := v.Athlete.ActivePlan()
		if fits && w.Plan == "" {
			workout.CountAs(w, workout.PlanDay{Plan: p.ID, Day: turn.Day.ID, Week: turn.Week, Lap: p.Move.Lap})
		} else if !due {
			takeOverDay(e, w)
		}
		if p != nil && had != p.ID && w.Plan == p.ID {
			turn := plan.Turn{Week: w.Week, Day: p.Day(w.Day)}
			followSlots(v, w, turn.Day)
			counted, said = append(counted, w), append(said, w.Name+" counts as "+app.TurnLabel(p, turn)+" of "+p.Name+".")
		}
	}
	return said
}

// countCorrected gives a run or ride that a slip kept out of the plan the day that it would have had.
func countCorrected(e *app.Edit, before, w *workout.Workout) {
	if w.Status != workout.Finished || w.Plan != "" || IsFlagged(w) {
		return
	}
	if IsFlagged(before) || cardioSeconds(e.View, before) < leastPlannedSeconds {
		e.Notes = append(e.Notes, CountPlannedCardio(e, w)...)
	}
}

func shareOfTurn(v *app.View, turn plan.Turn, w *workout.Workout) float64 {
	asked, _ := v.Coach().PlanDay(plan.Pinned(v.Athlete.ActivePlan(), turn), turn.Day)
	return shareDone(v, asked, w)
}

// takeOverDay gives w the plan's day from a recording of its date that fell short of that day, where w does not.
func takeOverDay(e *app.Edit, w *workout.Workout) {
	v, p := e.View, e.View.Athlete.ActivePlan()
	if p == nil || w.Plan != "" {
		return
	}
	for _, stored := range v.History.Where(func(o *history.Outline) bool { return o.Plan == p.ID && o.Date == w.Date }) {
		other, turn := e.Workout(stored.ID), plan.Turn{Week: stored.Week, Day: p.Day(stored.Day)}
		if other == nil || other.Plan == "" || turn.Day == nil || other.RecordedAs == "" || !asksOnlyFor(v, other, w) || app.RecordingRules(v).Same(w, other) {
			continue
		}
		if shareOfTurn(v, turn, other) < fullShare && shareOfTurn(v, turn, w) >= fullShare {
			workout.CountAs(w, workout.PlanDayOf(other))
			workout.CountAs(other, workout.PlanDay{})
			followSlots(v, other, &plan.Day{})
			e.Put(other)
			return
		}
	}
}
