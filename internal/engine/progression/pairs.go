package progression

import (
	"cmp"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

const (
	// Dumbbell presses that show pairedPress times the strength of the barbell ones, over fewestPresses workouts, were
	// logged as pairs. Other dumbbell lifts are then taken to be so from pairedLift.
	pairedPress, pairedLift = 1.4, 1.2
	fewestPresses           = 3
)

// Paired is a dumbbell lift in a log whose presses look like the weight of both dumbbells together.
type Paired struct {
	Movement *movement.Movement
	// Heaviest is its heaviest set. Likely is true if the lift is too heavy to be that of one dumbbell.
	Heaviest workout.Measures
	Likely   bool
}

// TakesPair reports whether a movement's weight is that of one of two dumbbells.
func TakesPair(m *movement.Movement) bool {
	return m.Implement == movement.Dumbbells && m.Load == movement.Each
}

// LoggedAsPairs lists the two-dumbbell lifts of each import whose dumbbell presses are far beyond
// the barbell presses of the same months. The heaviest come first.
func LoggedAsPairs(log []*workout.Workout, lib *movement.Library) map[string][]Paired {
	barbell, imports := barbellPresses(log, lib), map[string][]*workout.Workout{}
	for _, w := range log {
		if w.Origin != workout.Own && w.Origin != workout.Demo {
			imports[w.Origin] = append(imports[w.Origin], w)
		}
	}
	found := map[string][]Paired{}
	for origin, workouts := range imports {
		if lifts := pairedIn(workouts, lib, barbell); lifts != nil {
			found[origin] = lifts
		}
	}
	return found
}

// barbellPresses is the bench press that each month's barbell presses show. It is empty
// if many of them weigh less than a bar, as they do when only the plates are logged.
func barbellPresses(log []*workout.Workout, lib *movement.Library) map[int]float64 {
	const barKg = 19
	months, sets, underBar := map[int]float64{}, 0, 0
	for _, w := range log {
		for _, set := range w.Sets {
			m := lib.Get(set.Exercise)
			if !isPress(m) || m.Implement != movement.OnBarbell || benchShown(m, set) == 0 {
				continue
			}
			months[monthOf(w)] = max(months[monthOf(w)], benchShown(m, set))
			if sets++; set.Kg() < barKg {
				underBar++
			}
		}
	}
	if 10*underBar > sets {
		return nil
	}
	return months
}

// pressesAgree reports whether every dumbbell press that was done often enough looks like a pair. One alone may be misnamed.
func pressesAgree(ratios map[string][]float64, lib *movement.Library) (paired bool) {
	for id, all := range ratios {
		if isPress(lib.Get(id)) && len(all) >= fewestPresses {
			if paired = median(all) >= pairedPress; !paired {
				return false
			}
		}
	}
	return paired
}

func pairedIn(workouts []*workout.Workout, lib *movement.Library, barbell map[int]float64) (lifts []Paired) {
	heaviest, ratios := map[string]workout.Measures{}, map[string][]float64{}
	for _, w := range workouts {
		month, best := monthOf(w), map[string]float64{}
		for _, set := range w.Sets {
			if m := lib.Get(set.Exercise); TakesPair(m) && set.Value > 0 {
				best[m.ID] = max(best[m.ID], benchShown(m, set))
				if set.Kg() > heaviest[m.ID].Kg() {
					heaviest[m.ID] = set.Bare()
				}
			}
		}
		base := max(barbell[month-2], barbell[month-1], barbell[month], barbell[month+1], barbell[month+2])
		for id, shown := range best {
			if base > 0 && shown > 0 {
				ratios[id] = append(ratios[id], shown/base)
			}
		}
	}
	if !pressesAgree(ratios, lib) {
		return nil
	}
	for id, set := range heaviest {
		lifts = append(lifts, Paired{Movement: lib.Get(id), Heaviest: set, Likely: len(ratios[id]) > 0 && median(ratios[id]) >= pairedLift})
	}
	slices.SortFunc(lifts, func(a, b Paired) int {
		return cmp.Or(cmp.Compare(b.Heaviest.Kg(), a.Heaviest.Kg()), cmp.Compare(a.Movement.ID, b.Movement.ID))
	})
	return lifts
}

// OneOfPair is the weight of one dumbbell, given that of two.
func OneOfPair(w measure.Weight) measure.Weight { return measure.Of(w.Value/2, w.Unit) }

func isPress(m *movement.Movement) bool {
	return m.Family == "bench-press" || m.Family == "incline-press" || m.Family == "overhead-press"
}

// benchShown is the barbell bench press, in kilograms, that usually goes with a set.
func benchShown(m *movement.Movement, set workout.Set) float64 {
	if !judgeable(set) || set.Reps == 0 {
		return 0
	}
	return records.Epley(set.Kg(), set.Reps) / ratioOf(m)
}

func monthOf(w *workout.Workout) int { return 12*w.StartedAt.Year() + int(w.StartedAt.Month()) }
