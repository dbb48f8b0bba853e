package workout

import (
	"cmp"
	"slices"

	"rerack/internal/engine/movement"
)

// Line is one entry of a row's list: a logged set, or a target.
type Line struct {
	// Set is nil for a target. Target is nil for a set that had none.
	Set    *Set
	Target *Target
	// ID is the target's, or 0.
	ID int
	// Closed marks a target that is answered or passed over, and would be to do again if sets were removed.
	Closed bool
	// Side is what the target asked for before half of it was done.
	Side movement.Side

	index int
}

func (p *progress) line(index int) Line {
	return Line{Target: &p.open[index], ID: p.row.TargetID(index), Closed: p.closed[index], Side: p.row.Targets[index].Side, index: index}
}

// Lines lists a row as it was prescribed, each set just before the target that it answered.
// A set that answered none follows the one done before it.
func (w *Workout) Lines(row string) []Line {
	r := w.Row(row)
	if r == nil {
		return nil
	}
	p, index := progressOf(w, r), -1
	var lines []Line
	for i, at := range p.answered {
		line := Line{Set: &p.sets[i]}
		if at >= 0 && r.Targets[at].Extra == "" {
			index, line.Target, line.ID = at, new(r.Targets[at]), r.TargetID(at)
		}
		line.index = index
		lines = append(lines, line)
	}
	for i, target := range r.Targets {
		// What a withdrawn exercise's sets answered never comes back as work.
		if target.Extra == "" && (!r.Added || !p.closed[i]) {
			lines = append(lines, p.line(i))
		}
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(a.index, b.index) })
	return lines
}

// Skip takes one open target off a row, and reports whether there was one with the id. The others keep theirs.
func (w *Workout) Skip(row string, id int) bool {
	open := slices.DeleteFunc(w.Lines(row), func(line Line) bool { return line.Set != nil || line.Closed })
	at := slices.IndexFunc(open, func(line Line) bool { return line.ID == id })
	if at < 0 {
		return false
	}
	if len(open) == 1 && len(w.Logged(row)) == 0 {
		Remove(w, row)
		return true
	}
	w.Prescribe(row, slices.Delete(w.Todo(row), at, at+1))
	open = slices.Delete(open, at, at+1)
	r := w.Row(row)
	var ids []int
	for i := range len(r.Targets) - len(open) {
		ids = append(ids, r.TargetID(i))
	}
	for _, line := range open {
		ids = append(ids, line.ID)
	}
	r.TargetIDs = ids
	r.tidyIDs()
	return true
}
