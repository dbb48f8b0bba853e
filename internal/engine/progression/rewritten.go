package progression

import (
	"fmt"
	"slices"
	"time"

	"rerack/internal/engine/plan"
)

// rewrite is an edit of a plan that gave a slot the weight, or the reps, time or distance, that it has this week.
type rewrite struct {
	at time.Time
	// waits is true until the slot has been done since.
	waits bool
}

// figureKeys name a slot's leading weight and amount in Plan.Rewritten, where they are stored. A weight that is not written has none.
func figureKeys(k loads, slot plan.Slot) (weight, amount string) {
	slot.Targets = ruledSets.of(slot.Targets)
	lead := leadOf(k, slot)
	if lead.Value > 0 {
		weight = fmt.Sprintf("%s/%.2fkg", slot.ID, lead.Kg())
	}
	return weight, fmt.Sprintf("%s/%dx%.0fs%.0fm", slot.ID, lead.Reps, lead.Seconds, lead.Metres)
}

// figuresIn holds the keys of a lift's slots in the weeks that are wanted.
func figuresIn(in Input, p *plan.Plan, wanted func(slot string, week int) bool) map[string]bool {
	k, keys := loadsFor(in), map[string]bool{}
	for _, slot := range p.Slots() {
		for week := 1; slot.Exercise == in.Movement.ID && week <= plan.Length(p); week++ {
			if wanted(slot.ID, week) {
				inWeek, _ := slot.InWeek(week)
				weight, amount := figureKeys(k, inWeek)
				keys[weight], keys[amount] = true, true
			}
		}
	}
	delete(keys, "")
	return keys
}

// DateRewrites enters in dates when each figure that in.Plan gives a lift was written, if that was in an edit.
// One is new if its slot had it in no week of the plan before, or gains it in the week that is coming.
func DateRewrites(in Input, before *plan.Plan, dates map[string]time.Time) {
	placed := plan.Placed(before, in.History, in.Now)
	always := func(string, int) bool { return true }
	coming := func(slot string, week int) bool {
		next, block := placed.WeekOf(slot)
		return week == plan.WeekWithin(before, next) && !block.Deload
	}
	had, wasComing, isComing := figuresIn(in, before, always), figuresIn(in, before, coming), figuresIn(in, in.Plan, coming)
	for key := range figuresIn(in, in.Plan, always) {
		if !had[key] || isComing[key] && !wasComing[key] {
			dates[key] = in.Now.UTC()
		} else if at, found := before.Rewritten[key]; found {
			dates[key] = at
		}
	}
}

// takeRewrites finds the edits that a slot starts again from.
func takeRewrites(l *lift) {
	if l.Slot == nil || len(l.Plan.Rewritten) == 0 || len(l.past) == 0 {
		return
	}
	weight, amount := figureKeys(l.loads, *l.Slot)
	at := l.Plan.Rewritten[amount]
	// Under other rules the load follows the reps, and an edit before the slot's first session is part of writing it.
	byAmount := slices.Contains([]plan.Policy{plan.Reps, plan.Time, plan.Distance}, l.rule.Policy) || l.rule.Policy == plan.Fixed && l.latest().load == 0
	if byAmount && slices.ContainsFunc(l.past, func(s *session) bool { return follows(l, s.Session) && s.at().Before(at) }) {
		l.newAmount = startAgain(l, at)
	}
	if at, found := l.Plan.Rewritten[weight]; found {
		l.newWeight = startAgain(l, at)
	}
}

// startAgain drops the evidence from before an edit, once there is some since. A way back from a constraint still needs it.
func startAgain(l *lift, at time.Time) rewrite {
	first := slices.IndexFunc(l.past, func(s *session) bool { return follows(l, s.Session) && !s.at().Before(at) })
	if first >= 0 && EasingIn(l.past[first].Row.Because) != AfterConstraint {
		l.past = l.past[first:]
	}
	return rewrite{at: at, waits: first < 0}
}

// justWritten reports whether there has been no time to lose strength since a moment.
func justWritten(l *lift, at time.Time) bool { return datesApart(l, at, l.Now) < shortestBreak }

// fresh reports whether a figure is yet to be done, and was written for the person as they are now.
func (r rewrite) fresh(l *lift) bool { return r.waits && justWritten(l, r.at) }
