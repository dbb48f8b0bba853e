// Package settings draws Settings, a gym's page, and the pages that let a device in or out.
package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/web/view/ui"
)

const blankPlateRows = 2

// GymPath is the address of a gym's page.
func GymPath(g gym.Gym) string { return "/settings/gyms/" + g.ID }

func goalOptions() []ui.Option {
	return []ui.Option{
		{Value: string(athlete.General), Label: "General"}, {Value: string(athlete.Strength), Label: "Strength"},
		{Value: string(athlete.Muscle), Label: "Muscle"}, {Value: string(athlete.Endurance), Label: "Endurance"},
	}
}

func warmupChoice(p *app.Current) string {
	if p.Athlete.Preferences.NoWarmups {
		return "no"
	}
	return "yes"
}

// experienceOptions lead with the level that the log suggests, which holds until the person picks one.
func experienceOptions(hist *history.Index) []ui.Option {
	labels := map[athlete.Experience]string{athlete.NewToLifting: "New to lifting", athlete.SomeExperience: "Some", athlete.Experienced: "Experienced"}
	options := []ui.Option{{Value: string(profile.InferredExperience), Label: "From my log: " + strings.ToLower(labels[athlete.InferExperience(hist)])}}
	for _, level := range []athlete.Experience{athlete.NewToLifting, athlete.SomeExperience, athlete.Experienced} {
		options = append(options, ui.Option{Value: string(level), Label: labels[level]})
	}
	return options
}

// restOptions includes the chosen rest, which an agent may have set to any length.
func restOptions(chosen int) []ui.Option {
	var options []ui.Option
	for _, seconds := range slices.Compact(slices.Sorted(slices.Values([]int{0, 30, 45, 60, 75, 90, 120, 150, 180, 240, 300, chosen}))) {
		options = append(options, ui.Option{Value: strconv.Itoa(seconds), Label: measure.Span(float64(seconds))})
	}
	options[0].Label = "Automatic"
	return options
}

func zoneName(p *app.Current) string { return cmp.Or(p.Athlete.Preferences.Zone, "UTC") }

func gymSummary(g gym.Gym) string {
	const named = 3
	if len(g.Equipment) == 0 {
		return "Body weight only"
	}
	labels := prose.Labels(g.Equipment[:min(len(g.Equipment), named)])
	if more := len(g.Equipment) - named; more > 0 {
		return fmt.Sprintf("%s and %d more", labels, more)
	}
	return labels
}

func equipmentChoices(g gym.Gym, group movement.EquipmentGroup) ui.Choices {
	choices := ui.Choices{Name: "equipment", Legend: group.Name, Options: ui.Options(group.Items), Multiple: true, HideLegend: true}
	for _, item := range group.Items {
		if g.Has(item) {
			choices.Values = append(choices.Values, string(item))
		}
	}
	return choices
}

func weightInput(g gym.Gym, name, label string, value float64) ui.Input {
	return ui.Input{Name: name, Label: label, Value: measure.Typed(value), Type: "decimal", Suffix: string(g.Loads.Unit)}
}

func plateRows(g gym.Gym) []gym.Plate {
	return slices.Concat(g.Loads.Plates, make([]gym.Plate, blankPlateRows))
}

func weightList(list []float64) string {
	weights := make([]string, len(list))
	for i, weight := range list {
		weights[i] = measure.Typed(weight)
	}
	return strings.Join(weights, ", ")
}

func weekdayOptions() []ui.Option {
	return ui.PlainOptions("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
}
