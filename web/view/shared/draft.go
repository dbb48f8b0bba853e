package shared

import (
	"cmp"
	"slices"
	"strconv"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
	"rerack/web/view/ui"
)

const substitutesShown = 5

// isAsDrafted is false for a row that only stands in for one now excluded, and so is not stored.
func isAsDrafted(v *app.View, row workout.Row) bool {
	drafted := v.Draft.Row(row.ID)
	return drafted != nil && drafted.Exercise == row.Exercise
}

func firstWork(row workout.Row) workout.Target {
	if i := slices.IndexFunc(row.Targets, func(t workout.Target) bool { return t.Kind.Works() }); i >= 0 {
		return row.Targets[i]
	}
	return workout.Target{}
}

// targetFields are empty and show the present values, so that only what is typed changes.
func targetFields(v *app.View, row workout.Row) []ui.Input {
	target := firstWork(row).Measures
	target.Value = measure.Round(target.In(v.Unit()), 2)
	fields := []ui.Input{{ID: "draft-" + row.ID + "-sets", Name: "sets", Label: "Sets", Type: "numeric", Placeholder: measure.Typed(workout.CountTargets(row.Targets))}}
	for _, in := range workout.InputsFor(v.Movement(row.Exercise), v.Units(), target) {
		if in.Role != workout.Report {
			box := NarrowBox(in, in.Name, "")
			box.ID, box.Placeholder = "draft-"+row.ID+"-"+in.Name, cmp.Or(in.FullText(target), box.Placeholder)
			fields = append(fields, box)
		}
	}
	return fields
}

func draftOp(v *app.View, op, row string) []string {
	return []string{"revision", strconv.FormatInt(v.Draft.Revision, 10), "op", op, "exercise", row}
}

// durations and focuses start from what the draft was asked for, even if that is not among the usual choices.
func durations(draft *workout.Workout) ui.Choices {
	asked := coach.DefaultMinutes
	if draft != nil {
		asked = cmp.Or(draft.Asked.Minutes, asked)
	}
	minutes := slices.Compact(slices.Sorted(slices.Values([]int{20, 30, 45, 60, 90, asked})))
	return ui.Choices{Name: "minutes", Legend: "Minutes", Value: strconv.Itoa(asked), Options: ui.PlainOptions(minutes...)}
}

func focuses(draft *workout.Workout) ui.Choices {
	choices := ui.Choices{Name: "focus", Legend: "Focus", Hint: "Choose none to train whatever is freshest.", Multiple: true}
	asked := workouts.FocusAsked(cmp.Or(draft, &workout.Workout{}))
	var groups []string
	for _, name := range slices.Concat(movement.FocusGroups(), asked) {
		if group := prose.Capital(name); !slices.Contains(groups, group) {
			groups = append(groups, group)
		}
	}
	for _, name := range asked {
		choices.Values = append(choices.Values, prose.Capital(name))
	}
	choices.Options = ui.PlainOptions(groups...)
	return choices
}
