package gym

import (
	"cmp"
	"math"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

const (
	// slack lets a converted weight count as the one it came from: 220.46 lb is 100 kg.
	slack = 0.011
	// ceiling bounds a search, above the heaviest set in either unit.
	ceiling = 4500
)

// Nearest rounds to the closest weight the gym can make for a movement, the lighter of two as close.
// Like Floor, Up and Down it answers in the gym's unit, or in the one that the log shows
// a machine or rack to be marked in. No weight stays no weight.
func (g Gym) Nearest(m *movement.Movement, w measure.Weight) measure.Weight {
	if w.Value <= 0 {
		return measure.Weight{}
	}
	if lifted, ok := g.lifted(m, w); ok {
		return lifted
	}
	l := g.ladder(m, w)
	at := l.floor()
	if at+1 < len(l.rungs) && l.rungs[at+1]-l.want < l.want-l.rungs[at]-1e-9 {
		at++
	}
	return l.weight(at)
}

// Floor rounds down, but never below the empty bar or the lightest dumbbell. No weight stays no weight.
func (g Gym) Floor(m *movement.Movement, w measure.Weight) measure.Weight {
	if w.Value <= 0 {
		return measure.Weight{}
	}
	l := g.ladder(m, w)
	if l.rungs[0] > l.want+slack && g.evidence != nil {
		g.evidence = nil // Under all that the log shows, the stock may still have something.
		if stock := g.Floor(m, w); stock.Kg() < l.weight(0).Kg() {
			return stock
		}
	}
	return l.weight(l.floor())
}

// Up returns the next heavier weight; from no weight, the lightest. At the top it returns the top and false.
func (g Gym) Up(m *movement.Movement, w measure.Weight) (measure.Weight, bool) {
	l := g.ladder(m, w)
	at := l.below(l.want + slack)
	return l.weight(min(at, len(l.rungs)-1)), at < len(l.rungs)
}

// Down returns the next lighter weight, which for added load or assistance may be none.
// At the bottom it returns the bottom and false.
func (g Gym) Down(m *movement.Movement, w measure.Weight) (measure.Weight, bool) {
	l := g.ladder(m, w)
	at := l.below(l.want-slack) - 1
	return l.weight(max(at, 0)), at >= 0
}

// Loadable reports whether the gym can make a weight. No weight needs nothing, so it can.
func (g Gym) Loadable(m *movement.Movement, w measure.Weight) bool {
	if w.Value == 0 {
		return true
	}
	if _, ok := g.lifted(m, w); ok || g.ladder(m, w).holdsWanted() {
		return true
	}
	// A log can show that a weight exists, but not that one does not.
	learned := g.evidence != nil
	g.evidence = nil
	return learned && g.ladder(m, w).holdsWanted()
}

// Around lists the weights from count steps under one weight to count steps over another, lightest first.
func (g Gym) Around(m *movement.Movement, lightest, heaviest measure.Weight, count int) []measure.Weight {
	const reachKg = 10 // more than any usual step
	l := g.ladder(m, measure.Of(heaviest.Kg()+float64(count*reachKg), measure.Kg))
	var weights []measure.Weight
	for at := max(l.below(lightest.In(l.unit)-slack)-count, 0); at < min(l.below(heaviest.In(l.unit)+slack)+count, len(l.rungs)); at++ {
		weights = append(weights, l.weight(at))
	}
	return weights
}

// Lightest is the least a movement can be done with here: the empty bar, the smallest dumbbell, or no weight.
func (g Gym) Lightest(m *movement.Movement) measure.Weight {
	return g.ladder(m, measure.Weight{}).weight(0)
}

// ladder is the weights a gym can make for a movement, from the lightest to just past the one wanted.
type ladder struct {
	// rungs is never empty.
	rungs []float64
	want  float64
	unit  measure.Unit
}

func (g Gym) ladder(m *movement.Movement, w measure.Weight) ladder {
	loads, used := g.learned(m, g.loadsFor(w))
	want := w.In(loads.Unit)
	if !between(want, 0, math.Inf(1)) {
		want = 0
	}
	rungs := loads.rungs(m, min(want, ceiling)+slack)
	if len(used) > 0 {
		rungs = g.withOlder(m, loads, loads.withUsed(m, rungs, used, min(want, ceiling)+slack))
	}
	if rungs[0] == 0 && len(rungs) > 1 {
		rungs = rungs[1:]
	}
	if m.Load == movement.Added || m.Load == movement.Assistance ||
		m.Tracking == movement.BodyPlusLoad || m.Tracking == movement.Assisted || m.Tracking == movement.RepsOnly {
		rungs = slices.Insert(rungs, 0, 0)
	}
	return ladder{rungs: rungs, want: want, unit: loads.Unit}
}

func (g Gym) loadsFor(w measure.Weight) Loads {
	g.Loads.Unit = cmp.Or(g.Loads.Unit, w.Unit)
	return g.Loads.WithDefaults()
}

func (l Loads) rungs(m *movement.Movement, upTo float64) []float64 {
	if bar, paired := l.bar(m.Implement); paired {
		return newSums(l.Plates, 1, (upTo-bar)/2).ladder(bar, 2)
	}
	switch {
	case m.Implement == movement.Dumbbells:
		return l.dumbbells(upTo)
	case m.Implement == movement.Stack:
		return steps(l.StackStep, l.StackStep, l.StackMax, upTo)
	case m.Implement == movement.Kettlebells:
		return slices.Sorted(slices.Values(l.Kettlebells))
	case m.Implement == movement.LoosePlates, m.Implement == movement.NoImplement && m.Load == movement.Added:
		return newSums(l.Plates, 2, upTo).ladder(0, 1)
	}
	return steps(1, 1, ceiling, upTo)
}

// steps lists first, first + step and so on, ending at top or just past upTo.
func steps(first, step, top, upTo float64) []float64 {
	var rungs []float64
	for i := 0.0; ; i++ {
		rung := min(measure.Round(first+i*max(step, minStep), 3), top)
		rungs = append(rungs, rung)
		if rung >= top || rung > upTo {
			return rungs
		}
	}
}

// below counts the rungs under a weight.
func (l ladder) below(weight float64) int {
	count, _ := slices.BinarySearch(l.rungs, weight)
	return count
}

func (l ladder) holdsWanted() bool { return math.Abs(l.rungs[l.floor()]-l.want) <= slack }

func (l ladder) floor() int { return max(l.below(l.want+slack)-1, 0) }

func (l ladder) weight(at int) measure.Weight { return measure.Of(l.rungs[at], l.unit) }
