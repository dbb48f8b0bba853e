package progression

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

const (
	// A return from a constraint gains rampBy of the old work a session, and reaches all of it in rampSessions.
	// From a precaution of a few days that nobody confirmed, it takes shortRamp.
	rampBy                  = 0.1
	rampSessions, shortRamp = 4, 2
	// After longer than rampWithin away, the old work is no goal to climb back to so fast.
	rampWithin = 13 * week
	// A lift that comes up seldom has had time enough rampLasts after the constraint, and half the sessions will do.
	rampLasts = 4 * week
)

// lastLifted is the latest constraint that kept the person from the movement for a day or more.
// A lift that the sore part only steadies, as a knee does a standing curl, has nothing to climb back from.
func lastLifted(l *lift) (latest eligibility.Constraint, found bool) {
	for _, c := range l.Athlete.Constraints {
		end := ended(c)
		steadies := !l.Movement.Unprofiled && l.Movement.DemandOn(c.Region) < movement.Moderate
		if steadies || falseAlarm(c) && !easedSince(l, c) || c.Active(l.Now) || end.Sub(c.CreatedAt) < day || found && !end.After(ended(latest)) {
			continue
		}
		if verdict := verdictUnder(l, c); !verdict.Eligible || verdict.OnlySide.One() {
			if !c.Confirmed && (eligibility.Forgotten(c, l.Now) || liftedThrough(l, c)) {
				continue
			}
			latest, found = c, true
		}
	}
	return latest, found
}

// liftedThrough reports whether a workout begun since a precaution was added had full weights on a lift that it rules out.
func liftedThrough(l *lift, c eligibility.Constraint) bool {
	for _, o := range slices.Backward(l.History.Outlines()) {
		if !o.StartedAt.After(c.CreatedAt) {
			break
		}
		w := o.Open()
		if slices.ContainsFunc(w.Rows, func(row workout.Row) bool {
			other := *l
			other.Movement = l.Library.Get(row.Exercise)
			return atFullWeight(l.History, w, row) && !verdictUnder(&other, c).Eligible
		}) {
			return true
		}
	}
	return false
}

// atFullWeight reports whether a row that nothing had eased reached its heaviest target or, with none, the session before.
func atFullWeight(hist *history.Index, w *workout.Workout, row workout.Row) bool {
	if row.Uncounted != "" || row.Estimated || EasingIn(row.Because) != "" {
		return false
	}
	heaviest := func(sets []workout.Set) (kg float64) {
		for _, set := range sets {
			if judgeable(set) && lifted(set) {
				kg = max(kg, set.Kg())
			}
		}
		return kg
	}
	full := 0.0
	for _, t := range row.Targets {
		if prescribed(t) {
			full = max(full, t.Kg())
		}
	}
	for _, o := range slices.Backward(hist.Occasions(row.Exercise)) {
		if full > 0 {
			break
		}
		if o.StartedAt.Before(w.StartedAt) {
			full = heaviest(o.Session().Sets)
		}
	}
	return full > 0 && heaviest(w.Logged(row.ID))*hair >= full
}

// falseAlarm tells a precaution that lapsed, of which the person said that all was well.
func falseAlarm(c eligibility.Constraint) bool {
	return !c.Confirmed && !c.ResolvedAt.IsZero() && c.ResolvedAt.Equal(c.ExpiresAt)
}

// easedSince reports whether the first session after a constraint was less than the one before it.
func easedSince(l *lift, c eligibility.Constraint) bool {
	first := slices.IndexFunc(l.past, func(s *session) bool { return after(s.Session, c) })
	return first > 0 && !regained(l.loads, l.past[first], l.past[first-1])
}

// after reports whether a session came after a constraint. It goes by the first set, as a constraint may end during a workout.
func after(s history.Session, c eligibility.Constraint) bool {
	end := ended(c)
	if s.Workout.StartedAt.After(end) {
		return true
	}
	first := slices.IndexFunc(s.Sets, judgeable)
	return first >= 0 && end.Sub(s.Workout.StartedAt) < day && !s.Sets[first].At.Before(end)
}

// afterConstraint climbs back to the work done before a constraint: 70%, 80%, 90%, all of it. next is the rule's
// step, and rested the same after any time away. Each session says where it is, until the old work has been done again.
func afterConstraint(l *lift, next, rested step) step {
	c, found := lastLifted(l)
	if !found || next.estimated {
		return rested
	}
	k, before := l.loads, *l
	before.past = slices.DeleteFunc(slices.Clone(l.past), func(s *session) bool {
		return after(s.Session, c) || s.at().After(c.CreatedAt) && s.top[0].Side.One()
	})
	since := slices.DeleteFunc(slices.Clone(l.past), func(s *session) bool { return !after(s.Session, c) })
	done, total := placeOnRamp(l, c)
	underWay := len(since) > 0 && next.trainingMax == 0
	if underWay && len(since) < total {
		done = min(done, total-1) // Other days of the plan may have used up the ramp, and this one still has its old work to regain.
	}
	if len(before.past) == 0 || done >= total || done > 0 && l.Slot != nil && l.Slot.Test {
		return rested
	}
	where, share := stepOfRamp(l, c, done, total)
	stopped, back := before.latest().at(), l.Now
	if len(since) > 0 {
		back = since[0].at()
	}
	// A constraint that began mild and was tightened later took the lift away only then.
	trainedThrough := stopped.After(c.CreatedAt) && ended(c).Sub(stopped) < week
	tooLong := back.Sub(stopped) > rampWithin
	before.past = withoutUnfinishedRamp(k, before.past)
	last := before.latest()
	if trainedThrough || tooLong && len(since) > 0 || underWay && regained(k, l.latest(), last) || next.trainingMax > 0 && share == 1 {
		return rested
	}
	if tooLong {
		where = "That is long ago, so " + saysAfresh + " " + saysRamp
	}
	goal := k.steady(l.policy.next(&before))
	w := k.ease(goal, share, 1)
	if len(since) > 0 && l.Verdict.Nagging || underWay && next.missed || rested.eased && !k.harder(rested.work, w) {
		rested.because = prose.Sentences(rested.because, where+".")
		return rested
	}
	if underWay && (fellShort(k, l.latest()) || k.harder(next.repeat, w)) {
		w = next.repeat
	}
	next.lightened = true
	if !tooLong {
		where += rampGoal(l, goal, last)
	}
	return next.easedTo(w, fmt.Sprintf("%s %s, %s.", workBefore(l, c, last), where, l.easedLabel(goal, w, share)))
}

// stepOfRamp words the place of the next session, and gives its share of the old work.
func stepOfRamp(l *lift, c eligibility.Constraint, done, total int) (where string, share float64) {
	if done >= rampSessions/2 && done < total-1 && datesApart(l, ended(c), l.Now) >= rampLasts {
		return "This is " + saysLast + " " + saysRamp, 1
	}
	return fmt.Sprintf("This is session %d of %d %s", done+1, total, saysRamp), 1 - rampBy*float64(total-1-done)
}

// withoutUnfinishedRamp drops the latest sessions of an earlier way back that was cut off, so that the goal stays the full work.
func withoutUnfinishedRamp(k loads, past []*session) []*session {
	full := len(past) - 1
	for full > 0 && EasingIn(past[full].Row.Because) == AfterConstraint {
		full--
	}
	if regained(k, past[len(past)-1], past[full]) {
		return past
	}
	return past[:full+1]
}

// NewlyBack reports whether a row's Because is of lighter work on a way back that is still news:
// its first session, or one soon after the constraint.
func NewlyBack(because string, constraints []eligibility.Constraint, now time.Time) bool {
	lately := func(c eligibility.Constraint) bool { return !c.Active(now) && now.Sub(ended(c)) < rampLasts }
	first := strings.Contains(because, "session 1 of") || strings.Contains(because, saysAfresh)
	return StillEased(because) == AfterConstraint && (first || slices.ContainsFunc(constraints, lately))
}

// workBefore cites the last session before a constraint took the lift away.
func workBefore(l *lift, c eligibility.Constraint, last *session) string {
	what, did := "hurt", l.did(last)
	if last.at().After(c.CreatedAt) {
		what = "stopped it"
	}
	if l.Slot != nil && last.own {
		did += ", in this part of your plan"
	}
	return fmt.Sprintf("Before your %s %s you did %s.", strings.ToLower(c.Region.Label()), what, did)
}

// rampGoal names the work that a percentage is of, where that is not the session cited.
func rampGoal(l *lift, goal work, last *session) string {
	full := l.loads.firstHeaviest(goal.sets)
	if goal.trainingMax == 0 && (!same(l.loads.of(full.Weight), last.load) || full.Value == 0 && full.Reps != last.weakest()) {
		return " to " + l.workLabel(goal)
	}
	return ""
}

// placeOnRamp counts the workouts with the lift since a constraint ended, on any day of a plan, and how many the way back takes.
func placeOnRamp(l *lift, c eligibility.Constraint) (done, total int) {
	if total = rampSessions; !c.Confirmed && ended(c).Sub(c.CreatedAt) < week {
		total = shortRamp
	}
	var latest time.Time
	for _, o := range slices.Backward(l.History.Occasions(l.Movement.ID)) {
		if ended(c).Sub(o.StartedAt) >= day || done == total {
			break
		}
		if !o.StartedAt.Equal(latest) && counted(o.Session()) && after(o.Session(), c) {
			done, latest = done+1, o.StartedAt
		}
	}
	if falseAlarm(c) {
		done = max(done, total-1) // Only the last step is left, to all of the old work.
	}
	return done, total
}

// regained reports whether a session was all that an earlier one was, in load and then in reps, time or distance.
func regained(k loads, s, old *session) bool {
	now, then := s.top[0], old.top[0]
	return cmp.Or(k.compare(s.load, old.load), cmp.Compare(s.weakest(), old.weakest()), cmp.Compare(now.Seconds, then.Seconds), cmp.Compare(now.Metres, then.Metres)) >= 0
}
