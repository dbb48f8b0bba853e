package workouts

import (
	"cmp"
	"slices"
	"time"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/history"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/workout"
)

// Joinable lists the workouts within a week of one, nearest first, that the person may say it is the same as.
func Joinable(v *app.View, w *workout.Workout) []*workout.Workout {
	const reach = 7 * 24 * time.Hour
	near := v.History.Where(func(o *history.Outline) bool { return o.ID != w.ID && o.StartedAt.Sub(w.StartedAt).Abs() <= reach })
	return slices.SortedStableFunc(slices.Values(near), func(a, b *workout.Workout) int {
		return cmp.Compare(a.StartedAt.Sub(w.StartedAt).Abs(), b.StartedAt.Sub(w.StartedAt).Abs())
	})
}

// Join makes one workout of two finished ones, and returns it. SetApart takes that back.
func Join(e *app.Edit, id, otherID string) (*workout.Workout, error) {
	a, b := e.View.History.Workout(id), e.View.History.Workout(otherID)
	switch {
	case a == nil || b == nil || a == b:
		return nil, fault.Invalid("with", "Choose another workout from your history.")
	case len(workout.Recordings(a))+len(workout.Recordings(b)) >= recording.MaxJoined:
		return nil, fault.Invalid("with", "A workout keeps at most %d recordings.", recording.MaxJoined)
	}
	pair := app.RecordingRules(e.View).JoinByHand(a, b)
	e.Put(pair.Workout)
	e.Drop(pair.Recording)
	e.Notes = append(e.Notes, app.CountRuns(e)...)
	e.SkipJoining, e.NotUndoable = true, true
	e.Summarise("Joined %s and %s into one workout", a.Name, b.Name)
	return pair.Workout, nil
}

// SetApart makes workouts of their own of all that was joined to one. They stay apart until it is given another start.
func SetApart(e *app.Edit, id string) error {
	if _, err := Finished(e.View, id); err != nil {
		return err
	}
	w := e.Workout(id)
	if w.Joined == nil {
		return fault.New(fault.Conflict, "Nothing is joined to %s.", w.Name)
	}
	released := app.ReleaseRecordings(e, w)
	for i, other := range released {
		recording.KeepApart(w, other)
		for _, earlier := range released[:i] {
			recording.KeepApart(earlier, other)
		}
		app.CountOnce(w, other)
	}
	e.Notes = append(e.Notes, app.CountRuns(e)...)
	e.SkipJoining, e.NotUndoable = true, true
	e.Summarise("Split %s into %d workouts", w.Name, len(released)+1)
	return nil
}
