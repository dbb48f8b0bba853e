package records

import (
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// firstWorkouts is how many workouts that name a gym decide which one the imported ones were done in.
const firstWorkouts = 10

// place is where the sets that compete were done. One machine's 60 kg is not another's, so each gym is a place for those.
type place struct {
	all bool
	gym string
	// unnamed takes in the workouts that name no gym.
	unnamed bool
}

var everywhere = place{all: true}

func (p place) holds(gym string) bool { return p.all || gym == p.gym || gym == "" && p.unnamed }

// gyms is what a log shows of where its workouts were done.
type gyms struct {
	// home is the gym of the workouts that name none. It is empty until one is known.
	home string
	// others is whether any workout was done in another.
	others bool
}

func gymsOf(hist *history.Index) gyms {
	type key struct{}
	return history.MemoOfSets(hist, key{}, func() (found gyms) {
		away, votes := map[string]bool{}, map[string]int{}
		var first []string
		for _, o := range hist.Outlines() {
			if _, known := away[o.Gym]; !known && o.Gym != "" {
				away[o.Gym] = o.Open().Away
			}
			if o.Gym != "" && !away[o.Gym] && len(first) < firstWorkouts {
				first = append(first, o.Gym)
				votes[o.Gym]++
			}
		}
		if len(first) > 0 {
			found.home = slices.MaxFunc(first, func(a, b string) int { return votes[a] - votes[b] })
		}
		delete(away, found.home)
		found.others = len(away) > 0
		return found
	})
}

func placeOf(hist *history.Index, m *movement.Movement, gym string) place {
	if !m.OnMachine() {
		return everywhere
	}
	switch known := gymsOf(hist); {
	case gym != "" && gym != known.home:
		return place{gym: gym}
	case known.others:
		return place{gym: known.home, unnamed: true}
	}
	return everywhere
}

// placeOfWorkout allows for a live workout being the first to show which gym is home.
func placeOfWorkout(hist *history.Index, m *movement.Movement, w *workout.Workout) place {
	if m.OnMachine() && !w.Away && gymsOf(hist).home == "" && w.Status != workout.Finished {
		return place{gym: w.Gym, unnamed: true}
	}
	return placeOf(hist, m, w.Gym)
}

// placeToShow picks among the gyms of some sessions, oldest first: the one wanted, or else home, or else the latest.
// several is whether that leaves any session out.
func placeToShow(hist *history.Index, m *movement.Movement, used []string, wanted string) (shown place, several bool) {
	if len(used) == 0 {
		return everywhere, false
	}
	for _, gym := range []string{wanted, "", used[len(used)-1]} {
		if shown = placeOf(hist, m, gym); slices.ContainsFunc(used, shown.holds) {
			break
		}
	}
	return shown, slices.ContainsFunc(used, func(gym string) bool { return !shown.holds(gym) })
}
