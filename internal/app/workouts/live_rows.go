package workouts

import (
	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/app/profile"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// StillLive returns the live workout if it is the one that a page was showing.
func StillLive(cur *app.Current, id string) (*workout.Workout, error) {
	if cur.Live == nil || cur.Live.ID != id {
		return nil, fault.New(fault.Conflict, "That workout has been finished or discarded. Open the Workout page again.")
	}
	return cur.Live, nil
}

// LiveRow returns a row of the live workout that a page was showing.
func LiveRow(cur *app.Current, id, row string) (*workout.Row, error) {
	w, err := StillLive(cur, id)
	if err != nil {
		return nil, err
	}
	if w.Row(row) == nil {
		return nil, fault.New(fault.NotFound, "That exercise is no longer in the workout.")
	}
	return w.Row(row), nil
}

// AddTarget prescribes one more set of a row, like the last.
func AddTarget(e *app.Edit, id, row string) error {
	if _, err := LiveRow(&e.View.Current, id, row); err != nil {
		return err
	}
	sets := workout.CountTargets(e.View.Live.Todo(row)) + 1
	_, err := EditLive(e, app.AnyRevision, []coach.Op{{Op: "prescribe", Exercise: row, Sets: &sets}})
	return err
}

// SkipTarget takes one set that is still to do off the list.
func SkipTarget(e *app.Edit, id, row string, target int) error {
	if _, err := LiveRow(&e.View.Current, id, row); err != nil {
		return err
	}
	w := e.View.Live.Clone()
	if !w.Skip(row, target) {
		return fault.New(fault.NotFound, "That set is no longer on the list.")
	}
	workout.RecordCut(e.View.Library(), w, workout.PrescribedIn(e.View.Library(), e.View.Live))
	e.Put(w)
	return nil
}

// KeepRest makes a row's rest the usual one: its plan slot's if it has one, and otherwise its exercise's.
func KeepRest(e *app.Edit, id, rowID string) error {
	v := e.View
	row, err := LiveRow(&v.Current, id, rowID)
	if err != nil || row.RestSeconds == plans.Advise(v, v.Movement(row.Exercise), row.Slot).RestSeconds {
		return err
	}
	if p, slots := plans.SlotsOf(&v.Current, row.Exercise, row.Slot); row.Slot != "" && len(slots) > 0 {
		for _, slot := range slots {
			slot.RestSeconds = row.RestSeconds
		}
		return p.Validate()
	}
	profile.ChangeSettings(e, row.Exercise, func(s *athlete.ExerciseSettings) { s.RestSeconds = row.RestSeconds })
	return nil
}

// PlanOf is the running plan if it prescribed a row, and otherwise nil.
func PlanOf(cur *app.Current, row *workout.Row) *plan.Plan {
	if running := cur.Athlete.ActivePlan(); running != nil && row.Slot != "" && running.Slot(row.Slot) != nil {
		return running
	}
	return nil
}

// SwapForGood replaces a row's exercise today and on every day of the plan that shares its slot.
func SwapForGood(e *app.Edit, id, rowID, with string) error {
	row, err := LiveRow(&e.View.Current, id, rowID)
	if err != nil {
		return err
	}
	running := PlanOf(&e.View.Current, row)
	if running == nil {
		return fault.New(fault.Conflict, "That exercise is no longer in your plan. Swap it for today only.")
	}
	err = plans.Change(e, running.ID, func(p *plan.Plan) error {
		slot := p.Slot(row.Slot)
		for _, shared := range append(p.Twins(slot), slot) {
			if err := plans.ReplaceExercise(e.View, p, shared, with); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		_, err = EditLive(e, app.AnyRevision, []coach.Op{{Op: "replace", Exercise: rowID, With: with}})
	}
	return err
}
