package summary

import (
	"slices"
	"time"

	"rerack/internal/engine/history"
	"rerack/internal/engine/workout"
)

const (
	daysInWeek   = 7
	secondsInDay = 24 * 60 * 60
)

// Calendar is the person's date, and the day on which their weeks start.
type Calendar struct {
	// Now is on their clock.
	Now        time.Time
	WeekStarts time.Weekday
}

func (c Calendar) today() day { return dayOf(c.Now) }

// day is a calendar date, counted from 1 January 1970. It has no zone, so no day is short or long.
type day int

func dayOf(t time.Time) day {
	year, month, date := t.Date()
	return day(time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

func parseDay(date string) day {
	midnight, _ := time.Parse(time.DateOnly, date)
	return dayOf(midnight)
}

func dateOf(w *workout.Workout) day { return datedOr(w.Date, w.StartedAt) }

func datedOr(date string, started time.Time) day {
	midnight, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return dayOf(started)
	}
	return day(midnight.Unix() / secondsInDay)
}

// trainingDays has the date of each workout, in order. Dates are local, so that can differ from the order of the starts.
func trainingDays(hist *history.Index) []day {
	type key struct{}
	return history.MemoOfSets(hist, key{}, func() []day {
		days := make([]day, hist.Count())
		for i, o := range hist.Outlines() {
			days[i] = datedOr(o.Date, o.StartedAt)
		}
		slices.Sort(days)
		return days
	})
}

func (d day) midnight() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

func (d day) String() string { return d.midnight().Format(time.DateOnly) }

// intoWeek counts from 0 on the first day of the week.
func (d day) intoWeek(first time.Weekday) int {
	return int(d.midnight().Weekday()+daysInWeek-first) % daysInWeek
}

func (d day) weekStart(first time.Weekday) day { return d - day(d.intoWeek(first)) }

func (d day) plusWeeks(n int) day { return d + day(n*daysInWeek) }

// between returns the workouts dated from one day up to, but not on, another.
func between(hist *history.Index, from, until day) (workouts []*workout.Workout) {
	// No zone is more than a day ahead of UTC.
	for _, o := range hist.OutlinesSince((from - 1).midnight()) {
		if on := datedOr(o.Date, o.StartedAt); on >= from && on < until {
			workouts = append(workouts, o.Open())
		}
	}
	return workouts
}

// firstDay is when the log begins, and no later than today.
func firstDay(hist *history.Index, today day) day {
	if hist.Count() == 0 {
		return today
	}
	first := hist.Outlines()[0]
	return min(datedOr(first.Date, first.StartedAt), today)
}
