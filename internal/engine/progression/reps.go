package progression

import (
	"cmp"
	"fmt"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
)

// repsOnly adds a rep at whatever load was used, which is usually none.
type repsOnly struct{}

func (repsOnly) complete(l *lift, r plan.Rule) plan.Rule {
	r.Reps = cmp.Or(r.Reps, min(unloadedReps(l.Movement), cmp.Or(r.RepsMax, mostReps)))
	r.RepsMax = max(cmp.Or(r.RepsMax, mostReps), r.Reps)
	return r
}

func (repsOnly) fits(*lift, *session) bool { return true }

func (p repsOnly) next(l *lift) step {
	next := p.judge(l)
	// The top is a limit, and no range to show.
	for i := range next.sets {
		next.sets[i].RepsMax, next.repeat.sets[i].RepsMax = 0, 0
	}
	return next
}

func (repsOnly) judge(l *lift) step {
	if len(l.past) == 0 {
		return firstStep(l)
	}
	s := l.latest()
	if written := (aim{load: s.load, reps: l.written.Reps}); written.reps > 0 && l.newAmount.waits {
		return l.stepTo(written, written, fmt.Sprintf("You did %s. The plan now has sets of %d.", l.did(s), written.reps))
	}
	last := aim{load: s.load, reps: max(s.weakest(), 1)}
	if s.weakest() >= l.rule.RepsMax {
		if !s.own && l.written.RepsMax > 0 {
			last.reps = l.rule.RepsMax // Work done elsewhere does not rewrite a range.
		}
		next := l.stepTo(last, last, fmt.Sprintf("You did %s: every set reached %d. %s", l.did(s), l.rule.RepsMax, waysUp(l)))
		next.outOfReps = true
		return next
	}
	next := l.stepTo(aim{load: s.load, reps: s.weakest() + 1}, last, fmt.Sprintf("You did %s. Aim for %d on every set, one more than the weakest.", l.did(s), s.weakest()+1))
	if usual := repsBeforeABadDay(l); usual > s.weakest()+1 && !reachedTop(l) {
		again := aim{load: s.load, reps: usual}
		next = l.stepTo(again, again, badDayText(l, usual))
	} else if needed := setsNeeded(l, s); len(s.top) < needed {
		next = l.stepTo(last, last, unfinished(l, needed))
	}
	next.missed, next.stalledFor = s.own && s.weakest() < askedReps(l, s), stalledFor(l.loads, l.past)
	return next
}

// repsBeforeABadDay is what the session before the last made, up to what the last was asked for.
// It is zero where the two are not the same work.
func repsBeforeABadDay(l *lift) int {
	s, before := l.latest(), tail(l.past, 2)[0]
	if !same(before.load, s.load) || datesApart(l, before.at(), s.at()) >= holiday || !l.policy.fits(l, before) {
		return 0
	}
	if len(s.asked) == 0 || declinedWeight(s) {
		return before.weakest()
	}
	return min(before.weakest(), s.asked[0].Reps)
}

// reachedTop reports whether the session before the last had all the reps, so that fewer are likely to be of a harder way to do it.
func reachedTop(l *lift) bool { return tail(l.past, 2)[0].weakest() >= l.rule.RepsMax }

func badDayText(l *lift, usual int) string {
	return fmt.Sprintf("You did %s, fewer than the time before. One bad day changes nothing: aim for %d again.", l.did(l.latest()), usual)
}

// waysUp says how to make an unloaded lift harder once more reps are no use.
func waysUp(l *lift) string {
	switch m := l.Movement; {
	case m.Harder() != "":
		return "The next step up is " + l.Library.Get(m.Harder()).Name + "."
	case againstBand(m):
		return "Keep to that today." // strongerBand takes over, unless today is no day to add.
	}
	return "Now add weight, or take three seconds to lower each rep, and build up again from the reps you get."
}

func (repsOnly) describe(l *lift) string {
	return fmt.Sprintf("Reps only, %s: aim for one rep more than the weakest working set, up to %d.", prose.Count(l.rule.Sets, "set"), l.rule.RepsMax)
}
