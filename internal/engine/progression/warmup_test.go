package progression_test

import (
	"testing"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/progression"
)

func TestNoWarmUpIsLighterThanTheBar(t *testing.T) {
	l := newLifter(t, measure.Kg)
	l.history(bench, "5x10 17.5x10", "w10x8 w40x5 60x5 60x5")
	in := l.input(bench)
	advice := progression.Next(in)
	if got := setsText(advice.Targets[:1]); got != "w20x8" {
		t.Errorf("their own warm-up comes back as %s", got)
	}
	ramp := progression.Warmups(in.Movement, advice.Lead, in.Athlete.LearnedGym(in.History, in.Library))
	if got := setsText(ramp); got != "w20x8 w30x5 w40x3 w50x2" {
		t.Errorf("the ramp is %s", got)
	}
}
