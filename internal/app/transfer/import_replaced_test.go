package transfer_test

import (
	"testing"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/app/workouts"
	"rerack/internal/importer/activity"
	"rerack/internal/testkit/apptest"
)

func TestRunsThatWerePlanned(t *testing.T) {
	w := apptest.New(t)
	w.SetClock(time.Date(2026, time.March, 9, 6, 0, 0, 0, time.UTC))
	drafted, scheduled, excluded := newGymDay(t, w), newGymDay(t, w), newGymDay(t, w)
	easy, run := workouts.DraftRequest{Type: "run", Minutes: 30}, watched("running", 8, 30, activity.Part{Seconds: 1800, Metres: 5000})
	draft := w.Do(drafted.id, func(e *app.Edit) error { return apptest.Err(workouts.MakeDraft(e, easy)) }).Draft
	for _, d := range []gymDay{scheduled, excluded} {
		w.Do(d.id, func(e *app.Edit) error {
			id, err := plans.AddText(e, "Plan: Runs\nMonday\nRunning 30 min\nThursday\nRunning 30 min")
			if err == nil {
				plans.Follow(e, id)
			}
			return err
		})
	}
	w.Do(scheduled.id, func(e *app.Edit) error { return apptest.Err(workouts.DraftFor(e, easy, "2026-03-09")) })
	w.Advance(4 * time.Hour)

	t.Run("an undo brings back the draft", func(t *testing.T) {
		report := drafted.record("fit", run)
		apptest.Equal(t, "the import took the draft", w.Look(drafted.id).Draft == nil, true)
		drafted.undo(report)
		if back := w.Replica().Look(drafted.id).Draft; back == nil || back.ID != draft.ID || len(back.Rows) != 1 {
			t.Errorf("the draft is %+v", back)
		}
	})
	t.Run("an undo brings back what was drafted for the date", func(t *testing.T) {
		report := scheduled.record("fit", run)
		apptest.Equal(t, "scheduled after the import", len(plans.Scheduled(w.Look(scheduled.id))), 0)
		scheduled.undo(report)
		apptest.Equal(t, "scheduled after the undo", len(plans.Scheduled(w.Look(scheduled.id))), 1)
	})
	t.Run("a recording gives no day to a workout that is to have none", func(t *testing.T) {
		excluded.record("fit", run)
		report := workouts.Report{Type: new("run"), StartedAt: new("2026-03-09T08:00:00Z"), Seconds: new(1800.0), PlanDay: new(workouts.NoPlanDay)}
		all := w.Do(excluded.id, func(e *app.Edit) error { return apptest.Err(workouts.LogFinished(e, report)) }).History.Workouts()
		if len(all) != 1 || all[0].Plan != "" {
			t.Errorf("%d workouts, the first of plan %q", len(all), all[0].Plan)
		}
	})
}
