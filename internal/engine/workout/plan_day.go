package workout

import "rerack/internal/engine/movement"

// PlanDay is the day of a plan that a workout counts as. The zero value is none.
type PlanDay struct {
	Plan, Day string
	Week, Lap int
}

// PlanDayOf reads a workout's.
func PlanDayOf(w *Workout) PlanDay { return PlanDay{w.Plan, w.Day, w.Week, w.Lap} }

// CountAs sets a workout's.
func CountAs(w *Workout, day PlanDay) {
	w.Plan, w.Day, w.Week, w.Lap = day.Plan, day.Day, day.Week, day.Lap
}

// Prescribed counts the working sets that a row asks for, done or not.
func Prescribed(row Row) int {
	var sides tally
	for _, target := range row.Targets {
		if target.Kind.Works() && target.Extra == "" {
			sides.add(target.Side)
		}
	}
	return sides.total()
}

// PrescribedIn is Prescribed for a whole workout. The laps of cardio are not sets: a watch cuts a run up in its own way.
func PrescribedIn(lib *movement.Library, w *Workout) (sets int) {
	for _, row := range w.Rows {
		if lib.Get(row.Exercise).Category != movement.Cardio {
			sets += Prescribed(row)
		}
	}
	return sets
}

// RecordCut adds to a plan's workout the sets that an edit has taken from it. had is PrescribedIn before the edit.
func RecordCut(lib *movement.Library, w *Workout, had int) {
	if w.Plan != "" {
		w.SetsCut += had - PrescribedIn(lib, w)
	}
}
