// Package records derives personal bests and totals from logged sets. Nothing
// is stored, so correcting or deleting a set repairs every record.
package records

import (
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// MaxEstimateReps is the most reps that count towards a one-rep max. A longer set shows at least that much.
const MaxEstimateReps = 10

// OneRepMax estimates a one-rep max by Epley's formula; a single is itself. Lifts that
// move the body have none, because the weight on record is not the weight lifted.
func OneRepMax(m *movement.Movement, set workout.Measures) (kg float64, ok bool) {
	if m.Assisted() || m.MovesBody() {
		return 0, false
	}
	return epley(set.Kg(), set.Reps)
}

// OneRepMaxWithBody is OneRepMax, but counts a body weight, if there is one, in an unassisted pull-up or dip.
// It is for trends: gaining weight is no record.
func OneRepMaxWithBody(m *movement.Movement, set workout.Measures, bodyKg float64) (kg float64, ok bool) {
	if bodyKg > 0 && m.LiftsBody() && !m.Assisted() {
		return epley(bodyKg+set.Kg(), set.Reps)
	}
	return OneRepMax(m, set)
}

func epley(kg float64, reps int) (float64, bool) { return Epley(kg, reps), kg > 0 && reps > 0 }

// Epley is the one-rep max that some reps with a load show. More reps never show less.
func Epley(load float64, reps int) float64 {
	if reps <= 1 {
		return load * float64(reps)
	}
	return load * (1 + float64(min(reps, MaxEstimateReps))/30)
}

// EstimateLabel prints an estimated one-rep max. It is a floor if its set had reps that did not count.
func EstimateLabel(kg float64, unit measure.Unit, floor bool) string {
	label := measure.Of(unit.FromKg(kg, 1), unit).Label()
	if floor {
		return "at least " + label
	}
	return label
}

// plausibleMax is how high the max behind an estimate may be: Brzycki's formula, which meets Epley's at ten reps, up to FewReps.
func plausibleMax(estimate float64, reps int) float64 {
	const brzycki = 37
	return estimate * (brzycki - MaxEstimateReps) / float64(brzycki-min(max(reps, MaxEstimateReps), FewReps))
}

// Volume is weight times reps, counting both dumbbells of a pair, and both sides of a
// one-sided movement unless the set names one. Assistance is not volume.
func Volume(m *movement.Movement, set workout.Measures) (kg float64) {
	if m.Assisted() {
		return 0
	}
	kg = set.Kg() * float64(set.Reps)
	oneSide := set.Side.One()
	if m.Load == movement.Each && movesBoth(m, oneSide) {
		kg *= 2
	}
	if m.PerSide && !oneSide {
		kg *= 2
	}
	return kg
}

// movesBoth reports whether one rep moves both weights of a pair. Each step of a lunge
// carries both dumbbells; each rep of an alternating curl, or one side of a press, moves one.
func movesBoth(m *movement.Movement, oneSide bool) bool {
	if m.Spares == movement.Arm {
		return false
	}
	if !m.PerSide {
		return !oneSide
	}
	switch m.Pattern {
	case movement.Lunge, movement.Squat, movement.Hinge, movement.Carry, movement.Core:
		return true
	default:
		return m.Spares == movement.Leg
	}
}

func counts(set workout.Set) bool { return ranks(history.NumbersOf(&set)) }

// ranks also leaves out a missed lift, which holds a weight and nothing done with it.
func ranks(set history.Numbers) bool {
	return set.Kind != workout.Warmup && !set.Flagged && (set.Reps > 0 || set.Seconds > 0 || set.Metres > 0)
}
