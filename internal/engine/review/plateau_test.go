package review_test

import (
	"slices"
	"testing"

	"rerack/internal/engine/workout"
)

func TestWorkoutsThatDidAsPlannedMakeNoPlateau(t *testing.T) {
	for asked, want := range map[int]bool{5: false, 6: true} {
		workouts := rise()
		for i, kg := range []float64{70, 75, 80, 72.5, 77.5, 82.5, 70} {
			w := done(36+7*i, "bench", 3, kg)
			target := workout.Target{Measures: w.Sets[0].Measures, Percent: kg, PercentOf: workout.OfTrainingMax}
			target.Reps = asked
			w.Rows[0].Targets = slices.Repeat([]workout.Target{target}, 3)
			workouts = append(workouts, w)
		}
		if got := plateau(workouts, nil, nil, 79) != nil; got != want {
			t.Errorf("with 5 of %d reps made, a plateau is %v", asked, got)
		}
	}
}
