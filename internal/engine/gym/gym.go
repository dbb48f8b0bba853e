// Package gym knows what a room holds and which weights it can make.
package gym

import (
	"slices"
	"time"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

// Gym is a place to train.
type Gym struct {
	ID        string               `json:"id"`
	Name      string               `json:"name"`
	Equipment []movement.Equipment `json:"equipment"`
	Loads     Loads                `json:"loads"`
	// UnitAfter is the start of the last workout before the person changed unit. Weights until then in the old one say nothing of how this gym is marked.
	UnitAfter time.Time `json:"unit_after,omitzero"`
	// ListedAt is when the person last listed its dumbbells. Only what they lift here afterwards adds to that list.
	ListedAt time.Time `json:"listed_at,omitzero"`

	// evidence is nil until Learn.
	evidence *logged
}

// Loads is a gym's stock of weights, all in one unit.
type Loads struct {
	Unit    measure.Unit `json:"unit"`
	Bar     float64      `json:"bar"`
	EZBar   float64      `json:"ez_bar"`
	TrapBar float64      `json:"trap_bar"`
	Smith   float64      `json:"smith_bar"`
	// Plates are heaviest first.
	Plates       []Plate   `json:"plates"`
	DumbbellStep float64   `json:"dumbbell_step"`
	DumbbellMin  float64   `json:"dumbbell_min,omitempty"`
	DumbbellMax  float64   `json:"dumbbell_max"`
	Kettlebells  []float64 `json:"kettlebells"`
	StackStep    float64   `json:"stack_step"`
	StackMax     float64   `json:"stack_max"`
	// DumbbellStepSet is true once the person has given the step, even if it is the standard one.
	DumbbellStepSet bool `json:"dumbbell_step_set,omitempty"`
	// Dumbbells, lightest first, replace the range if there are any. Its ends are then the list's.
	Dumbbells []float64 `json:"dumbbells,omitempty"`
}

// Plate is one size of plate and how many pairs of it there are.
type Plate struct {
	Weight float64 `json:"weight"`
	Pairs  int     `json:"pairs"`
}

// Has reports whether the gym holds a piece of equipment.
func (g Gym) Has(item movement.Equipment) bool { return slices.Contains(g.Equipment, item) }

// ShareDumbbells reports whether two lifts may have to take turns with one adjustable pair. A room with no cable seldom has a rack of them.
func ShareDumbbells(g Gym, a, b *movement.Movement) bool {
	return a.Implement == movement.Dumbbells && b.Implement == movement.Dumbbells && !g.Has(movement.Cable)
}
