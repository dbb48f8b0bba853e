package coach

import (
	"cmp"
	"slices"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/planner"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

func (e *edit) replan(op Op) error {
	req, err := e.request(op)
	if err != nil {
		return err
	}
	had := e.movements(e.w)
	e.swapIneligible(req.Focus)
	e.dropUnwanted(req.Focus)
	e.handOnRamps(had)
	short := func() bool { return e.w.RemainingMinutes(e.lib)*4 < req.Minutes*3 }
	trimmed := e.trimTo(req.Minutes)
	// Other lifts do not take the time that a plan's own were cut to make, or that nobody asked to fill.
	unasked := op.Minutes == nil && len(req.Focus) == 0
	if (trimmed || unasked) && e.w.Plan != "" && len(e.inLine()) > 0 {
		return nil
	}
	cut := e.w.SetsCut
	if !trimmed && cut > 0 && op.Minutes != nil {
		cut -= restore(e, req)
	}
	// After work has been cut for time, the last few minutes are not worth a new exercise.
	// Nor are they when no time was asked for.
	if !trimmed && cut <= 0 && op.Minutes != nil || short() {
		if err := e.fill(e.w, req, had); err != nil {
			return err
		}
	}
	if short() {
		e.tell("Only %d of the %d minutes could be filled with what is possible today.", e.w.RemainingMinutes(e.lib), req.Minutes)
	}
	// A name the planner gave follows the work; one the person chose stays.
	if e.w.Name == planner.Name(had) {
		e.w.Name = planner.Name(e.movements(e.w))
	}
	return nil
}

// request reads a replan. With no minutes it keeps the time that was left.
func (e *edit) request(op Op) (Request, error) {
	req := Request{Minutes: min(max(cmp.Or(e.w.RemainingMinutes(e.lib), DefaultMinutes), MinMinutes), MaxMinutes)}
	if op.Minutes != nil {
		req.Minutes = *op.Minutes
	}
	for _, word := range op.Focus {
		muscles, ok := movement.ParseMuscles(word)
		if !ok {
			return req, fault.Invalid("focus", "%.40q is not a muscle. Use words such as chest, back, legs, shoulders, arms, core, push or pull.", word)
		}
		for _, muscle := range muscles {
			if !slices.Contains(req.Focus, muscle) {
				req.Focus = append(req.Focus, muscle)
			}
		}
	}
	return req, checkMinutes(req.Minutes)
}

// swapIneligible gives the job of each lift that is ruled out to its nearest substitute, unless the job is mostly done.
func (e *edit) swapIneligible(focus []movement.Muscle) {
	for _, conflict := range e.Conflicts(e.w) {
		old, m, swap := *e.w.Row(conflict.Row), e.lib.Get(conflict.Exercise), conflict.Swap
		if swap == nil || swap == m || len(focus) > 0 && !planner.Works(swap, focus) {
			continue
		}
		switch done := e.w.Logged(old.ID); {
		case len(done) == 0:
			e.tell("%s", e.resolveConflict(e.w, conflict))
			e.warmUp(e.w, old.ID)
		case workout.Count(done) < mostlyDone && e.takeOver(old, e.standIn(e.w, old, swap, e.w.Todo(old.ID))) == nil:
			e.tell("Swapped %s for %s. %s", m.Name, swap.Name, prose.Sentences(conflict.Reasons...))
		}
	}
}

// dropUnwanted takes out remaining work that is ineligible or off the focus, and brings the rest within the rules.
func (e *edit) dropUnwanted(focus []movement.Muscle) {
	for _, row := range slices.Clone(e.w.Rows) {
		m, todo := e.lib.Get(row.Exercise), e.w.Todo(row.ID)
		switch verdict := e.Judge.Verdict(m); {
		case len(todo) == 0:
		case !verdict.Eligible:
			e.drop(row.ID, prose.Sentences(verdict.Reasons...))
		case len(focus) > 0 && !planner.Works(m, focus):
			e.drop(row.ID, "It is outside the focus.")
		default:
			e.w.Prescribe(row.ID, e.conformAloud(m, todo))
			e.dropIfEmpty(row.ID)
		}
	}
}

func (e *edit) drop(id, reason string) {
	e.tell("%s%s", DroppedNote(e.lib.Get(e.w.Row(id).Exercise).Name), reason)
	e.w.Withdraw(id)
}

// DroppedNote is how the note about a lift that a replan dropped begins. The reason follows.
func DroppedNote(name string) string { return "Dropped " + name + ". " }

// handOnRamps warms up a heavy lift that has become the first of its pattern.
func (e *edit) handOnRamps(had []*movement.Movement) {
	kept := e.movements(e.w)
	for i, row := range e.w.Rows {
		if slices.ContainsFunc(had, func(m *movement.Movement) bool {
			return planner.TakesRamp(m) && m.Pattern == kept[i].Pattern && !slices.Contains(kept, m)
		}) {
			e.warmUp(e.w, row.ID)
		}
	}
}

// trimTo keeps as much of what is left as fits, rows already begun first and then in order, and reports
// whether it had to cut. Every row gets its first three sets before any gets a fourth, and a plan's main lifts get theirs first.
// The lift that opens a plan's day gets all of its sets before that.
func (e *edit) trimTo(minutes int) bool {
	const fairShare = 3
	if e.w.RemainingMinutes(e.lib) <= minutes {
		return false
	}
	kept := e.w.Clone()
	line := e.inLine()
	for _, id := range line {
		kept.SetTodo(id, nil)
	}
	share := func(ids []string, sets int) {
		for _, id := range ids {
			todo := e.w.Todo(id)
			if kindOf(e.lib.Get(e.w.Row(id).Exercise)) == lifting || e.isMain(id) {
				todo = resize(todo, min(workout.CountTargets(todo), sets))
			}
			e.squeeze(kept, id, todo, minutes)
		}
	}
	others := line
	if id, found := opener(e, line); found && e.squeeze(kept, id, e.w.Todo(id), minutes) {
		others = slices.DeleteFunc(slices.Clone(line), func(other string) bool { return other == id })
		if len(kept.Todo(id)) < len(e.w.Todo(id)) {
			others = nil
		}
	}
	leading := slices.DeleteFunc(slices.Clone(others), func(id string) bool { return !e.isMain(id) && len(e.w.Logged(id)) == 0 })
	for sets := 1; sets <= fairShare && e.w.Plan != ""; sets++ {
		share(leading, sets)
	}
	share(others, fairShare)
	for _, id := range line {
		if len(kept.Todo(id)) > 0 && e.squeeze(kept, id, e.w.Todo(id), minutes) {
			e.w.Prescribe(id, kept.Todo(id))
		} else {
			e.drop(id, "It does not fit the time.")
		}
	}
	return true
}

// isMain reports whether a row is what a plan's day is for: its first lift, a test, or a heavy or explosive lift.
func (e *edit) isMain(id string) bool {
	row := e.w.Row(id)
	m := e.lib.Get(row.Exercise)
	opens := e.w.Index(id) == 0 && m.Compound
	return e.w.Plan != "" && kindOf(m) != conditioning && (opens || row.Test || isHeavy(m))
}

func isHeavy(m *movement.Movement) bool {
	return planner.TakesRamp(m) || m.Category == movement.Olympic
}

// opener is the first main lift of a plan's day, if it is in line and no other has been begun ahead of it.
func opener(e *edit, line []string) (id string, found bool) {
	at := slices.IndexFunc(e.w.Rows, func(row workout.Row) bool { return e.isMain(row.ID) })
	if at < 0 || !slices.Contains(line, e.w.Rows[at].ID) {
		return "", false
	}
	id = e.w.Rows[at].ID
	return id, line[0] == id || len(e.w.Logged(line[0])) == 0
}

// squeeze gives a row of w as much of todo as the minutes allow: down to two sets,
// one if it is begun or a main lift, or a shorter bout of cardio. It reports whether any fitted.
func (e *edit) squeeze(w *workout.Workout, id string, todo []workout.Target, minutes int) bool {
	fits := func(targets []workout.Target) bool {
		w.SetTodo(id, targets)
		return w.RemainingMinutes(e.lib) <= minutes
	}
	if fits(todo) {
		return true
	}
	fewest := 2
	if len(w.Logged(id)) > 0 || e.isMain(id) {
		fewest = 1
	}
	for sets := workout.CountTargets(todo) - 1; sets >= fewest; sets-- {
		if fits(resize(todo, sets)) {
			return true
		}
	}
	w.SetTodo(id, nil)
	if bout := todo[0]; len(todo) == 1 && bout.Metres == 0 {
		bout.Seconds = min(bout.Seconds, boutSeconds(minutes-w.RemainingMinutes(e.lib)))
		if bout.Seconds >= 60*MinMinutes && fits([]workout.Target{bout}) {
			return true
		}
	}
	w.SetTodo(id, nil)
	return false
}

// inLine lists the rows with work left, those already begun first.
func (e *edit) inLine() []string {
	var begun, waiting []string
	for _, row := range e.w.Rows {
		switch {
		case len(e.w.Todo(row.ID)) == 0:
		case len(e.w.Logged(row.ID)) > 0:
			begun = append(begun, row.ID)
		default:
			waiting = append(waiting, row.ID)
		}
	}
	return slices.Concat(begun, waiting)
}
