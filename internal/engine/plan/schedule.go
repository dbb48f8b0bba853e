package plan

import (
	"slices"
	"time"

	"rerack/internal/engine/history"
	"rerack/internal/engine/workout"
)

// Turn is one day of a plan in one week, counted from 1.
type Turn struct {
	Week int
	Day  *Day
}

// State is what has become of a turn.
type State string

// States. A turn is Missed when the plan has gone past it, and it was neither done nor skipped.
// It is Started instead while its workout is live, and Off if it fell before the plan was started or in a pause. A day with no exercises in a week is Rest.
const (
	Open    State = "open"
	Done    State = "done"
	Skipped State = "skipped"
	Missed  State = "missed"
	Started State = "started"
	Off     State = "off"
	Rest    State = "rest"
)

// Schedule is a plan's place on one date. It is derived from the workouts that count as the plan's
// days and from its skips and moves, so nothing has to be repaired when one of those changes.
type Schedule struct {
	plan *Plan
	// today is the date that the place is for. While the plan is put off, that is putOff days ahead.
	today  time.Time
	putOff int
	log    *workoutLog
	// floor is the earliest week that can be on offer, and latest the last that was begun, or 0.
	floor, latest int
	next          Turn
	// swappedTo is the date that next has moved to, if it has changed places with a later day.
	swappedTo time.Time
	live      workout.PlanDay
}

// ScheduleOf works out a plan's place. today is local.
func ScheduleOf(p *Plan, hist *history.Index, today time.Time) *Schedule {
	s := &Schedule{plan: p, today: dateOf(today), log: logOf(p, hist), floor: max(p.Move.Week, 1)}
	if start := parseDate(p.StartsOn); p.Status == Active && start.After(s.today) {
		s.today, s.putOff = start, int(start.Sub(s.today)/(24*time.Hour))
	}
	if due, ends := WeekDue(p, s.today); ends {
		// A move holds against the end date for the week in which it was made.
		if then, _ := WeekDue(p, parseDate(p.Move.Date)); p.Move.Week == 0 || then < due {
			s.floor = max(s.floor, due)
		}
	}
	s.latest = s.latestWeek()
	switch {
	case len(p.Days) == 0:
		s.next = Turn{Week: 1}
	case p.OnWeekdays():
		s.next = s.nextOnWeekdays()
	default:
		s.next = s.firstOpen(max(s.latest, s.floor), 0)
	}
	return s
}

// WithLive tells the schedule of the live workout, which may be nil, and returns it.
func (s *Schedule) WithLive(w *workout.Workout) *Schedule {
	if w != nil && w.Plan == s.plan.ID {
		s.live = workout.PlanDayOf(w)
	}
	return s
}

// Next is the turn on offer. Its Day is nil only for a plan with no days.
func (s *Schedule) Next() Turn { return s.next }

// Over reports whether a plan with an end date is past it, or has had its last day.
func (s *Schedule) Over() bool {
	return s.plan.EndsOn != "" && (Ended(s.plan, s.today) || s.next.Week > Length(s.plan))
}

// Begun reports whether anything has been done, skipped or moved to.
func (s *Schedule) Begun() bool { return s.latest > 0 || s.plan.Move.Week > 0 || len(s.plan.Marks) > 0 }

// Workout returns the last workout that counts as a day of a week, or nil.
func (s *Schedule) Workout(week int, dayID string) *workout.Workout {
	for _, w := range slices.Backward(s.log.byWeek[week]) {
		if w.Day == dayID && s.stands(week, w) {
			return w
		}
	}
	return nil
}

// State says what has become of a day of a week.
func (s *Schedule) State(week int, dayID string) State {
	state := s.stateOnRecord(week, dayID)
	if s.live.Week == week && s.live.Day == dayID && (state == Missed || state == Open && s.Over()) {
		return Started
	}
	return state
}

func (s *Schedule) stateOnRecord(week int, dayID string) State {
	day := s.plan.dayIndex(dayID)
	switch {
	case s.Workout(week, dayID) != nil:
		return Done
	case day < 0:
		return Missed
	case s.rests(week, day):
		return Rest
	case markOf(s.plan, week, dayID).Kind == skip || s.passedAtStart(week, day):
		return Skipped
	case markOf(s.plan, week, dayID).Kind == passedOver:
		return Missed
	case week < s.next.Week, week == s.next.Week && s.plan.OnWeekdays() && day < s.plan.dayIndex(s.next.Day.ID):
		return stateOfPassed(s, Turn{week, &s.plan.Days[day]})
	}
	return Open
}

// TurnOf is the turn that a day counts for if it is started now: its own in this week if that is still
// to do, which makes it a swap or a make-up, and otherwise its next.
func (s *Schedule) TurnOf(day *Day) Turn {
	index := s.plan.dayIndex(day.ID)
	if index < 0 {
		return Turn{s.next.Week, day}
	}
	week := s.weekInCycle(index)
	if s.plan.OnWeekdays() {
		week = s.weekOnWeekdays(index)
	}
	for tried := 0; tried < MaxWeeks && s.rests(week, index); tried++ {
		week++
	}
	return Turn{week, &s.plan.Days[index]}
}

// MakeUps lists the days that were skipped or missed and can still be done for their own week.
func (s *Schedule) MakeUps() []Turn {
	var turns []Turn
	for week := max(s.next.Week-1, s.plan.Move.Week, 1); week <= s.next.Week; week++ {
		for i := range s.plan.Days {
			day := &s.plan.Days[i]
			if state := s.State(week, day.ID); (state == Skipped || state == Missed) && (week == s.next.Week || s.lingers(week)) {
				turns = append(turns, Turn{week, day})
			}
		}
	}
	return turns
}

// lingers reports whether the week before the one on offer can still be made up: in a cycle until a
// day of the next is done, and on fixed weekdays until its Sunday.
func (s *Schedule) lingers(week int) bool {
	if s.plan.OnWeekdays() {
		monday := s.monday(week)
		if monday.IsZero() {
			monday = s.monday(week+1).AddDate(0, 0, -daysInWeek)
		}
		return week >= s.floor && monday.Equal(mondayOf(s.today))
	}
	return week >= s.floor && s.latest == week && len(s.done(week)) > 0
}

func (s *Schedule) weekInCycle(day int) int {
	week, id := s.next.Week, s.plan.Days[day].ID
	done := s.done(s.latest)
	justDone := len(done) > 0 && done[len(done)-1].Day == id
	switch {
	case s.next.Day.ID == id:
	case s.Workout(week, id) != nil && !justDone:
		return week + 1
	case !s.lingers(week - 1):
	case s.Workout(week-1, id) == nil, justDone && parseDate(done[len(done)-1].Date).Equal(s.today):
		return week - 1
	}
	return week
}

// stands is false for a workout that a move back has set aside, so that its day is done again.
func (s *Schedule) stands(week int, w *workout.Workout) bool {
	move := s.plan.Move
	return w.Lap >= move.Lap || week < move.Week || week == move.Week && markOf(s.plan, week, w.Day).Kind == passedOver
}

// done lists the workouts that count in a week, oldest first.
func (s *Schedule) done(week int) []*workout.Workout {
	return slices.DeleteFunc(slices.Clone(s.log.byWeek[week]), func(w *workout.Workout) bool { return !s.stands(week, w) })
}

func (s *Schedule) latestWeek() int {
	latest := s.weekAtStart()
	for _, week := range slices.Backward(s.log.weeks) {
		if len(s.done(week)) > 0 {
			latest = max(latest, week)
			break
		}
	}
	if s.plan.OnWeekdays() {
		// The calendar goes on from a skip as it does from a workout.
		for key, mark := range s.plan.Marks {
			if week, _ := splitKey(key); mark.Kind == skip {
				latest = max(latest, week)
			}
		}
	}
	return latest
}

// rests reports whether every slot of a day is left out in a week.
func (s *Schedule) rests(week, day int) bool {
	d := &s.plan.Days[day]
	mayRest := len(d.Slots) > 0 && !slices.ContainsFunc(d.Slots, func(slot Slot) bool { return len(slot.Weeks) == 0 })
	return mayRest && len(DayInWeek(s.plan, d, week).Slots) == 0
}

// closed reports whether a day of a week is no longer to be offered.
func (s *Schedule) closed(week, day int) bool {
	id := s.plan.Days[day].ID
	kind := markOf(s.plan, week, id).Kind
	return kind == skip || kind == passedOver || s.Workout(week, id) != nil || s.passedAtStart(week, day) || s.rests(week, day)
}

// firstOpen is the first turn that is not closed, from a day of a week on.
func (s *Schedule) firstOpen(week, day int) Turn {
	// Only a plan whose last week is all rest, and which ends there, has none.
	for last := week + maxMarks + MaxWeeks; week < last; week, day = week+1, 0 {
		for ; day < len(s.plan.Days); day++ {
			if !s.closed(week, day) {
				return Turn{week, &s.plan.Days[day]}
			}
		}
	}
	return Turn{week, &s.plan.Days[0]}
}
