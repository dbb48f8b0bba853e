package plans

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/web/view/ui"
)

// maxField is a training max that a plan has or could have.
type maxField struct {
	plan.DatedWeight
	label string
	// now is the max in use, which raises, cuts and tests move on from the stated one.
	now measure.Weight
	// wanted is true when it is set, or some sets are percentages of it.
	wanted bool
}

// maxFields offers a max for each loaded lift, and for each of its slots when it has several.
func maxFields(v *app.View, p *plan.Plan) []maxField {
	var fields []maxField
	field := func(exercise, slot, label string) *maxField {
		at := slices.IndexFunc(fields, func(f maxField) bool { return f.Exercise == exercise && f.Slot == slot })
		if at < 0 {
			at = len(fields)
			blank := plan.DatedWeight{Exercise: exercise, Slot: slot, Weight: measure.Weight{Unit: v.Unit()}}
			fields = append(fields, maxField{DatedWeight: blank, label: label})
		}
		return &fields[at]
	}
	for _, day := range p.Days {
		for i := range day.Slots {
			slot, m := &day.Slots[i], v.Movement(day.Slots[i].MaxExercise())
			if !m.NeedsWeight() && !slot.UsesMax() {
				continue
			}
			lift := field(m.ID, "", m.Name)
			lift.wanted = lift.wanted || slot.UsesMax()
			if slot.MaxFrom == "" && slices.ContainsFunc(p.Slots(), func(s *plan.Slot) bool { return s.Exercise == m.ID && s.ID != slot.ID }) {
				field(m.ID, slot.ID, m.Name+", on "+day.Name+" only")
			}
		}
	}
	for _, stated := range plan.InForce(p.TrainingMaxes) {
		set := field(stated.Exercise, stated.Slot, v.Movement(stated.Exercise).Name)
		set.Weight, set.wanted = stated.Weight, true
	}
	for i := range fields {
		if f := &fields[i]; f.wanted {
			f.now = plans.MaxInUse(v, p, f.Exercise, f.Slot)
		}
	}
	return fields
}

func anyWanted(fields []maxField) bool {
	return slices.ContainsFunc(fields, func(f maxField) bool { return f.wanted })
}

func maxesLabel(fields []maxField) string {
	var parts []string
	for _, f := range fields {
		if f.Value > 0 {
			parts = append(parts, f.label+" "+f.status())
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "Estimated from what you lift")
}

// input shows a stated max as it stands now, so that typing the old number again is a change.
func (f maxField) input(index int) ui.Input {
	in := ui.Input{Name: fmt.Sprint("max-", index), Label: f.label, Value: measure.Typed(f.Value), Type: "decimal", Suffix: string(f.Unit)}
	switch {
	case f.now.Value == 0 || plans.SameMax(f.now, f.Weight):
	case f.Value > 0:
		in.Value, in.Hint = measure.Typed(measure.Round(f.now.In(f.Unit), 1)), "It has moved from the "+f.Label()+" that you set."
	default:
		in.Hint = "In use now: " + f.now.Label()
	}
	return in
}

// moved accounts for a max that the plan's rule or a test has taken from the stated one.
func (f maxField) moved() string {
	switch {
	case f.Value == 0 || f.now.Value == 0 || plans.SameMax(f.now, f.Weight):
		return ""
	case f.now.Kg() > f.Kg():
		return "Up from " + f.Label()
	}
	return "Down from " + f.Label()
}

func (f maxField) status() string {
	switch {
	case f.now.Value > 0 && f.Value == 0:
		return "about " + measure.Of(measure.Round(f.now.Value, 0), f.now.Unit).Label()
	case f.now.Value > 0:
		return f.now.Label()
	case f.Value > 0:
		return f.Label()
	}
	return "To be found"
}
