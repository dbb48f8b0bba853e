package profile

import (
	"cmp"
	"fmt"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// MeasurementKind gives the stored form of a kind as it was typed, so that "Body_Fat" and "body fat" are one.
func MeasurementKind(typed string) string {
	kind := strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(typed), "_", " ")), " ")
	switch strings.Trim(kind, " %") {
	case "weight", "body weight", "bodyweight":
		return history.OfBodyWeight
	case "body fat", "bodyfat", "bf", "body fat percentage":
		return "body fat"
	}
	return kind
}

// LogBodyWeight records the weighing of a date, today's when it is empty, in place of any other.
func LogBodyWeight(e *app.Edit, weight measure.Weight, date string) error {
	return LogMeasurement(e, "body weight", weight.Value, string(cmp.Or(weight.Unit, e.View.Unit())), date)
}

// LogMeasurement records a kind's reading of a date, today's when it is empty, in place of any other.
func LogMeasurement(e *app.Edit, kind string, value float64, unit, date string) error {
	v := e.View
	if strings.Trim(kind, " _\t") == "" {
		return fault.Invalid("kind", "Say what was measured, such as waist or body fat.")
	}
	m := history.Measurement{Kind: MeasurementKind(kind), Date: cmp.Or(date, v.Today()), Value: value, Unit: measure.BodyUnit(unit), Origin: workout.Own}
	if err := input.ReadDate("date", &m.Date); err != nil {
		return err
	}
	if m.Date > v.Today() {
		return fault.Invalid("date", "%s is in the future; today is %s.", m.Date, v.Today())
	}
	if err := app.ValidateMeasurement(m); err != nil {
		return err
	}
	for _, other := range v.History.Series(m.Kind) {
		if _, alike := measure.ConvertBody(1, m.Unit, other.Unit); !alike && other.Date != m.Date {
			return fault.Invalid("unit", "%s is kept in %s, which cannot be compared with %s. Use that unit, or another name.", history.KindName(m.Kind), other.Unit, m.Unit)
		}
	}
	e.Query(queryMeasurement(v, m))
	e.PutMeasurement(m)
	return nil
}

// queryMeasurement asks about a reading that is far from the person's one before it, or the one after.
func queryMeasurement(v *app.View, m history.Measurement) string {
	for _, other := range history.Neighbours(v.History.Series(m.Kind), m.Date) {
		if other.Origin != workout.Demo && history.IsJump(m, other) {
			return fmt.Sprintf("%s is far from the %s of %s. Is that right?", m.Label(), other.Label(), prose.Date(other.Date, v.Local().Year()))
		}
	}
	return ""
}

// RemoveMeasurement removes a kind's reading of a date.
func RemoveMeasurement(e *app.Edit, kind, date string) {
	e.DropMeasurement(history.Measurement{Kind: MeasurementKind(kind), Date: date})
}
