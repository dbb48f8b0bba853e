package progression

import (
	"cmp"
	"math"
	"slices"

	"rerack/internal/engine/workout"
)

// work is a session's targets. Their weights are not yet rounded to the gym.
type work struct {
	sets []workout.Target
	// trainingMax is what the sets' percentages are of, if they are.
	trainingMax float64
}

// step is a policy's decision.
type step struct {
	work
	// repeat is the work that would add nothing to the last session, which easing starts from.
	repeat work
	// restartReps are the reps for a weight that the person chose, if the rule starts a new weight lower.
	restartReps int

	because, uncounted string
	estimated, missed  bool
	// stalledFor counts the sessions without a gain, once they make a stall. cut is true if the rule has backed off itself.
	stalledFor int
	cut        bool
	// raised is true when the load goes up, and eased when something other than the rule has set it.
	raised, eased bool
	// lightened is true when a break or a constraint has taken a share off the work, and halved when a deload has taken sets.
	lightened, halved bool
	// outOfReps is true when every set has all the reps that the rule asks for, and it has no load to add.
	outOfReps bool
	// chosen is true when the person gave the weight.
	chosen bool
	// needsMax, maxEstimated and strongerBand are those of Advice.
	needsMax, maxEstimated, strongerBand bool
}

// aim is what a rule asks of its leading sets.
type aim struct {
	load            float64
	reps            int
	seconds, metres float64
}

// stepTo lays out the rule's sets for the next aim, and for the one that would repeat the last session.
func (l *lift) stepTo(next, repeat aim, because string) step {
	return step{work: l.layOut(next), repeat: l.layOut(repeat), because: because, raised: l.loads.compare(next.load, repeat.load) > 0}
}

// layOut gives the aim to the rule's equal sets, or to the leading ones of those that the slot spells out.
func (l *lift) layOut(a aim) work {
	k, r, sets := l.loads, l.rule, l.writtenSets()
	if sets == nil {
		sets = make([]workout.Target, r.Sets)
	}
	lead, _ := k.lead(sets)
	for i, leads := range k.leads(sets) {
		target := &sets[i]
		if !leads {
			target.Weight = k.weight(k.scale(k.nearest(a.load), min(shareOfLead(k, *target, lead), 1)))
			continue
		}
		target.Weight, target.Reps, target.Seconds, target.Metres = k.weight(a.load), a.reps, a.seconds, a.metres
		target.RPE, target.RepsMax = cmp.Or(target.RPE, r.RPE), 0
		// The top stays on the target even when the reps have reached it: it is how the range is read back.
		// A last set to failure has no top.
		if r.RepsMax > r.Reps && a.reps >= r.Reps && a.reps <= r.RepsMax && (target.Kind != workout.Failure || lead.Kind == workout.Failure) {
			target.RepsMax = r.RepsMax
		}
	}
	return work{sets: sets}
}

// shareOfLead is how heavy a following set is beside the leading ones.
func shareOfLead(k loads, target, lead workout.Target) float64 {
	switch {
	case target.OfTop() && lead.OfMax():
		return target.Percent / 100
	case target.Percent > 0:
		return target.Percent / cmp.Or(lead.Percent, 100)
	case target.Value > 0 && lead.Value > 0 && k.m.Assisted():
		return lead.Kg() / target.Kg()
	case target.Value > 0 && lead.Value > 0:
		return target.Kg() / lead.Kg()
	case target.Kind == workout.Warmup:
		return 0.5
	case target.Kind == workout.Drop:
		return 0.75
	case target.Reps > 0 && lead.Reps > 0:
		return shareAt(target.Reps, cmp.Or(target.RPE, lead.RPE)) / shareAt(lead.Reps, cmp.Or(lead.RPE, target.RPE))
	default:
		return 1
	}
}

// straight is equal sets.
func straight(k loads, sets int, load float64, reps int) work {
	return work{sets: slices.Repeat([]workout.Target{{Measures: workout.Measures{Weight: k.weight(load), Reps: reps}}}, sets)}
}

// leads marks the hardest working targets. A written rule drives and judges those; the others follow them.
func (k loads) leads(targets []workout.Target) []bool {
	marks := make([]bool, len(targets))
	if lead, ok := k.lead(targets); ok {
		for i, target := range targets {
			marks[i] = prescribed(target) && k.compareTargets(target, lead) == 0
		}
	}
	return marks
}

func (k loads) lead(targets []workout.Target) (lead workout.Target, found bool) {
	for _, target := range targets {
		if prescribed(target) && (!found || k.compareTargets(target, lead) > 0) {
			lead, found = target, true
		}
	}
	return lead, found
}

// firstHeaviest is lead, except that where reps fall from set to set at one load it is the first of them.
func (k loads) firstHeaviest(targets []workout.Target) workout.Target {
	lead, _ := k.lead(targets)
	for _, target := range targets {
		if prescribed(target) && lead.Reps > 0 && target.Weight == lead.Weight && target.Percent == lead.Percent {
			return target
		}
	}
	return lead
}

func (k loads) compareTargets(a, b workout.Target) int {
	byWeight := 0
	if a.Value > 0 && b.Value > 0 || a.Percent+b.Percent == 0 {
		byWeight = k.compare(k.of(a.Weight), k.of(b.Weight))
	}
	return cmp.Or(
		byWeight, cmp.Compare(rank(a, b), rank(b, a)), cmp.Compare(a.HRZone, b.HRZone),
		cmp.Compare(cmp.Or(b.Reps, math.MaxInt), cmp.Or(a.Reps, math.MaxInt)), cmp.Compare(a.RPE, b.RPE),
		cmp.Compare(a.Seconds, b.Seconds), cmp.Compare(a.Metres, b.Metres),
	)
}

// rank is a target's percentage, for comparing with another's. A share of the top set comes after any of a max.
func rank(t, other workout.Target) float64 {
	if t.OfTop() && other.OfMax() {
		return 0
	}
	return cmp.Or(t.Percent, 100)
}

// topLoad is the load of the leading sets.
func (k loads) topLoad(w work) float64 { return k.of(k.firstHeaviest(w.sets).Weight) }

// harder goes by the top load, then by reps, time and distance.
func (k loads) harder(a, b work) bool {
	reps := func(w work) int { return sum(each(w.sets, func(t workout.Target) int { return t.Reps })) }
	x, y := k.firstHeaviest(a.sets), k.firstHeaviest(b.sets)
	return cmp.Or(k.compare(k.of(x.Weight), k.of(y.Weight)), cmp.Compare(reps(a), reps(b)), cmp.Compare(x.Seconds, y.Seconds), cmp.Compare(x.Metres, y.Metres)) > 0
}

// steady is a step's work with any increase left out.
func (k loads) steady(s step) work {
	if k.harder(s.work, s.repeat) {
		return s.repeat
	}
	return s.work
}

// times multiplies every weight, and the training max.
func (k loads) times(w work, factor float64) work {
	return work{trainingMax: w.trainingMax * factor, sets: each(w.sets, func(t workout.Target) workout.Target {
		t.Weight = k.weight(k.of(t.Weight) * factor)
		return t
	})}
}

// withSets repeats the last working set, or drops the easiest, until there are count.
func (k loads) withSets(w work, count int) work {
	sets := oneSide(w.sets)
	if count == len(sets) || len(sets) == 0 {
		return w
	}
	last := sets[len(sets)-1]
	for last.AMRAP = last.AMRAP && last.Reps == 0; len(sets) < count; {
		sets = slices.Insert(sets, len(sets)-1, last)
	}
	for len(sets) > count {
		easiest := len(sets) - 1
		for i, target := range slices.Backward(sets) {
			if target.HRZone == 0 && k.easier(target, sets[easiest]) {
				easiest = i
			}
		}
		sets = slices.Delete(sets, easiest, easiest+1)
	}
	warmups := slices.DeleteFunc(slices.Clone(w.sets), func(t workout.Target) bool { return t.Kind != workout.Warmup })
	w.sets = slices.Concat(warmups, sets)
	return w
}

// easier leaves reps out of it, so that of sets at one load the last is dropped first, though never an all-out one.
func (k loads) easier(a, b workout.Target) bool {
	a.Reps, b.Reps = 0, 0
	order := k.compareTargets(a, b)
	return order < 0 || order == 0 && b.AMRAP && !a.AMRAP
}
