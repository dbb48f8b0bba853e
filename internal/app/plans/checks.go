package plans

import (
	"errors"
	"fmt"
	"slices"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
)

// checkNew looks over what a plan holds that stored, which it replaces, did not: rules that cannot suit their lifts, and weights that look like slips.
func checkNew(e *app.Edit, p, stored *plan.Plan) error {
	v, known := e.View, weightsOf(stored)
	for _, w := range weightsOf(p) {
		if !slices.Contains(known, w) {
			known = append(known, w)
			e.Query(queryWeight(v, v.Movement(w.exercise), w.Weight))
		}
	}
	for d, day := range p.Days {
		for i := range day.Slots {
			slot := &day.Slots[i]
			err := plan.CheckPolicy(v.Movement(slot.Exercise), slot.Rule.Chosen(), slot)
			if refusal, ok := errors.AsType[*fault.Error](err); ok && !alreadyUnsuited(v, slot) {
				return refusal.Prefix(day.Name+": ").With("field", fmt.Sprintf("plan.days[%d].slots[%d].rule.policy", d, i))
			}
		}
	}
	return nil
}

// alreadyUnsuited lets a plan that was stored with such a rule still be edited and copied.
func alreadyUnsuited(v *app.View, slot *plan.Slot) bool {
	for i := range v.Athlete.Plans {
		if slices.ContainsFunc(v.Athlete.Plans[i].Slots(), func(s *plan.Slot) bool {
			return s.Exercise == slot.Exercise && s.Rule.Chosen() == slot.Rule.Chosen() && plan.CheckPolicy(v.Movement(s.Exercise), s.Rule.Chosen(), s) != nil
		}) {
			return true
		}
	}
	return false
}

type liftWeight struct {
	exercise string
	measure.Weight
}

// weightsOf lists a plan's training maxes, and the heaviest weight that each slot names.
func weightsOf(p *plan.Plan) (weights []liftWeight) {
	for _, stated := range plan.InForce(p.TrainingMaxes) {
		weights = append(weights, liftWeight{stated.Exercise, stated.Weight})
	}
	for _, slot := range p.Slots() {
		heaviest, targets := measure.Weight{}, slices.Clone(slot.Targets)
		for _, week := range slot.Weeks {
			targets = append(targets, week.Targets...)
		}
		for _, target := range targets {
			if target.Kg() > heaviest.Kg() {
				heaviest = target.Weight
			}
		}
		if heaviest.Value > 0 {
			weights = append(weights, liftWeight{slot.Exercise, heaviest})
		}
	}
	return weights
}

// noteMovedMaxes tells whoever saves a whole plan that a max which it states as before has moved since. Saving does
// not state it anew, or each edit of the plan would take back its raises.
func noteMovedMaxes(e *app.Edit, p, stored *plan.Plan) {
	for _, stated := range plan.InForce(p.TrainingMaxes) {
		if !slices.Contains(stored.TrainingMaxes, stated) {
			continue
		}
		if inUse := MaxInUse(e.View, p, stated.Exercise, stated.Slot); inUse.Value > 0 && !SameMax(inUse, stated.Weight) {
			e.Note("The training max of %s has moved from %s to %s, and stays there. To go back, %s.", e.View.Movement(stated.Exercise).Name,
				stated.Label(), inUse.Label(), e.Wording("type it under Training maxes", "give it to set_progression_rule"))
		}
	}
}
