package plan

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/history"
	"rerack/internal/engine/workout"
)

const (
	// LastWeek bounds the week of a workout, a mark or a move.
	LastWeek = 2_000_000
	// maxMarks is how many marks a plan keeps. The earliest go first, and their days then read as missed.
	maxMarks = 500
)

// Mark is what was decided about a turn without a workout.
type Mark struct {
	Kind MarkKind `json:"kind"`
	// Date is the local date that a skip is for.
	Date string `json:"date,omitempty"`
	// Order counts a plan's marks from 1, as they were made.
	Order int `json:"order,omitempty"`
}

// MarkKind says why a turn has a mark.
type MarkKind string

const (
	skip MarkKind = "skip"
	// passedOver is a day that a move, or an edit to the plan, left behind.
	passedOver MarkKind = "passed_over"
	// reopened is a day that Position counts, and whose workout has gone.
	reopened MarkKind = "reopened"
)

// Move is where the person last sent a plan.
type Move struct {
	Week int `json:"week"`
	// Lap goes up with each move back. From the move on, workouts of an earlier lap no longer count.
	Lap int `json:"lap,omitempty"`
	// Rounds is how many were over when the person last chose to go again from week 1.
	Rounds int `json:"rounds,omitempty"`
	// Date is the local date on which the day that was moved to falls.
	Date string `json:"date"`
}

func markKey(week int, dayID string) string { return strconv.Itoa(week) + "/" + dayID }

func splitKey(key string) (week int, dayID string) {
	number, dayID, _ := strings.Cut(key, "/")
	week, _ = strconv.Atoi(number)
	return week, dayID
}

func markOf(p *Plan, week int, dayID string) Mark {
	if len(p.Marks) == 0 {
		return Mark{}
	}
	return p.Marks[markKey(week, dayID)]
}

func lastOrder(p *Plan) (last int) {
	for _, mark := range p.Marks {
		last = max(last, mark.Order)
	}
	return last
}

func setMark(p *Plan, week int, dayID string, mark Mark) {
	marks := make(map[string]Mark, len(p.Marks)+1)
	maps.Copy(marks, p.Marks)
	mark.Order = lastOrder(p) + 1
	if marks[markKey(week, dayID)] = mark; len(marks) > maxMarks {
		delete(marks, slices.MinFunc(slices.Collect(maps.Keys(marks)), func(a, b string) int {
			return cmp.Or(marks[a].Order-marks[b].Order, strings.Compare(a, b))
		}))
	}
	p.Marks = marks
}

// Skip records on the plan that a turn is skipped, unless it is closed already. The schedule is then out of date.
func (s *Schedule) Skip(turn Turn) {
	if day := s.plan.dayIndex(turn.Day.ID); day >= 0 && !s.closed(turn.Week, day) {
		setMark(s.plan, turn.Week, turn.Day.ID, Mark{Kind: skip, Date: s.DateOf(turn).Format(time.DateOnly)})
	}
}

// TurnToSkip is the turn that is meant when a day is skipped with no week. Said twice, it means the same one.
func (s *Schedule) TurnToSkip(day *Day) Turn {
	for week := s.next.Week; week >= s.next.Week-1; week-- {
		mark := markOf(s.plan, week, day.ID)
		if mark.Kind == skip && mark.Order == lastOrder(s.plan) && !parseDate(mark.Date).Before(s.today) && len(s.done(week+1)) == 0 && s.Workout(week, day.ID) == nil {
			return Turn{week, day}
		}
	}
	if day.ID == s.next.Day.ID {
		return s.next
	}
	return Turn{min(s.TurnOf(day).Week, s.next.Week), day}
}

// GoTo records on the plan that a turn is next. The days before it are passed over. Going back to or
// past a day that was done means doing everything from there again. The schedule is then out of date.
func (s *Schedule) GoTo(turn Turn) {
	p := s.plan
	if turn.Week == s.next.Week && turn.Day.ID == s.next.Day.ID {
		return
	}
	move := Move{Week: turn.Week, Lap: p.Move.Lap, Rounds: p.Move.Rounds, Date: s.today.Format(time.DateOnly)}
	if p.OnWeekdays() {
		move.Date = s.today.AddDate(0, 0, (weekdayNumber(turn.Day.Weekday)-weekdayOf(s.today)+daysInWeek)%daysInWeek).Format(time.DateOnly)
	}
	if turn.Week < s.next.Week-1 || turn.Week < s.latest || s.Workout(turn.Week, turn.Day.ID) != nil {
		move.Lap = max(move.Lap, s.log.lastLap) + 1
	}
	target, marks := p.dayIndex(turn.Day.ID), maps.Clone(p.Marks)
	maps.DeleteFunc(marks, func(key string, mark Mark) bool {
		week, day := splitKey(key)
		return mark.Kind != reopened && (week > turn.Week || week == turn.Week && p.dayIndex(day) >= target)
	})
	if p.Move, p.Marks = move, marks; len(marks) == 0 {
		p.Marks = nil
	}
	for _, day := range p.Days[:max(target, 0)] {
		if markOf(p, turn.Week, day.ID).Kind != skip || s.Workout(turn.Week, day.ID) != nil {
			setMark(p, turn.Week, day.ID, Mark{Kind: passedOver})
		}
	}
}

// KeepPlace gives an edited plan its place from before, so that adding, removing or moving days
// does not change the week, and a new day does not push in ahead of the one that was next.
func KeepPlace(p, before *Plan, hist *history.Index, today time.Time) {
	p.Position, p.Passed, p.Move, p.Marks = before.Position, before.Passed, before.Move, maps.Clone(before.Marks)
	p.StartsOn, p.Pauses, p.Scheduled = before.StartsOn, slices.Clone(before.Pauses), before.Scheduled
	sameDays := slices.EqualFunc(p.Days, before.Days, func(a, b Day) bool { return a.ID == b.ID && a.Weekday == b.Weekday })
	if len(before.Days) == 0 || len(p.Days) == 0 || sameDays {
		return
	}
	keepStart(p, before)
	was := ScheduleOf(before, hist, today)
	partWay := was.latest == was.next.Week || was.next.Day != &before.Days[0]
	for i, day := range p.Days {
		if before.Day(day.ID) != nil {
			continue
		}
		for week := max(was.latest, was.floor); week < was.next.Week; week++ {
			setMark(p, week, day.ID, Mark{Kind: passedOver})
		}
		if partWay && !p.OnWeekdays() && i < p.dayIndex(was.next.Day.ID) {
			setMark(p, was.next.Week, day.ID, Mark{Kind: passedOver})
		}
	}
}

// Counts reports whether a finished workout did enough to be a day of a plan: a working set, unless
// it had none to do, or time alone, as a run does.
func Counts(w *workout.Workout) bool {
	if slices.ContainsFunc(w.Sets, func(s workout.Set) bool { return s.Kind.Works() }) {
		return true
	}
	targets := 0
	for _, row := range w.Rows {
		if targets += len(row.Targets); slices.ContainsFunc(row.Targets, func(t workout.Target) bool { return t.Kind.Works() }) {
			return false
		}
	}
	return targets > 0 && len(w.Sets) > 0 || targets == 0 && len(w.Sets) == 0
}

func validatePlace(p *Plan) error {
	if move := p.Move; move != (Move{}) && (move.Week < 1 || move.Week > LastWeek || min(move.Lap, move.Rounds) < 0 || max(move.Lap, move.Rounds) > LastWeek || !isDate(move.Date)) {
		return fault.Invalid("move", "A move has a week, from 1, and the date on which it was made.")
	}
	if p.StartsOn != "" && !isDate(p.StartsOn) {
		return fault.Invalid("starts_on", "A plan's start is a date, as YYYY-MM-DD.")
	}
	if p.Scheduled != (Scheduled{}) && !isDate(p.Scheduled.Date) {
		return fault.Invalid("scheduled", "A workout is scheduled for a date, as YYYY-MM-DD.")
	}
	if len(p.Pauses) > 2*maxPauses || slices.ContainsFunc(p.Pauses, Pause.malformed) {
		return fault.Invalid("pauses", "A plan keeps at most %d pauses, with their dates as YYYY-MM-DD.", maxPauses)
	}
	if len(p.Marks) > 2*maxMarks {
		return fault.Invalid("marks", "A plan keeps at most %d skipped days.", maxMarks)
	}
	for key, mark := range p.Marks {
		week, day := splitKey(key)
		known := mark.Kind == skip && isDate(mark.Date) || (mark.Kind == passedOver || mark.Kind == reopened) && mark.Date == ""
		if !known || week < 1 || week > LastWeek || day == "" || short("marks", day, maxID) != nil {
			return fault.Invalid("marks", "A skipped day has a week, a day and a date.")
		}
	}
	return nil
}
