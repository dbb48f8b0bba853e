package progression_test

import (
	"testing"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

func TestNoLoadRisesInAnEasierWeek(t *testing.T) {
	for name, c := range map[string]struct {
		block, line string
	}{
		"fewer sets":       {"Easier week, 1 week", "3x8-12, rule double\n  Week 3: 2 sets"},
		"fewer reps":       {"Taper, 1 week", "3x8, rule linear\n  Week 3: 2x5"},
		"by effort":        {"Easy, 1 week", "3x8 @8\n  Week 3: 2x5 @8"},
		"a written weight": {"Deload, 1 week, deload", "3x8-12 @30kg, rule double\n  Week 3: 2x8-12 @30kg"},
	} {
		t.Run(name, func(t *testing.T) {
			l := pasted(t, "Block: Base, 2 weeks\nBlock: "+c.block+"\nBlock: Build, 1 week\nDay 1\nBarbell Bench Press "+c.line, "30x8 30x8 30x8")
			var loads []float64
			for range 4 {
				l.planDay(func(_ *plan.Slot, advice progression.Advice, sets []workout.Measures) {
					loads = append(loads, advice.Lead.Value)
					for i, target := range advice.Targets {
						sets[i].Reps = max(target.Reps, target.RepsMax)
					}
				})
			}
			if loads[2] > loads[1] || name != "by effort" && name != "fewer reps" && loads[3] <= loads[1] {
				t.Errorf("the weeks are at %v", loads)
			}
		})
	}
}
