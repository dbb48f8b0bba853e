package workouts

import (
	"slices"

	"rerack/internal/app"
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
	if w.StartUnknown {
		call += ". If they are two, make that call with about the time that this one began"
	}
	e.Note("%s Both are kept. If they are one workout, %s.", Doubt{Told: w, Recorded: recorded}.OfRecorded(e.View),
		e.Wording("choose Join with another workout in its menu", call))
}
