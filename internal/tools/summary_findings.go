package tools

import (
	"cmp"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

const flaggedShown = 5

// addFlagged names the newest sets and workouts of some dates that wait to be accepted or corrected.
func addFlagged(reply Reply, v *app.View, r summary.Report) {
	if len(workouts.Flagged(v)) == 0 {
		return
	}
	flags := slices.DeleteFunc(workouts.Flags(v), func(flag workouts.Flag) bool {
		return !r.Holds(flag.Date) || r.Filtered() && !slices.ContainsFunc(r.Done, func(w *workout.Workout) bool { return w.ID == flag.WorkoutID })
	})
	for i := range flags {
		flags[i].Reason = cmp.Or(flags[i].Reason, "It is far from what is usual for this exercise.")
	}
	if len(flags) > 0 {
		reply["flagged"], reply["flagged_total"] = flags[:min(len(flags), flaggedShown)], len(flags)
	}
}

// addDoubts names the newest pairs of some dates that may be one workout, and so swell the totals.
func addDoubts(reply Reply, v *app.View, r summary.Report) {
	doubts := workouts.LatestDoubts(v, r.Done)
	if len(doubts) == 0 {
		return
	}
	reply["maybe_same"] = listOf(doubts[:min(len(doubts), flaggedShown)], func(d workouts.Doubt) Reply {
		return Reply{"date": d.Told.Date, "workout_id": d.Told.ID, "other_id": d.Recorded.ID,
			"question": d.OfRecorded(v) + " Both count until they are joined on either workout's page."}
	})
	reply["maybe_same_total"] = len(doubts)
}

// lastDayOf ends a report at today, unless it begins or has a workout later.
func lastDayOf(v *app.View, r summary.Report) string {
	last := max(v.Today(), r.From)
	for _, w := range r.Done {
		last = max(last, w.Date)
	}
	return min(last, r.To)
}

// stillStalled leaves out the lifts that broke a record after their stall began.
func stillStalled(lifts []workouts.StalledLift, broken []summary.Record) []workouts.StalledLift {
	return slices.DeleteFunc(lifts, func(lift workouts.StalledLift) bool {
		return slices.ContainsFunc(broken, func(record summary.Record) bool {
			return record.Exercise == lift.Movement.ID && record.Date > lift.Since
		})
	})
}

// askedMuscles keeps those that a report's muscle filter, if it has one, lets through.
func askedMuscles(r summary.Report, muscles []movement.Muscle) []movement.Muscle {
	return slices.DeleteFunc(append([]movement.Muscle{}, muscles...), func(m movement.Muscle) bool {
		return r.Query.Muscles != nil && !slices.Contains(r.Query.Muscles, m)
	})
}

func withoutSets(r summary.Report) []movement.Muscle {
	return slices.DeleteFunc(movement.Muscles(), func(muscle movement.Muscle) bool {
		return slices.ContainsFunc(r.Muscles, func(m summary.MuscleSets) bool { return m.Muscle == muscle && m.Sets > 0 })
	})
}
