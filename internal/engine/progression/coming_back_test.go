package progression_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

// atHome follows one slot with dumbbells 2 kg apart. Its sets change week by week, and then comes a deload.
func atHome(t *testing.T, s plan.Slot, sets ...int) *lifter {
	t.Helper()
	l := newLifter(t, measure.Kg)
	l.Gyms[0].Loads.DumbbellStep, l.Gyms[0].Loads.DumbbellMin = 2, 2
	for _, count := range sets {
		s.Weeks = append(s.Weeks, plan.SlotWeek{Sets: count})
	}
	l.start(plan.Plan{ID: "p", Name: "Plan", Days: []plan.Day{{Name: "Day", Slots: []plan.Slot{s}}}, Blocks: []plan.Block{{Weeks: len(sets)}, {Weeks: 1, Deload: true}}})
	return l
}

func (d dice) atHome(t *testing.T, exercise string, weeks int) (l *lifter, first []workout.Measures) {
	t.Helper()
	s, load := slot(exercise, plan.Double, 2, 8, 12), float64(2+2*d.IntN(10))
	if strings.HasPrefix(exercise, "band") {
		s, load = slot(exercise, plan.Reps, 2, 12, 20), 0
	}
	sets := make([]int, weeks)
	for i := range sets {
		sets[i] = 2 + d.IntN(2)
	}
	reps := s.Reps + d.IntN(4)
	return atHome(t, s, sets...), setsOf(measure.Of(load, measure.Kg), reps, reps, reps)[:sets[0]]
}

func TestDoingWhatIsAskedIsNeverAStall(t *testing.T) {
	for seed := range uint64(40) {
		d := dice{rand.New(rand.NewPCG(seed, 4))}
		exercise := pick(d, "dumbbell-floor-press", "band-squat", "goblet-squat")
		l, first := d.atHome(t, exercise, 4)
		l.answer(exercise, first)
		for session := range 20 {
			switch d.IntN(10) {
			case 0:
				l.hurt(movement.Knee, pick(d, eligibility.Nagging, eligibility.Out))
				if l.Constraints[0].Severity == eligibility.Out {
					l.healAfter(5 * day)
				}
			case 1:
				l.now = l.now.Add(19 * day)
			case 2:
				l.lift(exercise, 4) // One bad day is none either.
			}
			if advice := l.next(exercise); advice.Stall != nil {
				t.Fatalf("seed %d, session %d: %s", seed, session, advice.Because)
			}
			l.lift(exercise)
			l.lift(exercise)
		}
	}
}

func TestRisingRepsAreNeverAStallWhateverTheSets(t *testing.T) {
	for seed := range uint64(40) {
		d, l := dice{rand.New(rand.NewPCG(seed, 5))}, newLifter(t, measure.Kg)
		l.Exercises = append(l.Exercises, settings(incline, pick(d, "", plan.Double, plan.Reps)))
		for reps := 6; reps < 14; reps++ {
			l.imported(incline, setsOf(measure.Of(10, measure.Kg), slices.Repeat([]int{reps}, 1+d.IntN(4))...))
			if advice := l.next(incline); advice.Stall != nil {
				t.Fatalf("seed %d: %s", seed, advice.Because)
			}
		}
	}
}

func TestAShareThatIsStatedIsTrue(t *testing.T) {
	stated, seen := regexp.MustCompile(`at about (\d+)%`), 0
	for seed := range uint64(200) {
		d := dice{rand.New(rand.NewPCG(seed, 6))}
		const exercise = "goblet-squat"
		why := d.IntN(3)
		l, first := d.atHome(t, exercise, 1+min(why, 1))
		l.answer(exercise, first)
		switch why {
		case 1:
			l.now = l.now.Add(pick(d, 30*day, 60*day, 200*day))
		case 2:
			l.hurt(movement.Knee, eligibility.Out)
			l.healAfter(5 * day)
		}
		advice := l.next(exercise)
		got := advice.Lead.Value / first[0].Value
		if said := stated.FindStringSubmatch(advice.Because); said != nil {
			percent, _ := strconv.ParseFloat(said[1], 64)
			if seen++; math.Abs(100*got-percent) > 10.5 || got == 1 {
				t.Errorf("seed %d: %s", seed, advice.Because)
			}
		}
		named := strings.Contains(advice.Because, fmt.Sprintf("%s × %d.", advice.Lead.Weight.Label(), advice.Lead.Reps))
		if !named || got < 0.59 || got > 1 || why != 1 && got == 1 && advice.Lead.Reps >= first[0].Reps {
			t.Errorf("seed %d: %s. %s", seed, advice.Lead.Label(), advice.Because)
		}
	}
	if seen < 50 {
		t.Errorf("only %d reasons stated a share", seen)
	}
}

func TestEverySessionOfTheWayBackSaysWhereItIs(t *testing.T) {
	for seed := range uint64(40) {
		d := dice{rand.New(rand.NewPCG(seed, 7))}
		exercise := pick(d, "band-squat", "goblet-squat")
		l, first := d.atHome(t, exercise, 8)
		l.answer(exercise, first)
		l.hurt(movement.Knee, eligibility.Out)
		l.healAfter(5 * day)
		for session, back := 1, false; !back; session++ {
			advice := l.next(exercise)
			if !strings.Contains(advice.Because, fmt.Sprintf("session %d of 4", session)) {
				t.Fatalf("seed %d, session %d: %s", seed, session, advice.Because)
			}
			back = advice.Lead.Weight == first[0].Weight && advice.Lead.Reps >= first[0].Reps
			l.lift(exercise)
		}
	}
}

func TestOnlyWhatWorksTheSorePartClimbsBack(t *testing.T) {
	l := atHome(t, slot(curl, plan.Double, 2, 8, 12), 2, 2, 2)
	l.answer(curl, l.sets("6x9 6x9"))
	l.hurt(movement.Knee, eligibility.Out)
	l.healAfter(5 * day)
	l.wantSets(curl, "6x10 6x10")
}

func TestAConstraintThatWasTightenedLaterIsClimbedBackFrom(t *testing.T) {
	l := atHome(t, slot("band-squat", plan.Reps, 2, 12, 20), 2, 2, 2)
	l.hurt(movement.Knee, eligibility.Nagging)
	l.now = l.now.Add(day)
	l.answer("band-squat", l.sets("14 14"))
	l.Constraints[0].Severity = eligibility.Limiting
	l.healAfter(9 * day)
	l.wantSets("band-squat", "10 10", "session 1 of 4")
}

func TestAHolidayIsEasedOutOfAndStandsInForTheDeload(t *testing.T) {
	l := atHome(t, slot(incline, plan.Double, 2, 8, 12), 2, 3)
	l.answer(incline, l.sets("10x9 10x9"))
	l.now = l.now.Add(17 * day)
	l.wantSets(incline, "10x9 10x9", "19 days away", "in place of this week's 3")
	l.lift(incline)
	l.wantSets(incline, "10x10 10x10", "your time off did that job")
	for range 6 {
		l.lift(incline)
	}
	if advice := l.next(incline); advice.Uncounted != progression.Deload {
		t.Errorf("two weeks later: %s", advice.Because)
	}
}

func TestOneBadDayCostsNoReps(t *testing.T) {
	l := atHome(t, slot("band-squat", plan.Reps, 2, 12, 20), 2, 2, 2, 2, 2, 2)
	l.answer("band-squat", l.sets("14 14"))
	l.lift("band-squat", 10, 10)
	l.wantSets("band-squat", "14 14", "bad day")
	l.lift("band-squat", 10, 10)
	l.wantSets("band-squat", "11 11")
}

func TestABandAtTheTopOfItsRangeStartsAgainWithAStrongerOne(t *testing.T) {
	for policy, top := range map[plan.Policy]int{plan.Reps: 20, "": 20, plan.Learned: 30} {
		l := newLifter(t, measure.Kg)
		if policy != plan.Learned {
			l = following(t, slot("band-curl", policy, 2, 12, 20))
		}
		sets := setsOf(measure.Weight{}, top, top)
		sets[0].Band, sets[1].Band = "red", "red"
		l.answer("band-curl", sets)
		l.now = l.now.Add(20 * day)
		l.wantSets("band-curl", fmt.Sprint(top, top))
		l.answer("band-curl", sets)
		if advice := l.wantSets("band-curl", "12 12", "stronger band"); advice.Lead.Band != "" {
			t.Errorf("%q offers the %s band again", policy, advice.Lead.Band)
		}
		l.lift("band-curl")
		l.wantSets("band-curl", "13 13")
	}
}

func TestANearVariantEndsTheTimeAway(t *testing.T) {
	for away, want := range map[time.Duration][2]string{20 * day: {"200", "205"}, 70 * day: {"170", "180"}} {
		l := benching(t)
		l.now = l.now.Add(away)
		l.imported(squat, setsOf(l.lb(200), 5))
		l.want(bench, "3 × 5 at "+want[0]+" lb", "away from lifting")
		l.imported("dumbbell-bench-press", setsOf(l.lb(70), 8, 8))
		if because := l.want(bench, "3 × 5 at "+want[1]+" lb").Because; strings.Contains(because, "away") {
			t.Error(because)
		}
	}
}

func TestLinearForgivesAShortWorkoutThatGainedReps(t *testing.T) {
	for sets, miss := range map[string]bool{"4x8 4x8": false, "4x6 4x6": true, "4x8 4x8 4x8": true} {
		l := raising(t, plan.Linear, 10, 0)
		l.raises(4, 6)
		l.answer(lateralRaise, l.sets(sets))
		if because := l.want(lateralRaise, "3 × 10 at 4 kg").Because; strings.Contains(because, "miss") != miss {
			t.Errorf("after %s: %s", sets, because)
		}
	}
}

func TestAPlansEasyRunGrowsHoweverItIsLogged(t *testing.T) {
	l := following(t, plan.Slot{Exercise: "running", Sets: 1, Seconds: 1500, Rule: plan.Rule{Policy: plan.Time}})
	l.answer("running", []workout.Measures{{Seconds: 750, Metres: 2000}, {Seconds: 760, Metres: 2000}}).Rows[0].Targets = nil // as from a watch
	l.want("running", "26 min")
	l.lift("running")
	l.imported("running", []workout.Measures{{Seconds: 900, Metres: 2500}})
	l.want("running", "27 min")
	l.Plans[0].Days[0].Slots[0].Rule.Policy = plan.Fixed
	l.want("running", "25 min", "its rule is Fixed")
}

func TestAStepUpIsNeitherALightDayNorTooBigADrop(t *testing.T) {
	l := newLifter(t, measure.Kg)
	l.history(bench, "60x5 60x5", "60x5 60x5", "60x15 60x15")
	l.wantSets(bench, "62.5x13 62.5x13")

	l = atHome(t, slot(bench, plan.Double, 2, 6, 8), 2, 2, 2)
	l.answer(bench, l.sets("60x6 60x6"))
	l.answer(bench, l.sets("60x15 60x15"))
	l.wantSets(bench, "70x6 70x6")

	l = newLifter(t, measure.Kg)
	l.history(curl, "8x5", "6x11", "7x10", "7x11", "7x12")
	l.wantSets(curl, "7x13", "build to")
}

func TestADeloadHalvesATopSetAndItsBackOff(t *testing.T) {
	l := newLifter(t, measure.Kg)
	l.history(squat, "140x3 110x8")
	l.Preferences.DeloadFrom = l.now.Format("2006-01-02")
	in := l.input(squat)
	for _, sets := range []int{0, 2} {
		in.Sets, in.Like = sets, l.workouts[0]
		if got := setsText(progression.Next(in).Targets); got != "112.5x3" {
			t.Errorf("repeating %d sets: %s", sets, got)
		}
	}
}

func TestAShortPrecautionCostsOneSessionOrNone(t *testing.T) {
	for fine, want := range map[bool][]float64{false: {180, 200}, true: {200}} {
		l := waving(t)
		l.lift(bench)
		l.hurt(movement.Shoulder, eligibility.Limiting)
		c := &l.Constraints[0]
		if c.Confirmed, c.ExpiresAt, l.now = false, l.now.Add(3*day), l.now.Add(4*day); fine {
			c.ResolvedAt = c.ExpiresAt
		}
		for _, most := range want {
			l.wantMax(most)
			l.lift(bench)
		}
	}
}

func TestAFalseAlarmAnsweredLateStillGivesTheOldWeightBack(t *testing.T) {
	l := newLifter(t, measure.Kg)
	l.history(squat, "62.5x5 62.5x5 62.5x5")
	old := l.next(squat).Lead.Kg()
	l.lift(squat)
	l.hurt(movement.Knee, eligibility.Limiting)
	c := &l.Constraints[0]
	c.Confirmed, c.ExpiresAt, l.now = false, l.now.Add(3*day), l.now.Add(4*day)
	if eased := l.next(squat).Lead.Kg(); eased >= old {
		t.Fatalf("%v kg after the precaution, and %v before", eased, old)
	}
	l.lift(squat)
	c.ResolvedAt = c.ExpiresAt
	if advice := l.next(squat); advice.Lead.Kg() != old {
		t.Errorf("%v kg, want %v: %s", advice.Lead.Kg(), old, advice.Because)
	}
}

func TestAPercentageIsMadeWithThePlates(t *testing.T) {
	l := following(t, plan.Slot{Exercise: bench, Targets: []workout.Target{target(5, 77.5)}})
	l.Plans[0].TrainingMaxes = []plan.DatedWeight{{Exercise: bench, Weight: l.lb(340)}}
	l.history(bench, "264x5")
	l.wantSets(bench, "265x5")
}

func TestADeloadCountsTheBodyAsLoad(t *testing.T) {
	l := atHome(t, slot("pull-up", plan.Double, 2, 6, 8), 2)
	l.answer("pull-up", l.sets("10x6 10x6"))
	l.wantSets("pull-up", "6", "deload")
}

func TestWrittenRepsStayAsWritten(t *testing.T) {
	l := atHome(t, slot(curl, "", 2, 15, 0), 2, 2, 2)
	l.answer(curl, l.sets("10x15 10x15"))
	l.wantSets(curl, "10x15 10x15", "once more")
	l.lift(curl)
	l.wantSets(curl, "12x15 12x15")
}

func TestAReasonAfterABreakSaysThatABadDayIsPassedOver(t *testing.T) {
	l := atHome(t, slot(incline, plan.Double, 2, 8, 12), 2, 3)
	l.answer(incline, l.sets("10x11 10x11"))
	l.answer(incline, l.sets("10x5 10x5 10x5"))
	l.now = l.now.Add(17 * day)
	l.wantSets(incline, "10x11 10x11", "bad day is passed over, and your earlier 11 stands", "19 days away")
}

func TestANewPlanStartsAHoldAtWhatWasHeld(t *testing.T) {
	for held, want := range map[float64]float64{20: 30, 75: 75, 300: 120} {
		l := following(t, plan.Slot{Exercise: "plank", Sets: 2, Seconds: 30, Rule: plan.Rule{Policy: plan.Time}})
		l.imported("plank", []workout.Measures{{Seconds: held}, {Seconds: held}})
		if advice := l.next("plank"); advice.Lead.Seconds != want {
			t.Errorf("after %v s: %s. %s", held, advice.Lead.Label(), advice.Because)
		}
		if l.lift("plank"); l.next("plank").Lead.Seconds < want {
			t.Errorf("after %v s, the second workout is back at %s", held, l.next("plank").Lead.Label())
		}
	}
}
