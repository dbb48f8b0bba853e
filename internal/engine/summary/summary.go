// Package summary totals training over dates. A workout belongs to its own local date,
// so travel and clock changes never move one.
package summary

import (
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

const (
	// MaxWeeks is the longest span a summary covers.
	MaxWeeks = 520
	// usualWeeks is how many finished weeks make "the usual".
	usualWeeks    = 4
	recentRecords = 20
)

// Summary describes a span of weeks that ends with the current one.
type Summary struct {
	// Weeks are oldest first and include empty ones. The last is ThisWeek.
	Weeks    []Week
	ThisWeek Week
	Total    Totals
	// Usual is the mean of the UsualWeeks that had a workout among the last four finished ones,
	// and UsualSoFar the same up to today's weekday.
	Usual, UsualSoFar Totals
	UsualWeeks        int
	// Muscles holds all of them, most trained first.
	Muscles []MuscleSets
	Streak  Streak
	// Records are the latest twenty broken in the span, newest first.
	Records []Record
}

// Week is seven days from the first of a week.
type Week struct {
	// Start is that day's date.
	Start string
	Totals
	// Days counts the workouts on each day, from Start.
	Days [daysInWeek]int
}

// Record is a broken record and the workout that broke it.
type Record struct {
	records.Record
	Workout, Date string
}

// Of summarises the last weeks weeks, at least one and at most MaxWeeks. It reads only those weeks.
func Of(hist *history.Index, lib *movement.Library, cal Calendar, weeks int) Summary {
	today := cal.today()
	thisWeek := today.weekStart(cal.WeekStarts)
	s := Summary{Weeks: make([]Week, min(max(weeks, 1), MaxWeeks)), Streak: streak(hist, thisWeek)}
	first := thisWeek.plusWeeks(1 - len(s.Weeks))
	for i := range s.Weeks {
		s.Weeks[i].Start = first.plusWeeks(i).String()
	}
	workouts := between(hist, first, thisWeek.plusWeeks(1))
	for _, w := range workouts {
		on, totals := dateOf(w), TotalsOf(w, lib)
		week := &s.Weeks[(on-first)/daysInWeek]
		week.add(totals, 1)
		week.Days[on.intoWeek(cal.WeekStarts)]++
		s.Total.add(totals, 1)
	}
	s.ThisWeek = s.Weeks[len(s.Weeks)-1]
	s.findUsual(hist, lib, cal)
	s.Muscles = muscleSets(workouts, lib, thisWeek, float64(today-max(first, firstDay(hist, today))+1)/daysInWeek)
	s.Records = latestRecords(hist, lib, workouts)
	return s
}

func (s *Summary) findUsual(hist *history.Index, lib *movement.Library, cal Calendar) {
	today := cal.today()
	thisWeek := today.weekStart(cal.WeekStarts)
	recent, trained := between(hist, thisWeek.plusWeeks(-usualWeeks), thisWeek), map[day]bool{}
	for _, w := range recent {
		trained[dateOf(w).weekStart(cal.WeekStarts)] = true
	}
	s.UsualWeeks = len(trained)
	for _, w := range recent {
		totals, share := TotalsOf(w, lib), 1/float64(s.UsualWeeks)
		s.Usual.add(totals, share)
		if dateOf(w).intoWeek(cal.WeekStarts) <= int(today-thisWeek) {
			s.UsualSoFar.add(totals, share)
		}
	}
}

func latestRecords(hist *history.Index, lib *movement.Library, workouts []*workout.Workout) []Record {
	var latest []Record
	for _, w := range slices.Backward(workouts) {
		for _, record := range records.BrokenInLog(hist, w, lib) {
			if len(latest) == recentRecords {
				return latest
			}
			latest = append(latest, Record{Record: record, Workout: w.ID, Date: w.Date})
		}
	}
	return latest
}
