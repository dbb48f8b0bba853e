package gym

import (
	"math"
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

// logged is the log that a gym learns from.
type logged struct {
	*history.Index
	lib *movement.Library
	// imports is whether workouts that name no gym count as done here.
	imports bool
	// recalled stands in for all of that, after Recall.
	recalled *usage
	// sinceListed narrows the log to this gym's workouts since its dumbbells were listed.
	sinceListed bool
}

// Learn returns the gym with the weights that a log shows were lifted there, and the steps between them.
// Stock that the person set by hand wins.
func (g Gym) Learn(hist *history.Index, lib *movement.Library, imports bool) Gym {
	g.evidence = &logged{Index: hist.Actual(), lib: lib, imports: imports}
	return g
}

// handSet is what the person has said about the stock for one implement.
type handSet struct {
	// steps means that they gave the weights themselves, so the log adds none.
	steps bool
	// listed means that they named each weight. The log adds those lifted since, and none between.
	listed bool
	// least and most are zero where they set no limit.
	least, most float64
}

// handSetFor takes whatever differs from the standard stock as set by hand.
func (l Loads) handSetFor(implement movement.Implement) handSet {
	usual := DefaultLoads(l.Unit)
	changed := func(value, standard float64) float64 {
		if value == standard {
			return 0
		}
		return value
	}
	switch implement {
	case movement.Dumbbells:
		if len(l.Dumbbells) > 0 {
			return handSet{listed: true}
		}
		return handSet{steps: l.DumbbellStepSet || l.DumbbellStep != usual.DumbbellStep, least: l.DumbbellMin, most: changed(l.DumbbellMax, usual.DumbbellMax)}
	case movement.Stack:
		return handSet{steps: l.StackStep != usual.StackStep, most: changed(l.StackMax, usual.StackMax)}
	case movement.Kettlebells:
		return handSet{steps: !slices.Equal(l.Kettlebells, usual.Kettlebells)}
	case movement.NoImplement, movement.Other:
		return handSet{}
	default:
		bar, _ := l.bar(implement)
		usualBar, _ := usual.bar(implement)
		return handSet{steps: !slices.Equal(l.Plates, usual.Plates) || bar != usualBar}
	}
}

func (h handSet) allows(weight float64) bool {
	return !h.steps && weight >= h.least && (h.most == 0 || weight <= h.most)
}

// takesOtherUnit reports whether an implement may be marked in another unit than the gym's plates.
func (l Loads) takesOtherUnit(implement movement.Implement) bool {
	_, plates := l.bar(implement)
	return !plates && implement != movement.LoosePlates && l.handSetFor(implement) == handSet{}
}

// lifted finds a weight in the log, as it was typed there.
func (g Gym) lifted(m *movement.Movement, w measure.Weight) (measure.Weight, bool) {
	for _, used := range g.usageOf(m).ever {
		if math.Abs(w.Kg()-used.Kg()) > slack/2 {
			continue
		}
		loads := g.loadsFor(w)
		if used.Unit == loads.Unit && loads.handSetFor(m.Implement).allows(used.Value) || loads.takesOtherUnit(m.Implement) {
			return used, true
		}
	}
	return measure.Weight{}, false
}

// learned returns the stock to build a movement's ladder from, and the weights in its unit that were lately lifted.
func (g Gym) learned(m *movement.Movement, loads Loads) (Loads, []float64) {
	u := g.usageOf(m)
	if len(u.recent) == 0 {
		return loads, nil
	}
	if u.unit != "" && u.unit != loads.Unit && loads.takesOtherUnit(m.Implement) {
		loads = DefaultLoads(u.unit)
	}
	return loads, loads.allowed(m, u.recent)
}

// allowed picks the lifted weights that can be rungs of a stock's ladder.
func (l Loads) allowed(m *movement.Movement, lifted []measure.Weight) []float64 {
	hand, used := l.handSetFor(m.Implement), make([]float64, 0, len(lifted))
	bar, _ := l.bar(m.Implement)
	for _, w := range lifted {
		// 44 lb is the empty bar as another gym or unit has it, and no step below 45.
		emptyBar := w.Value < bar && w.Value > 0.95*bar
		if w.Unit == l.Unit && hand.allows(w.Value) && !emptyBar {
			used = append(used, w.Value)
		}
	}
	return used
}

// withOlder fills a ladder's wide gaps with weights that were lifted longer ago. One that is
// close to a rung is left out: it is more likely another machine's than a step on this one.
func (g Gym) withOlder(m *movement.Movement, loads Loads, rungs []float64) []float64 {
	if _, plates := loads.bar(m.Implement); plates {
		return rungs
	}
	apart := 0.75 * DefaultLoads(loads.Unit).StackStep
	for _, weight := range loads.allowed(m, g.usageOf(m).ever) {
		if at, _ := slices.BinarySearch(rungs, weight); at > 0 && at < len(rungs) && min(weight-rungs[at-1], rungs[at]-weight) >= apart {
			rungs = slices.Insert(rungs, at, weight)
		}
	}
	return rungs
}
