package movement

import (
	"strings"

	"rerack/internal/engine/prose"
)

// Muscle is a muscle group.
type Muscle string

// Muscles.
const (
	Chest          Muscle = "chest"
	FrontDelts     Muscle = "front_delts"
	SideDelts      Muscle = "side_delts"
	RearDelts      Muscle = "rear_delts"
	Biceps         Muscle = "biceps"
	Triceps        Muscle = "triceps"
	Forearms       Muscle = "forearms"
	Lats           Muscle = "lats"
	UpperBack      Muscle = "upper_back"
	Traps          Muscle = "traps"
	SpinalErectors Muscle = "spinal_erectors"
	Abs            Muscle = "abs"
	Obliques       Muscle = "obliques"
	Glutes         Muscle = "glutes"
	Quads          Muscle = "quads"
	Hamstrings     Muscle = "hamstrings"
	Adductors      Muscle = "adductors"
	Abductors      Muscle = "abductors"
	Calves         Muscle = "calves"
)

// Muscles lists every muscle, upper body first.
func Muscles() []Muscle {
	return []Muscle{
		Chest, FrontDelts, SideDelts, RearDelts, Biceps, Triceps, Forearms, Lats, UpperBack, Traps,
		SpinalErectors, Abs, Obliques, Glutes, Quads, Hamstrings, Adductors, Abductors, Calves,
	}
}

// Label is the muscle's name on screen.
func (m Muscle) Label() string { return label(string(m)) }

// Region is a joint or a muscle that a constraint can name.
type Region string

// Regions that are not muscles.
const (
	Neck      Region = "neck"
	Shoulder  Region = "shoulder_joint"
	Elbow     Region = "elbow"
	Wrist     Region = "wrist"
	Hand      Region = "hand"
	Ribs      Region = "ribs"
	LowerBack Region = "lower_back"
	Hip       Region = "hip"
	Knee      Region = "knee"
	Ankle     Region = "ankle"
	Foot      Region = "foot"
)

// Joints lists the regions that are not muscles, from the head down.
func Joints() []Region {
	return []Region{Neck, Shoulder, Elbow, Wrist, Hand, Ribs, LowerBack, Hip, Knee, Ankle, Foot}
}

// Regions lists the joints and then the muscles.
func Regions() []Region {
	regions := Joints()
	for _, muscle := range Muscles() {
		regions = append(regions, Region(muscle))
	}
	return regions
}

// Label is the region's name on screen.
func (r Region) Label() string {
	if r == Shoulder {
		return "Shoulder"
	}
	return label(string(r))
}

// Limb is the limb the region belongs to. The trunk belongs to none and has no sides.
func (r Region) Limb() Limb {
	switch r {
	case Shoulder, Elbow, Wrist, Hand:
		return Arm
	case Hip, Knee, Ankle, Foot:
		return Leg
	default:
	}
	switch Muscle(r) {
	case Chest, FrontDelts, SideDelts, RearDelts, Biceps, Triceps, Forearms, Lats:
		return Arm
	case Glutes, Quads, Hamstrings, Adductors, Abductors, Calves:
		return Leg
	default:
		return NoLimb
	}
}

// Limb is an arm or a leg.
type Limb string

// Limbs.
const (
	NoLimb Limb = ""
	Arm    Limb = "arm"
	Leg    Limb = "leg"
)

// Side is a side of the body. A set or target with none is for both.
type Side string

// Sides.
const (
	Left  Side = "left"
	Right Side = "right"
	Both  Side = "both"
)

// One reports whether the side is left or right.
func (s Side) One() bool { return s == Left || s == Right }

// Opposite returns the other side.
func (s Side) Opposite() Side {
	switch s {
	case Left:
		return Right
	case Right:
		return Left
	default:
		return s
	}
}

// Demand grades the work a movement asks of a region.
type Demand int

// Demands.
const (
	None Demand = iota
	Light
	Moderate
	Heavy
)

func label(code string) string { return prose.Capital(strings.ReplaceAll(code, "_", " ")) }

// SecondaryShare is what a set counts for a muscle that only assists.
const SecondaryShare = 0.5
