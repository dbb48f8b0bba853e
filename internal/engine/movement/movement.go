// Package movement describes exercises: what they work, need and load.
package movement

import "slices"

// Movement is one exercise, from the catalog or made by the person.
type Movement struct {
	ID      string
	Name    string
	Aliases []string

	Family   string
	Pattern  Pattern
	Category Category
	Compound bool
	// Staple runs from 1, the lift every gym-goer knows, to 5, a curiosity.
	Staple int

	Primary   []Muscle
	Secondary []Muscle
	// Demands holds joints, and muscles that only stabilise. Read it with DemandOn.
	Demands map[Region]Demand

	// Equipment is everything the movement needs.
	Equipment []Equipment
	Implement Implement
	Tracking  Tracking
	Load      Load

	// PerSide is true when reps count per side, as in a lunge or a one-arm row.
	PerSide bool
	// Spares names the limb whose opposite rests: Arm for a one-arm press, none for a lunge.
	Spares Limb

	// Ladder holds its easier and harder variations, if it is a body-weight movement that has some.
	Ladder *Ladder

	Custom bool
	// Unprofiled marks a custom exercise that is like no other, so its demands are unknown.
	Unprofiled bool
}

// DemandOn grades how hard the movement works a joint or a muscle.
func (m *Movement) DemandOn(region Region) Demand {
	demand := m.Demands[region]
	switch muscle := Muscle(region); {
	case slices.Contains(m.Primary, muscle):
		return Heavy
	case slices.Contains(m.Secondary, muscle):
		return max(demand, Moderate)
	}
	return demand
}

// Pattern groups families that do the same job in a workout.
type Pattern string

// Patterns.
const (
	HorizontalPush Pattern = "horizontal_push"
	VerticalPush   Pattern = "vertical_push"
	HorizontalPull Pattern = "horizontal_pull"
	VerticalPull   Pattern = "vertical_pull"
	Squat          Pattern = "squat"
	Hinge          Pattern = "hinge"
	Lunge          Pattern = "lunge"
	Carry          Pattern = "carry"
	Core           Pattern = "core"
	Isolation      Pattern = "isolation"
	Explosive      Pattern = "explosive"
	Endurance      Pattern = "endurance"
	Stretch        Pattern = "stretch"
)

// Category is the kind of training a movement belongs to.
type Category string

// Categories.
const (
	Strength   Category = "strength"
	Olympic    Category = "olympic"
	Strongman  Category = "strongman"
	Plyometric Category = "plyometric"
	Mobility   Category = "mobility"
	Cardio     Category = "cardio"
)

// Tracking says which measures a set usually holds. Any set may hold any.
type Tracking string

// Tracking types.
const (
	LoadAndReps     Tracking = "load_reps"
	BodyPlusLoad    Tracking = "body_plus_load"
	Assisted        Tracking = "assisted"
	RepsOnly        Tracking = "reps"
	Time            Tracking = "time"
	TimeAndDistance Tracking = "time_distance"
)

// Load says what the weight of a set means.
type Load string

// Meanings of a set's weight.
const (
	Total      Load = ""
	Each       Load = "each"
	Added      Load = "added"
	Assistance Load = "assistance"
)

// Implement is what carries the load, which decides the weights a gym can make.
type Implement string

// Implements.
const (
	NoImplement Implement = ""
	OnBarbell   Implement = "barbell"
	OnEZBar     Implement = "ez_bar"
	OnTrapBar   Implement = "trap_bar"
	OnSmith     Implement = "smith_machine"
	Dumbbells   Implement = "dumbbell"
	Kettlebells Implement = "kettlebell"
	// Stack is a pin-loaded machine or a cable.
	Stack Implement = "stack"
	// PlatePairs is a machine or sled loaded on both sides; its own weight is not counted.
	PlatePairs Implement = "plate_pairs"
	// LoosePlates are hung, held or put on one end of a bar, one at a time.
	LoosePlates Implement = "loose_plates"
	// Other is a ball, bag, stone or the like, in whole units.
	Other Implement = "other"
)

// NeedsWeight reports whether a set says too little without one, even if it is zero.
func (m *Movement) NeedsWeight() bool { return m.Tracking == LoadAndReps }

// OnMachine reports whether its loads depend on the machine, and so differ between gyms.
func (m *Movement) OnMachine() bool {
	return m.Implement == Stack || m.Implement == PlatePairs || m.Implement == OnSmith
}

// MovesBody reports whether the body is part of what is moved, so that a set's weight is only what is added to it.
func (m *Movement) MovesBody() bool {
	return m.Load == Added || m.Tracking == BodyPlusLoad || m.Tracking == RepsOnly
}

// Timed reports whether its sets are usually measured by the clock or the tape, and not in reps.
func (m *Movement) Timed() bool { return m.Tracking == Time || m.Tracking == TimeAndDistance }

// Assisted reports whether a set's weight is assistance, of which less is harder.
func (m *Movement) Assisted() bool { return m.Load == Assistance || m.Tracking == Assisted }

// Split is the metres over which the movement's sport gives a pace, or 0 where that is the kilometre or the mile.
func (m *Movement) Split() float64 {
	switch {
	case m.Family == "erg", m.ID == "outdoor-rowing":
		return 500
	case m.Family == "swim":
		return 100
	}
	return 0
}
