package progression_test

import (
	"testing"
	"time"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

func benching(t *testing.T) *lifter {
	t.Helper()
	l := following(t, slot(bench, plan.Linear, 3, 5, 0))
	l.answer(bench, setsOf(l.lb(200), 5, 5, 5))
	return l
}

func waving(t *testing.T) *lifter {
	t.Helper()
	l := following(t, slot(bench, plan.Wave, 0, 0, 0))
	l.Plans[0].TrainingMaxes = []plan.DatedWeight{{Exercise: bench, Weight: l.lb(200)}}
	return l
}

func (l *lifter) hurt(region movement.Region, severity eligibility.Severity) {
	l.Constraints = []eligibility.Constraint{{ID: "c", Region: region, Side: movement.Left, Severity: severity, Confirmed: true, CreatedAt: l.now}}
}

func (l *lifter) healAfter(wait time.Duration) {
	l.Constraints[0].ResolvedAt = l.now.Add(wait)
	l.now = l.now.Add(wait + time.Hour)
}

func (l *lifter) wantMax(want float64) {
	l.tb.Helper()
	if advice := l.next(bench); advice.TrainingMax < want-0.5 || advice.TrainingMax > want+0.5 {
		l.tb.Fatalf("the training max is %v, want %v (%s)", advice.TrainingMax, want, advice.Because)
	}
}

func TestBreaks(t *testing.T) {
	for days, want := range map[int]string{13: "205", 27: "200", 28: "180", 56: "170", 91: "160", 182: "140", 1000: "140"} {
		l := benching(t)
		l.now = l.workouts[0].StartedAt.AddDate(0, 0, days)
		if l.want(bench, "3 × 5 at "+want+" lb").Estimated {
			t.Errorf("after %d days the lift's own load is called a guess", days)
		}
	}
}

func TestAPyramidKeepsItsShapeAfterABreak(t *testing.T) {
	l := newLifter(t, measure.Lb)
	for range 3 {
		l.imported(bench, setsOf(l.lb(135), 10), setsOf(l.lb(165), 8), setsOf(l.lb(185), 5))
	}
	l.now = l.now.Add(365 * day)
	l.want(bench, "1 × 10 at 95 lb, 1 × 8 at 115 lb, 1 × 5 at 130 lb", "12 months away")
}

func TestASessionCutShortIsAccountedFor(t *testing.T) {
	l := benching(t)
	l.answer(bench, setsOf(l.lb(205), 5)).MarkCutShort()
	l.want(bench, "3 × 5 at 205 lb", "was cut short, so it is not judged")
}

func TestAFirstSessionCutShortStillGivesAWeight(t *testing.T) {
	l := following(t, slot(bench, plan.Linear, 3, 5, 0))
	l.answer(bench, setsOf(l.lb(135), 5, 5)).MarkCutShort()
	l.want(bench, "3 × 5 at 135 lb", "cut short")
}

func TestALiftDoneEveryFiveWeeksIsEasedOnlyOnce(t *testing.T) {
	l := benching(t)
	for _, load := range []string{"180", "185", "190"} {
		l.now = l.now.Add(33 * day)
		l.want(bench, "3 × 5 at "+load+" lb")
		l.lift(bench)
	}
}

func TestOtherLiftingKeepsALiftForHalfAYear(t *testing.T) {
	l := benching(t)
	for _, want := range []string{"205", "180"} {
		for range 15 {
			l.imported(squat, setsOf(l.lb(200), 5))
			l.now = l.now.Add(5 * day)
		}
		l.want(bench, "3 × 5 at "+want+" lb")
	}
}

func TestABreakStillCountsAfterTheFirstWorkoutBack(t *testing.T) {
	l := benching(t)
	l.now = l.now.Add(30 * day)
	l.imported(squat, setsOf(l.lb(200), 5))
	l.want(bench, "3 × 5 at 180 lb", "5 weeks away")
}

func TestRunningDoesNotKeepUpALift(t *testing.T) {
	l := benching(t)
	for range 15 {
		l.imported("running", []workout.Measures{{Metres: 5000, Seconds: 1500}})
	}
	l.want(bench, "3 × 5 at 180 lb", "5 weeks away")
}

func TestAWaveKeepsTheMaxItWasEasedTo(t *testing.T) {
	l := waving(t)
	l.lift(bench)
	l.now = l.now.Add(68 * day)
	l.wantMax(170)
	l.lift(bench)
	l.wantMax(170)
}

func TestReturningFromAConstraint(t *testing.T) {
	l := benching(t)
	l.hurt(movement.Shoulder, eligibility.Limiting)
	l.healAfter(5 * day)
	for _, load := range []string{"140", "160", "180", "200", "205"} {
		l.want(bench, "3 × 5 at "+load+" lb")
		l.lift(bench)
	}

	l = waving(t)
	l.lift(bench)
	l.hurt(movement.Shoulder, eligibility.Limiting)
	l.healAfter(5 * day)
	for _, want := range []float64{140, 160, 180} {
		l.wantMax(want)
		l.lift(bench)
	}
}

func TestAMissHoldsTheRamp(t *testing.T) {
	l := benching(t)
	l.hurt(movement.Shoulder, eligibility.Out)
	l.healAfter(5 * day)
	l.lift(bench, 5, 3, 3)
	l.want(bench, "3 × 5 at 140 lb")
}

func TestNoRampAfterAMistakenOrUnrelatedConstraint(t *testing.T) {
	for region, lasted := range map[movement.Region]time.Duration{movement.Shoulder: time.Minute, movement.Knee: 5 * day} {
		l := benching(t)
		l.hurt(region, eligibility.Limiting)
		l.healAfter(lasted)
		l.want(bench, "3 × 5 at 205 lb")
	}
}

func TestNothingIncreasesWhileItNags(t *testing.T) {
	l := benching(t)
	l.hurt(movement.Region(movement.Chest), eligibility.Nagging)
	l.want(bench, "3 × 5 at 200 lb", "nagging")
	l.healAfter(day)
	l.want(bench, "3 × 5 at 205 lb")

	l = waving(t)
	l.hurt(movement.Region(movement.Chest), eligibility.Nagging)
	for range 5 {
		l.lift(bench)
		l.wantMax(200)
	}
	l.healAfter(day)
	l.wantMax(200)
}

func TestAnExceptionCapsTheLoad(t *testing.T) {
	l := benching(t)
	l.hurt(movement.Shoulder, eligibility.Limiting)
	l.Exceptions = []eligibility.Exception{{Constraint: "c", Exercise: bench, Cap: l.lb(68)}}
	if advice := l.want(bench, "3 × 5 at 65 lb", "68 lb"); advice.Uncounted != progression.Rehab {
		t.Errorf("uncounted as %q", advice.Uncounted)
	}
	l.lift(bench)
	l.healAfter(day)
	l.want(bench, "3 × 5 at 140 lb", "200 lb × 5, 5, 5")
}

func TestOneSideOnly(t *testing.T) {
	const row = "one-arm-dumbbell-row"
	l := following(t, slot(row, plan.Double, 2, 8, 10))
	l.answer(row, setsOf(l.lb(60), 8, 8))
	l.hurt(movement.Elbow, eligibility.Out)
	l.want(row, "2 × 9–10 at 60 lb (right)", "right side only")
}

func TestAManualWeightIsSpentByOneSession(t *testing.T) {
	l := benching(t)
	l.Exercises = []athlete.ExerciseSettings{{Exercise: bench, Overrides: []plan.DatedWeight{{Exercise: bench, Weight: l.lb(152), At: l.now.Add(-time.Hour)}}}}
	l.want(bench, "3 × 5 at 150 lb", "You chose 152 lb")
	l.lift(bench)
	l.want(bench, "3 × 5 at 155 lb")
}

func TestADeloadIsLighterAndLeavesNoMark(t *testing.T) {
	l := benching(t)
	l.Plans[0].Blocks = []plan.Block{{Name: "Build", Weeks: 1}, {Name: "Deload", Weeks: 1, Deload: true}}
	if advice := l.want(bench, "2 × 5 at 160 lb", "deload"); advice.Uncounted != progression.Deload {
		t.Errorf("uncounted as %q", advice.Uncounted)
	}
	l.lift(bench)
	l.want(bench, "3 × 5 at 205 lb")
}

func TestALiftLeftOutForYearsIsEasedAsAfterALongBreak(t *testing.T) {
	l := benching(t)
	for range 60 {
		l.now = l.now.Add(10 * day)
		l.keepsTraining(4)
	}
	l.want(bench, "3 × 5 at 140 lb", "2 years since you did this lift")
}
