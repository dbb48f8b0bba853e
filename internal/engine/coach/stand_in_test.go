package coach_test

import (
	"testing"

	"rerack/internal/engine/coach"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

func TestACompoundInPlaceOfAPlansKeepsItsSetsAndReps(t *testing.T) {
	for _, deload := range []bool{false, true} {
		x := newcomer(t)
		x.trained(96*hour, 180, "Smith Machine Squat", "Leg Press")
		p := x.template("Barbell Back Squat")
		slot := &p.Days[0].Slots[0]
		slot.Sets, slot.Reps = 0, 0
		sets := []workout.Target{{Measures: lift(275, 2)}, {Measures: lift(225, 4)}, {Measures: lift(225, 4)}}
		slot.Targets, slot.Weeks = sets, []plan.SlotWeek{{Targets: sets}}
		p.Blocks = []plan.Block{{Name: "First", Weeks: 1, Deload: deload}}
		w, _ := x.coach().PlanDay(p, &p.Days[0])
		for _, op := range []coach.Op{{Op: "replace", Exercise: "r1", With: "Smith Machine Squat"}, {Op: "replace", Exercise: "r1", With: "Leg Press"}} {
			w, _ = x.apply(w, op)
			got := workout.WithoutWarmups(w.Todo("r1"))
			t.Log(left(w, "r1"), w.Rows[0].Because)
			if len(got) != 3 || got[0].Reps != 2 || got[2].Reps != 4 || got[2].Value >= got[0].Value || (got[0].Value > 190) == deload {
				t.Errorf("%s, deload %v: %s", op.With, deload, left(w, "r1"))
			}
			equal(t, "a deload", w.Rows[0].Uncounted == workout.Deload, deload)
		}
	}
}
