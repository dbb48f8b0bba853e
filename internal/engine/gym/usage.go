package gym

import (
	"cmp"
	"math"
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// ladderSessions is how many of an exercise's sessions shape its ladder. Machines get replaced.
const ladderSessions = 24

// awaySessions is how many sessions without a converted weight show that a stay in another gym is over.
const awaySessions = 3

// usage is the weights that a log holds, each list lightest first and without repeats.
type usage struct {
	ever, recent []measure.Weight
	// unit is that of the last set.
	unit measure.Unit
}

func (u *usage) sort() {
	for _, list := range []*[]measure.Weight{&u.ever, &u.recent} {
		slices.SortFunc(*list, func(a, b measure.Weight) int {
			return cmp.Or(cmp.Compare(a.Kg(), b.Kg()), cmp.Compare(a.Unit, b.Unit))
		})
		*list = slices.Clip(slices.Compact(*list))
	}
}

type usageKey struct {
	gym, exercise string
	imports, rack bool
	unit          measure.Unit
	unitAfter     int64
	sinceListed   bool
	listedAt      int64
}

func (g Gym) usageKey(exercise string, rack bool) usageKey {
	return usageKey{g.ID, exercise, g.evidence.imports, rack, g.Loads.Unit, g.UnitAfter.Unix(), g.evidence.sinceListed, g.ListedAt.Unix()}
}

// outdated reports whether a weight was lifted in the unit that the person has since left.
func (g Gym) outdated(w measure.Weight, in *history.Outline) bool {
	return w.Unit != g.Loads.Unit && !g.UnitAfter.IsZero() && !in.StartedAt.After(g.UnitAfter)
}

// usageOf is what an exercise was done with here. Every dumbbell lift shares one rack.
func (g Gym) usageOf(m *movement.Movement) usage {
	if g.evidence == nil {
		return usage{}
	}
	if g.evidence.recalled != nil {
		return *g.evidence.recalled
	}
	if m.Implement != movement.Dumbbells {
		return g.exerciseUsage(m.ID)
	}
	if len(g.Loads.Dumbbells) > 0 {
		g.evidence = &logged{Index: g.evidence.Index, lib: g.evidence.lib, sinceListed: true}
	}
	return history.MemoOfSets(g.evidence.Index, g.usageKey(m.ID, true), func() usage {
		own, rack := g.exerciseUsage(m.ID), g.rackUsage()
		both := usage{ever: slices.Concat(own.ever, rack.ever), recent: slices.Concat(own.recent, rack.recent), unit: own.unit}
		both.sort()
		return both
	})
}

func (g Gym) exerciseUsage(exercise string) usage {
	return history.MemoOfSets(g.evidence.Index, g.usageKey(exercise, false), func() usage {
		u := usage{ever: g.weightsEver(exercise), recent: g.weightsOf(exercise, ladderSessions)}
		if slices.ContainsFunc(u.recent, func(w measure.Weight) bool { return w.Unit != u.recent[0].Unit }) {
			unconvert(u.ever)
			unconvert(u.recent)
		}
		// Converted weights were lifted somewhere else, unless the person is still lifting them.
		if converted := func(w measure.Weight) bool { return asMarked(w) != w }; !slices.ContainsFunc(g.weightsOf(exercise, awaySessions), converted) {
			u.ever, u.recent = slices.DeleteFunc(u.ever, converted), slices.DeleteFunc(u.recent, converted)
		}
		if len(u.recent) > 0 {
			u.unit = u.recent[0].Unit
		}
		u.sort()
		return u
	})
}

func unconvert(weights []measure.Weight) {
	for i, w := range weights {
		weights[i] = asMarked(w)
	}
}

// asMarked gives back its own unit to a weight that was logged as a conversion: 72.57 kg is 160 lb.
func asMarked(w measure.Weight) measure.Weight {
	other := measure.Kg
	if w.Unit == measure.Kg {
		other = measure.Lb
	}
	marked := measure.Of(math.Round(2*w.In(other))/2, other)
	if math.Abs(marked.In(w.Unit)-w.Value) < 0.006 && tidy(w.Value) != w.Value {
		return marked
	}
	return w
}

func (g Gym) hosted(o *history.Outline) bool {
	if g.evidence.sinceListed && !o.StartedAt.After(g.ListedAt) {
		return false
	}
	return o.Origin != workout.Demo && (o.Gym == g.ID || o.Gym == "" && g.evidence.imports)
}

// weightsEver lists the different weights in all of an exercise's sessions here.
func (g Gym) weightsEver(exercise string) (weights []measure.Weight) {
	g.evidence.Sift(exercise, g.hosted, func(e *history.Effort) bool {
		if e.Value > 0 && !e.Flagged && !g.outdated(e.Weight, e.In.Outline) && !slices.Contains(weights, e.Weight) {
			weights = append(weights, e.Weight)
		}
		return false
	})
	return weights
}

// weightsOf lists the different weights in an exercise's last sessions here, the latest first.
func (g Gym) weightsOf(exercise string, sessions int) (weights []measure.Weight) {
	for _, o := range slices.Backward(g.evidence.Occasions(exercise)) {
		if !g.hosted(o.Outline) {
			continue
		}
		s := o.Session()
		for i := len(s.Sets) - 1; i >= 0; i-- {
			if set := &s.Sets[i]; set.Value > 0 && !set.Flagged && !g.outdated(set.Weight, o.Outline) && !slices.Contains(weights, set.Weight) {
				weights = append(weights, set.Weight)
			}
		}
		if sessions--; sessions == 0 {
			break
		}
	}
	return weights
}

// rackUsage pools the catalog's dumbbell lifts that were done in the log's last year.
func (g Gym) rackUsage() usage {
	hist := g.evidence.Index
	return history.MemoOfSets(hist, g.usageKey("", true), func() usage {
		var rack usage
		for _, id := range hist.Exercises() {
			sessions, yearAgo := hist.Occasions(id), hist.Latest(1)[0].StartedAt.AddDate(-1, 0, 0)
			if m, ok := g.evidence.lib.Find(id); ok && !m.Custom && m.Implement == movement.Dumbbells && sessions[len(sessions)-1].StartedAt.After(yearAgo) {
				rack.recent = append(rack.recent, g.weightsOf(id, ladderSessions/2)...)
			}
		}
		rack.sort()
		rack.ever = rack.recent
		return rack
	})
}
