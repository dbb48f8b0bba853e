package progression

import (
	"cmp"
	"fmt"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
)

// linear adds a step after every session with all its reps made.
type linear struct{}

func (linear) complete(l *lift, r plan.Rule) plan.Rule {
	r.Reps, _ = repRange(l, r, false)
	r.RepsMax, r.Step = 0, cmp.Or(r.Step, l.loads.usualStep(movement.Hinge))
	return withMisses(l, r)
}

func (linear) fits(l *lift, s *session) bool { return s.forReps(l.rule.Reps) }

func (p linear) next(l *lift) step {
	if len(l.past) == 0 {
		return firstStep(l)
	}
	s, reps := l.latest(), l.rule.Reps
	last, needed := aim{load: s.load, reps: reps}, setsNeeded(l, s)
	switch {
	case !p.fits(l, s):
		return startFromOtherReps(l)
	case s.made(needed, reps):
		load, because := stepUp(l)
		return l.stepTo(aim{load: load, reps: reps}, last, because)
	case p.missed(l, len(l.past)-1):
		misses := missesInARow(l, func(i int) bool { return p.missed(l, i) })
		return afterMiss(l, misses, reps, fmt.Sprintf("%d × %d", needed, reps))
	}
	return l.stepTo(last, last, unfinished(l, needed))
}

// missed forgives a session that stopped early, if the sets that were done gained reps.
func (linear) missed(l *lift, i int) bool {
	s := l.past[i]
	needed := setsNeeded(l, s)
	return s.missed(needed, l.rule.Reps) && (len(s.tried) >= needed || !gainedReps(l.past, i))
}

func (linear) describe(l *lift) string {
	r := l.rule
	return fmt.Sprintf("Linear progression, %s: when %s reaches %d reps, add %s. %s", schemeText(r), judgedText(l), r.Reps, stepText(l), missesText(r))
}
