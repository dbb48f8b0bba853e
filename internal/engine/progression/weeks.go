package progression

import (
	"cmp"
	"fmt"
	"slices"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// slotWeek is what a lift's slot says of the week being advised.
type slotWeek struct {
	// number counts from 1, and goes on past the plan's last week.
	number int
	// whole is the slot with all its weeks, and entry this week's.
	whole *plan.Slot
	entry plan.SlotWeek
	// amountsDiffer and weightsDiffer are true when the weeks do not all ask for the same. A deload's weights are left out,
	// or they would keep a rule from raising those of the other weeks.
	amountsDiffer, weightsDiffer bool
	// first and last bound the weeks around this one that are written at its weight.
	first, last int
}

// takeWeek replaces a lift's slot with that slot in the week asked for, or the next that does not skip it.
func takeWeek(l *lift) {
	if l.Slot == nil {
		return
	}
	number := l.Week
	if number == 0 {
		number, _ = l.Plan.WeekOf(l.Slot.ID)
	}
	whole := l.Slot.WithBases(statedMax(l).Value > 0)
	slot, done := plan.SlotInWeek(l.Plan, &whole, number)
	for left := plan.Length(l.Plan); !done && left > 0; left-- {
		number++
		slot, done = plan.SlotInWeek(l.Plan, &whole, number)
	}
	l.week = slotWeek{number: number, whole: &whole, entry: whole.Entry(plan.WeekWithin(l.Plan, number))}
	this := leadOf(l.loads, slot)
	for n := 1; len(whole.Weeks) > 0 && n <= min(len(whole.Weeks)+1, plan.Length(l.Plan)); n++ {
		if other, done := whole.InWeek(n); done {
			lead := leadOf(l.loads, other)
			l.week.weightsDiffer = l.week.weightsDiffer || lead.Weight != this.Weight && !plan.BlockOf(l.Plan, n).Deload
			l.week.amountsDiffer = l.week.amountsDiffer || lead.Reps != this.Reps || lead.RepsMax != this.RepsMax || lead.Seconds != this.Seconds || lead.Metres != this.Metres
		}
	}
	if l.week.weightsDiffer {
		l.week.first, l.week.last = sameWeightUntil(l, this, -1), sameWeightUntil(l, this, 1)
	}
	slot.Targets = l.part.of(slot.Targets)
	l.Slot = &slot
}

// sameWeightUntil is the furthest week of the round, in one direction, up to which the lead keeps its weight. Deloads are passed over.
func sameWeightUntil(l *lift, lead workout.Target, direction int) int {
	until, within := l.week.number, plan.WeekWithin(l.Plan, l.week.number)
	for n := within + direction; n >= 1 && n <= plan.Length(l.Plan); n += direction {
		if other, done := l.week.whole.InWeek(n); done && !plan.BlockOf(l.Plan, n).Deload {
			if leadOf(l.loads, other).Weight != lead.Weight {
				break
			}
			until = l.week.number + n - within
		}
	}
	return until
}

// addsToOwnWeight reports whether a rule that adds weight meets a week with a weight of its own.
func addsToOwnWeight(l *lift) bool {
	return (l.written.Policy == plan.Linear || l.written.Policy == plan.Double) && l.week.weightsDiffer &&
		len(l.week.entry.Targets) > 0 && l.writtenAim().load > 0 && !plan.BlockOf(l.Plan, l.week.number).Deload && !l.Slot.Test
}

// risesFromWritten reports whether that weight is written for several weeks in a row, and so is where the rule starts them.
func risesFromWritten(l *lift) bool { return addsToOwnWeight(l) && l.week.first < l.week.last }

// fromOwnWeight is the step for a week's own weight, unless the rule is already adding to it.
func fromOwnWeight(l *lift) (step, bool) {
	if !addsToOwnWeight(l) || len(l.past) == 0 {
		return step{}, false
	}
	if !risesFromWritten(l) {
		next := l.policy.next(l)
		next.because = prose.Sentences(next.because, "This week has a weight of its own, so nothing is added to it.")
		return next, true
	}
	if inRisingWeeks(l) {
		return step{}, false
	}
	unused := *l
	unused.past = nil
	next := l.policy.next(&unused)
	next.because = fmt.Sprintf("You did %s. The plan starts these weeks at %s, and adds from there.", l.did(l.latest()), l.loads.nearLabel(l.writtenAim().load))
	return next, true
}

// inRisingWeeks reports whether the slot was last done in the weeks that rise from this weight. Other work since changes nothing.
func inRisingWeeks(l *lift) bool {
	for _, s := range slices.Backward(l.past) {
		if follows(l, s.Session) {
			return s.Workout.Week >= l.week.first && s.Workout.Week <= l.week.last
		}
	}
	return false
}

func leadOf(k loads, slot plan.Slot) workout.Target {
	if lead, ok := k.lead(slot.Targets); ok {
		return lead
	}
	return slot.Runs()[0].Target
}

// choosePolicy is the written or implied policy, unless that would change what the plan gives this week.
func choosePolicy(l *lift) plan.Policy {
	named, entry := l.written.Policy, l.week.entry
	usual := cmp.Or(named, impliedPolicy(l))
	switch {
	case l.Slot == nil:
	case l.Slot.Test && (entry.GivesSets() || !usual.BringsSets()):
		return plan.Fixed
	case usual.InWaves():
	case ofTrainingMax(l) && raisesMax(l.week.whole):
		return plan.Linear
	case ofTrainingMax(l), backsOff(l), usual.TakesStages() && entry.GivesSets():
		return plan.Fixed
	case len(entry.Targets) > 0 && l.writtenAim().load > 0 && (named == "" || l.week.weightsDiffer && !risesFromWritten(l)):
		return plan.Fixed
	case l.week.amountsDiffer && (len(entry.Targets) > 0 || entry.GivesAmount()):
		return keepingAmount(l, usual)
	}
	return usual
}

// keepingAmount is the nearest policy that asks for a week's own reps, time or distance.
func keepingAmount(l *lift, usual plan.Policy) plan.Policy {
	r := l.written
	switch {
	case r.Reps+r.RepsMax == 0:
		return plan.Fixed
	case slices.Contains([]plan.Policy{plan.Fixed, plan.Linear, plan.RPE}, usual):
		return usual
	case r.RepsMax > r.Reps:
		return plan.Double
	case usual == plan.Reps:
		return plan.Fixed
	}
	return plan.Linear
}

// decide is the policy's step, allowing for a last session that was another week's work.
func decide(l *lift) step {
	if next, ok := fromMax(l); ok {
		return next
	}
	if next, ok := writtenStart(l); ok {
		return next
	}
	if next, ok := fromOwnWeight(l); ok {
		return next
	}
	steps := slices.Contains([]plan.Policy{plan.Linear, plan.Double, plan.Assisted}, l.rule.Policy) && !ofTrainingMax(l)
	if !steps || !l.week.amountsDiffer || len(l.past) == 0 || !l.latest().own || sameReps(l, l.latest()) {
		return l.policy.next(l)
	}
	next := forThisWeeksReps(l)
	alike := *l
	if alike.past = weeksAlike(l); len(alike.past) == 0 {
		return next
	}
	if again := l.policy.next(&alike); again.missed || !l.loads.harder(next.work, again.work) {
		return again
	}
	return next
}

// sameReps reports whether the slot asked a session for the reps that it asks for now.
func sameReps(l *lift, s *session) bool {
	if !s.own {
		return false
	}
	if asked := s.asked[0]; asked.RepsMax > 0 {
		return asked.RepsMax == l.rule.RepsMax
	}
	return s.asked[0].Reps == l.rule.Reps
}

// weeksAlike are the slot's sessions for this week's reps, since anything last set the lift back.
func weeksAlike(l *lift) (alike []*session) {
	for i, s := range l.past {
		if i > 0 && meantToEase(l, l.past[i-1], s) {
			alike = nil
		}
		if sameReps(l, s) && (!risesFromWritten(l) || s.Workout.Week >= l.week.first) {
			alike = append(alike, s)
		}
	}
	return alike
}

// forThisWeeksReps keeps the last session's effort at other reps. Rounding down every week would wear the load away.
func forThisWeeksReps(l *lift) step {
	k, s, reps := l.loads, l.latest(), l.rule.Reps
	did := max(s.weakest(), 1)
	load := k.convert(s.load, did, reps)
	if load > 0 || k.m.Assisted() {
		load = k.nearest(k.toMove(k.oneRepMax(s.load, did, 0) * ShareOfMax(float64(reps))))
	}
	to := aim{load: load, reps: reps}
	return l.stepTo(to, to, fmt.Sprintf("You did %s. For this week's sets of %d that comes to about %s.", l.did(s), reps, k.label(load)))
}

// fromMax takes a load from the training max where the log would understate it: for a test, for a slot's first
// sets by effort, and for sets by effort or in other weeks after unrated percentages, which are meant to be easy.
func fromMax(l *lift) (step, bool) {
	r := l.rule
	if l.Slot == nil || r.Reps == 0 || r.Policy.BringsSets() || ofTrainingMax(l) || backsOff(l) || l.writtenAim().load > 0 || !l.loads.needed() {
		return step{}, false
	}
	afterEasy := len(l.past) > 0 && easyByDesign(l.latest())
	if !l.Slot.Test && (r.RPE == 0 && !l.week.whole.UsesMax() || len(l.past) > 0 && !afterEasy && !startsFromStatedMax(l)) {
		return step{}, false
	}
	tm, effort := maxOf(l), cmp.Or(r.RPE, defaultRPE)
	if tm.value == 0 || !tm.known && !afterEasy {
		return step{}, false
	}
	if l.Slot.Test {
		effort = r.RPE
	}
	to := aim{load: l.loads.nearest(tm.value * shareAt(r.Reps, effort)), reps: r.Reps}
	return l.stepTo(to, to, fmt.Sprintf("Going by %s, sets of %d come to about %s.", maxText(l, tm), r.Reps, l.loads.label(to.load))), true
}

// startsFromStatedMax reports whether a slot by effort is yet to be done, and has a max that is newer than the lift's last session.
func startsFromStatedMax(l *lift) bool {
	if l.Slot == nil || l.rule.RPE == 0 || len(l.past) == 0 || l.writtenAim().load > 0 || ofTrainingMax(l) {
		return false
	}
	return statedMax(maxOwner(l)).At.After(l.latest().at()) && !slices.ContainsFunc(l.past, func(s *session) bool { return follows(l, s.Session) })
}

func easyByDesign(s *session) bool {
	return len(s.asked) > 0 && s.asked[0].OfMax() && !slices.ContainsFunc(s.top, func(set workout.Set) bool { return set.RPE > 0 })
}

// writesLoads reports whether a week says how heavy its sets are.
func writesLoads(entry plan.SlotWeek) bool {
	return slices.ContainsFunc(entry.Targets, func(t workout.Target) bool { return t.Kind.Works() && (t.OfMax() || t.Value > 0) })
}
