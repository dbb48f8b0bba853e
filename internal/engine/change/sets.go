package change

import (
	"slices"
	"strings"

	"rerack/internal/engine/workout"
)

func (d *description) sets() {
	before, after := withoutCommonStart(d.before.Sets, d.after.Sets)
	for _, run := range missingFrom(after, before) {
		d.say(run[0].Row, "Removed from %s: %s", d.name(run[0].Exercise), d.runLabel(run))
	}
	said := d.inBulk(before, after)
	for _, set := range after.Sets {
		if old := before.Set(set.ID); old != nil && !sameSet(*old, set) && !said[set.ID] {
			d.corrected(*old, set)
		}
	}
	for _, run := range missingFrom(before, after) {
		d.say(run[0].Row, "Logged %s: %s", d.name(run[0].Exercise), d.runLabel(run))
	}
}

// withoutCommonStart leaves only the sets worth comparing, which after a tap is one.
func withoutCommonStart(a, b []workout.Set) (_, _ *workout.Workout) {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	return &workout.Workout{Sets: a}, &workout.Workout{Sets: b}
}

// missingFrom returns the sets of source that w lacks, gathered by row and kind.
func missingFrom(w, source *workout.Workout) [][]workout.Set {
	type key struct {
		row  string
		kind workout.Kind
	}
	var runs [][]workout.Set
	places := map[key]int{}
	for _, set := range source.Sets {
		if w.Set(set.ID) != nil {
			continue
		}
		place, ok := places[key{set.Row, set.Kind}]
		if !ok {
			place = len(runs)
			places[key{set.Row, set.Kind}] = place
			runs = append(runs, nil)
		}
		runs[place] = append(runs[place], set)
	}
	return runs
}

func (d *description) runLabel(run []workout.Set) string {
	if len(run) == 1 {
		return d.setLabel(run[0])
	}
	if !slices.ContainsFunc(run, func(set workout.Set) bool { return set.RPE > 0 }) {
		return d.words.Sets(run)
	}
	// A summary of sets leaves their effort out.
	labels := make([]string, len(run))
	for i, set := range run {
		labels[i] = d.setLabel(set)
	}
	return strings.Join(labels, "; ")
}

func (d *description) setLabel(set workout.Set) string {
	switch set.Kind {
	case workout.Warmup:
		return d.words.Set(set.Measures) + " (warm-up)"
	case workout.Drop:
		return d.words.Set(set.Measures) + " (drop)"
	case workout.Failure:
		if set.Missed() {
			return d.words.Set(set.Measures)
		}
		return d.words.Set(set.Measures) + " (to failure)"
	default:
		return d.words.Set(set.Measures)
	}
}

func (d *description) corrected(old, set workout.Set) {
	name := d.name(set.Exercise)
	switch {
	case old.Exercise != set.Exercise:
		d.say(set.Row, "Corrected a set: %s, %s, not %s", name, d.setLabel(set), d.name(old.Exercise))
	case old.Measures != set.Measures:
		d.say(set.Row, "Corrected %s: %s, was %s", name, d.setLabel(set), d.setLabel(old))
	case old.Flagged && !set.Flagged:
		d.say(set.Row, "Confirmed %s: %s", name, d.setLabel(set))
	case set.Flagged && !old.Flagged:
		d.say(set.Row, "Queried %s: %s", name, d.setLabel(set))
	case old.Row != set.Row:
		d.say(set.Row, "Moved a set of %s to another row: %s", name, d.setLabel(set))
	case old.Target != set.Target:
		d.say(set.Row, "Kept as a set of its own, %s: %s", name, d.setLabel(set))
	case !old.At.Equal(set.At) && d.before.StartedAt.Equal(d.after.StartedAt):
		// When the whole workout moves, its sets go with it unannounced.
		d.say(set.Row, "Changed the time of a set of %s: %s", name, d.setLabel(set))
	}
	switch {
	case old.Note == set.Note:
	case set.Note == "":
		d.say(set.Row, "Cleared the note on a set of %s", name)
	default:
		d.say(set.Row, "Note on a set of %s: %s", name, quote(set.Note))
	}
}

// sameSet compares times as instants, since storage may return them in another zone.
func sameSet(a, b workout.Set) bool {
	sameTime := a.At.Equal(b.At)
	a.At = b.At
	return sameTime && a == b
}
