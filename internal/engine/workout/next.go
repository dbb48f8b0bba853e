package workout

import "slices"

// Next returns the set to do now. It stays with the row being worked, takes
// turns within a superset, and otherwise picks the first row with work left.
func (w *Workout) Next() (*Row, Target, bool) {
	row, line := nextLine(w)
	if row == nil {
		return nil, Target{}, false
	}
	return row, *line.Target, true
}

// nextLine does not go back to a warm-up that a later one has left behind.
func nextLine(w *Workout) (*Row, Line) {
	for _, at := range rowsInTurn(w) {
		row := &w.Rows[at]
		p, first := progressOf(w, row), -1
		for i, target := range p.open {
			leftBehind := target.Kind == Warmup && len(p.answered) > 0 && i < slices.Max(p.answered)
			if p.closed[i] {
				continue
			}
			if !leftBehind {
				return row, p.line(i)
			}
			if first < 0 {
				first = i
			}
		}
		if first >= 0 {
			return row, p.line(first)
		}
	}
	return nil, Line{}
}

// rowsInTurn lists row indexes, the most deserving of the next set first.
func rowsInTurn(w *Workout) []int {
	var order []int
	if last, at := lastSet(w); at >= 0 {
		if last.Kind == Warmup || midSet(w, last) {
			order = append(order, at)
		}
		first, end := supersetAt(w, at)
		for step := 1; step <= end-first; step++ {
			order = append(order, first+(at-first+step)%(end-first))
		}
	}
	for at := range w.Rows {
		order = append(order, at)
	}
	return order
}

// lastSet returns the latest set and the index of its row, which is -1 when there is none.
func lastSet(w *Workout) (last Set, row int) {
	if len(w.Sets) == 0 {
		return Set{}, -1
	}
	last = w.Sets[len(w.Sets)-1]
	return last, w.Index(last.Row)
}

// midSet reports whether last is followed straight away by its other side or by a drop.
func midSet(w *Workout, last Set) bool {
	todo := w.Todo(last.Row)
	if len(todo) == 0 {
		return false
	}
	var sides tally
	for _, set := range w.Logged(last.Row) {
		sides.add(set.Side)
	}
	return todo[0].Kind == Drop || (last.Side.One() && todo[0].Side == last.Side.Opposite() && sides.left != sides.right)
}

// supersetAt returns the range of rows that alternate with one; a row alone is its own range.
func supersetAt(w *Workout, at int) (first, end int) {
	first, end = at, at+1
	label := w.Rows[at].Superset
	for label != "" && first > 0 && w.Rows[first-1].Superset == label {
		first--
	}
	for label != "" && end < len(w.Rows) && w.Rows[end].Superset == label {
		end++
	}
	return first, end
}
