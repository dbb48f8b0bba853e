package plan

import (
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// OpenTurnFor finds the day that a run or ride from outside the plan can stand for: the nearest one of its sport
// that is not done in its week. due reports whether that was the day's own date. hist must not hold the workout.
func OpenTurnFor(p *Plan, hist *history.Index, lib *movement.Library, w *workout.Workout) (turn Turn, due bool) {
	date, days := parseDate(w.Date), daysOfSport(p, lib, w)
	if len(days) == 0 {
		return Turn{}, false
	}
	s, nearest := ScheduleOf(p, hist, date), daysInWeek
	for _, i := range days {
		day := &p.Days[i]
		week := WeekInThePast(p, hist, day, w)
		apart := (i - p.dayIndex(s.Next().Day.ID) + len(p.Days)) % len(p.Days)
		if p.OnWeekdays() {
			apart = max(weekdayNumber(day.Weekday)-weekdayOf(date), weekdayOf(date)-weekdayNumber(day.Weekday))
		}
		if state := s.State(week, day.ID); apart < nearest && state != Done && state != Skipped && !s.rests(week, i) {
			turn, nearest = Turn{week, day}, apart
		}
	}
	// A cycle has no dates, so a second run on one date is not taken for the next day's.
	again := !p.OnWeekdays() && slices.ContainsFunc(s.done(s.latest), func(other *workout.Workout) bool { return other.Date >= w.Date })
	return turn, nearest == 0 && !again
}

// LeftInWeek lists the days of a run's sport that a plan on weekdays had missed by its date, and those still to come that week.
func LeftInWeek(p *Plan, hist *history.Index, lib *movement.Library, w *workout.Workout) (missed, coming []Turn) {
	date, days := parseDate(w.Date), daysOfSport(p, lib, w)
	if len(days) == 0 || !p.OnWeekdays() {
		return nil, nil
	}
	s := ScheduleOf(p, hist, date)
	for _, i := range days {
		day := &p.Days[i]
		week, passed := WeekInThePast(p, hist, day, w), weekdayNumber(day.Weekday) < weekdayOf(date)
		switch state := s.State(week, day.ID); {
		case passed && state == Missed:
			missed = append(missed, Turn{week, day})
		case !passed && state == Open:
			coming = append(coming, Turn{week, day})
		}
	}
	return missed, coming
}

// daysOfSport gives the places of a plan's days that are all of a run's one sport, if the plan was running on its date.
func daysOfSport(p *Plan, lib *movement.Library, w *workout.Workout) (days []int) {
	done := w.Exercises()
	if len(done) != 1 || !Counts(w) || w.Date < p.StartsOn || len(p.Days) == 0 || Ended(p, parseDate(w.Date)) {
		return nil
	}
	otherSport := func(slot Slot) bool { return !SameSport(lib.Get(slot.Exercise), lib.Get(done[0])) }
	for i, day := range p.Days {
		if len(day.Slots) > 0 && !slices.ContainsFunc(day.Slots, otherSport) {
			days = append(days, i)
		}
	}
	return days
}

// SameSport reports whether two movements are one kind of cardio, as a run on the road and one on a treadmill are.
func SameSport(a, b *movement.Movement) bool {
	return a.Category == movement.Cardio && (a.ID == b.ID || a.Family == b.Family && a.Family != "" && a.Family != "erg")
}

// OnItsWeekday reports whether a workout is a day of a plan, on the weekday that the plan gives it.
func OnItsWeekday(p *Plan, w *workout.Workout, date string) bool {
	return p != nil && w.Plan == p.ID && p.Day(w.Day) != nil && weekdayNumber(p.Day(w.Day).Weekday) == weekdayOf(parseDate(date))
}
