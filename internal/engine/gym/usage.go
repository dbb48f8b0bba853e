package gym

import (
	"cmp"
	"math"
	"slices"
	"time"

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
	if bar, plates := g.Loads.WithDefaults().bar(m.Implement); plates {
		return g.plateUsage(m.ID, measure.Of(bar, g.Loads.Unit))
	}
	if m.Implement != movement.Dumbbells {
		return g.exerciseUsage(m.ID)
	}
	if len(g.Loads.Dumbbells) > 0 {
		g.evidence = &logged{Index: g.evidence.Index, lib: g.evidence.lib, sinceListed: true}
	}
	return history.MemoOfSets(g.evidence.Index, g.usageKey(m.ID, true), func() usage {
		own, rack := g.exerciseUsage(m.ID), g.rackUsage()
		both := usage{ever: slices.Concat(own.ever, rack.ever), recent: withoutTwins(slices.Concat(own.recent, rack.recent)), unit: own.unit}
		both.sort()
		return both
	})
}

// plateUsage keeps the weights in use, which are worth repeating, and those of a lighter bar.
// Any other is one that the plates make anyway, or was lifted with other plates, as 132 lb is 60 kg.
func (g Gym) plateUsage(exercise string, bar measure.Weight) usage {
	type key struct {
		usageKey
		bar measure.Weight
	}
	return history.MemoOfSets(g.evidence.Index, key{g.usageKey(exercise, false), bar}, func() usage {
		u, last := g.exerciseUsage(exercise), g.weightsOf(exercise, g.sessionsInUse(exercise))
		stale := func(w measure.Weight) bool {
			return w.Kg() >= bar.Kg() && !slices.ContainsFunc(last, func(l measure.Weight) bool { return l == w || asMarked(l) == w })
		}
		return usage{ever: slices.DeleteFunc(slices.Clone(u.ever), stale), recent: slices.DeleteFunc(slices.Clone(u.recent), stale), unit: u.unit}
	})
}

// sessionsInUse counts an exercise's last session here and those of the week before it, so that a heavy day does not outdate a light one.
func (g Gym) sessionsInUse(exercise string) (sessions int) {
	var since time.Time
	for _, o := range slices.Backward(g.evidence.Occasions(exercise)) {
		if !g.hosted(o.Outline) {
			continue
		}
		if sessions == 0 {
			since = o.StartedAt.AddDate(0, 0, -8)
		} else if o.StartedAt.Before(since) {
			break
		}
		sessions++
	}
	return sessions
}

// withoutTwins keeps the first of weights that are too close to be a step apart, as 80 and 80.5 lb are.
func withoutTwins(weights []measure.Weight) (kept []measure.Weight) {
	const stepKg, stepShare = 0.75, 0.03
	for _, w := range weights {
		twin := func(k measure.Weight) bool {
			return k.Unit == w.Unit && math.Abs(k.Kg()-w.Kg()) < min(stepKg, stepShare*w.Kg())
		}
		if !slices.ContainsFunc(kept, twin) {
			kept = append(kept, w)
		}
	}
	return kept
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
		if u.recent = withoutTwins(u.recent); len(u.recent) > 0 {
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
