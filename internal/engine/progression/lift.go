package progression

import (
	"cmp"
	"slices"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// lift is an Input with what every policy needs worked out.
type lift struct {
	Input
	loads  loads
	policy policy
	week   slotWeek
	// written is the rule as the person or their plan gave it, and rule the same with its defaults.
	written, rule plan.Rule
	// past is the evidence, oldest first, and aside says what was left out of it.
	past  []*session
	aside string
	// newWeight and newAmount are zero unless an edit of the plan wrote them.
	newWeight, newAmount rewrite
}

func newLift(in Input) *lift {
	if in.Plan == nil {
		in.Plan = in.Athlete.ActivePlan()
	}
	if in.Plan != nil && (in.Slot != nil || in.Plan.NextSlot(in.Movement.ID) != nil) {
		in.Plan = plan.Placed(in.Plan, in.History, in.Now)
	}
	if in.Slot == nil && in.Plan != nil {
		in.Slot = in.Plan.NextSlot(in.Movement.ID)
	}
	if in.Slot == nil {
		in.Plan = nil
	} else if in.Plan == nil {
		in.Plan = &plan.Plan{}
	}
	l := &lift{Input: in, loads: loadsFor(in)}
	takeWeek(l)
	l.written = l.writtenRule()
	l.past, l.aside = recentSessions(l, false)
	l.rule = l.written
	l.rule.Policy = choosePolicy(l)
	l.policy = policyNamed(l.rule.Policy)
	if l.rule.Policy == plan.Linear && ofTrainingMax(l) {
		l.policy = risingMax{}
	}
	if l.rule.Policy.InWaves() {
		l.loads = l.loads.forShares(waveSets(0))
	} else if l.writtenAim().load == 0 {
		l.loads = l.loads.forShares(l.writtenSets())
	}
	l.rule = l.policy.complete(l, l.rule)
	l.rule.Sets = cmp.Or(l.rule.Sets, usualSets(l.past), goalSets(l))
	narrowEvidence(l)
	return l
}

func (l *lift) writtenRule() plan.Rule {
	if l.Slot == nil {
		return l.Athlete.Settings(l.Movement.ID).Rule
	}
	r := l.Slot.Rule
	if lead, ok := l.loads.lead(l.Slot.Targets); ok {
		r.Sets = 0
		for _, leads := range l.loads.leads(oneSide(l.Slot.Targets)) {
			if leads {
				r.Sets++
			}
		}
		r.Reps, r.RepsMax, r.RPE = lead.Reps, lead.RepsMax, cmp.Or(lead.RPE, r.RPE)
		return r
	}
	r.Sets = cmp.Or(r.Sets, l.Slot.Sets)
	if r.Reps == 0 {
		r.Reps, r.RepsMax = l.Slot.Reps, cmp.Or(r.RepsMax, l.Slot.RepsMax)
	}
	return r
}

// writtenSets is a copy of the slot's targets, if it gives them set by set.
func (l *lift) writtenSets() []workout.Target {
	if l.Slot == nil || len(l.Slot.Targets) == 0 {
		return nil
	}
	return slices.Clone(l.Slot.Targets)
}

// writtenAim is the load, time and distance that the slot gives its leading sets.
func (l *lift) writtenAim() aim {
	if l.Slot == nil {
		return aim{}
	}
	if lead, ok := l.loads.lead(l.Slot.Targets); ok {
		return aim{load: l.loads.of(lead.Weight), seconds: lead.Seconds, metres: lead.Metres}
	}
	return aim{seconds: l.Slot.Seconds, metres: l.Slot.Metres}
}

// ruled reports whether a written rule, and not an inferred one, decides when the load comes down.
func (l *lift) ruled() bool {
	_, adapts := l.policy.(adaptive)
	return !adapts && (l.written.Policy != "" || l.written.Misses > 0 || len(l.written.Stages) > 0)
}

func (l *lift) slotID() string {
	if l.Slot == nil {
		return ""
	}
	return l.Slot.ID
}

func (l *lift) latest() *session { return l.past[len(l.past)-1] }
