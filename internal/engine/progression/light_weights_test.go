package progression_test

import (
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
)

const lateralRaise = "dumbbell-lateral-raise"

func kg(value float64) measure.Weight { return measure.Of(value, measure.Kg) }

// raising follows one slot of lateral raises, with dumbbells in steps of 2 kg.
func raising(t *testing.T, policy plan.Policy, reps, top int) *lifter {
	t.Helper()
	l := newLifter(t, measure.Kg)
	l.Gyms[0].Loads.DumbbellStep, l.Gyms[0].Loads.DumbbellMax = 2, 24
	l.start(plan.Plan{ID: "p", Name: "Plan", Days: []plan.Day{{Name: "Day", Slots: []plan.Slot{slot(lateralRaise, policy, 3, reps, top)}}}})
	return l
}

func (l *lifter) raises(load float64, reps int) {
	l.answer(lateralRaise, setsOf(kg(load), reps, reps, reps))
}

func TestAVeryLargeStepAsksForTheRangeAndForgivesLess(t *testing.T) {
	l := raising(t, plan.Double, 10, 15)
	l.raises(2, 20)
	l.want(lateralRaise, "3 × 10–15 at 4 kg", "5 or more is a fair start")
	for reps := 6; reps < 9; reps++ {
		l.raises(4, reps)
		l.want(lateralRaise, "3 × "+strconv.Itoa(reps+1)+" at 4 kg", "Stay at")
	}
	l.raises(4, 9)
	l.want(lateralRaise, "3 × 10–15 at 4 kg")
	l.raises(4, 9)
	if advice := l.want(lateralRaise, "3 × 10–15 at 4 kg", "miss 1 of 3"); advice.Stall != nil {
		t.Errorf("one workout after a record: %s", advice.Stall.Text)
	}
	l.raises(4, 9)
	l.raises(4, 9)
	l.want(lateralRaise, "3 × 7 at 4 kg", "back off to sets of 7")
	l.lift(lateralRaise)
	l.want(lateralRaise, "3 × 8 at 4 kg")
}

func TestAWeightThatIsTooMuchIsGivenUp(t *testing.T) {
	for reps, tries := range map[int]int{3: 3, 7: 4} { // A first 7 is a fair start, and no miss.
		l := raising(t, plan.Double, 10, 15)
		l.raises(2, 20)
		for range tries {
			l.raises(4, reps)
		}
		l.want(lateralRaise, "3 × 15 at 2 kg", "about 50% to 2 kg")
	}
}

func TestAHeavierWeightIsNotHeldToALighterOnesReps(t *testing.T) {
	l := raising(t, plan.Double, 10, 15)
	l.raises(4, 16)
	l.raises(8, 10)
	l.want(lateralRaise, "3 × 11–15 at 8 kg", "Stay at")
}

func TestABadDayIsNotWhereRepsStartAgain(t *testing.T) {
	for name, then := range map[string]func(*lifter){
		"and nothing else": func(*lifter) {},
		"before a holiday": func(l *lifter) { l.now = l.now.Add(17 * day) },
		"before a new plan": func(l *lifter) {
			p := l.Plans[0]
			p.ID = "another"
			l.start(p)
		},
	} {
		for _, policy := range []plan.Policy{plan.Double, plan.Reps} {
			l := raising(t, policy, 10, 20)
			for _, reps := range []int{13, 14, 15, 12} {
				l.raises(8, reps)
			}
			then(l)
			if advice := l.next(lateralRaise); advice.Lead.Reps < 15 || advice.Lead.Value != 8 {
				t.Errorf("%s, %s: %s. %s", policy, name, advice.Lead.Label(), advice.Because)
			}
		}
	}
}

func TestBeatingTheLastWorkoutIsNeverAMiss(t *testing.T) {
	for seed := range uint64(100) {
		d := dice{rand.New(rand.NewPCG(seed, 5))}
		l, load, reps := raising(t, plan.Double, pick(d, 8, 10, 12), 15), float64(2+2*d.IntN(11)), []int{2 + d.IntN(6), 2 + d.IntN(5), 2}
		l.answer(lateralRaise, setsOf(kg(load), reps...))
		for range 6 {
			reps[d.IntN(3)]++
			l.answer(lateralRaise, setsOf(kg(load), reps...))
			if advice := l.next(lateralRaise); advice.Lead.Value != load || advice.Stall != nil || strings.Contains(advice.Because, "miss") {
				t.Fatalf("seed %d: %s. %s", seed, advice.Lead.Label(), advice.Because)
			}
		}
	}
}

func TestADeloadIsEasierThanTheLastWorkout(t *testing.T) {
	for seed := range uint64(200) {
		d := dice{rand.New(rand.NewPCG(seed, 6))}
		l, load, reps := raising(t, pick(d, plan.Double, plan.Linear, plan.Reps), 10, 15), float64(2+2*d.IntN(5)), 2+d.IntN(15)
		l.Plans[0].Blocks = []plan.Block{{Weeks: 1}, {Weeks: 1, Deload: true}}
		l.raises(load, reps)
		if advice := l.next(lateralRaise); advice.Uncounted == "" || advice.Lead.Value >= load && advice.Lead.Reps >= reps {
			t.Fatalf("seed %d: %s. %s", seed, advice.Lead.Label(), advice.Because)
		}
	}
}

func TestAPercentageInAReasonIsTheTrueOne(t *testing.T) {
	said := regexp.MustCompile(`(Back off|at) about (\d+)%`)
	var checked []string
	for seed := range uint64(300) {
		d := dice{rand.New(rand.NewPCG(seed, 7))}
		l, load := raising(t, pick(d, plan.Double, plan.Linear), 10, 15), float64(4+2*d.IntN(10))
		cause := pick(d, "misses", "break", "constraint", "deload")
		if cause == "misses" {
			l.raises(load, 4)
			l.raises(load, 4)
			l.raises(load, 4)
		} else {
			l.raises(load, 10)
		}
		switch cause {
		case "break":
			l.now = l.now.AddDate(0, 0, 30+d.IntN(200))
		case "constraint":
			l.hurt(movement.Region(movement.SideDelts), eligibility.Out)
			l.healAfter(8 * day)
		case "deload":
			l.Plans[0].Blocks = []plan.Block{{Weeks: 1}, {Weeks: 1, Deload: true}}
		}
		advice := l.next(lateralRaise)
		if found := said.FindStringSubmatch(advice.Because); found != nil {
			percent, _ := strconv.ParseFloat(found[2], 64)
			if found[1] == "Back off" {
				percent = 100 - percent
			}
			if checked = append(checked, cause); math.Abs(percent-100*advice.Lead.Value/load) > 0.51 {
				t.Fatalf("seed %d: %s. %s", seed, advice.Lead.Label(), advice.Because)
			}
		}
	}
	if slices.Sort(checked); len(slices.Compact(checked)) != 4 {
		t.Error("some cause never gave a percentage")
	}
}

func TestEquallingARecordIsNoStall(t *testing.T) {
	l := raising(t, plan.Linear, 10, 0)
	l.Plans[0].Days[0].Slots[0].Rule.Misses = 6
	for _, reps := range []int{6, 7, 9, 9} {
		l.raises(4, reps)
	}
	if stall := l.next(lateralRaise).Stall; stall != nil {
		t.Errorf("one workout after a record: %s", stall.Text)
	}
	if l.raises(4, 9); l.next(lateralRaise).Stall == nil {
		t.Error("two more misses with no gain are no stall")
	}
}

func TestANewPlanKeepsAVeryLargeStep(t *testing.T) {
	l := raising(t, plan.Double, 10, 15)
	l.raises(2, 20)
	l.raises(4, 5)
	l.start(plan.Plan{ID: "q", Name: "Rebuilt", Days: []plan.Day{{Name: "Day", Slots: []plan.Slot{slot(lateralRaise, plan.Double, 3, 10, 15)}}}})
	l.want(lateralRaise, "3 × 6 at 4 kg")
}

func TestTheWayBackNamesWhatItsPercentageIsOf(t *testing.T) {
	const squat = "band-squat"
	l := newLifter(t, measure.Kg)
	l.start(plan.Plan{ID: "p", Name: "Plan", Days: []plan.Day{{Name: "Day", Slots: []plan.Slot{slot(squat, plan.Reps, 2, 12, 20)}}}})
	l.lift(squat)
	l.lift(squat)
	l.answer(squat, setsOf(measure.Weight{}, 7))
	l.hurt(movement.Knee, eligibility.Out)
	l.healAfter(5 * day)
	because := l.next(squat).Because
	said := regexp.MustCompile(`way back to (\d+) reps, at about (\d+)%: (\d+) reps`).FindStringSubmatch(because)
	if said == nil {
		t.Fatal(because)
	}
	full, _ := strconv.ParseFloat(said[1], 64)
	percent, _ := strconv.ParseFloat(said[2], 64)
	if reps, _ := strconv.ParseFloat(said[3], 64); math.Abs(100*reps/full-percent) > 1 {
		t.Error(because)
	}
}
