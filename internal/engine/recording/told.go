package recording

import (
	"math"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

// mayBeTelling reports whether cardio of a recording's date, whose time says nothing, has the numbers to be that recording.
// People run twice in a day, so what they told hours later must be what the watch showed.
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

// rounds reports whether the distance and the time that were told are the watch's, as a person would round them.
func (r Rules) rounds(w, recording *workout.Workout) bool {
	legs := r.setsIn(w, r.sportsOf(recording)...)
	ours, theirs := totalOf(legs), totalOf(recording.Sets)
	_, mile := measure.LongUnit(measure.Mi)
	if ours.Metres > 0 && theirs.Metres > 0 && !isRounding(ours.Metres, theirs.Metres, 100, 1000, mile) {
		return false
	}
	untimed := slices.ContainsFunc(legs, func(leg workout.Set) bool { return leg.Seconds == 0 })
	return untimed || slices.ContainsFunc([]float64{theirs.Seconds, length(recording).Seconds()}, func(seconds float64) bool {
		return isRounding(ours.Seconds, seconds, 60, 5*60)
	})
}

// isRounding allows any number 2% or the finest step. One that is round in a coarser step may be 6% out, as "4 miles" is for 4.15.
func isRounding(told, measured, finest float64, coarser ...float64) bool {
	round := slices.ContainsFunc(coarser, func(step float64) bool {
		return math.Abs(math.Remainder(told, step)) < step/100 && math.Abs(told-measured) <= step/2
	})
	return math.Abs(told-measured) <= finest || near(told, measured, 0.02) || round && near(told, measured, 0.06)
}

// Similar reports whether a recording that is not the same as a run or ride is of its date and sport, so that only the person can tell.
func (r Rules) Similar(w, recording *workout.Workout) bool {
	sports := r.sportsOf(w)
	return Is(recording) && w.Date == recording.Date && !slices.Contains(sports, summary.Lifting) &&
		slices.Equal(sports, r.sportsOf(recording)) && !r.Same(w, recording)
}
