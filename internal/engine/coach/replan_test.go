package coach_test

import (
	"testing"

	"rerack/internal/engine/coach"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// midWorkout is the demo athlete two sets into the plan's next day.
func midWorkout(t testing.TB) (*world, *workout.Workout) {
	t.Helper()
	x := regular(t)
	p := x.athlete.ActivePlan()
	w, _ := x.coach().PlanDay(p, &p.Days[0])
	w.Status, w.StartedAt = workout.Live, x.now
	x.do(w, "r1")
	x.do(w, "r1")
	return x, w
}

func TestReplanAroundASoreShoulder(t *testing.T) {
	x, w := midWorkout(t)
	equal(t, "the first tap", w.Sets[0].Measures, lift(80, 8))
	x.hurt(movement.Shoulder, movement.Both, eligibility.Limiting)

	after, notes := x.apply(w, coach.Op{Op: "replan", Minutes: new(30)})
	rows, sets := 0, 0
	for _, row := range after.Rows {
		if todo := after.Todo(row.ID); len(todo) > 0 {
			rows, sets = rows+1, sets+len(todo)
		}
	}
	if minutes := after.RemainingMinutes(x.lib); minutes < 23 || minutes > 30 || rows < 2 || sets < 6 || sets > 24 {
		t.Errorf("%d minutes, %d rows and %d sets are not half an hour of work", minutes, rows, sets)
	}
	equal(t, "conflicts", len(x.coach().Conflicts(after)), 0)
	equal(t, "the press", left(after, "r1")+after.Row("r1").Uncounted, workout.CutShort)
	contains(t, notes, "Dropped Incline Dumbbell Press")

	again, _ := x.apply(after, coach.Op{Op: "replan", Minutes: new(30)})
	equal(t, "replanning twice", stored(t, again), stored(t, after))
}

func TestReplanKeepsWhatFitsInItsOrder(t *testing.T) {
	x, w := midWorkout(t)
	same, _ := x.apply(w, coach.Op{Op: "replan"})
	equal(t, "with nothing changed", stored(t, same), stored(t, w))

	short, _ := x.apply(w, coach.Op{Op: "replan", Minutes: new(20)})
	for i, row := range short.Rows[1:] {
		if w.Index(row.ID) <= w.Index(short.Rows[i].ID) {
			t.Errorf("%s is not a selection of %s", layout(short), layout(w))
		}
	}
	equal(t, "the lift under way", left(short, "r1"), left(w, "r1"))
}

func TestReplanHandsOnADroppedLiftsRamp(t *testing.T) {
	x := newcomer(t)
	w, _ := x.apply(x.live(), coach.Op{Op: "add", Exercise: "Barbell Back Squat", Weight: new(225.0)},
		coach.Op{Op: "add", Exercise: "Leg Press", Weight: new(360.0)})
	x.hurt(movement.LowerBack, movement.Both, eligibility.Limiting)
	w, _ = x.apply(w, coach.Op{Op: "replan"})
	equal(t, "the leg press opens with", w.Todo("r2")[0].Kind, workout.Warmup)
}

func BenchmarkReplan(b *testing.B) {
	x, w := midWorkout(b)
	x.hurt(movement.Shoulder, movement.Both, eligibility.Limiting)
	for b.Loop() {
		if _, _, err := x.coach().Apply(w, []coach.Op{{Op: "replan", Minutes: new(45)}}, x.resolve); err != nil {
			b.Fatal(err)
		}
	}
}

func TestALiftRuledOutAfterOneSetLeavesItsJobOpen(t *testing.T) {
	x := newcomer(t)
	w := x.live("Barbell Row")
	x.do(w, "r1")
	x.moveTo(gym.DefaultLoads(measure.Lb), "bands")
	after, _ := x.apply(w, coach.Op{Op: "replan", Minutes: new(20), Focus: []string{"upper back"}})
	equal(t, "the family of the next row", x.lib.Get(after.Rows[1].Exercise).Family, x.movement("Barbell Row").Family)
}

func TestAShortReplanSharesOutTheSetsAndAddsNoFiller(t *testing.T) {
	x := newcomer(t)
	w := x.live()
	for _, name := range []string{"Barbell Back Squat", "Barbell Bench Press", "Barbell Row"} {
		w, _ = x.apply(w, coach.Op{Op: "add", Exercise: name, Sets: new(5), Reps: new(5), RestSeconds: new(180)})
	}
	w, _ = x.apply(w, coach.Op{Op: "replan", Minutes: new(35)})
	equal(t, "rows", layout(w), "r1 r2 r3")
	for _, row := range w.Rows {
		if sets := workout.CountTargets(w.Todo(row.ID)); sets < 3 {
			t.Errorf("%s has %d sets", row.Exercise, sets)
		}
	}
}

// coachsDay is a plan's day of two heavy lifts at an RPE, with an accessory between them and one after.
func coachsDay(x *world) *workout.Workout {
	p := x.template("Barbell Back Squat", "Hammer Curl", "Barbell Bench Press", "Leg Extension")
	for i := range p.Days[0].Slots {
		slot := &p.Days[0].Slots[i]
		if slot.Superset = ""; i%2 == 0 {
			slot.Sets, slot.Reps, slot.RestSeconds, slot.Rule.RPE = 5, 3, 240, 8
		}
	}
	x.athlete.Plans = append(x.athlete.Plans, *p)
	w, _ := x.coach().PlanDay(p, &p.Days[0])
	return w
}

func TestAShorterPlanDayKeepsItsMainLiftsAndTakesNoOthers(t *testing.T) {
	x := regular(t)
	w := coachsDay(x)
	for minutes := 10; minutes < w.RemainingMinutes(x.lib); minutes++ {
		short, _ := x.apply(w, coach.Op{Op: "replan", Minutes: &minutes})
		for _, row := range short.Rows {
			if w.Row(row.ID) == nil {
				t.Errorf("in %d minutes, %s was brought in", minutes, row.Exercise)
			}
		}
		if len(short.Rows) > 1 && short.Row("r1") != nil {
			equal(t, "the opening lift", left(short, "r1"), left(w, "r1"))
		}
		if short.RemainingMinutes(x.lib) > minutes || minutes >= 25 && short.Row("r1") == nil || minutes >= 40 && short.Row("r3") == nil {
			t.Errorf("%d minutes hold %s, which takes %d", minutes, layout(short), short.RemainingMinutes(x.lib))
		}
	}
}

func TestASwapKeepsTheRPE(t *testing.T) {
	x := regular(t)
	for _, with := range []string{"Barbell Front Squat", "Leg Press"} {
		w, _ := x.apply(coachsDay(x), coach.Op{Op: "replace", Exercise: "r1", With: with})
		for _, target := range workout.WithoutWarmups(w.Todo("r1")) {
			equal(t, "the RPE of "+with, target.RPE, 8)
		}
	}
}
