package gym

import (
	"cmp"
	"math"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

// headroom is how far past the heaviest weight lifted a standard rack or stack is taken to go on.
const headroom = 1.5

// withUsed merges the weights that were lifted into a stock's rungs. Plates make what they make as well.
// A rack or a stack has only its own spacing, so there the log replaces the standard steps.
func (l Loads) withUsed(m *movement.Movement, stock, used []float64, upTo float64) []float64 {
	hand := l.handSetFor(m.Implement)
	s := spacing{used: used, standard: l.StackStep, widest: 4 * l.StackStep, least: hand.least}
	top := l.StackMax
	switch {
	case m.Implement == movement.Dumbbells && !hand.listed:
		s.standard, s.widest, top = l.DumbbellStep, l.DumbbellStep, l.DumbbellMax
	case hand.listed, m.Implement != movement.Stack && (!m.Unprofiled || m.Load == movement.Added):
		return slices.Compact(slices.Sorted(slices.Values(slices.Concat(stock, used))))
	}
	return s.rungs(cmp.Or(hand.most, max(top, headroom*used[len(used)-1])), upTo)
}

// spacing fills in a rack or a stack from the weights that were lifted on it.
type spacing struct {
	// used is lightest first.
	used []float64
	// standard is the step where the log shows none. A gap past widest is weights skipped, and no step.
	standard, widest float64
	least            float64
}

// rungs lists the ladder up to top, or to just past upTo.
func (s spacing) rungs(top, upTo float64) []float64 {
	last := len(s.used) - 1
	rungs := s.beyond(s.used[0], -s.stepNear(0), min(max(s.least, s.standard/4), s.used[0]))
	slices.Reverse(rungs)
	for i, weight := range s.used[:last] {
		rungs = append(append(rungs, weight), s.between(i)...)
	}
	step := s.stepNear(last - 1)
	return slices.Concat(rungs, s.used[last:], s.beyond(s.used[last], step, min(top, max(upTo, s.used[last])+2*max(step, s.standard))))
}

func (s spacing) gap(i int) float64 { return s.used[i+1] - s.used[i] }

// alike allows for a pound stack that was logged in rounded kilograms.
func alike(a, b float64) bool { return math.Abs(a-b) <= 0.11+0.02*b }

// stepAt is a gap, averaged with those close by that repeat it; zero if none does.
func (s spacing) stepAt(i int) float64 {
	if i < 0 || i >= len(s.used)-1 || s.gap(i) > 1.03*s.widest || s.gap(i) < s.standard/3 {
		return 0
	}
	sum, count := 0.0, 0.0
	for j := max(i-2, 0); j <= min(i+2, len(s.used)-2); j++ {
		if alike(s.gap(j), s.gap(i)) {
			sum, count = sum+s.gap(j), count+1
		}
	}
	if count < 2 {
		return 0
	}
	return sum / count
}

// stepNear is the closest step to a gap that the log shows, or zero.
func (s spacing) stepNear(i int) float64 {
	for away := range s.used {
		if step := cmp.Or(s.stepAt(i-away), s.stepAt(i+away)); step > 0 {
			return step
		}
	}
	return 0
}

// between fills a gap: in even steps if the log's own step divides it, and else with standard weights.
func (s spacing) between(i int) []float64 {
	step := s.stepNear(i)
	parts := math.Round(s.gap(i) / cmp.Or(step, math.Inf(1)))
	if parts == 0 || !alike(s.gap(i)/parts, step) {
		if s.gap(i) < max(1.5*step, s.standard) {
			return nil
		}
		return s.standardFrom(s.used[i], s.used[i+1]-s.standard/2)
	}
	var rungs []float64
	for part := 1.0; part < parts; part++ {
		rungs = append(rungs, tidy(s.used[i]+part*s.gap(i)/parts))
	}
	return rungs
}

// beyond carries the ladder on from one of its ends to a limit. With no step it takes standard weights.
func (s spacing) beyond(from, step, limit float64) []float64 {
	if step == 0 {
		return s.standardFrom(from, limit)
	}
	var rungs []float64
	for next := from + step; (limit-next)/step >= -0.01 && next > -step/2; next += step {
		rungs = append(rungs, tidy(next))
	}
	return rungs
}

// standardFrom lists the standard weights from half a step past one weight to a limit, in either direction.
func (s spacing) standardFrom(from, limit float64) []float64 {
	step := math.Copysign(s.standard, limit-from)
	var rungs []float64
	for n := math.Ceil(from/step + 0.499); n <= limit/step+0.001; n++ {
		rungs = append(rungs, n*step)
	}
	return rungs
}

// tidy rounds a worked-out weight as it would be written on the machine.
func tidy(weight float64) float64 {
	if quarters := math.Round(4*weight) / 4; math.Abs(weight-quarters) < 0.001 {
		return quarters
	}
	return measure.Round(weight, 1)
}
