package plans

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rerack/internal/app"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/web/view/ui"
)

const blankBlockRows = 2

func scheduleChoices(p *plan.Plan) ui.Choices {
	choices := ui.Choices{Name: "schedule", Legend: "Days come", HideLegend: true, Value: "cycle",
		Options: []ui.Option{{Value: "cycle", Label: "In turn"}, {Value: "weekdays", Label: "On weekdays"}}}
	if p.OnWeekdays() {
		choices.Value = "weekdays"
	}
	return choices
}

// weekdayInput suggests, for a day of a cycle, a weekday that spreads the days over the week.
func weekdayInput(p *plan.Plan, index int) ui.Input {
	day, week := p.Days[index], plan.Weekdays()
	return ui.Input{
		ID: fmt.Sprint("weekday-", index), Name: "weekday-" + day.ID, Label: day.Name,
		Value: cmp.Or(day.Weekday, week[index*len(week)/len(p.Days)]),
	}
}

func weekdayOptions() []ui.Option {
	var options []ui.Option
	for _, weekday := range plan.Weekdays() {
		options = append(options, ui.Option{Value: weekday, Label: prose.Capital(weekday)})
	}
	return options
}

func blockRows(p *plan.Plan) []plan.Block {
	return slices.Concat(p.Blocks, make([]plan.Block, blankBlockRows))
}

func endLabel(v *app.View, p *plan.Plan) string {
	if p.EndsOn == "" {
		return "None: the weeks repeat"
	}
	return prose.Facts(prose.Date(p.EndsOn, v.Local().Year()), "in week "+strconv.Itoa(plan.Length(p)))
}

// moveLabel says so when a move takes a whole superset along.
func moveLabel(day *plan.Day, index int, way string) string {
	first, last := day.Superset(index)
	if first < last && (way == "up" && index == first || way == "down" && index == last) {
		return "Move the superset " + way
	}
	return "Move " + way
}

// slotLabel is a slot as the plan has it, before any history is applied.
func slotLabel(v *app.View, slot *plan.Slot) string {
	rule, sets := slot.Rule.Policy.Label(), slot.SetsLabelFor(v.Wording())
	switch {
	case slot.VariesSets():
		sets = "Changes over " + prose.Count(len(slot.Weeks), "week")
	case len(slot.Rule.Stages) > 0:
		sets = prose.Labels(slot.Rule.Stages)
	case slot.Rule.Policy.InWaves() && len(slot.Targets) > 0:
		sets, rule = rule+", then "+sets, ""
	case slot.Rule.Policy.BringsSets():
		sets = ""
	case sets == "" && rule == "":
		sets = "As you usually train it"
	}
	parts := []string{sets, rule, tempoLabel(slot.Tempo)}
	if slot.MaxFrom != "" {
		parts = append(parts, "on the max of "+v.Movement(slot.MaxFrom).Name)
	}
	if skipped := weeksThat(slot, func(w plan.SlotWeek) bool { return w.Skip }); skipped != "" {
		parts = append(parts, "not in "+skipped)
	}
	return prose.Facts(parts...)
}

// testLabel says when a slot tests its max, or is "".
func testLabel(slot *plan.Slot) string {
	if slot.Test {
		return "Test"
	}
	if weeks := weeksThat(slot, func(w plan.SlotWeek) bool { return w.Test }); weeks != "" {
		return "Test in " + weeks
	}
	return ""
}

// weeksThat names some of a slot's weeks: "week 4", "weeks 4, 8", or where they are many "9 weeks".
func weeksThat(slot *plan.Slot, wanted func(plan.SlotWeek) bool) string {
	const most = 3
	var numbers []string
	for i, week := range slot.Weeks {
		if wanted(week) {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	switch {
	case len(numbers) == 0:
		return ""
	case len(numbers) == 1:
		return "week " + numbers[0]
	case len(numbers) > most:
		return prose.Count(len(numbers), "week")
	}
	return "weeks " + strings.Join(numbers, ", ")
}
