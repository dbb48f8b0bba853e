package workouts

import (
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

// Relabelling corrects what a finished workout's numbers were of, and leaves the numbers. Each part is optional.
type Relabelling struct {
	// Unit is the one that every weight was really in, or every weight of UnitOf, an exercise or a row.
	Unit, UnitOf string
	// The sets of Exercise, which may be a row, were really of With.
	Exercise, With string
	// Weight, if given, is what each working set among them really weighed.
	Weight *float64
}

// Relabel applies a Relabelling to a finished workout.
func Relabel(e *app.Edit, id string, revision int64, change Relabelling) error {
	stored, err := Finished(e.View, id)
	if err != nil {
		return err
	}
	if err := app.CheckRevision(stored, revision); err != nil {
		return err
	}
	w := e.Workout(id).Clone()
	if change.Unit == "" && change.UnitOf != "" {
		return fault.Malformed("relabel_unit", "Give the unit that those weights were really in.")
	}
	if change.Unit != "" {
		if err := relabelUnit(e, w, change.Unit, change.UnitOf); err != nil {
			return err
		}
	}
	if change.Exercise != "" || change.With != "" {
		if err := replaceExercise(e, w, change); err != nil {
			return err
		}
		w = followSets(e, w)
	}
	e.Put(w)
	return nil
}

// relabelUnit flags nothing: while other workouts still carry the wrong unit, the right one is what looks unlikely.
func relabelUnit(e *app.Edit, w *workout.Workout, word, only string) error {
	unit, err := input.ReadUnit(word)
	if err != nil {
		return err
	}
	var rows []string
	where := w.Name
	if only != "" {
		if rows, err = rowsDone(e.View, w, only); err != nil {
			return err
		}
		where = e.View.Movement(w.Row(rows[0]).Exercise).Name
	}
	changed := map[string]bool{}
	for i := range w.Sets {
		set := &w.Sets[i]
		if set.Value == 0 || set.Unit == unit || rows != nil && !slices.Contains(rows, set.Row) {
			continue
		}
		m := e.View.Movement(set.Exercise)
		if set.Unit, changed[m.ID] = unit, true; set.Validate() != nil {
			return fault.Invalid("relabel_unit", "%s would be %s, more than a set can hold, so nothing was changed.", m.Name, set.Weight.Label())
		}
		set.Flagged = set.Flagged && records.Query(e.View.History, nil, m, set.Measures) != ""
	}
	if len(changed) == 0 {
		e.Note("No weight in %s is in another unit than %s.", where, unit)
	}
	for _, m := range e.View.MovementsDone(w) {
		if changed[m.ID] {
			noteNewHeaviest(e, w, m)
		}
	}
	return nil
}

// noteNewHeaviest warns when a new unit puts a lift far above its record, as relabelling the wrong workout does.
func noteNewHeaviest(e *app.Edit, w *workout.Workout, m *movement.Movement) {
	const farAbove = 1.15
	best := records.Of(e.View.History, m, w.Gym).TopWeight
	var top workout.Set
	for _, set := range w.Sets {
		if set.Exercise == m.ID && set.Kg() > top.Kg() {
			top = set
		}
	}
	if best != nil && !m.Assisted() && top.Kg() > farAbove*best.Set.Kg() {
		e.Note("%s is now %s, far above the record of %s. If the unit was right before, undo this.", m.Name, top.Weight.Label(), best.Set.Weight.Label())
	}
}

func replaceExercise(e *app.Edit, w *workout.Workout, change Relabelling) error {
	rows, err := rowsDone(e.View, w, change.Exercise)
	if err != nil {
		return err
	}
	// A short name is likelier to mean what was planned and not done than the wrong exercise, or another that was done.
	others := w.Clone()
	others.Rows = slices.DeleteFunc(others.Rows, func(row workout.Row) bool { return len(w.Logged(row.ID)) > 0 })
	m, err := e.View.Resolve(change.With, others)
	if err != nil {
		return err
	}
	for i := range w.Sets {
		if set := &w.Sets[i]; change.Weight != nil && set.Kind.Works() && slices.Contains(rows, set.Row) {
			if err := (SetFields{Weight: change.Weight}).over(set, e.View.Unit()); err != nil {
				return err
			}
		}
	}
	if w.Row(rows[0]).Exercise == m.ID {
		if !acceptGuesses(e, w, rows) {
			e.Note("Those sets are already %s.", m.Name)
		}
		return nil
	}
	for _, id := range rows {
		if err := moveRow(e, w, id, m); err != nil {
			return err
		}
	}
	return nil
}

// rowsDone lists the rows with logged sets that a row's id or an exercise's name means.
func rowsDone(v *app.View, w *workout.Workout, name string) (rows []string, err error) {
	name = strings.TrimSpace(name)
	m, err := app.ResolveAnywhere(v, name, w)
	if err == nil {
		m, err = meantByField(name, m, v.MovementsDone(w))
	}
	if err != nil {
		return nil, err
	}
	var done []fault.Choice
	for _, row := range w.Rows {
		if len(w.Logged(row.ID)) == 0 {
			continue
		}
		if done = append(done, fault.Choice{ID: row.ID, Name: v.Movement(row.Exercise).Name}); row.ID == name || w.Row(name) == nil && row.Exercise == m.ID {
			rows = append(rows, row.ID)
		}
	}
	if rows == nil {
		return nil, fault.New(fault.NotFound, "%s has no sets of %s, so nothing was changed.", w.Name, m.Name).With("near", done)
	}
	return rows, nil
}

// moveRow gives a row's sets to m: to its row if it has one. The old targets go, since they were another lift's.
func moveRow(e *app.Edit, w *workout.Workout, id string, m *movement.Movement) error {
	to := id
	if at := slices.IndexFunc(w.Rows, func(row workout.Row) bool { return row.Exercise == m.ID }); at >= 0 {
		to = w.Rows[at].ID
	}
	for i := range w.Sets {
		set := &w.Sets[i]
		if set.Row != id {
			continue
		}
		if m.Timed() && !m.Unprofiled && set.Seconds+set.Metres == 0 {
			return fault.Invalid("with", "%s is measured by time or distance, and %s has neither. Correct the sets one by one.", m.Name, set.Label())
		}
		set.Row, set.Exercise, set.Target, set.Flagged = to, m.ID, 0, false
		querySet(e, nil, set)
	}
	old := *w.Row(id)
	if to == id {
		*w.Row(id) = workout.Row{ID: id, Exercise: m.ID, Superset: old.Superset, Note: old.Note, RestSeconds: old.RestSeconds, Added: old.Added, Uncounted: old.Uncounted}
		return nil
	}
	w.Withdraw(id)
	w.Row(to).Note = strings.TrimSpace(w.Row(to).Note + "\n" + old.Note)
	return nil
}
