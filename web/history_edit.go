package web

import (
	"cmp"
	"strconv"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/workout"
	"rerack/web/view/history"
)

// amending runs a change to a finished workout, unless the workout has changed since the form was drawn.
func amending(apply func(*app.Edit, *form, *workout.Workout) error) func(*app.Edit, *form) error {
	return func(e *app.Edit, f *form) error {
		w := e.View.History.Workout(f.Param("id"))
		if w == nil {
			return notInHistory()
		}
		if f.Text("revision") != strconv.FormatInt(w.Revision, 10) {
			return changedElsewhere("workout")
		}
		f.To = "/history/" + w.ID
		return workouts.AskFirst(e, f.Has(workouts.SureField), func() error { return apply(e, f, w) })
	}
}

func editPastDetails(e *app.Edit, f *form, w *workout.Workout) error {
	f.keepChanged(history.Details(e.View, w), []string{"date", "start"}, []string{"hours", "minutes", "seconds"}, []string{"distance", "distance_unit"})
	f.Says = firstChanges
	_, err := workouts.EditLogged(e, w.ID, w.Revision, f.pastReport(e.View, w.Type))
	return err
}

func takeMeasured(e *app.Edit, f *form, w *workout.Workout) error {
	measured, differs := app.RecordingRules(e.View).Measured(w)
	if !differs {
		return nil
	}
	f.Says = firstChanges
	report := workouts.Report{Metres: new(measure.Round(measured.Metres, 2)), Seconds: new(measure.Round(measured.Seconds, 0))}
	_, err := workouts.EditLogged(e, w.ID, w.Revision, report)
	return err
}

func relabelPastWorkout(e *app.Edit, f *form, w *workout.Workout) error {
	return workouts.Relabel(e, w.ID, w.Revision, workouts.Relabelling{Unit: f.Text("unit"), Exercise: f.Text("row"), With: f.Text("with")})
}

func joinPastWorkouts(e *app.Edit, f *form, w *workout.Workout) error {
	joined, err := workouts.Join(e, w.ID, f.Text("with"))
	if err == nil {
		f.To = "/history/" + joined.ID
	}
	return err
}

func keepPastWorkoutsApart(e *app.Edit, f *form, w *workout.Workout) error {
	return workouts.KeepApart(e, w, f.Text("with"))
}

func setPastWorkoutApart(e *app.Edit, _ *form, w *workout.Workout) error {
	return workouts.SetApart(e, w.ID)
}

func acceptPastWorkout(e *app.Edit, _ *form, w *workout.Workout) error {
	workouts.AcceptFlags(e, []string{w.ID})
	return nil
}

func acceptGuesses(e *app.Edit, f *form, w *workout.Workout) error {
	return workouts.AcceptGuesses(e, w.ID, strings.Fields(f.Text("row"))...)
}

func addPastSet(e *app.Edit, f *form, w *workout.Workout) error {
	set, err := f.pastSet(e.View, w, cmp.Or(f.Text("row"), f.Text("exercise")))
	if err == nil {
		_, err = workouts.EditLogged(e, w.ID, w.Revision, workouts.Report{Sets: []workouts.Dictated{set}})
	}
	return err
}

// correctPastSet with no fields accepts a flagged set as it is.
func correctPastSet(e *app.Edit, f *form, w *workout.Workout) error {
	set, err := setOfPath(f, w)
	if err != nil {
		return err
	}
	// The weight stays, because another exercise may need one.
	shown := history.SetValues(e.View, *set)
	shown.Del("weight")
	f.keepChanged(shown, []string{"distance", "distance_unit"})
	m := e.View.Movement(set.Exercise)
	if f.Text("exercise") != "" {
		if m, err = e.View.Resolve(f.Text("exercise"), w); err != nil {
			return err
		}
	}
	fields, err := f.typedSet().AsCorrection(m, e.View.Units(), set.Measures)
	if err == nil {
		_, err = workouts.CorrectSet(e, set.ID, w.Revision, f.Text("exercise"), fields)
	}
	return err
}

func removePastSet(e *app.Edit, f *form, w *workout.Workout) error {
	set, err := setOfPath(f, w)
	if err == nil {
		_, err = workouts.RemoveSet(e, set.ID, w.Revision)
	}
	return err
}

func setOfPath(f *form, w *workout.Workout) (*workout.Set, error) {
	if set := w.Set(f.Param("set")); set != nil {
		return set, nil
	}
	return nil, fault.New(fault.NotFound, "That set is no longer in this workout. Reload the page.")
}

// pastReport reads the details of a workout, whose type is kind unless the form gives another.
func (f *form) pastReport(v *app.View, kind string) workouts.Report {
	distance := workouts.DistanceInput(v, cmp.Or(f.Text("type"), kind))
	report := workouts.Report{
		Name: f.Given("name"), Type: f.Given("type"), Notes: f.Given("notes"),
		Metres:   clearable(f, "distance", func(name string) *float64 { return f.box(name, distance) }),
		AvgWatts: clearable(f, "avg_watts", f.Number), RPE: clearable(f, "rpe", f.Number),
		AvgHR: clearable(f, "avg_hr", f.Whole), Calories: clearable(f, "calories", f.Whole),
	}
	if f.Text("date") != "" {
		report.StartedAt = new(strings.TrimSpace(f.Text("date") + " " + f.Text("start")))
	}
	for _, part := range [][2]string{{"hours", " h"}, {"minutes", ""}, {"seconds", " s"}} {
		if f.Has(part[0]) {
			seconds := f.parse(part[0], func(text string) (float64, error) { return measure.InMinutes().Read(text + part[1]) })
			report.Seconds = new(orZero(report.Seconds) + orZero(seconds))
		}
	}
	return report
}

// pastSet reads a new set of an exercise.
func (f *form) pastSet(v *app.View, w *workout.Workout, exercise string) (workouts.Dictated, error) {
	if exercise == "" {
		return workouts.Dictated{}, fault.Invalid("exercise", "Name the exercise.")
	}
	m, err := v.Resolve(exercise, w)
	if err != nil {
		return workouts.Dictated{}, err
	}
	fields, err := f.typedSet().AsNew(m, v.Units())
	set := workouts.Dictated{Exercise: exercise, SetFields: fields}
	if err = cmp.Or(f.Err, err); err == nil {
		_, _, err = workouts.ReadSets(v, set, w)
	}
	return set, err
}
