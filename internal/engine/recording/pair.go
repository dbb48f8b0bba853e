package recording

import (
	"cmp"
	"slices"
	"time"

	"rerack/internal/engine/workout"
)

const (
	// MaxJoined bounds the recordings of one workout.
	MaxJoined = 20
	// reach is how far apart the starts of one training can be, and maxRivals how many workouts each way are compared.
	reach, maxRivals = 36 * time.Hour, 25
)

// Pair is a recording that became part of a workout.
type Pair struct {
	// Workout is as it stood after this, and Recording as it stood before.
	Workout, Recording *workout.Workout
	// Gained is false when the workout reads as it did.
	Gained bool
}

// Pairs joins the recordings among finished workouts to the workouts that they are of, where one of the two is fresh.
// It changes none of those given. A workout that is in several pairs is final in its last.
func (r Rules) Pairs(finished []*workout.Workout, fresh func(id string) bool) (pairs []Pair) {
	all := slices.SortedStableFunc(slices.Values(finished), func(a, b *workout.Workout) int { return a.StartedAt.Compare(b.StartedAt) })
	var recordings []int
	for i, w := range all {
		if Is(w) {
			recordings = append(recordings, i)
		}
	}
	// Of two recordings on the date of a workout that has no time, the longer is its own.
	slices.SortStableFunc(recordings, func(a, b int) int { return cmp.Compare(length(all[b]), length(all[a])) })
	for _, i := range recordings {
		if at := r.bestFor(all, i, fresh); at >= 0 {
			joined := r.Join(all[at], all[i])
			_, differs := r.Measured(joined)
			_, differed := r.Measured(all[at])
			gained := readingsOf(joined) != readingsOf(all[at]) || !slices.Equal(joined.Sets, all[at].Sets) || differs && !differed
			pairs = append(pairs, Pair{Workout: joined, Recording: all[i], Gained: gained})
			all[at], all[i] = joined, nil
		}
	}
	return pairs
}

// bestFor returns the place of the workout that the recording at i is likeliest to be of, or -1.
func (r Rules) bestFor(all []*workout.Workout, i int, fresh func(id string) bool) int {
	recording, best, most := all[i], -1, 0.0
	for j := max(i-maxRivals, 0); j < min(i+maxRivals+1, len(all)); j++ {
		w := all[j]
		if w == nil || j == i || w.StartedAt.Sub(recording.StartedAt).Abs() > reach || !fresh(w.ID) && !fresh(recording.ID) ||
			len(workout.Recordings(w))+len(workout.Recordings(recording)) >= MaxJoined {
			continue
		}
		if w.Origin == recording.Origin && recording.RecordedAs == "" {
			continue // A table that lists both means two.
		}
		if keptApart(w, recording) || keptApart(recording, w) {
			continue
		}
		if likeness := r.likeness(w, recording); likeness > most && r.leads(w, recording, fresh) {
			best, most = j, likeness
		}
	}
	return best
}

// leads reports whether w, and not the recording, is the one that stays in the log. What a person or their app
// logged always does. Of two recordings the fuller does, and else the one that they may have worked on.
func (r Rules) leads(w, recording *workout.Workout, fresh func(id string) bool) bool {
	switch ours, theirs := r.fuller(w, recording), r.fuller(recording, w); {
	case !Is(w):
		return true
	case ours != theirs:
		return ours
	case fresh(w.ID) != fresh(recording.ID):
		return !fresh(w.ID)
	}
	return cmp.Or(cmp.Compare(len(recording.Sets), len(w.Sets)), cmp.Compare(w.ID, recording.ID)) < 0
}

// fuller reports whether a has laps or sets for what b only totals, or b is a piece of it.
// A total that disagrees may be the person's correction, so laps do not replace it.
func (r Rules) fuller(a, b *workout.Workout) bool {
	x, y := totalOf(a.Sets), totalOf(b.Sets)
	switch {
	case len(b.Sets) == 0 || len(a.Sets) == 0:
		return len(a.Sets) > 0
	case length(b) < length(a)*4/5 && y.Metres <= x.Metres*0.9, y.Metres == 0 && x.Metres > 0:
		return true
	}
	return len(a.Sets) > len(b.Sets) && near(x.Metres, y.Metres, 0.03)
}
