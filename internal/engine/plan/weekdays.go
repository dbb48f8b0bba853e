package plan

import (
	"slices"
	"strings"
	"time"

	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

const daysInWeek = 7

// Weekdays lists the weekdays as a plan writes them, from Monday.
func Weekdays() []string {
	names := make([]string, daysInWeek)
	for n := range names {
		names[n] = strings.ToLower(time.Weekday((n + 1) % daysInWeek).String())
	}
	return names
}

// weekdayNumber counts from Monday as 0, and is -1 for anything else.
func weekdayNumber(name string) int { return slices.Index(Weekdays(), strings.ToLower(name)) }

// weekdayOf is weekdayNumber for a date.
func weekdayOf(date time.Time) int { return (int(date.Weekday()) + daysInWeek - 1) % daysInWeek }

// OnWeekdays reports whether the days are tied to weekdays, and not a cycle.
func (p *Plan) OnWeekdays() bool { return len(p.Days) > 0 && p.Days[0].Weekday != "" }

// WeekdayBeside is a day's weekday, for showing beside its name. It is empty if the name says as much.
func WeekdayBeside(d *Day) string {
	if strings.EqualFold(d.Name, d.Weekday) {
		return ""
	}
	return prose.Capital(d.Weekday)
}

// dateOf drops the time and the zone, so that a day is always 24 hours.
func dateOf(local time.Time) time.Time {
	return time.Date(local.Year(), local.Month(), local.Day(), 0, 0, 0, 0, time.UTC)
}

func mondayOf(local time.Time) time.Time { return dateOf(local).AddDate(0, 0, -weekdayOf(local)) }

// parseDate gives the zero time, which is before any date, for what is not a date.
func parseDate(text string) time.Time {
	date, _ := time.Parse(time.DateOnly, text)
	return date
}

func isDate(text string) bool { return !parseDate(text).IsZero() }

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// lastDate is the last date on which a day of a week was done, or for which one was skipped.
func (s *Schedule) lastDate(week int) time.Time {
	last := s.mondayAtStart(week)
	for _, w := range s.done(week) {
		last = later(last, parseDate(w.Date))
	}
	for _, day := range s.plan.Days {
		if mark := markOf(s.plan, week, day.ID); mark.Kind == skip {
			last = later(last, parseDate(mark.Date))
		}
	}
	return last
}

// monday is the calendar week that a week of the plan is in, or the zero time if it has none yet.
func (s *Schedule) monday(week int) time.Time {
	last := s.lastDate(week)
	if week == s.plan.Move.Week && !s.movedDayMadeUp() {
		last = later(last, parseDate(s.plan.Move.Date))
	}
	if done := s.done(week); len(done) > 0 && done[0].Week > 0 && s.isEarly(week, done[0].Day, parseDate(done[0].Date)) {
		last = later(last, parseDate(done[0].Date).AddDate(0, 0, daysInWeek))
	}
	return mondayOf(last)
}

// movedDayMadeUp reports whether the day that was moved to was done without waiting for its weekday, and before the plan's
// weekend. Its week is then that calendar week. Were it the next, every later day would be offered a weekday too soon.
func (s *Schedule) movedDayMadeUp() bool {
	due := parseDate(s.plan.Move.Date)
	return slices.ContainsFunc(s.done(s.plan.Move.Week), func(w *workout.Workout) bool {
		day, date := s.plan.Day(w.Day), parseDate(w.Date)
		return day != nil && weekdayNumber(day.Weekday) == weekdayOf(due) && date.After(due.AddDate(0, 0, -daysInWeek)) && !s.onWeekend(date)
	})
}

// onWeekend reports whether a date comes after the plan's last weekday.
func (s *Schedule) onWeekend(date time.Time) bool {
	return weekdayOf(date) > weekdayNumber(s.plan.Days[len(s.plan.Days)-1].Weekday)
}

// isEarly reports whether the workout that began a week was done ahead of it, as Monday's is when it is taken on Saturday.
func (s *Schedule) isEarly(week int, dayID string, date time.Time) bool {
	days, day := s.plan.Days, s.plan.dayIndex(dayID)
	if day < 0 || weekdayOf(date) <= weekdayNumber(days[day].Weekday) {
		return false
	}
	if week > s.plan.Move.Week && mondayOf(s.lastDate(week-1)).Equal(mondayOf(date)) {
		// A move may have left only a day or two of the week before.
		return s.plan.Move.Week == 0 || week > s.plan.Move.Week+1 || s.onWeekend(date)
	}
	skippedThatWeek := slices.ContainsFunc(days, func(d Day) bool {
		return mondayOf(parseDate(markOf(s.plan, week, d.ID).Date)).Equal(mondayOf(date))
	})
	return day == 0 && len(days) > 1 && !skippedThatWeek && s.onWeekend(date)
}

// dayFromToday is the first day that falls today or later in the calendar week, or len(Days).
func (s *Schedule) dayFromToday() int {
	if i := slices.IndexFunc(s.plan.Days, func(d Day) bool { return weekdayNumber(d.Weekday) >= weekdayOf(s.today) }); i >= 0 {
		return i
	}
	return len(s.plan.Days)
}

func (s *Schedule) nextOnWeekdays() Turn {
	week, day, thisWeek := max(s.latest, s.floor), s.dayFromToday(), mondayOf(s.today)
	switch monday := s.monday(week); {
	case monday.After(thisWeek) && len(s.done(week)) == 0 && s.lingers(week-1):
		return s.firstOpen(week-1, day)
	case monday.After(thisWeek):
		return s.firstOpen(week, 0)
	case !s.usedUp(week):
		// Time alone uses up no week of the plan.
		if turn := s.firstOpen(week, day); turn.Week == week {
			return turn
		}
		return s.firstOpen(week, 0)
	case monday.Equal(thisWeek):
		return s.swappedOrOpen(week, day)
	}
	day %= len(s.plan.Days)
	return s.firstOpen(s.weekAfterGap(week, day), day)
}

// swappedOrOpen is firstOpen in this calendar week, but a day that gave its date to a later one takes that one's.
func (s *Schedule) swappedOrOpen(week, day int) Turn {
	days, monday := s.plan.Days, mondayOf(s.today)
	dateOf := func(d Day) time.Time { return monday.AddDate(0, 0, weekdayNumber(d.Weekday)) }
	for i := day; i < len(days) && s.closed(week, i); i++ {
		w := s.Workout(week, days[i].ID)
		other := slices.IndexFunc(days[:day], func(d Day) bool { return w != nil && w.Week > 0 && dateOf(d).Equal(parseDate(w.Date)) })
		if other >= 0 && !s.closed(week, other) {
			s.swappedTo = dateOf(days[i])
			return Turn{week, &days[other]}
		}
	}
	return s.firstOpen(week, day)
}

// usedUp reports whether a week has had a workout or a skip, other than before a move into it.
func (s *Schedule) usedUp(week int) bool {
	if week != s.plan.Move.Week {
		return week <= s.latest
	}
	return slices.ContainsFunc(s.plan.Days, func(d Day) bool {
		kind := markOf(s.plan, week, d.ID).Kind
		return kind == skip || kind != passedOver && s.Workout(week, d.ID) != nil
	})
}

// weekAfterGap is the week of a day that is trained in a later calendar week than the last. The
// plan's week goes on if it had not got as far as that day.
func (s *Schedule) weekAfterGap(week, day int) int {
	for ; day < len(s.plan.Days); day++ {
		if s.closed(week, day) && !s.rests(week, day) || s.beforeStart(week, day) {
			return week + 1
		}
	}
	return week
}

func (s *Schedule) weekOnWeekdays(day int) int {
	week, id, thisWeek := max(s.latest, s.floor), s.plan.Days[day].ID, mondayOf(s.today)
	monday := s.monday(week)
	switch {
	case monday.Equal(thisWeek) && s.Workout(week, id) == nil:
	case monday.After(thisWeek) && s.lingers(week-1) && s.Workout(week-1, id) == nil:
		return week - 1
	case s.next.Day.ID == id:
		return s.next.Week
	case monday.Before(thisWeek) && s.usedUp(week):
		return s.weekAfterGap(week, day)
	}
	return week
}

// DateOf is the date on which a turn falls, if the plan has fixed weekdays. It is for turns up to the week on offer.
func (s *Schedule) DateOf(turn Turn) time.Time {
	if !s.plan.OnWeekdays() {
		return s.today
	}
	if turn == s.next && !s.swappedTo.IsZero() {
		return s.swappedTo
	}
	thisWeek, nextWeek := mondayOf(s.today), mondayOf(s.today).AddDate(0, 0, daysInWeek)
	monday := s.monday(turn.Week)
	if turn.Week >= s.next.Week {
		monday = later(monday, thisWeek)
		if before := s.monday(turn.Week - 1); turn.Week > max(s.latest, s.floor) && !before.Before(thisWeek) {
			monday = before.AddDate(0, 0, daysInWeek)
		} else if weekdayNumber(s.next.Day.Weekday) < weekdayOf(s.today) && s.swappedTo.IsZero() {
			monday = later(monday, nextWeek)
		}
	} else if monday.IsZero() {
		monday = thisWeek.AddDate(0, 0, -daysInWeek)
	}
	return monday.AddDate(0, 0, weekdayNumber(turn.Day.Weekday))
}
