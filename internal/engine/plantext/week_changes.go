package plantext

import (
	"cmp"
	"math"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// change is how a week differs from the exercise's own sets: "one set less", "half the sets", "-20%", "+5 kg".
type change struct {
	sets    int
	reps    int
	seconds float64
	half    bool
	// unloaded takes the added weight off, and unwritten is true of a deload that the text only names.
	unloaded, unwritten bool
	percent             float64
	weight              measure.Weight
}

func (c change) movesLoad() bool { return c.percent != 0 || c.weight.Value != 0 }

// parts says which parts of its sets a week gives or changes.
type parts struct{ count, amount, load, effort bool }

func (w work) parts() parts {
	c, has := w.change, func(is func(group) bool) bool { return slices.ContainsFunc(w.groups, is) }
	return parts{
		count:  c.half || c.sets != 0 || has(group.counted),
		amount: c.reps != 0 || c.seconds != 0 || has(group.hasAmount),
		load:   c.movesLoad() || c.unloaded || has(group.hasLoad),
		effort: has(func(g group) bool { return g.set(0).RPE > 0 || g.set(0).Kind == workout.Failure }),
	}
}

func (g group) parts() parts { return work{groups: []group{g}}.parts() }

func (p parts) and(q parts) parts {
	return parts{p.count || q.count, p.amount || q.amount, p.load || q.load, p.effort || q.effort}
}

// without is what is left of a week once a narrower line has settled some parts.
func (w work) without(taken parts) work {
	if taken.count {
		w.change.sets, w.change.half = 0, false
	}
	if taken.amount {
		w.change.reps, w.change.seconds = 0, 0
	}
	if taken.load {
		w.change.percent, w.change.weight, w.change.unloaded = 0, measure.Weight{}, false
	}
	if len(w.groups) != 1 || len(w.groups[0].sets) > 1 {
		if taken.count || taken.amount {
			w.groups = nil
		}
		return w
	}
	g := w.groups[0].without(taken)
	if w.groups = []group{g}; g.saysNothing() {
		w.groups = nil
	}
	return w
}

// fillWeek gives an entry a common line's week, and reports whether it took any of it.
func (r assembler) fillWeek(e *entry, c common, week int) bool {
	theirs, w := c.weeks[week].forEntry(e, c), work{line: c.line}
	if own := e.weeks[week]; own != nil {
		w = *own
	}
	if w.Skip || e.broken || e.only != nil && !slices.Contains(e.only, week) {
		return false
	}
	if w.repeated {
		w.RestSeconds, w.Tempo = cmp.Or(theirs.RestSeconds, w.RestSeconds), cmp.Or(theirs.Tempo, w.Tempo)
	}
	did := fillSettings(&w, theirs) || w.repeated && (theirs.RestSeconds > 0 || theirs.Tempo != "")
	sets := r.groupsIn(e, &w)
	shared := w.shared != parts{} && !c.eases
	if shared {
		theirs = theirs.without(w.shared)
	}
	switch own := len(w.groups) > 0 && !w.repeated && !shared; {
	case theirs.Skip && shared && c.names == nil: // a narrower line has given it work
	case theirs.Skip && !own:
		w, did = work{line: c.line, SlotWeek: plan.SlotWeek{Skip: true}}, true
	case own && theirs.change == (change{}) && len(theirs.groups) == 1 && fillGroups(&w, theirs.groups, false):
		did = true
	case own && (theirs.Skip || len(theirs.groups) > 0 || theirs.change != change{}):
		r.remarkAt(c.line, "%s has its own sets for week %d, so this line does not change them.", e.m.Name, week)
	case len(theirs.groups) > 0 || theirs.change != change{}:
		if c.names == nil && !slices.ContainsFunc(sets, group.hasLoad) {
			if !c.eases && e.m.NeedsWeight() && theirs.change.movesLoad() {
				r.remarkAt(c.line, "This changes only loads that are written. An exercise with none keeps the weight that its progression gives.")
			}
			theirs.change.percent, theirs.change.weight = 0, measure.Weight{}
		}
		if _, fits := (change{reps: theirs.change.reps, seconds: theirs.change.seconds}).of(sets); c.names == nil && !fits {
			theirs.change.reps, theirs.change.seconds = 0, 0
		}
		w.shared, w.eased = w.shared.and(theirs.parts()), theirs.change.unwritten
		over := *e
		over.base.groups = sets
		w.groups, w.change, w.settled, w.repeated, did = r.groupsIn(&over, &theirs), change{}, true, false, true
	}
	e.weeks[week] = &w
	return did
}

// groupsIn is an exercise's sets in a week, with what the week leaves out taken from its own line.
func (r assembler) groupsIn(e *entry, w *work) []group {
	groups, own := w.groups, e.base.groups
	switch {
	case len(groups) == 0:
		groups = own
	case w.isWhole() || w.listed || w.settled || len(own) == 0:
	default:
		g, ok := own[0].under(groups[0])
		if !ok || len(own) > 1 {
			r.problemAt(w.line, "%s (line %d) has several groups of sets, so it is not clear which this is for. Write that week in full below it, like “Week 4: 1x3 @8, 2x5 @85%% of top set”.", e.m.Name, e.line)
			return own
		}
		groups = []group{g}
	}
	if w.change == (change{}) {
		return groups
	}
	r.checkRising(e, w, groups)
	changed, ok := w.change.of(groups)
	if w.change.half && (len(groups) > 1 || len(groups) == 1 && len(groups[0].targets()) == 1) {
		r.remarkAt(w.line, "Half the sets is taken of each group of sets, rounded up, so a single set stays.")
	}
	if w.change.sets != 0 && len(groups) > 1 {
		r.remarkAt(w.line, "Of several groups of sets, the one with the most working sets gains or loses them.")
	}
	if !ok {
		r.problemAt(w.line, "This change does not fit %s (line %d), which has no such load, reps or time, or too few sets. Write that week in full below it, like “Week 4: 2x5 @60kg”, or name only the others, like “For Squat, Bench: Week 4: +2.5 kg”. “Week 4: deload” at the end eases any exercise.", e.m.Name, e.line)
	}
	return changed
}

// checkRising asks about "-20%" of a weight that progression will have raised by then.
func (r assembler) checkRising(e *entry, w *work, groups []group) {
	weighed := slices.ContainsFunc(groups, func(g group) bool { return g.set(0).Value > 0 })
	if weighed && w.change.movesLoad() && !w.change.unwritten && (e.climbs || e.slot.Rule.Policy != "") {
		r.secondProblem(w.line, "The weight of %s (line %d) rises as you lift, so what it will be in that week is not known yet. A last line such as “Week 4: deload” eases whatever you have reached. Or write that week's weight below it, like “Week 4: 3x5 @60kg”.", e.m.Name, e.line)
	}
}

// of is some sets after the change, and whether all of it could be made.
func (c change) of(groups []group) (changed []group, ok bool) {
	var loaded, longer bool
	for i, g := range groups {
		g = g.without(parts{load: c.unloaded}).each(func(t *workout.Target) {
			if t.Kind.Works() && (c.reps != 0 && t.Reps+c.reps > 0 && t.Reps > 0 || c.seconds > 0 && t.Seconds > 0) {
				t.Reps, t.RepsMax, t.Seconds, longer = t.Reps+min(t.Reps, 1)*c.reps, t.RepsMax+min(t.RepsMax, 1)*c.reps, t.Seconds+min(t.Seconds, 1)*c.seconds, true
			}
			if t.Value > 0 {
				t.Value, loaded = measure.Round(t.Value*(1-c.percent/100)+math.Copysign(measure.Of(math.Abs(c.weight.Value), cmp.Or(c.weight.Unit, t.Unit)).In(t.Unit), c.weight.Value), 2), true
			} else if t.Percent > 0 && !t.OfTop() && c.weight.Value == 0 {
				t.Percent, loaded = measure.Round(t.Percent*(1-c.percent/100), 1), true
			}
		})
		count := g.size()
		if c.half {
			count = (count + 1) / 2
		}
		if g.count = count; i == mostSets(groups) {
			g.count += c.sets
		}
		if g.count < 1 || g.count > count && len(g.sets) > 1 {
			return groups, false
		}
		g.sets = g.sets[:min(len(g.sets), g.count)]
		changed = append(changed, g)
	}
	return changed, len(groups) > 0 && (loaded || !c.movesLoad()) && (longer || c.reps == 0 && c.seconds == 0)
}

// mostSets is the place of the group with the most working sets, and of equals the last.
func mostSets(groups []group) (at int) {
	most := 0
	for i, g := range groups {
		if count := g.size(); count >= most && g.set(0).Kind.Works() {
			at, most = i, count
		}
	}
	return at
}
