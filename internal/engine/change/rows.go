package change

import (
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/workout"
)

func (d *description) rows() {
	for _, old := range d.before.Rows {
		// A row that only held a set goes without saying when the set is removed.
		if d.after.Row(old.ID) == nil && !onlyHoldsSets(d.before, old) {
			d.say(old.ID, "Removed %s", d.name(old.Exercise))
		}
	}
	for i, row := range d.after.Rows {
		old := d.before.Row(row.ID)
		switch {
		case old == nil:
			d.added(i)
		case old.Exercise != row.Exercise && len(d.before.Logged(row.ID)) > 0 && onlyHoldsSets(d.after, row):
			// Its sets were corrected, and say so.
		case old.Exercise != row.Exercise:
			d.say(row.ID, "Swapped %s for %s%s", d.name(old.Exercise), d.name(row.Exercise), d.work(row))
			d.note(*old, row)
		default:
			d.edited(*old, i)
		}
	}
}

func onlyHoldsSets(w *workout.Workout, row workout.Row) bool {
	return len(w.Todo(row.ID)) == 0 && len(w.Logged(row.ID)) > 0
}

func (d *description) added(index int) {
	row := d.after.Rows[index]
	switch {
	case onlyHoldsSets(d.after, row):
	case d.takesOver(index):
		d.say(row.ID, "Swapped the rest of %s for %s%s", d.name(d.after.Rows[index-1].Exercise), d.name(row.Exercise), d.work(row))
	default:
		d.say(row.ID, "Added %s%s", d.name(row.Exercise), d.work(row))
	}
	d.note(workout.Row{}, row)
}

// takesOver reports whether the row at index is new and carries on from a row that was stopped half-way.
func (d *description) takesOver(index int) bool {
	if index == 0 || index >= len(d.after.Rows) {
		return false
	}
	row, stopped := d.after.Rows[index], d.after.Rows[index-1]
	old := d.before.Row(stopped.ID)
	return d.before.Row(row.ID) == nil && len(row.Targets) > 0 &&
		old != nil && old.Exercise == stopped.Exercise && d.stopped(*old, stopped) && !stopped.Added
}

func (d *description) stopped(old, row workout.Row) bool {
	return !slices.Equal(old.Targets, row.Targets) && len(d.before.Todo(row.ID)) > 0 && len(d.after.Todo(row.ID)) == 0
}

// work is what a row has left, ready to follow its name.
func (d *description) work(row workout.Row) string {
	if todo := d.after.Todo(row.ID); len(todo) > 0 {
		return ": " + d.words.Targets(todo)
	}
	return ""
}

func (d *description) edited(old workout.Row, index int) {
	row := d.after.Rows[index]
	name := d.name(row.Exercise)
	switch {
	case row.Added && !old.Added:
		d.say(row.ID, "Removed %s; its logged sets stay", name)
	case d.takesOver(index + 1):
	case d.stopped(old, row):
		d.say(row.ID, "Stopped %s at the sets already logged", name)
	case !slices.Equal(old.Targets, row.Targets):
		d.retargeted(row)
	case old.ScaledTo() != row.ScaledTo():
		d.say(row.ID, "Adjusted the targets of %s", name)
	case old.Uncounted != row.Uncounted && row.Uncounted != "":
		d.say(row.ID, "%s will not count towards progression", name)
	case old.Uncounted != row.Uncounted:
		d.say(row.ID, "%s counts towards progression again", name)
	case old.Guessed && !row.Guessed:
		d.say(row.ID, "Accepted the watch's guess of %s", name)
	case old.Guessed != row.Guessed:
		d.say(row.ID, "%s is the watch's guess again", name)
	case old.Added != row.Added:
		d.say(row.ID, "%s is part of the workout again", name)
	case old.Adapts != row.Adapts && old.Adapts.Includes(row.Adapts), old.Absorbed < row.Absorbed:
		d.say(row.ID, "Kept %s as prescribed%s", name, d.work(row))
	case old.Adapts != row.Adapts || old.Absorbed != row.Absorbed:
		d.say(row.ID, "%s follows what is lifted again", name)
	case old.Slot != row.Slot || old.Why != row.Why || old.Because != row.Because || old.OnlySide != row.OnlySide || old.Estimated != row.Estimated,
		old.Tempo != row.Tempo || old.Test != row.Test || old.NeedsMax != row.NeedsMax || old.InPlaceOf != row.InPlaceOf || old.StrongerBand != row.StrongerBand:
		d.say(row.ID, "Updated the reasoning behind %s", name)
	}
	switch {
	case old.RestSeconds == row.RestSeconds:
	case row.RestSeconds == 0:
		d.say(row.ID, "Rest for %s: the usual", name)
	default:
		d.say(row.ID, "Rest for %s: %s", name, measure.Span(float64(row.RestSeconds)))
	}
	d.note(old, row)
}

func (d *description) retargeted(row workout.Row) {
	name, todo := d.name(row.Exercise), d.after.Todo(row.ID)
	label := d.words.Targets(todo)
	switch {
	case len(todo) == 0 || label == d.words.Targets(d.before.Todo(row.ID)):
		d.say(row.ID, "Adjusted the targets of %s", name)
	case len(d.after.Logged(row.ID)) > 0:
		d.say(row.ID, "Changed what is left of %s: %s", name, label)
	default:
		d.say(row.ID, "Changed %s: %s", name, label)
	}
}

func (d *description) note(old, row workout.Row) {
	switch {
	case old.Note == row.Note:
	case row.Note == "":
		d.say(row.ID, "Cleared the note on %s", d.name(old.Exercise))
	default:
		d.say(row.ID, "Note on %s: %s", d.name(row.Exercise), quote(row.Note))
	}
}
