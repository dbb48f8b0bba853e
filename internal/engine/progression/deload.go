package progression

import (
	"fmt"
	"slices"
	"strings"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

const (
	deloadTo = 0.8
	// restedFor is how long after a holiday there is no fatigue for a deload to shed.
	restedFor = 13 * day

	saysNoDeload = "The plan has a deload here, but your time off did that job, so this is a normal session."
)

// DeloadWaived reports whether a row's Because is of a plan's deload that time off stood in for.
func DeloadWaived(because string) bool { return strings.Contains(because, saysNoDeload) }

// deload halves the sets and lightens them during a plan's deload block, where what the week itself writes stays,
// or during the person's own deload week.
func deload(l *lift, next step) step {
	planned, chosen := l.Plan != nil && plan.BlockOf(l.Plan, l.week.number).Deload, athlete.Deloading(l.Athlete.Preferences, l.Now)
	if !planned && !chosen || next.estimated || next.uncounted != "" || l.Slot != nil && l.Slot.Test {
		return next
	}
	k, written := l.loads, planned && l.week.entry.GivesSets()
	// A plan with an end date tapers towards it, and one on percentages counts on its light week.
	if !chosen && !written && l.Plan.EndsOn == "" && !l.week.whole.UsesMax() && justBack(l) {
		next.because = prose.Sentences(next.because, saysNoDeload)
		return next
	}
	next.uncounted = Deload
	if written && (writesLoads(l.week.entry) || backsOff(l) || k.topLoad(next.work) == 0 && (l.week.amountsDiffer || l.rule.Policy == plan.Fixed)) {
		return next.easedTo(next.work, prose.Sentences(next.because, "This is a deload week, and is not judged."))
	}
	w, how := deloaded(l, next, written)
	sets := "this"
	if count := len(oneSide(w.sets)); !written {
		if w, next.halved = k.withSets(w, (count+1)/2), true; count > 1 {
			sets = "half the sets"
		}
		w.sets = slices.Clone(w.sets)
		for i := range w.sets {
			target := &w.sets[i]
			target.RPE, target.RepsMax, target.AMRAP = 0, 0, target.AMRAP && target.Reps == 0
		}
	}
	because := prose.Sentences(l.lastTime(), fmt.Sprintf("This is a deload week, so do %s %s. It is not judged.", sets, how))
	if why := EasingIn(next.because); why != "" && (next.trainingMax > 0 || next.lightened) {
		because = prose.Sentences(because, "It is also "+string(why)+".")
	}
	return next.easedTo(w, because)
}

// deloaded lightens a step's work, unless something else has already, and words the result.
// A training max stays and its percentages come down, so that they remain true.
func deloaded(l *lift, next step, written bool) (w work, how string) {
	steady := l.loads.steady(next)
	if backsOff(l) || next.lightened && next.trainingMax == 0 {
		w = underLastTime(l, steady, written)
		return w, "with " + l.workLabel(w)
	}
	fewest := 1
	if written {
		fewest = l.rule.Reps
	}
	w = l.loads.ease(steady, deloadTo, fewest)
	if k, top := l.loads, l.loads.topLoad(steady); k.m.LiftsBody() && !k.m.Assisted() && top > 0 && steady.trainingMax == 0 {
		w = k.times(steady, k.safe(k.toMove(deloadTo*k.moved(top)))/top) // The body is most of the load.
	}
	w = underLastTime(l, w, written)
	how = l.easedLabel(steady, work{sets: w.sets}, deloadTo)
	w.trainingMax = steady.trainingMax
	for i := range w.sets {
		if t := &w.sets[i]; t.OfMax() {
			t.Percent = measure.Round(t.Percent*deloadTo, 1)
		}
	}
	return w, how
}

// underLastTime keeps a deload easier than what was lifted, which may be less than was asked for. Written reps stay.
func underLastTime(l *lift, w work, written bool) work {
	if written || len(l.past) == 0 || w.trainingMax > 0 {
		return w
	}
	k, s := l.loads, l.latest()
	w.sets = each(w.sets, func(t workout.Target) workout.Target {
		if best := s.best(); best > 0 && t.Reps >= best && t.Kind.Works() && k.compare(k.nearest(k.of(t.Weight)), s.peak) >= 0 {
			t.Reps = max(int(deloadTo*float64(best)), 1)
		}
		return t
	})
	return w
}

// justBack reports whether a holiday from all training has lately ended, or ends today.
func justBack(l *lift) bool {
	back := l.Now
	for _, at := range slices.Backward(trainingTimes(l.History, l.Movement)) {
		if datesApart(l, at, back) >= holiday {
			return true
		}
		if back = at; datesApart(l, back, l.Now) >= restedFor {
			break
		}
	}
	return false
}
