package history

import (
	"net/url"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/summary"
	"rerack/web/view/browse"
	"rerack/web/view/ui"
)

const readingsPerPage = 15

// MeasurementsPath is the page of one kind of measurement.
func MeasurementsPath(kind string) string {
	if kind == history.OfBodyWeight {
		return "/history/body-weight"
	}
	return "/history/measurements?kind=" + url.QueryEscape(kind)
}

func kindAt(at browse.Address) string { return profile.MeasurementKind(at.Get("kind")) }

func measurementSpan(v *app.View, at browse.Address, kind string) browse.Span {
	first, latest := v.Today(), v.Today()
	if all := v.History.Series(kind); len(all) > 0 {
		first, latest = all[0].Date, all[len(all)-1].Date
	}
	return browse.SpanOf(&v.Current, at, first, latest)
}

func trendOf(v *app.View, kind, from string) summary.MeasurementTrend {
	// A reading made in a zone ahead of this one can be dated tomorrow.
	return summary.MeasurementsIn(v.History, kind, summary.Onwards(from), v.Unit())
}

func readings(v *app.View, at browse.Address, kind string) browse.Page[history.Measurement] {
	all := slices.Clone(v.History.Series(kind))
	slices.Reverse(all)
	return browse.Paged(at, all, readingsPerPage)
}

// otherKinds lists what has been measured besides body weight.
func otherKinds(v *app.View) []string {
	return slices.DeleteFunc(v.History.Kinds(), func(kind string) bool { return kind == history.OfBodyWeight })
}

func kindLinks(v *app.View, chosen string) (links []ui.Link) {
	for _, kind := range append([]string{history.OfBodyWeight}, otherKinds(v)...) {
		links = append(links, ui.Link{Text: history.KindName(kind), Href: MeasurementsPath(kind), Current: kind == chosen})
	}
	return links
}

// suggestedKinds are the person's own, and then the usual ones.
func suggestedKinds(v *app.View) []string {
	kinds := otherKinds(v)
	for _, usual := range []string{"waist", "body fat", "hips", "chest", "arm", "thigh", "calf", "neck"} {
		if !slices.Contains(kinds, usual) {
			kinds = append(kinds, usual)
		}
	}
	return kinds
}

// UsualUnit is the unit that a form means when it gives none.
func UsualUnit(v *app.View, kind string) string {
	switch all := v.History.Series(kind); {
	case kind == history.OfBodyWeight:
		return string(v.Unit())
	case len(all) > 0:
		return all[len(all)-1].Unit
	case kind == "body fat":
		return measure.Percent
	}
	return ""
}

func changeOf(trend summary.MeasurementTrend) string {
	if change := trend.Change(); change > 0 {
		return "+" + prose.Number(change)
	} else if change < 0 {
		return prose.Number(change)
	}
	return "0"
}

func measurementStats(v *app.View, trend summary.MeasurementTrend) []ui.Total {
	stats := []ui.Total{{Label: history.KindName(trend.Latest.Kind), Value: prose.Number(trend.Latest.Value), Unit: trend.Latest.Unit, Hint: v.DateLabel(trend.Latest.Date)}}
	if len(trend.Readings) > 1 {
		stats = append(stats, ui.Total{Label: "Change", Value: changeOf(trend), Unit: trend.Unit, Hint: "since " + v.DateLabel(trend.Readings[0].Date)})
	}
	return stats
}

func kindRow(v *app.View, kind, from string) ui.Item {
	trend := trendOf(v, kind, from)
	detail := prose.Facts(trend.Latest.Label(), v.DateLabel(trend.Latest.Date))
	if len(trend.Readings) > 1 {
		detail = prose.Facts(detail, changeOf(trend)+" since "+v.DateLabel(trend.Readings[0].Date))
	}
	return ui.Item{Title: history.KindName(kind), Detail: detail, Href: MeasurementsPath(kind)}
}

func measurementChart(v *app.View, trend summary.MeasurementTrend) ui.Chart {
	chart := ui.Chart{ID: "measurement-chart", Title: history.KindName(trend.Latest.Kind), Unit: trend.Unit, Empty: "Nothing was measured in these weeks."}
	for i, m := range trend.Readings {
		chart.Points = append(chart.Points, ui.Point{Label: v.DateLabel(m.Date), At: browse.Day(m.Date), Value: trend.Values[i], Text: m.Label()})
	}
	return chart
}

func dateField(v *app.View, id string) ui.Input {
	return ui.Input{
		ID: id, Name: "date", Label: "Date", Type: "date", Value: v.Today(), Required: true,
		Hint: "A second reading on one day replaces the first.", Attrs: map[string]any{"max": v.Today()},
	}
}

func unitField(v *app.View, kind string) ui.Input {
	field := ui.Input{ID: "measure-unit", Name: "unit", Label: "Unit", Placeholder: "cm, in, %", Attrs: map[string]any{"autocapitalize": "none"}}
	if kind != history.OfBodyWeight {
		field.Value = UsualUnit(v, kind)
	}
	return field
}
