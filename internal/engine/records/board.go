package records

import (
	"math"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

const (
	// repMaxes is how many rep maxes are kept. Longer sets compete for the last.
	repMaxes = 12
	// contestCount is the rep maxes, the races and the seven other kinds.
	contestCount = repMaxes + len(races) + 7
	// PaceMetres is the shortest distance that can claim a pace.
	PaceMetres = 400
	// ConversionSlack is the share by which two weights can differ and be one weight, converted and rounded.
	ConversionSlack = 0.001
)

// contest is one thing a set can be best at. A rep max is for sets of at least reps.
type contest struct {
	kind Kind
	reps int
}

// contests are in the order records are announced.
var contests = func() (all [contestCount]contest) {
	for i, kind := range []Kind{TopWeight, Estimated1RM, SetVolume, MostReps, Farthest, Longest, Pace} {
		all[i] = contest{kind: kind}
	}
	for i, race := range races {
		all[len(all)-repMaxes-len(races)+i] = contest{kind: race.kind}
	}
	for reps := 1; reps <= repMaxes; reps++ {
		all[len(all)-repMaxes+reps-1] = contest{RepMax, reps}
	}
	return all
}()

// value is a set's entry in the contest, or zero when it cannot enter.
func (c contest) value(m *movement.Movement, set *workout.Measures) float64 {
	switch {
	case c.kind == TopWeight, c.kind == RepMax && set.Reps >= c.reps:
		return set.Kg()
	case c.kind == Estimated1RM:
		kg, _ := OneRepMax(m, *set)
		return kg
	case c.kind == SetVolume:
		return Volume(m, *set)
	case c.kind == MostReps && set.Value == 0:
		return float64(set.Reps)
	case (c.kind == Farthest || c.kind == Longest || c.kind == Pace) && hasLaps(m):
		return 0 // The laps enter together.
	case c.kind == Farthest:
		return set.Metres
	case c.kind == Longest && set.Reps == 0:
		return set.Seconds
	case c.kind == Pace && set.Metres >= PaceMetres:
		return measure.SecondsPerKm(set.Seconds, set.Metres)
	}
	return 0
}

// lead is a set's standing in one contest. The zero lead is nobody's.
type lead struct {
	value  float64
	loaded bool
	reps   int
	// estimated is for a race's time that was worked out from a pace.
	estimated bool
	// by is the number under which the set was entered.
	by int
}

// compare is positive when a is better than b, and zero when they are as good as the same.
func (c contest) compare(m *movement.Movement, a, b lead) int {
	slack := 1e-9
	if a.loaded {
		slack = ConversionSlack
	}
	lessIsBetter := c.kind == Pace || c.kind.raceName() != "" || (m.Assisted() && c.kind.heaviest())
	switch {
	case math.Abs(a.value-b.value) <= slack*b.value:
		return 0
	case (a.value < b.value) == lessIsBetter:
		return 1
	}
	return -1
}

// board holds the leader of each contest for one movement.
type board struct {
	movement *movement.Movement
	leaders  [contestCount]lead
	// loadedReps is the most reps done with any weight.
	loadedReps int
}

// enter puts a set into every contest, under a number of the caller's, and reports whether it took a lead.
// The same weight for more reps takes over a weight's lead, without being a record.
func (b *board) enter(set history.Numbers, by int) (led bool) {
	if !ranks(set) {
		return false
	}
	entry := lead{loaded: set.Value > 0, reps: set.Reps, by: by}
	if entry.loaded && set.Reps > b.loadedReps {
		b.loadedReps, led = set.Reps, true
	}
	for i, c := range &contests {
		if entry.value = c.value(b.movement, &set.Measures); entry.value <= 0 {
			continue
		}
		if leader := b.leaders[i]; leader.value > 0 {
			order := c.compare(b.movement, entry, leader)
			longer := order == 0 && set.Reps > leader.reps && (c.kind.heaviest() || c.kind == Estimated1RM && leader.reps >= MaxEstimateReps)
			if order <= 0 && !longer {
				continue
			}
		}
		b.leaders[i], led = entry, true
	}
	return led
}

func (b *board) leader(kind Kind) lead {
	return b.leaders[contestOf(kind)]
}

// bests asks entered for the set and the workout behind each number that leads.
func (b *board) bests(entered func(by int) (workout.Set, *workout.Workout)) Bests {
	best := func(leader lead) *Best {
		if leader.value == 0 {
			return nil
		}
		set, w := entered(leader.by)
		return &Best{Set: set, Value: leader.value, Workout: w.ID, Date: w.Date}
	}
	of := func(kind Kind) *Best { return best(b.leader(kind)) }
	bests := Bests{
		TopWeight: of(TopWeight), OneRepMax: of(Estimated1RM), SetVolume: of(SetVolume),
		MostReps: of(MostReps), Farthest: of(Farthest), Longest: of(Longest), Pace: of(Pace),
	}
	if !b.movement.Assisted() && b.loadedReps >= b.leader(MostReps).reps {
		bests.MostReps = nil // As many were done with weight.
	}
	for _, race := range races {
		if held := of(race.kind); held != nil {
			bests.Races = append(bests.Races, Race{race.kind, *held})
		}
	}
	for i, c := range &contests {
		if leader := b.leaders[i]; c.kind == RepMax && leader.value > 0 && c.reps == min(leader.reps, repMaxes) {
			bests.RepMaxes = append(bests.RepMaxes, *best(leader))
		}
	}
	return bests
}
