package records

import (
	"fmt"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// Kind is what a record is for.
type Kind string

// Kinds of record.
const (
	TopWeight    Kind = "top_weight"
	Estimated1RM Kind = "estimated_1rm"
	SetVolume    Kind = "set_volume"
	RepMax       Kind = "rep_max"
	MostReps     Kind = "most_reps"
	Farthest     Kind = "farthest"
	Longest      Kind = "longest"
	Pace         Kind = "pace"

	Fastest5K       Kind = "fastest_5k"
	Fastest10K      Kind = "fastest_10k"
	FastestHalf     Kind = "fastest_half_marathon"
	FastestMarathon Kind = "fastest_marathon"
)

// heaviest reports whether the kind is won by the weight itself.
func (k Kind) heaviest() bool { return k == TopWeight || k == RepMax }

// Record is a best that was beaten.
type Record struct {
	Kind Kind
	// Exercise and SetID are ids.
	Exercise, SetID string
	// Value and Previous are in kilograms, reps, metres, seconds, or seconds per kilometre.
	Value, Previous float64
	// PreviousReps are those of the set that was beaten.
	PreviousReps int
	// PreviousEstimated means that the race's time that was beaten was worked out from a pace.
	PreviousEstimated bool
	// Measures is the set as it was typed.
	Measures workout.Measures
	// Assisted means the weight is assistance, where less is better.
	Assisted bool
	// Laps is how many sets made it together, if several did. Measures is then their sum, and SetID the last.
	Laps int
	// Split is the metres that the sport gives a pace over, or 0 for kilometres and miles.
	Split float64
}

// Title names the record: "Heaviest weight", "5-rep max".
func (r Record) Title() string {
	switch r.Kind {
	case TopWeight:
		if r.Assisted {
			return "Least assistance"
		}
		return "Heaviest weight"
	case RepMax:
		if r.Assisted {
			return fmt.Sprintf("Least assistance for a set of %d", min(r.Measures.Reps, repMaxes))
		}
		return fmt.Sprintf("%d-rep max", min(r.Measures.Reps, repMaxes))
	case Estimated1RM:
		return "Best estimated 1RM"
	case SetVolume:
		return "Best set volume"
	case MostReps:
		if r.Assisted {
			return "Most reps with no assistance"
		}
		return "Most reps"
	case Farthest:
		return "Farthest distance"
	case Longest:
		return "Longest time"
	case Pace:
		return "Best pace"
	default:
		if r.Kind.Estimates(r.Value, r.Measures) {
			return "Fastest " + r.Kind.raceName() + " (estimated)"
		}
		return "Fastest " + r.Kind.raceName()
	}
}

// Label prints the record's value: "80 lb", "4:15 /km". A lifted weight stays as it was typed; the rest is in units.
func (r Record) Label(units measure.Units) string {
	if r.Kind.heaviest() && r.Measures.Value > 0 {
		if unit := units.WeightUnit(); r.Measures.Unit != unit {
			return r.Measures.Weight.Label() + " (" + measure.Of(measure.Round(r.Measures.In(unit), 1), unit).Label() + ")"
		}
		return r.Measures.Weight.Label()
	}
	return r.label(r.Value, r.Measures.Reps, units)
}

// Was says what was beaten, in the same unit as Label: "was 75 lb", or "your first" for a race.
func (r Record) Was(units measure.Units) string {
	if r.Kind.raceName() != "" && r.Previous == 0 {
		return "your first"
	}
	if r.Kind.heaviest() && r.Measures.Value > 0 {
		units = r.Measures.Unit
	}
	if r.PreviousEstimated {
		return "was about " + r.label(r.Previous, 0, units)
	}
	return "was " + r.label(r.Previous, r.PreviousReps, units)
}

// shows reports whether the gain can be seen in whichever units it is read.
func (r Record) shows() bool {
	differs := func(units measure.Units) bool { return r.label(r.Value, 0, units) != r.label(r.Previous, 0, units) }
	return differs(measure.Kg) && differs(measure.Lb)
}

func (r Record) label(value float64, reps int, units measure.Units) string {
	unit := units.WeightUnit()
	weight := measure.Of(value, measure.Kg).In(unit)
	switch r.Kind {
	case MostReps:
		return workout.Measures{Reps: int(value)}.Label()
	case Farthest:
		return measure.Distance(value, units)
	case Longest:
		return workout.Measures{Seconds: value}.Label()
	case Pace:
		return measure.Pace(value, kilometre, r.Split, units)
	case Fastest5K, Fastest10K, FastestHalf, FastestMarathon:
		return measure.Clock(value)
	case SetVolume:
		return prose.Number(measure.Round(weight, 1)) + " " + string(unit)
	case Estimated1RM:
		return EstimateLabel(value, unit, reps > MaxEstimateReps)
	default:
		if value == 0 {
			return "body weight"
		}
		return measure.Of(weight, unit).Label()
	}
}
