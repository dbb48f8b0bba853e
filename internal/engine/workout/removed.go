package workout

import "slices"

// MaxRemoved is how many removed exercises a workout remembers.
const MaxRemoved = 200

// Remove withdraws a row at the person's wish. They want neither its exercise today, nor one that it stood in for.
func Remove(w *Workout, id string) {
	if row := w.Row(id); row != nil && !row.Added {
		MarkRemoved(w, row.Exercise, row.InPlaceOf)
	}
	w.Withdraw(id)
}

// MarkRemoved adds exercises to those that a replan leaves out.
func MarkRemoved(w *Workout, exercises ...string) {
	for _, exercise := range exercises {
		if at, found := slices.BinarySearch(w.Removed, exercise); !found && exercise != "" && len(w.Removed) < MaxRemoved {
			w.Removed = slices.Insert(slices.Clone(w.Removed), at, exercise)
		}
	}
}

// UnmarkRemoved takes exercises off that list.
func UnmarkRemoved(w *Workout, exercises ...string) {
	w.Removed = slices.DeleteFunc(slices.Clone(w.Removed), func(exercise string) bool { return slices.Contains(exercises, exercise) })
	if len(w.Removed) == 0 {
		w.Removed = nil
	}
}
