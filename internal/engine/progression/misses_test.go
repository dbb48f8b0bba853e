package progression_test

import (
	"strings"
	"testing"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

func TestMissesAddUpAcrossDaysOfTwoSetsAndThree(t *testing.T) {
	l := atHome(t, slot(lateralRaise, plan.Double, 2, 10, 15), 2, 3, 2, 3, 2)
	l.answer(lateralRaise, l.sets("4x6 4x6"))
	l.lift(lateralRaise, 6, 6, 6)
	l.wantSets(lateralRaise, "4x7 4x7", "miss 1 of 3")
	l.lift(lateralRaise, 6, 6)
	l.wantSets(lateralRaise, "4x7 4x7 4x7", "miss 2 of 3")
	l.lift(lateralRaise, 6, 6, 6)
	l.wantSets(lateralRaise, "2x15 2x15", "3 misses in a row")
}

func TestAShortfallThatIsForgivenSaysSo(t *testing.T) {
	l := atHome(t, slot(lateralRaise, plan.Double, 2, 10, 15), 2, 3, 2)
	l.answer(lateralRaise, l.sets("4x6 4x6"))
	l.lift(lateralRaise, 7, 6, 6)
	l.wantSets(lateralRaise, "4x7 4x7", "under 7, but did more than the time before")
}

func TestADeloadIsUnderADayThatFellShort(t *testing.T) {
	l := atHome(t, slot(goblet, plan.Double, 2, 8, 12), 2, 2)
	l.answer(goblet, l.sets("2x9 2x9"))
	l.lift(goblet, 4, 4)
	l.wantSets(goblet, "2x3", "deload")
}

func TestAMissedSingleHoldsTheMax(t *testing.T) {
	l := pasted(t, "Units: kg\nWeeks 1-2\nDay 1\nBarbell Back Squat 1x5 @75%\n\nWeek 3\nDay 1\nBarbell Back Squat 1x1 @315, 1x1 @335, 1x1 @350")
	l.Plans[0].Days[0].Slots[0].Rule = plan.Rule{Policy: plan.Linear, Step: 10}
	l.Plans[0].TrainingMaxes = []plan.DatedWeight{{Exercise: squat, Weight: measure.Of(335, measure.Kg), At: l.now}}
	l.lift(squat)
	l.lift(squat)
	l.answer(squat, l.sets("315x1 335x1"), []workout.Measures{{Weight: measure.Of(350, measure.Kg), Kind: workout.Failure}})
	if advice := l.next(squat); advice.TrainingMax != 335 || !strings.Contains(advice.Because, "You missed 350 kg") {
		t.Errorf("a max of %v. %s", advice.TrainingMax, advice.Because)
	}
}

func TestWorkOutsideItsSlotDoesNotRestartARisingLift(t *testing.T) {
	l := pasted(t, "Units: kg\nWeeks 1-4\nDay 1\nBarbell Back Squat 2x6 @240, add 10 kg each week\n\nWeeks 5-6\nDay 1\nBarbell Back Squat 2x6 @300")
	l.lift(squat)
	l.lift(squat)
	l.answer(squat, l.sets("255x6")).Rows[0].Slot = ""
	if advice := l.next(squat); advice.Lead.Value < 255 {
		t.Errorf("%s. %s", advice.Lead.Label(), advice.Because)
	}
}
