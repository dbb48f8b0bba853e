package progression

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
)

const (
	// bigStep is the share of the load past which a step is earned with extra reps first.
	bigStep                       = 0.1
	leastExtraReps, mostExtraReps = 2, 5
	// hugeStep is the share past which even those may not be worth the bottom of the range.
	hugeStep = 0.25
	// A gap between hand weights is over gapShare and gapKg, as from 6 kg to 10 kg. A few more reps do not bridge it.
	gapShare, gapKg = 0.4, 3
)

// double adds reps up to the top of the range, then load. On an assisted lift the load goes down.
type double struct{}

func (double) complete(l *lift, r plan.Rule) plan.Rule {
	written := r.Reps
	if r.Reps, r.RepsMax = repRange(l, r, true); written == 0 && r.RepsMax == 0 {
		r.RepsMax = r.Reps + 2
	}
	r.RepsMax, r.Step = max(r.RepsMax, r.Reps), cmp.Or(r.Step, l.loads.usualStep())
	return withMisses(l, r)
}

func (double) fits(l *lift, s *session) bool {
	r, aim := l.rule, s.aim()
	inReach := aim <= r.RepsMax+mostExtraReps || r.RepsMax > r.Reps && isGap(l.loads, s.load, l.loads.raise(s.load, r.Step))
	if !inReach && s.load > 0 && !l.loads.atCeiling(s.load) {
		// Where fewer reps would bring no more weight, starting the range again would only throw reps away.
		inReach = same(l.loads.convert(s.load, aim, r.Reps), s.load)
	}
	if len(s.asked) == 0 {
		return aim >= r.Reps-2 && inReach
	}
	return aim >= fewestReps(l, s.load) && (inReach || s.own && l.loads.atCeiling(s.load))
}

func (d double) next(l *lift) step {
	var next step
	switch {
	case len(l.past) == 0:
		next = firstStep(l)
	case !d.fits(l, l.latest()):
		next = startFromOtherReps(l)
	default:
		next = d.judge(l)
	}
	next.restartReps = l.rule.Reps
	return next
}

func (d double) judge(l *lift) step {
	k, s, r := l.loads, l.latest(), l.rule
	raised, needed := k.raise(s.load, r.Step), setsNeeded(l, s)
	top, twice := repsToEarn(l, s.load, raised)
	bottom, usual := fewestReps(l, s.load), repsBeforeABadDay(l)
	last := aim{load: s.load, reps: min(max(s.weakest(), usual, bottom), top)}
	did, near := "You did "+l.did(s), k.nearest(s.load)
	misses := missesInARow(l, func(i int) bool { return d.missed(l, i) })
	next := l.stepTo(last, last, "")
	switch {
	case s.made(needed, top) && same(raised, s.load):
		next.because = did + ", and there is no harder weight here. Keep it, or move to a harder variation."
		next.outOfReps = true
		return next
	case s.made(needed, top) && twice && !s.made(needed, top+leastExtraReps) && sessionsAt(l.past, top) < 2:
		next.because = fmt.Sprintf("%s. Going to %s is a big step, so do that once more first.", did, k.label(raised))
		return next
	case s.made(needed, top):
		raised = farPastRange(k, s.load, raised, s.weakest(), top)
		return d.raise(l, raised, last, fmt.Sprintf("%s: every set reached %d", did, top))
	case misses > 0:
		asked := min(askedReps(l, s), top)
		reps := max(last.reps, asked)
		if last.reps < r.Reps {
			reps = min(reps, max(s.weakest()+1, last.reps)) // The range is still out of reach.
		}
		missed := afterMiss(l, misses, reps, fmt.Sprintf("%d on every set", max(reps, asked)))
		missed.repeat = next.repeat
		return missed
	case usual > s.weakest()+1:
		next.because = badDayText(l, last.reps)
	case len(s.top) < needed:
		next.because = unfinished(l, needed)
	case k.compare(near, k.scale(s.load, hair)) > 0 && s.load > 0:
		// Rounding to this gym's weights has already made it harder.
		next.because = fmt.Sprintf("%s. Keep to %d on every set, at %s.", did, last.reps, k.label(near))
	default:
		reps, verb := min(max(s.weakest()+1, bottom), top), "Stay at"
		if !same(near, s.load) {
			verb = "Use"
		}
		next = l.stepTo(aim{load: s.load, reps: reps}, last, fmt.Sprintf("%s. %s %s and aim for %d on every set.", did, verb, k.label(near), reps))
		if asked := askedReps(l, s); s.own && s.weakest() < asked && gainedReps(l.past, len(l.past)-1) {
			next.because += fmt.Sprintf(" You were under %d, but did more than the time before.", asked)
		}
		if top > r.RepsMax {
			next.because += " " + whyMoreReps(k, s.load, raised, top)
		}
	}
	next.stalledFor = stalledFor(k, l.past)
	return next
}

// raise starts a new weight at the bottom of the range. Light weights are seldom lifted to the limit,
// so a very large step asks for as much, and only forgives less.
func (double) raise(l *lift, load float64, last aim, why string) step {
	because := fmt.Sprintf("%s, so go to %s for %d.", why, l.loads.label(load), l.rule.Reps)
	if fewest := fewestReps(l, load); fewest < l.rule.Reps {
		because += fmt.Sprintf(" It is a big step, so %d or more is a fair start.", fewest)
	}
	return l.stepTo(aim{load: load, reps: l.rule.Reps}, last, because)
}

// missed forgives a session that fell short of its target but beat the last one at its load.
func (double) missed(l *lift, i int) bool {
	s := l.past[i]
	return s.missed(setsNeeded(l, s), max(askedReps(l, s), fewestReps(l, s.load))) && !gainedReps(l.past, i)
}

// fewestReps is the least that is no miss at a load: the bottom of the range, or less where all the reps
// at the weight below are not worth that many. It is never under half of the bottom.
func fewestReps(l *lift, load float64) int {
	k, r := l.loads, l.rule
	below := k.lower(load, 0.999)
	if r.RepsMax <= r.Reps || k.body > 0 || below <= 0 || load-below <= hugeStep*below+0.001 {
		return r.Reps
	}
	top, _ := repsToEarn(l, below, load)
	worth := below/load*float64(30+top) - 30
	return min(max(int(math.Round(worth)), (r.Reps+1)/2), r.Reps)
}

func (double) describe(l *lift) string {
	k, r := l.loads, l.rule
	name, move, misses := "Double progression", "add "+k.label(r.Step), missesText(r)
	switch {
	case k.m.Assisted():
		name, move = "Assisted", "take a step of assistance off"
	case r.Step == 0:
		move = "take the next weight up"
	}
	if len(l.past) > 0 && topBefore(k, l.latest().load, k.raise(l.latest().load, r.Step), r.Reps, r.RepsMax) > r.RepsMax {
		first := "Where the next weight is over 10% more, or missing, extend the reps first. "
		if _, twice := repsToEarn(l, l.latest().load, k.raise(l.latest().load, r.Step)); twice {
			first = "Where the next weight is over 10% more, make the reps twice first. "
		}
		if r.RepsMax > r.Reps {
			first += "Where it is over 25% more, a start under the range is no miss. "
		}
		misses = first + misses
	}
	if r.RepsMax > r.Reps {
		move += fmt.Sprintf(" and go back to %d; until then add a rep", r.Reps)
	}
	return fmt.Sprintf("%s, %s: when %s reaches %d reps, %s. %s", name, schemeText(r), judgedText(l), r.RepsMax, move, misses)
}

// askedReps is the reps a session had to reach: its own target's, or the fewest if it had none for so hard a load, or that load was new.
func askedReps(l *lift, s *session) int {
	k, bottom := l.loads, fewestReps(l, s.load)
	at := slices.Index(l.past, s)
	newLoad := bottom < l.rule.Reps && at > 0 && k.compare(s.load, l.past[at-1].load) > 0
	switch {
	case !s.own:
		return bottom
	case newLoad, s.asked[0].Value > 0 && k.moved(s.load) > hair*k.moved(k.of(s.asked[0].Weight)):
		return min(cmp.Or(s.asked[0].Reps, bottom), bottom)
	}
	return cmp.Or(s.asked[0].Reps, bottom)
}

// repsToEarn is the reps that earn a raised load. A plan that gives reps and no rule keeps them, so there a big step
// is earned by making them twice. Only a next weight that is missing, or across a gap, takes the reps past its range.
func repsToEarn(l *lift, load, raised float64) (top int, twice bool) {
	r := l.rule
	top = topBefore(l.loads, load, raised, r.Reps, r.RepsMax)
	written := l.Slot != nil && l.written.Policy == "" && l.written.Reps > 0
	outOfReach := same(raised, load) || r.RepsMax > r.Reps && isGap(l.loads, load, raised)
	if top > r.RepsMax && written && !outOfReach {
		return r.RepsMax, true
	}
	return top, false
}

// farPastRange is the raised load, or a harder one where reps far past the top of a range show more than one step's worth.
func farPastRange(k loads, load, raised float64, reps, top int) float64 {
	if reps <= top+leastExtraReps {
		return raised
	}
	if worth := k.convert(load, reps, top); k.compare(worth, raised) > 0 {
		return worth
	}
	return raised
}

// topBefore is the top of a range, extended when the next weight is a big jump or does not exist.
func topBefore(k loads, load, raised float64, bottom, top int) int {
	switch {
	case same(raised, load):
		return max(top, mostReps)
	case k.body > 0 || load == 0 || raised-load <= bigStep*load+0.001:
		return top
	case isGap(k, load, raised):
		fairStart := int(math.Ceil(raised/load*float64(30+(bottom+1)/2) - 30))
		return max(min(fairStart, mostReps), top+mostExtraReps)
	}
	// By Epley, these many reps now equal the bottom of the range at the next weight.
	equal := int(math.Ceil(raised/load*float64(30+bottom) - 30))
	return min(max(equal, top+leastExtraReps), top+mostExtraReps)
}

func isGap(k loads, load, raised float64) bool {
	inHand := k.m.Implement == movement.Dumbbells || k.m.Implement == movement.Kettlebells
	return inHand && k.body == 0 && load > 0 && raised > (1+gapShare)*load && k.weight(raised-load).Kg() > gapKg
}

func whyMoreReps(k loads, load, raised float64, top int) string {
	if same(raised, load) {
		return "There is no harder weight here, so reps are the way up."
	}
	return fmt.Sprintf("Going to %s would be %.0f%% more, so build to %d reps first.", k.label(raised), 100*(raised/min(load, k.nearest(load))-1), top)
}
