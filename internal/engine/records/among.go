package records

import (
	"cmp"
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// Among is Of for some of a movement's sessions, which are oldest first.
func Among(hist *history.Index, sessions []history.Session, m *movement.Movement, gym string) Bests {
	used := make([]string, len(sessions))
	for i, session := range sessions {
		used[i] = session.Workout.Gym
	}
	at, several := placeToShow(hist, m, used, gym)
	bests := bestsOf(slices.DeleteFunc(slices.Clone(sessions), func(s history.Session) bool { return !at.holds(s.Workout.Gym) }), m)
	bests.OfOneGym, bests.Gym, bests.at = several, at.gym, at
	return bests
}

func bestsOf(sessions []history.Session, m *movement.Movement) Bests {
	b := board{movement: m}
	type entry struct {
		set workout.Set
		in  *workout.Workout
	}
	var marks []entry
	var laps []workout.Set
	for i, session := range sessions {
		for j := range session.Sets {
			if b.enter(history.NumbersOf(&session.Sets[j]), len(marks)) {
				marks = append(marks, entry{session.Sets[j], session.Workout})
			}
		}
		if !hasLaps(m) {
			continue
		}
		if laps = append(laps, session.Sets...); i+1 == len(sessions) || sessions[i+1].Workout != session.Workout {
			for _, s := range b.enterLaps(numbersOf(laps), len(marks), func() *workout.Workout { return session.Workout }) {
				marks = append(marks, entry{s.standFor(laps[s.last]), session.Workout})
			}
			laps = nil
		}
	}
	return b.bests(func(by int) (workout.Set, *workout.Workout) { return marks[by].set, marks[by].in })
}

// Headline is the one best to show: the heaviest set, or else the most reps, the farthest or the longest. It may be nil.
func (b Bests) Headline() *Best { return cmp.Or(b.TopWeight, b.MostReps, b.Farthest, b.Longest) }
