package records_test

import (
	"testing"

	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

func TestRepsAreQueriedForTheirLoad(t *testing.T) {
	// The long, light set must not vouch for a long, heavy one.
	hist := logOf(on(1, "bench", lb(45, 40)), on(2, "bench", lb(175, 8), lb(175, 6)), on(3, "pull-up", kg(0, 8), kg(0, 6)))
	for exercise, sets := range map[string]map[workout.Measures]bool{
		"bench":   {lb(175, 87): true, lb(175, 28): true, lb(175, 12): false, lb(135, 25): false, lb(65, 60): false},
		"pull-up": {kg(0, 55): true, kg(0, 15): false},
	} {
		for set, queried := range sets {
			if query := records.Query(hist, nil, library().Get(exercise), set); (query != "") != queried {
				t.Errorf("%s, %s: %q", exercise, set.Label(), query)
			}
		}
	}
}

func TestADoubledDigitIsQueriedUnderAHighBest(t *testing.T) {
	hist, bench := logOf(on(1, "bench", lb(379, 1), lb(264, 12))), library().Get("bench")
	for _, c := range []struct {
		target, set workout.Measures
		queried     bool
	}{
		{lb(265, 3), lb(265, 33), true},
		{workout.Measures{}, lb(265, 33), true},
		{lb(135, 5), lb(135, 55), true},
		{lb(185, 3), lb(185, 33), true},
		{lb(185, 5), lb(185, 21), false},
		{lb(265, 3), lb(135, 30), false},
		{workout.Measures{}, lb(135, 55), false},
	} {
		w := &workout.Workout{Rows: []workout.Row{{Exercise: "bench", Targets: []workout.Target{{Measures: c.target}}}}}
		if query := records.Query(hist, w, bench, c.set); (query != "") != c.queried {
			t.Errorf("%s for %s: %q", c.set.Label(), c.target.Label(), query)
		}
	}
}
