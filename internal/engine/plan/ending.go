package plan

import "time"

// WeekStart is the first date of a week of a plan that ends on a date. On fixed weekdays the last week
// is the calendar week of that date; in a cycle it is the seven days up to it.
func WeekStart(p *Plan, week int) (time.Time, bool) {
	end, err := time.Parse(time.DateOnly, p.EndsOn)
	if err != nil {
		return time.Time{}, false
	}
	intoLast := daysInWeek - 1
	if p.OnWeekdays() {
		intoLast = weekdayOf(end)
	}
	return end.AddDate(0, 0, -intoLast-daysInWeek*(Length(p)-week)), true
}

// WeekDue is the week that a local date falls in, counting back from the plan's end. Dates before
// the first week are in week 1 and those after the last in that. It is false for a plan with no end.
func WeekDue(p *Plan, today time.Time) (int, bool) {
	first, ends := WeekStart(p, 1)
	if !ends {
		return 0, false
	}
	const week = 7 * 24 * 60 * 60
	return min(int(max(dateOf(today).Unix()-first.Unix(), 0)/week)+1, Length(p)), true
}

// Ended reports whether a local date is after the plan's end.
func Ended(p *Plan, today time.Time) bool {
	return p.EndsOn != "" && today.Format(time.DateOnly) > p.EndsOn
}

// Waits returns the date on which the week on offer is due, if doing it today would bring the plan's last week in early.
// A plan that is put off waits for its date.
// A weekend's start is allowed for, as is a week that the person moved to.
func Waits(s *Schedule) (until time.Time, waits bool) {
	start, ends := WeekStart(s.plan, s.next.Week)
	early := 2
	if s.plan.OnWeekdays() && s.latest > 0 {
		early = daysInWeek - 1 // Its days keep to their weekdays anyway.
	}
	if ends && !s.Over() && s.plan.Move.Week < s.next.Week && start.After(s.today.AddDate(0, 0, early)) {
		return start, true
	}
	return s.today, s.putOff > 0
}
