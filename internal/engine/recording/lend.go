package recording

import (
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

// lend gives the sets of each sport the distance and time that they lack, and says what it gave.
func (r Rules) lend(w *workout.Workout, recordings []*workout.Workout, yields yielding) (lent []workout.Loan, lapped *workout.Lapped) {
	for _, sport := range r.sportsOf(w) {
		measured := r.onceEach(r.leadFirst(recordings), func(other *workout.Workout) bool {
			return slices.Equal(r.sportsOf(other), []string{sport}) && totalOf(other.Sets).Metres > 0 &&
				!slices.ContainsFunc(other.Sets, func(set workout.Set) bool { return set.Flagged })
		})
		legs := r.setsIn(w, sport)
		if sport == summary.Lifting || len(measured) == 0 || len(legs) == 0 {
			continue
		}
		var laps []workout.Set
		for _, recording := range measured {
			laps = append(laps, recording.Sets...)
		}
		switch ours, theirs := totalOf(legs), totalOf(laps); {
		case len(legs) == 1 && (isWhole(ours, theirs) || yields.slipped(legs[0], theirs)):
			loans, allLent := fillWhole(w, legs[0], laps, yields)
			if lent = append(lent, loans...); allLent {
				lapped = spread(w, laps)
			}
		case len(legs) > 1 && slices.EqualFunc(legs, laps, sameLap):
			lent = append(lent, fill(w, legs, laps)...)
		case !Is(w) && (len(legs) > 1 || ours.Metres == 0 || isPart(ours, theirs, 0.5)):
			lent = append(lent, addRest(w, legs, theirs, measured[0].ID)...)
		}
	}
	return lent, lapped
}

// isWhole reports whether one set stands for all that was measured. A watch that missed much of the way would lend it a false pace.
func isWhole(set, measured workout.Measures) bool {
	if set.Seconds > 0 {
		return near(set.Seconds, measured.Seconds, 0.1)
	}
	return set.Metres >= measured.Metres/2 && measured.Metres >= set.Metres*0.9
}

// fillWhole gives such a set what it lacks, and the exact numbers for those that were rounded.
// It reports whether that leaves the workout with no distance or time but the watch's.
func fillWhole(w *workout.Workout, leg workout.Set, laps []workout.Set, yields yielding) (lent []workout.Loan, allLent bool) {
	var told workout.Set
	measured := totalOf(laps)
	if len(laps) == 1 {
		measured.AvgHR = laps[0].AvgHR
	}
	measured.Metres, measured.Seconds = measure.Round(measured.Metres, 2), measure.Round(measured.Seconds, 2)
	if len(w.Sets) == 1 {
		told = yields.giveWay(&w.Sets[0], measured)
		allLent = yields.metres && yields.seconds && w.Sets[0].Metres+w.Sets[0].Seconds == 0
	}
	lent = fill(w, []workout.Set{leg}, []workout.Set{{Measures: measured}})
	for i := range lent {
		lent[i].ToldMetres, lent[i].ToldSeconds, lent[i].ToldFlagged = told.Metres, told.Seconds, told.Flagged
	}
	return lent, allLent
}

// isPart reports whether both a distance and a time are under a share of the whole. Where only one is, it is a disagreement.
func isPart(part, whole workout.Measures, share float64) bool {
	return part.Metres < whole.Metres*share && part.Seconds < whole.Seconds*share
}

// sameLap allows for a lap button that is pressed by hand.
func sameLap(leg, lap workout.Set) bool {
	const slack = 0.2
	return leg.Seconds > 0 && near(leg.Seconds, lap.Seconds, slack) || leg.Metres > 0 && near(leg.Metres, lap.Metres, slack)
}

// fill gives each leg what it lacks of its lap.
func fill(w *workout.Workout, legs, laps []workout.Set) (lent []workout.Loan) {
	for i, lap := range laps[:len(legs)] {
		leg := legs[i]
		loan, set := workout.Loan{Set: leg.ID}, w.Set(leg.ID)
		if set.Metres == 0 {
			set.Metres, loan.Metres = lap.Metres, lap.Metres
		}
		if set.Seconds == 0 {
			set.Seconds, loan.Seconds = lap.Seconds, lap.Seconds
		} else if loan.Metres > 0 {
			loan.Took = lap.Seconds
		}
		if set.AvgHR == 0 {
			set.AvgHR, loan.AvgHR = lap.AvgHR, lap.AvgHR
		}
		if loan != (workout.Loan{Set: leg.ID}) {
			lent = append(lent, loan)
		}
	}
	return lent
}

// addRest adds what was measured beyond legs that cannot be paired with laps. Unless every leg has both, the distance left
// and the time left are not of the same stretch, so each is a set of its own and claims no pace.
func addRest(w *workout.Workout, legs []workout.Set, whole workout.Measures, recordingID string) (lent []workout.Loan) {
	ours, last := totalOf(legs), legs[len(legs)-1]
	paced := !slices.ContainsFunc(legs, func(leg workout.Set) bool { return leg.Metres == 0 || leg.Seconds == 0 })
	// A watch that missed much of the session would give it a false pace.
	if whole.Seconds < ours.Seconds*3/4 || slices.ContainsFunc(legs, workout.IsRestOfSession) || paced && !isPart(ours, whole, 0.9) {
		return nil
	}
	if ours.Metres < whole.Metres*0.99 {
		lent = append(lent, workout.Loan{Set: "metres-" + recordingID, Metres: measure.Round(whole.Metres-ours.Metres, 2), Added: true})
		// Time that was logged for another exercise of the sport is not this one's.
		if !slices.ContainsFunc(legs, func(leg workout.Set) bool { return leg.Exercise != last.Exercise }) {
			lent[0].Took = whole.Seconds
		}
	}
	if ours.Seconds < whole.Seconds*0.97 {
		lent = append(lent, workout.Loan{Set: "seconds-" + recordingID, Seconds: measure.Round(whole.Seconds-ours.Seconds, 2), Added: true})
	}
	if paced {
		lent[0].Seconds, lent = lent[1].Seconds, lent[:1]
	}
	at := slices.IndexFunc(w.Sets, func(set workout.Set) bool { return set.ID == last.ID })
	for i, loan := range lent {
		w.Sets = slices.Insert(w.Sets, at+1+i, workout.Set{
			ID: loan.Set, Row: last.Row, Exercise: last.Exercise, At: last.At, Note: workout.RestByWatch,
			Measures: workout.Measures{Metres: loan.Metres, Seconds: loan.Seconds},
		})
	}
	return lent
}

// takeBack removes what was lent, where the person has not changed it since.
func takeBack(w *workout.Workout, lent []workout.Loan) {
	for _, loan := range lent {
		set := w.Set(loan.Set)
		if set == nil {
			continue
		}
		own := set.Measures
		swap(&own.Metres, loan.Metres, loan.ToldMetres)
		swap(&own.Seconds, loan.Seconds, loan.ToldSeconds)
		swap(&own.AvgHR, loan.AvgHR, 0)
		if own.HasAmount() {
			set.Measures = own
			set.Flagged = set.Flagged || loan.ToldFlagged && own.Metres == loan.ToldMetres && own.Seconds == loan.ToldSeconds
		} else if loan.Added {
			w.Sets = slices.DeleteFunc(w.Sets, func(s workout.Set) bool { return s.ID == loan.Set })
		}
	}
}

// Measured is the distance and moving time of a workout's recordings, if it is of their one sport and says something else.
func (r Rules) Measured(w *workout.Workout) (total workout.Measures, differs bool) {
	sports := r.sportsOf(w)
	if len(sports) != 1 || sports[0] == summary.Lifting || Is(w) {
		return total, false
	}
	var laps []workout.Set
	for _, recording := range r.onceEach(r.leadFirst(workout.Recordings(w)), func(other *workout.Workout) bool { return slices.Equal(r.sportsOf(other), sports) }) {
		laps = append(laps, recording.Sets...)
	}
	total, ours := totalOf(laps), totalOf(w.Sets)
	timeDiffers := len(w.Sets) == 1 && !near(total.Seconds, ours.Seconds, 0.01)
	return total, total.Metres > 0 && total.Seconds > 0 && (timeDiffers || !near(total.Metres, ours.Metres, 0.01))
}
