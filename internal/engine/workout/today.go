package workout

import (
	"slices"

	"rerack/internal/engine/movement"
)

// The percentages that loads can be scaled to. Under MinScale, "10" is likelier to mean a tenth off.
const (
	MinScale = 40
	MaxScale = 150
)

// Scaling records how a row's loads were changed for the day. Copies of a workout share it, so it is replaced and never changed.
type Scaling struct {
	// Percent is of the loads in Planned, which is what was left to do before any scaling.
	Percent float64  `json:"percent"`
	Planned []Target `json:"planned"`
	// Adapts is what the row's was.
	Adapts Adapts `json:"adapts,omitempty"`
}

// ScaledTo is the percentage of its planned loads that a row asks for, or 0 if they are as planned.
func (r *Row) ScaledTo() float64 {
	if r.Scaled == nil {
		return 0
	}
	return r.Scaled.Percent
}

// Unavailable is the equipment that one workout has to do without. Like Scaling, it is replaced and never changed.
type Unavailable struct {
	Equipment []movement.Equipment `json:"equipment"`
	// Displaced is the work that had to give way, so that it can come back.
	Displaced []Displaced `json:"displaced,omitempty"`
}

// Displaced is a row whose Targets are what it had left when its equipment became unavailable.
type Displaced struct {
	Row Row `json:"row"`
	// Index is where it stood.
	Index int `json:"index,omitempty"`
	// ByRow and ByExercise name the row that took over, if one did.
	ByRow      string `json:"by_row,omitempty"`
	ByExercise string `json:"by_exercise,omitempty"`
}

// Items lists the equipment, and is empty for nil.
func (u *Unavailable) Items() []movement.Equipment {
	if u == nil {
		return nil
	}
	return slices.Clone(u.Equipment)
}
