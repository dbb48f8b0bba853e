package progression

import (
	"cmp"
	"fmt"
	"slices"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

const (
	// followsFrom is the share of the top load from which a lighter set goes up with it.
	followsFrom = 0.75
	// easyRPE is the effort at or under which a set earns more weight whatever its reps.
	easyRPE = 6
)

// learned repeats the person's last normal session set by set, and asks for the next small step.
type learned struct{}

func (learned) adapts() {}

// complete gives the scheme for a first session. After that, next reads it from the log.
func (learned) complete(l *lift, r plan.Rule) plan.Rule {
	switch {
	case l.loads.needed() || r.Reps+r.RepsMax > 0:
		r.Reps, r.RepsMax = repRange(l, r, true)
	default:
		r.Reps = unloadedReps(l.Movement)
	}
	r.Misses = 0
	return r
}

// fits takes a session for about the reps of the last.
func (learned) fits(l *lift, s *session) bool {
	return 3*repsOff(s, l.latest().best()) <= l.latest().best()
}

func (p learned) next(l *lift) step {
	if len(l.past) == 0 {
		return firstStep(l)
	}
	k, last := l.loads, l.latest()
	repeat := lastSets(l)
	top, reps := k.topLoad(repeat), topReps(k, repeat)
	h := habitOf(l, top, reps)
	l.rule.Sets, l.rule.Reps, l.rule.RepsMax = min(max(len(reps), last.hardSets), plan.MaxSets), h.bottom, h.top
	next := step{repeat: repeat, missed: fellShort(k, last), stalledFor: stalledFor(k, l.past), outOfReps: top == 0 && slices.Min(reps) >= mostReps}
	var advice string
	if why := h.earned(l, reps); why != "" {
		next.work, next.raised = p.raise(k, repeat, h), true
		advice = why + ", so go to " + k.label(h.raised) + "."
	} else {
		next.work, advice = p.addReps(l, repeat, h)
	}
	next.because = prose.Sentences(l.lastTime(), advice)
	if l.written.Sets > 0 && l.writtenSets() == nil {
		next.work, next.repeat = k.withSets(next.work, l.written.Sets), k.withSets(next.repeat, l.written.Sets)
	}
	if h.fixedReps() {
		next.restartReps, l.rule.RepsMax = h.top, 0
	}
	for _, w := range []work{next.work, next.repeat} {
		if top > 0 && (!h.fixedReps() || slices.Max(topReps(k, w)) < h.top) {
			showRange(k, w, h.top)
		}
	}
	return next
}

// showRange puts the top of the range on the top sets, or where their reps differ on the first. It is read back next time.
func showRange(k loads, w work, most int) {
	reps, top := topReps(k, w), k.topLoad(w)
	for i := range w.sets {
		if target := &w.sets[i]; isTop(k, *target, top) && target.Reps <= most {
			if target.RepsMax = most; slices.Min(reps) < slices.Max(reps) {
				return
			}
		} else if isTop(k, *target, top) {
			return
		}
	}
}

func (learned) describe(l *lift) string {
	up := fmt.Sprintf("The top sets gain a rep at a time, and at %d the weight goes up.", max(l.rule.Reps, l.rule.RepsMax))
	switch {
	case l.Movement.Assisted():
		up = fmt.Sprintf("The top sets gain a rep at a time, and at %d the assistance comes down.", max(l.rule.Reps, l.rule.RepsMax))
	case !l.loads.needed() && (len(l.past) == 0 || l.latest().peak == 0):
		up = "Each set gains a rep at a time."
	}
	return "Follows your lifting: your last normal workout, set by set. " + up + " " + missesText(l.rule)
}

// raise takes the top sets to the next load, and with them the sets that are close behind.
// A big jump is taken only by the top sets that were about as good as the best.
func (learned) raise(k loads, w work, h habit) work {
	top, best := k.topLoad(w), slices.Max(topReps(k, w))
	small := k.moved(h.raised) <= (1+bigStep)*k.moved(top)+0.001 || h.fixedReps() || h.regaining
	return work{sets: each(w.sets, func(t workout.Target) workout.Target {
		load := k.of(t.Weight)
		switch {
		case !small && (!isTop(k, t, top) || t.Reps < min(best, h.top)-2):
		case isTop(k, t, top) && isGap(k, load, h.raised):
			t.Weight, t.Reps = k.weight(h.raised), min(max(k.repsAt(k.oneRepMax(load, t.Reps, 0), h.raised), (h.bottom+1)/2), h.top, t.Reps)
		case isTop(k, t, top):
			fewest := min(k.repsAt(offDayShare*k.oneRepMax(load, t.Reps, 0), h.raised), t.Reps) // Fewer would make a light day of it.
			t.Weight, t.Reps = k.weight(h.raised), max(min(h.repsAfter(k, load, h.raised, t.Reps), h.top), fewest)
		case h.together && load > 0 && t.Kind.Works() && k.moved(load) >= followsFrom*k.moved(top):
			// A lighter set stays if the same step would cost it over a third of its reps.
			to := k.nearest(load + h.raised - top)
			if reps := h.repsAfter(k, load, to, t.Reps); 3*reps >= 2*t.Reps {
				t.Weight, t.Reps = k.weight(to), reps
			}
		}
		return t
	})}
}

// addReps asks for a rep more of each top set that has room for one, or for the reps that a weak session lost.
func (learned) addReps(l *lift, w work, h habit) (work, string) {
	k := l.loads
	top, reps := k.topLoad(w), topReps(k, w)
	best, complete := slices.Max(reps), len(reps) <= len(l.latest().peakReps)
	limit, gain, lost := max(h.needed, best), 1, lostReps(l)
	level := 0 // the reps that every top set is brought up to at once
	switch {
	case lost > 1:
		gain = lost
	case !h.fixedReps() || h.fall > 0 || best < h.top:
	case h.needed > h.top:
		level = h.top // The extra reps before a big step still come one at a time.
	default:
		level = limit
	}
	if complete && slices.Min(reps)+h.fall >= h.needed && best >= h.needed && limit < mostReps {
		limit, gain, level = limit+1, 1, 0 // At the top already, but not yet for as long as they usually stay.
	}
	nth := 0
	more := work{sets: each(w.sets, func(t workout.Target) workout.Target {
		if isTop(k, t, top) {
			reps := min(max(t.Reps+gain, level), limit)
			if before := repsBefore(l); lost > 1 && nth < len(before) {
				reps = max(min(reps, before[nth]), t.Reps)
			}
			t.Reps, nth = reps, nth+1
		}
		return t
	})}
	advice := "Add a rep to each set."
	switch {
	case !k.harder(more, w) && !complete:
		return more, "Do all of the sets before moving up."
	case !k.harder(more, w):
		return more, "Keep to that, or make it harder with more weight or a harder variation."
	case lost > 1:
		return more, "You have shown more than that lately, so go for those reps again."
	case best == limit && top > 0:
		return more, fmt.Sprintf("Build up the weaker sets at that weight. They need %d reps before it goes up.", max(h.needed-h.fall, slices.Min(reps)+1))
	case best == limit:
		advice = "Add a rep to the weaker sets."
	case len(reps) == 1 && len(oneSide(w.sets)) > 1:
		advice = "Add a rep to the top set."
	case len(reps) < len(oneSide(w.sets)):
		advice = "Add a rep to the top sets."
	}
	return more, prose.Sentences(advice, h.outlook(k, top, best))
}

// lostReps is how far the last session was under what the two before it showed, at a load that was asked for or known.
func lostReps(l *lift) int {
	k, three := l.loads, tail(l.past, strengthSessions)
	if len(three) < strengthSessions || three[2].at().Sub(three[0].at()) > shortestBreak {
		return 0
	}
	last, before := three[2], repsBefore(l)
	if len(before) == 0 {
		return 0
	}
	return min(k.repsAt(min(three[0].strength, three[1].strength), last.peak), slices.Max(before)) - last.best()
}

// repsBefore is what the last session's top sets were asked for, or else what they made the time before.
func repsBefore(l *lift) []int {
	if asked := askedAtPeak(l.loads, l.latest()); len(asked) > 0 {
		return asked
	}
	if two := tail(l.past, 2); same(two[0].peak, l.latest().peak) {
		return two[0].peakReps
	}
	return nil
}

func isTop(k loads, t workout.Target, top float64) bool {
	return t.Kind.Works() && same(k.of(t.Weight), top)
}

// topReps lists the reps of the sets at the top load.
func topReps(k loads, w work) (reps []int) {
	top := k.topLoad(w)
	for _, target := range w.sets {
		if isTop(k, target, top) {
			reps = append(reps, target.Reps)
		}
	}
	return reps
}

// askedAtPeak lists the reps that a session's targets asked for at the load that it reached.
func askedAtPeak(k loads, s *session) (reps []int) {
	for _, target := range oneSide(s.Row.Targets) {
		if prescribed(target) && isTop(k, target, s.peak) && !s.Row.Estimated {
			reps = append(reps, target.Reps)
		}
	}
	return reps
}

// fellShort reports whether the top sets that were done made fewer reps in all than they were asked for.
func fellShort(k loads, s *session) bool {
	asked := askedAtPeak(k, s)
	both := min(len(asked), len(s.peakReps))
	return sum(s.peakReps[:both]) < sum(asked[:both])
}

// lastSets is the last session as targets. One that was a third short gets its usual sets back.
func lastSets(l *lift) work {
	k, last := l.loads, l.latest()
	if last.feltOut && last.free {
		// Feeling for a weight is no shape to keep.
		return straight(k, min(len(last.asked), plan.MaxSets), last.peak, last.best())
	}
	sets := unEased(k, last, ownSets(k, last))
	if three := tail(l.past, 3); len(three) == 3 && last.at().Sub(three[1].at()) < shortestBreak {
		usual := slices.MinFunc(three[:2], func(a, b *session) int { return cmp.Compare(len(a.done), len(b.done)) })
		final := asTarget(last.done[len(last.done)-1])
		missing := usual.done[min(len(oneSide(sets)), len(usual.done)):]
		if 3*len(missing) < len(usual.done) {
			missing = nil
		}
		for _, set := range missing {
			if target := asTarget(set); k.easier(target, final) && target.Reps > 0 {
				final = target
			}
			if final.Reps > 0 {
				sets = append(sets, final)
			}
		}
	}
	w := work{sets: sets}
	if len(sets) > plan.MaxSets {
		w.sets = oneSide(sets)
		return k.withSets(w, min(len(w.sets), plan.MaxSets))
	}
	return w
}

// ownSets is a session's sets with the person's own warm-ups and drops. A ramp that
// was prescribed is left out, since it is worked out afresh for each weight.
func ownSets(k loads, s *session) (sets []workout.Target) {
	from := s.Sets
	if slices.ContainsFunc(from, func(set workout.Set) bool { return set.Side.One() }) {
		from = s.done
	}
	for _, set := range from {
		harderThanWork := !set.Kind.Works() && k.compare(k.of(set.Weight), s.peak) > 0
		if !set.Flagged && set.Reps > 0 && !harderThanWork {
			sets = append(sets, asTarget(set))
		}
	}
	first := slices.IndexFunc(sets, func(t workout.Target) bool { return t.Kind.Works() })
	ramp := Warmups(k.m, sets[first], k.gym)
	if asked := oneSide(s.Row.Targets); len(asked) > 0 {
		ramp = append(ramp, Warmups(k.m, asked[0], k.gym)...)
	}
	outgrown := first > 0 && len(ramp) > 0 && sets[first-1].Kg() < 0.4*sets[first].Kg()
	if outgrown || !slices.ContainsFunc(sets[:first], func(t workout.Target) bool { return !slices.Contains(ramp, t) }) {
		return sets[first:]
	}
	return sets
}

func asTarget(set workout.Set) workout.Target {
	target := workout.Target{Measures: workout.Measures{Weight: set.Weight, Reps: set.Reps}}
	if !set.Kind.Works() {
		target.Kind = set.Kind
	}
	return target
}
