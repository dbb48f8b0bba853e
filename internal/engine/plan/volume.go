package plan

import (
	"cmp"
	"slices"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// MuscleSets is how many working sets a muscle gets. A set that it only assists counts half.
type MuscleSets struct {
	Muscle movement.Muscle `json:"muscle"`
	Sets   float64         `json:"sets"`
}

// SetsPerMuscle counts the working sets of some workouts' targets, most first. Cardio and mobility count for none.
func SetsPerMuscle(lib *movement.Library, workouts ...*workout.Workout) []MuscleSets {
	var all []MuscleSets
	credit := func(muscles []movement.Muscle, sets float64) {
		for _, muscle := range muscles {
			i := slices.IndexFunc(all, func(m MuscleSets) bool { return m.Muscle == muscle })
			if i < 0 {
				i, all = len(all), append(all, MuscleSets{Muscle: muscle})
			}
			all[i].Sets += sets
		}
	}
	for _, w := range workouts {
		for _, row := range w.Rows {
			if m, sets := lib.Get(row.Exercise), float64(WorkingSets(row.Targets)); sets > 0 && m.Category != movement.Cardio && m.Category != movement.Mobility {
				credit(m.Primary, sets)
				credit(m.Secondary, sets*movement.SecondaryShare)
			}
		}
	}
	slices.SortFunc(all, func(a, b MuscleSets) int { return cmp.Or(cmp.Compare(b.Sets, a.Sets), cmp.Compare(a.Muscle, b.Muscle)) })
	return all
}

// WorkingSets counts targets as logged sets are counted: a left and right pair is one.
func WorkingSets(targets []workout.Target) int {
	var sets []workout.Set
	for _, t := range targets {
		if t.Extra == "" {
			sets = append(sets, workout.Set{Measures: t.Measures})
		}
	}
	return workout.Count(sets)
}
