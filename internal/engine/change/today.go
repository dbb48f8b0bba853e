package change

import (
	"reflect"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// today describes what holds for this workout only: its share of the planned weights, and the equipment it does without.
func (d *description) today() {
	switch percent := d.after.LoadPercent; {
	case percent == d.before.LoadPercent:
	case percent == 0:
		d.say("", "The weights are as planned again")
	case percent < 100:
		d.say("", "The weights are %s%% of those planned, which does not count against progression", measure.Number(percent))
	default:
		d.say("", "The weights are %s%% of those planned", measure.Number(percent))
	}
	was, is := d.before.Unavailable.Items(), d.after.Unavailable.Items()
	if taken := onlyIn(is, was); taken != nil {
		d.say("", "Unavailable for this workout: %s", prose.Labels(taken))
	}
	if freed := onlyIn(was, is); freed != nil {
		d.say("", "Available again: %s", prose.Labels(freed))
	}
}

func onlyIn[T comparable](items, others []T) (only []T) {
	for _, item := range items {
		if !slices.Contains(others, item) {
			only = append(only, item)
		}
	}
	return only
}

func (r *reversal) today() {
	r.result.SetsCut += r.before.SetsCut - r.after.SetsCut
	workout.UnmarkRemoved(r.result, onlyIn(r.after.Removed, r.before.Removed)...)
	workout.MarkRemoved(r.result, onlyIn(r.before.Removed, r.after.Removed)...)
	restore(r, "the share of the planned weights", r.before.LoadPercent, r.after.LoadPercent, &r.result.LoadPercent)
	switch before, after, current := r.before.Unavailable, r.after.Unavailable, r.result.Unavailable; {
	case reflect.DeepEqual(before, after), reflect.DeepEqual(before, current):
	case reflect.DeepEqual(after, current):
		r.result.Unavailable = before
	default:
		r.overlap = "the unavailable equipment"
	}
}

// relabelled reports whether a set kept its number under another unit.
func relabelled(old, set workout.Set) bool {
	same := old.Measures
	same.Unit = set.Unit
	return old.Unit != set.Unit && same == set.Measures && old.Exercise == set.Exercise && old.Note == set.Note
}

// inBulk says in one line each what was done to many sets alike, and returns the ids of those sets.
func (d *description) inBulk(before, after *workout.Workout) map[string]bool {
	type bulk struct{ row, from, to string }
	var order []bulk
	groups := map[bulk][]workout.Set{}
	for _, set := range after.Sets {
		var key bulk
		switch old := before.Set(set.ID); {
		case old == nil:
			continue
		case relabelled(*old, set):
			key = bulk{"", string(old.Unit), string(set.Unit)}
		case old.Exercise != set.Exercise && old.Note == set.Note:
			key = bulk{set.Row, d.name(old.Exercise), d.name(set.Exercise)}
		default:
			continue
		}
		if groups[key] == nil {
			order = append(order, key)
		}
		groups[key] = append(groups[key], set)
	}
	said := map[string]bool{}
	for _, key := range order {
		switch sets := groups[key]; {
		case len(sets) == 1:
			continue
		case key.row == "":
			what := prose.Count(len(sets), "set")
			if !slices.ContainsFunc(sets, func(set workout.Set) bool { return set.Exercise != sets[0].Exercise }) {
				what += " of " + d.name(sets[0].Exercise)
			}
			d.say("", "Relabelled %s from %s to %s, with the same numbers", what, key.from, key.to)
		default:
			d.say(key.row, "Corrected %s: %s, not %s (%s)", prose.Count(len(sets), "set"), key.to, key.from, d.runLabel(sets))
		}
		for _, set := range groups[key] {
			said[set.ID] = true
		}
	}
	return said
}
