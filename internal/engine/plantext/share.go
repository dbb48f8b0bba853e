package plantext

import (
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// Shareable is a plan with nothing of its owner: no maxes, weights, notes, description, end date or place.
func Shareable(stored *plan.Plan) plan.Plan {
	own := stored.Clone()
	p := plan.Plan{Name: own.Name, Days: own.Days, Blocks: own.Blocks}
	for _, slot := range p.Slots() {
		slot.Note = ""
		dropOwnWeights(slot)
		for i := range slot.Weeks {
			slot.Weeks[i].Note = ""
			dropWeights(slot.Weeks[i].Targets)
		}
	}
	return p
}

// dropOwnWeights is dropWeights for a slot's own sets, which it stores as equal ones if they then are.
func dropOwnWeights(slot *plan.Slot) {
	slot.Targets = slices.Clone(slot.Targets)
	dropWeights(slot.Targets)
	if runs := runsOf(slot.Targets); len(runs) == 1 && runs[0].isPlain() && len(slot.Weeks) == 0 {
		_ = slot.SetEqual(plan.Run{Count: runs[0].count, Target: runs[0].Target}) // which refuses only a run with a zone
	}
}

// dropWeights keeps the shape of a ramp or a back-off, as percentages of its heaviest set.
func dropWeights(targets []workout.Target) {
	heaviest := 0.0
	for _, t := range targets {
		heaviest = max(heaviest, t.Kg())
	}
	for i := range targets {
		t := &targets[i]
		if t.Value > 0 && t.Kg() < heaviest && t.Percent == 0 {
			t.Percent, t.PercentOf = max(1, measure.Round(100*t.Kg()/heaviest, 0)), workout.OfTopSet
		}
		t.Weight = measure.Weight{}
	}
}
