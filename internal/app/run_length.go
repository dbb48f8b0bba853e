package app

import (
	"cmp"
	"slices"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

const (
	// leastRunSeconds keeps a jog to the bus from moving a plan.
	leastRunSeconds = 10 * 60
	// LeastShare of a planned run's length makes a run count for it, and fullShare has done it.
	LeastShare, fullShare = 0.5, 0.8
)

// MayBePlanned reports whether a workout is a run or ride that can stand for one that was planned.
func MayBePlanned(v *View, w *workout.Workout) bool {
	return w.Type != "" && !w.OffPlan && !allFlagged(w) && cardioSeconds(v, w) >= leastRunSeconds
}

func allFlagged(w *workout.Workout) bool {
	sound := func(set workout.Set) bool { return !set.Flagged }
	return (w.Flag != "" || len(w.Sets) > 0) && !slices.ContainsFunc(w.Sets, sound)
}

func shareOfTurn(v *View, turn plan.Turn, w *workout.Workout) float64 {
	asked, _ := v.Coach().PlanDay(plan.Pinned(v.Athlete.ActivePlan(), turn), turn.Day)
	return ShareDone(v, asked, w)
}

// AsksOnlyFor reports whether a prescription is all cardio, of the one sport that was done.
func AsksOnlyFor(v *View, asked, done *workout.Workout) bool {
	exercises := done.Exercises()
	return len(exercises) == 1 && len(asked.Rows) > 0 && !slices.ContainsFunc(asked.Rows, func(row workout.Row) bool {
		m := v.Movement(row.Exercise)
		return m.Category != movement.Cardio || summary.SportOf(m) != summary.SportOf(v.Movement(exercises[0]))
	})
}

// ShareDone is how much of a prescription a run or ride comes to, with distances taken at its own pace. It is 1 where that cannot be told.
func ShareDone(v *View, asked, done *workout.Workout) (share float64) {
	totals, parts := summary.TotalsOf(done, v.Library()), 0.0
	totals.CardioSeconds = cardioSeconds(v, done)
	for _, row := range asked.Rows {
		for _, t := range row.Targets {
			if t.Metres > 0 && totals.Metres > 0 {
				parts += t.Metres / totals.Metres
			} else if totals.CardioSeconds > 0 {
				parts += t.Seconds / totals.CardioSeconds
			}
		}
	}
	return 1 / cmp.Or(parts, 1)
}

// cardioSeconds is how long a run or ride took. One with only a distance is taken at the person's recent pace, or else at a common one.
func cardioSeconds(v *View, w *workout.Workout) float64 {
	const recentDays, runningSpeed = 90, 2.7
	totals := summary.TotalsOf(w, v.Library())
	if totals.CardioSeconds > 0 || totals.Metres == 0 {
		return totals.CardioSeconds
	}
	exercise := w.Sets[0].Exercise
	var recent []workout.Set
	for _, other := range v.History.Since(v.Now.AddDate(0, 0, -recentDays)) {
		recent = append(recent, workout.SetsOf(other, exercise)...)
	}
	if took, metres := workout.Paced(recent); metres > 0 {
		return totals.Metres * took / metres
	}
	metresASecond := map[string]float64{"ride": 6.5, "walk": 1.4, "hike": 1.1, "swim": 0.7}
	return totals.Metres / cmp.Or(metresASecond[summary.SportOf(v.Movement(exercise))], runningSpeed)
}
