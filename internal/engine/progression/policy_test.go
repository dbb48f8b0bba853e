package progression_test

import (
	"math"
	"strings"
	"testing"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

func TestDoubleAddsRepsThenLoad(t *testing.T) {
	l := following(t, slot(incline, plan.Double, 3, 8, 10))
	l.answer(incline, setsOf(l.lb(75), 9, 8, 8))
	l.want(incline, "3 × 9–10 at 75 lb", "75 lb × 9, 8, 8 on 5 Jan")
	l.lift(incline, 10, 10, 9)
	l.want(incline, "3 × 10 at 75 lb")
	l.answer(incline, setsOf(l.lb(75), 10, 10))
	l.want(incline, "3 × 10 at 75 lb", "2 of 3 sets")
	l.lift(incline)
	advice := l.want(incline, "3 × 8–10 at 80 lb")
	if !strings.Contains(advice.RuleText, "3 × 8–10: when every working set reaches 10") || len(advice.Sessions) != 4 {
		t.Errorf("%q after %d sessions", advice.RuleText, len(advice.Sessions))
	}
}

func TestDoubleExtendsRepsBeforeABigStep(t *testing.T) {
	const raise = "dumbbell-lateral-raise"
	l := following(t, slot(raise, plan.Double, 3, 8, 12))
	l.answer(raise, setsOf(l.lb(20), 12, 12, 12))
	l.want(raise, "3 × 13 at 20 lb", "25% more", "17 reps")
	l.lift(raise, 17, 17, 17)
	l.want(raise, "3 × 8–12 at 25 lb")
}

func TestThreeMissesCutTenPercent(t *testing.T) {
	for policy, after := range map[plan.Policy]string{plan.Linear: "3 × 5 at 125 lb", plan.Double: "3 × 5–8 at 125 lb"} {
		l := following(t, slot(bench, policy, 3, 5, 8))
		l.answer(bench, setsOf(l.lb(140), 5, 5, 4))
		l.lift(bench, 5, 4, 4)
		if advice := l.next(bench); advice.Targets[0].Value != 140 || advice.Stall == nil || !strings.Contains(advice.Because, "miss 2 of 3") {
			t.Errorf("%s after two misses: %+v", policy, advice)
		}
		l.lift(bench, 5, 4, 3)
		if l.want(bench, after, "3 misses in a row", "about 11%").Stall == nil {
			t.Errorf("%s: three misses with no gain are no stall", policy)
		}
		l.lift(bench, 5, 5, 4)
		l.want(bench, after, "miss 1 of 3")
	}
}

func TestDoubleForgivesAMissThatGainedReps(t *testing.T) {
	l := following(t, slot(bench, plan.Double, 3, 8, 12))
	l.answer(bench, setsOf(l.lb(140), 8, 8, 8))
	for _, first := range []int{9, 10, 11, 12} {
		l.lift(bench, first, 8, 8)
	}
	l.want(bench, "3 × 9–12 at 140 lb")
}

func TestDroppingTheLoadPartWayIsAMiss(t *testing.T) {
	l := following(t, slot(squat, plan.Linear, 5, 5, 0))
	l.answer(squat, setsOf(l.lb(200), 5, 5, 5, 5, 5))
	l.answer(squat, setsOf(l.lb(205), 5, 5, 5), setsOf(l.lb(185), 5, 5))
	l.want(squat, "5 × 5 at 205 lb", "miss 1 of 3")
}

func TestBodyWeightAddsRepsAndThenLoad(t *testing.T) {
	l := newLifter(t, measure.Lb)
	if l.want("pull-up", "3 × 5").Estimated {
		t.Error("a pull-up needs no weight found")
	}
	l.lift("pull-up", 7, 6, 4)
	l.wantSets("pull-up", "8 7 5", "7, 6, 4")

	l = following(t, slot("pull-up", plan.Reps, 3, 5, 0))
	l.lift("pull-up", 7, 6, 6)
	l.want("pull-up", "3 × 7")

	l = following(t, slot("pull-up", plan.Double, 3, 5, 8))
	l.lift("pull-up", 8, 8, 8)
	l.want("pull-up", "3 × 5–8 at 2.5 lb")
}

func TestAssistanceGoesDown(t *testing.T) {
	const dip = "assisted-dip"
	l := following(t, slot(dip, plan.Assisted, 3, 6, 8))
	l.answer(dip, setsOf(l.lb(10), 8, 8, 8))
	l.want(dip, "3 × 6–8 at 5 lb")
	for range 3 {
		l.lift(dip, 5, 4, 4)
	}
	l.want(dip, "3 × 6–8 at 10 lb", "3 misses")
	l.answer(dip, setsOf(l.lb(5), 8, 8, 8))
	l.want(dip, "3 × 6–8", "no assistance")
	l.lift(dip)
	l.want(dip, "3 × 7–8")
}

func TestTimeAndDistance(t *testing.T) {
	l := following(t, plan.Slot{Exercise: "plank", Sets: 2, Seconds: 45}, plan.Slot{Exercise: "running", Metres: 5000})
	l.lift("plank")
	l.want("plank", "2 × 50 s")
	short := []workout.Measures{{Seconds: 50}, {Seconds: 36}}
	l.answer("plank", short)
	l.want("plank", "2 × 50 s")
	l.answer("plank", short)
	l.want("plank", "2 × 35 s", "short twice")
	l.answer("running", []workout.Measures{{Metres: 4980, Seconds: 1600}})
	l.want("running", "5.3 km")
}

func TestRPEChart(t *testing.T) {
	for i, want := range []float64{100, 95.5, 92.2, 89.2, 86.3, 83.7, 81.1, 78.6, 76.2, 73.9} {
		if got := 100 * progression.ShareOfMax(float64(i+1)); math.Abs(got-want) > 1e-9 {
			t.Errorf("n = %d gives %v%%, want %v%%", i+1, got, want)
		}
	}
}

func TestTopSetByEffortWithBackOffs(t *testing.T) {
	top := workout.Target{Measures: workout.Measures{Reps: 3, RPE: 8}}
	l := following(t, plan.Slot{Exercise: squat, Targets: []workout.Target{top, target(5, 90), target(5, 90)}})
	// 300 × 5 at RPE 8 is 81.1% of 370, and 3 at RPE 8 is 86.3% of that.
	l.imported(squat, []workout.Measures{{Weight: l.lb(300), Reps: 5, RPE: 8}})
	l.want(squat, "1 × 3 at 320 lb at RPE 8, 2 × 5 at 290 lb", "370 lb", "86.3%")
	l.answer(squat, []workout.Measures{{Weight: l.lb(320), Reps: 3, RPE: 7}}, setsOf(l.lb(290), 5, 2))
	l.want(squat, "1 × 3 at 330 lb at RPE 8, 2 × 5 at 295 lb")
}

func TestABackOffIsLoadableAndNotJudged(t *testing.T) {
	l := following(t, plan.Slot{Exercise: bench, Targets: []workout.Target{target(5, 0), target(8, 90), target(8, 90)}})
	l.answer(bench, setsOf(l.lb(135), 5), setsOf(l.lb(120), 6, 5))
	if advice := l.want(bench, "1 × 5 at 140 lb, 2 × 8 at 125 lb"); !strings.Contains(advice.RuleText, "the top set") {
		t.Errorf("%q does not name the set it judges", advice.RuleText)
	}
}

func TestWave(t *testing.T) {
	l := newLifter(t, measure.Lb)
	l.Exercises = append(l.Exercises, settings(squat, plan.Wave))
	l.Exercises[0].TrainingMaxes = []plan.DatedWeight{{Exercise: squat, Weight: l.lb(300)}}
	for week, want := range []string{
		"1 × 5 at 195 lb, 1 × 5 at 225 lb, 1 × 5+ at 255 lb", "1 × 3 at 210 lb, 1 × 3 at 240 lb, 1 × 3+ at 270 lb",
		"1 × 5 at 225 lb, 1 × 3 at 255 lb, 1 × 1+ at 285 lb", "1 × 5 at 120 lb, 1 × 5 at 150 lb, 1 × 5 at 180 lb",
	} {
		if advice := l.want(squat, want); (advice.Uncounted == progression.Deload) != (week == 3) {
			t.Errorf("week %d is uncounted as %q", week+1, advice.Uncounted)
		}
		l.lift(squat)
	}
	l.want(squat, "1 × 5 at 200 lb, 1 × 5 at 230 lb, 1 × 5+ at 265 lb", "goes up 10 lb", "310 lb")
	l.lift(squat, 5, 5, 4)
	l.want(squat, "1 × 3 at 195 lb, 1 × 3 at 225 lb, 1 × 3+ at 250 lb", "came down 10%", "279 lb")
	l.Exercises[0].TrainingMaxes = append(l.Exercises[0].TrainingMaxes, plan.DatedWeight{Exercise: squat, Weight: l.lb(200), At: l.now})
	l.want(squat, "1 × 3 at 140 lb, 1 × 3 at 160 lb, 1 × 3+ at 180 lb")
}

func TestAWaveFindsItsOwnTrainingMax(t *testing.T) {
	l := following(t, plan.Slot{Exercise: bench, Rule: plan.Rule{Policy: plan.Wave}, Targets: []workout.Target{target(10, 50)}})
	if !l.want(bench, "3 × 5 at 45 lb, 1 × 10 at 45 lb").Estimated {
		t.Error("no history should mean finding a weight")
	}
	l.answer(bench, setsOf(l.lb(135), 5), setsOf(l.lb(185), 5), setsOf(l.lb(200), 5))
	l.want(bench, "1 × 5 at 135 lb, 1 × 5 at 155 lb, 1 × 5+ at 180 lb, 1 × 10 at 105 lb", "233 lb", "210 lb")
	l.lift(bench, 5, 5, 12)
	if got := l.next(bench).TrainingMax; math.Abs(got-210) > 0.01 {
		t.Errorf("the estimate moved to %v within the cycle", got)
	}
}

func TestPercentagesOfATrainingMax(t *testing.T) {
	l := following(t, plan.Slot{Exercise: squat, Targets: []workout.Target{target(6, 70), target(6, 70), target(2, 90)}})
	l.Plans[0].TrainingMaxes = []plan.DatedWeight{{Exercise: squat, Weight: measure.Of(100, measure.Kg)}}
	for range 2 {
		l.want(squat, "2 × 6 at 155 lb, 1 × 2 at 200 lb")
		l.lift(squat)
	}
}

func TestFixedRepeatsWhatIsWritten(t *testing.T) {
	hard := workout.Target{Measures: workout.Measures{Seconds: 120}, HRZone: 4}
	easy := workout.Target{Measures: workout.Measures{Seconds: 60}, HRZone: 1}
	heavy := workout.Target{Measures: workout.Measures{Weight: measure.Of(60, measure.Kg), Reps: 5}}
	l := following(t,
		plan.Slot{Exercise: "running", Targets: []workout.Target{hard, easy, hard}},
		plan.Slot{Exercise: bench, Targets: []workout.Target{heavy}, Rule: plan.Rule{Policy: plan.Fixed}},
	)
	for range 2 {
		l.want("running", "2 × 2 min in zone 4 with 1 min in zone 1 between")
		l.want(bench, "1 × 5 at 130 lb")
		l.lift("running")
		l.lift(bench)
	}
}

func TestWarmups(t *testing.T) {
	l := newLifter(t, measure.Lb)
	for _, c := range []struct {
		exercise string
		load     float64
		reps     int
		want     string
	}{
		{squat, 225, 5, "45 lb × 8; 115 lb × 5; 155 lb × 3; 195 lb × 2"},
		{deadlift, 315, 5, "155 lb × 5; 225 lb × 3; 265 lb × 2"},
		{press, 65, 8, "45 lb × 8"},
		{press, 45, 5, ""}, {squat, 0, 5, ""}, {incline, 80, 8, ""}, {"dumbbell-curl", 50, 5, ""}, {"assisted-dip", 60, 5, ""},
	} {
		var got []string
		working := workout.Target{Measures: workout.Measures{Weight: l.lb(c.load), Reps: c.reps}}
		for _, warmup := range progression.Warmups(l.lib.Get(c.exercise), working, l.Gym()) {
			got = append(got, warmup.Label())
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s at %v: got %q, want %q", c.exercise, c.load, got, c.want)
		}
	}
}

func TestALoadThatRoundsUpIsProgressEnough(t *testing.T) {
	l := following(t, slot(curl, plan.Double, 3, 8, 12))
	l.Gyms[0].Loads.DumbbellMax = 100
	l.imported(curl, setsOf(measure.Of(12.5, measure.Kg), 10, 10, 10))
	l.want(curl, "3 × 10–12 at 30 lb", "Keep to 10 on every set, at 30 lb", "nearest weight")
}

func TestSetsThatWereNeverAskedForAreNotOwed(t *testing.T) {
	l := following(t, slot(bench, plan.Double, 4, 8, 12))
	l.imported(bench, setsOf(l.lb(135), 10, 10, 10))
	l.want(bench, "4 × 10–12 at 135 lb", "This rule has 4 sets")
}

func TestALongRunIsNotToBeMadeHarder(t *testing.T) {
	l := newLifter(t, measure.Kg)
	l.imported("running", []workout.Measures{{Seconds: 5166}})
	l.want("running", "1 h 26 min", "at the same effort")
}
