package coach

import (
	"slices"
	"strings"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// Within returns the coach for one workout, which does without the equipment that is unavailable in it. w may be nil.
func Within(c *Coach, w *workout.Workout) *Coach {
	if w == nil {
		return c
	}
	within := *c
	within.Judge = c.Judge.Without(w.Unavailable.Items())
	return &within
}

// unavailable rules equipment out for the rest of this workout, and gives the work that needs it to the nearest substitutes.
func unavailable(e *edit, op Op) error {
	named, err := readEquipment(op.Equipment)
	if err != nil {
		return err
	}
	if len(named) == 0 {
		return fault.Invalid("equipment", "Say which equipment is taken.").ForAgent("List in equipment what is taken, such as rack.")
	}
	state := copyUnavailable(e.w)
	if !slices.ContainsFunc(named, e.gym.Has) {
		e.tell("%s has none of that equipment anyway.", e.gym.Name)
	}
	state.Equipment = slices.DeleteFunc(movement.AllEquipment(), func(item movement.Equipment) bool {
		return !slices.Contains(state.Equipment, item) && (!slices.Contains(named, item) || !e.gym.Has(item))
	})
	setUnavailable(e, state)
	for _, conflict := range e.Conflicts(e.w) {
		needs := func(item movement.Equipment) bool { return slices.Contains(named, item) }
		if slices.ContainsFunc(e.lib.Get(conflict.Exercise).Equipment, needs) {
			state.Displaced = displace(e, conflict, state.Displaced)
		}
	}
	setUnavailable(e, state)
	return nil
}

// displace ends one conflict, and returns the list with the work that gave way.
func displace(e *edit, conflict Conflict, list []workout.Displaced) []workout.Displaced {
	old, todo, index := *e.w.Row(conflict.Row), e.w.Todo(conflict.Row), e.w.Index(conflict.Row)
	gone := workout.Displaced{Row: old, Index: index}
	gone.Row.Targets, gone.Row.TargetIDs = todo, nil
	begun := len(e.w.Logged(old.ID)) > 0
	switch {
	case conflict.Swap != nil && !begun:
		e.resolveConflict(e.w, conflict)
		e.warmUp(e.w, old.ID)
		gone.ByRow, gone.ByExercise = old.ID, conflict.Swap.ID
	case conflict.Swap != nil && e.takeOver(old, e.standIn(e.w, old, conflict.Swap, todo)) == nil:
		gone.ByRow, gone.ByExercise = e.w.Rows[index+1].ID, conflict.Swap.ID
	default:
		e.drop(old.ID, prose.Sentences(append(conflict.Reasons, "Nothing close to it is possible")...))
	}
	// When a stand-in gives way in its turn, it is still the first exercise that should come back.
	if at := slices.IndexFunc(list, func(d workout.Displaced) bool { return d.ByRow == old.ID && d.ByExercise == old.Exercise }); at >= 0 && !begun {
		list[at].ByRow, list[at].ByExercise = gone.ByRow, gone.ByExercise
		return list
	}
	return append(list, gone)
}

// available frees equipment again, or with none named all of it, and brings back the work that gave way.
func available(e *edit, op Op) error {
	named, err := readEquipment(op.Equipment)
	if err != nil {
		return err
	}
	state := copyUnavailable(e.w)
	had := len(state.Equipment)
	state.Equipment = slices.DeleteFunc(state.Equipment, func(item movement.Equipment) bool { return len(named) == 0 || slices.Contains(named, item) })
	if len(state.Equipment) == had {
		e.tell("That equipment was not marked as unavailable.")
	}
	setUnavailable(e, state)
	state.Displaced = slices.DeleteFunc(state.Displaced, func(gone workout.Displaced) bool {
		m, known := e.lib.Find(gone.Row.Exercise)
		if known && e.Judge.Allows(m) {
			bringBack(e, m, gone)
		}
		return !known || e.Judge.Allows(m)
	})
	setUnavailable(e, state)
	return nil
}

// bringBack restores displaced work, unless its stand-in has been begun, changed for another or removed.
func bringBack(e *edit, m *movement.Movement, gone workout.Displaced) {
	w, row := e.w, gone.Row
	by := w.Row(gone.ByRow)
	switch {
	case len(e.rowsLeft(m)) > 0, gone.ByRow != "" && (by == nil || by.Exercise != gone.ByExercise):
		return
	case by != nil && len(w.Logged(by.ID)) > 0:
		e.tell("%s has been begun, so it stays in place of %s.", e.lib.Get(by.Exercise).Name, m.Name)
		return
	}
	row.Targets = e.conform(m, row.Targets)
	switch stopped := w.Row(row.ID); {
	case by != nil && by.ID == row.ID:
		row.Superset, row.Absorbed = by.Superset, 0
		*by = row
	case stopped != nil && stopped.Exercise == m.ID:
		w.Prescribe(row.ID, row.Targets)
		if stopped.Uncounted = row.Uncounted; by != nil {
			w.Withdraw(by.ID)
		}
	case stopped == nil && e.checkRoom() == nil:
		row.Superset, row.Absorbed = "", 0
		w.Rows = append(w.Rows, row)
		w.Move(row.ID, min(gone.Index, len(w.Rows)-1))
	}
}

func copyUnavailable(w *workout.Workout) workout.Unavailable {
	if w.Unavailable == nil {
		return workout.Unavailable{}
	}
	return workout.Unavailable{Equipment: w.Unavailable.Items(), Displaced: slices.Clone(w.Unavailable.Displaced)}
}

// setUnavailable stores the state, and has the rest of the batch judged by it.
func setUnavailable(e *edit, state workout.Unavailable) {
	if len(state.Displaced) == 0 {
		state.Displaced = nil
	}
	if e.w.Unavailable = &state; len(state.Equipment) == 0 {
		e.w.Unavailable = nil
	}
	e.Coach = Within(e.Coach, e.w)
}

// readEquipment takes a piece by any of its names, or a group such as machines.
func readEquipment(words []string) (items []movement.Equipment, err error) {
	known := movement.EquipmentWords()
	for _, word := range words {
		word = strings.TrimPrefix(strings.ToLower(strings.TrimSpace(word)), "the ")
		if item, ok := movement.ParseEquipment(word); ok {
			items = append(items, item)
		} else if at := slices.IndexFunc(known, func(w movement.EquipmentWord) bool { return w.Phrase == word }); at >= 0 {
			items = append(items, known[at].Items...)
		} else {
			return nil, fault.Invalid("equipment", "%.40q is not equipment that Rerack knows. Name a piece such as rack, bench, cable or leg press.", word).
				With("equipment_vocabulary", movement.AllEquipment())
		}
	}
	return items, nil
}
