package coach

import (
	"slices"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/planner"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

// warmUp gives a row its ramp if it is a heavy lift that has not been begun, and none of its pattern and nearly its weight comes first.
func (c *Coach) warmUp(w *workout.Workout, id string) {
	const nearly = 0.8
	row := w.Row(id)
	m := c.lib.Get(row.Exercise)
	if !planner.TakesRamp(m) || len(row.Targets) == 0 || row.Targets[0].Kind == workout.Warmup {
		return
	}
	for i, other := range w.Rows {
		peer := c.lib.Get(other.Exercise)
		first := i < w.Index(id) || len(w.Logged(other.ID)) > 0
		if first && peer.Pattern == m.Pattern && planner.TakesRamp(peer) && c.heft(other) >= nearly*c.heft(*row) {
			return
		}
	}
	if ramp := c.ramp(m, row.Targets); len(ramp)+len(row.Targets) <= MaxSets {
		row.Targets = slices.Concat(ramp, row.Targets)
	}
}

// ramp returns the warm-ups that lead to the first of some working sets. Sets that start light are their own ramp.
func (c *Coach) ramp(m *movement.Movement, work []workout.Target) []workout.Target {
	const light = 0.6
	if c.athlete.Preferences.NoWarmups || len(work) == 0 || work[0].Percent == 0 && slices.ContainsFunc(work, func(t workout.Target) bool { return work[0].Kg() <= light*t.Kg() }) {
		return nil
	}
	return c.conform(m, progression.Warmups(m, work[0], c.gym))
}

// warmUpOpener gives the first lift of a workout a short ramp, if it is a loaded compound and has none.
func (f *filling) warmUpOpener(w *workout.Workout) {
	const rampedReps, worthKg = 6, 30
	row := &w.Rows[0]
	m := f.lib.Get(row.Exercise)
	if f.minutes < briefMinutes || len(f.w.Rows) > len(f.added) || !f.knows(m) || f.heft(*row) < worthKg || row.Targets[0].Kind == workout.Warmup {
		return
	}
	work := slices.Clone(row.Targets)
	work[0].Reps = min(work[0].Reps, rampedReps) // Longer sets off the bar get no ramp otherwise.
	ramp := f.ramp(m, work)
	w.SetTodo(row.ID, slices.Concat(ramp[:min(len(ramp), 2)], row.Targets))
}
