package progression

import (
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
)

// policy is one way to progress. Breaks, constraints, deloads, a manual weight
// and rounding to the gym are applied to its step afterwards, the same for all.
type policy interface {
	// complete fills in what a rule leaves out. Sets that it leaves at zero become the person's usual.
	complete(l *lift, r plan.Rule) plan.Rule
	// fits reports whether a session was the kind of work that the rule judges.
	fits(l *lift, s *session) bool
	// next decides from l.past, which may be empty.
	next(l *lift) step
	// describe quotes the rule and names the sets that it judges.
	describe(l *lift) string
}

// adaptive marks a policy that follows the person, so that naming it is not writing a rule.
type adaptive interface{ adapts() }

func policyNamed(name plan.Policy) policy {
	switch name {
	case plan.Double, plan.Assisted:
		return double{}
	case plan.Linear:
		return linear{}
	case plan.Reps:
		return repsOnly{}
	case plan.Time:
		return span{}
	case plan.Distance:
		return span{byDistance: true}
	case plan.RPE:
		return byEffort{}
	case plan.Wave:
		return wave{}
	case plan.Stages:
		return stages{}
	case plan.Fixed:
		return fixed{}
	default:
		return learned{}
	}
}

// impliedPolicy is the policy for a rule that names none.
func impliedPolicy(l *lift) plan.Policy {
	r := l.written
	loaded := l.loads.needed() || l.writtenAim().load > 0 || len(l.past) > 0 && l.latest().load > 0
	switch {
	case len(r.Stages) > 0:
		return plan.Stages
	case ofTrainingMax(l), l.Movement.Category == movement.Mobility, r.Reps == 0 && l.writtenSets() != nil:
		return plan.Fixed
	case !loaded && amountIsFinal(l):
		return plan.Fixed
	case r.Reps == 0 && timed(l):
		if travelled(l) {
			return plan.Distance
		}
		return plan.Time
	case r.Reps+r.RepsMax+r.Misses == 0 && r.RPE+r.Step == 0:
		return plan.Learned
	case !loaded:
		return plan.Reps
	case l.Movement.Assisted():
		return plan.Assisted
	case r.RPE > 0:
		return plan.RPE
	}
	if _, top := repRange(l, r, true); top == 0 && l.loads.onBar() {
		return plan.Linear
	}
	return plan.Double
}

// timed reports whether sets are measured by the clock or the tape, and not in reps.
func timed(l *lift) bool {
	if written := l.writtenAim(); written.seconds > 0 || written.metres > 0 {
		return true
	}
	if len(l.past) > 0 {
		if set := l.latest().top[0]; set.HasAmount() {
			return set.Reps == 0
		}
	}
	return l.Movement.Timed()
}

func travelled(l *lift) bool {
	if written := l.writtenAim(); written.seconds > 0 || written.metres > 0 {
		return written.metres > 0
	}
	carried := l.Movement.Tracking == movement.TimeAndDistance && l.Movement.Category != movement.Cardio
	if len(l.past) == 0 {
		return carried
	}
	last := l.latest()
	if len(last.asked) > 0 && last.asked[0].Metres > 0 {
		return last.top[0].Metres > 0
	}
	return last.top[0].Metres > 0 && (carried || last.top[0].Seconds == 0)
}
