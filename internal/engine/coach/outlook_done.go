package coach

import (
	"cmp"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

// asDone is a workout whose targets are the sets that were logged, for counting them as targets are counted.
func asDone(w *workout.Workout) *workout.Workout {
	done := &workout.Workout{}
	for _, row := range w.Rows {
		row.Targets = nil
		for _, set := range w.Logged(row.ID) {
			row.Targets = append(row.Targets, workout.Target{Measures: set.Measures})
		}
		done.Rows = append(done.Rows, row)
	}
	return done
}

// plannedAndDone pairs the rows of a past day with those of its workout, which may be nil. Other lifts that were done come last.
func plannedAndDone(asked, done *workout.Workout) (lifts []WeekLift) {
	done = cmp.Or(done, &workout.Workout{})
	left := slices.Clone(done.Rows)
	for _, row := range asked.Rows {
		lift := WeekLift{Exercise: row.Exercise, Tempo: row.Tempo, Test: row.Test, Planned: workout.WithoutWarmups(row.Targets)}
		for i := range lift.Planned {
			lift.Planned[i].Weight = measure.Weight{}
		}
		if i := slices.IndexFunc(left, func(r workout.Row) bool { return r.Exercise == row.Exercise }); i >= 0 {
			kept := slices.DeleteFunc(workout.WithoutWarmups(left[i].Targets), func(t workout.Target) bool { return t.Extra != "" })
			if lift.Done = done.Logged(left[i].ID); len(kept) > 0 {
				lift.Planned, lift.Easing = kept, progression.StillEased(left[i].Because)
			}
			left = slices.Delete(left, i, i+1)
		}
		lifts = append(lifts, lift)
	}
	for _, row := range left {
		if sets := done.Logged(row.ID); len(sets) > 0 {
			lifts = append(lifts, WeekLift{Exercise: row.Exercise, Done: sets})
		}
	}
	return lifts
}

func musclesOf(planned, done []plan.MuscleSets) (muscles []MuscleWeek) {
	for _, m := range planned {
		muscles = append(muscles, MuscleWeek{Muscle: m.Muscle, Planned: m.Sets})
	}
	for _, m := range done {
		i := slices.IndexFunc(muscles, func(other MuscleWeek) bool { return other.Muscle == m.Muscle })
		if i < 0 {
			i, muscles = len(muscles), append(muscles, MuscleWeek{Muscle: m.Muscle})
		}
		muscles[i].Done = m.Sets
	}
	return muscles
}
