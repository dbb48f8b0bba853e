package recording

import (
	"math"
	"slices"
	"time"

	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

// mayBeTelling reports whether cardio of a recording's date, whose time says nothing, has the numbers to be that recording.
// People run one route twice in a day, so what they had time to do again must be just what the watch showed.
func (r Rules) mayBeTelling(w, recording *workout.Workout) bool {
	switch {
	case w.Origin != workout.Own, !r.hasOnlyDate(w):
		return r.holds(w, recording, 0.1)
	case r.atNoon(w):
	case w.End().Before(recording.StartedAt.Add(-toldBefore)):
		return false
	case w.StartedAt.Before(recording.End()):
		return r.holds(w, recording, 0.1)
	}
	return r.repeats(w, recording, 5, 0.02)
}

// atNoon tells the time that a date alone becomes.
func (r Rules) atNoon(w *workout.Workout) bool { return workout.IsNoon(r.Start(w)) }

// repeats reports whether a told time is within some seconds of the watch's, and its distance within a share.
func (r Rules) repeats(w, recording *workout.Workout, seconds, share float64) bool {
	ours, theirs := totalOf(r.setsIn(w, r.sportsOf(recording)...)), totalOf(recording.Sets)
	out := min(math.Abs(ours.Seconds-theirs.Seconds), math.Abs(ours.Seconds-length(recording).Seconds()))
	return ours.Seconds > 0 && out <= seconds && near(ours.Metres, theirs.Metres, share)
}

// toldNextMorning finds a run with about a recording's distance and time that was typed with no start on the morning after.
func (r Rules) toldNextMorning(w, recording *workout.Workout) bool {
	start := r.Start(w)
	return r.hasOnlyDate(w) && start.Hour() < 12 && start.AddDate(0, 0, -1).Format(time.DateOnly) == recording.Date &&
		r.repeats(w, recording, 60, 0.1)
}

// Similar reports whether a recording that is not the same as a run or ride is so like it that only the person can tell.
func (r Rules) Similar(w, recording *workout.Workout) bool {
	sports := r.sportsOf(recording)
	return Is(recording) && !slices.Contains(sports, summary.Lifting) && (w.Date == recording.Date || r.toldNextMorning(w, recording)) &&
		(slices.Equal(sports, r.sportsOf(w)) || r.holds(w, recording, 0.1)) && !r.Same(w, recording)
}

// Doubts reports whether a run or ride that was logged may be another workout, and the person has yet to say.
// The other is a recording that it is like, or one more that was logged for the same time.
func (r Rules) Doubts(w, other *workout.Workout) bool {
	switch {
	case w.Origin != workout.Own || Is(w) || keptApart(w, other):
		return false
	case !Is(other):
		return r.hasGivenStart(w) && r.hasGivenStart(other) && r.shared(w, other) > 0 &&
			slices.Equal(r.sportsOf(w), r.sportsOf(other)) && !keptApart(other, w)
	}
	return w.Joined == nil && r.Similar(w, other) && (r.hasOnlyDate(w) || r.holds(w, other, 0.1) || r.shared(w, other) > 0)
}

// hasGivenStart tells cardio that was logged here with its time of day.
func (r Rules) hasGivenStart(w *workout.Workout) bool {
	return w.Origin == workout.Own && !Is(w) && !r.hasOnlyDate(w) && !slices.Contains(r.sportsOf(w), summary.Lifting)
}

// startsRoughly finds a run with just the watch's numbers whose start was remembered badly.
func (r Rules) startsRoughly(w, recording *workout.Workout) bool {
	const outBy = 90 * time.Minute
	return w.Joined == nil && w.Date == recording.Date && w.StartedAt.Sub(recording.StartedAt).Abs() <= outBy &&
		r.hasGivenStart(w) && r.repeats(w, recording, 5, 0.02)
}
