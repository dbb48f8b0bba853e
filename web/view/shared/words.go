// Package shared holds the parts that more than one page shows: constraints,
// what the agent did or asks for, and the workout that is up next.
package shared

import (
	"fmt"
	"strings"
	"time"

	"rerack/internal/app"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
	"rerack/web/view/ui"
)

const day = 24 * time.Hour

// DayName names a local date (2026-12-25) as people do: "Yesterday", "Monday", "3 Nov".
func DayName(p *app.Current, date string) string {
	then, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return date
	}
	year, month, dayOfMonth := p.Local().Date()
	switch ago := time.Date(year, month, dayOfMonth, 0, 0, 0, 0, time.UTC).Sub(then); {
	case ago == 0:
		return "Today"
	case ago == day:
		return "Yesterday"
	case ago > 0 && ago < 7*day:
		return then.Weekday().String()
	default:
		return p.DateLabel(date)
	}
}

// Moment names a time in a way that stays true on a page left open.
func Moment(p *app.Current, at time.Time) string {
	local := at.In(p.Zone)
	return fmt.Sprintf("%s, %s", DayName(p, local.Format(time.DateOnly)), local.Format("15:04"))
}

func timeLeft(p *app.Current, until time.Time) string {
	left := until.Sub(p.Now).Round(time.Hour)
	switch {
	case left < time.Hour:
		return "under an hour"
	case left < 2*day:
		return prose.Count(int(left/time.Hour), "hour")
	default:
		return prose.Count(int(left.Round(day)/day), "day")
	}
}

// UnitChoices picks the unit that weights are shown in.
func UnitChoices(p *app.Current) ui.Choices {
	return ui.Choices{Name: "unit", Legend: "Weights in", Value: string(p.Unit()),
		Options: []ui.Option{{Value: string(measure.Kg), Label: "Kilograms"}, {Value: string(measure.Lb), Label: "Pounds"}}}
}

// ExerciseNames lists what was done in a workout.
func ExerciseNames(v *app.View, w *workout.Workout) string {
	var names []string
	for _, m := range v.MovementsDone(w) {
		names = append(names, m.Name)
	}
	return strings.Join(names, ", ")
}
