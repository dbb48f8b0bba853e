package workout

import (
	"slices"

	"rerack/internal/engine/measure"
)

// Offered is the weight to offer for a target of a row: the one last lifted in
// place of the same target, if that was in unit, and otherwise the target's own.
// A weight that was set after that set stands.
func (w *Workout) Offered(row string, target Target, unit measure.Unit) measure.Weight {
	for _, last := range slices.Backward(w.Answers(row)) {
		if !last.Kind.Works() || attempted(last) {
			continue
		}
		alike := target.Kind.Works() && last.Target != nil && last.Target.Weight == target.Weight && last.Target.Percent == target.Percent
		if alike && last.Index >= w.Row(row).Absorbed && (last.Value == 0 || last.Unit == unit || last.Unit == target.Unit) {
			return last.Weight
		}
		break
	}
	return target.Weight
}

// attempted reports whether a set was a try at a heavier weight, and no new weight for its target's reps.
func attempted(a Answer) bool {
	const farHeavier = 1.1
	if a.Target == nil || a.Target.Value == 0 || a.Kg() <= a.Target.Kg() {
		return false
	}
	return a.Missed() || a.Kg() > farHeavier*a.Target.Kg() && 2*a.Reps < a.Target.Reps
}
