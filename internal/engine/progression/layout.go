package progression

import (
	"fmt"
	"slices"

	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// mostRepsForLoad is how far reps go to make up for a weight that the gym lacks.
const mostRepsForLoad = 20

// rescheme applies the caller's own sets and reps, and reports whether that took the work outside the rule.
func rescheme(l *lift, next *step) (outside bool) {
	k, lead := l.loads, l.loads.firstHeaviest(next.sets)
	sets, load, reps := oneSide(next.sets), k.of(lead.Weight), lead.Reps
	equal := !slices.ContainsFunc(sets, func(t workout.Target) bool { return t.Weight != lead.Weight || t.Reps != reps })
	if l.Reps <= 0 || l.Reps == reps && equal {
		if l.Sets > 0 && l.Like != nil && next.halved {
			next.work = k.withSets(next.work, (l.Sets+1)/2) // The count is that of a normal workout.
		} else if l.Sets > 0 {
			next.work = k.withSets(next.work, l.Sets)
		}
		return false
	}
	inRange := l.Reps == reps || l.Reps >= l.rule.Reps && l.Reps <= l.rule.RepsMax
	if next.trainingMax > 0 {
		load, reps, inRange = next.trainingMax, 1, false // a training max is a comfortable single
	}
	if reps > 0 && (load > 0 || k.m.LiftsBody() && len(l.past) > 0) && (!inRange || l.Reps > reps) {
		if load = k.convert(load, reps, l.Reps); load > 0 {
			next.because = prose.Sentences(next.because, fmt.Sprintf("For sets of %d that comes to about %s.", l.Reps, k.label(load)))
		}
	}
	count := len(sets)
	if l.Sets > 0 {
		count = l.Sets
	}
	next.work = straight(k, count, load, l.Reps)
	for i := range next.sets {
		next.sets[i].RPE = lead.RPE
		if inRange && lead.RepsMax >= l.Reps {
			next.sets[i].RepsMax = lead.RepsMax
		}
	}
	return !inRange || l.writtenSets() != nil
}

// fitGym rounds every set to a weight that the gym can make, and makes up with reps for one well past its heaviest.
func fitGym(l *lift, next *step) {
	k, top := l.loads, l.loads.topLoad(next.work)
	have := k.nearest(top)
	capped := next.trainingMax == 0 && !k.m.Assisted() && have > 0 && have < 0.95*top && k.atCeiling(have)
	next.sets = slices.Clone(next.sets)
	var wanted, rounded workout.Target
	for i := range next.sets {
		target := &next.sets[i]
		if load := k.of(target.Weight); capped && target.Reps > 0 && target.Kind.Works() && load > have {
			target.Reps, target.RepsMax = max(min(k.repsAt(k.oneRepMax(load, target.Reps, 0), have), mostRepsForLoad), target.Reps), 0
		}
		if target.Weight != wanted.Weight {
			wanted.Weight, rounded.Weight = target.Weight, k.gym.Nearest(k.m, target.Weight)
			if l.Slot != nil && slices.ContainsFunc(l.Slot.Targets, func(t workout.Target) bool { return t.Weight == target.Weight }) && k.gym.Loadable(k.m, target.Weight) {
				rounded.Weight = target.Weight // The log's odd steps do not round a weight that was written.
			}
		}
		target.Weight = rounded.Weight
	}
	WarmUpFromTheBar(k.m, next.sets, k.gym)
	switch reps := k.firstHeaviest(next.sets).Reps; {
	case capped && reps > 0:
		if next.uncounted == "" && len(l.past) > 0 {
			next.because = l.lastTime() // The rule's own sentence names numbers that cannot be had here.
		}
		next.because = prose.Sentences(next.because, fmt.Sprintf("This gym stops at %s, so do %d reps with that.", k.label(have), reps))
	case len(l.past) > 0 && next.trainingMax == 0 && same(top, l.latest().peak) && !same(have, top):
		next.because = prose.Sentences(next.because, "That is the nearest weight this gym can make.")
	}
}
