package coach

import (
	"cmp"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

// harder reports whether one weight is more work than another, which for assistance is the smaller.
func harder(m *movement.Movement, a, b measure.Weight) bool {
	if m.Assisted() {
		return over(b, a) || a.Value == 0 && b.Value > 0
	}
	return over(a, b) || b.Value == 0 && a.Value > 0
}

// topWeight is that of the hardest working target.
func topWeight(m *movement.Movement, targets []workout.Target) (top measure.Weight) {
	found := false
	for _, target := range targets {
		if target.Kind.Works() && (!found || harder(m, target.Weight, top)) {
			top, found = target.Weight, true
		}
	}
	return top
}

// reweigh gives the hardest sets of some work a weight, and keeps the others in proportion. With even, every working set gets it.
func reweigh(e *edit, m *movement.Movement, work []workout.Target, weight measure.Weight, even bool) {
	top, followed := topWeight(m, work), false
	for i := range work {
		target := &work[i]
		leads := !harder(m, top, target.Weight) || target.Value == 0 && m.NeedsWeight()
		switch {
		case target.Kind.Works() && (even || leads || weight.Value == 0 && !m.Assisted()):
			target.Weight, target.Percent, target.PercentOf = weight, 0, ""
			continue
		case target.Kind == workout.Warmup || top.Value == 0 && !m.Assisted():
			continue
		case m.Assisted():
			target.Weight = measure.Of(weight.Value+target.In(weight.Unit)-top.In(weight.Unit), cmp.Or(weight.Unit, target.Unit))
		default:
			target.Weight = measure.Of(weight.Value*target.Kg()/top.Kg(), weight.Unit)
		}
		target.Weight, followed = e.gym.Nearest(m, target.Weight), followed || target.Kind.Works()
		if !target.OfTop() {
			target.Percent, target.PercentOf = 0, ""
		}
	}
	made := e.loadable(m, weight, e.Judge.Verdict(m).Cap)
	if up, ok := e.gym.Up(m, top); ok && made == top && over(weight, top) && !over(up, e.Judge.Verdict(m).Cap) {
		e.tell("The next weight up that Rerack knows for %s is %s.", m.Name, up.Label())
	}
	if followed && made == weight {
		e.tell("%s is the top set of %s, and its other sets keep their proportion. Give sets and reps too for equal sets.", weightLabel(weight), m.Name)
	}
}

// weighListed gives a load to the listed targets that name none, so that listing sets never erases what the row had.
// A percentage is of the training max if it says so or the row's were, and otherwise of the top set.
func weighListed(e *edit, id string, m *movement.Movement, targets []workout.Target) {
	had := Adapt(e.Coach, e.w).Todo(id)
	in := e.input(m)
	in.Plan, in.Slot = e.slotOf(e.w, *e.w.Row(id))
	named := topWeight(m, targets)
	for i := range targets {
		if t := &targets[i]; t.Value == 0 && t.Percent == 0 && t.Kind.Works() && m.NeedsWeight() && named.Value == 0 {
			t.Weight = weightFor(in, had, *t, workout.CountTargets(targets[:i]))
		}
	}
	weighPercentages(e, in, id, had, targets)
}

func weighPercentages(e *edit, in progression.Input, id string, had, targets []workout.Target) {
	m := in.Movement
	top := topWeight(m, targets)
	ofMax := top.Value == 0 && slices.ContainsFunc(had, workout.Target.OfMax)
	topLifted := m.NeedsWeight() && workout.Count(e.w.Logged(id)) > 0
	for i := range targets {
		t := &targets[i]
		if t.Value > 0 || t.Percent == 0 || m.Assisted() {
			continue
		}
		base := cmp.Or(top, topWeight(m, had))
		if t.OfMax() || ofMax && t.PercentOf == "" {
			base, t.PercentOf = measure.Of(progression.Next(in).TrainingMax, e.gym.Loads.Unit), workout.OfTrainingMax
		} else if top.Value == 0 && topLifted {
			continue // Adapting gives it its share of the heaviest set so far.
		}
		if base.Value == 0 {
			e.tell("%s has no weight yet to take a percentage of, so those sets follow the first one lifted.", m.Name)
			continue
		}
		if t.Weight = e.gym.Nearest(m, measure.Of(base.Value*t.Percent/100, base.Unit)); top.Value == 0 && !t.OfMax() {
			t.Percent, t.PercentOf = 0, "" // No set in the list is the top set that it could follow.
		}
	}
}

// weightFor is the load of the nth working set if that has the same reps, and otherwise the one advised for them.
func weightFor(in progression.Input, had []workout.Target, target workout.Target, nth int) measure.Weight {
	work := slices.DeleteFunc(slices.Clone(had), func(t workout.Target) bool { return !t.Kind.Works() })
	if len(work) > 0 {
		if same := work[min(nth, len(work)-1)]; same.Reps == target.Reps || target.Reps == 0 {
			return same.Weight
		}
	}
	in.Reps = target.Reps
	return progression.Next(in).Lead.Weight
}

// namesWeight reports whether an op says what to lift.
func (op Op) namesWeight() bool { return op.Weight != nil || hasLoad(op.Targets) }
