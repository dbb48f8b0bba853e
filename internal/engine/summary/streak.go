package summary

import (
	"rerack/internal/engine/history"
)

// Streak counts weeks in a row with a workout.
type Streak struct {
	// Weeks runs up to now. A week that has only begun does not break it.
	Weeks   int
	Longest int
}

type streakKey day

func streak(hist *history.Index, thisWeek day) Streak {
	return history.MemoOfSets(hist, streakKey(thisWeek), func() Streak {
		first := thisWeek.midnight().Weekday()
		var starts []day
		for _, on := range trainingDays(hist) {
			if on < thisWeek.plusWeeks(1) && (starts == nil || on >= starts[len(starts)-1].plusWeeks(1)) {
				starts = append(starts, on.weekStart(first))
			}
		}
		var s Streak
		for i, start := range starts {
			if i > 0 && start != starts[i-1].plusWeeks(1) {
				s.Weeks = 0
			}
			s.Weeks++
			s.Longest = max(s.Longest, s.Weeks)
		}
		if len(starts) > 0 && starts[len(starts)-1] < thisWeek.plusWeeks(-1) {
			s.Weeks = 0
		}
		return s
	})
}
