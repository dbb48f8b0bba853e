package recording

import (
	"cmp"
	"slices"

	"rerack/internal/engine/workout"
)

// leadFirst orders a workout's recordings, given as they arrived, by whose numbers count. Of several of one training,
// the lead is the one that would stay in the log if they were there alone: the fuller, or else the earlier.
func (r Rules) leadFirst(recordings []*workout.Workout) []*workout.Workout {
	var leads, others []*workout.Workout
	for _, next := range recordings {
		switch at := slices.IndexFunc(leads, func(lead *workout.Workout) bool { return r.Same(lead, next) }); {
		case at < 0:
			leads = append(leads, next)
		case r.fuller(next, leads[at]) && !r.fuller(leads[at], next):
			others, leads[at] = append(others, leads[at]), next
		default:
			others = append(others, next)
		}
	}
	return append(longestFirst(leads), longestFirst(others)...)
}

func longestFirst(recordings []*workout.Workout) []*workout.Workout {
	return slices.SortedStableFunc(slices.Values(recordings), func(a, b *workout.Workout) int { return cmp.Compare(length(b), length(a)) })
}
