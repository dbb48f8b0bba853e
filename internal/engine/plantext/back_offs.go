package plantext

import (
	"cmp"
	"maps"
	"slices"

	"rerack/internal/engine/plan"
)

// joinBackOffs makes one exercise of a top set and the back-off sets on the line below it, which could not stand alone.
func (s *section) joinBackOffs() {
	for i := len(s.entries) - 1; i > 0; i-- {
		top, rest := s.entries[i-1], s.entries[i]
		if !rest.backsOffFrom(top) {
			continue
		}
		top = top.clone()
		top.base = top.base.followedBy(rest.base)
		top.base.Note = joined(top.base.Note, "\n", rest.lead)
		for week, w := range top.weeks {
			top.weeks[week] = new(w.followedBy(*rest.weeks[week]))
		}
		s.entries = slices.Replace(s.entries, i-1, i+1, top)
	}
}

// backsOffFrom reports whether each of an entry's weeks has only parts of a top set that the other gives.
func (e *entry) backsOffFrom(top *entry) bool {
	follows := func(a, b *work) bool {
		return a.change == (change{}) && b.change == (change{}) && (len(a.groups)+len(b.groups) == 0 && a.Skip == b.Skip || a.endsInOneSet() && (b.Skip || b.ofTop()))
	}
	return e.again && !e.broken && !top.broken && e.slot.Rule.Equal(plan.Rule{}) && slices.Equal(top.only, e.only) &&
		(e.base.ofTop() || e.anyWeek((*work).ofTop)) && follows(&top.base, &e.base) && maps.EqualFunc(top.weeks, e.weeks, follows)
}

func (w work) endsInOneSet() bool {
	return len(w.groups) > 0 && len(w.groups[len(w.groups)-1].targets()) == 1
}

func (w work) ofTop() bool {
	return len(w.groups) > 0 && !w.listed && !slices.ContainsFunc(w.groups, func(g group) bool { return !g.set(0).OfTop() || g.set(0).Percent >= 100 })
}

// followedBy adds more sets. An exercise has one rest and one tempo, so a second of either is kept as a note.
func (w work) followedBy(more work) work {
	w.groups, w.Note = slices.Concat(w.groups, more.groups), joined(w.Note, "\n", more.Note)
	w.RestSeconds, w.Tempo = cmp.Or(w.RestSeconds, more.RestSeconds), cmp.Or(w.Tempo, more.Tempo)
	if differs := (plan.SlotWeek{RestSeconds: unless(more.RestSeconds, w.RestSeconds), Tempo: unless(more.Tempo, w.Tempo)}); !differs.Equal(plan.SlotWeek{}) {
		w.Note = joined(w.Note, "\n", "Back-off sets: "+list(weekSettings(differs)...))
	}
	return w
}
