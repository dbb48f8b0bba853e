package plantext

import (
	"maps"
	"slices"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// slotOf turns an entry into a slot. held are the weeks of the heading over its day, if there is one.
func (r assembler) slotOf(e *entry, held []int, length int) plan.Slot {
	if e.broken {
		return plan.Slot{Exercise: e.m.ID}
	}
	r.checkKit(e)
	r.checkRowing(e)
	r.checkWords(e)
	r.checkSides(e)
	r.sayDefaults(e, held, length)
	if e.m.Name == "Warm-Up" && e.written != e.m.Name && len(e.base.groups)+len(e.weeks) > 1 {
		r.secondProblem(e.line, "This line names no exercise. Start it with one, like “Cycling 1x15 min warm-up, 3x10 min”.")
	}
	e.shareLoad()
	e.warmUpAlone()
	r.markTest(e, held)
	slot := e.slot.Clone()
	slot.Exercise = e.m.ID
	own := r.setsOf(e, e.base, e.base.groups)
	putSets(&slot, own)
	slot.RestSeconds, slot.Tempo, slot.Note, slot.Test = own.RestSeconds, own.Tempo, joined(e.lead, "\n", own.Note), own.Test
	if u := e.usual; u != nil {
		slot.Sets, slot.Reps, slot.RepsMax, slot.Seconds, slot.Metres = u.count, u.set(0).Reps, u.set(0).RepsMax, u.set(0).Seconds, u.set(0).Metres
	}
	r.limitWeeks(e, held, length)
	for _, week := range slices.Sorted(maps.Keys(e.weeks)) {
		slot.Weeks = append(slot.Weeks, make([]plan.SlotWeek, week-1-len(slot.Weeks))...)
		slot.Weeks = append(slot.Weeks, r.weekOf(e, &slot, e.weeks[week]))
	}
	r.fillBases(e, &slot)
	r.climb(e, &slot)
	r.checkGaps(e, &slot, held, length)
	return slot
}

// markTest makes an all-out single a test, in a week whose heading calls it one.
func (r assembler) markTest(e *entry, held []int) {
	allOut := func(g group) bool { return g.set(0).Reps == 1 && g.set(0).RPE == maxRPE }
	named := func(s *span) bool {
		return slices.Equal(s.weeks, held) && lineOf(s.title).has("test|testing|max|maxes")
	}
	if !e.base.Test && slices.ContainsFunc(e.base.groups, allOut) && slices.ContainsFunc(r.spans, named) {
		e.base.Test = true
		r.remarkAt(e.line, testRemark)
	}
}

// shareLoad hands a load or an effort that stands alone on an exercise's line to the weeks that have its sets.
func (e *entry) shareLoad() {
	own := e.base.groups
	if len(own) != 1 || own[0].hasAmount() || own[0].counted() || own[0].open || len(e.weeks) == 0 {
		return
	}
	for week, w := range e.weeks {
		filled := *w
		fillGroups(&filled, own, false)
		e.weeks[week] = &filled
	}
	e.base.groups = nil
}

// warmUpAlone makes an exercise that is all warm-up an ordinary one with that note: a warm-up set needs working sets to lead to.
func (e *entry) warmUpAlone() {
	if own := e.base.groups; len(own) == 1 && own[0].set(0).Kind == workout.Warmup && own[0].hasAmount() && len(e.weeks) == 0 && !e.again {
		e.base.groups = []group{own[0].each(func(t *workout.Target) { t.Kind = "" })}
		e.base.Note = joined("warm-up", ", ", e.base.Note)
	}
}

// limitWeeks skips an exercise in the weeks that its "only" leaves out, and refuses weeks in which it cannot be done.
func (r assembler) limitWeeks(e *entry, held []int, length int) {
	for _, week := range slices.Concat(slices.Sorted(maps.Keys(e.weeks)), e.only) {
		if w := e.weeks[week]; (w == nil || !w.Skip) && (held != nil && !slices.Contains(held, week) || e.only != nil && !slices.Contains(e.only, week)) {
			r.secondProblem(e.line, "This exercise has work for week %d, which its “only”, or the week heading above it, leaves out. Widen that, like “Weeks 1-%[1]d”, or move the work below its own week's heading.", week)
		}
	}
	if e.only == nil {
		return
	}
	if len(e.only) >= length {
		r.secondProblem(e.line, "The text has no other weeks than these, so they would repeat. Give the plan's length on a line such as “Block: 6 weeks”.")
	}
	for week := 1; week <= length; week++ {
		if done := slices.Contains(e.only, week); !done || e.weeks[week] == nil {
			e.weeks[week] = &work{line: e.line, SlotWeek: plan.SlotWeek{Skip: !done}}
		}
	}
}

// checkGaps refuses an exercise that has no sets in some week, unless the text says that is meant.
func (r assembler) checkGaps(e *entry, slot *plan.Slot, held []int, length int) {
	if len(e.base.groups) > 0 && e.base.groups[0].hasAmount() && len(e.weeks) >= max(length, 2) && !e.anyWeek((*work).needsOwnLine) {
		r.remarkAt(e.line, "Every week has its own sets, so those on this line are never done. If they come first, such as a warm-up, write the exercise's name again on a line below them.")
	}
	if len(e.base.groups) == 1 && !e.base.groups[0].hasAmount() && len(e.weeks) == 0 && e.cued {
		r.remarkAt(e.line, "This gives sets but no reps, so the reps are your usual ones. To set them, write “3x10” or “3xAMRAP”.")
	}
	if len(e.base.groups) > 0 || e.open || e.slot.Rule.Policy != "" {
		return
	}
	if len(e.weeks) == 0 || e.only != nil && !slices.ContainsFunc(slot.Weeks, plan.SlotWeek.GivesSets) {
		r.secondProblem(e.line, "%s has no sets. Write them after its name, like “3x10” or “3x30s”, or write “usual sets”. If it names a day, write “Day 1: %s”. If it is only a note, start the line with //.", e.m.Name, clip(e.written))
		return
	}
	for week := 1; week <= length; week++ {
		switch {
		case e.weeks[week] != nil || held != nil && !slices.Contains(held, week):
		case week > len(slot.Weeks):
			r.remarkAt(e.line, "This exercise has %d weeks and the plan has %d, so it starts its weeks again.", len(slot.Weeks), length)
		default:
			r.secondProblem(e.line, "%s has no week %d. Add a line such as “Week %[2]d: 3x5” or “Week %[2]d: skip” below it.", e.m.Name, week)
		}
	}
}

func (r assembler) weekOf(e *entry, slot *plan.Slot, w *work) plan.SlotWeek {
	if len(w.groups) == 0 && w.change == (change{}) {
		return w.SlotWeek
	}
	if w.change != (change{}) || w.settled || w.listed || len(w.groups) > 1 || !w.groups[0].isPlain() || severalGroups(slot.Targets) && !w.overOwn {
		settled := *w
		settled.listed = w.listed || len(slot.Targets) > 0
		return r.setsOf(e, settled, r.groupsIn(e, w))
	}
	equal := w.groups[0]
	equal.open = equal.open || len(e.base.groups) > 0
	return r.setsOf(e, *w, []group{equal})
}

// climb gives "add 2.5 kg each time" its rule.
func (r assembler) climb(e *entry, slot *plan.Slot) {
	if !e.climbs {
		return
	}
	byWeek := slices.ContainsFunc(slot.Weeks, func(w plan.SlotWeek) bool {
		return slices.ContainsFunc(w.Targets, func(t workout.Target) bool { return t.Value > 0 })
	})
	if slot.Rule.Policy == "" {
		if slot.Rule.Policy = plan.Linear; slices.ContainsFunc(e.base.groups, func(g group) bool { return g.set(0).RepsMax > g.set(0).Reps }) {
			slot.Rule.Policy = plan.Double
			r.remarkAt(e.line, "With a range of reps, the weight rises once every set is at the top of it. For a rise every time, add “, rule linear” to this line.")
		}
	}
	if policy := slot.Rule.Policy; !policy.InWaves() && slot.UsesMax() || byWeek && len(e.base.groups) == 0 || !policy.Suits(e.m) || !policy.TakesStep() {
		r.secondProblem(e.line, "A steady rise in weight does not fit %s here: it has percentages, weights for each week, or no weight. Write its first weight, like “4x6 @80kg, add 2.5 kg each time”, or each week, like “Week 2: 4x6 @72.5%%”, or leave the rise out.", e.m.Name)
	}
}

func putSets(slot *plan.Slot, w plan.SlotWeek) {
	slot.Sets, slot.Reps, slot.RepsMax, slot.Seconds, slot.Metres, slot.Targets = w.Sets, w.Reps, w.RepsMax, w.Seconds, w.Metres, w.Targets
}

// setsOf is a work with some groups as its sets: equal ones if that says it all, and otherwise one by one.
func (r assembler) setsOf(e *entry, w work, groups []group) plan.SlotWeek {
	const fewReps = 6
	out := w.SlotWeek
	if len(groups) == 1 {
		if g, t := groups[0], groups[0].set(0); g.bare && !g.counted() && !g.open && t.Reps <= fewReps && t.RepsMax == 0 && (g.isPlain() || !g.named && !g.hasLoad()) {
			r.secondProblem(w.line, "%d could be reps or sets. Write “1x%[1]d” for one set, or “%[1]d sets” or “%[1]dx10”.", t.Reps)
		}
	}
	if len(groups) == 1 && groups[0].isPlain() && (!w.listed || !groups[0].hasAmount()) {
		t := groups[0].set(0)
		if out.Sets, out.Reps, out.RepsMax, out.Seconds, out.Metres = groups[0].count, t.Reps, t.RepsMax, t.Seconds, t.Metres; !groups[0].open {
			out.Sets = max(out.Sets, 1)
		}
		return out
	}
	for _, g := range groups {
		targets := g.targets()
		if !hasAmount(targets[0]) || g.open && !g.counted() {
			r.secondProblem(w.line, "A load or an effort needs sets and reps to go with it, on line %d: “3x5 @75%%”, “3xAMRAP @20kg” or “2x20 m @30kg”. Or put it after //. A max is written “Max: Squat 140 kg”.", e.line)
			return w.SlotWeek
		}
		if g.between && len(targets) == len(out.Targets) {
			for i, t := range targets {
				out.Targets = slices.Insert(out.Targets, 2*i+1, t)
			}
		} else if out.Targets = append(out.Targets, targets...); g.between {
			r.secondProblem(w.line, "A drop after each set needs as many drops as sets: “3x12 @20kg, 3x10 @15kg drop after each”.")
		}
	}
	if len(out.Targets) > plan.MaxSets {
		r.secondProblem(w.line, "An exercise takes at most %d sets, with its recoveries. Put the rest on a second line with the same name.", plan.MaxSets)
		out.Targets = out.Targets[:plan.MaxSets]
	}
	if len(groups) > 0 && !slices.ContainsFunc(out.Targets, func(t workout.Target) bool { return t.Kind.Works() }) {
		r.secondProblem(w.line, "Warm-ups and drops go with working sets: “1x5 warm-up, 3x5, 1x10 drop”. If the whole exercise is a warm-up, end its line with “// warm-up” instead.")
	}
	r.sayUnloaded(e, w, groups)
	if !w.listed && lacksTopSet(out.Targets) {
		r.secondProblem(w.line, "These sets are percentages of a top set that is not on their line. %s", backOffAdvice)
	}
	return out
}

// sayUnloaded speaks up where a load may have been meant for more sets than it stands beside.
func (r assembler) sayUnloaded(e *entry, w work, groups []group) {
	if onlyLastIsLoaded(groups) {
		r.remarkAt(w.line, "Only the last group of sets has a weight or an effort. If it is for all of them, write it after each.")
	} else if len(groups) > 1 && slices.ContainsFunc(groups, lacksLoad) && slices.ContainsFunc(slices.Concat(groups, e.base.groups), func(g group) bool { return g.hasLoad() && g.set(0).Kind.Works() }) {
		r.remarkAt(w.line, "A weight is only for the group of sets that it stands beside, and some here have none. If it is for all of them, write it after each.")
	}
}

func lacksLoad(g group) bool { return !g.hasLoad() && g.set(0).RPE == 0 && g.set(0).Kind.Works() }

func onlyLastIsLoaded(groups []group) bool {
	first := slices.IndexFunc(groups, func(g group) bool { return g.hasLoad() || g.set(0).RPE > 0 || !g.set(0).Kind.Works() })
	return first > 0 && first == len(groups)-1 && groups[first].set(0).Kind.Works() && !groups[first].set(0).OfTop()
}

// lacksTopSet reports whether every working set is a part of a top set.
func lacksTopSet(targets []workout.Target) bool {
	return len(targets) > 0 && !slices.ContainsFunc(targets, func(t workout.Target) bool { return t.Kind.Works() && (!t.OfTop() || t.Percent >= 100) })
}
