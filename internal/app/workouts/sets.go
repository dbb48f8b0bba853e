package workouts

import (
	"cmp"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// SetFields are the parts of a set that someone gave; nil is not given, and zero clears.
type SetFields struct {
	Weight, Seconds, Metres, RPE *float64
	Reps, AvgHR                  *int
	Unit                         measure.Unit
	// Side is left, right or both; Kind is working, warmup, drop or failure.
	Side, Kind string
	Note, Band *string
	// Sure says that the person was asked about an unlikely number, and stands by it.
	Sure bool
}

// Put gives the number that a workout.Field names.
func (f *SetFields) Put(name string, value float64) {
	if whole := map[string]**int{"reps": &f.Reps, "avg_hr": &f.AvgHR}[name]; whole != nil {
		*whole = new(int(value))
		return
	}
	*map[string]**float64{"weight": &f.Weight, "duration_s": &f.Seconds, "distance_m": &f.Metres, "rpe": &f.RPE}[name] = &value
}

// over lays the given fields over a set, and checks the result. A weight with no unit keeps the set's, else takes unit.
func (f SetFields) over(set *workout.Set, unit measure.Unit) error {
	weight, wasMissed := set.Value, set.Missed()
	input.Assign(&weight, f.Weight)
	set.Weight = measure.Of(weight, cmp.Or(f.Unit, set.Unit, unit))
	input.Assign(&set.Reps, f.Reps)
	input.Assign(&set.Seconds, f.Seconds)
	input.Assign(&set.Metres, f.Metres)
	input.Assign(&set.RPE, f.RPE)
	input.Assign(&set.AvgHR, f.AvgHR)
	input.Assign(&set.Note, f.Note)
	if f.Band != nil {
		set.Band = workout.TidyBand(*f.Band)
	}
	var sideErr, kindErr error
	if f.Side != "" {
		if set.Side, sideErr = input.OneOf("side", f.Side, movement.Left, movement.Right, movement.Both); set.Side == movement.Both {
			set.Side = ""
		}
	}
	if f.Kind != "" {
		if set.Kind, kindErr = input.OneOf("kind", f.Kind, "working", workout.Warmup, workout.Drop, workout.Failure); set.Kind == "working" {
			set.Kind = workout.Working
		}
	}
	if missedAttempt := f.Reps != nil && set.Value > 0 && !set.HasAmount(); missedAttempt {
		set.Kind = workout.Failure
	} else if wasMissed && set.HasAmount() && f.Kind == "" {
		set.Kind = workout.Working // Only its lack of reps made it a failure.
	}
	return cmp.Or(sideErr, kindErr, set.Validate(), input.TidyText("note", &set.Note, input.MaxNote))
}

// CorrectSet changes a logged set, in the live workout or a finished one. A
// non-empty exercise moves it to that one. Any flag on it is cleared.
func CorrectSet(e *app.Edit, id string, revision int64, exercise string, fields SetFields) (*workout.Workout, error) {
	w, err := workoutOfSet(e, id, revision)
	if err != nil {
		return nil, err
	}
	set := w.Set(id)
	corrected := *set
	if err := fields.over(&corrected, e.View.Unit()); err != nil {
		return nil, err
	}
	if exercise != "" {
		m, err := e.View.Resolve(exercise, w)
		if err == nil {
			// The set is being moved, so the name is not short for what it is already.
			m, err = meantByField(exercise, m, slices.DeleteFunc(rowMovements(e.View, w), func(held *movement.Movement) bool { return held.ID == set.Exercise }))
		}
		if err != nil {
			return nil, err
		}
		corrected.Exercise = m.ID
	}
	moved := corrected.Exercise != set.Exercise
	corrected.Flagged = false
	if !fields.Sure && (moved || corrected.Bare() != set.Bare()) {
		querySet(e, w, &corrected)
	}
	if moved {
		corrected.Row, corrected.Target = exercise, 0
		w.RemoveSet(id)
		w.AddSet(corrected)
	} else {
		*set = corrected
	}
	w = followSets(e, w)
	countCorrected(e, e.Workout(w.ID), w)
	e.Put(w)
	return w, nil
}

// RemoveSet takes a set out of its workout. Its id can never be logged again, except by an undo.
func RemoveSet(e *app.Edit, id string, revision int64) (*workout.Workout, error) {
	w, err := workoutOfSet(e, id, revision)
	if err != nil {
		return nil, err
	}
	w.RemoveSet(id)
	w = followSets(e, w)
	e.Put(w)
	return w, nil
}

// workoutOfSet returns a copy of the live or finished workout that a set is in.
func workoutOfSet(e *app.Edit, set string, revision int64) (*workout.Workout, error) {
	if w := e.View.Live; w != nil && w.Set(set) != nil {
		return w.Clone(), app.CheckRevision(w, revision)
	}
	for _, w := range slices.Backward(app.LoggedWorkouts(e)) {
		if w.DeletedAt.IsZero() && w.Set(set) != nil {
			return w.Clone(), app.CheckRevision(w, revision)
		}
	}
	return nil, noSuchSet(set)
}

func noSuchSet(id string) error {
	return fault.New(fault.NotFound, "That set has been removed, so nothing was changed.").
		ForAgent("There is no logged set %q. It may have been removed; read the workout again.", id)
}
