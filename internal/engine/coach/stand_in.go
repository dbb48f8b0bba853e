package coach

import (
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/planner"
	"rerack/internal/engine/workout"
)

// ofPlan reports whether a row is a lift of the plan's day that w is, or stands in for one.
func ofPlan(w *workout.Workout, row workout.Row) bool {
	return w.Plan != "" && (row.Slot != "" || row.InPlaceOf != "")
}

// replacementRow is m's row, before it is given as many sets as old had left. A lift of the plan's day has its own slot's numbers.
// A compound that does the job of a plan's compound keeps its sets as they are written. A close variant
// keeps the reps and the rest if it has no numbers of its own, or takes the place of a plan's lift.
func replacementRow(c *Coach, w *workout.Workout, old workout.Row, m *movement.Movement, work []workout.Target) workout.Row {
	if own, planned := plannedRowOf(c, w, m); planned {
		return own
	}
	from, in := c.lib.Get(old.Exercise), c.input(m)
	advised := func() workout.Row {
		row := c.row(in, "In place of "+from.Name+".")
		row.InPlaceOf = from.ID
		return row
	}
	_, sets := split(work)
	if ofPlan(w, old) && takesScheme(from, m, sets) {
		in.Plan, in.Slot = schemeOf(old, m, sets)
		return advised()
	}
	row := advised()
	variant := from.Pattern == m.Pattern && from.Implement == m.Implement && m.Compound && from.NeedsWeight() && m.NeedsWeight()
	planned := old.Slot != "" && from.Family == m.Family && from.Implement == m.Implement && from.Tracking == m.Tracking && !m.Timed()
	if (planned || variant && !c.knows(m)) && len(sets) > 0 && row.Slot == "" && c.athlete.Settings(m.ID).Rule.Equal(plan.Rule{}) {
		in.Plan, in.Slot = &plan.Plan{}, &plan.Slot{Exercise: m.ID, Reps: sets[0].Reps, RepsMax: sets[0].RepsMax, RestSeconds: old.RestSeconds}
		if !slices.ContainsFunc(sets, func(t workout.Target) bool { return t.RPE != sets[0].RPE }) && m.NeedsWeight() {
			in.Slot.Rule.RPE = sets[0].RPE
		}
		return advised()
	}
	return row
}

// plannedRowOf is the row that a workout's day has for a movement, with no place in a superset.
func plannedRowOf(c *Coach, w *workout.Workout, m *movement.Movement) (workout.Row, bool) {
	p, slots := slotsOfDay(c, w)
	for i := range slots {
		if slots[i].Exercise != m.ID {
			continue
		}
		if row, done := slotRow(c, &workout.Workout{}, p, &slots[i], lastCalled(c.hist, w.Name, c.now)); done {
			row.Superset = ""
			return row, true
		}
	}
	return workout.Row{}, false
}

// takesScheme reports whether a movement can do another's sets and reps at a load of its own.
// Dumbbells and cables cannot be set up heavy enough for very few reps.
func takesScheme(from, to *movement.Movement, sets []workout.Target) bool {
	const fewestByHand = 5
	fewest := fewestByHand
	if planner.TakesRamp(to) || to.Implement == movement.Stack && !slices.Contains(to.Equipment, movement.Cable) {
		fewest = 1
	}
	sameJob := from.Compound && to.Compound && from.Pattern == to.Pattern && kindOf(from) == kindOf(to) && from.NeedsWeight() && to.NeedsWeight()
	return sameJob && !to.Timed() && workout.CountTargets(sets) > 0 &&
		!slices.ContainsFunc(sets, func(t workout.Target) bool { return t.Reps < fewest || t.Side.One() })
}

// schemeOf is a slot that asks m for a row's sets, with each lighter one as a share of the heaviest. A deload stays one.
func schemeOf(old workout.Row, m *movement.Movement, sets []workout.Target) (*plan.Plan, *plan.Slot) {
	p, slot := &plan.Plan{}, &plan.Slot{Exercise: m.ID, RestSeconds: old.RestSeconds}
	top := heaviestKg(sets)
	for _, t := range sets {
		kept := workout.Target{Measures: workout.Measures{Reps: t.Reps, RPE: t.RPE, Kind: t.Kind}, RepsMax: t.RepsMax, AMRAP: t.AMRAP}
		if t.Kg() < top {
			kept.Percent, kept.PercentOf = measure.Round(100*t.Kg()/top, 0), workout.OfTopSet
		}
		slot.Targets = append(slot.Targets, kept)
	}
	if old.Uncounted == workout.Deload {
		p.Blocks, slot.Weeks = []plan.Block{{Weeks: 1, Deload: true}}, []plan.SlotWeek{{Targets: slot.Targets}}
	}
	return p, slot
}
