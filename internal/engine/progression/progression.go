// Package progression says what to lift next and why. It keeps no state: every
// answer is derived from logged sets and the targets they had.
//
// Next gives a movement's targets, and Warmups the ramp up to them. Adapt revises targets within the workout.
// Each policy is one file; policy.go lists them.
package progression

import (
	"time"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// Reasons that a row is left out of progression.
const (
	Deload = workout.Deload
	Rehab  = "rehab"
)

// Input is a question about one movement.
type Input struct {
	Movement *movement.Movement
	History  *history.Index
	Library  *movement.Library
	Athlete  *athlete.Athlete
	Verdict  eligibility.Verdict
	// Now is on the person's clock.
	Now time.Time
	// Plan and Slot are optional. With neither, a movement in the active plan
	// follows its next slot there, so that every route gives one answer.
	Plan *plan.Plan
	Slot *plan.Slot
	// Week is optionally the plan's week, from 1. Left out, it is the one in which the slot next comes up.
	Week int
	// TopSet is optionally the heaviest set of the lift that comes earlier in the same workout.
	TopSet measure.Weight
	// Like is optionally the past workout that this one repeats. It tells a lift's heavy day from its light one.
	Like *workout.Workout
	// Sets and Reps optionally fix the scheme, and the load follows. Fewer sets leave out the easiest.
	Sets, Reps int
	// Footing optionally takes the place of History, for Adapt alone.
	Footing *Footing

	part part
}

// Advice is the next targets, with the rule and the evidence behind them.
type Advice struct {
	// Targets are working sets, and any warm-ups or drops that the slot spells out or the person does.
	// All are loadable in the current gym.
	Targets []workout.Target
	// Lead is the hardest of them: the one to show when there is room for only one.
	Lead workout.Target
	// Rule has its defaults filled in.
	Rule              plan.Rule
	RuleText, Because string
	// Sessions are the last six judged, oldest first.
	Sessions []history.Session
	// Slot, Uncounted, Adapts and Estimated belong on the row that is made from this advice.
	Slot, Uncounted string
	Adapts          workout.Adapts
	// Estimated is true when the load comes from other lifts or a default, and not from this lift's history.
	Estimated   bool
	RestSeconds int
	// TrainingMax is what the targets' percentages are of, in the gym's unit; zero for other rules.
	TrainingMax float64
	// NeedsMax is true when there is no training max nor anything to estimate one from.
	// MaxEstimated is true when the one in use was neither set nor tested.
	NeedsMax, MaxEstimated bool
	Tempo                  string
	// StrongerBand is true when the reps start again with one.
	StrongerBand bool
	// Stall is nil unless the lift has stopped moving.
	Stall *Stall
}

// Next returns the targets for a movement's next session.
func Next(in Input) Advice {
	l := newLift(in)
	if written := l.writtenSets(); mixed(written) && !l.rule.Policy.InWaves() {
		return nextMixed(in, written)
	}
	return advise(l)
}

func advise(l *lift) Advice {
	next := adjust(l, holdInEasierWeek(l, decide(l)))
	slot := l.slotID()
	if rescheme(l, &next) {
		slot = ""
	}
	if l.Athlete.Preferences.NoWarmups && l.Movement.Category != movement.Cardio && l.writtenSets() == nil {
		next.sets = workout.WithoutWarmups(next.sets)
	}
	fitGym(l, &next)
	next = chooseBand(l, next)
	advice := Advice{
		Targets: next.sets, Rule: l.rule, RuleText: l.policy.describe(l), Slot: slot, Uncounted: next.uncounted,
		Estimated: next.estimated, TrainingMax: next.trainingMax, Stall: stallOf(l, next),
		NeedsMax: next.needsMax, MaxEstimated: next.maxEstimated, StrongerBand: next.strongerBand,
	}
	if l.Slot != nil {
		advice.Tempo = l.Slot.Tempo
	}
	advice.Because = prose.Sentences(next.because, testNote(l), advice.Stall.offer(next), l.aside, cutShortNote(l))
	applyVerdict(l, &advice)
	nameBases(l, advice.Targets)
	advice.Lead = l.loads.firstHeaviest(advice.Targets)
	advice.RestSeconds, advice.Adapts = restAfter(l, advice), adaptsOf(l, next, advice)
	longAgo := len(l.past) > 0 && datesApart(l, l.latest().at(), l.Now) >= rusty
	if _, follows := l.policy.(learned); follows && l.Reps == 0 && longAgo && l.rule.RepsMax > 0 && advice.Lead.Reps > l.rule.RepsMax {
		// A lift that was left out resumes at its last reps, so the range takes those in.
		l.rule.RepsMax = advice.Lead.Reps
		advice.Rule, advice.RuleText = l.rule, l.policy.describe(l)
	}
	for _, s := range tail(l.past, shownSessions) {
		advice.Sessions = append(advice.Sessions, s.Session)
	}
	return advice
}
