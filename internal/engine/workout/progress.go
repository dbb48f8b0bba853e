package workout

import "slices"

// Progress counts working sets: those done, and those done or still to do. A pair is done after its second side.
func (w *Workout) Progress() (done, total int) {
	for _, row := range w.Rows {
		todo := w.Todo(row.ID)
		sets := CountWith(w.Logged(row.ID), todo)
		done, total = done+sets-CountTargets(todo), total+sets
	}
	return done, total
}

// CountWith is Count for one row's sets and what is left of it, so that a pair that is half done is one set.
func CountWith(logged []Set, todo []Target) int {
	var sets []Set
	for _, set := range logged {
		sets = append(sets, Set{Measures: set.Measures})
	}
	for _, target := range todo {
		if target.Kind.Works() {
			sets = append(sets, Set{Measures: target.Measures})
		}
	}
	return Count(sets)
}

// LooksLikeWarmup reports whether a set of no stated kind is as light as a warm-up that its row has yet to do.
func (w *Workout) LooksLikeWarmup(set Set) bool {
	row := rowFor(w, set)
	if row == nil || set.Kind != Working || set.Value == 0 {
		return false
	}
	todo := w.Todo(row.ID)
	return len(todo) > 0 && todo[0].Kind == Warmup &&
		slices.ContainsFunc(todo, func(t Target) bool { return t.Kind == Warmup && set.Kg() <= t.Kg() }) &&
		!slices.ContainsFunc(todo, func(t Target) bool { return t.Kind.Works() && t.Kg() <= set.Kg() })
}

// Unloaded reports whether a set is a warm-up with body weight alone. On a working set, no weight means that it is not known yet.
func (m Measures) Unloaded() bool { return m.Kind == Warmup && m.Value == 0 }
