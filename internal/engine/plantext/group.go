package plantext

import (
	"cmp"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// group is some sets that were written together, or a part of that, such as their load.
type group struct {
	// count is 0 until one is written.
	count int
	// sets holds what they share or, after a list such as 5/3/1, each of them.
	sets     []workout.Target
	recovery *workout.Target
	// plus makes the last as many reps as possible, open leaves the count to the rule, and between puts one after each set of the group before.
	plus, open, between bool
	// named is true when words such as "cool-down" show that an uncounted effort is a set of its own.
	named bool
	// bare is true of reps that have no unit.
	bare bool
}

func groupOf(t workout.Target) group { return group{sets: []workout.Target{t}} }

func (g group) set(i int) workout.Target {
	if len(g.sets) == 0 {
		return workout.Target{}
	}
	return g.sets[min(i, len(g.sets)-1)]
}

func hasAmount(t workout.Target) bool { return t.HasAmount() || t.AMRAP || t.RepsMax > 0 }

func (g group) hasAmount() bool { return hasAmount(g.set(0)) }
func (g group) hasLoad() bool   { return g.set(0).Value+g.set(0).Percent > 0 }
func (g group) counted() bool   { return g.count > 0 || len(g.sets) > 1 }
func (g group) isEmpty() bool   { return g.count == 0 && g.sets == nil && !g.plus && !g.open }

func (g group) size() int { return max(g.count, len(g.sets), 1) }

func (g group) saysNothing() bool { return g.count == 0 && g.set(0) == (workout.Target{}) }

// standsAlone reports whether a group can only be sets of its own, and not a total or a rest that belongs to its neighbour.
func (g group) standsAlone() bool {
	t := g.set(0)
	return (g.hasAmount() || t.Kind == workout.Failure && g.count > 0) &&
		(g.counted() || g.named || t.Kind == workout.Warmup || t.Seconds+t.Metres == 0 && (g.hasLoad() || t.RPE > 0))
}

// isPlain reports whether equal sets can say all that the group does.
func (g group) isPlain() bool {
	return len(g.sets) < 2 && run{Target: g.set(0), plus: g.plus, recovery: g.recovery}.isPlain()
}

// with joins two parts of one group, unless both say the same kind of thing.
func (g group) with(more group) (group, bool) {
	a, b := g.set(0), more.set(0)
	count := cmp.Or(g.count, more.count)
	size := max(len(g.sets), len(more.sets))
	if g.count > 0 && more.count > 0 || hasAmount(a) && hasAmount(b) || a.Value*b.Value+a.Percent*b.Percent+a.RPE*b.RPE > 0 || a.HRZone*b.HRZone > 0 ||
		a.Kind != "" && b.Kind != "" || a.Side != "" && b.Side != "" || min(len(g.sets), len(more.sets)) > 1 && len(g.sets) != len(more.sets) || size > 1 && count > 0 && count != size {
		return g, false
	}
	out := group{count: count, recovery: cmp.Or(g.recovery, more.recovery), plus: g.plus || more.plus, open: g.open || more.open, between: g.between || more.between, named: g.named || more.named, bare: g.bare || more.bare}
	for i := range size {
		t, b := g.set(i), more.set(i)
		t.Reps, t.RepsMax, t.Seconds, t.Metres, t.AMRAP = t.Reps+b.Reps, t.RepsMax+b.RepsMax, t.Seconds+b.Seconds, t.Metres+b.Metres, t.AMRAP || b.AMRAP
		t.Weight, t.Percent, t.PercentOf = cmp.Or(t.Weight, b.Weight), t.Percent+b.Percent, cmp.Or(t.PercentOf, b.PercentOf)
		t.RPE, t.HRZone, t.Kind, t.Side = t.RPE+b.RPE, t.HRZone+b.HRZone, cmp.Or(t.Kind, b.Kind), cmp.Or(t.Side, b.Side)
		out.sets = append(out.sets, t)
	}
	return out, true
}

// under is the group with whatever a week says in place of its own.
func (g group) under(week group) (group, bool) {
	return g.without(week.parts()).with(week)
}

func (g group) without(some parts) group {
	if some.count && len(g.sets) < 2 {
		g.count = 0
	}
	return g.each(func(t *workout.Target) {
		if some.amount {
			t.Reps, t.RepsMax, t.Seconds, t.Metres, t.AMRAP = 0, 0, 0, 0, false
		}
		if some.load {
			t.Weight, t.Percent, t.PercentOf = measure.Weight{}, 0, ""
		}
		if some.effort {
			t.RPE, t.Kind = 0, unless(t.Kind, workout.Failure)
		}
	})
}

// each is a copy of the group with every set changed.
func (g group) each(change func(*workout.Target)) group {
	g.sets = slices.Clone(g.sets)
	for i := range g.sets {
		change(&g.sets[i])
	}
	return g
}

func (g group) targets() []workout.Target {
	var targets []workout.Target
	for i := range min(g.size(), plan.MaxSets+1) {
		if i > 0 && g.recovery != nil {
			targets = append(targets, *g.recovery)
		}
		t := g.set(i)
		if t.Kind == workout.Failure && !hasAmount(t) {
			t.Kind, t.AMRAP = workout.Working, true
		}
		targets = append(targets, t)
	}
	last := &targets[len(targets)-1]
	last.AMRAP = last.AMRAP || g.plus
	return targets
}
