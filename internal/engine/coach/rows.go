package coach

import (
	"cmp"
	"math"
	"slices"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

func (e *edit) add(op Op) error {
	m, err := e.movement("exercise", op.Exercise)
	if err != nil {
		return err
	}
	if err := e.checkAdd(op, m); err != nil {
		return err
	}
	if rows := e.rowsLeft(m); len(rows) > 0 {
		return e.addAgain(op, m, rows[0])
	}
	in := e.input(m)
	if op.Sets != nil {
		in.Sets = *op.Sets
	}
	if op.Reps != nil {
		in.Reps = *op.Reps
	}
	id := e.addRow(e.row(in, "Added on request."))
	if op.Position != nil {
		e.place(id, *op.Position)
	}
	if err := e.retarget(id, m, op); err != nil {
		return err
	}
	// Whoever counts out the sets gets exactly those.
	if op.Sets == nil && len(op.Targets) == 0 {
		e.warmUp(e.w, id)
	}
	return nil
}

func (e *edit) checkAdd(op Op, m *movement.Movement) error {
	if err := op.checkNumbers(); err != nil {
		return err
	}
	if op.Position != nil {
		if err := checkPosition(*op.Position, len(e.w.Rows)+1); err != nil {
			return err
		}
	}
	if err := e.admit("exercise", m); err != nil {
		return err
	}
	return e.checkRoom()
}

func (e *edit) checkRoom() error {
	if len(e.w.Rows) >= MaxRows {
		return fault.Invalid("exercise", "A workout holds at most %d exercises. Remove one first.", MaxRows)
	}
	return nil
}

// addAgain answers an add of something that already has work left. With numbers it
// could mean more sets or other sets, and a write does not guess.
func (e *edit) addAgain(op Op, m *movement.Movement, row workout.Row) error {
	left := e.athlete.Preferences.Wording().Targets(e.w.Todo(row.ID))
	if op.hasNumbers() {
		return fault.Invalid("exercise", "%s is already in the workout with %s to do.", m.Name, left).
			ForAgent("%s is already in the workout with %s to do. Use prescribe on %s to change or extend it.", m.Name, left, row.ID)
	}
	e.tell("%s is already in the workout with %s to do, so it was not added again.", m.Name, left)
	if op.Position != nil {
		e.place(row.ID, min(*op.Position, len(e.w.Rows)))
	}
	return nil
}

// addRow appends a row. One workout is one session of a plan's slot, so a second row of it is extra work.
func (e *edit) addRow(row workout.Row) string {
	workout.UnmarkRemoved(e.w, row.Exercise)
	return e.w.AddRow(e.unshared(row)).ID
}

func (e *edit) unshared(row workout.Row) workout.Row {
	if slices.ContainsFunc(e.w.Rows, func(r workout.Row) bool { return r.Slot == row.Slot && r.Uncounted == "" }) {
		row.Slot = ""
	}
	return row
}

func (e *edit) remove(op Op) error {
	row, m, err := e.find("exercise", op.Exercise)
	if err != nil {
		return err
	}
	if row.Added {
		e.tell("%s has nothing left to do. Its logged sets stay; correct them one by one to remove them.", m.Name)
	}
	workout.Remove(e.w, row.ID)
	return nil
}

func (e *edit) replace(op Op) error {
	old, from, err := e.find("exercise", op.Exercise)
	if err != nil {
		return err
	}
	m, err := e.movement("with", op.With)
	if err != nil {
		return err
	}
	if err := e.admit("with", m); err != nil {
		return err
	}
	todo, begun := e.w.Todo(old.ID), len(e.w.Logged(old.ID)) > 0
	switch {
	case begun && len(todo) == 0:
		return fault.Invalid("exercise", "%s is finished, so there is nothing to replace. Add %s instead.", from.Name, m.Name)
	case m.ID == from.ID:
		e.w.Prescribe(old.ID, e.conformAloud(m, todo))
		e.dropIfEmpty(old.ID)
		return nil
	case len(e.rowsLeft(m)) > 0:
		return fault.Invalid("with", "%s is already in the workout. Remove %s, or replace it with something else.", m.Name, from.Name)
	case begun:
		return e.takeOver(old, e.standIn(e.w, old, m, todo))
	}
	workout.MarkRemoved(e.w, old.Exercise, old.InPlaceOf)
	workout.UnmarkRemoved(e.w, m.ID)
	row := e.unshared(e.standIn(e.w, old, m, todo))
	row.ID, row.Superset = old.ID, old.Superset
	*e.w.Row(old.ID) = row
	e.warmUp(e.w, old.ID)
	return nil
}

// takeOver stops a row half-way and gives what was left to the row after it.
func (e *edit) takeOver(old, row workout.Row) error {
	if err := e.checkRoom(); err != nil {
		return err
	}
	e.w.Prescribe(old.ID, nil)
	id := e.addRow(row)
	e.w.Row(id).Superset = old.Superset
	last := len(e.w.Rows) - 1
	e.w.Rows = slices.Insert(e.w.Rows[:last], e.w.Index(old.ID)+1, e.w.Rows[last])
	e.warmUp(e.w, id)
	return nil
}

// standIn is a row for m that takes over another row's work: as many sets, at its own reps and load.
func (c *Coach) standIn(w *workout.Workout, old workout.Row, m *movement.Movement, work []workout.Target) workout.Row {
	from, row := c.lib.Get(old.Exercise), replacementRow(c, w, old, m, work)
	if sets := workout.CountTargets(work); sets > 0 && kindOf(from) == lifting && kindOf(m) == lifting {
		// Six sets of two do not become six of twelve.
		const mostWithMoreReps = 4
		if own := row.Targets; len(own) > 0 && own[len(own)-1].Reps >= 2*work[len(work)-1].Reps {
			sets = min(sets, mostWithMoreReps)
		}
		row.Targets = resize(row.Targets, sets)
		keepEffort(row.Targets, work)
	}
	if timed := byTime(work); len(timed) > 1 && kindOf(from) == conditioning && kindOf(m) == conditioning {
		row.Targets, row.RestSeconds, row.Because = timed, old.RestSeconds, "The same session, by time."
	} else if workout.IsCardioSession(from, work) && len(work) == 1 && kindOf(m) == conditioning && m.Tracking == movement.TimeAndDistance {
		// A distance does not carry over to another sport, but the time that it takes does.
		steady := work[0]
		steady.Seconds = cmp.Or(steady.Seconds, 60*math.Ceil(steady.WorkSeconds(from)/60))
		row.Targets, row.Because = byTime([]workout.Target{steady}), "The same session, by time."
	}
	return row
}

// keepEffort gives each working set the RPE that the set it stands in for asked.
func keepEffort(targets, old []workout.Target) {
	asked := map[int]float64{}
	for i, t := range old {
		if t.Kind.Works() {
			asked[workout.CountTargets(old[:i+1])] = t.RPE
		}
	}
	for i, t := range targets {
		if t.Kind.Works() {
			targets[i].RPE = cmp.Or(asked[workout.CountTargets(targets[:i+1])], t.RPE)
		}
	}
}

// byTime is a session's shape without what belongs to one machine or sport, or nil if any of it is not timed.
func byTime(work []workout.Target) (timed []workout.Target) {
	for _, t := range work {
		if t.Seconds == 0 {
			return nil
		}
		kept := workout.Target{Measures: workout.Measures{Seconds: t.Seconds}}
		kept.Kind, kept.HRZone, kept.RPE = t.Kind, t.HRZone, t.RPE
		timed = append(timed, kept)
	}
	return timed
}

// dropIfEmpty removes a row that has neither work left nor work done.
func (e *edit) dropIfEmpty(id string) {
	if len(e.w.Todo(id)) == 0 && len(e.w.Logged(id)) == 0 {
		e.w.Withdraw(id)
	}
}
