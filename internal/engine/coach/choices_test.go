package coach_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// toDo lists the movements that have work left.
func (x *world) toDo(w *workout.Workout) (movements []*movement.Movement, names string) {
	for _, row := range w.Rows {
		if m := x.lib.Get(row.Exercise); len(w.Todo(row.ID)) > 0 {
			movements, names = append(movements, m), names+m.Name+"; "
		}
	}
	return movements, names
}

// did records a finished workout of one exercise.
func (x *world) did(daysAgo int, name string, sets ...workout.Measures) {
	w := x.trained(24*hour*time.Duration(daysAgo), 0)
	for i, set := range sets {
		w.AddSet(workout.Set{ID: w.ID + string(rune('a'+i)), Exercise: x.movement(name).ID, At: w.StartedAt, Measures: set})
	}
	x.hist = history.New(x.workouts, nil)
}

func TestAChangeOfGymKeepsWhatTheDayWasFor(t *testing.T) {
	for _, equipment := range [][]movement.Equipment{{movement.Bands}, {movement.Dumbbell}, {movement.Dumbbell, movement.Bench}, nil} {
		for _, x := range []*world{newcomer(t), regular(t)} {
			w := x.live("Barbell Bench Press", "Barbell Back Squat", "Barbell Hip Thrust")
			x.moveTo(gym.DefaultLoads(measure.Lb), equipment...)
			w, _ = x.apply(w, coach.Op{Op: "replan", Minutes: new(40)})
			left, names := x.toDo(w)
			for i, pattern := range []movement.Pattern{movement.HorizontalPush, movement.Squat, movement.Hinge} {
				equal(t, names+"pattern", left[i].Pattern, pattern)
			}
			equal(t, names+"pulls", x.count(w, movement.HorizontalPull, movement.VerticalPull), 0)
		}
	}
}

func TestBandsAreWorkedForHighReps(t *testing.T) {
	x := newcomer(t)
	x.athlete.Preferences.Goal = athlete.Strength
	x.moveTo(gym.DefaultLoads(measure.Lb), movement.Bands)
	p := x.template("Barbell Overhead Press", "Lat Pulldown", "Barbell Back Squat")
	for i := range p.Days[0].Slots {
		p.Days[0].Slots[i].Reps = 5
	}
	w, _ := x.coach().PlanDay(p, &p.Days[0])
	for _, row := range w.Rows {
		if !strings.Contains(row.Exercise, "band") || row.Targets[0].Reps < 12 {
			t.Errorf("%s: %s", row.Exercise, left(w, row.ID))
		}
	}
}

func TestAReplanAddsNoSecondLiftForASmallMuscle(t *testing.T) {
	forSeeds(t, 25, func(t *testing.T, d dice) {
		w := d.live("Barbell Row", "Incline Dumbbell Press", "Dumbbell Curl", "Triceps Pushdown", "Dumbbell Lateral Raise")
		w, _ = d.apply(w, coach.Op{Op: "replan", Minutes: new(20 + d.IntN(100)), Focus: oneOf(d, nil, nil, []string{"upper body"})})
		left, names := d.toDo(w)
		var isolated []movement.Muscle
		for _, m := range left {
			if m.Pattern != movement.Isolation {
				continue
			}
			if slices.Contains(isolated, m.Primary[0]) {
				t.Errorf("two lifts for %s: %s", m.Primary[0], names)
			}
			isolated = append(isolated, m.Primary[0])
		}
	})
}

func TestTheHeaviestCompoundOpensWarm(t *testing.T) {
	legs, _ := movement.ParseMuscles("legs")
	x := newcomer(t)
	// The leg press is the more familiar, and so is chosen first.
	for week := range time.Duration(6) {
		x.did(7*int(week)+4, "Leg Press", lift(495, 10), lift(495, 10))
	}
	x.did(70, "Low-Bar Squat", lift(370, 4), lift(370, 4))
	x.did(5, "Barbell Hip Thrust", lift(455, 8), lift(455, 8))
	w := x.draft(coach.Request{Minutes: 90, Focus: legs})
	_, names := x.toDo(w)
	equal(t, names+"first", w.Rows[0].Exercise, "low-bar-squat")
	equal(t, "its first set", w.Todo(w.Rows[0].ID)[0].Kind, workout.Warmup)

	x = regular(t)
	w = x.draft(coach.Request{})
	equal(t, "a heavy dumbbell opener", w.Rows[0].Exercise+" "+string(w.Rows[0].Targets[0].Kind), "incline-dumbbell-press warmup")
}

func TestAHeavierLiftIsNotLeftColdByALighterOne(t *testing.T) {
	x := newcomer(t)
	w, _ := x.apply(x.live(), coach.Op{Op: "add", Exercise: "Leg Press", Weight: new(270.0)},
		coach.Op{Op: "add", Exercise: "Barbell Back Squat", Weight: new(365.0)})
	equal(t, "the squat opens with", w.Todo("r2")[0].Kind, workout.Warmup)
}

func TestFewerSetsKeepTheTopSet(t *testing.T) {
	x := newcomer(t)
	w := x.live("Barbell Back Squat")
	w.SetTodo("r1", []workout.Target{{Measures: lift(135, 5)}, {Measures: lift(185, 5)}, {Measures: lift(225, 5)}, {Measures: lift(275, 5)}, {Measures: lift(185, 5)}})
	w, _ = x.apply(w, coach.Op{Op: "replan", Minutes: new(5)})
	equal(t, "left", left(w, "r1"), "1 × 5 at 225 lb, 1 × 5 at 275 lb")
}

func TestAHotelWithASoreKneeGetsAFullWorkout(t *testing.T) {
	for _, severity := range []eligibility.Severity{eligibility.Nagging, eligibility.Limiting, eligibility.Out} {
		for _, x := range []*world{newcomer(t), regular(t)} {
			x.moveTo(gym.DefaultLoads(measure.Lb), movement.Dumbbell, "smith_machine")
			x.hurt(movement.Knee, movement.Both, severity)
			w := x.draft(coach.Request{})
			_, names := x.toDo(w)
			pushes, pulls := x.count(w, movement.HorizontalPush, movement.VerticalPush), x.count(w, movement.HorizontalPull, movement.VerticalPull)
			if pushes < 2 || pulls == 0 || x.count(w, movement.Core) > 1 || w.RemainingMinutes(x.lib) < 38 {
				t.Errorf("%s: %d minutes of %s", severity, w.RemainingMinutes(x.lib), names)
			}
		}
	}
	x := newcomer(t)
	x.moveTo(gym.DefaultLoads(measure.Lb), movement.Dumbbell)
	x.hurt(movement.Knee, movement.Both, eligibility.Limiting)
	w, _ := x.coach().Repeat(x.trained(240*hour, 100, "Barbell Back Squat", "Romanian Deadlift", "Leg Press", "Leg Extension", "Standing Calf Raise"))
	if _, names := x.toDo(w); len(w.Rows) < 4 || strings.Contains(names, "Stiff-Leg") {
		t.Errorf("the leg day became %s", names)
	}
}

func TestBodyWeightStepsSuitThePerson(t *testing.T) {
	reps := func(n int) workout.Measures { return workout.Measures{Reps: n} }
	for want, set := range map[string]func(*world){
		"incline-push-up": func(*world) {},
		"push-up":         func(x *world) { x.athlete.Preferences.Experience = athlete.SomeExperience },
		"decline-push-up": func(x *world) { x.athlete.Preferences.Experience = athlete.Experienced },
		"archer-push-up":  func(x *world) { x.did(4, "Decline Push-Up", reps(28), reps(22)) },
		"knee-push-up": func(x *world) {
			x.athlete.Preferences.Experience = athlete.Experienced
			x.did(4, "Incline Push-Up", reps(2), reps(1))
		},
		"wall-push-up": func(x *world) { x.did(4, "Wall Push-Up", reps(12)) },
	} {
		x := newcomer(t)
		x.moveTo(gym.DefaultLoads(measure.Lb))
		set(x)
		equal(t, "drafted", x.draft(coach.Request{Minutes: 20, Focus: []movement.Muscle{movement.Chest}}).Rows[0].Exercise, want)
		p := x.template("Barbell Bench Press")
		w, _ := x.coach().PlanDay(p, &p.Days[0])
		equal(t, "swapped in", w.Rows[0].Exercise, want)
	}
}

func TestAWrittenStepStaysAndSaysWhenItIsOutgrown(t *testing.T) {
	x := newcomer(t)
	x.did(3, "Push-Up", workout.Measures{Reps: 30})
	p := x.template("Push-Up")
	w, _ := x.coach().PlanDay(p, &p.Days[0])
	equal(t, "exercise", w.Rows[0].Exercise, "push-up")
	contains(t, w.Rows[0].Because, "Decline Push-Up")
	swaps := x.coach().Substitutes(x.movement("Push-Up"), w, 2)
	equal(t, "the first swaps", swaps[0].ID+" "+swaps[1].ID, "incline-push-up decline-push-up")
}

func TestASoreKneeAtHomeGetsWorkThatIsSafeAndEven(t *testing.T) {
	for severity, swaps := range map[eligibility.Severity]map[string]string{
		eligibility.Limiting: {"band-squat": "glute-bridge", "dumbbell-reverse-lunge": "glute-bridge"},
		eligibility.Out:      {"dumbbell-lateral-raise": "lateral-raise", "dumbbell-romanian-deadlift": "", "dumbbell-calf-raise": ""},
	} {
		x := newcomer(t)
		x.moveTo(gym.DefaultLoads(measure.Kg), movement.Dumbbell, movement.Bands)
		x.hurt(movement.Knee, movement.Left, severity)
		for exercise, family := range swaps {
			switch swap := x.coach().Conflicts(x.live(exercise))[0].Swap; {
			case swap == nil:
				equal(t, exercise+" gives way to", "", family)
			case family != "" && swap.Family != family, swap.Spares == movement.Leg && swap.DemandOn(movement.Ankle) >= movement.Moderate:
				t.Errorf("%s gives way to %s", exercise, swap.Name)
			}
		}
	}
}

func TestTheWayBackIsSaidBeforeTheWorkoutStarts(t *testing.T) {
	x := newcomer(t)
	past := x.trained(240*hour, 200, "barbell-back-squat")
	x.hurt(movement.Knee, movement.Left, eligibility.Out)
	x.athlete.Constraints[0].CreatedAt, x.athlete.Constraints[0].ResolvedAt = x.now.Add(-200*hour), x.now.Add(-hour)
	_, notes := x.coach().Repeat(past)
	contains(t, strings.Join(notes, " "), "Lighter for now, to build back up: Barbell Back Squat")
}
