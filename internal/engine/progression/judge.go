package progression

import (
	"fmt"
	"slices"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
)

const (
	defaultMisses = 3
	// cutTo is what is left of a load after too many misses.
	cutTo = 0.9
)

// setsNeeded is how many sets make a session complete: those it was asked for, unless
// it was removed part-way or trimmed to under half of the rule's.
func setsNeeded(l *lift, s *session) int {
	if !s.own || s.Row.Added {
		return l.rule.Sets
	}
	if roundWeeks(l) > 0 {
		return len(s.asked) // Its week may have had fewer.
	}
	return max(len(s.asked), (l.rule.Sets+1)/2)
}

// made reports whether so many sets reached reps.
func (s *session) made(sets, reps int) bool {
	good := 0
	for _, set := range s.top {
		if set.Reps >= reps {
			good++
		}
	}
	return good >= sets
}

// missed reports a failure: reps fell short, or the load had to come down part-way.
// Stopping early with every rep made is neither success nor failure.
func (s *session) missed(sets, reps int) bool {
	return !s.made(sets, reps) && (s.weakest() < reps || len(s.top) < len(s.tried) && !s.free && !s.feltOut)
}

// gainedReps reports whether a session beat the last one at its load, and did not come down from that load any sooner.
func gainedReps(past []*session, i int) bool {
	s := past[i]
	for _, before := range slices.Backward(past[:i]) {
		if same(before.load, s.load) {
			reps := slices.Sorted(slices.Values(s.reps()))
			if len(before.top) >= len(before.asked) {
				reps = tail(reps, len(before.top)) // A set more, because this day asks for one more, is no gain.
			}
			return repGain(reps, before.reps()) > 0 && len(s.top) >= min(len(before.top), len(s.tried))
		}
	}
	return false
}

// forReps reports whether a session was about these reps.
func (s *session) forReps(reps int) bool {
	return s.aim() == reps || len(s.asked) == 0 && slices.Contains(s.reps(), reps) && s.aim() < reps
}

// missesInARow counts the latest sessions, all at one load, that missed. Only what the rule asked for can be missed.
func missesInARow(l *lift, missed func(i int) bool) int {
	count := 0
	for i, s := range slices.Backward(l.past) {
		if !s.own || !same(s.load, l.latest().load) || !l.policy.fits(l, s) || !missed(i) {
			break
		}
		count++
	}
	return count
}

// withMisses gives a rule that the person named its usual limit of misses. One that is inferred never cuts.
func withMisses(l *lift, r plan.Rule) plan.Rule {
	if r.Misses == 0 && l.ruled() {
		r.Misses = defaultMisses
	}
	return r
}

// afterMiss tries the load again or, at the rule's limit, cuts it. wanted says what the last session fell short of.
func afterMiss(l *lift, misses, reps int, wanted string) step {
	k, s := l.loads, l.latest()
	again := aim{load: s.load, reps: reps}
	var next step
	if limit := l.rule.Misses; limit > 0 && misses >= limit {
		to, advice := backOff(l)
		next = l.stepTo(to, again, fmt.Sprintf("You did %s, which makes %s in a row at this weight. %s", l.did(s), prose.Count(misses, "miss"), advice))
		next.cut = true
	} else {
		if limit > 0 && misses > 0 {
			wanted += fmt.Sprintf(" (miss %d of %d)", misses, limit)
		}
		load, label := retry(k, s.load)
		if reps < l.rule.Reps {
			label += fmt.Sprintf(", for %d", reps)
		}
		next = l.stepTo(aim{load: load, reps: reps}, again, fmt.Sprintf("You did %s, short of %s. Try again at %s.", l.did(s), wanted, label))
	}
	next.missed, next.stalledFor = true, stalledFor(k, l.past)
	// After a gain in reps, one workout that only equals it is no stall.
	thirdAtLoad := len(l.past) > 2 && same(l.past[len(l.past)-3].load, s.load)
	if flat := len(sinceGain(l.past)); misses > 1 && (flat > 1 || !thirdAtLoad) {
		next.stalledFor = flat
	}
	return next
}

// backOff is the work after too many misses. Where the next weight down is a long way off, a range of reps gives way first,
// by up to a third of its bottom.
func backOff(l *lift) (to aim, advice string) {
	k, s, r := l.loads, l.latest(), l.rule
	to = aim{load: k.lower(s.load, cutTo), reps: r.Reps}
	switch fewest := fewestReps(l, s.load); {
	case same(to.load, s.load):
		return to, "There is no easier weight here, so stay with it or try an easier variation."
	case k.body > 0 || k.m.Assisted():
		return to, "Back off to " + k.label(to.load) + " and build up again."
	case to.load >= deepestCut*s.load || r.RepsMax <= r.Reps:
	case s.weakest() >= fewest && 3*(s.weakest()-leastExtraReps) >= 2*r.Reps:
		reps := max(s.weakest()-leastExtraReps, fewest)
		return aim{load: s.load, reps: reps}, fmt.Sprintf("No weight here is just a little lighter, so back off to sets of %d and build up again.", reps)
	default:
		to.reps = r.RepsMax
	}
	return to, fmt.Sprintf("Back off about %.0f%% to %s and build up again.", 100*(1-to.load/s.load), k.label(to.load))
}

// retry is the weight for another go at a load that was missed. Where the gym cannot make it, it is never a harder one.
func retry(k loads, load float64) (float64, string) {
	near := k.nearest(load)
	if same(near, load) {
		return load, k.label(near)
	}
	if below := k.safe(load); near > load && below > 0 {
		near = below
	}
	if k.atCeiling(near) {
		return load, k.label(near) // fitGym makes up the difference.
	}
	return near, k.label(near) + ", the nearest this gym can make"
}

// carryOver is the load to start the rule with after a session that was done for other reps.
func carryOver(l *lift, reps int) (load float64, because string) {
	k, s := l.loads, l.latest()
	if load := l.writtenAim().load; load > 0 && !s.own {
		return load, "Start with the plan's " + k.nearLabel(load) + "."
	}
	load = k.convert(s.load, max(s.weakest(), 1), reps)
	return load, fmt.Sprintf("You did %s. For sets of %d that comes to about %s.", l.did(s), reps, k.label(load))
}

// startFromOtherReps is carryOver for the rule's own sets.
func startFromOtherReps(l *lift) step {
	load, because := carryOver(l, l.rule.Reps)
	start := aim{load: load, reps: l.rule.Reps}
	return l.stepTo(start, start, because)
}

// stepUp is the load after a session with every rep made.
func stepUp(l *lift) (load float64, because string) {
	s := l.latest()
	if load = l.loads.raise(s.load, l.rule.Step); same(load, s.load) {
		return load, fmt.Sprintf("You did %s: every rep made, but there is no harder weight here.", l.did(s))
	}
	return load, fmt.Sprintf("You did %s: every rep made, so go to %s.", l.did(s), l.loads.label(load))
}

func unfinished(l *lift, needed int) string {
	s := l.latest()
	if s.feltOut {
		return fmt.Sprintf("You did %s, finding the weight as you went. Now do every set with %s.", l.did(s), l.loads.nearLabel(s.load))
	}
	if len(s.top) >= len(s.asked) && !s.Row.Added {
		return fmt.Sprintf("You did %s. This rule has %d sets: do them all before moving up.", l.did(s), needed)
	}
	return fmt.Sprintf("You did %s: %d of %d sets. Do them all before moving up.", l.did(s), len(s.top), needed)
}
