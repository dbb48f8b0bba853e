package progression

import (
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/plan"
)

// amountIsFinal reports whether a slot's reps, time or distance are more than a starting point.
// A plan that writes its sets week by week would have written any increase.
func amountIsFinal(l *lift) bool {
	if written := l.writtenAim(); l.Slot == nil || l.written.Reps == 0 && written.seconds+written.metres == 0 {
		return false
	}
	return slices.ContainsFunc(l.Plan.Slots(), func(slot *plan.Slot) bool { return slices.ContainsFunc(slot.Weeks, plan.SlotWeek.GivesSets) })
}

// writesWork reports whether a plan, and not the log, says how hard a lift's sets are.
func writesWork(l *lift, next step) bool {
	if startsFromStatedMax(l) {
		return true
	}
	// Today asks about a break only in the running plan, so a template that has lain a while is eased.
	if l.Slot == nil || plan.IsTemplate(l.Plan) && !justWritten(l, l.Plan.AddedAt) || next.trainingMax > 0 {
		return false
	}
	if l.writtenAim().load > 0 {
		return l.rule.Policy == plan.Fixed || !doneInPlan(l)
	}
	return l.rule.Policy == plan.Fixed && l.loads.topLoad(next.work) == 0 && amountIsFinal(l)
}

func doneInPlan(l *lift) bool {
	return slices.ContainsFunc(l.History.Occasions(l.Movement.ID), func(o history.Occasion) bool { return o.Plan == l.Plan.ID })
}

// allOut reports whether the leading sets are for as many reps as possible, with no least number.
func allOut(l *lift) bool {
	lead, _ := l.loads.lead(l.writtenSets())
	return lead.AMRAP && lead.Reps == 0
}

// allOutAsWritten takes from such sets the reps that their load was chosen for.
func allOutAsWritten(l *lift, next step) step {
	for i, written := range l.writtenSets() {
		if written.AMRAP && written.Reps == 0 {
			next.sets[i].Reps, next.sets[i].RepsMax, next.repeat.sets[i].Reps, next.repeat.sets[i].RepsMax = 0, 0, 0, 0
		}
	}
	return next
}

// weekAsWritten quotes the plan, which stays true whatever then changes the targets.
func weekAsWritten(l *lift, next aim) string {
	text := "This week the plan has " + l.Slot.SetsLabelFor(l.Athlete.Preferences.Wording()) + "."
	if l.writtenAim().load == 0 && next.load > 0 {
		text += " It names no weight, so that comes from what you did."
	}
	return text
}
