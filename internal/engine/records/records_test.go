package records_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"rerack/internal/engine/gym"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

func library() *movement.Library {
	return movement.NewLibrary([]*movement.Movement{
		{ID: "bench", Name: "Bench Press", Tracking: movement.LoadAndReps},
		{ID: "press", Load: movement.Each},
		{ID: "row", Load: movement.Each, PerSide: true, Spares: movement.Arm},
		{ID: "dip", Load: movement.Assistance, Tracking: movement.Assisted},
		{ID: "pull-up", Load: movement.Added, Tracking: movement.BodyPlusLoad},
		{ID: "run", Category: movement.Cardio, Tracking: movement.TimeAndDistance},
	})
}

func kg(value float64, reps int) workout.Measures {
	return workout.Measures{Weight: measure.Of(value, measure.Kg), Reps: reps}
}

func lb(value float64, reps int) workout.Measures {
	return workout.Measures{Weight: measure.Of(value, measure.Lb), Reps: reps}
}

func ran(metres, seconds float64) workout.Measures {
	return workout.Measures{Metres: metres, Seconds: seconds}
}

func as(kind workout.Kind, set workout.Measures) workout.Measures {
	set.Kind = kind
	return set
}

func on(day int, exercise string, sets ...workout.Measures) *workout.Workout {
	w := &workout.Workout{ID: fmt.Sprint("w", day), Status: workout.Finished, StartedAt: time.Date(2016, 1, day, 18, 0, 0, 0, time.UTC)}
	for i, set := range sets {
		w.AddSet(workout.Set{ID: fmt.Sprint(w.ID, "s", i), Exercise: exercise, Measures: set})
	}
	return w
}

func logOf(workouts ...*workout.Workout) *history.Index { return history.New(workouts, nil) }

func announce(broken []records.Record) string {
	var lines []string
	for _, r := range broken {
		lines = append(lines, r.Title()+" "+r.Label(measure.Kg))
	}
	return strings.Join(lines, "; ")
}

func TestBroken(t *testing.T) {
	type sets = []workout.Measures
	for _, c := range []struct {
		name, exercise string
		before, today  sets
		want           string
	}{
		{"first ever", "bench", nil, sets{kg(60, 5), kg(80, 5)}, ""},
		{"the best set of each kind", "bench", sets{kg(90, 5)}, sets{kg(95, 5), kg(100, 5)}, "Heaviest weight 100 kg; Best estimated 1RM 116.7 kg; Best set volume 500 kg"},
		{"as it was typed", "bench", sets{kg(50, 10)}, sets{lb(115, 1)}, "Heaviest weight 115 lb (52.2 kg)"},
		{"a rep max alone", "bench", sets{kg(120, 1), kg(80, 10)}, sets{kg(90, 5)}, "5-rep max 90 kg"},
		{"sets of twelve or more share one", "bench", sets{kg(150, 10), kg(90, 12)}, sets{kg(100, 13)}, "12-rep max 100 kg"},
		{"only a long set's floor is beaten", "bench", sets{kg(4, 17)}, sets{kg(6, 5)}, "Heaviest weight 6 kg"},
		{"a long set is beaten", "bench", sets{kg(4, 17)}, sets{kg(6, 11)}, "Heaviest weight 6 kg; Best estimated 1RM at least 8 kg"},
		{"equalled", "bench", sets{kg(100, 5)}, sets{kg(100, 5)}, ""},
		{"the same weight converted", "bench", sets{lb(220.46, 5)}, sets{kg(100, 5), lb(220.5, 5)}, ""},
		{"warm-ups and misses", "bench", sets{kg(100, 5)}, sets{as(workout.Warmup, kg(110, 5)), as(workout.Failure, kg(140, 0))}, ""},
		{"less assistance", "dip", sets{kg(61, 8)}, sets{kg(70, 8), kg(50, 8)}, "Least assistance 50 kg"},
		{"more assistance", "dip", sets{kg(61, 8)}, sets{kg(70, 8)}, ""},
		{"body weight", "pull-up", sets{kg(0, 8)}, sets{kg(0, 10), kg(10, 3)}, "Heaviest weight 10 kg; Most reps 10 reps"},
		{"cardio", "run", sets{ran(3000, 1000)}, sets{ran(5000, 1500)}, "Farthest distance 5 km; Longest time 25 min; Best pace 5:00 /km"},
		{"a quick last lap is no pace", "run", sets{ran(3000, 1000)}, sets{ran(2000, 800), ran(450, 100)}, ""},
		{"the laps make a pace together", "run", sets{ran(3000, 1000)}, sets{ran(1500, 500), ran(500, 100)}, "Best pace 5:00 /km"},
		{"a sprint is no pace", "run", sets{ran(3000, 1000)}, sets{ran(399, 60)}, ""},
	} {
		if got := announce(records.Broken(logOf(on(1, c.exercise, c.before...)), on(2, c.exercise, c.today...), library())); got != c.want {
			t.Errorf("%s: %q, want %q", c.name, got, c.want)
		}
	}
}

func TestOneRepMax(t *testing.T) {
	for _, c := range []struct {
		exercise string
		set      workout.Measures
		want     float64
	}{
		{"bench", kg(100, 5), 116.67}, {"bench", kg(100, 1), 100}, {"bench", kg(100, 11), 133.33}, {"dip", kg(61, 5), 0}, {"pull-up", kg(10, 5), 0},
	} {
		if got, ok := records.OneRepMax(library().Get(c.exercise), c.set); measure.Round(got, 2) != c.want || ok != (c.want > 0) {
			t.Errorf("%s %s: %v, %v", c.exercise, c.set.Label(), got, ok)
		}
	}
}

func TestTotals(t *testing.T) {
	left, right := kg(30, 10), kg(30, 10)
	left.Side, right.Side = movement.Left, movement.Right
	for _, c := range []struct {
		did  *workout.Workout
		want records.Total
	}{
		{on(1, "press", as(workout.Warmup, kg(10, 10)), kg(30, 10)), records.Total{VolumeKg: 600, Sets: 1, Reps: 10}},
		{on(1, "row", kg(30, 10)), records.Total{VolumeKg: 600, Sets: 1, Reps: 10}},
		{on(1, "row", left, right), records.Total{VolumeKg: 600, Sets: 1, Reps: 20}},
		{on(1, "dip", kg(61, 8)), records.Total{Sets: 1, Reps: 8}},
		{on(1, "run", ran(5000, 1500)), records.Total{Metres: 5000, MovingSeconds: 1500}},
	} {
		if got := records.Totals(c.did, library()); got != c.want {
			t.Errorf("%s %s: %+v", c.did.Sets[0].Exercise, new(workout.Wording).Sets(c.did.Sets), got)
		}
	}
}

func TestASlipOfTheThumb(t *testing.T) {
	bench, w := library().Get("bench"), on(1, "bench", kg(86, 5), kg(86, 5))
	for set, queried := range map[workout.Measures]bool{kg(846, 5): true, kg(86, 88): true, kg(120, 1): false, lb(225, 20): false} {
		if query := records.Query(logOf(), w, bench, set); (query != "") != queried {
			t.Errorf("%s: %q", set.Label(), query)
		}
	}
	w.AddSet(workout.Set{Exercise: "bench", Measures: kg(846, 5), Flagged: true})
	if top := records.Of(logOf(w), bench, "").TopWeight.Value; top != 86 || records.Plausible(logOf(w), nil, bench).MaxKg != 172 {
		t.Errorf("the flagged set counted: top weight %v", top)
	}
}

func TestAFirstSetIsBoundedByTheDumbbellsThereAre(t *testing.T) {
	row, home := &movement.Movement{ID: "row", Implement: movement.Dumbbells}, gym.Commercial("g", "Home", measure.Kg)
	home.Equipment, home.Loads.DumbbellMax = []movement.Equipment{movement.Dumbbell}, 24
	first, heavier := records.WithinStock(home, logOf(), nil, row), records.WithinStock(home, logOf(on(1, "row", kg(30, 8))), nil, row)
	if first.MaxKg != 25.2 || heavier.MaxKg != 60 {
		t.Errorf("up to %v kg at first, and %v after 30", first.MaxKg, heavier.MaxKg)
	}
}

func TestRepMaxes(t *testing.T) {
	var got []string
	hist := logOf(on(1, "bench", kg(100, 3), kg(90, 2), kg(80, 8)), on(2, "bench", kg(100, 5), kg(60, 20)))
	for _, best := range records.Of(hist, library().Get("bench"), "").RepMaxes {
		got = append(got, best.Set.Label())
	}
	if want := "100 kg × 5, 80 kg × 8, 60 kg × 20"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func randomHistory(rng *rand.Rand, count int) []*workout.Workout {
	var workouts []*workout.Workout
	for i := range count {
		var sets []workout.Measures
		for range 4 {
			sets = append(sets, kg(float64(5*rng.IntN(10+i/20)), 1+rng.IntN(15)))
		}
		w := on(i/2, []string{"bench", "dip", "pull-up"}[rng.IntN(3)], sets...) // Two start at each moment.
		w.ID = fmt.Sprint("w", i)
		workouts = append(workouts, w)
	}
	return workouts
}

func TestRecordsDependOnlyOnWhatCameBefore(t *testing.T) {
	for seed := range uint64(50) {
		workouts := randomHistory(rand.New(rand.NewPCG(seed, 1)), 20)
		hist := logOf(workouts...)
		for i, w := range workouts {
			live := w.Clone()
			live.Status = workout.Live
			thatDay := records.Broken(logOf(workouts[:i]...), live, library())
			later, timeline := records.Broken(hist, w, library()), records.BrokenInLog(hist, w, library())
			if !reflect.DeepEqual(later, thatDay) || !reflect.DeepEqual(timeline, thatDay) {
				t.Fatalf("seed %d, %s: %q that day, %q later, %q in the timeline", seed, w.ID, announce(thatDay), announce(later), announce(timeline))
			}
		}
	}
}

func TestASetThatAnEarlierOneMatchesIsNoRecord(t *testing.T) {
	for seed := range uint64(100) {
		workouts := randomHistory(rand.New(rand.NewPCG(seed, 2)), 16)
		for i, w := range workouts {
			for _, r := range records.Broken(logOf(workouts...), w, library()) {
				for _, earlier := range workouts[:i] {
					for _, set := range earlier.Sets {
						asHard := set.Kg() == r.Measures.Kg() || set.Kg() > r.Measures.Kg() != r.Assisted
						if set.Exercise == r.Exercise && asHard && set.Reps >= r.Measures.Reps {
							t.Fatalf("seed %d, %s: %s for %s, after %s", seed, r.Exercise, r.Title(), r.Measures.Label(), set.Label())
						}
					}
				}
			}
		}
	}
}

func TestTheBestEstimateIsNotABadDays(t *testing.T) {
	hist := logOf(on(1, "bench", kg(4, 12), kg(4, 9)), on(2, "bench", kg(4, 18)), on(3, "bench", kg(4, 10)))
	if best := records.Of(hist, library().Get("bench"), "").OneRepMax; best.Set.Reps != 18 {
		t.Errorf("it is from %s", best.Set.Label())
	}
}

func BenchmarkBrokenAfterTenYears(b *testing.B) {
	hist, lib := logOf(randomHistory(rand.New(rand.NewPCG(1, 1)), 2080)...), library()
	live := on(4000, "bench", kg(900, 5))
	live.Status = workout.Live
	for b.Loop() {
		records.Broken(hist, live, lib)
	}
}

func TestLapsAreNotSets(t *testing.T) {
	w := on(1, "run", ran(1000, 300), ran(1000, 300), ran(0, 60), workout.Measures{Reps: 20})
	w.AddSet(workout.Set{Exercise: "bench", Measures: kg(100, 5)})
	if total := records.Totals(w, library()); total.Sets != 2 || total.Metres != 2000 {
		t.Errorf("%+v", total)
	}
}

func TestAVolumeHasItsThousandsSeparated(t *testing.T) {
	r := records.Record{Kind: records.SetVolume, Value: 1237.5, Previous: 1200}
	if got := r.Label(measure.Kg) + ", " + r.Was(measure.Kg); got != "1,237.5 kg, was 1,200 kg" {
		t.Error(got)
	}
}

func TestMachinesHaveRecordsInEachGym(t *testing.T) {
	lib := movement.NewLibrary([]*movement.Movement{{ID: "stack", Implement: movement.Stack}, {ID: "bar"}})
	visits := []struct {
		gym        string
		kg         float64
		stack, bar bool
	}{
		{"", 50, false, false}, {"club", 55, true, true}, {"work", 80, false, true},
		{"club", 60, true, false}, {"work", 70, false, false}, {"work", 85, true, true}, {"club", 60, false, false},
	}
	for _, exercise := range []string{"stack", "bar"} {
		var log []*workout.Workout
		for day, visit := range visits {
			log = append(log, on(day+1, exercise, kg(visit.kg, 5)))
			log[day].Gym = visit.gym
		}
		hist := logOf(log...)
		for day, visit := range visits {
			if broke := len(records.BrokenInLog(hist, log[day], lib)) > 0; broke != (exercise == "stack" && visit.stack || exercise == "bar" && visit.bar) {
				t.Errorf("%s, %+v: a record is %v", exercise, visit, broke)
			}
		}
	}
}
