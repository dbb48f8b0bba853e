package workouts

import (
	"cmp"
	"slices"
	"time"

	"rerack/internal/app"
	"rerack/internal/engine/history"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/workout"
	"rerack/internal/zones"
)

// toldWithoutStart finds the run or ride that a new one only gives a start to, or returns nil. That is one with its numbers and no start,
// which was taken for a recording, or which the start shows to be one. Storing both would count it twice.
func toldWithoutStart(v *app.View, w *workout.Workout) *workout.Workout {
	if w.Type == "" || w.StartUnknown {
		return nil
	}
	near := v.History.Since(w.StartedAt.Add(-seconds(maxWorkoutSeconds)))
	recorded := slices.ContainsFunc(near, func(other *workout.Workout) bool {
		return recording.Is(other) && app.RecordingRules(v).Same(w, other)
	})
	for _, other := range near {
		if other.Origin != workout.Own || other.Type != w.Type || len(workout.JoinedByHand(other)) > 0 {
			continue
		}
		told, recordings := recording.Apart(other)
		if told.StartUnknown && told.Date == w.Date && sameNumbers(told, w) && (len(recordings) > 0 || recorded && told.Name == w.Name) {
			return other
		}
	}
	return nil
}

// loggedAlready finds the workout that has a new one's start and numbers, or returns nil. Nobody does two at one moment.
func loggedAlready(v *app.View, w *workout.Workout) *workout.Workout {
	if w.StartUnknown {
		return nil
	}
	for _, other := range v.History.Where(func(o *history.Outline) bool { return o.Date == w.Date && o.Origin == workout.Own && o.Type == w.Type }) {
		told, _ := recording.Apart(other)
		if !other.StartUnknown && (told.StartedAt.Equal(w.StartedAt) || other.StartedAt.Equal(w.StartedAt)) && sameNumbers(told, w) {
			return other
		}
	}
	return nil
}

// givesStart reports whether an edit says when a workout began. A form sends the start back with any other change, which says nothing.
func givesStart(report Report, before, w *workout.Workout) bool {
	if report.StartedAt == nil || w.StartUnknown {
		return false
	}
	alone := cmp.Or(report.Name, report.Type, report.Notes) == nil && cmp.Or(report.Seconds, report.Metres) == nil && len(report.Sets) == 0
	return alone || before.StartUnknown || w.StartedAt.Sub(before.StartedAt).Abs() >= time.Minute
}

// asTold is a workout with the numbers that the person gave, where a watch has added to them.
func asTold(w *workout.Workout) *workout.Workout {
	if w.Joined == nil || len(w.Joined.Lent) == 0 {
		return w
	}
	told, _ := recording.Apart(w)
	return told
}

// noteSimilar says that a workout was not taken for a recording of its day, and how to settle which it is.
func noteSimilar(e *app.Edit, w, recorded *workout.Workout) {
	call := "call edit_logged_workout with workout_id " + w.ID + " and started_at " + zones.Start(recorded).In(zones.Stored(w.Zone)).Format("2006-01-02T15:04")
	call += ". If they are two, make that call with about the time that this one began"
	e.Note("%s Both are kept. If they are one workout, %s.", Doubt{Told: w, Recorded: recorded}.OfRecorded(e.View),
		e.Wording("choose Join with another workout in its menu", call))
}
