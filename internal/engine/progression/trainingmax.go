package progression

import (
	"fmt"
	"slices"

	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

// maxShare is the share of a one-rep max that makes a training max.
const maxShare = 0.9

// trainingMax is where a training max stands after a run of sessions.
type trainingMax struct {
	// value is zero when there is none.
	value float64
	// week is the cycle's last week done, or -1.
	week int
	// cycle is the plan's cycle of waves that the week was in, from 1, or 0 if that is not known.
	cycle int
	// trained and cut say what this cycle has seen: a heavy week, a miss.
	trained, cut bool
	// misses counts the rounds in a row that had one.
	misses int
	// known is true of a max that was set or tested. of names the lift, if it is another's.
	known     bool
	story, of string
}

// maxUser is a policy whose loads are percentages of a training max.
type maxUser interface {
	usesMax(s history.Session) bool
	judgeMax(l *lift, tm *trainingMax, s history.Session, kept float64)
}

// maxKeeper is a policy that moves its training max, which the lift's other slots then share.
type maxKeeper interface{ currentMax(l *lift) trainingMax }

// keeperOf is the policy by which a slot moves its training max, or nil.
func keeperOf(slot *plan.Slot) maxKeeper {
	if raisesMax(slot) {
		return risingMax{}
	}
	if keeper, ok := policyNamed(slot.Rule.Policy).(maxKeeper); ok && slot.MaxFrom == "" {
		return keeper
	}
	return nil
}

// maxOf is the training max that a slot's percentages are of: another lift's, if it names one that has any,
// else that of the slot that keeps this lift's moving, else the one that was last set, tested or estimated.
func maxOf(l *lift) trainingMax {
	if tm := borrowedMax(l); tm.value > 0 {
		return tm
	}
	for _, slot := range append([]*plan.Slot{l.week.whole}, l.Plan.Slots()...) {
		if keeper := keeperOf(slot); keeper != nil && slot.Exercise == l.Movement.ID {
			return keeper.currentMax(liftIn(l, slot))
		}
	}
	return replayMax(l, fixed{})
}

func borrowedMax(l *lift) trainingMax {
	if l.Slot == nil || l.Slot.MaxExercise() == l.Slot.Exercise {
		return trainingMax{}
	}
	other := liftIn(l, &plan.Slot{Exercise: l.Slot.MaxFrom})
	tm := maxOf(other)
	tm.of, tm.story, tm.cut = other.Movement.Name, "", false
	return tm
}

// maxOwner is the lift whose max a slot goes by.
func maxOwner(l *lift) *lift {
	if borrowedMax(l).value > 0 {
		return liftIn(l, &plan.Slot{Exercise: l.Slot.MaxFrom})
	}
	return l
}

// liftIn is another slot of the plan in the same week, with no test to stand in for its rule.
func liftIn(l *lift, slot *plan.Slot) *lift {
	in := l.Input
	in.Slot, in.Week, in.part = slot, l.week.number, allSets
	if slot.Exercise != l.Movement.ID {
		in.Movement, in.Verdict = l.Library.Get(slot.Exercise), eligibility.Verdict{Eligible: true, Nagging: l.Verdict.Nagging}
	}
	other := newLift(in)
	other.week.number = l.week.number
	if slot.Rule.Policy.InWaves() {
		other.rule = wave{}.complete(other, other.written)
	}
	return other
}

// statedMax is the latest training max the person set for the plan, or else for the exercise.
func statedMax(l *lift) plan.DatedWeight {
	own := latestWeight(l, l.Athlete.Settings(l.Movement.ID).TrainingMaxes)
	if l.Plan != nil {
		if planned := latestWeight(l, l.Plan.TrainingMaxes); planned.Value > 0 && !planned.At.Before(own.At) || own.Value == 0 {
			return planned
		}
	}
	return own
}

func latestWeight(l *lift, weights []plan.DatedWeight) plan.DatedWeight {
	var latest plan.DatedWeight
	for _, w := range weights {
		applies := (w.Exercise == l.Movement.ID || w.Exercise == "") && (w.Slot == "" || w.Slot == l.slotID())
		if applies && w.Value > 0 && !w.At.After(l.Now) && !w.At.Before(latest.At) {
			latest = w
		}
	}
	return latest
}

// maxKey holds everything but the log that a replay depends on.
type maxKey struct {
	exercise, plan, slot, niggles string
	stated                        plan.DatedWeight
	unit                          measure.Unit
	policy                        plan.Policy
	step                          float64
	year, misses, weeks           int
	user                          maxUser
	position                      int
	inStep                        bool
}

// replayMax replays the sessions since the max was stated or first estimated.
func replayMax(l *lift, user maxUser) trainingMax {
	key := maxKey{exercise: l.Movement.ID, slot: l.slotID(), stated: statedMax(l), unit: l.loads.gym.Loads.Unit, policy: l.rule.Policy, step: l.rule.Step, year: l.Now.Year()}
	key.user, key.misses, key.weeks = user, l.rule.Misses, roundWeeks(l)
	key.stated.At = key.stated.At.UTC()
	if l.Plan != nil {
		key.plan, key.position, key.inStep = l.Plan.ID, l.Plan.Position, wavesInStep(l)
	}
	for _, c := range l.Athlete.Constraints {
		key.niggles += fmt.Sprint(c.Region, c.Severity, c.CreatedAt.Unix(), ended(c).Unix())
	}
	return history.Memo(l.History, key, func() trainingMax { return replay(l, user, key.stated) })
}

func replay(l *lift, user maxUser, stated plan.DatedWeight) trainingMax {
	tm := trainingMax{week: -1}
	state := func() {
		tm = trainingMax{value: l.loads.of(stated.Weight), week: tm.week, cycle: tm.cycle, known: true}
		stated = plan.DatedWeight{}
	}
	all := l.History.Occasions(l.Movement.ID)
	since := 0 // the first session after the last break
	for i, o := range all {
		kept := breakBetween(l, all[max(i-1, 0)].StartedAt, o.StartedAt).kept
		// Only the slot's and the plan's own sessions can move the max.
		var s history.Session
		own := followsSlot(l, o.Plan, o.Slot) || l.Plan != nil && o.Plan == l.Plan.ID
		if own {
			s = o.Session()
		}
		if own && onMax(l, user, s) {
			if stated.Value > 0 && !s.Workout.StartedAt.Before(stated.At) {
				state()
			}
			if tm.value == 0 {
				tm = firstMax(l, all[since:i], s, tm.week)
			}
			user.judgeMax(l, &tm, s, kept)
		} else if rising, ok := user.(risingMax); ok && own {
			rising.judgeWritten(l, &tm, s)
		}
		if own && tests(l, s) {
			if stated.Value > 0 && !s.Sets[len(s.Sets)-1].At.Before(stated.At) {
				state()
			}
			retest(l, &tm, s)
		}
		if kept < 1 {
			since = i
		}
	}
	if stated.Value > 0 {
		state()
	}
	if tm.value == 0 {
		return estimateMax(l, all[since:], tm.week)
	}
	return tm
}

// onMax reports whether a session was done on the max being replayed. Slots that only use a lift's max share one.
func onMax(l *lift, user maxUser, s history.Session) bool {
	if follows(l, s) {
		return user.usesMax(s)
	}
	_, keeps := user.(maxKeeper)
	return !keeps && l.Plan != nil && s.Workout.Plan == l.Plan.ID && slices.ContainsFunc(s.Row.Targets, workout.Target.OfMax)
}

// firstMax is the max that a plan began with when none was set: an estimate from the sessions before its first,
// or else the one that makes the heaviest set of that its highest percentage.
func firstMax(l *lift, before []history.Occasion, first history.Session, week int) trainingMax {
	tm := estimateMax(l, before, week)
	if tm.value > 0 {
		return tm
	}
	heaviest, percent, targets := 0.0, 0.0, oneSide(first.Row.Targets)
	for _, t := range first.Row.Targets {
		if !t.OfTop() {
			percent = max(percent, t.Percent)
		}
	}
	for i, set := range paired(first.Sets) {
		if judgeable(set) && set.Reps > 0 && (!mixed(targets) || i < len(targets) && targets[i].OfMax()) {
			heaviest = max(heaviest, l.loads.of(set.Weight))
		}
	}
	tm.value = heaviest * 100 / percent
	return tm
}

// estimateMax takes the best one-rep max, by Epley, of the last few sessions.
func estimateMax(l *lift, occasions []history.Occasion, week int) trainingMax {
	tm := trainingMax{week: week}
	if l.Movement.Assisted() {
		return tm
	}
	sessions := slices.DeleteFunc(history.OpenSessions(tail(occasions, window)), func(s history.Session) bool { return !counted(s) })
	for _, s := range slices.Backward(tail(flagSlips(l.Movement, sessions), shownSessions)) {
		for _, set := range s.Sets {
			if best := epley(l.loads, set); judgeable(set) && maxShare*best > tm.value {
				tm.value = maxShare * best
				most := l.loads.label(measure.Round(best, 0))
				if set.Reps > records.MaxEstimateReps {
					most = "at least " + most
				}
				tm.story = fmt.Sprintf("You did %s %s, an estimated one-rep max of %s; the training max is 90%% of that.", set.Label(), l.on(s), most)
			}
		}
	}
	return tm
}
