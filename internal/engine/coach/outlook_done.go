package coach

import (
	"cmp"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

// countSets adds a day to its week's counts, and done may be nil. The laps of cardio are not sets: a watch cuts a run up in its own way.
func (week *PlanWeek) countSets(lib *movement.Library, asked, done *workout.Workout) {
	asked = withoutCardio(lib, asked)
	for _, row := range asked.Rows {
		week.PlannedSets += plan.WorkingSets(row.Targets)
	}
	if done != nil {
		done = withoutCardio(lib, done)
		ofPlan := setsOfThePlan(lib, asked, done)
		week.DoneSets += ofPlan
		week.ExtraSets += max(workout.Count(done.Sets)-ofPlan, 0)
	}
}

func withoutCardio(lib *movement.Library, w *workout.Workout) *workout.Workout {
	isCardio := func(exercise string) bool { return lib.Get(exercise).Category == movement.Cardio }
	return &workout.Workout{
		Rows: slices.DeleteFunc(slices.Clone(w.Rows), func(row workout.Row) bool { return isCardio(row.Exercise) }),
		Sets: slices.DeleteFunc(slices.Clone(w.Sets), func(set workout.Set) bool { return isCardio(set.Exercise) }),
	}
}

// setsOfThePlan counts the planned sets that were done: as their own lift, or else as one that does its job.
func setsOfThePlan(lib *movement.Library, asked, done *workout.Workout) (count int) {
	open, spare := make([]int, len(asked.Rows)), make([]int, len(done.Rows))
	for i, row := range asked.Rows {
		open[i] = plan.WorkingSets(row.Targets)
	}
	for j, row := range done.Rows {
		spare[j] = workout.Count(done.Logged(row.ID))
	}
	for _, standsFor := range []func(planned, lifted *movement.Movement) bool{
		func(planned, lifted *movement.Movement) bool { return planned.ID == lifted.ID },
		func(planned, lifted *movement.Movement) bool {
			return !holds(asked, lifted) && Similarity(planned, lifted) > 0
		},
	} {
		for i, planned := range asked.Rows {
			for j, lifted := range done.Rows {
				if sets := min(open[i], spare[j]); sets > 0 && standsFor(lib.Get(planned.Exercise), lib.Get(lifted.Exercise)) {
					open[i], spare[j], count = open[i]-sets, spare[j]-sets, count+sets
				}
			}
		}
	}
	return count
}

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

// asOffered gives a past day the sets that its workout, which may be nil, was offered. A break or a deload may have changed them.
// Where the person cut it down, the plan's sets stand.
func asOffered(asked, done *workout.Workout) *workout.Workout {
	if done == nil || done.SetsCut > 0 {
		return asked
	}
	offered, left := asked.Clone(), slices.Clone(done.Rows)
	for i, row := range offered.Rows {
		at := slices.IndexFunc(left, func(r workout.Row) bool { return r.Exercise == row.Exercise })
		if at < 0 {
			at = slices.IndexFunc(left, func(r workout.Row) bool { return r.Slot != "" && r.Slot == row.Slot })
		}
		if at < 0 {
			continue
		}
		if plan.WorkingSets(left[at].Targets) > 0 {
			offered.Rows[i].Targets = left[at].Targets
		}
		left = slices.Delete(left, at, at+1)
	}
	return offered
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
				lift.Planned, lift.Easing = kept, progression.EasingIn(left[i].Because)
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
