package progression

import (
	"math"
	"slices"

	"rerack/internal/engine/gym"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// From heavyKg a ramp is longer and coarser, unless the first set is under heavyPercent of a max.
const heavyKg, heavyPercent = 60, 80

// Warmups returns a loadable ramp up to a heavy compound's first working set: any lift on a bar
// or a plate-loaded machine, and other compounds at six reps or fewer. Other work needs none.
func Warmups(m *movement.Movement, working workout.Target, g gym.Gym) []workout.Target {
	k := loads{m: m, gym: g}
	heavy := k.onBar() || m.Implement == movement.PlatePairs || working.Reps <= lowReps
	if !m.Compound || !heavy || !k.needed() || m.Assisted() || working.Value == 0 || working.Reps == 0 {
		return nil
	}
	type rung struct {
		share float64
		reps  int
	}
	load := working.In(g.Loads.Unit)
	rungs := []rung{{0.5, 5}, {0.75, 3}}
	if working.Reps <= lowReps && (working.Percent == 0 || working.OfMax() && working.Percent >= heavyPercent) && working.Kg() >= heavyKg {
		rungs = []rung{{0.5, 5}, {0.7, 3}, {0.85, 2}}
	}
	if k.onBar() && m.Pattern != movement.Hinge { // an empty bar is too low to pull from the floor
		rungs = append([]rung{{0.01, 8}}, rungs...)
	}
	var ramp []workout.Target
	previous := 0.0
	for _, rung := range rungs {
		next := max(k.nearest(inBigPlates(k, load*rung.share, working)), k.of(barUnder(k, working)))
		if next == 0 || next > 0.9*load || previous > 0 && next < previous+0.12*load {
			continue
		}
		previous = next
		ramp = append(ramp, workout.Target{Measures: workout.Measures{
			Weight: g.Nearest(m, k.weight(next)), Reps: rung.reps, Side: working.Side, Kind: workout.Warmup,
		}})
	}
	return ramp
}

// inBigPlates spares a heavy lift's warm-ups the smallest plates: it moves in 5 kg or 10 lb from the bar.
func inBigPlates(k loads, load float64, working workout.Target) float64 {
	if !k.onBar() || working.Kg() < heavyKg {
		return load
	}
	bar, step := k.of(barUnder(k, working)), 5.0
	if k.gym.Loads.Unit == measure.Lb {
		step = 10
	}
	return max(bar+step*math.Round((load-bar)/step), min(load, bar))
}

// barUnder is the gym's empty bar, if a set is on a bar and heavier than that. A log may
// hold less, typed as the plates on one side or lifted on another bar.
func barUnder(k loads, working workout.Target) measure.Weight {
	if !k.onBar() {
		return measure.Weight{}
	}
	if bar := (gym.Gym{Loads: k.gym.Loads}).Lightest(k.m); working.Kg() > bar.Kg() {
		return bar
	}
	return measure.Weight{}
}

// WarmUpFromTheBar raises to the empty bar any warm-up that is lighter, where the work is heavier.
func WarmUpFromTheBar(m *movement.Movement, targets []workout.Target, g gym.Gym) {
	if !slices.ContainsFunc(targets, func(t workout.Target) bool { return t.Kind == workout.Warmup }) {
		return
	}
	k := loads{m: m, gym: g}
	bar := barUnder(k, k.firstHeaviest(targets))
	for i, t := range targets {
		if t.Kind == workout.Warmup && t.Value > 0 && t.Kg() < bar.Kg() {
			targets[i].Weight = bar
		}
	}
}
