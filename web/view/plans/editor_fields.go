package plans

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
	"rerack/web/view/shared"
	"rerack/web/view/ui"
)

func basisOptions() []ui.Option {
	return []ui.Option{{Value: string(workout.OfTrainingMax), Label: "The training max"}, {Value: string(workout.OfTopSet), Label: "That day’s top set"}}
}

func (e Editor) additions() []ui.Option {
	if e.Movement.Timed() {
		return []ui.Option{{Value: string(plan.AddWarmup), Label: "Warm-up"}, {Value: string(plan.AddBackOff), Label: "Another effort"}}
	}
	return []ui.Option{
		{Value: string(plan.AddWarmup), Label: "Warm-up"}, {Value: string(plan.AddTopSet), Label: "Top set"},
		{Value: string(plan.AddBackOff), Label: "Back-offs"}, {Value: string(plan.AddAMRAP), Label: "AMRAP"},
		{Value: string(plan.AddDrop), Label: "Drop set"},
	}
}

func (e Editor) policyOptions() []ui.Option {
	return append([]ui.Option{{Label: "Automatic"}}, ui.Options(plan.PoliciesFor(e.Movement, e.Slot))...)
}

// policiesThat names, for a data-for attribute, the rules that a part of the form is shown with.
func policiesThat(show func(plan.Policy) bool) string {
	var names []string
	for _, policy := range append(plan.Policies(), "") {
		if show(policy) {
			names = append(names, cmp.Or(string(policy), "automatic"))
		}
	}
	return strings.Join(names, " ")
}

func takesEqualSets(policy plan.Policy) bool { return !policy.BringsSets() }

// asksRPE is false where a set's own RPE would come before the rule's.
func (e Editor) asksRPE() bool {
	return e.Slot.Rule.RPE > 0 || !slices.ContainsFunc(e.Slot.Targets, func(t workout.Target) bool { return t.RPE > 0 })
}

func zoneOptions() []ui.Option {
	options := []ui.Option{{Label: "Any"}}
	for i, feel := range workout.ZoneFeels() {
		options = append(options, ui.Option{Value: strconv.Itoa(i + 1), Label: fmt.Sprintf("%d, %s", i+1, feel)})
	}
	return options
}

func kindOptions() []ui.Option {
	return []ui.Option{
		{Label: "Working"}, {Value: string(workout.Warmup), Label: "Warm-up"},
		{Value: string(workout.Drop), Label: "Drop set"}, {Value: string(workout.Failure), Label: "To failure"},
	}
}

func sideOptions() []ui.Option {
	return []ui.Option{{Label: "Both"}, {Value: string(movement.Left), Label: "Left"}, {Value: string(movement.Right), Label: "Right"}}
}

// box takes one field of a target. Its name ends in suffix.
func (e Editor) box(field, suffix string, t workout.Target) ui.Input {
	in := workout.FieldNamed(field).For(e.Movement, e.view.Units())
	return shared.NarrowBox(in, in.Box+suffix, in.FullText(t.Measures))
}

func whole(name, label string, value int) ui.Input {
	return ui.Input{Name: name, Label: label, Value: measure.Typed(value), Type: "numeric"}
}

func decimal(name, label string, value float64) ui.Input {
	return ui.Input{Name: name, Label: label, Value: measure.Typed(value), Type: "decimal"}
}
