package records_test

import (
	"testing"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

func TestARecordNeverReadsAsTheOneThatItBeat(t *testing.T) {
	for exercise, sets := range map[string][]workout.Measures{
		"run":   {ran(4989, 1612), ran(4992, 1612), ran(4996, 1612.2), ran(5100, 1600)},
		"bench": {kg(20, 5), kg(19.48, 6), kg(25, 6)},
	} {
		announced := 0
		for i := 1; i < len(sets); i++ {
			for _, r := range records.Broken(logOf(on(1, exercise, sets[i-1])), on(2, exercise, sets[i]), library()) {
				announced++
				for _, unit := range []measure.Unit{measure.Kg, measure.Lb} {
					if "was "+r.Label(unit) == r.Was(unit) {
						t.Errorf("%s %s %s", r.Title(), r.Label(unit), r.Was(unit))
					}
				}
			}
		}
		if announced == 0 {
			t.Errorf("%s broke no record", exercise)
		}
	}
}
