package coach

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/planner"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// PlanDay writes out a day of a plan. What is ineligible is swapped or left out, and the notes say so.
func (c *Coach) PlanDay(p *plan.Plan, d *plan.Day) (*workout.Workout, []string) {
	w := &workout.Workout{Plan: p.ID, Day: d.ID}
	p = plan.Placed(p, c.hist, c.now)
	plan.Stamp(w, p)
	w.Name = workoutName(c.lib, p, d, w.Week)
	last := lastCalled(c.hist, w.Name, c.now)
	for i := range d.Slots {
		if row, done := slotRow(c, w, p, &d.Slots[i], last); done {
			w.AddRow(row)
		}
	}
	return c.ready(w)
}

// lastCalled is the latest workout of a name in the last few weeks, or nil.
func lastCalled(hist *history.Index, name string, now time.Time) *workout.Workout {
	const weeks = 4
	for _, w := range slices.Backward(hist.Since(now.AddDate(0, 0, -7*weeks))) {
		if strings.EqualFold(w.Name, name) {
			return w
		}
	}
	return nil
}

// Repeat prescribes a past workout's exercises again, as many sets as it had, at today's targets.
func (c *Coach) Repeat(past *workout.Workout) (*workout.Workout, []string) {
	return c.repeat(past, nil, "Repeated from "+cmp.Or(past.Date, past.Name)+".")
}

// repeat is Repeat for a workout that may be pieced together from sources, which are by exercise.
func (c *Coach) repeat(past *workout.Workout, sources map[string]*workout.Workout, why string) (*workout.Workout, []string) {
	w := &workout.Workout{Name: past.Name, Details: workout.Details{Type: past.Type}}
	for _, old := range past.Rows {
		done := workout.Count(past.Logged(old.ID))
		abandoned := old.Added && old.Uncounted == workout.CutShort
		if done == 0 && len(past.Sets) > 0 || abandoned || len(w.Rows) == MaxRows {
			continue
		}
		in := c.input(c.lib.Get(old.Exercise))
		in.Plan, in.Slot = c.slotOf(past, old)
		in.Like = cmp.Or(sources[old.Exercise], past)
		// A routine leaves the count to progression, which knows a short day, unless another workout has had the lift since.
		counted := sources == nil || doneSince(c.hist, old.Exercise, in.Like)
		if counted && done > 0 && in.Slot == nil && old.Uncounted != workout.CutShort {
			in.Sets = min(workout.CountWith(past.Logged(old.ID), past.Todo(old.ID)), MaxSets)
		}
		row := c.row(in, why)
		// A session in zones is a shape, which no rule for a single time or distance can write again.
		if len(old.Targets) > 1 && in.Slot == nil && slices.ContainsFunc(old.Targets, func(t workout.Target) bool { return t.HRZone > 0 }) {
			row.Targets = slices.DeleteFunc(slices.Clone(old.Targets), func(t workout.Target) bool { return t.Extra != "" })
			row.Because = "The same session as last time."
		}
		row.Superset, row.Note, row.RestSeconds = old.Superset, old.Note, cmp.Or(old.RestSeconds, row.RestSeconds)
		w.AddRow(row)
	}
	return c.ready(w)
}

func doneSince(hist *history.Index, exercise string, w *workout.Workout) bool {
	sessions := hist.LastSessions(exercise, 1)
	return len(sessions) > 0 && sessions[len(sessions)-1].Workout != w
}

// slotOf finds the plan slot that a past row followed, if the plan still has it.
func (c *Coach) slotOf(past *workout.Workout, row workout.Row) (*plan.Plan, *plan.Slot) {
	p := c.athlete.Plan(past.Plan)
	if p == nil || row.Slot == "" {
		return nil, nil
	}
	if day := p.Day(past.Day); day != nil && past.Week > 0 && past.Status != workout.Finished {
		p = plan.Pinned(p, plan.Turn{Week: past.Week, Day: day}) // An open workout keeps its own week's loads.
	}
	for _, day := range p.Days {
		if at := slices.IndexFunc(day.Slots, func(s plan.Slot) bool { return s.ID == row.Slot && s.Exercise == row.Exercise }); at >= 0 {
			return p, &day.Slots[at]
		}
	}
	return nil, nil
}

// Resume returns a draft as it can be done now. Whatever is still allowed stays as it was edited.
func (c *Coach) Resume(draft *workout.Workout) (*workout.Workout, []string) {
	w := draft.Clone()
	var notes []string
	for _, conflict := range c.Conflicts(draft) {
		if notes = append(notes, c.resolveConflict(w, conflict)); w.Row(conflict.Row) != nil {
			c.warmUp(w, conflict.Row)
		}
	}
	w.TidySupersets()
	return w, notes
}

// ready makes a new prescription fit to start: eligible throughout, with its warm-ups.
func (c *Coach) ready(prescribed *workout.Workout) (*workout.Workout, []string) {
	w, notes := c.Resume(prescribed)
	for _, row := range w.Rows {
		if m := c.lib.Get(row.Exercise); m.ID == prescribed.Row(row.ID).Exercise {
			for _, caution := range c.Judge.Verdict(m).Cautions {
				notes = append(notes, m.Name+": "+prose.Sentences(caution))
			}
		}
		c.warmUp(w, row.ID)
	}
	return w, slices.Concat(notes, makeUp(c, w, prescribed), wayBackNote(c, w))
}

// wayBackNote names the lifts that are lighter than their plan or their history would have them.
func wayBackNote(c *Coach, w *workout.Workout) []string {
	var names []string
	for _, row := range w.Rows {
		if name := c.lib.Get(row.Exercise).Name; progression.NewlyBack(row.Because, c.athlete.Constraints, c.now) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if names == nil {
		return nil
	}
	return []string{"Lighter for now, to build back up: " + strings.Join(names, ", ") + "."}
}

// makeUp adds a lift in the spirit of the day for each that was left out of w, within the time that the day was to take.
// A plan's day gets none, since the plan has chosen its lifts.
func makeUp(c *Coach, w, prescribed *workout.Workout) (notes []string) {
	if w.Plan != "" || len(w.Rows) == len(prescribed.Rows) || len(w.Rows) == 0 {
		return nil
	}
	minutes := prescribed.RemainingMinutes(c.lib)
	f := c.filling(w, Request{Minutes: minutes}, c.movements(prescribed))
	f.addRows(planner.Main, len(prescribed.Rows), minutes)
	f.addRows(planner.Spare, len(prescribed.Rows), minutes*3/4)
	for _, id := range f.added {
		m, why := c.lib.Get(w.Row(id).Exercise), " to use the time that is free. It does not train what was left out."
		if slices.ContainsFunc(c.movements(prescribed), func(old *movement.Movement) bool { return !c.Judge.Allows(old) && Similarity(old, m) > 0 }) {
			why = " to make up for what was left out."
		}
		notes = append(notes, "Added "+m.Name+why)
	}
	return notes
}

// resolveConflict ends a conflict on a row that has not been begun, and says how.
func (c *Coach) resolveConflict(w *workout.Workout, conflict Conflict) string {
	old, m, why := *w.Row(conflict.Row), c.lib.Get(conflict.Exercise), prose.Sentences(conflict.Reasons...)
	if conflict.Swap == m {
		if kept := c.conform(m, old.Targets); len(kept) > 0 {
			w.SetTodo(old.ID, kept)
			return fmt.Sprintf("Adjusted %s. %s", m.Name, why)
		}
	}
	if conflict.Swap == nil || conflict.Swap == m {
		w.Withdraw(old.ID)
		return fmt.Sprintf("Left out %s, and nothing close to it is possible. %s", m.Name, why)
	}
	work := old.Targets
	if workout.CountTargets(work) == 1 && m.Implement == movement.OnBarbell && conflict.Swap.Implement != m.Implement {
		work = nil // One set is enough of a heavy deadlift, but not of what stands in for it.
	}
	row := c.standIn(w, old, conflict.Swap, work)
	row.ID, row.Superset = old.ID, old.Superset
	*w.Row(old.ID) = row
	return fmt.Sprintf("Swapped %s for %s. %s", m.Name, conflict.Swap.Name, why)
}
