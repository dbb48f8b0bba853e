package recording_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"rerack/internal/catalog"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/workout"
)

// someFile records about five miles, in a number of laps.
func someFile(random *rand.Rand, id string, laps int) *workout.Workout {
	start := time.Date(2026, 3, 9, 7, 2, 11, 0, time.UTC)
	w := &workout.Workout{ID: id + "-1", Name: "Run", Status: workout.Finished, Origin: id, RecordedAs: "tcx", Date: "2026-03-09", Zone: "UTC", StartedAt: start}
	w.Type, w.AvgHR, w.MaxHR, w.Calories, w.DurationStated = "run", 130+random.IntN(20), 160+random.IntN(20), 400+random.IntN(99), true
	w.EndedAt = start.Add(time.Duration(2460+random.IntN(100)) * time.Second)
	for i := range laps {
		lap := workout.Measures{Metres: float64((8000 + random.IntN(150)) / laps), Seconds: float64((2400 + random.IntN(50)) / laps), AvgHR: 120 + random.IntN(40)}
		w.AddSet(workout.Set{ID: fmt.Sprint(id, "-", i+2), Exercise: "running", At: start, Measures: lap})
	}
	return w
}

// someTelling gives a file's run rounded, exactly, in part, or with a flagged slip.
func someTelling(random *rand.Rand, file *workout.Workout) *workout.Workout {
	seconds, metres := workout.Paced(file.Sets)
	w := &workout.Workout{ID: "told", Name: "Race", Status: workout.Finished, Origin: workout.Own, Date: file.Date, Zone: "UTC"}
	w.Type, w.RPE, w.DurationStated, w.StartedAt = "run", 9, true, file.StartedAt.Truncate(time.Minute)
	set := workout.Set{ID: "s1", Exercise: "running", At: w.StartedAt}
	set.Metres, set.Seconds = []float64{8000, 8046.72}[random.IntN(2)], []float64{2400, 0}[random.IntN(2)]
	switch random.IntN(4) {
	case 0:
		set.Metres, set.Seconds = metres, seconds
		w.StartedAt, w.StartUnknown = time.Date(2026, 3, 9, 12, 0, 0, 0, time.UTC), true
	case 1:
		set.Metres, set.Seconds, set.Flagged = math.Round(set.Metres*10), 2400, true
	}
	w.EndedAt = w.StartedAt.Add(time.Duration(set.Seconds) * time.Second)
	w.AddSet(set)
	return w
}

// arrive joins workouts as they come, and returns the one that is left.
func arrive(t *testing.T, rules recording.Rules, arrivals []*workout.Workout) *workout.Workout {
	t.Helper()
	var log []*workout.Workout
	for _, w := range arrivals {
		log = append(log, w)
		for _, pair := range rules.Pairs(log, func(id string) bool { return id == w.ID }) {
			log = append(slices.DeleteFunc(log, func(o *workout.Workout) bool { return o.ID == pair.Workout.ID || o.ID == pair.Recording.ID }), pair.Workout)
		}
	}
	if len(log) != 1 {
		t.Fatalf("%d arrivals make %d workouts", len(arrivals), len(log))
	}
	return log[0]
}

func TestTellingARecordedRunChangesNoneOfItsNumbers(t *testing.T) {
	movements, err := catalog.Load()
	if err != nil {
		t.Fatal(err)
	}
	rules := recording.Rules{Library: movements.Library(), Start: func(w *workout.Workout) time.Time { return w.StartedAt }}
	numbers := func(w *workout.Workout) []any {
		all := []any{w.Seconds(), w.AvgHR, w.MaxHR, w.Calories}
		for _, set := range w.Sets {
			all = append(all, set.Measures, set.Flagged)
		}
		return all
	}
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 2))
		var files []*workout.Workout
		for n := range 1 + random.IntN(2) {
			files = append(files, someFile(random, fmt.Sprint("i", n), []int{1, 1, 5, 8}[random.IntN(4)]))
		}
		alone, told := arrive(t, rules, files), someTelling(random, files[0])
		if seconds, metres := workout.Paced(files[0].Sets); len(files) > 1 && told.Sets[0].Metres == metres && told.Sets[0].Seconds == seconds {
			continue // One file's exact numbers are no rounding of the other's.
		}
		for at := range len(files) + 1 {
			joined := arrive(t, rules, slices.Insert(slices.Clone(files), at, told))
			if diff := cmp.Diff(numbers(alone), numbers(joined)); diff != "" || joined.Name != told.Name || joined.RPE != told.RPE {
				t.Fatalf("seed %d, told at %d, is %s at RPE %v: %s", seed, at, joined.Name, joined.RPE, diff)
			}
			back, _ := recording.Apart(joined)
			if diff := cmp.Diff(told, back, cmpopts.EquateEmpty()); diff != "" {
				t.Fatalf("seed %d, told at %d, and split: %s", seed, at, diff)
			}
		}
	}
}
