package recording

import (
	"slices"
	"strings"
	"time"

	"rerack/internal/engine/workout"
)

// KeepApart stores in w the person's word that a recording is of other training.
// It keeps the recording's middle and not its id, so that it holds for any file of that training.
func KeepApart(w, recording *workout.Workout) {
	if Is(recording) && !keptApart(w, recording) {
		w.ApartFrom = strings.TrimSpace(w.ApartFrom + " " + recording.StartedAt.Add(length(recording)/2).UTC().Format(time.RFC3339Nano))
	}
}

func keptApart(w, recording *workout.Workout) bool {
	return slices.ContainsFunc(strings.Fields(w.ApartFrom), func(text string) bool {
		moment, err := time.Parse(time.RFC3339Nano, text)
		return err == nil && !moment.Before(recording.StartedAt) && !moment.After(recording.End())
	})
}
