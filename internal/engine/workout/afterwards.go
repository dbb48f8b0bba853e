package workout

import (
	"slices"
	"time"
)

// ToldAfterwards reports whether a finished run or ride took longer than its clock ran, so that the clock timed only the typing.
func ToldAfterwards(w *Workout) bool {
	// Nobody covers more metres than topSpeed in a second.
	const share, topSpeed = 0.75, 25
	if w.Origin != Own || w.Type == "" || durationStated(w) || slices.ContainsFunc(w.Sets, func(s Set) bool { return s.Reps > 0 }) {
		return false
	}
	least := 0.0
	for _, set := range w.Sets {
		least += max(set.Seconds, set.Metres/topSpeed)
	}
	return w.EndedAt.Sub(w.StartedAt).Seconds() < share*least
}

// IsNoon tells the local time that a date alone becomes.
func IsNoon(local time.Time) bool {
	hour, minute, second := local.Clock()
	return hour == 12 && minute+second+local.Nanosecond() == 0
}

// WasDateAlone stands in for StartUnknown in what the first release stored, which had only noon to show it.
func WasDateAlone(w *Workout, localStart time.Time) bool {
	return w.Origin == Own && w.Status == Finished && IsNoon(localStart)
}

// DisownClock gives a workout that was told afterwards the time of its sets, and no start.
func DisownClock(w *Workout) {
	w.EndedAt, w.DurationStated, w.StartUnknown = w.StartedAt.Add(durationOf(timedSeconds(w))), true, true
}
