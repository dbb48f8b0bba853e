package workout

import (
	"math"
	"slices"
	"time"
)

const (
	// LeftRunningAfter is how much of a workout, beyond its timed sets, shows that nobody stopped the clock.
	LeftRunningAfter = 4 * time.Hour
	// longestDay takes its place where the sets can account for more: a meet, or a hike that has only a distance.
	longestDay = 12 * time.Hour
	// forgottenAfter is the silence that means the person left without pressing Finish.
	forgottenAfter = 2 * time.Hour
	// awayAfter is a gap too long to have been training of any kind.
	awayAfter = 8 * time.Hour
)

// Seconds is how long the workout lasted, or has lasted up to its last set; 0 is unknown.
// A long gap between two sets is not counted.
func (w *Workout) Seconds() float64 { return secondsUntil(w, w.End()) + OffClock(w).Seconds() }

// OffClock is the time of a walk or run that was told during lifting, and took longer than the whole clock ran.
func OffClock(w *Workout) time.Duration {
	// A clock that ran through this share of it was only started late.
	const share = 0.75
	if w.Origin != Own || w.EndedAt.IsZero() {
		return 0
	}
	timed, waited, lifted, last := 0.0, 0.0, false, w.StartedAt
	for i := range w.Sets {
		set := &w.Sets[i]
		if set.Reps == 0 && set.Seconds > 0 && !set.Flagged {
			timed, waited = timed+set.Seconds, waited+set.At.Sub(last).Seconds()
		}
		lifted, last = lifted || set.Reps > 0, set.At
	}
	if !lifted || waited >= share*timed || durationStated(w) {
		return 0
	}
	if clock := secondsUntil(w, w.End()); clock == 0 || timed <= clock {
		return 0
	}
	return durationOf(timed)
}

// End is when the training ended. A workout that was left running ends at its last set,
// which is its start if the sets have no times of their own.
func (w *Workout) End() time.Time {
	switch {
	case w.EndedAt.IsZero():
		return lastActive(w)
	case dictatedAtOnce(w):
		return w.StartedAt
	case !w.LeftRunning():
		return w.EndedAt
	}
	end := lastActive(w)
	if timed := w.StartedAt.Add(durationOf(timedSeconds(w))); allTimed(w) && timed.After(end) {
		end = timed
	}
	if overran(w, end) {
		return w.StartedAt
	}
	return end
}

// dictatedAtOnce tells lifting that was started, logged and finished faster than it can be done, so that its clock timed only the telling.
func dictatedAtOnce(w *Workout) bool {
	const quickestSet = 15 * time.Second
	return w.Origin == Own && len(w.Sets) > 1 && w.EndedAt.Sub(w.StartedAt) < time.Duration(len(w.Sets))*quickestSet &&
		!durationStated(w) && slices.ContainsFunc(w.Sets, func(s Set) bool { return s.Reps > 0 })
}

// LeftRunning reports whether the stored end is far later than any training can have lasted.
func (w *Workout) LeftRunning() bool {
	return w.EndedAt.Sub(w.StartedAt) > LeftRunningAfter && !durationStated(w) && overran(w, w.EndedAt)
}

// overran reports whether the time up to end is more than the workout's sets can account for.
func overran(w *Workout, end time.Time) bool {
	untimed := len(w.Sets) == 0 && (w.Type != "" || w.Origin == Own) || slices.ContainsFunc(w.Sets, distanceAlone)
	if untimed || setsHaveTimes(w) && end.Sub(lastActive(w)) <= forgottenAfter {
		return idleUntil(w, end) > longestDay
	}
	return idleUntil(w, end) > LeftRunningAfter
}

func distanceAlone(s Set) bool { return s.Metres > 0 && s.Seconds == 0 }

// setsHaveTimes is false for most imports, whose sets are all at one time.
func setsHaveTimes(w *Workout) bool {
	return len(w.Sets) > 1 && !w.Sets[0].At.Equal(w.Sets[len(w.Sets)-1].At)
}

// longestWait is the most time before a set, beyond its own, that can have been training.
func longestWait(s *Set) float64 {
	if distanceAlone(*s) {
		return awayAfter.Seconds()
	}
	return forgottenAfter.Seconds()
}

// SetSeconds gives a finished workout the duration that the person states.
func (w *Workout) SetSeconds(seconds float64) {
	end := w.StartedAt.Add(durationOf(seconds + gapSeconds(w)))
	if setsAtEnd(w) {
		for i := range w.Sets {
			w.Sets[i].At = end
		}
	}
	// The wait for a first set is left out of a measured duration, and a stated one must come out as given.
	w.EndedAt, w.DurationStated = end, false
	w.DurationStated = seconds > LeftRunningAfter.Seconds() || math.Abs(w.Seconds()-seconds) >= 1
}

// FollowSetTimes brings a finished workout's duration into step with its sets, which were those of before,
// if it was made of them: a ride is, while a treadmill set among lifts or on a running clock is not.
func (w *Workout) FollowSetTimes(before *Workout) {
	had, has := timedSeconds(before), timedSeconds(w)
	if w.Status != Finished || had == has || !allTimed(w) {
		return
	}
	pauses := before.Seconds() - had
	unclocked := before.Type != "" && (before.Origin != Own || loggedAfterwards(before))
	switch {
	case allTimed(before) && math.Abs(pauses) < 1, unclocked && (len(before.Sets) == 1 && had == 0 || allTimed(before) && pauses < 0):
		w.SetSeconds(has)
	case unclocked && allTimed(before):
		w.SetSeconds(has + pauses)
	}
}

// durationStated reports whether the duration is the person's word, and not a clock's.
func durationStated(w *Workout) bool { return w.DurationStated || loggedAfterwards(w) }

// loggedAfterwards tells a workout that was logged after the fact: it has no prescription, and its sets no times of their own.
func loggedAfterwards(w *Workout) bool {
	return w.Origin == Own && setsAtEnd(w) && !slices.ContainsFunc(w.Rows, func(r Row) bool { return !r.Added })
}

func setsAtEnd(w *Workout) bool {
	return !w.EndedAt.IsZero() && !slices.ContainsFunc(w.Sets, func(s Set) bool { return !s.At.Equal(w.EndedAt) })
}

func allTimed(w *Workout) bool {
	return len(w.Sets) > 0 && !slices.ContainsFunc(w.Sets, func(s Set) bool { return s.Seconds == 0 })
}

func timedSeconds(w *Workout) (seconds float64) {
	for i := range w.Sets {
		seconds += w.Sets[i].Seconds
	}
	return seconds
}

func idleUntil(w *Workout, end time.Time) time.Duration {
	return durationOf(secondsUntil(w, end) - timedSeconds(w))
}

func secondsUntil(w *Workout, end time.Time) float64 {
	seconds := end.Sub(w.StartedAt).Seconds() - gapSeconds(w)
	// One that was started long before its first set begins with that set.
	if len(w.Sets) > 0 && w.Origin == Own || setsHaveTimes(w) {
		if wait := w.Sets[0].At.Sub(w.StartedAt).Seconds() - w.Sets[0].Seconds; wait > longestWait(&w.Sets[0]) && !durationStated(w) {
			seconds -= wait
		}
	}
	return max(seconds, 0)
}

// gapSeconds adds up the gaps between sets that are too long to have been training.
func gapSeconds(w *Workout) (seconds float64) {
	for i := 1; i < len(w.Sets); i++ {
		before, set := &w.Sets[i-1], &w.Sets[i]
		if gap := set.At.Sub(before.At).Seconds() - max(before.Seconds, set.Seconds); gap > longestWait(set) {
			seconds += gap
		}
	}
	return seconds
}

// durationOf keeps to the millisecond, as stored times do.
func durationOf(seconds float64) time.Duration {
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond
}

// EndTime is when a workout finished at now really ended: now, or its last set if it was forgotten.
func (w *Workout) EndTime(now time.Time) time.Time {
	last, patience := lastActive(w), forgottenAfter
	if len(w.Sets) == 0 {
		patience = awayAfter
	}
	if now.Before(last) || now.Sub(last) > patience {
		return last
	}
	return now
}

// Forgotten reports whether a live workout has been silent for so long that the person must have left.
func Forgotten(w *Workout, now time.Time) bool { return w.EndTime(now).Before(now) }

// Elapsed is a live workout's clock: the seconds that it would have lasted if it were finished at now.
// The logger's timers.js keeps the same clock for sets that the server has yet to see.
func Elapsed(w *Workout, now time.Time) float64 { return secondsUntil(w, w.EndTime(now)) }

func lastActive(w *Workout) time.Time {
	if last, _ := lastSet(w); last.At.After(w.StartedAt) {
		return last.At
	}
	return w.StartedAt
}
