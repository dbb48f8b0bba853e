package records

import (
	"cmp"
	"fmt"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// Bounds are the most a set can hold without being queried as a slip of the thumb.
type Bounds struct {
	MaxKg   float64
	MaxReps int
	// MaxEffortKg, if not zero, bounds the effort of a set of more than FewReps.
	MaxEffortKg float64

	MaxSeconds, MaxMetres float64
}

// FewReps is the longest set whose reps are never queried for its load.
const FewReps = 20

// Effort is Epley's estimate with no limit on reps: too rough for a max, but it shows a doubled digit.
func Effort(set workout.Measures) float64 { return set.Kg() * (1 + float64(set.Reps)/30) }

func (b Bounds) beyondEffort(set workout.Measures) bool {
	return set.Reps > FewReps && b.MaxEffortKg > 0 && Effort(set) > b.MaxEffortKg
}

// extremes are the most of each measure seen, not necessarily in one set.
type extremes struct {
	weight measure.Weight
	reps   int
	effort float64
	// planned is the greatest effort that today's workout asks for or holds, if it asks for a weight.
	planned float64

	seconds, metres float64
}

func (e *extremes) include(set workout.Measures) {
	if set.Kg() > e.weight.Kg() {
		e.weight = set.Weight
	}
	e.effort = max(e.effort, Effort(set))
	e.reps, e.seconds, e.metres = max(e.reps, set.Reps), max(e.seconds, set.Seconds), max(e.metres, set.Metres)
}

// Plausible returns the bounds for a movement's next set, from its history and
// from what w, which may be nil, prescribes and holds.
func Plausible(hist *history.Index, w *workout.Workout, m *movement.Movement) Bounds {
	return seen(hist, w, m).bounds(m)
}

// Query returns a sentence that queries a number past the Plausible bounds or an unlikely pace, or "".
// Ask before the set is logged, or it vouches for itself.
func Query(hist *history.Index, w *workout.Workout, m *movement.Movement, set workout.Measures) string {
	return QueryIn(measure.Km, hist, w, m, set)
}

// QueryIn is Query with long distances in a unit.
func QueryIn(unit measure.DistanceUnit, hist *history.Index, w *workout.Workout, m *movement.Movement, set workout.Measures) string {
	most := seen(hist, w, m)
	switch bounds := most.bounds(m); {
	case set.Kg() > bounds.MaxKg && most.weight.Value > 0:
		return fmt.Sprintf("%s is far above your usual for %s, which is up to %s. Is that right?",
			set.Weight.Label(), m.Name, most.weight.Label())
	case set.Kg() > bounds.MaxKg:
		return fmt.Sprintf("%s is very heavy for %s. Is that right?", set.Weight.Label(), m.Name)
	case set.Reps > bounds.MaxReps:
		return fmt.Sprintf("%d reps is a great many for %s. Is that right?", set.Reps, m.Name)
	case bounds.beyondEffort(set):
		return fmt.Sprintf("%d reps at %s is far more than usual for %s. Is that right?", set.Reps, set.Weight.Label(), m.Name)
	case set.Seconds > bounds.MaxSeconds:
		return fmt.Sprintf("%s is a very long time for %s. Is that right?", measure.Span(set.Seconds), m.Name)
	case set.Metres > bounds.MaxMetres:
		return fmt.Sprintf("%s is a very long way for %s. Is that right?", measure.Distance(set.Metres, unit), m.Name)
	}
	return queryPace(m, set, unit)
}

func seen(hist *history.Index, w *workout.Workout, m *movement.Movement) extremes {
	most := careerOf(hist, m, everywhere).most
	if w == nil {
		return most
	}
	for _, row := range w.Rows {
		for _, target := range row.Targets {
			if row.Estimated {
				target.Weight = measure.Weight{} // A guess says nothing of what the person can lift.
			}
			if row.Exercise == m.ID && target.Extra == "" && target.Kind != workout.Warmup {
				most.include(target.Measures)
				most.planned = max(most.planned, Effort(target.Measures))
			}
		}
	}
	for _, set := range w.Sets {
		if set.Exercise == m.ID && counts(set) {
			most.include(set.Measures)
			if most.planned > 0 {
				most.planned = max(most.planned, Effort(set.Measures))
			}
		}
	}
	return most
}

// bounds allows double the most weight seen, and always a jump large enough for someone still finding their weight.
func (e extremes) bounds(m *movement.Movement) Bounds {
	unseenKg, jumpKg := 350.0, 60.0
	switch {
	case m.Implement == movement.PlatePairs:
		unseenKg, jumpKg = 700, 120
	case m.Implement == movement.Dumbbells, m.Implement == movement.Kettlebells:
		unseenKg, jumpKg = 100, 25
	case m.Assisted(), m.MovesBody():
		unseenKg, jumpKg = 150, 40
	}
	usual := reachOf(m)
	bounds := Bounds{
		MaxKg: unseenKg, MaxReps: max(3*e.reps, 60), MaxSeconds: max(2*e.seconds, usual.seconds), MaxMetres: max(2*e.metres, usual.metres),
	}
	if kg := e.weight.Kg(); kg > 0 {
		bounds.MaxKg = measure.Round(max(2*kg, kg+jumpKg), 2)
	}
	switch {
	case m.Tracking == movement.LoadAndReps:
		// A best from stronger days must not vouch for a slip at today's weight.
		bounds.MaxEffortKg = measure.Round(min(1.2*e.effort, 1.5*cmp.Or(e.planned, e.effort)), 2)
	case e.reps == 0:
		bounds.MaxReps = 300
	default:
		bounds.MaxReps = max(3*e.reps, e.reps+FewReps)
	}
	if m.Category == movement.Cardio {
		bounds.MaxReps = workout.MaxReps // Skips and steps run to thousands.
	}
	return bounds
}
