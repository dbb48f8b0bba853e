package web

import (
	"cmp"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/engine/fault"
	"rerack/web/view/history"
)

func (s *Server) measurementRoutes() {
	s.page("/history/body-weight", s.historyPage("Measurements", history.Measurements))
	s.page("/history/measurements", s.historyPage("Measurements", history.Measurements))
	s.action("/history/measurements/remove", func(e *app.Edit, f *form) error {
		profile.RemoveMeasurement(e, f.Text("kind"), f.Text("date"))
		return nil
	})
	s.action("/history/body-weight", askingFirst(logBodyWeight))
	s.action("/history/measurements", askingFirst(logMeasurement))
}

func logBodyWeight(e *app.Edit, f *form) error {
	weight := f.weight("weight")
	if weight == nil {
		return fault.Invalid("weight", "Type your weight.")
	}
	return profile.LogBodyWeight(e, *weight, f.Text("date"))
}

func logMeasurement(e *app.Edit, f *form) error {
	value, kind := f.Number("value"), profile.MeasurementKind(f.Text("kind"))
	if value == nil {
		return fault.Invalid("value", "Type the reading as a number.")
	}
	f.To = history.MeasurementsPath(kind)
	return profile.LogMeasurement(e, f.Text("kind"), *value, cmp.Or(f.Text("unit"), history.UsualUnit(e.View, kind)), f.Text("date"))
}
