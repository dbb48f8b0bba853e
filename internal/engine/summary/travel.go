package summary

import (
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// Travel says how far and how fast each sport of a group went: "42 km at 5:30 /km".
func (g *Group) Travel(unit measure.Distances) map[string]string {
	type paced struct {
		movement        *movement.Movement
		seconds, metres float64
	}
	sports := map[string]paced{}
	for _, p := range g.parts {
		if p.Metres == 0 || p.sport == Lifting {
			continue
		}
		sum := sports[p.sport]
		sum.movement = p.movement
		if seconds, metres := workout.PacedIn(p.workout, p.sets); seconds > 0 && metres > 0 {
			sum.seconds, sum.metres = sum.seconds+seconds, sum.metres+metres
		} else if len(p.sets) == 1 && p.CardioSeconds > 0 {
			sum.seconds, sum.metres = sum.seconds+p.CardioSeconds, sum.metres+p.Metres
		}
		sports[p.sport] = sum
	}
	travel := map[string]string{}
	for sport, sum := range sports {
		travel[sport] = measure.Distance(g.Distances[sport], unit)
		if _, pace := PaceOrSpeed(sum.movement, sum.seconds, sum.metres, unit); pace != "" {
			travel[sport] += " at " + pace
		}
	}
	return travel
}
