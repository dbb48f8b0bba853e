package recording

import (
	"slices"
	"strings"
	"time"

	"rerack/internal/engine/workout"
)

// KeepApart stores in w the person's word that another workout is other training.
// Of a recording it keeps the middle and not the id, so that it holds for any file of that training.
func KeepApart(w, other *workout.Workout) {
	mark := other.ID
	if Is(other) {
		mark = other.StartedAt.Add(length(other) / 2).UTC().Format(time.RFC3339Nano)
	}
	if !keptApart(w, other) {
		w.ApartFrom = strings.TrimSpace(w.ApartFrom + " " + mark)
	}
}

func keptApart(w, other *workout.Workout) bool {
	return slices.ContainsFunc(strings.Fields(w.ApartFrom), func(mark string) bool {
		if !Is(other) {
			return mark == other.ID
		}
		moment, err := time.Parse(time.RFC3339Nano, mark)
		return err == nil && !moment.Before(other.StartedAt) && !moment.After(other.End())
	})
}

// SettleByStart takes the start that w was just given as the person's word on the recordings that it was joined to, asked about
// or kept from before. It is those that the start falls on, and none of the others.
func (r Rules) SettleByStart(before, w *workout.Workout, near []*workout.Workout) {
	w.ApartFrom = ""
	open := slices.DeleteFunc(slices.Clone(near), func(other *workout.Workout) bool {
		return !keptApart(before, other) && (!Is(other) || !r.Doubts(before, other))
	})
	for _, other := range append(open, workout.Recordings(before)...) {
		if w.Date == other.Date && (!Is(other) || r.likeness(w, other) <= roughly) {
			KeepApart(w, other)
		}
	}
}
