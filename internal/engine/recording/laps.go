package recording

import (
	"cmp"
	"fmt"
	"slices"

	"rerack/internal/engine/workout"
)

// spread puts a watch's laps in the place of a workout's only set, which has their totals. The first lap keeps that set's id.
// A set that answers a target stays whole, since its first lap alone would miss it.
func spread(w *workout.Workout, laps []workout.Set) *workout.Lapped {
	whole := w.Sets[0]
	if row := w.Row(whole.Row); len(laps) < 2 || row == nil || len(row.Targets) > 0 {
		return nil
	}
	w.Sets = nil
	for i, lap := range laps {
		lap.ID, lap.Row, lap.Exercise, lap.Target, lap.At = fmt.Sprintf("lap%d-%s", i+1, w.ID), whole.Row, whole.Exercise, 0, whole.At
		if i == 0 {
			lap.ID, lap.Note, lap.RPE = whole.ID, cmp.Or(whole.Note, lap.Note), cmp.Or(whole.RPE, lap.RPE)
		}
		w.Sets = append(w.Sets, lap)
	}
	return &workout.Lapped{Whole: whole, Laps: slices.Clone(w.Sets)}
}

// gathered is a copy of a workout with one set again for the laps that were spread. Laps that the person has worked on are theirs, and stay.
func gathered(w *workout.Workout) *workout.Workout {
	if w = w.Clone(); w.Joined == nil || w.Joined.Lapped == nil {
		return w
	}
	whole, laps := w.Joined.Lapped.Whole, w.Joined.Lapped.Laps
	first := w.Set(whole.ID)
	changed := func(lap workout.Set) bool {
		now := w.Set(lap.ID)
		return now == nil || now.Row != first.Row || now.Measures != lap.Measures || now.Note != lap.Note || now.Flagged
	}
	if first == nil || slices.ContainsFunc(laps, changed) {
		return w
	}
	first.Measures, first.Note = whole.Measures, whole.Note
	w.Sets = slices.DeleteFunc(w.Sets, func(set workout.Set) bool { return set.ID != whole.ID && workout.IsLentLap(w, set.ID) })
	return w
}
