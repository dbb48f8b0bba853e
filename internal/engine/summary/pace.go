package summary

import (
	"slices"
	"strings"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// PaceOrSpeed is how fast, as the sport says it: riders talk of speed, everyone else of pace.
// The quantity is a number, a space and a unit. It is empty without both measures.
func PaceOrSpeed(m *movement.Movement, seconds, metres float64, unit measure.Distances) (name, quantity string) {
	ridden := func(item movement.Equipment) bool {
		return item == "bicycle" || strings.HasSuffix(string(item), "_bike")
	}
	if slices.ContainsFunc(m.Equipment, ridden) {
		return "Speed", measure.Speed(seconds, metres, unit)
	}
	return "Pace", measure.Pace(seconds, metres, m.Split(), unit)
}

// PaceOrSpeedOf is PaceOrSpeed for a workout of one movement. The legs of a triathlon have none in common.
func PaceOrSpeedOf(w *workout.Workout, lib *movement.Library, unit measure.Distances) (name, quantity string) {
	done := w.Exercises()
	if len(done) != 1 {
		return "", ""
	}
	m := lib.Get(done[0])
	if seconds, metres := workout.PacedIn(w, w.Sets); (len(w.Sets) > 1 || metres > 0) && m.Category == movement.Cardio {
		return PaceOrSpeed(m, seconds, metres, unit)
	}
	totals := TotalsOf(w, lib)
	return PaceOrSpeed(m, totals.CardioSeconds, totals.Metres, unit)
}
