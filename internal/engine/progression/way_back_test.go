package progression_test

import (
	"testing"
	"time"

	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
)

const goblet = "goblet-squat"

// backFromAKnee did 6 kg for 14, and then had so long off the lift.
func backFromAKnee(t *testing.T, off time.Duration) *lifter {
	t.Helper()
	l := atHome(t, slot(goblet, plan.Double, 2, 8, 12), 2, 2, 2, 2, 2, 2, 2, 2, 2)
	l.answer(goblet, l.sets("6x14 6x14"))
	l.hurt(movement.Knee, eligibility.Limiting)
	l.healAfter(off)
	return l
}

// keepsTraining passes so many days with other lifts.
func (l *lifter) keepsTraining(days int) {
	for range days / 2 {
		l.history(curl, "6x10")
	}
}

func TestTheWayBackMayBeginInTheWorkoutThatEndsTheConstraint(t *testing.T) {
	l := backFromAKnee(t, 10*day)
	l.wantSets(goblet, "4x14 4x14", "Before your knee hurt you did 6 kg × 14, 14", "session 1 of 4")
	l.lift(goblet).StartedAt = l.Constraints[0].ResolvedAt.Add(-5 * time.Minute)
	for _, want := range [][2]string{{"6x11 6x11", "session 2 of 4"}, {"6x13 6x13", "session 3 of 4"}, {"6x14 6x14", "session 4 of 4"}, {"6x15 6x15", "aim for 15"}} {
		l.wantSets(goblet, want[0], want[1])
		l.lift(goblet)
	}
}

func TestHurtingAgainOnTheWayBackKeepsTheGoal(t *testing.T) {
	l := backFromAKnee(t, 5*day)
	l.lift(goblet)
	l.Constraints = append(l.Constraints, eligibility.Constraint{
		ID: "again", Region: movement.Knee, Severity: eligibility.Limiting, Confirmed: true, CreatedAt: l.now, ResolvedAt: l.now.Add(5 * day),
	})
	l.now = l.now.Add(6 * day)
	l.wantSets(goblet, "4x14 4x14", "you did 6 kg × 14, 14", "session 1 of 4")
	for range 3 {
		l.lift(goblet)
	}
	l.wantSets(goblet, "6x14 6x14", "session 4 of 4")
}

func TestALiftThatComesUpSeldomIsBackSooner(t *testing.T) {
	l := backFromAKnee(t, 5*day)
	for range 2 {
		if advice := l.next(goblet); !progression.NewlyBack(advice.Because, l.Constraints, l.now) {
			t.Errorf("no news: %s", advice.Because)
		}
		l.lift(goblet)
		l.keepsTraining(14)
	}
	if advice := l.wantSets(goblet, "6x14 6x14", "last session on the way back"); progression.NewlyBack(advice.Because, l.Constraints, l.now) {
		t.Error("still news a month on")
	}
	l.lift(goblet)
	l.wantSets(goblet, "6x15 6x15")
}

func TestNoSessionsArePromisedAfterMonthsOff(t *testing.T) {
	backFromAKnee(t, 100*day).wantSets(goblet, "4x14 4x14", "long ago, so start afresh")
}

func TestFullWorkIsNotCalledEased(t *testing.T) {
	l := backFromAKnee(t, 5*day)
	for range 3 {
		l.lift(goblet)
	}
	because := l.wantSets(goblet, "6x14 6x14", "session 4 of 4").Because
	if progression.NewlyBack(because, l.Constraints, l.now) || progression.StillEased(because) != "" {
		t.Errorf("called eased: %s", because)
	}
}
