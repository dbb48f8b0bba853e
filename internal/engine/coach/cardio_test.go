package coach_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"rerack/internal/engine/coach"
	"rerack/internal/engine/workout"
)

func TestACardioDraftTakesItsMinutes(t *testing.T) {
	x := newcomer(t)
	c := coach.New(&x.athlete, x.lib, x.hist, x.now)
	for _, effort := range []coach.Effort{coach.Easy, coach.Tempo, coach.Intervals} {
		for minutes := coach.MinMinutes; minutes <= coach.MaxMinutes; minutes++ {
			w, _, err := coach.DraftCardio(c, coach.CardioRequest{Effort: effort, Minutes: minutes})
			if err != nil {
				t.Fatal(err)
			}
			targets, seconds, hard := w.Rows[0].Targets, 0.0, 0.0
			for _, target := range targets {
				if seconds += target.Seconds; target.Hard() {
					hard += target.Seconds
				}
			}
			if seconds != float64(60*minutes) || w.RemainingMinutes(x.lib) != minutes || len(targets) > coach.MaxSets ||
				hard > 24*60 || (hard > 0) != (effort == coach.Intervals) {
				t.Fatalf("%s for %d min reads %d: %s", effort, minutes, w.RemainingMinutes(x.lib), new(workout.Wording).Targets(targets))
			}
			if slices.ContainsFunc(w.Ahead(len(targets)), func(turn workout.Turn) bool { return turn.Rest > 0 }) {
				t.Fatalf("%s for %d min times a rest: %v", effort, minutes, w.Ahead(len(targets)))
			}
		}
	}
}

func TestACardioDraftSaysWhyItKeepsItsLength(t *testing.T) {
	x := newcomer(t)
	x.trained(48*time.Hour, 0, "running")
	for minutes, says := range map[int]bool{0: true, 40: false} {
		w, _, err := coach.DraftCardio(x.coach(), coach.CardioRequest{Effort: coach.Easy, Minutes: minutes})
		if err != nil {
			t.Fatal(err)
		}
		equal(t, w.Rows[0].Because, strings.Contains(w.Rows[0].Because, "usual length"), says)
	}
}
