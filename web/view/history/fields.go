package history

import (
	"cmp"
	"math"
	"net/url"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
	"rerack/internal/zones"
	"rerack/web/view/exercises"
	"rerack/web/view/ui"
)

// newExercise stands where a row's id would, for a set of an exercise the workout does not have.
const newExercise = "exercise"

// Details is what the form of a workout's details holds before anything is typed.
func Details(v *app.View, w *workout.Workout) url.Values {
	values := url.Values{
		"name": {w.Name}, "type": {w.Type}, "notes": {w.Notes}, "unit": {string(v.Unit())},
		"date": {w.Date}, "start": {zones.Start(w).Format("15:04")},
		"rpe": {measure.Typed(w.RPE)}, "avg_watts": {measure.Typed(w.AvgWatts)}, "avg_hr": {measure.Typed(w.AvgHR)}, "calories": {measure.Typed(w.Calories)},
	}
	for _, part := range durationParts(w.Seconds()) {
		values.Set(part.name, part.value)
	}
	if w.StartUnknown {
		values.Set("start", "")
	}
	// The distance of a workout of several sports is their sum, and is corrected in their sets.
	if _, known := v.Catalog.ForActivity(w.Type); known && len(w.Exercises()) <= 1 {
		metres := 0.0
		for _, set := range w.Sets {
			metres += set.Metres
		}
		values.Set("distance", workouts.DistanceInput(v, w.Type).Text(workout.Measures{Metres: metres}))
		values.Set("distance_unit", "")
	}
	return values
}

// durationPart is one of the three boxes of a workout's duration.
type durationPart struct{ name, label, unit, value string }

func durationParts(duration float64) []durationPart {
	seconds := int(math.Round(duration))
	return []durationPart{
		{"hours", "Hours", "h", measure.Typed(seconds / 3600)},
		{"minutes", "Minutes", "min", measure.Typed(seconds / 60 % 60)},
		{"seconds", "Seconds", "s", measure.Typed(seconds % 60)},
	}
}

// unnamed stands in for an exercise that has yet to be named.
func unnamed() *movement.Movement {
	return &movement.Movement{Tracking: movement.BodyPlusLoad, Unprofiled: true}
}

func anyInput(name string) workout.Input { return workout.FieldNamed(name).For(unnamed(), measure.Kg) }

// SetValues is what the form of a logged set holds before anything is typed.
func SetValues(v *app.View, set workout.Set) url.Values {
	m := v.Movement(set.Exercise)
	values := url.Values{
		"exercise": {m.Name}, "unit": {string(cmp.Or(set.Unit, v.Unit()))}, "distance_unit": {""}, "note": {set.Note}, "band": {set.Band},
		"kind": {cmp.Or(string(set.Kind), "working")}, "side": {string(cmp.Or(set.Side, movement.Both))},
	}
	for _, field := range workout.Fields() {
		in := field.For(m, v.Units())
		if values.Set(field.Box, ""); set.ID != "" || in.Get(set.Measures) != 0 {
			values.Set(field.Box, in.LoggedText(set.Measures))
		}
	}
	return values
}

func blankSet(v *app.View) url.Values {
	values := SetValues(v, workout.Set{})
	values.Set("exercise", "")
	return values
}

// nextSet starts from the amounts of the row's last set or, before its first working one, of its target.
func (s workoutPage) nextSet(row workout.Row) url.Values {
	last := workout.Set{Exercise: row.Exercise}
	for _, set := range s.w.Logged(row.ID) {
		last.ID, last.Measures = set.ID, set.Bare()
	}
	todo := workout.WithoutWarmups(s.w.Todo(row.ID))
	if len(todo) > 0 && (last.ID == "" || last.Kind == workout.Warmup) {
		last.Measures = todo[0].Bare()
		last.RPE = 0
	}
	last.Kind, last.Side = workout.Working, ""
	values := SetValues(s.View, last)
	values.Del("exercise")
	return values
}

// setInputs leads with the boxes that the movement usually has, or the set already fills.
func setInputs(m *movement.Movement, unit measure.Units, values url.Values) (leading, others []workout.Input) {
	usual := workout.InputsFor(cmp.Or(m, unnamed()), unit)
	for _, field := range workout.Fields() {
		in := field.For(cmp.Or(m, unnamed()), unit)
		if values.Get(in.Box) != "" || slices.ContainsFunc(usual, func(other workout.Input) bool { return other.Name == in.Name }) {
			leading = append(leading, in)
		} else {
			others = append(others, in)
		}
	}
	return leading, others
}

func control(form, name, label string, values url.Values) ui.Input {
	return ui.Input{ID: form + "-" + name, Name: name, Label: label, Value: values.Get(name)}
}

func exerciseControl(form string, values url.Values) ui.Input {
	in := exercises.NameInput("exercise", "Exercise", values.Get("exercise"))
	in.ID = form + "-exercise"
	return in
}

// unitChoices start with the box's own way of reading a number alone.
func unitChoices(in workout.Input) []ui.Option {
	options := []ui.Option{{Label: in.Unit}}
	for _, unit := range in.UnitChoices {
		if unit != in.Unit {
			options = append(options, ui.Option{Value: unit, Label: unit})
		}
	}
	return options
}

func kinds() []ui.Option {
	return append([]ui.Option{{Value: "working", Label: "Working set"}}, ui.Options([]workout.Kind{workout.Warmup, workout.Drop, workout.Failure})...)
}

// types offers the common activities, and whatever the workout already is.
func types(current string, lifting bool) []ui.Option {
	all := []string{"run", "ride", "walk", "hike", "swim", "row", "elliptical", "yoga"}
	if lifting {
		all = append([]string{""}, all...)
	}
	if current != "" && !slices.Contains(all, current) {
		all = append(all, current)
	}
	options := make([]ui.Option, len(all))
	for i, kind := range all {
		options[i] = ui.Option{Value: kind, Label: typeName(kind)}
	}
	return options
}
