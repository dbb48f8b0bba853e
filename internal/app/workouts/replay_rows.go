package workouts

import (
	"cmp"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/app/profile"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// ByName is the exercise of a row, and of its sets, that a device knows only by the name typed for it.
const ByName = "by-name"

// RowSeen is a row as a device showed it. Another device may since have swapped or removed it.
type RowSeen struct {
	Row      string `json:"row"`
	Exercise string `json:"exercise"`
}

// in finds the row, or else another of its exercise, or nil.
func (seen RowSeen) in(w *workout.Workout) *workout.Row {
	if row := w.Row(seen.Row); row != nil && (row.Exercise == seen.Exercise || seen.Exercise == ByName) {
		return row
	}
	if at := slices.IndexFunc(w.Rows, func(row workout.Row) bool { return row.Exercise == seen.Exercise }); at >= 0 {
		return &w.Rows[at]
	}
	return nil
}

// changeWhatIsLeft changes what is left of a workout. One that was finished meanwhile has nothing left, and is left alone.
func changeWhatIsLeft(e *app.Edit, id string, change func(*workout.Workout) error) error {
	w, err := liveOrFinished(e, id)
	if err != nil || w.Status != workout.Live {
		return err
	}
	had := workout.PrescribedIn(e.View.Library(), w)
	if err := change(w); err != nil {
		return err
	}
	workout.RecordCut(e.View.Library(), w, had)
	e.Put(w)
	return nil
}

// AddPreparedRow adds a row under the id that a device gave it, in place of what is left of another if replaced names one.
func AddPreparedRow(e *app.Edit, id string, row workout.Row, name string, replaced RowSeen) error {
	return changeWhatIsLeft(e, id, func(w *workout.Workout) error {
		if w.Row(row.ID) != nil {
			return nil
		}
		trial := w.Clone()
		trial.Rows = append(trial.Rows, row)
		if err := app.ValidateWorkout(trial); err != nil {
			return err
		}
		if !isKnown(e.View, row.Exercise) {
			m, err := exerciseNamed(e, name, w)
			if err != nil {
				return err
			}
			row.Exercise = m.ID
		}
		insertRow(w, row, replaced)
		return nil
	})
}

func insertRow(w *workout.Workout, row workout.Row, replaced RowSeen) {
	at, old := len(w.Rows), workout.Row{}
	if found := replaced.in(w); found != nil && found.Exercise != row.Exercise {
		at, old = w.Index(found.ID)+1, *found
	}
	// It is there already if the form that the device gave up on did arrive. Its sets then go to that row.
	if !slices.ContainsFunc(w.Rows, func(r workout.Row) bool { return r.Exercise == row.Exercise && len(w.Todo(r.ID)) > 0 }) {
		// One workout is one session of a plan's slot.
		if slices.ContainsFunc(w.Rows, func(r workout.Row) bool { return r.Slot == row.Slot && r.Uncounted == "" }) {
			row.Slot = ""
		}
		row.Superset = old.Superset
		w.Rows = slices.Insert(w.Rows, at, row)
		workout.UnmarkRemoved(w, row.Exercise)
	}
	switch {
	case old.ID == "":
	case len(w.Logged(old.ID)) > 0:
		w.Prescribe(old.ID, nil)
	default:
		workout.Remove(w, old.ID)
	}
}

// exerciseNamed is the exercise that a name clearly means, or else a new one of the person's own.
func exerciseNamed(e *app.Edit, name string, w *workout.Workout) (*movement.Movement, error) {
	if err := input.TidyName(&name); err != nil {
		return nil, err
	}
	if m := profile.ExerciseCalled(&e.View.Current, name); m != nil {
		return m, nil
	}
	if m, err := e.View.Resolve(name, w); err == nil {
		return m, nil
	}
	return profile.CreateExercise(e, name, "")
}

// OrderRows puts rows in the order given. Any that the device did not know come last.
func OrderRows(e *app.Edit, id string, order []string) error {
	return changeWhatIsLeft(e, id, func(w *workout.Workout) error {
		order = order[:min(len(order), 2*len(w.Rows)+coach.MaxRows)]
		place := func(row workout.Row) int { return cmp.Or(slices.Index(order, row.ID)+1, len(order)+1) }
		slices.SortStableFunc(w.Rows, func(a, b workout.Row) int { return place(a) - place(b) })
		w.TidySupersets()
		return nil
	})
}

// WithdrawRow removes what is left of a row or, if target is not 0, just that set.
func WithdrawRow(e *app.Edit, id string, seen RowSeen, target int) error {
	return changeWhatIsLeft(e, id, func(w *workout.Workout) error {
		switch row := seen.in(w); {
		case row == nil:
		case target != 0:
			w.Skip(row.ID, target)
		default:
			workout.Remove(w, row.ID)
		}
		return nil
	})
}

// NoteRow writes a row's note, also in a workout that has been finished.
func NoteRow(e *app.Edit, id string, seen RowSeen, text string) error {
	w, err := liveOrFinished(e, id)
	if err = cmp.Or(err, input.TidyText("text", &text, input.MaxNote)); err != nil {
		return err
	}
	row := seen.in(w)
	if row == nil {
		return fault.New(fault.Conflict, "That exercise is no longer in the workout.")
	}
	row.Note = text
	e.Put(w)
	return nil
}

// Rename names a workout, also one that has been finished.
func Rename(e *app.Edit, id, name string) error {
	w, err := liveOrFinished(e, id)
	if err = cmp.Or(err, input.TidyName(&name)); err != nil {
		return err
	}
	w.Name = name
	e.Put(w)
	return nil
}
