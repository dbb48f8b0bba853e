package recording

import (
	"slices"

	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

// mayBeTelling reports whether cardio of a recording's date, whose time says nothing, has the numbers to be that recording.
// People run twice in a day, so what they told hours later must be close to what the watch showed.
func (r Rules) mayBeTelling(w, recording *workout.Workout) bool {
	switch {
	case w.Origin != workout.Own, !r.hasOnlyDate(w):
		return r.holds(w, recording, 0.1)
	case r.atNoon(w):
	case w.End().Before(recording.StartedAt.Add(-toldBefore)):
		return false
	case w.StartedAt.Before(recording.End().Add(toldAfter)):
		return r.holds(w, recording, 0.1)
	}
	return r.holds(w, recording, 0.1) && r.rounds(w, recording)
}

// atNoon tells the time that a date alone becomes.
func (r Rules) atNoon(w *workout.Workout) bool {
	hour, minute, second := r.Start(w).Clock()
	return hour == 12 && minute+second == 0 && onQuarterHour(w)
}

// rounds reports whether a time that was told is within a tenth of the watch's, and it or the distance is the watch's as a person would say it.
func (r Rules) rounds(w, recording *workout.Workout) bool {
	const misread = 0.02
	legs := r.setsIn(w, r.sportsOf(recording)...)
	ours, theirs := totalOf(legs), totalOf(recording.Sets)
	sameWay := ours.Metres > 0 && (near(ours.Metres, theirs.Metres, misread) || roundsDistance(ours.Metres, theirs.Metres))
	if slices.ContainsFunc(legs, func(leg workout.Set) bool { return leg.Seconds == 0 }) {
		return sameWay
	}
	return slices.ContainsFunc([]float64{theirs.Seconds, length(recording).Seconds()}, func(seconds float64) bool {
		return sameWay && near(ours.Seconds, seconds, 0.1) || near(ours.Seconds, seconds, misread) || roundsTime(ours.Seconds, seconds)
	})
}

// Similar reports whether a recording that is not the same as a run or ride is of its date and sport, so that only the person can tell.
func (r Rules) Similar(w, recording *workout.Workout) bool {
	sports := r.sportsOf(w)
	return Is(recording) && w.Date == recording.Date && !slices.Contains(sports, summary.Lifting) &&
		slices.Equal(sports, r.sportsOf(recording)) && !r.Same(w, recording)
}

// Doubts reports whether a run or ride that was logged with no start may be a recording that it was kept apart from.
func (r Rules) Doubts(w, recording *workout.Workout) bool {
	return w.Origin == workout.Own && !Is(w) && w.Joined == nil && r.hasOnlyDate(w) && r.Similar(w, recording)
}
