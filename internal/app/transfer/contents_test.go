package transfer_test

import (
	"testing"

	"rerack/internal/app"
	"rerack/internal/app/transfer"
	"rerack/internal/importer/activity"
	"rerack/internal/testkit/apptest"
)

func TestARecordingsLapsAreNotCalledSets(t *testing.T) {
	t.Parallel()
	w := apptest.New(t)
	d, lap := newGymDay(t, w), activity.Part{Seconds: 300, Metres: 1000}
	run := d.record("fit", watched("run", 7, 15, lap, lap, lap))
	apptest.Equal(t, "the report", run.Added().String(), "1 workout")
	apptest.Equal(t, "the list", transfer.AddedBy(w.Look(d.id).Documents.Imports[0]).String(), "1 workout")
	d.record("fit", watched(activity.Strength, 18, 30, activity.Part{Exercise: "Push Up", Reps: 10}))
	undone := w.Do(d.id, func(e *app.Edit) error { return transfer.UndoImport(e, run.ID) })
	apptest.Equal(t, "the undo", undone.Changes[0].Text, "Undid the import: removed 2 workouts and 1 set")
}
