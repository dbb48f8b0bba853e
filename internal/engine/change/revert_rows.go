package change

import (
	"slices"

	"rerack/internal/engine/workout"
)

const sameExercise = "one of its exercises"

// order puts the rows that the change reordered back, in the places they now hold.
func (r *reversal) order() {
	was := shared(r.before, r.after, r.result)
	became := shared(r.after, r.before, r.result)
	now := shared(r.result, r.before, r.after)
	if slices.Equal(was, became) || slices.Equal(was, now) {
		return
	}
	if !slices.Equal(became, now) {
		r.overlap = "the order of exercises"
		return
	}
	rows := slices.Clone(r.result.Rows)
	for i, id := range now {
		rows[r.result.Index(id)] = *r.result.Row(was[i])
	}
	r.result.Rows = rows
}

func (r *reversal) rows() {
	for _, row := range r.after.Rows {
		if r.before.Row(row.ID) == nil {
			r.withdraw(row)
		}
	}
	for i, old := range r.before.Rows {
		row := r.after.Row(old.ID)
		switch {
		case row == nil:
			r.reinstate(i)
		case !sameRow(old, *row):
			r.restoreRow(old, *row)
		}
	}
}

// withdraw removes a row that the change added. Sets logged on it since stay, as added work.
func (r *reversal) withdraw(row workout.Row) {
	current := r.result.Row(row.ID)
	switch {
	case current == nil || current.Added:
	case !sameRow(*current, row):
		r.overlap = sameExercise
	case len(r.result.Logged(row.ID)) > 0:
		r.leaving = append(r.leaving, row.ID)
	default:
		at := r.result.Index(row.ID)
		r.result.Rows = slices.Delete(r.result.Rows, at, at+1)
	}
}

// keepLeavingRows turns the leaving rows into added work, last of all so that the supersets
// around them are whole again. Added work has nothing left to do, and no row once it has no sets.
func (r *reversal) keepLeavingRows() {
	for _, row := range slices.Clone(r.result.Rows) {
		if slices.Contains(r.leaving, row.ID) || row.Added && (len(r.result.Todo(row.ID)) > 0 || len(r.result.Logged(row.ID)) == 0) {
			r.result.Withdraw(row.ID)
		}
	}
	r.result.TidySupersets()
	if splitsSuperset(r.result) && !splitsSuperset(r.before) {
		r.overlap = "a superset"
	}
}

// reinstate brings back a row that the change removed, after the row it used to follow.
func (r *reversal) reinstate(index int) {
	old := r.before.Rows[index]
	if r.result.Row(old.ID) != nil {
		return
	}
	r.refuseDouble(old)
	at := 0
	for i := index - 1; i >= 0 && at == 0; i-- {
		at = r.result.Index(r.before.Rows[i].ID) + 1
	}
	old.Targets = slices.Clone(old.Targets)
	r.result.Rows = slices.Insert(r.result.Rows, at, old)
}

// refuseDouble notices when a later edit has already brought an exercise back on another row.
func (r *reversal) refuseDouble(old workout.Row) {
	if len(r.before.Todo(old.ID)) == 0 {
		return
	}
	for _, row := range r.result.Rows {
		then := r.after.Row(row.ID)
		later := then == nil || then.Exercise != row.Exercise
		if later && row.Exercise == old.Exercise && row.ID != old.ID && r.before.Row(row.ID) == nil && len(r.result.Todo(row.ID)) > 0 {
			r.overlap = sameExercise
		}
	}
}

func (r *reversal) restoreRow(old, row workout.Row) {
	current := r.result.Row(old.ID)
	if current == nil {
		r.overlap = sameExercise
		return
	}
	restore(r, "a note", old.Note, row.Note, &current.Note)
	restore(r, "a rest time", old.RestSeconds, row.RestSeconds, &current.RestSeconds)
	restore(r, "a superset", old.Superset, row.Superset, &current.Superset)
	if samePrescription(old, row) || samePrescription(old, *current) {
		return
	}
	if !samePrescription(row, *current) {
		r.overlap = sameExercise
		return
	}
	if old.Exercise != row.Exercise || len(r.after.Todo(row.ID)) == 0 {
		r.refuseDouble(old)
	}
	restored := old
	restored.Targets = slices.Clone(old.Targets)
	restored.Note, restored.RestSeconds, restored.Superset = current.Note, current.RestSeconds, current.Superset
	if old.Exercise == row.Exercise || len(r.result.Logged(row.ID)) == 0 {
		*current = restored
		return
	}
	// The replacement has been started and its sets name this row, so the original needs a new one.
	r.result.AddRow(restored)
	last := len(r.result.Rows) - 1
	restored = r.result.Rows[last]
	r.result.Rows = slices.Insert(r.result.Rows[:last], r.result.Index(row.ID)+1, restored)
	r.leaving = append(r.leaving, row.ID)
}

func samePrescription(a, b workout.Row) bool {
	return a.Exercise == b.Exercise && a.Slot == b.Slot && slices.Equal(a.Targets, b.Targets) &&
		a.Added == b.Added && a.Uncounted == b.Uncounted && a.Estimated == b.Estimated && a.Why == b.Why && a.Because == b.Because &&
		a.Adapts == b.Adapts && a.ScaledTo() == b.ScaledTo() && a.Absorbed == b.Absorbed && a.Tempo == b.Tempo && a.Test == b.Test && a.NeedsMax == b.NeedsMax &&
		a.Guessed == b.Guessed && a.InPlaceOf == b.InPlaceOf && a.StrongerBand == b.StrongerBand
}

func sameRow(a, b workout.Row) bool {
	return samePrescription(a, b) && a.Note == b.Note && a.RestSeconds == b.RestSeconds && a.Superset == b.Superset
}

// splitsSuperset reports whether rows that share a label are not all neighbours.
func splitsSuperset(w *workout.Workout) bool {
	last := map[string]int{}
	for i, row := range w.Rows {
		if previous, seen := last[row.Superset]; seen && row.Superset != "" && previous != i-1 {
			return true
		}
		last[row.Superset] = i
	}
	return false
}
