package plan

import "time"

// PutOff returns the date for which a schedule stands, and how many days away that is: none, unless the plan is put off.
func PutOff(s *Schedule) (date time.Time, days int) { return s.today, s.putOff }

// LastDate is when the last day of this run through a plan falls if no more weeks are taken off. Only fixed weekdays give one.
func LastDate(s *Schedule) (date time.Time, known bool) {
	p := s.plan
	if !p.OnWeekdays() || s.next.Day == nil {
		return date, false
	}
	weeksLeft := Length(p) - 1 - (s.next.Week-1)%Length(p)
	day := len(p.Days) - 1
	for day > 0 && s.rests(s.next.Week+weeksLeft, day) {
		day--
	}
	return mondayOf(s.DateOf(s.next)).AddDate(0, 0, daysInWeek*weeksLeft+weekdayNumber(p.Days[day].Weekday)), true
}

// stateOfPassed is the state of a turn that the plan has gone past with nothing done. Nobody misses a day before they start, or in a pause.
func stateOfPassed(s *Schedule, turn Turn) State {
	switch {
	case s.plan.OnWeekdays() && s.plan.Status == Saved && !s.Begun():
		return Open
	case isOff(s, turn):
		return Off
	}
	return Missed
}

// LateStart returns the days of the first week that are left out because a plan on fixed weekdays was followed after them,
// and the coming Monday, from which none would be. There are none once the plan is under way, or if it has an end to keep to.
func LateStart(s *Schedule) (left []string, monday time.Time) {
	if s.Begun() || s.putOff > 0 || s.plan.EndsOn != "" || !s.plan.OnWeekdays() || s.next.Week > 1 {
		return nil, monday
	}
	for i, day := range s.plan.Days[:s.plan.dayIndex(s.next.Day.ID)] {
		if !s.rests(1, i) {
			left = append(left, day.Name)
		}
	}
	return left, mondayOf(s.today).AddDate(0, 0, daysInWeek)
}
