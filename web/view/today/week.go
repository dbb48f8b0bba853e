package today

import (
	"math"
	"slices"
	"time"

	"rerack/internal/app"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/summary"
	"rerack/web/view/shared"
	"rerack/web/view/ui"
)

// weekStats compares the week so far with the same days of a usual one, so that Monday does not look like failure.
// They are at most three, which fit one line of a phone.
func weekStats(v *app.View, week summary.Summary) []ui.Total {
	now, usual, unit := week.ThisWeek, week.UsualSoFar, v.Unit()
	lifted, moved := now.VolumeKg+usual.VolumeKg > 0, now.CardioSeconds+usual.CardioSeconds > 0
	stats := []ui.Total{{Label: "Workouts", Value: prose.Number(now.Workouts), Hint: prose.Number(math.Round(usual.Workouts))}}
	if !moved || !lifted && now.Sets+usual.Sets > 0 {
		stats = append(stats, ui.Total{Label: "Sets", Value: prose.Number(now.Sets), Hint: prose.Number(math.Round(usual.Sets))})
	}
	if lifted {
		stats = append(stats, ui.Total{Label: "Volume", Value: inUnit(now.VolumeKg, unit), Unit: string(unit), Hint: inUnit(usual.VolumeKg, unit)})
	}
	if moved {
		stats = append(stats, cardioStat(v, now.Totals, usual))
	}
	for i := range stats {
		switch {
		case math.Round(usual.Workouts) == 0 || stats[i].Hint == "0":
			stats[i].Hint = ""
		case i == 0:
			stats[i].Hint = "usually " + stats[i].Hint + " by\u00a0now"
		default:
			stats[i].Hint = "usually " + stats[i].Hint
		}
	}
	return stats
}

// cardioStat is the distance in a week of one sport. A ride's and a run's do not add up, so otherwise it is the time.
func cardioStat(v *app.View, now, usual summary.Totals) ui.Total {
	sports := slices.DeleteFunc(now.Sports(), func(sport string) bool { return sport == summary.Lifting })
	if len(sports) != 1 {
		return ui.Total{Label: "Cardio", Value: prose.Number(math.Round(now.CardioSeconds / 60)), Unit: "min", Hint: prose.Number(math.Round(usual.CardioSeconds / 60))}
	}
	unit, metres := measure.LongUnit(v.Units())
	distance := func(t summary.Totals) string { return prose.Number(math.Round(t.Distances[sports[0]]/metres*10) / 10) }
	return ui.Total{Label: summary.SportLabel(sports[0]), Value: distance(now), Unit: unit, Hint: distance(usual)}
}

func inUnit(kg float64, unit measure.Unit) string { return prose.Number(unit.FromKg(kg, 0)) }

func weekday(v *app.View, intoWeek int) time.Weekday {
	return (v.Calendar().WeekStarts + time.Weekday(intoWeek)) % 7
}

// weekToReview is this week once it has a workout, and until then the last, if that had one.
func weekToReview(v *app.View) (title string, report summary.Report) {
	title, week := "So far", summary.PeriodOf(summary.ByWeek, v.Today(), v.Calendar().WeekStarts)
	if last := week.Before(week.To); len(week.Workouts(v.History)) == 0 && len(last.Workouts(v.History)) > 0 {
		title, week = "Last week", last
	}
	return title, summary.Ask(v.History, v.Library(), v.Calendar(), summary.Query{Span: week, By: summary.ByDay})
}

// worthSaying leaves to the review all stalls but the longest, and a plan's row that only counts workouts again.
func worthSaying(v *app.View, report summary.Report) []ui.Item {
	return slices.DeleteFunc(shared.Highlights(v, report, 1), func(row ui.Item) bool { return row.ID == "review-plan" && row.Href == "" })
}
