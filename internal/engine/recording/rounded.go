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
	if len(w.Sets) != 1 || w.Origin != workout.Own || w.Type == "" {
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

// slipped reports whether a set is flagged and the watch knows better. One that caught only a part of the run, at about its pace, does not.
func (y yielding) slipped(set workout.Set, measured workout.Measures) bool {
	caughtPart := isPart(measured, set.Measures, 0.9) && near(set.Seconds*measured.Metres, measured.Seconds*set.Metres, 0.25)
	return set.Flagged && y.metres && y.seconds && measured.Seconds > 0 && !caughtPart
}

// giveWay empties the numbers of a set for the watch to fill, if they are a slip or each is only a rounding of the watch's, and returns them.
func (y yielding) giveWay(set *workout.Set, measured workout.Measures) (told workout.Set) {
	if y.slipped(*set, measured) {
		told, set.Metres, set.Seconds, set.Flagged = *set, 0, 0, false
		return told
	}
	metres, seconds := y.metres && set.Metres > 0, y.seconds && set.Seconds > 0
	if set.Flagged || measured.Seconds == 0 || metres && !roundsDistance(set.Metres, measured.Metres) || seconds && !roundsTime(set.Seconds, measured.Seconds) {
		return told
	}
	if metres {
		told.Metres, set.Metres = set.Metres, 0
	}
	if seconds {
		told.Seconds, set.Seconds = set.Seconds, 0
	}
	return told
}

// Rounded is what the person gave for a run that shows its watch's exact numbers instead, if those read differently.
func Rounded(w *workout.Workout, wording workout.Wording) (told workout.Measures, replaced bool) {
	if w.Joined == nil || len(w.Joined.Lent) != 1 {
		return told, false
	}
	sets := gathered(w).Sets
	if len(sets) != 1 {
		return told, false
	}
	set, loan := sets[0], w.Joined.Lent[0]
	if loan.Metres > 0 && set.Metres != loan.Metres || loan.Seconds > 0 && set.Seconds != loan.Seconds {
		return told, false
	}
	alone, _ := Apart(w)
	differs := func(given, exact workout.Measures) bool {
		return given.HasAmount() && wording.Set(given) != wording.Set(exact)
	}
	return totalOf(alone.Sets), differs(workout.Measures{Metres: loan.ToldMetres}, workout.Measures{Metres: loan.Metres}) ||
		differs(workout.Measures{Seconds: loan.ToldSeconds}, workout.Measures{Seconds: loan.Seconds})
}

// timedByWatch gives a workout that lasted just as long as its rounded time the length of its recording.
func timedByWatch(shown workout.Readings, lent []workout.Loan, lead *workout.Workout) workout.Readings {
	if len(lent) == 1 && lent[0].ToldSeconds > 0 && math.Abs(shown.EndedAt.Sub(shown.StartedAt).Seconds()-lent[0].ToldSeconds) < 1 {
		shown.EndedAt, shown.DurationStated = shown.StartedAt.Add(length(lead)), true
	}
	return shown
}
