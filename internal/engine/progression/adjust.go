package progression

import (
	"slices"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// adjust bends the rule's step to the person's circumstances. Their own choice of weight comes first.
func adjust(l *lift, next step) step {
	k := l.loads
	if backsOff(l) {
		return deload(l, next) // The top set has been adjusted already.
	}
	if chosen := latestWeight(l, l.Athlete.Settings(l.Movement.ID).Overrides); chosen.Value > 0 && l.part != maxSets && !spent(l, chosen) {
		return override(l, next, chosen)
	}
	if l.Verdict.Nagging && k.harder(next.work, next.repeat) && next.trainingMax == 0 {
		next.work, next.raised = next.repeat, false
		next.because = prose.Sentences(l.lastTimeBefore(next.work), "Something this works is nagging, so repeat "+l.workLabel(next.work)+" and add nothing.")
	}
	return deload(l, afterConstraint(l, next, afterTimeAway(l, next)))
}

// easedTo replaces the rule's work with some that circumstances call for.
func (s step) easedTo(w work, because string) step {
	s.work, s.because, s.eased, s.raised = w, because, true, false
	return s
}

// override moves the top sets to a manual next weight, and the others with them.
func override(l *lift, next step, chosen plan.DatedWeight) step {
	k, w := l.loads, next.work
	load := k.nearest(k.of(chosen.Weight))
	if !same(load, k.topLoad(w)) && next.raised {
		w = next.repeat
	}
	top := k.topLoad(w)
	sets := slices.Clone(w.sets)
	if top > 0 {
		w = k.times(w, load/top)
	} else {
		w.sets = slices.Clone(sets)
	}
	for i, leads := range k.leads(sets) {
		if target := &w.sets[i]; leads || top == 0 && target.Kind.Works() {
			target.Weight = k.weight(load)
			if next.restartReps > 0 && !same(load, k.topLoad(next.work)) {
				target.Reps = next.restartReps
			}
		}
	}
	because := prose.Sentences(l.lastTime(), "You chose "+chosen.Label()+" for the next session; "+saysChosen+".")
	if !same(load, k.of(chosen.Weight)) {
		because = prose.Sentences(because, "The nearest this gym can make is "+k.label(load)+".")
	}
	next.estimated, next.chosen = false, true
	return next.easedTo(w, because)
}

// spent reports whether a session began after the choice, or was under way and used it, or the plan has a later weight.
func spent(l *lift, chosen plan.DatedWeight) bool {
	if l.newWeight.at.After(chosen.At) {
		return true
	}
	for _, o := range slices.Backward(l.History.Occasions(l.Movement.ID)) {
		if o.StartedAt.Before(chosen.At.Add(-day)) {
			break
		}
		s := o.Session()
		used := slices.ContainsFunc(s.Sets, func(set workout.Set) bool { return set.At.After(chosen.At) && same(set.Kg(), chosen.Kg()) })
		if (chosen.Slot == "" || follows(l, s)) && (used || s.Workout.StartedAt.After(chosen.At)) {
			return true
		}
	}
	return false
}
