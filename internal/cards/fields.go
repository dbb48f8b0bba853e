package cards

import (
	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/workout"
	"rerack/internal/zones"
)

// Field is a box to type in. Its name is the argument that takes what was typed.
type Field struct {
	Name        string `json:"name"`
	Label       string `json:"label"`
	Value       string `json:"value"`
	Suffix      string `json:"suffix,omitempty"`
	Placeholder string `json:"placeholder,omitempty"`
	Keypad      string `json:"keypad,omitempty"`
	// Type is an input type other than text, or "textarea".
	Type string `json:"type,omitempty"`
	Wide bool   `json:"wide,omitempty"`
}

func detailFields(v *app.View, w *workout.Workout, activity bool) []Field {
	started := Field{Name: "started_at", Label: "Started", Value: zones.Start(w).Format("2006-01-02T15:04"), Type: "datetime-local", Wide: true}
	if w.StartUnknown {
		started.Label, started.Value, started.Type = "Date", w.Date, "date"
	}
	fields := []Field{
		{Name: "name", Label: "Name", Value: w.Name, Wide: true},
		started,
		{Name: "type", Label: "Activity", Value: w.Type, Placeholder: "Lifting"},
		{Name: "duration", Label: "Duration", Value: clock(w.Seconds()), Placeholder: "45 min"},
	}
	if activity {
		fields = append(fields, boxOf(workouts.DistanceInput(v, w.Type), workout.Measures{Metres: metresOf(w)}))
	}
	if w.Type != "" || w.AvgWatts > 0 {
		fields = append(fields, Field{Name: "avg_watts", Label: "Average power", Value: measure.Typed(w.AvgWatts), Suffix: "W", Keypad: "decimal"})
	}
	return append(fields,
		Field{Name: "avg_hr", Label: "Average heart rate", Value: measure.Typed(w.AvgHR), Suffix: "bpm", Keypad: "numeric"},
		Field{Name: "calories", Label: "Calories", Value: measure.Typed(w.Calories), Suffix: "kcal", Keypad: "numeric"},
	)
}

func closingFields(w *workout.Workout) []Field {
	return []Field{
		{Name: "rpe", Label: "Effort (RPE)", Value: measure.Typed(w.RPE), Suffix: "/ 10", Placeholder: "1 is easy, 10 is all out", Keypad: "decimal", Wide: true},
		{Name: "notes", Label: "Notes", Value: w.Notes, Type: "textarea", Wide: true},
	}
}

func metresOf(w *workout.Workout) (metres float64) {
	for _, set := range w.Sets {
		metres += set.Metres
	}
	return metres
}

// boxOf has the whole keyboard where other units can be typed, since a card has no room to choose one.
func boxOf(in workout.Input, set workout.Measures) Field {
	field := Field{Name: in.Box, Label: in.Label, Value: in.FullText(set), Suffix: in.Unit, Keypad: in.Keypad}
	if in.UnitChoices != nil {
		field.Keypad, field.Suffix, field.Placeholder = "", "", in.Unit
	}
	return field
}

func clock(seconds float64) string {
	if seconds == 0 {
		return ""
	}
	return measure.Clock(seconds)
}
