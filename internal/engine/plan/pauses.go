package plan

import (
	"slices"
	"time"
)

// maxPauses is how many pauses a plan keeps. The earliest go first, and their days then read as missed.
const maxPauses = 100

// Pause is a time in which a plan was not run. Until is the first local date after it, and empty while none is set.
type Pause struct {
	From  string `json:"from"`
	Until string `json:"until,omitempty"`
}

func (p Pause) holds(date string) bool { return p.From <= date && (p.Until == "" || date < p.Until) }

func (p Pause) malformed() bool { return !isDate(p.From) || p.Until != "" && !isDate(p.Until) }

// PauseUntil records that a plan is not run from today until a date or, with none, until it is started again.
func PauseUntil(p *Plan, today, until string) {
	EndPause(p, today)
	keepPause(p, Pause{today, until})
}

// EndPause ends today any pause that would have gone on.
func EndPause(p *Plan, today string) {
	pauses := p.Pauses
	p.Pauses = nil
	for _, pause := range pauses {
		if pause.Until == "" || pause.Until > today {
			pause.Until = today
		}
		keepPause(p, pause)
	}
}

// MoveStart gives a plan a new start. The days that were off before the last one stay off.
func MoveStart(p *Plan, today, date string) {
	if before, has := weekBeforeStart(p); has && p.StartsOn <= today {
		keepPause(p, before)
	}
	p.StartsOn = date
}

func keepPause(p *Plan, pause Pause) {
	if (pause.Until == "" || pause.From < pause.Until) && !slices.Contains(p.Pauses, pause) {
		p.Pauses = slices.Concat(p.Pauses[max(len(p.Pauses)+1-maxPauses, 0):], []Pause{pause})
	}
}

// weekBeforeStart is the part of a calendar week that came before a plan on fixed weekdays was started.
func weekBeforeStart(p *Plan) (Pause, bool) {
	return Pause{mondayOf(parseDate(p.StartsOn)).Format(time.DateOnly), p.StartsOn}, p.StartsOn != "" && p.OnWeekdays()
}

// isOff reports whether a turn that the plan has gone past fell in a pause, or in the week of its start but before it.
func isOff(s *Schedule, turn Turn) bool {
	due, dated := dateDue(s, turn)
	date := due.Format(time.DateOnly)
	before, has := weekBeforeStart(s.plan)
	return dated && (has && before.holds(date) || slices.ContainsFunc(s.plan.Pauses, func(p Pause) bool { return p.holds(date) }))
}

// dateDue is the last date for which a passed turn was planned. A cycle with no end has none, nor has a week that was jumped over.
func dateDue(s *Schedule, turn Turn) (time.Time, bool) {
	start, ends := WeekStart(s.plan, turn.Week)
	switch {
	case !s.plan.OnWeekdays():
		return start.AddDate(0, 0, daysInWeek-1), ends
	case turn.Week < s.next.Week && s.monday(turn.Week).IsZero():
		return start.AddDate(0, 0, weekdayNumber(turn.Day.Weekday)), ends
	}
	return s.DateOf(turn), true
}

// NewlyOff lists, in order, the turns that a pause takes out of a plan. was and is are its schedules before and after.
func NewlyOff(was, is *Schedule) (turns []Turn) {
	for week := was.next.Week; week <= is.next.Week; week++ {
		for i, day := range is.plan.Days {
			if was.State(week, day.ID) == Open && is.State(week, day.ID) == Off {
				turns = append(turns, Turn{week, &is.plan.Days[i]})
			}
		}
	}
	return turns
}
