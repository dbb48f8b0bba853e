package transfer

import (
	"cmp"
	"slices"

	"rerack/internal/app"
	"rerack/internal/engine/history"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
	"rerack/internal/store"
)

// restore adds what a backup has and the workspace lacks, and overwrites nothing the person made or deleted.
// A workspace with no workouts of its own also takes the backup's preferences, and so becomes its copy.
func (in *importRun) restore() error {
	b, err := in.backupWithOurExercises()
	if err != nil {
		return err
	}
	owners, err := store.SetOwners(in.edit.Ctx, in.edit.DB)
	if err != nil {
		return err
	}
	merging := slices.ContainsFunc(app.LoggedWorkouts(in.edit), HoldsOwn)
	if merging && b.Demo {
		DropDemoFrom(in.edit, b)
	} else {
		removeDemo(in.edit)
	}
	keepDeleted, mergedAway := merging && in.choices.Deleted != RestoreDeleted, among(nil)
	if keepDeleted {
		mergedAway = dropDeleted(in, b)
	}
	restoreGyms(in.edit.View.Documents, b, merging)
	if !merging {
		in.takePreferences(b)
		in.edit.SkipJoining = true
		allowFullLog(in.edit, b)
	} else {
		in.remark("This log has workouts of its own, so the backup is merged into it and your preferences stay as they are.")
	}
	in.restoreDocuments(b)
	in.edit.Refresh()
	in.restoreMeasurements(b.AllMeasurements())
	in.restoreImports(b, restoreWorkouts(in, b.Workouts, owners, keepDeleted))
	dropUnused(in.edit, mergedAway)
	return nil
}

// backupWithOurExercises reads the backup with this workspace's id for each custom exercise that both have by name.
func (in *importRun) backupWithOurExercises() (*Backup, error) {
	b, err := readBackup(in.file.JSON, in.edit.Config.MaxSets)
	if err != nil {
		return nil, err
	}
	swaps := SameExercises(in.edit.View.Athlete.Custom, b.Custom)
	if len(swaps) == 0 {
		return b, nil
	}
	return readBackup(SwapIDs(swaps)(in.file.JSON), in.edit.Config.MaxSets)
}

// allowFullLog makes room for what a full log can hold past its limit: the workout that was live when it filled up.
func allowFullLog(e *app.Edit, b *Backup) {
	largest := 0
	for _, w := range b.Workouts {
		if w.Origin == workout.Own {
			largest = max(largest, len(w.Sets))
		}
	}
	if e.Config.MaxSets > 0 && largest > 0 {
		e.Config.MaxSets += largest + 2*app.SetsForEachWorkout
	}
}

func (in *importRun) takePreferences(b *Backup) {
	docs := in.edit.View.Documents
	b.Preferences.Zone = cmp.Or(b.Preferences.Zone, docs.Athlete.Preferences.Zone)
	docs.Athlete.Preferences, docs.Contents.Demo = b.Preferences, b.Demo
}

func (in *importRun) restoreDocuments(b *Backup) {
	docs := in.edit.View.Documents
	for _, c := range b.Custom {
		if _, known := in.edit.View.Library().Find(c.ID); !known {
			in.ledger.Exercises = append(in.ledger.Exercises, c.ID)
		}
	}
	MergeLists(&docs.Athlete, &b.Athlete, ofTheBackup)
	restoreColumns(docs, b.Columns)
	for name, exercise := range b.Matches {
		docs.RememberMatch(name, cmp.Or(docs.Matches[name], exercise))
	}
}

func (in *importRun) restoreMeasurements(all []history.Measurement) {
	for _, m := range all {
		have := app.StoredMeasurement(in.edit.View, m)
		if have != nil && have.Origin != workout.Demo {
			continue
		}
		if in.edit.PutMeasurement(m); !store.SameJSON(have, &m) {
			in.ledger.Measurements = append(in.ledger.Measurements, m)
			in.report.Measurements++
		}
	}
}

func (in *importRun) restoreImports(b *Backup, twins map[string]bool) {
	docs := in.edit.View.Documents
	for _, entry := range b.Imports {
		ledger := b.Ledgers[entry.ID]
		ledger.Receipts = slices.DeleteFunc(ledger.Receipts, func(r importer.Receipt) bool { return twins[r.Workout] })
		if in.stored[entry.ID] == nil && len(ledger.Receipts)+len(ledger.Corrections)+len(ledger.Measurements)+len(ledger.Remeasured)+len(ledger.Templates) > 0 {
			docs.Imports, in.edit.Ledgers[entry.ID] = append(docs.Imports, entry), ledger
			in.ledger.Imports = append(in.ledger.Imports, entry.ID)
		}
	}
}
