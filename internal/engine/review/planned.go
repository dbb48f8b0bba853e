package review

import (
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

// PlanWeek is what became of the days of one week of a plan. Its weeks are its own, and need not be the calendar's.
type PlanWeek struct {
	Plan *plan.Plan
	Week int
	// Days holds the names of the days in each state.
	Days    map[plan.State][]string
	Planned int
	// WithinSpan is true when the days that are done are exactly the workouts of a plan in the span.
	WithinSpan bool
}

// PlanWeekIn is the week of a plan that a span's last workout of it was for. With no such workout
// it is the week on offer, if the span holds today; else nil. So is a past span that other workouts made up than the week.
func PlanWeekIn(p *plan.Plan, schedule *plan.Schedule, hist *history.Index, span summary.Span, holdsToday bool) *PlanWeek {
	week := 0
	if holdsToday && !schedule.Over() {
		week = schedule.Next().Week
	}
	planned := slices.DeleteFunc(span.Workouts(hist), func(w *workout.Workout) bool { return w.Plan == "" })
	for _, w := range planned {
		if w.Plan == p.ID && plan.WeekDone(p, hist, w) > 0 {
			week = plan.WeekDone(p, hist, w)
		}
	}
	if week == 0 || len(p.Days) == 0 {
		return nil
	}
	shown := &PlanWeek{Plan: p, Week: week, Days: map[plan.State][]string{}}
	for i := range p.Days {
		day := plan.DayInWeek(p, &p.Days[i], week)
		if state := schedule.State(week, day.ID); state == plan.Done || state != plan.Off && len(day.Slots) > 0 {
			shown.Days[state] = append(shown.Days[state], day.Name)
			shown.Planned++
		}
	}
	shown.WithinSpan = len(planned) == len(shown.Days[plan.Done]) && !slices.ContainsFunc(planned, func(w *workout.Workout) bool {
		counted := schedule.Workout(week, w.Day)
		return counted == nil || counted.ID != w.ID
	})
	if !shown.WithinSpan && !holdsToday {
		return nil
	}
	return shown
}
