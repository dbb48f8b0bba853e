package coach

import (
	"slices"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// SetCount is the working sets of some days of a plan. Done is those of the planned ones that were done, and Extra any others.
type SetCount struct{ Workouts, Planned, Done, Extra int }

// CountSets is the one count of planned sets, over workouts that are done or projected. Those of no plan are left out.
// A workout planned what it was offered: sets that were cut from it still count, and those that the engine eased away never did.
func CountSets(c *Coach, workouts ...*workout.Workout) (count SetCount) {
	for _, w := range workouts {
		if w.Plan == "" {
			continue
		}
		asked, lifted := offered(c, w), withoutCardio(c.lib, w)
		planned := max(workout.PrescribedIn(c.lib, asked)+w.SetsCut, 0)
		done := min(setsOfThePlan(c.lib, withoutCardio(c.lib, asked), lifted), planned)
		count.Workouts++
		count.Planned += planned
		count.Done += done
		count.Extra += max(workout.Count(lifted.Sets)-done, 0)
	}
	return count
}

// offered is a workout's prescription alone. One that was only reported afterwards had none, so its day of the plan stands in.
func offered(c *Coach, w *workout.Workout) *workout.Workout {
	rows := slices.DeleteFunc(slices.Clone(w.Rows), func(row workout.Row) bool { return workout.Prescribed(row) == 0 })
	if p := c.athlete.Plan(w.Plan); len(rows) == 0 && w.SetsCut == 0 && p != nil && p.Day(w.Day) != nil {
		if turn := (plan.Turn{Week: plan.WeekDone(p, c.hist, w), Day: p.Day(w.Day)}); turn.Week > 0 {
			asked, _ := c.PlanDay(plan.Pinned(p, turn), turn.Day)
			return asked
		}
	}
	return &workout.Workout{Rows: rows}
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
			return !holds(asked, lifted) && planned.Pattern == lifted.Pattern && Similarity(planned, lifted) > 0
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
