package gym

import (
	"cmp"
	"slices"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

// Limits of a gym's stock, in its own unit.
const (
	maxSizes    = 40
	maxListed   = 120
	maxPairs    = 50
	minPlate    = 0.1
	minStep     = 0.25
	maxPiece    = 250
	maxStack    = 2000
	maxDumbbell = 400
)

// DefaultLoads is the stock of a well-kept commercial gym.
func DefaultLoads(unit measure.Unit) Loads {
	if unit == measure.Lb {
		return Loads{
			Unit: measure.Lb, Bar: 45, EZBar: 25, TrapBar: 45, Smith: 15,
			Plates:       []Plate{{45, 12}, {35, 2}, {25, 2}, {10, 4}, {5, 2}, {2.5, 2}},
			DumbbellStep: 5, DumbbellMax: 150,
			Kettlebells: []float64{10, 15, 20, 25, 30, 35, 40, 45, 53, 62, 70, 88},
			StackStep:   5, StackMax: 400,
		}
	}
	return Loads{
		Unit: measure.Kg, Bar: 20, EZBar: 10, TrapBar: 25, Smith: 10,
		Plates:       []Plate{{20, 12}, {15, 2}, {10, 2}, {5, 4}, {2.5, 2}, {1.25, 2}},
		DumbbellStep: 2.5, DumbbellMax: 70,
		Kettlebells: []float64{4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40},
		StackStep:   2.5, StackMax: 200,
	}
}

// Commercial returns a large public gym: everything but outdoor gear and strongman implements other than a sled and sandbags.
func Commercial(id, name string, unit measure.Unit) Gym {
	g := Gym{ID: id, Name: name, Loads: DefaultLoads(unit)}
	for _, group := range movement.Vocabulary() {
		for _, item := range group.Items {
			if (group.Name != "Outdoors" && group.Name != "Strongman") || item == "sled" || item == "sandbag" {
				g.Equipment = append(g.Equipment, item)
			}
		}
	}
	return g
}

// WithDefaults fills in whatever is not stated. A Smith bar of zero stays: many are counterbalanced.
func (l Loads) WithDefaults() Loads {
	usual := DefaultLoads(l.Unit)
	l.Unit = usual.Unit
	l.Bar = cmp.Or(l.Bar, usual.Bar)
	l.EZBar = cmp.Or(l.EZBar, usual.EZBar)
	l.TrapBar = cmp.Or(l.TrapBar, usual.TrapBar)
	l.DumbbellStep = cmp.Or(l.DumbbellStep, usual.DumbbellStep)
	l.DumbbellMax = cmp.Or(l.DumbbellMax, usual.DumbbellMax)
	l.StackStep = cmp.Or(l.StackStep, usual.StackStep)
	l.StackMax = cmp.Or(l.StackMax, usual.StackMax)
	if len(l.Plates) == 0 {
		l.Plates = usual.Plates
	}
	if len(l.Kettlebells) == 0 {
		l.Kettlebells = usual.Kettlebells
	}
	if len(l.Dumbbells) > 0 {
		return ListDumbbells(l, l.Dumbbells)
	}
	return l
}

// Validate refuses a stock that no gym has. Zero means not stated.
func (l Loads) Validate() error {
	if l.Unit != measure.Kg && l.Unit != measure.Lb {
		return fault.Invalid("unit", "A gym's weights need their unit: kg or lb.")
	}
	oddDumbbell := func(weight float64) bool { return !between(weight, minStep, maxDumbbell) }
	if len(l.Dumbbells) > maxListed || slices.ContainsFunc(l.Dumbbells, oddDumbbell) {
		return fault.Invalid("dumbbells", "List up to %d dumbbells, each between %v and %d %s.", maxListed, minStep, maxDumbbell, l.Unit)
	}
	for _, n := range []struct {
		field, name        string
		value, least, most float64
	}{
		{"bar", "The barbell", l.Bar, 1, maxPiece},
		{"ez_bar", "The EZ bar", l.EZBar, 1, maxPiece},
		{"trap_bar", "The trap bar", l.TrapBar, 1, maxPiece},
		{"smith_bar", "The Smith machine's bar", l.Smith, 0, maxPiece},
		{"dumbbell_step", "The step between dumbbells", l.DumbbellStep, minStep, maxPiece},
		{"dumbbell_max", "The heaviest dumbbell", l.DumbbellMax, minStep, maxDumbbell},
		{"dumbbell_min", "The lightest dumbbell", l.DumbbellMin, minStep, cmp.Or(l.DumbbellMax, maxDumbbell)},
		{"stack_step", "The step of a weight stack", l.StackStep, minStep, maxPiece},
		{"stack_max", "The top of a weight stack", l.StackMax, minStep, maxStack},
	} {
		if n.value != 0 && !between(n.value, n.least, n.most) {
			return fault.Invalid(n.field, "%s must be between %v and %v %s.", n.name, n.least, n.most, l.Unit)
		}
	}
	return l.validatePieces()
}

func (l Loads) validatePieces() error {
	oddPlate := func(p Plate) bool { return !between(p.Weight, minPlate, maxPiece) || p.Pairs < 1 || p.Pairs > maxPairs }
	if len(l.Plates) > maxSizes || slices.ContainsFunc(l.Plates, oddPlate) {
		return fault.Invalid("plates", "List up to %d sizes of plate, each between %v and %d %s with 1 to %d pairs.",
			maxSizes, minPlate, maxPiece, l.Unit, maxPairs)
	}
	oddBell := func(weight float64) bool { return !between(weight, 1, maxPiece) }
	if len(l.Kettlebells) > maxSizes || slices.ContainsFunc(l.Kettlebells, oddBell) {
		return fault.Invalid("kettlebells", "List up to %d kettlebells, each between 1 and %d %s.", maxSizes, maxPiece, l.Unit)
	}
	return nil
}

// between is false for NaN too.
func between(value, least, most float64) bool { return value >= least && value <= most }
