package coach

import (
	"slices"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/planner"
	"rerack/internal/engine/workout"
)

// restore gives a plan's day back as many of the sets that were cut from it as fit, main lifts first, and counts them.
// A lift that the person took out stays out.
func restore(e *edit, req Request) (sets int) {
	before, day := workout.PrescribedIn(e.lib, e.w), plannedRows(e.Coach, e.w)
	for _, main := range []bool{true, false} {
		for i, planned := range day {
			m := e.lib.Get(planned.Exercise)
			if main != (i == 0 || planned.Test || isHeavy(m)) || len(req.Focus) > 0 && !planner.Works(m, req.Focus) {
				continue
			}
			if rows := rowsFor(e, planned); len(rows) > 0 {
				restoreSets(e, planned, rows, req.Minutes)
			} else if !slices.Contains(e.w.Removed, m.ID) {
				restoreRow(e, day, i, req.Minutes)
			}
		}
	}
	return workout.PrescribedIn(e.lib, e.w) - before
}

// plannedRows is the rows that a workout's day has in its week, or none if the plan no longer has that day.
func plannedRows(c *Coach, w *workout.Workout) []workout.Row {
	p, slots := slotsOfDay(c, w)
	planned := &workout.Workout{}
	for i := range slots {
		if row, done := slotRow(c, planned, p, &slots[i], lastCalled(c.hist, w.Name, c.now)); done {
			planned.AddRow(row)
		}
	}
	return planned.Rows
}

// slotsOfDay is a workout's plan, pinned to its week, and the slots of its day.
func slotsOfDay(c *Coach, w *workout.Workout) (*plan.Plan, []plan.Slot) {
	p := c.athlete.Plan(w.Plan)
	if p == nil || p.Day(w.Day) == nil {
		return nil, nil
	}
	day := p.Day(w.Day)
	return plan.Pinned(p, plan.Turn{Week: max(w.Week, 1), Day: day}), day.Slots
}

// rowsFor finds the rows that do a planned row's job: its own, and any stand-in.
func rowsFor(e *edit, planned workout.Row) []workout.Row {
	m := e.lib.Get(planned.Exercise)
	return slices.DeleteFunc(slices.Clone(e.w.Rows), func(row workout.Row) bool {
		if row.Exercise == m.ID {
			return row.Slot != "" && row.Slot != planned.Slot
		}
		return row.InPlaceOf != m.ID && (row.InPlaceOf == "" || e.lib.Get(row.Exercise).Pattern != m.Pattern)
	})
}

// restoreSets adds to the last of some rows the sets that they lack between them.
func restoreSets(e *edit, planned workout.Row, rows []workout.Row, minutes int) {
	row, lacking := rows[len(rows)-1], workout.Prescribed(planned)
	for _, r := range rows {
		lacking -= workout.Prescribed(r)
	}
	m := e.lib.Get(row.Exercise)
	if row.Added || !e.Judge.Allows(m) {
		return
	}
	warmups, work := split(e.w.Todo(row.ID))
	_, whole := split(planned.Targets)
	left := workout.CountTargets(work)
	rest := whole[len(first(whole, max(workout.Prescribed(row)-left, 0))):]
	asWritten := len(rows) == 1 && row.Exercise == planned.Exercise && row.Scaled == nil && slices.Equal(work, resize(rest, left))
	for more := lacking; more > 0; more-- {
		todo := resize(rest, left+more)
		if !asWritten {
			todo = e.conform(m, e.extend(row.ID, m, work, left+more))
		}
		trial := e.w.Clone()
		if trial.SetTodo(row.ID, slices.Concat(warmups, todo)); trial.RemainingMinutes(e.lib) > minutes {
			continue
		}
		if more == lacking && row.Uncounted == workout.CutShort {
			trial.Row(row.ID).Uncounted = planned.Uncounted
		}
		*e.w = *trial
		return
	}
}

// restoreRow puts one of the day's rows back in its place, or its nearest substitute if it is ruled out.
func restoreRow(e *edit, day []workout.Row, index, minutes int) {
	row := day[index]
	if m := e.lib.Get(row.Exercise); !e.Judge.Allows(m) {
		if m = e.nearest(m, e.w); m == nil {
			return
		}
		row = e.standIn(e.w, row, m, row.Targets)
	}
	if e.checkRoom() != nil {
		return
	}
	at, partners := 0, []string(nil)
	for _, earlier := range day[:index] {
		for _, r := range rowsFor(e, earlier) {
			if at = max(at, e.w.Index(r.ID)+1); earlier.Superset != "" && earlier.Superset == day[index].Superset {
				partners = append(partners, r.ID)
			}
		}
	}
	work := row.Targets
	for sets := workout.CountTargets(work); sets >= max(min(workout.CountTargets(work), 2), 1); sets-- {
		row.Targets, row.Superset = resize(work, sets), ""
		trial := e.w.Clone()
		id := trial.AddRow(row).ID
		if trial.Move(id, at); len(partners) > 0 {
			trial.Group(append(slices.Clone(partners), id))
		}
		if e.warmUp(trial, id); trial.RemainingMinutes(e.lib) <= minutes {
			*e.w = *trial
			return
		}
	}
}
