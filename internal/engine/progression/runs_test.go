package progression_test

import (
	"testing"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

func easyRunner(t *testing.T) *lifter {
	t.Helper()
	return following(t, plan.Slot{Exercise: "running", Sets: 1, Seconds: 1500, Rule: plan.Rule{Policy: plan.Time}})
}

func TestALongRunMovesAnEasyRunByASmallStep(t *testing.T) {
	for _, watched := range []bool{false, true} {
		l := easyRunner(t)
		run := func(seconds float64) {
			if w := l.answer("running", []workout.Measures{{Seconds: seconds, Metres: 3 * seconds}}); watched {
				w.Rows[0].Targets = nil
			}
		}
		run(5820)
		l.want("running", "28 min", "well over")
		run(28 * 60)
		l.want("running", "29 min")
		for range 30 {
			run(l.next("running").Lead.Seconds)
		}
		settled := l.next("running").Lead.Seconds
		if run(7200); settled < 3600 || l.next("running").Lead.Seconds > settled*1.1 {
			t.Errorf("watched %v: it grew to %v s, and a half marathon makes it %s", watched, settled, l.next("running").Lead.Label())
		}
	}
}

func TestARunIsEasedAfterTwoWeeksWithoutOne(t *testing.T) {
	for other, want := range map[string]string{"": "20 min", bench: "20 min", "treadmill-running": "26 min"} {
		l := easyRunner(t)
		l.lift("running")
		l.now = l.now.Add(6 * day)
		if other == bench {
			l.history(bench, "100x5")
		} else if other != "" {
			l.imported(other, []workout.Measures{{Seconds: 1800, Metres: 5000}})
		}
		l.now = l.now.Add(7 * day)
		l.want("running", want)
	}
}
