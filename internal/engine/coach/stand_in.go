package coach

import (
	"slices"
	"strings"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/planner"
	"rerack/internal/engine/workout"
)

const saysInPlace = "In place of "

func inPlaceOf(m *movement.Movement) string { return saysInPlace + m.Name + "." }

func isStandIn(row workout.Row) bool { return strings.HasPrefix(row.Why, saysInPlace) }

// ofPlan reports whether a row is a lift of the plan's day that w is, or stands in for one.
func ofPlan(w *workout.Workout, row workout.Row) bool {
	return w.Plan != "" && (row.Slot != "" || isStandIn(row))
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
