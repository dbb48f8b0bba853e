package transfer

import (
	"slices"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/workout"
	"rerack/internal/store"
)

// UndoImport removes what an import added, and takes back its corrections. Sets that were logged or imported into its workouts since then stay.
func UndoImport(e *app.Edit, id string) error {
	ledgers, err := store.LoadLedgers(e.Ctx, e.DB)
	if err != nil {
		return err
	}
	ledger := ledgers[id]
	if ledger == nil {
		return fault.New(fault.NotFound, "That import is not in the list; it may have been undone already.")
	}
	e.NotUndoable, e.Ledgers = true, store.Ledgers{}
	corrected := Contents{Sets: undoCorrections(e, ledgers, id), Measurements: undoRemeasured(e, ledgers, id)}
	removed := withdraw(e, among(ledger.Workouts), among(ledger.Sets))
	removed.Measurements, removed.Routines = withdrawMeasurements(e, ledger), withdrawTemplates(e, ledger)
	docs := e.View.Documents
	for _, gone := range append(ledger.Imports, id) {
		e.Ledgers[gone] = nil
		docs.Imports = slices.DeleteFunc(docs.Imports, func(i store.Import) bool { return i.ID == gone })
	}
	dropUnused(e, among(ledger.Exercises))
	if removed.Any() || !corrected.Any() {
		e.Summarise("Undid the import: removed %s", removed)
	}
	if corrected.Any() {
		e.Summarise("Put %s back as before the import", corrected)
	}
	restoreScheduled(e, ledger)
	restoreDraft(e, ledger)
	return nil
}

// undoCorrections puts back the sets that an import changed, as far as nothing has changed them since.
func undoCorrections(e *app.Edit, ledgers store.Ledgers, id string) (undone int) {
	if len(ledgers[id].Corrections) == 0 {
		return 0
	}
	brought, later := broughtSets(e, ledgers), laterCorrections(e, ledgers, id)
	for _, made := range ledgers[id].Corrections {
		if next, again := later[made.Set]; again {
			next.Was, e.Ledgers[next.importID] = made.Was, ledgers[next.importID]
			continue
		}
		i := slices.IndexFunc(brought[made.Workout], func(b broughtSet) bool { return b.set != nil && b.set.ID == made.Set })
		if i < 0 {
			continue
		}
		brought[made.Workout][i].say(e, ledgers, made.Was.Said)
		if w := e.Workout(made.Workout); putBack(e, w, made) {
			e.Put(w)
			undone++
		}
	}
	return undone
}

type laterCorrection struct {
	*store.Correction
	importID string
}

// laterCorrections gives, by set, the first correction after an import's.
func laterCorrections(e *app.Edit, ledgers store.Ledgers, id string) map[string]laterCorrection {
	later := map[string]laterCorrection{}
	for _, entry := range slices.Backward(e.View.Documents.Imports) {
		if entry.ID == id {
			break
		}
		for i := 0; ledgers[entry.ID] != nil && i < len(ledgers[entry.ID].Corrections); i++ {
			made := &ledgers[entry.ID].Corrections[i]
			later[made.Set] = laterCorrection{made, entry.ID}
		}
	}
	return later
}

// putBack restores each part of a set that is still as a correction left it, and reports whether that changed it.
func putBack(e *app.Edit, w *workout.Workout, made store.Correction) bool {
	set, was, now := w.Set(made.Set), made.Was, made.Now
	before := *set
	if set.Weight == now.Weight && set.Reps == now.Reps && set.Seconds == now.Seconds && set.Metres == now.Metres {
		set.Weight, set.Reps, set.Seconds, set.Metres, set.Flagged = was.Weight, was.Reps, was.Seconds, was.Metres, was.Flagged
	}
	left := *set
	if takeDetails(&left, now.Measures, now.Note); left == *set {
		takeDetails(set, was.Measures, was.Note)
	}
	if _, exists := e.View.Library().Find(was.Exercise); exists && set.Exercise == now.Exercise {
		moveSet(w, set.ID, was.Exercise)
	}
	return *set != before
}

// withdraw removes sets, and workouts that are left with none. One that holds other sets becomes the person's own.
func withdraw(e *app.Edit, isWorkout, isSet func(id string) bool) (removed Contents) {
	leaves := func(set workout.Set) bool { return isSet(set.ID) }
	for _, stored := range setApart(e, isWorkout) {
		if !isWorkout(stored.ID) && !slices.ContainsFunc(stored.Sets, leaves) {
			continue
		}
		w := stored.Clone()
		w.Sets = slices.DeleteFunc(w.Sets, leaves)
		removed.Sets += len(stored.Sets) - len(w.Sets)
		removed.Laps += lapsIn(stored) - lapsIn(w)
		if len(w.Sets) == 0 && (isWorkout(w.ID) || w.Status == workout.Finished && w.Joined == nil) {
			e.Drop(stored)
			removed.Workouts++
			continue
		}
		if isWorkout(w.ID) {
			w.Origin, w.RecordedAs = workout.Own, ""
		}
		w.Rows = slices.DeleteFunc(w.Rows, func(row workout.Row) bool {
			return len(w.Logged(row.ID)) == 0 && (isWorkout(w.ID) || len(row.Targets) == 0 && len(stored.Logged(row.ID)) > 0)
		})
		e.Put(w)
	}
	return removed
}

// among returns a test for being one of ids.
func among(ids []string) func(string) bool {
	set := make(map[string]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return func(id string) bool { return set[id] }
}
