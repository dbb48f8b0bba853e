package progression

import (
	"cmp"
	"math"
	"slices"
	"time"

	"rerack/internal/engine/gym"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

const (
	// hair is the ratio within which two loads are the same one, as 220 lb and 100 kg are.
	hair = 1.02
	// typicalBodyKg stands in for body weight until one is logged.
	typicalBodyKg = 75
)

// loads does a movement's arithmetic in one gym. A load is a number in the gym's unit.
type loads struct {
	m   *movement.Movement
	gym gym.Gym
	// body is what is moved besides the load.
	body float64
}

func loadsFor(in Input) loads {
	k := loads{m: in.Movement, gym: in.Athlete.LearnedGym(in.History, in.Library)}
	if in.Footing != nil {
		return in.Footing.loads(k)
	}
	return k.on(in.History, in.Now)
}

// on returns the loads with the body weight of a day.
func (k loads) on(hist *history.Index, at time.Time) loads {
	return k.weighing(func() measure.Weight { return hist.BodyWeightOn(weighingDate(at)) })
}

// weighingDate is the last date whose weighing counts. Somewhere it is tomorrow already.
func weighingDate(at time.Time) string { return at.Add(day).Format(time.DateOnly) }

// weighing returns the loads with a body weight, if the movement needs one.
func (k loads) weighing(body func() measure.Weight) loads {
	if !k.m.MovesBody() && !k.m.Assisted() {
		return k
	}
	k.body = k.of(cmp.Or(body(), measure.Of(typicalBodyKg, measure.Kg)))
	return k
}

func same(a, b float64) bool { return math.Abs(a-b) < 0.01 }

func (k loads) of(w measure.Weight) float64 { return w.In(k.gym.Loads.Unit) }

// weight is a load unrounded.
func (k loads) weight(load float64) measure.Weight {
	return measure.Of(measure.Round(load, 3), k.gym.Loads.Unit)
}

func (k loads) nearest(load float64) float64 { return k.of(k.gym.Nearest(k.m, k.weight(load))) }

// safe rounds to the easier side, for a load that is only an estimate.
func (k loads) safe(load float64) float64 {
	if k.m.Assisted() {
		return k.nearest(load)
	}
	if load < 1 && k.body > 0 {
		return 0
	}
	return k.of(k.gym.Floor(k.m, k.weight(load)))
}

func (k loads) onBar() bool {
	return slices.Contains([]movement.Implement{movement.OnBarbell, movement.OnEZBar, movement.OnTrapBar, movement.OnSmith}, k.m.Implement)
}

// forShares leaves a bar with the weights that the gym's plates make. One that was lifted elsewhere,
// as 264 lb is 120 kg, is worth repeating but is no answer to a percentage.
func (k loads) forShares(targets []workout.Target) loads {
	share := func(t workout.Target) bool { return t.Percent > 0 || t.RPE > 0 }
	if k.onBar() && slices.ContainsFunc(targets, share) {
		k.gym = gym.Gym{ID: k.gym.ID, Name: k.gym.Name, Equipment: k.gym.Equipment, Loads: k.gym.Loads}
	}
	return k
}

// needed reports whether a set means nothing without a weight.
func (k loads) needed() bool {
	m := k.m
	if m.Assisted() {
		return m.Implement == movement.Stack || m.Unprofiled
	}
	return m.NeedsWeight() && m.Unprofiled || m.Implement != movement.NoImplement && !m.MovesBody()
}

// barStep is 5 lb or 2.5 kg, doubled for the patterns that can take it.
func (k loads) barStep(doubled ...movement.Pattern) float64 {
	step := 2.5
	if k.gym.Loads.Unit == measure.Lb {
		step = 5
	}
	if slices.Contains(doubled, k.m.Pattern) {
		return 2 * step
	}
	return step
}

// usualStep is barStep on a bar. Elsewhere it is zero, which means the next weight that the gym has.
func (k loads) usualStep(doubled ...movement.Pattern) float64 {
	if !k.onBar() {
		return 0
	}
	return k.barStep(doubled...)
}

// compare is positive when a is harder than b. Less assistance is harder.
func (k loads) compare(a, b float64) int {
	switch {
	case same(a, b):
		return 0
	case k.m.Assisted():
		return cmp.Compare(b, a)
	}
	return cmp.Compare(a, b)
}

// moved is all that a load makes the person lift, their body included. It is never zero.
func (k loads) moved(load float64) float64 {
	if k.m.Assisted() {
		return max(k.body-load, k.body/10)
	}
	return max(load+k.body, 0.1)
}

// toMove undoes moved.
func (k loads) toMove(total float64) float64 {
	if k.m.Assisted() {
		return max(k.body-total, 0)
	}
	return max(total-k.body, 0)
}

// scale makes a load a share as hard, leaving body weight out of it.
func (k loads) scale(load, share float64) float64 {
	if k.m.Assisted() {
		return load / share
	}
	return load * share
}

// raise is the loadable weight a step harder, at least the next one, or the same when the gym has none.
func (k loads) raise(load, step float64) float64 {
	if k.m.Assisted() {
		if less := k.nearest(load - step); step > 0 && less < load {
			return less
		}
		if less, ok := k.gym.Down(k.m, k.weight(load)); ok {
			return k.of(less)
		}
		return 0
	}
	from := load
	if near := k.nearest(load); near > load && near < load*hair {
		from = near
	}
	if more := k.nearest(load + step); k.compare(more, from) > 0 {
		return more
	}
	if more, ok := k.gym.Up(k.m, k.weight(from)); ok {
		return k.of(more)
	}
	return load
}

func (k loads) atCeiling(load float64) bool { return same(k.raise(load, 0), load) }

// lower is the loadable weight nearest a share of load, and easier than it if the gym allows.
func (k loads) lower(load, share float64) float64 {
	if lowered := k.nearest(k.scale(load, share)); k.compare(lowered, load) < 0 || load == 0 {
		return lowered
	}
	easier := k.gym.Down
	if k.m.Assisted() {
		easier = k.gym.Up
	}
	if lowered, ok := easier(k.m, k.weight(load)); ok {
		return k.of(lowered)
	}
	return load
}

// convert turns a load lifted for some reps into a loadable one as hard for others.
func (k loads) convert(load float64, from, to int) float64 {
	if from == to || load == 0 && !k.m.LiftsBody() {
		return k.nearest(load)
	}
	return k.safe(k.toMove(k.oneRepMax(load, from, 0) * ShareOfMax(float64(to))))
}

// label names a load as the gym marks it.
func (k loads) label(load float64) string {
	w := k.weight(load)
	if marked := k.gym.Nearest(k.m, w); same(k.of(marked), load) {
		w = marked
	}
	switch {
	case load == 0 && k.m.Assisted():
		return "no assistance"
	case load == 0:
		return "body weight"
	case k.m.Assisted():
		return w.Label() + " of assistance"
	}
	return w.Label()
}

// nearLabel names the loadable weight nearest a load.
func (k loads) nearLabel(load float64) string { return k.label(k.nearest(load)) }
