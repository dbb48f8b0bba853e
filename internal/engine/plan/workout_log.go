package plan

import (
	"maps"
	"slices"
	"time"

	"rerack/internal/engine/history"
	"rerack/internal/engine/workout"
)

// workoutLog is the workouts that count as days of one plan.
type workoutLog struct {
	// byWeek is oldest first, and weeks lists its keys in order.
	byWeek map[int][]*workout.Workout
	weeks  []int
	// matched holds the weeks of the workouts that do not carry one.
	matched map[string]int
	lastLap int
}

func logOf(p *Plan, hist *history.Index) *workoutLog {
	if hist == nil || p.ID == "" || len(p.Days) == 0 {
		return &workoutLog{}
	}
	type key struct{ plan, start string }
	return history.MemoOfSets(hist, key{p.ID, startKey(p)}, func() *workoutLog {
		own := hist.Where(func(o *history.Outline) bool { return o.Plan == p.ID && o.Open().Day != "" && Counts(o.Open()) })
		log := &workoutLog{byWeek: map[int][]*workout.Workout{}, matched: matchToStart(p, own)}
		for _, w := range own {
			if week := max(w.Week, log.matched[w.ID]); week > 0 {
				log.byWeek[week], log.lastLap = append(log.byWeek[week], w), max(log.lastLap, w.Lap)
			}
		}
		log.weeks = slices.Sorted(maps.Keys(log.byWeek))
		return log
	})
}

// WeekDone is the week that a workout of a plan is for, or 0.
func WeekDone(p *Plan, hist *history.Index, w *workout.Workout) int {
	if w.Week > 0 {
		return w.Week
	}
	return logOf(p, hist).matched[w.ID]
}

// Without is a history of only a plan's workouts, less one, for asking where that one belongs.
func Without(p *Plan, hist *history.Index, id string) *history.Index {
	return history.New(hist.Where(func(o *history.Outline) bool { return o.Plan == p.ID && o.ID != id }), nil)
}

// WeekInThePast is the week for which a finished workout counts as a day. One that is older than others of
// the plan fills a gap beside them, and never moves the plan on. hist must not hold the workout.
func WeekInThePast(p *Plan, hist *history.Index, day *Day, w *workout.Workout) int {
	s := ScheduleOf(p, hist, parseDate(w.Date))
	before, after, floor := 0, 0, p.Move.Week
	// A move holds only from its date, if the plan had been followed before it.
	early := w.Date < p.Move.Date && len(s.log.weeks) > 0 && s.log.weeks[0] < floor
	if early {
		floor = 0
	}
	var first time.Time
	for _, week := range s.log.weeks {
		for _, other := range s.done(week) {
			if !other.StartedAt.After(w.StartedAt) {
				before = max(before, week)
			} else if week >= floor && (after == 0 || other.StartedAt.Before(first)) {
				after, first = week, other.StartedAt
			}
		}
	}
	if early && p.OnWeekdays() && before > 0 && s.monday(before).Equal(mondayOf(s.today)) {
		return before
	}
	if after == 0 {
		return s.TurnOf(day).Week
	}
	from := min(max(before, after-1, floor, 1), after)
	if early && before > 0 {
		from = min(before, after)
	}
	for week := from; p.OnWeekdays() && week <= after; week++ {
		if s.monday(week).Equal(mondayOf(s.today)) {
			return week
		}
	}
	for week := from; week <= after; week++ {
		if s.Workout(week, day.ID) == nil {
			return week
		}
	}
	return from
}
