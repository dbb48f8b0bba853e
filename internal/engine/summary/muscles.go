package summary

import (
	"cmp"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// MuscleSets is a muscle's working sets, counting those where it assists by half. Cardio and mobility are left out.
type MuscleSets struct {
	Muscle movement.Muscle
	// Sets covers the whole span. PerWeek is its mean since the span or the log began.
	Sets, PerWeek, ThisWeek float64
}

func buildsMuscle(m *movement.Movement) bool {
	return m.Category != movement.Cardio && m.Category != movement.Mobility
}

func muscleSets(workouts []*workout.Workout, lib *movement.Library, thisWeek day, weeks float64) []MuscleSets {
	muscles := movement.Muscles()
	all := make([]MuscleSets, len(muscles))
	credit := func(trained []movement.Muscle, sets float64, on day) {
		for _, muscle := range trained {
			entry := &all[slices.Index(muscles, muscle)]
			entry.Sets += sets
			if on >= thisWeek {
				entry.ThisWeek += sets
			}
		}
	}
	for _, w := range workouts {
		on := dateOf(w)
		for _, row := range w.Rows {
			if m := lib.Get(row.Exercise); buildsMuscle(m) {
				sets := float64(workout.Count(w.Logged(row.ID)))
				credit(m.Primary, sets, on)
				credit(m.Secondary, sets*movement.SecondaryShare, on)
			}
		}
	}
	for i := range all {
		all[i].Muscle, all[i].PerWeek = muscles[i], measure.Round(all[i].Sets/max(weeks, 1), 1)
	}
	slices.SortStableFunc(all, func(a, b MuscleSets) int { return cmp.Compare(b.Sets, a.Sets) })
	return all
}
