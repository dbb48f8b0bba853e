package generator

import (
	"slices"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/movement"
)

// share is how much one set of a lift counts for a muscle.
func (l *lift) share(muscle movement.Muscle) float64 {
	switch {
	case l.isCardio():
		return 0
	case slices.Contains(l.Primary, muscle):
		return 1
	case slices.Contains(l.Secondary, muscle):
		return movement.SecondaryShare
	}
	return 0
}

// weekly is a muscle's sets in the hardest week, so far.
func (b *builder) weekly(muscle movement.Muscle) (sets float64) {
	for _, l := range b.lifts() {
		sets += l.share(muscle) * float64(l.slot.Sets)
	}
	return sets
}

// target is the sets that a muscle should reach in the hardest week, if there is time.
func (b *builder) target(muscle movement.Muscle) float64 {
	sets := map[athlete.Experience]float64{athlete.NewToLifting: 8, athlete.SomeExperience: 10, athlete.Experienced: 12}[b.Experience]
	if b.Goal == athlete.Muscle {
		sets *= 1.25
	}
	switch {
	case muscle == movement.Glutes:
		sets *= 1.3 // Squats, hinges and lunges all count for them.
	case isMinor(muscle):
		sets *= 0.4
	case muscle == movement.Calves, muscle == movement.Abs, muscle == movement.RearDelts:
		sets *= 0.7
	}
	if b.favours(muscle) {
		sets *= 1.5
	}
	return min(sets, mostSets)
}

// mostSets is the week's work for one muscle that nothing optional is added to.
const mostSets = 22

// short is how many sets a muscle lacks, when its target is stretched by a factor.
func (b *builder) short(muscle movement.Muscle, stretch float64) float64 {
	return min(stretch*b.target(muscle), mostSets) - b.weekly(muscle)
}

func (b *builder) favours(muscle movement.Muscle) bool { return slices.Contains(b.Priorities, muscle) }

// isMinor reports whether a muscle gets enough from helping in other lifts, unless it is asked for.
func isMinor(muscle movement.Muscle) bool {
	return slices.Contains([]movement.Muscle{
		movement.Forearms, movement.Traps, movement.SpinalErectors, movement.Obliques, movement.Adductors, movement.Abductors,
	}, muscle)
}

// hasOneLift reports whether a muscle has only one kind of lift, so that more work for it has to be more sets.
func hasOneLift(muscle movement.Muscle) bool {
	return muscle == movement.Calves || muscle == movement.SideDelts || muscle == movement.FrontDelts
}

// mostSetsOf is where adding sets to one lift stops.
func (b *builder) mostSetsOf(l *lift) int {
	switch {
	case l.isCardio():
		return 1
	case l.Family == "deadlift" && l.warmUps() != nil:
		return 3
	case b.Experience == athlete.NewToLifting && !b.favours(l.Primary[0]), l.Pattern == movement.Lunge:
		return 3
	case b.Goal == athlete.Strength && l.warmUps() != nil && l.slot.Reps <= 5, b.favours(l.Primary[0]) && hasOneLift(l.Primary[0]):
		return 5
	}
	return 4
}

// mostLifts is how many exercises one day is given.
func (b *builder) mostLifts() int {
	most := map[athlete.Experience]int{athlete.NewToLifting: 6, athlete.SomeExperience: 7, athlete.Experienced: 8}[b.Experience]
	if b.Days <= 2 {
		most++
	}
	return most + min(len(b.Priorities), 1)
}
