package progression_test

import (
	"testing"

	"rerack/internal/engine/plan"
)

func TestMissesAddUpAcrossDaysOfTwoSetsAndThree(t *testing.T) {
	l := atHome(t, slot(lateralRaise, plan.Double, 2, 10, 15), 2, 3, 2, 3, 2)
	l.answer(lateralRaise, l.sets("4x6 4x6"))
	l.lift(lateralRaise, 6, 6, 6)
	l.wantSets(lateralRaise, "4x7 4x7", "miss 1 of 3")
	l.lift(lateralRaise, 6, 6)
	l.wantSets(lateralRaise, "4x7 4x7 4x7", "miss 2 of 3")
	l.lift(lateralRaise, 6, 6, 6)
	l.wantSets(lateralRaise, "4x5 4x5", "3 misses in a row")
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
