package recording

import (
	"slices"

	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

// JoinByHand makes one of two workouts that the person says are the same, whatever their times and sports.
// What was logged stays in the log rather than what was recorded, and then what counts for a plan.
func (r Rules) JoinByHand(a, b *workout.Workout) Pair {
	switch {
	case Is(a) != Is(b):
		if Is(a) {
			a, b = b, a
		}
	case Is(a) && r.fuller(b, a), !Is(a) && a.Plan == "" && b.Plan != "":
		a, b = b, a
	}
	ids := []string{b.ID}
	for _, recording := range workout.Recordings(b) {
		if !slices.Contains(workout.JoinedByHand(b), recording.ID) {
			ids = append(ids, recording.ID)
		}
	}
	return Pair{Workout: r.join(a, b, ids), Recording: b, Gained: true}
}

// moveByHand gives w the sets of the workouts joined by hand that it does not tell already, and the times that go with that.
func (r Rules) moveByHand(w *workout.Workout, readings *workout.Readings, recordings []*workout.Workout, byHand []string) (moved []workout.MovedSet) {
	for _, other := range recordings {
		if !slices.Contains(byHand, other.ID) {
			continue
		}
		untold := r.untold(w, other)
		switch apart := r.shared(w, other) <= 0; {
		case !apart || length(w) == 0 || r.hasOnlyDate(w):
		case len(untold) > 0:
			readings.EndedAt, readings.DurationStated = readings.EndedAt.Add(length(other)), true
		case Is(other) && !Is(w):
			takeTimes(readings, w, other)
		}
		for _, set := range untold {
			moved = append(moved, workout.MovedSet{Set: set.ID, From: other.ID, Row: set.Row, Target: set.Target, At: set.At})
			guessed := workout.Guessed(other, set)
			other.Sets = slices.DeleteFunc(other.Sets, func(s workout.Set) bool { return s.ID == set.ID })
			// The wait between the two would be taken off the workout's time.
			if len(w.Sets) > 0 && (set.At.Before(w.StartedAt) || set.At.After(w.End())) {
				set.At = w.Sets[len(w.Sets)-1].At
			}
			takeIn(w, set, guessed)
		}
	}
	return moved
}

// untold lists the sets of other that are more training than w holds, and not the same told twice.
func (r Rules) untold(w, other *workout.Workout) (sets []workout.Set) {
	sports, unanswered := r.sportsOf(w), slices.Clone(w.Sets)
	ours, theirs := totalOf(w.Sets), totalOf(other.Sets)
	// A watch that was stopped and started again made two pieces of one run.
	piece := Is(w) && Is(other) && r.shared(w, other) <= 0 && !near(ours.Metres, theirs.Metres, 0.03)
	// One that went nowhere, or beside another sport, was only on the wrong profile.
	wrongProfile := Is(other) && (theirs.Metres < 1000 || !slices.Contains(sports, summary.Lifting))
	for _, set := range other.Sets {
		sport := r.sportOf(other, set)
		at := placeOfEqual(unanswered, set)
		switch {
		case piece, len(w.Sets) == 0:
		case at >= 0:
			unanswered = slices.Delete(unanswered, at, at+1)
			continue
		case Is(other) && set.Reps > 0 && len(workout.SetsOf(w, set.Exercise)) > 0, workout.Guessed(other, set):
			continue
		case set.Reps == 0 && (wrongProfile || sport != summary.Lifting && slices.Contains(sports, sport)):
			continue
		}
		sets = append(sets, set)
	}
	return sets
}

// moveBack returns moved sets to their workouts, as the person has corrected them since.
func moveBack(w *workout.Workout, recordings []*workout.Workout, moved []workout.MovedSet) {
	for _, move := range moved {
		from := slices.IndexFunc(recordings, func(other *workout.Workout) bool { return other.ID == move.From })
		if w.Set(move.Set) == nil || from < 0 {
			continue
		}
		set := *w.Set(move.Set)
		w.RemoveSet(set.ID)
		set.Row, set.Target, set.At = "", 0, move.At
		if row := recordings[from].Row(move.Row); row != nil && row.Exercise == set.Exercise {
			set.Row, set.Target = move.Row, move.Target
		}
		recordings[from].AddSet(set)
	}
}
