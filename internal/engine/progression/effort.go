package progression

import (
	"cmp"
	"fmt"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
)

const defaultRPE = 8

// byEffort estimates a max from the last session's hardest-felt set and takes the chart's share of it.
type byEffort struct{}

func (byEffort) ledByEffort() {}

func (byEffort) complete(l *lift, r plan.Rule) plan.Rule {
	r.Reps, _ = repRange(l, r, false)
	r.RPE = cmp.Or(r.RPE, defaultRPE)
	return r
}

func (byEffort) fits(l *lift, s *session) bool { return s.forReps(l.rule.Reps) }

func (p byEffort) next(l *lift) step {
	if len(l.past) == 0 {
		return firstStep(l)
	}
	k, s, r := l.loads, l.latest(), l.rule
	set, rated := s.top[0], false
	for _, other := range s.top {
		if other.RPE > 0 && other.Reps > 0 && (!rated || shareAt(other.Reps, other.RPE) > shareAt(set.Reps, set.RPE)) {
			set, rated = other, true
		}
	}
	felt := "at RPE " + measure.Number(set.RPE)
	if !rated {
		set.Reps, set.RPE = max(s.weakest(), 1), r.RPE
		if s.own {
			set.RPE = cmp.Or(s.asked[0].RPE, r.RPE)
		}
		if s.weakest() < s.aim() {
			set.RPE = 10
		}
		felt = "with no RPE logged, taken as " + measure.Number(set.RPE)
	}
	last := aim{load: s.load, reps: r.Reps}
	if s.load == 0 && !k.m.LiftsBody() {
		return l.stepTo(last, last, "You did "+l.did(s)+" with no weight. Add some once that feels easier than RPE "+measure.Number(r.RPE)+".")
	}
	most, share := k.oneRepMax(s.load, set.Reps, set.RPE), shareAt(r.Reps, r.RPE)
	next := aim{load: k.toMove(most * share), reps: r.Reps}
	if !p.fits(l, s) {
		last = next
	}
	return l.stepTo(next, last, fmt.Sprintf("You did %s %s. Counting %s in reserve, the RPE chart puts your one-rep max near %s. Sets of %d at RPE %s are %s%% of that: %s.",
		l.did(s), felt, reserveLabel(set.RPE), k.maxLabel(most), r.Reps, measure.Number(r.RPE), measure.Number(measure.Round(100*share, 1)), k.nearLabel(next.load)))
}

// reserveLabel names the reps that an RPE leaves undone. They are why this max differs from the one that records estimate.
func reserveLabel(rpe float64) string {
	switch rpe {
	case 10:
		return "no reps"
	case 9:
		return "1 rep"
	}
	return measure.Number(measure.Round(10-rpe, 1)) + " reps"
}

func (byEffort) describe(l *lift) string {
	return fmt.Sprintf("By effort, %s at RPE %s: the hardest-rated top set of the last session estimates your one-rep max, and the RPE chart gives the load.",
		schemeText(l.rule), measure.Number(l.rule.RPE))
}
