package summary

import (
	"cmp"
	"maps"
	"slices"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

// Totals sums workouts. The counts are fractional only in a mean.
type Totals struct {
	Workouts, Sets, Reps float64
	VolumeKg             float64
	// Seconds is whole workouts, rests included.
	Seconds float64
	// CardioSeconds and Metres are time on the move and distance covered.
	CardioSeconds, Metres float64
	// Distances splits Metres by sport, since a ride's and a run's do not compare. It is nil with no distance.
	Distances map[string]float64
}

// TotalsOf sums one workout.
func TotalsOf(w *workout.Workout, lib *movement.Library) Totals {
	sums := records.Totals(w, lib)
	doubted, sound := flaggedSeconds(w, lib)
	sums.MovingSeconds += sound - max(workout.OverWatch(w, w.Sets), 0)
	totals := Totals{
		Workouts: 1, Sets: float64(sums.Sets), Reps: float64(sums.Reps), VolumeKg: sums.VolumeKg,
		Seconds: max(w.Seconds()-doubted, sums.MovingSeconds), CardioSeconds: sums.MovingSeconds, Metres: sums.Metres,
	}
	// A ride logged with no sets, or with a distance alone, lasted as long as its workout.
	untimed := len(w.Sets) == 0 && w.Type != "" || len(w.Sets) == 1 && lib.Get(w.Sets[0].Exercise).Category == movement.Cardio
	if untimed && totals.CardioSeconds == 0 {
		totals.CardioSeconds = totals.Seconds
	}
	if totals.Metres > 0 {
		for _, p := range splitByExercise(w, lib) {
			totals.addDistances(p.Distances, 1)
		}
	}
	return totals
}

// flaggedSeconds is the time of cardio that waits to be checked, which a workout's own duration repeats.
// That of a set that is too fast is sound: whichever number slipped, it took at least so long.
func flaggedSeconds(w *workout.Workout, lib *movement.Library) (doubted, sound float64) {
	for i := range w.Sets {
		switch set := &w.Sets[i]; {
		case !set.Flagged || lib.Get(set.Exercise).Category != movement.Cardio:
		case records.TooFast(lib.Get(set.Exercise), set.Measures, "") != "":
			sound += set.Seconds
		default:
			doubted += set.Seconds
		}
	}
	return doubted, sound
}

func (t *Totals) add(other Totals, share float64) {
	t.Workouts += share * other.Workouts
	t.Sets += share * other.Sets
	t.Reps += share * other.Reps
	t.VolumeKg += share * other.VolumeKg
	t.Seconds += share * other.Seconds
	t.CardioSeconds += share * other.CardioSeconds
	t.Metres += share * other.Metres
	t.addDistances(other.Distances, share)
}

func (t *Totals) addDistances(distances map[string]float64, share float64) {
	for sport, metres := range distances {
		if t.Distances == nil {
			t.Distances = map[string]float64{}
		}
		t.Distances[sport] += share * metres
	}
}

// Sports lists those with a distance, farthest first.
func (t *Totals) Sports() []string {
	return slices.SortedFunc(maps.Keys(t.Distances), func(a, b string) int {
		return cmp.Or(cmp.Compare(t.Distances[b], t.Distances[a]), cmp.Compare(a, b))
	})
}
