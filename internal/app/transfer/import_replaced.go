package transfer

import (
	"cmp"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
	"rerack/internal/store"
)

// countPlannedCardio lets new runs take the place of what was waiting for them, and keeps that in the ledger for an undo.
func countPlannedCardio(in *importRun, fresh []*workout.Workout) {
	e := in.edit
	open := cmp.Or(e.View.Live, e.View.Draft)
	var scheduled plan.Plan
	if p := plans.ScheduledToday(e.View); p != nil {
		scheduled = p.Clone()
	}
	for _, sentence := range append(workouts.ReplaceOpenCardio(e, fresh...), app.CountRuns(e)...) {
		in.remark(sentence)
	}
	if open != nil && e.Workout(open.ID) == nil {
		in.ledger.Draft = open.Clone()
		in.ledger.Draft.Status = workout.Draft
	}
	if p := e.View.Athlete.Plan(scheduled.ID); scheduled.ID != "" && (p == nil || p.Scheduled != scheduled.Scheduled) {
		in.ledger.Scheduled = &scheduled
	}
}

// restoreDraft brings back the draft that an import's run took the place of, unless another workout has since.
func restoreDraft(e *app.Edit, ledger *store.Ledger) {
	v, draft := e.View, ledger.Draft
	if draft == nil || v.Live != nil || v.Draft != nil || v.Workout(draft.ID) != nil {
		return
	}
	gone := func(row workout.Row) bool { _, known := v.Library().Find(row.Exercise); return !known }
	if p := v.Athlete.Plan(draft.Plan); draft.Plan != "" && (p == nil || p.Day(draft.Day) == nil) || slices.ContainsFunc(draft.Rows, gone) {
		return
	}
	// A ledger may have come from a backup.
	if draft.Status == workout.Draft && draft.DeletedAt.IsZero() && app.ValidateWorkout(draft) == nil {
		e.Put(v.Coach().Reload(draft))
		e.Summarise("Brought back the draft %s", draft.Name)
	}
}

// restoreScheduled puts back the workout that an import's run took off today's date.
func restoreScheduled(e *app.Edit, ledger *store.Ledger) {
	v, was := e.View, ledger.Scheduled
	if was == nil || was.Scheduled.Date != v.Today() || plans.ScheduledToday(v) != nil {
		return
	}
	if p := v.Athlete.Plan(was.ID); p != nil && plan.IsTemplate(p) && p.Scheduled == (plan.Scheduled{}) {
		p.Scheduled = was.Scheduled
	} else if p == nil && was.Scheduled.OneOff {
		// One that can no longer be saved must not hold up the undo.
		_, _ = plans.AddOneOff(e, plan.Plan{Name: was.Name, Days: was.Days}, v.Today())
	}
}
