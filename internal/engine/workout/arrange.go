package workout

import (
	"slices"
	"strconv"
)

// Index returns a row's place, counted from 0, or -1.
func (w *Workout) Index(row string) int {
	return slices.IndexFunc(w.Rows, func(r Row) bool { return r.ID == row })
}

// Move puts a row at index, or as near as supersets allow: its own travels
// with it, and no other is split.
func (w *Workout) Move(row string, index int) {
	from := w.Index(row)
	start, end := supersetAt(w, from)
	if index >= start && index < end {
		moved := w.Rows[from]
		w.Rows = slices.Insert(slices.Delete(w.Rows, from, from+1), index, moved)
		return
	}
	block := slices.Clone(w.Rows[start:end])
	w.Rows = slices.Delete(w.Rows, start, end)
	at := supersetBoundary(w, min(max(index-(from-start), 0), len(w.Rows)), index > from)
	w.Rows = slices.Insert(w.Rows, at, block...)
	if index >= at && index < at+len(block) {
		w.Move(row, index)
	}
}

// Group makes rows one superset, in the order given, where the earliest of them stood.
func (w *Workout) Group(rows []string) {
	at := len(w.Rows)
	members := make([]Row, len(rows))
	for i, id := range rows {
		at = min(at, w.Index(id))
		members[i] = *w.Row(id)
	}
	w.Rows = slices.DeleteFunc(w.Rows, func(r Row) bool { return slices.Contains(rows, r.ID) })
	at = supersetBoundary(w, at, true)
	w.TidySupersets()
	label := members[0].Superset
	for n := 0; label == "" || hasSuperset(w, label); n++ {
		label = supersetLabel(n)
	}
	for i := range members {
		members[i].Superset = label
	}
	w.Rows = slices.Insert(w.Rows, at, members...)
}

// Ungroup takes a row out of its superset and leaves the others together.
func (w *Workout) Ungroup(row string) {
	from := w.Index(row)
	start, end := supersetAt(w, from)
	if from > start {
		from = end - 1
		w.Move(row, from)
	}
	w.Rows[from].Superset = ""
	w.TidySupersets()
}

// Withdraw takes a row out of the prescription. If it has logged sets, they stay as added work.
func (w *Workout) Withdraw(row string) {
	w.Ungroup(row)
	if len(w.Logged(row)) == 0 {
		at := w.Index(row)
		w.Rows = slices.Delete(w.Rows, at, at+1)
		return
	}
	w.Prescribe(row, nil)
	w.Row(row).Added = true
}

// Prescribe is SetTodo for an edit: a row that loses working sets after it was
// begun is marked, so that progression does not judge it as a miss.
func (w *Workout) Prescribe(row string, todo []Target) {
	r := w.Row(row)
	if r.Uncounted == "" && len(w.Logged(row)) > 0 && CountTargets(todo) < CountTargets(w.Todo(row)) {
		r.Uncounted = CutShort
	}
	r.Added = r.Added && len(todo) == 0
	w.SetTodo(row, todo)
}

// CountTargets is Count for sets still to do.
func CountTargets(targets []Target) int {
	var sides tally
	for _, target := range targets {
		if target.Kind.Works() {
			sides.add(target.Side)
		}
	}
	return sides.total()
}

// WithoutWarmups returns a copy of targets that has none.
func WithoutWarmups(targets []Target) []Target {
	return slices.DeleteFunc(slices.Clone(targets), func(t Target) bool { return t.Kind == Warmup })
}

// TidySupersets clears the label of any row that no neighbour shares it with.
func (w *Workout) TidySupersets() {
	for i := range w.Rows {
		if start, end := supersetAt(w, i); end-start == 1 {
			w.Rows[i].Superset = ""
		}
	}
}

// supersetBoundary moves an insertion point out of the middle of a superset.
func supersetBoundary(w *Workout, index int, later bool) int {
	if index == len(w.Rows) {
		return index
	}
	start, end := supersetAt(w, index)
	if start < index && later {
		return end
	}
	return start
}

func hasSuperset(w *Workout, label string) bool {
	return slices.ContainsFunc(w.Rows, func(r Row) bool { return r.Superset == label })
}

func supersetLabel(n int) string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if n < len(letters) {
		return letters[n : n+1]
	}
	return strconv.Itoa(n + 1)
}
