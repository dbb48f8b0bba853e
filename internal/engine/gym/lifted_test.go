package gym_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"rerack/internal/engine/gym"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

func liftOn(implement movement.Implement) *movement.Movement {
	return &movement.Movement{ID: "lift", Implement: implement, Tracking: movement.LoadAndReps}
}

// having is a gym that has learned from one workout there.
func having(g gym.Gym, m *movement.Movement, unit measure.Unit, loads ...float64) gym.Gym {
	w := &workout.Workout{Gym: "club", Rows: []workout.Row{{ID: "r", Exercise: m.ID}}}
	for _, load := range loads {
		w.Sets = append(w.Sets, workout.Set{Row: "r", Exercise: m.ID, Measures: workout.Measures{Weight: measure.Of(load, unit), Reps: 5}})
	}
	return g.Learn(history.New([]*workout.Workout{w}, nil), movement.NewLibrary([]*movement.Movement{m}), true)
}

func club() gym.Gym { return gym.Commercial("club", "Club", measure.Kg) }

func around(g gym.Gym, m *movement.Movement, at measure.Weight) string {
	var numbers []string
	weights := g.Around(m, at, at, 3)
	for _, w := range weights {
		numbers = append(numbers, measure.Number(w.Value))
	}
	return strings.Join(numbers, " ") + " " + string(weights[0].Unit)
}

func TestLaddersAreLearned(t *testing.T) {
	for _, c := range []struct {
		implement movement.Implement
		unit      measure.Unit
		lifted    []float64
		want      string
	}{
		{movement.Stack, measure.Kg, []float64{3.75}, "2.5 3.75 5 7.5 10 kg"},
		{movement.Stack, measure.Kg, []float64{21, 35, 42, 49}, "28 35 42 49 56 63 70 kg"},
		{movement.Stack, measure.Kg, []float64{22.7, 27.2, 31.8}, "18.2 22.7 27.2 31.8 36.4 40.9 45.5 kg"},
		{movement.Stack, measure.Lb, []float64{100, 115, 130}, "85 100 115 130 145 160 175 lb"},
		{movement.Stack, measure.Kg, []float64{250}, "242.5 245 247.5 250 252.5 255 257.5 kg"},
		{movement.Dumbbells, measure.Kg, []float64{8, 9, 10, 12, 14, 16}, "10 12 14 16 18 20 22 kg"},
		{movement.Dumbbells, measure.Kg, []float64{10, 20, 30}, "22.5 25 27.5 30 32.5 35 37.5 kg"},
		{movement.OnBarbell, measure.Kg, []float64{61}, "55 57.5 60 61 62.5 65 67.5 kg"},
	} {
		m := liftOn(c.implement)
		if got := around(having(club(), m, c.unit, c.lifted...), m, measure.Of(slices.Max(c.lifted), c.unit)); got != c.want {
			t.Errorf("%s after %v: got %s, want %s", c.implement, c.lifted, got, c.want)
		}
	}
}

func TestAConvertedWeightKeepsItsMachinesLadder(t *testing.T) {
	m := liftOn(movement.Stack)
	w := &workout.Workout{Rows: []workout.Row{{ID: "r", Exercise: m.ID}}}
	for _, weight := range []measure.Weight{measure.Of(130, measure.Lb), measure.Of(145, measure.Lb), measure.Of(72.57, measure.Kg)} {
		w.Sets = append(w.Sets, workout.Set{Row: "r", Measures: workout.Measures{Weight: weight, Reps: 5}})
	}
	g := club().Learn(history.New([]*workout.Workout{w}, nil), nil, true)
	if got := around(g, m, g.Nearest(m, w.Sets[2].Weight)); got != "115 130 145 160 175 190 205 lb" {
		t.Errorf("got %s", got)
	}
}

func TestAConvertedWeightFromAnotherGymIsNoRung(t *testing.T) {
	m := liftOn(movement.OnBarbell)
	var log []*workout.Workout
	for i, kg := range []float64{102.06, 100, 100, 105} {
		set := workout.Set{Row: "r", Measures: workout.Measures{Weight: measure.Of(kg, measure.Kg), Reps: 5}}
		log = append(log, &workout.Workout{StartedAt: time.Unix(int64(i), 0), Rows: []workout.Row{{ID: "r", Exercise: m.ID}}, Sets: []workout.Set{set}})
	}
	for sessions, want := range map[int]float64{1: 102.06, 4: 102.5} {
		if got := club().Learn(history.New(log[:sessions], nil), nil, true).Nearest(m, measure.Of(102.06, measure.Kg)); got.Value != want {
			t.Errorf("after %d sessions, 225 lb is offered as %s", sessions, got.Label())
		}
	}
}

func TestDumbbellLiftsShareTheirRack(t *testing.T) {
	other := liftOn(movement.Dumbbells)
	other.ID = "other"
	if got := around(having(club(), liftOn(movement.Dumbbells), measure.Kg, 12, 14, 16), other, measure.Of(14, measure.Kg)); got != "8 10 12 14 16 18 20 kg" {
		t.Errorf("got %s", got)
	}
}

func TestWhatWasSetByHandWins(t *testing.T) {
	m, at := liftOn(movement.Dumbbells), measure.Of(16, measure.Kg)
	stepped, capped, elsewhere := club(), club(), club()
	stepped.Loads.DumbbellStep, capped.Loads.DumbbellMax, elsewhere.ID = 5, 15, "hotel"
	for want, g := range map[string]gym.Gym{"5 10 15 20 25 30 kg": stepped, "10 12 14 kg": capped, "10 12.5 15 17.5 20 22.5 kg": elsewhere} {
		g = having(g, m, measure.Kg, 10, 12, 14, 16)
		if got := around(g, m, at); got != want || g.Loadable(m, at) {
			t.Errorf("got %s, want %s; 16 kg is loadable: %v", got, want, g.Loadable(m, at))
		}
	}
}

func TestALearnedLadderHoldsWhatWasLiftedAndClimbs(t *testing.T) {
	for seed := range uint64(200) {
		dice := rand.New(rand.NewPCG(seed, 2))
		m := liftOn([]movement.Implement{movement.Stack, movement.Dumbbells, movement.OnBarbell, movement.Kettlebells}[seed%4])
		step, lifted := []float64{0.25, 1, 2.27, 4.5, 7}[dice.IntN(5)], make([]float64, 1+dice.IntN(8))
		for i := range lifted {
			lifted[i] = measure.Round(step*float64(1+dice.IntN(20)), 2)
		}
		g := having(club(), m, measure.Kg, lifted...)
		for _, load := range lifted {
			w := measure.Of(load, measure.Kg)
			ladder := g.Around(m, w, w, 50)
			for i, rung := range ladder {
				if rung.Value <= 0 || i > 0 && rung.Value <= ladder[i-1].Value || !g.Loadable(m, rung) || g.Nearest(m, rung) != rung {
					t.Fatalf("seed %d: %v is out of place in %v", seed, rung, ladder)
				}
			}
			if !slices.Contains(ladder, w) {
				t.Fatalf("seed %d: %v is not in %v", seed, load, ladder)
			}
		}
	}
}

func TestAWeightFromLongAgoFillsAGap(t *testing.T) {
	m := liftOn(movement.Stack)
	var log []*workout.Workout
	for i, kg := range append([]float64{40, 46, 50}, slices.Repeat([]float64{35, 45, 55}, 10)...) {
		set := workout.Set{Row: "r", Measures: workout.Measures{Weight: measure.Of(kg, measure.Kg), Reps: 5}}
		log = append(log, &workout.Workout{StartedAt: time.Unix(int64(i), 0), Rows: []workout.Row{{ID: "r", Exercise: m.ID}}, Sets: []workout.Set{set}})
	}
	said := club()
	said.Loads.StackStep = 15
	for want, g := range map[string]gym.Gym{"25 35 40 45 50 55 65 kg": club(), "15 30 45 60 75 90 kg": said} {
		if got := around(g.Learn(history.New(log, nil), nil, true), m, measure.Of(45, measure.Kg)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEarlierWeightsMakeNoOddRungs(t *testing.T) {
	for _, c := range []struct {
		implement movement.Implement
		sessions  []float64
		at        float64
		want      string
	}{
		{movement.OnBarbell, []float64{132, 143.3, 135}, 132, "115 120 125 130 135 140 145 lb"},
		{movement.OnBarbell, []float64{135, 132}, 132, "120 125 130 132 135 140 145 lb"},
		{movement.OnBarbell, []float64{35, 50}, 35, "35 45 50 55 lb"},
		{movement.Stack, []float64{80.5, 85, 90, 80}, 80, "65 70 75 80 85 90 95 lb"},
		{movement.Stack, []float64{42, 37.5, 47.5, 42.5}, 42.2, "22.5 27.5 32.5 37.5 42.5 47.5 52.5 lb"},
		{movement.Dumbbells, []float64{44, 45}, 45, "30 35 40 45 50 55 60 lb"},
	} {
		m := liftOn(c.implement)
		var log []*workout.Workout
		for i, lb := range c.sessions {
			set := workout.Set{Row: "r", Exercise: m.ID, Measures: workout.Measures{Weight: measure.Of(lb, measure.Lb), Reps: 5}}
			log = append(log, &workout.Workout{StartedAt: time.Unix(0, 0).AddDate(0, i, 0), Rows: []workout.Row{{ID: "r", Exercise: m.ID}}, Sets: []workout.Set{set}})
		}
		g := gym.Commercial("club", "Club", measure.Lb).Learn(history.New(log, nil), movement.NewLibrary([]*movement.Movement{m}), true)
		if got := around(g, m, g.Floor(m, measure.Of(c.at, measure.Lb))); got != c.want || !strings.Contains(got, measure.Number(g.Nearest(m, measure.Of(c.at, measure.Lb)).Value)) {
			t.Errorf("%s after %v: got %s, want %s", c.implement, c.sessions, got, c.want)
		}
	}
}
