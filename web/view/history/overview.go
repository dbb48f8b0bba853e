// Package history draws the training log: its overview, one workout, and the forms that change the past.
package history

import (
	"fmt"
	"math"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
	"rerack/web/view/browse"
	"rerack/web/view/ui"
)

const (
	musclesShown = 6
	recordsShown = 5
)

// overview is the History page of a log that has workouts.
type overview struct {
	*app.View
	at     browse.Address
	span   browse.Span
	totals summary.Summary
}

func overviewOf(v *app.View, at browse.Address) overview {
	all := v.History.Outlines()
	span := browse.SpanOf(&v.Current, at, all[0].Date, all[len(all)-1].Date)
	return overview{View: v, at: at, span: span, totals: v.Summary(span.Weeks)}
}

func subtitle(v *app.View) string {
	all := v.History.Outlines()
	if len(all) == 0 {
		return ""
	}
	return prose.Count(len(all), "workout")
}

func (o overview) stats() []ui.Total {
	return slices.DeleteFunc(totalStats(o.View, o.totals.Total, o.totals.Total), func(s ui.Total) bool { return s.Label == "Sets" })
}

// totalStats gives the measures that one total has any of, with the values of another.
func totalStats(v *app.View, has, total summary.Totals) []ui.Total {
	stats := []ui.Total{{Label: "Workouts", Value: prose.Number(total.Workouts)}}
	if has.VolumeKg > 0 || has.Reps > 0 {
		stats = append(stats, ui.Total{Label: "Sets", Value: prose.Number(total.Sets)})
	}
	if has.VolumeKg > 0 {
		stats = append(stats, ui.Total{Label: "Volume", Value: short(v.Unit().FromKg(total.VolumeKg, 0)), Unit: string(v.Unit())})
	}
	if has.Seconds > 0 {
		stats = append(stats, ui.Total{Label: "Time", Value: short(measure.Hours(total.Seconds)), Unit: "h"})
	}
	unit, metres := measure.LongUnit(v.Units())
	for _, sport := range has.Sports() {
		stats = append(stats, ui.Total{Label: summary.DistanceName(has, sport), Value: short(total.Distances[sport] / metres), Unit: unit})
	}
	return stats
}

// short keeps a total to a few digits, so that four fit across a phone.
func short(value float64) string {
	switch {
	case value >= 1e6:
		return prose.Number(measure.Round(value/1e6, 2)) + "M"
	case value >= 1e5:
		return prose.Number(math.Round(value/1e3)) + "k"
	case value >= 100:
		return prose.Number(math.Round(value))
	}
	return prose.Number(measure.Round(value, 1))
}

// weeklyChart draws the chosen measure, and offers every one that the span has any of.
func (o overview) weeklyChart() (ui.Chart, []ui.Link) {
	chart := ui.Chart{ID: "weekly-chart", Empty: "No workouts in these weeks. Choose a longer span."}
	metrics := summary.MetricsOf(o.totals.Total, summary.WeeklyMetrics(o.Units()))
	if len(metrics) == 0 {
		return chart, nil
	}
	chosen, links := browse.ChooseMetric(o.at, metrics)
	chart.Title, chart.Unit = chosen.Name+" by week", chosen.Unit
	for _, week := range o.totals.Weeks {
		chart.Points = append(chart.Points, browse.Plot(chosen, week.Totals, o.DateLabel(week.Start)))
	}
	return chart, links
}

// muscleMarks shades the muscles that get at least half the work of the most trained one darker.
func (o overview) muscleMarks() map[movement.Muscle]ui.MuscleMark {
	marks := map[movement.Muscle]ui.MuscleMark{}
	for _, m := range o.totals.Muscles {
		mark := ui.MuscleMark{Title: fmt.Sprintf("%s: %s a week", m.Muscle.Label(), prose.Number(m.PerWeek))}
		if m.Sets > 0 {
			mark.Shade = ui.ShadeLight
		}
		if o.share(m) >= 0.5 {
			mark.Shade = ui.ShadeStrong
		}
		marks[m.Muscle] = mark
	}
	return marks
}

func (o overview) share(m summary.MuscleSets) float64 { return m.Sets / o.totals.Muscles[0].Sets }

// headlineRecords keeps one record for each lift of a workout, since one good set can break three.
func (o overview) headlineRecords() []summary.Record {
	distinct := slices.CompactFunc(slices.Clone(o.totals.Records), func(a, b summary.Record) bool {
		return a.Workout == b.Workout && a.Exercise == b.Exercise
	})
	return distinct[:min(len(distinct), recordsShown)]
}

func streakText(streak summary.Streak) (now, longest string) {
	longest = "Longest: " + prose.Count(streak.Longest, "week")
	switch streak.Weeks {
	case 0:
		return "Train this week to start a streak", longest
	case streak.Longest:
		longest = "Your longest yet"
	}
	return fmt.Sprintf("%d-week streak", streak.Weeks), longest
}

// withFlaggedSets leaves out workouts that only ran long, which a log can have by the hundred and which harm no total.
func (o overview) withFlaggedSets() (count int) {
	for _, w := range workouts.Flagged(o.View) {
		if slices.ContainsFunc(w.Sets, func(set workout.Set) bool { return set.Flagged && !workout.Guessed(w, set) }) {
			count++
		}
	}
	return count
}

func (o overview) withGuesses() (count int) {
	for _, w := range workouts.Flagged(o.View) {
		count += min(len(workouts.Guesses(w)), 1)
	}
	return count
}
