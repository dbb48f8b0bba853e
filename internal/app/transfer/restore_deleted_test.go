package transfer_test

import (
	"errors"
	"fmt"
	"testing"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/app/profile"
	"rerack/internal/engine/measure"
	"rerack/internal/testkit/apptest"
)

func TestAMergeLeavesOutWhateverWasDeletedSince(t *testing.T) {
	t.Parallel()
	w := apptest.New(t)
	id := w.Empty()
	logReport(w, id, legPresses(100))
	usual := w.Look(id).Athlete.Gym().ID
	full := w.Do(id, func(e *app.Edit) error {
		return errors.Join(
			profile.LogBodyWeight(e, measure.Of(78, measure.Kg), "2026-01-01"), apptest.Err(plans.AddProgram(e, "5x5")),
			apptest.Err(profile.CreateExercise(e, "Old sled", "leg-press")), profile.PinNote(e, "Old sled", "Seat on 4"),
			profile.TrainAt(e, "Bands"), profile.TrainAt(e, usual),
			apptest.Err(profile.AddPrecaution(e, profile.Complaint{Region: "knee", Severity: "out"})),
			profile.AddException(e, e.View.Athlete.Constraints[0].ID, "leg-press", measure.Of(40, measure.Kg)),
		)
	}).Athlete
	backup, csv := exportOf(t, w, id, "json"), exportOf(t, w, id, "measurements")
	w.Do(id, func(e *app.Edit) error { return profile.LogBodyWeight(e, measure.Of(68, measure.Kg), "2026-01-01") })
	w.Do(id, func(e *app.Edit) error {
		profile.RemoveMeasurement(e, "weight", "2026-01-01")
		profile.RemoveException(e, full.Constraints[0].ID, "leg-press")
		return errors.Join(plans.Delete(e, full.Plans[0].ID), profile.DeleteGym(e, full.Gyms[1].ID), apptest.Err(profile.MergeExercise(e, full.Custom[0].ID, "leg-press")))
	})
	held := func() string {
		a := w.Look(id).Athlete
		return fmt.Sprint(weighed(w, id), len(a.Plans), len(a.Gyms), len(a.Custom), len(a.Exceptions))
	}
	apptest.Equal(t, "left out of the backup", mustImport(t, w, id, backup, 0, 0).Deleted().String(), "1 body measurement, 1 plan and 1 gym")
	apptest.Equal(t, "left out of the CSV", mustImport(t, w, id, csv, 0, 0).Deleted().String(), "1 body measurement")
	apptest.Equal(t, "weighings, plans, gyms, exercises and exceptions", held(), "[]0 1 0 0")
	restoreDeleted(t, w, id, backup, 0, 0)
	apptest.Equal(t, "when they are asked for", held(), "[78]1 2 1 1")
}
