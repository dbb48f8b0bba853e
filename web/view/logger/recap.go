package logger

import (
	"math"

	"rerack/internal/app"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
	"rerack/internal/zones"
	"rerack/web/view/shared"
	"rerack/web/view/ui"
)

// statsOf leads with distance and pace for cardio, and with volume for lifting.
func statsOf(v *app.View, w *workout.Workout) []ui.Total {
	total := summary.TotalsOf(w, v.Library())
	stats := []ui.Total{{Label: "Duration", Value: measure.Clock(total.Seconds)}}
	if total.Metres == 0 {
		stats[0] = ui.Total{Label: "Duration", Value: prose.Number(max(math.Round(measure.Minutes(total.Seconds)), 1)), Unit: "min"}
	}
	if w.Seconds() == 0 && (w.LeftRunning() || total.Reps > 0) {
		stats = nil
	}
	if total.VolumeKg > 0 {
		stats = append(stats, ui.Total{Label: "Volume", Value: prose.Number(v.Unit().FromKg(total.VolumeKg, 0)), Unit: string(v.Unit())})
	}
	if total.Metres > 0 {
		stats = append(stats, ui.Quantity("Distance", measure.Distance(total.Metres, v.Units())))
	}
	if name, pace := summary.PaceOrSpeedOf(w, v.Library(), v.Units()); pace != "" {
		return append(stats, ui.Quantity(name, pace))
	}
	if total.Sets == 0 && len(stats) > 0 {
		return stats
	}
	return append(stats, ui.Total{Label: "Sets", Value: prose.Number(total.Sets)})
}

func recapDate(v *app.View, w *workout.Workout) string {
	zone := zones.Stored(w.Zone)
	return shared.DayName(&v.Current, w.Date) + ", " + w.StartedAt.In(zone).Format("15:04") + "–" + w.End().In(zone).Format("15:04")
}
