package recording

import (
	"math"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/workout"
)

// roundsDistance reports whether a person who covered the measured metres might say the told ones.
func roundsDistance(told, measured float64) bool {
	_, mile := measure.LongUnit(measure.Mi)
	return isRounding(told, measured, []float64{100, mile / 10}, []float64{500, 1000, mile / 2, mile})
}

func roundsTime(told, measured float64) bool {
	return isRounding(told, measured, []float64{60}, []float64{5 * 60})
}

// isRounding allows a tenth at most. People cut a number off at a fine step, and go to the nearest of a coarse one.
func isRounding(told, measured float64, fine, coarse []float64) bool {
	out := math.Abs(told - measured)
	isMultiple := func(step float64) bool { return math.Abs(math.Remainder(told, step)) < step/100 }
	cutOff := slices.ContainsFunc(fine, func(step float64) bool { return isMultiple(step) && out < step })
	nearest := slices.ContainsFunc(coarse, func(step float64) bool { return isMultiple(step) && out <= step/2 })
	return near(told, measured, 0.1) && (out < 1 || cutOff || nearest)
}

// yielding says which numbers of a run that was told whole may give way to a watch's.
type yielding struct{ metres, seconds bool }

// yieldingOf leaves out what the person has kept or corrected since a recording was joined.
func yieldingOf(w *workout.Workout) yielding {
	if len(w.Sets) != 1 || w.Origin != workout.Own || w.Type == "" || w.Sets[0].Flagged {
		return yielding{}
	}
	if w.Joined == nil {
		return yielding{metres: true, seconds: true}
	}
	set := w.Sets[0]
	for _, loan := range w.Joined.Lent {
		if loan.Set == set.ID {
			return yielding{metres: loan.Metres == set.Metres, seconds: loan.Seconds == set.Seconds}
		}
	}
	return yielding{}
}

// giveWay empties the numbers of a set for the watch to fill, if each is only a rounding of the watch's, and returns them.
func (y yielding) giveWay(set *workout.Set, measured workout.Measures) (told workout.Measures) {
	metres, seconds := y.metres && set.Metres > 0, y.seconds && set.Seconds > 0
	if measured.Seconds == 0 || metres && !roundsDistance(set.Metres, measured.Metres) || seconds && !roundsTime(set.Seconds, measured.Seconds) {
		return told
	}
	if metres && set.Metres != measured.Metres {
		told.Metres, set.Metres = set.Metres, 0
	}
	if seconds && set.Seconds != measured.Seconds {
		told.Seconds, set.Seconds = set.Seconds, 0
	}
	return told
}

// Rounded is what the person gave for a run that shows its watch's exact numbers instead.
func Rounded(w *workout.Workout) (told workout.Measures, replaced bool) {
	if w.Joined == nil || len(w.Sets) != 1 || len(w.Joined.Lent) != 1 {
		return told, false
	}
	set, loan := w.Sets[0], w.Joined.Lent[0]
	if loan.Metres > 0 && set.Metres != loan.Metres || loan.Seconds > 0 && set.Seconds != loan.Seconds {
		return told, false
	}
	alone, _ := Apart(w)
	return totalOf(alone.Sets), loan.ToldMetres+loan.ToldSeconds > 0
}

// timedByWatch gives a workout that lasted just as long as its rounded time the length of its recording.
func timedByWatch(shown workout.Readings, lent []workout.Loan, recordings []*workout.Workout) workout.Readings {
	if len(lent) == 1 && lent[0].ToldSeconds > 0 && math.Abs(shown.EndedAt.Sub(shown.StartedAt).Seconds()-lent[0].ToldSeconds) < 1 {
		shown.EndedAt, shown.DurationStated = shown.StartedAt.Add(length(longestFirst(recordings)[0])), true
	}
	return shown
}
