package shared

import "rerack/web/view/ui"

// WeightUnits offers the units by their symbols.
func WeightUnits() []ui.Option { return ui.PlainOptions("kg", "lb") }

// SetSides offers the sides of the body that a set may be done with.
func SetSides() []ui.Option {
	return []ui.Option{{Value: "both", Label: "Both"}, {Value: "left", Label: "Left"}, {Value: "right", Label: "Right"}}
}
