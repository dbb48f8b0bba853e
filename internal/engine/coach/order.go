package coach

import (
	"slices"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/planner"
	"rerack/internal/engine/workout"
)

// heft is a row's top load in kilograms, as it would feel on a barbell.
func (c *Coach) heft(row workout.Row) float64 {
	// Machines, and lifts that only raise the hips, move far more for the same effort.
	const leverage = 0.6
	m, kg := c.lib.Get(row.Exercise), heaviestKg(row.Targets)
	switch {
	case m.Assisted():
		return 0
	case m.OnMachine(), m.Family == "hip-thrust", m.Family == "glute-bridge":
		return leverage * kg
	case m.Load == movement.Each:
		return 2 * kg
	}
	return kg
}

// placeFor finds where a new row goes: after everything begun or paired, and before rows of a later stage.
// A compound goes before the lighter ones of its pattern that were added here, and before them all if it is the heaviest.
func (f *filling) placeFor(row workout.Row) int {
	m, place, heaviest := f.lib.Get(row.Exercise), len(f.w.Rows), planner.Stage(f.lib.Get(row.Exercise)) == planner.Compounds
	lead := place
	for at, earlier := range slices.Backward(f.w.Rows) {
		other := f.lib.Get(earlier.Exercise)
		if len(f.w.Logged(earlier.ID)) > 0 || earlier.Superset != "" || planner.Stage(other) < planner.Stage(m) {
			break
		}
		later, added := planner.Stage(other) > planner.Stage(m), slices.Contains(f.added, earlier.ID)
		outweighs := added && m.Compound && f.outweighs(row, earlier)
		if later && place == at+1 || outweighs && other.Pattern == m.Pattern {
			place = at
		}
		if heaviest = heaviest && (later || outweighs); heaviest {
			lead = at
		}
	}
	if heaviest {
		return lead
	}
	return place
}

// outweighs reports whether a row is clearly heavier than another. A lift whose load is only
// a guess, or unknown, outweighs none but the unloadable ones of its own pattern.
func (f *filling) outweighs(row, other workout.Row) bool {
	const clearly = 1.1
	m, lighter := f.lib.Get(row.Exercise), f.lib.Get(other.Exercise)
	if !f.knows(m) {
		return m.Pattern == lighter.Pattern && planner.TakesRamp(m) && !planner.TakesRamp(lighter)
	}
	if m.Pattern == lighter.Pattern && (m.Implement == movement.OnBarbell && lighter.OnMachine() || m.OnMachine() && lighter.Implement == movement.OnBarbell) {
		return lighter.OnMachine() // Whatever a leg press holds, the squat is the harder lift.
	}
	return f.heft(row) > clearly*f.heft(other) && (f.heft(other) > 0 || planner.TakesRamp(m))
}
