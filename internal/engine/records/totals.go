package records

import (
	"slices"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// Total sums a workout. Flagged numbers are left out, and so are warm-ups, except the time and distance of cardio.
type Total struct {
	VolumeKg float64
	// Sets leaves out the laps and intervals of cardio.
	Sets, Reps int
	Metres     float64
	// MovingSeconds is the time of cardio and of other sets with a distance, not of holds.
	MovingSeconds float64
}

// Totals sums a workout.
func Totals(w *workout.Workout, lib *movement.Library) Total {
	isLap := func(set workout.Set) bool {
		return (set.Seconds > 0 || set.Metres > 0) && lib.Get(set.Exercise).Category == movement.Cardio
	}
	sets := w.Sets
	if slices.ContainsFunc(sets, isLap) {
		sets = slices.DeleteFunc(slices.Clone(sets), isLap)
	}
	total := Total{Sets: workout.Count(sets)}
	for _, set := range w.Sets {
		m := lib.Get(set.Exercise)
		if counts(set) {
			total.VolumeKg += Volume(m, set.Measures)
			total.Reps += set.Reps
		} else if set.Flagged || m.Category != movement.Cardio {
			continue
		}
		total.Metres += set.Metres
		if set.Metres > 0 || m.Category == movement.Cardio {
			total.MovingSeconds += set.Seconds
		}
	}
	return total
}
