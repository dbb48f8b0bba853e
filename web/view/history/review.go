package history

import (
	"math"
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/summary"
	"rerack/web/view/browse"
	"rerack/web/view/shared"
	"rerack/web/view/ui"
)

const (
	bestLiftsShown = 6
	stallsShown    = 3
	groupsPerPage  = 15
	wholeLog       = "all"
)

// review is the page that looks back over a week, a month, a year or any dates.
type review struct {
	*app.View
	at browse.Address
	// period is empty for the whole log and for typed dates.
	period summary.Grouping
	report summary.Report
	// problem is why what was asked for cannot be shown. The report is then of the period alone.
	problem error
}

// reviewOf reads period as a year, a month, or a date in a week. Without one it is the month of the latest workout.
func reviewOf(v *app.View, at browse.Address) review {
	r := review{View: v, at: at}
	var span summary.Span
	if at.Get("period") != wholeLog {
		r.period, span = r.readPeriod()
	}
	question := workouts.Question{From: span.From, To: span.To, GroupBy: at.Get("by"), Exercise: at.Get("exercise"), Muscle: at.Get("muscle"), Type: at.Get("type")}
	if at.Chose("from", "to") {
		question.From, question.To = at.Get("from"), at.Get("to")
	} else if span.From == "" {
		question.From = summary.WholeLog(v.History, v.Calendar()).From
	}
	if r.report, r.problem = workouts.Ask(v, question); r.problem != nil {
		r.report, _ = workouts.Ask(v, workouts.Question{From: span.From, To: span.To})
	} else if at.Chose("from", "to") {
		r.period = ""
	}
	return r
}

// stats compares each total with the dates before, and says which those are.
func (r review) stats() (stats []ui.Total, against string) {
	total := r.report.Total
	stats = totalStats(r.View, total, total)
	if r.report.LeftOut.Earlier == 0 {
		return stats, ""
	}
	before := r.report.Query
	before.Span = r.report.Before(r.Today())
	for i, earlier := range totalStats(r.View, total, summary.TotalOf(r.History, r.Library(), before)) {
		stats[i].Hint = "was " + earlier.Value
	}
	if against = r.dates(before.Span); before.From < r.report.LogBegins {
		against += ", but your log begins on " + r.DateLabel(r.report.LogBegins)
	}
	return stats, against
}

func (r review) chart() (ui.Chart, []ui.Link) {
	report := r.report
	if !report.By.OfTime() {
		report.By = summary.GroupingFor(report.Logged)
		report = summary.Ask(r.History, r.Library(), r.Calendar(), report.Query)
	}
	metrics := summary.MetricsOf(report.Total, summary.WeeklyMetrics(r.Units()))
	if len(metrics) == 0 {
		return ui.Chart{}, nil
	}
	chosen, links := browse.ChooseMetric(r.at, metrics)
	chart := ui.Chart{ID: "review-chart", Title: chosen.Name + " by " + report.By.Noun(), Unit: chosen.Unit}
	for _, g := range report.Groups {
		chart.Points = append(chart.Points, browse.Plot(chosen, g.Totals, g.Label))
	}
	return chart, links
}

func (r review) highlights() []ui.Item {
	rows := shared.Highlights(r.View, r.report, stallsShown)
	weighed := r.report.Span
	if r.allTime() {
		weighed.From = "" // The report begins with the first workout, and a weighing may be older.
	}
	if weight := app.BodyWeightIn(r.View, weighed); len(weight.Readings) > 1 && !r.report.Filtered() {
		change := weight.Change()
		title, by := "Body weight held", measure.Of(math.Abs(change), r.Unit()).Label()
		if change > 0 {
			title = "Body weight up " + by
		} else if change < 0 {
			title = "Body weight down " + by
		}
		rows = append(rows, ui.Item{ID: "review-weight", Title: title, Detail: "From " + weight.Readings[0].Label() + " to " + weight.Latest.Label(), Icon: "scale"})
	}
	return rows
}

func (r review) narrowed() bool { return r.at.Chose("from", "to", "exercise", "muscle", "type") }

func (r review) sportOptions() []ui.Option {
	options := []ui.Option{{Label: "Any"}}
	for _, sport := range workouts.Sports(r.View) {
		options = append(options, ui.Option{Value: sport, Label: summary.SportLabel(sport)})
	}
	return options
}

func muscleOptions() []ui.Option {
	muscles := slices.DeleteFunc(movement.Muscles(), func(m movement.Muscle) bool { return m == movement.Chest }) // It is an area too.
	return slices.Concat([]ui.Option{{Label: "Any"}}, ui.Options(movement.Areas()), ui.Options(muscles))
}

func (r review) workoutsLink() string {
	return browse.Address{Path: "/history"}.With("from", r.report.From, "to", r.report.To, "exercise", r.report.Exercise, "month", r.report.From[:len(monthLayout)]) + "#workouts"
}

// inOneSentence joins sentences into a list that can follow a colon.
func inOneSentence(sentences []string) string {
	parts := make([]string, len(sentences))
	for i, sentence := range sentences {
		parts[i] = strings.ToLower(strings.TrimSuffix(sentence, "."))
	}
	return strings.Join(parts, "; ") + "."
}
