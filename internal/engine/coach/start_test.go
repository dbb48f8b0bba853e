package coach_test

import (
	"strings"
	"testing"

	"rerack/internal/engine/coach"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

func (x *world) template(names ...string) *plan.Plan {
	day := plan.Day{Name: "Day one"}
	for _, name := range names {
		day.Slots = append(day.Slots, plan.Slot{Exercise: x.movement(name).ID, Sets: 4, Reps: 8, Superset: "A"})
	}
	p := &plan.Plan{ID: "p", Name: "Mine", Days: []plan.Day{day}}
	p.AssignIDs()
	return p
}

func TestAPlanDaySwapsWhatTheGymLacks(t *testing.T) {
	x := newcomer(t)
	x.moveTo(gym.DefaultLoads(measure.Lb), movement.Dumbbell, movement.Bench)
	p := x.template("Barbell Bench Press", "Hammer Curl")
	w, notes := x.coach().PlanDay(p, &p.Days[0])
	equal(t, "rows", layout(w), "r1A r2A")
	equal(t, "swap", w.Rows[0].Exercise, x.movement("Dumbbell Bench Press").ID)
	equal(t, "sets", len(w.Rows[0].Targets), 4)
	equal(t, "the swap's slot", w.Rows[0].Slot, "")
	equal(t, "the other slot", w.Rows[1].Slot, p.Days[0].Slots[1].ID)
	contains(t, strings.Join(notes, " "), "Swapped Barbell Bench Press for Dumbbell Bench Press")
}

func TestOneHeavySetIsNotSwappedForOneLightOne(t *testing.T) {
	x := newcomer(t)
	x.moveTo(gym.DefaultLoads(measure.Lb), movement.Dumbbell)
	p := x.template("Barbell Deadlift")
	p.Days[0].Slots[0].Sets, p.Days[0].Slots[0].Reps = 1, 5
	w, _ := x.coach().PlanDay(p, &p.Days[0])
	equal(t, "sets", len(w.Rows[0].Targets), 3)
}

func TestAPlanDayDropsWhatHasNoNearSubstitute(t *testing.T) {
	x := newcomer(t)
	x.hurt(movement.Shoulder, movement.Both, eligibility.Out)
	p := x.template("Barbell Overhead Press", "Leg Extension")
	w, notes := x.coach().PlanDay(p, &p.Days[0])
	equal(t, "rows, with none that the plan lacks", len(w.Rows), 1)
	equal(t, "pushes", x.count(w, movement.HorizontalPush, movement.VerticalPush), 0)
	contains(t, strings.Join(notes, " "), "Left out Barbell Overhead Press")
}

func TestRepeatUsesTodaysTargets(t *testing.T) {
	x := newcomer(t)
	past := x.trained(96*hour, 50, "Dumbbell Bench Press", "Seated Cable Row")
	w, _ := x.coach().Repeat(past)
	equal(t, "rows", layout(w), "r1 r2")
	equal(t, "sets", len(w.Todo("r1")), 4)
	equal(t, "target", w.Todo("r1")[0], x.coach().Advise(x.movement("Dumbbell Bench Press")).Targets[0])
	equal(t, "logged", len(w.Sets), 0)
}

func TestReloadFitsWhatIsLeftToTheNewGym(t *testing.T) {
	x := newcomer(t)
	w := x.live("Dumbbell Bench Press", "Leg Press")
	x.do(w, "r1")
	loads := gym.DefaultLoads(measure.Kg)
	loads.DumbbellMax = 20
	x.moveTo(loads, movement.Dumbbell, movement.Bench)

	w = x.coach().Reload(w)
	equal(t, "left", left(w, "r1"), "2 × 8 at 20 kg")
	equal(t, "the answered target", w.Answers("r1")[0].Target.Measures, lift(50, 8))
	conflicts := x.coach().Conflicts(w)
	if len(conflicts) != 1 || conflicts[0].Row != "r2" || conflicts[0].Swap.Pattern != movement.Squat {
		t.Errorf("want the leg press in conflict, with a squat for it: %+v", conflicts)
	}
}

func TestSubstitutesDoTheSameJob(t *testing.T) {
	x := newcomer(t)
	for _, name := range []string{"Barbell Bench Press", "Barbell Back Squat", "Lat Pulldown", "Romanian Deadlift", "Dumbbell Curl", "Running"} {
		m := x.movement(name)
		for i, other := range x.coach().Substitutes(m, nil, 0) {
			if other.Category == movement.Mobility || other == m || i < 3 && other.Pattern != m.Pattern {
				t.Errorf("%s is offered for %s, at %d", other.Name, name, i+1)
			}
			equal(t, "symmetry", coach.Similarity(m, other), coach.Similarity(other, m))
		}
	}
	bench := x.movement("Barbell Bench Press")
	best := x.coach().Substitutes(bench, nil, 1)[0]
	if next := x.coach().Substitutes(bench, x.live(best.ID), 1)[0]; next == best {
		t.Errorf("%s is offered though it is in the workout", best.Name)
	}
}

func TestAPressWithNoBenchMovesToTheFloor(t *testing.T) {
	for _, x := range []*world{newcomer(t), regular(t)} {
		x.moveTo(gym.DefaultLoads(measure.Lb), movement.Dumbbell)
		for _, name := range []string{"Incline Dumbbell Press", "Barbell Bench Press"} {
			equal(t, "for "+name, x.coach().Substitutes(x.movement(name), nil, 1)[0].Name, "Dumbbell Floor Press")
		}
	}
}

func TestASoreKneeIsNotOfferedAPistolSquatFirst(t *testing.T) {
	x := newcomer(t)
	x.hurt(movement.Knee, movement.Left, eligibility.Limiting)
	for _, other := range x.coach().Substitutes(x.movement("Barbell Back Squat"), nil, 5) {
		if strings.Contains(other.Name, "Pistol") {
			t.Errorf("%s is among the first five", other.Name)
		}
	}
}

func TestAReplanForPainAddsNothingToAPlansDay(t *testing.T) {
	x := newcomer(t)
	p := x.template("Barbell Overhead Press", "Leg Extension")
	w, _ := x.coach().PlanDay(p, &p.Days[0])
	x.hurt(movement.Shoulder, movement.Both, eligibility.Out)
	w, _ = x.apply(w, coach.Op{Op: "replan"})
	equal(t, "rows", len(w.Rows), 1)
}

func TestGoingLighterKeepsWarmUpsOnTheBar(t *testing.T) {
	x := newcomer(t)
	x.trained(900*hour, 40, "barbell-back-squat")
	w := x.live("barbell-back-squat")
	warmup := workout.Target{Measures: lift(45, 8)}
	warmup.Kind = workout.Warmup
	w.Rows[0].Targets = []workout.Target{warmup, {Measures: lift(135, 5)}}
	w, _ = x.apply(w, coach.Op{Op: "scale", Percent: new(90.0)})
	equal(t, "the warm-up", w.Rows[0].Targets[0].Weight.Label(), "45 lb")
}
