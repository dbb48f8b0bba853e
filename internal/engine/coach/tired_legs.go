package coach

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/readiness"
	"rerack/internal/engine/workout"
)

// TiredLegs warns of a row's hard intervals while leg muscles that they work are still recovering from earlier
// workouts. It is empty otherwise, and once the first interval is done. A plan that is being followed to the day has allowed for its own work.
func TiredLegs(c *Coach, w *workout.Workout, row workout.Row) string {
	m := c.lib.Get(row.Exercise)
	if m.Category != movement.Cardio || workout.Count(w.Logged(row.ID)) > 0 || !hardIntervals(m, w.Todo(row.ID)) {
		return ""
	}
	legs := []movement.Muscle{"quads", "hamstrings", "glutes", "calves"}
	worked := func(muscle movement.Muscle) bool {
		return slices.Contains(legs, muscle) && m.DemandOn(movement.Region(muscle)) >= movement.Moderate
	}
	if !slices.ContainsFunc(m.Primary, worked) {
		return ""
	}
	if onSchedule(c, w) {
		return ""
	}
	var names []string
	var worst readiness.Muscle
	for _, muscle := range readiness.Of(c.hist, nil, c.lib, c.now, c.athlete.Preferences.MaxHR) {
		if muscle.Status == readiness.Recovering && worked(muscle.Muscle) {
			names, worst = slices.Insert(names, 0, strings.ToLower(muscle.Muscle.Label())), muscle
		}
	}
	if len(names) == 0 {
		return ""
	}
	return fmt.Sprintf("Your %s are still recovering, and these are hard intervals. Go easy today, or move them to another day. %s: %s",
		prose.All(names...), worst.Muscle.Label(), strings.ToLower(worst.Because[:1])+worst.Because[1:])
}

// onSchedule reports whether a workout, and all those that could have tired the legs for it, are on their plan's own weekdays.
func onSchedule(c *Coach, w *workout.Workout) bool {
	const tiring = 4 * 24 * time.Hour
	p := c.athlete.Plan(w.Plan)
	offSchedule := func(earlier *workout.Workout) bool { return !plan.OnItsWeekday(p, earlier, earlier.Date) }
	return plan.OnItsWeekday(p, w, c.now.Format(time.DateOnly)) && !slices.ContainsFunc(c.hist.Since(c.now.Add(-tiring)), offSchedule)
}

// TiredLegsIn is the warning of a workout's first row that has one.
func TiredLegsIn(c *Coach, w *workout.Workout) string {
	for _, row := range w.Rows {
		if warning := TiredLegs(c, w, row); warning != "" {
			return warning
		}
	}
	return ""
}

// hardIntervals takes sprints, and short repeats such as 6 × 800 m, to be hard unless a zone or an effort says otherwise.
func hardIntervals(m *movement.Movement, targets []workout.Target) bool {
	const fewestRepeats, longestSeconds, longestMetres = 3, 360, 2000
	repeats := 0
	for _, t := range workout.WithoutWarmups(targets) {
		unstated := t.HRZone == 0 && t.RPE == 0
		if t.Hard() || unstated && m.Family == "sprint" {
			return true
		}
		if unstated && t.Lasts() && t.Seconds <= longestSeconds && t.Metres <= longestMetres {
			repeats++
		}
	}
	return repeats >= fewestRepeats && m.Family != "walk"
}
