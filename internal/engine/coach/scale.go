package coach

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

// fullScale is the percentage that takes a scaling back.
const fullScale = 100

// scale sets what is left of one row, or of all, to a percentage of its planned loads. It is safe to repeat.
// Cardio that is named changes in length instead.
func scale(e *edit, op Op) error {
	percent := valueOf(op.Percent)
	if !(percent >= workout.MinScale && percent <= workout.MaxScale) {
		return fault.Invalid("percent", "Give a share of the planned weights from %d to %d: 90 is a tenth lighter, and 100 is as planned.",
			workout.MinScale, workout.MaxScale)
	}
	if op.Exercise != "" {
		return scaleOne(e, op.Exercise, percent)
	}
	if cmp.Or(e.w.LoadPercent, fullScale) == percent && percent != fullScale {
		e.tell("The workout was already at %s%% of its planned weights.", measure.Number(percent))
	}
	if e.w.LoadPercent = percent; percent == fullScale {
		e.w.LoadPercent = 0
	}
	var unloaded []string
	for _, row := range e.w.Rows {
		if m := e.lib.Get(row.Exercise); hasLoad(Adapt(e.Coach, e.w).Todo(row.ID)) || row.Scaled != nil {
			scaleRow(e, row.ID, percent)
		} else if len(e.w.Todo(row.ID)) > 0 && percent != fullScale {
			unloaded = append(unloaded, m.Name)
		}
	}
	if len(unloaded) > 0 {
		e.tell("No weight to change, so left as planned: %s.", strings.Join(unloaded, ", "))
	}
	return nil
}

func scaleOne(e *edit, name string, percent float64) error {
	row, m, err := e.find("exercise", name)
	switch {
	case err != nil:
		return err
	case len(e.w.Todo(row.ID)) == 0:
		return fault.Invalid("exercise", "%s has no sets left to change. Add one first.", m.Name)
	case !hasLoad(Adapt(e.Coach, e.w).Todo(row.ID)) && row.Scaled == nil && m.Category != movement.Cardio:
		return fault.Invalid("exercise", "%s has no weight to change. Change its reps or its time instead.", m.Name)
	case row.ScaledTo() == percent:
		e.tell("%s was already at %s%% of its planned weights.", m.Name, measure.Number(percent))
	}
	scaleRow(e, row.ID, percent)
	return nil
}

func hasLoad(targets []workout.Target) bool {
	return slices.ContainsFunc(targets, func(t workout.Target) bool { return t.Value > 0 })
}

// nearScale is how many points a weight may be from the percentage that was asked for without a word.
const nearScale = 10

func heaviestKg(targets []workout.Target) (kg float64) {
	for _, t := range targets {
		kg = max(kg, t.Kg())
	}
	return kg
}

func sameWork(a, b workout.Target) bool {
	return a.Weight == b.Weight && a.Seconds == b.Seconds && a.Metres == b.Metres
}

func scaleRow(e *edit, id string, percent float64) {
	row := e.w.Row(id)
	m, was := e.lib.Get(row.Exercise), row.Scaled
	if cmp.Or(row.ScaledTo(), fullScale) == percent || len(e.w.Todo(id)) == 0 {
		return
	}
	scaling := workout.Scaling{Percent: percent, Planned: Adapt(e.Coach, e.w).Todo(id), Adapts: row.Adapts}
	if was != nil {
		scaling.Planned, scaling.Adapts = unscaled(e.Coach, m, e.w.Todo(id), was), was.Adapts
	}
	todo := make([]workout.Target, len(scaling.Planned))
	for i, target := range scaling.Planned {
		todo[i] = scaled(e.Coach, m, target, percent)
	}
	progression.WarmUpFromTheBar(m, todo, e.gym)
	moved := !slices.EqualFunc(todo, scaling.Planned, sameWork)
	if !moved && percent != fullScale {
		e.tell("%s stays as planned: it cannot be made %s here.", m.Name, map[bool]string{true: "lighter", false: "heavier"}[percent < fullScale])
	}
	if !moved && was == nil {
		return
	}
	if from, to := heaviestKg(scaling.Planned), heaviestKg(todo); moved && from > 0 && !m.Assisted() && math.Abs(fullScale*to/from-percent) > nearScale {
		e.tell("%s is at %.0f%%: there is no nearer weight here.", m.Name, fullScale*to/from)
	}
	// Once a lighter set is done, the session says nothing about the planned weight.
	doneLighter := was != nil && workout.Count(e.w.Logged(id)) > 0 && workout.CountTargets(todo) < workout.CountTargets(was.Planned)
	e.w.SetTodo(id, todo)
	workout.Absorb(e.w, id)
	row.Scaled, row.Adapts = nil, scaling.Adapts
	if moved {
		// Following the effort would take the weight straight back.
		if row.Scaled = &scaling; row.Adapts.Includes(workout.AdaptsBackOffs) {
			row.Adapts = workout.AdaptsBackOffs
		}
	}
	switch {
	case moved && percent < fullScale:
		row.Uncounted = cmp.Or(row.Uncounted, workout.Lighter)
	case row.Uncounted == workout.Lighter && !doneLighter:
		row.Uncounted = ""
	}
}

// scaled is a target at a percentage of its load. A working weight moves by at least one step, and assistance the other way.
func scaled(c *Coach, m *movement.Movement, target workout.Target, percent float64) workout.Target {
	limit, planned := c.Judge.Verdict(m).Cap, target.Weight
	if percent != fullScale && target.Value == 0 && m.Category == movement.Cardio && target.Kind.Works() {
		share := func(amount, grain float64) float64 {
			return max(grain*math.Round(amount*percent/fullScale/grain), min(amount, grain))
		}
		target.Seconds, target.Metres = share(target.Seconds, 5), share(target.Metres, 10)
	}
	if percent == fullScale || target.Value == 0 {
		target.Weight = c.loadable(m, planned, limit)
		return target
	}
	share := percent / fullScale
	if m.Assisted() {
		share = 1 / share
	}
	weight := c.gym.Nearest(m, measure.Of(planned.Value*share, planned.Unit))
	if stayed := (weight.Kg()-planned.Kg())*(share-1) < 1e-4; stayed {
		step := c.gym.Up
		if weight = planned; share < 1 {
			step = c.gym.Down
		}
		if next, ok := step(m, planned); ok && target.Kind != workout.Warmup {
			weight = next
		}
	}
	if target.Weight = c.loadable(m, weight, limit); target.OfMax() && target.Weight != planned {
		target.Percent = min(measure.Round(target.Percent*percent/fullScale, 1), 200)
	}
	return target
}

// unscaled gives what is left its planned loads back. It matches from the end, since sets are done from the start.
// A weight that was edited since is scaled back by arithmetic.
func unscaled(c *Coach, m *movement.Movement, todo []workout.Target, was *workout.Scaling) []workout.Target {
	for i := range todo {
		target := &todo[i]
		gave := func(planned workout.Target) bool {
			return planned.Kind == target.Kind && scaled(c, m, planned, was.Percent).Weight == target.Weight &&
				(planned.Value > 0 || sameWork(scaled(c, m, planned, was.Percent), *target))
		}
		at := len(was.Planned) - len(todo) + i
		if at < 0 || !gave(was.Planned[at]) {
			at = slices.IndexFunc(was.Planned, gave)
		}
		if at >= 0 {
			target.Weight, target.Percent = was.Planned[at].Weight, was.Planned[at].Percent
			if target.Value == 0 {
				target.Seconds, target.Metres = was.Planned[at].Seconds, was.Planned[at].Metres
			}
		} else {
			*target = scaled(c, m, *target, fullScale*fullScale/was.Percent)
		}
	}
	return todo
}

// scaleNewRows gives the rows that an op brought in the percentage of the row they replace, or else of the workout.
func scaleNewRows(e *edit, before []workout.Row) {
	for i, row := range e.w.Rows {
		if row.Scaled != nil || slices.ContainsFunc(before, func(old workout.Row) bool { return old.ID == row.ID && old.Exercise == row.Exercise }) {
			continue
		}
		percent := e.w.LoadPercent
		for _, old := range before {
			tookOver := i > 0 && e.w.Rows[i-1].ID == old.ID && row.InPlaceOf == old.Exercise
			if old.ID == row.ID || tookOver {
				percent = cmp.Or(old.ScaledTo(), percent)
			}
		}
		if percent != 0 && hasLoad(e.w.Todo(row.ID)) {
			scaleRow(e, row.ID, percent)
		}
	}
}

// leaveScale ends a row's scaling when it is given weights of its own. It counts again if they are no lighter than was planned.
func leaveScale(w *workout.Workout, m *movement.Movement, id string) {
	row := w.Row(id)
	if row.Scaled == nil {
		return
	}
	if row.Uncounted == workout.Lighter && workout.Count(w.Logged(id)) == 0 && !harder(m, topWeight(m, row.Scaled.Planned), topWeight(m, w.Todo(id))) {
		row.Uncounted = ""
	}
	row.Scaled = nil
}
