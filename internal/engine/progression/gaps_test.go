package progression_test

import (
	"slices"
	"testing"

	"rerack/internal/engine/gym"
	"rerack/internal/engine/plan"
)

func TestAGapBetweenDumbbellsIsBridgedWithReps(t *testing.T) {
	for name, l := range map[string]*lifter{"double": raising(t, plan.Double, 8, 12), "no rule": raising(t, "", 8, 12), "learned": raising(t, plan.Learned, 0, 0)} {
		l.Gyms[0].Loads = gym.ListDumbbells(l.Gyms[0].Loads, []float64{2, 4, 6, 10})
		l.raises(6, 12)
		reps := 12
		for range 20 {
			next := l.next(lateralRaise).Targets[0]
			if next.Value != 6 {
				break
			}
			if next.Reps < reps {
				t.Errorf("%s: after 6 kg × %d comes × %d", name, reps, next.Reps)
			}
			reps = next.Reps
			l.lift(lateralRaise)
		}
		if next := l.next(lateralRaise).Targets[0]; next.Value != 10 || next.Reps > 8 || reps < 25 {
			t.Errorf("%s: after 6 kg × %d comes %v kg × %d", name, reps, next.Value, next.Reps)
		}
	}
}

func TestADumbbellThatWasLiftedStaysUsableThoughNotListed(t *testing.T) {
	l := raising(t, plan.Double, 8, 12)
	l.Gyms[0].Loads, l.Gyms[0].ListedAt = gym.ListDumbbells(l.Gyms[0].Loads, []float64{2, 4, 6, 10}), l.now.Add(-day)
	l.raises(8, 9)
	l.want(lateralRaise, "3 × 10–12 at 8 kg")
	l.Gyms[0].ListedAt = l.now
	if next := l.next(lateralRaise).Targets[0]; next.Value != 6 {
		t.Errorf("listed again without it, the target is %v kg", next.Value)
	}
}

func TestGoingBackAWeightWithItsRepsLeftInResetsNothing(t *testing.T) {
	for _, before := range [][]int{{17}, {12, 17}} {
		for name, l := range map[string]*lifter{"double": raising(t, plan.Double, 8, 12), "no rule": raising(t, "", 8, 12), "learned": raising(t, plan.Learned, 0, 0)} {
			for _, reps := range before {
				l.raises(6, reps)
			}
			for l.next(lateralRaise).Targets[0].Value != 8 {
				if l.lift(lateralRaise); len(l.workouts) > 20 {
					t.Fatalf("%s, %v: 8 kg is never offered", name, before)
				}
			}
			l.raises(6, 8)
			advice := l.next(lateralRaise)
			if next := advice.Targets[0]; next.Value == 6 && next.Reps < slices.Max(before) || next.Value < 6 {
				t.Errorf("%s, %v: %v kg × %d (%s)", name, before, next.Value, next.Reps, advice.Because)
			}
		}
	}
}

func TestAFirstSessionsRepsOutlastGoingBackAWeight(t *testing.T) {
	l := raising(t, plan.Learned, 0, 0)
	l.raises(6, 25)
	offered := setsText(l.next(lateralRaise).Targets)
	l.raises(6, 8)
	l.wantSets(lateralRaise, offered, "had the reps of a heavier weight")
}

func TestARangeWrittenWithNoRuleIsKept(t *testing.T) {
	l := raising(t, "", 8, 12)
	l.raises(6, 12)
	l.want(lateralRaise, "3 × 12 at 6 kg", "once more")
	for range 30 {
		l.lift(lateralRaise)
		if advice := l.next(lateralRaise); advice.Lead.Reps < 8 || advice.Lead.Reps > 12 {
			t.Fatalf("%s. %s", advice.Lead.Label(), advice.Because)
		}
	}
	if load := l.next(lateralRaise).Lead.Value; load < 14 {
		t.Errorf("after 30 workouts the weight is %v kg", load)
	}
}

func TestADumbbellThatFillsAGapIsUsedOnceItsRepsAreMade(t *testing.T) {
	for name, l := range map[string]*lifter{"double": raising(t, plan.Double, 8, 12), "no rule": raising(t, "", 8, 12), "learned": raising(t, plan.Learned, 0, 0)} {
		l.Gyms[0].Loads = gym.ListDumbbells(l.Gyms[0].Loads, []float64{2, 4, 6, 10})
		l.raises(6, 12)
		for range 8 {
			l.lift(lateralRaise)
		}
		l.Gyms[0].Loads = gym.ListDumbbells(l.Gyms[0].Loads, []float64{2, 4, 6, 8, 10})
		if advice := l.next(lateralRaise); advice.Lead.Value != 8 {
			t.Errorf("%s: %s. %s", name, advice.Lead.Label(), advice.Because)
		}
	}
}
