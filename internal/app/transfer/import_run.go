package transfer

import (
	"cmp"
	"slices"
	"strconv"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
	"rerack/internal/store"
)

// flagsKept bounds the reasons that one import keeps, since every page loads them.
const flagsKept = 100

// importRun is one import under way.
type importRun struct {
	edit     *app.Edit
	id, name string
	file     *importer.File
	choices  ImportChoices

	stored store.Ledgers
	ledger *store.Ledger
	// brought holds the ids of the workouts that the import added or added to.
	brought map[string]bool
	// corrected holds those in which it changed a set.
	corrected map[string]bool
	// standsIn holds those that took in a recording which the log had, and so are no further workout.
	standsIn map[string]bool
	// joinedTo lists the workouts that took in a recording.
	joinedTo []string
	// weighted holds the new sets that may be slips.
	weighted []source
	// prefix and made, a counter, form the ids of new workouts and sets.
	prefix string
	made   int
	report ImportReport
}

func (in *importRun) run(e *app.Edit) (err error) {
	in.edit, e.NotUndoable = e, true
	in.prefix, in.brought, in.corrected, in.standsIn = app.NewID("i"), map[string]bool{}, map[string]bool{}, map[string]bool{}
	in.id = cmp.Or(in.id, in.prefix)
	in.report = ImportReport{
		Format: in.file.Format, SkippedRows: in.file.SkippedRows, Skipped: append([]importer.Skip{}, in.file.Skipped...),
		Flagged: []workouts.Flag{}, Names: []NameMatch{}, Notes: slices.Clone(in.file.Remarks),
	}
	if in.stored, err = store.LoadLedgers(e.Ctx, e.DB); err != nil {
		return err
	}
	in.ledger, e.Ledgers = cmp.Or(in.stored[in.id], &store.Ledger{}), store.Ledgers{}
	wasDemo := e.View.Documents.Contents.Demo
	if in.file.Format == importer.Backup {
		err = in.restore()
	} else {
		err = in.addWorkouts()
	}
	if err != nil {
		return err
	}
	e.Refresh()
	joined := !e.SkipJoining && joinRecordings(in)
	e.SkipJoining = true
	followRecordings(in)
	if in.tally(); in.report.GuessedSets > 0 {
		in.remark("The watch guessed the exercise of " + prose.Count(in.report.GuessedSets, "set") + ". They make no records until you accept or correct it on the workout's page.")
	}
	if in.report.RemovesDemo = wasDemo && !e.View.Documents.Contents.Demo; in.report.RemovesDemo {
		e.Summarise("Removed the demo athlete's data")
	}
	if in.report.Changes() {
		in.record()
	} else if joined && !in.report.RemovesDemo {
		return errNothingNew
	}
	return nil
}

// record adds the import to the list and stores its ledger, which later imports and an undo read.
func (in *importRun) record() {
	docs := in.edit.View.Documents
	isThis := func(i store.Import) bool { return i.ID == in.id }
	entry := store.Import{ID: in.id, Name: in.name, Format: in.file.Format}
	if i := slices.IndexFunc(docs.Imports, isThis); i >= 0 {
		entry = docs.Imports[i]
	}
	entry.At, entry.Workouts, entry.Sets = in.edit.View.Now, entry.Workouts+in.report.Workouts, entry.Sets+in.report.Sets
	entry.Measurements, entry.Templates = entry.Measurements+in.report.Measurements, entry.Templates+in.report.Templates
	entry.Joined, entry.Corrected = entry.Joined+in.report.Joined, entry.Corrected+in.report.CorrectedSets
	entry.Laps, entry.Remeasured = entry.Laps+in.report.laps, entry.Remeasured+in.report.CorrectedMeasurements
	for _, flag := range in.report.Flagged {
		if flag.SetID != "" && flag.Reason != "" && len(entry.FlagReasons) < flagsKept {
			if entry.FlagReasons == nil {
				entry.FlagReasons = map[string]string{}
			}
			entry.FlagReasons[flag.SetID] = flag.Reason
		}
	}
	docs.Imports = append(slices.DeleteFunc(docs.Imports, isThis), entry)
	in.edit.Ledgers[in.id] = in.ledger
	if added := in.report.Added(); added.Any() {
		in.edit.Summarise("Imported %s", added)
	}
	if corrected := in.report.Corrections(); corrected.Any() {
		in.edit.Summarise("Corrected %s", corrected)
	}
	if in.report.Joined > 0 {
		in.edit.Summarise("Joined the recordings of %s", prose.Count(in.report.Joined, "workout"))
	}
}

func (in *importRun) reconcile(parsed []importer.Workout) []importer.Verdict {
	return importer.Reconcile(parsed, importer.Held{Receipts: in.stored.Receipts(), Workouts: app.LoggedWorkouts(in.edit), Library: in.edit.View.Library()})
}

func (in *importRun) remark(text string) { in.report.Notes = append(in.report.Notes, text) }

// counted makes a remark about some things, if there were any.
func (in *importRun) counted(count int, what string) {
	if count > 0 {
		in.remark(what + " (" + strconv.Itoa(count) + ").")
	}
}

func (in *importRun) newID() string {
	in.made++
	return in.prefix + "-" + strconv.FormatInt(int64(in.made), 36)
}

func (in *importRun) bring(w *workout.Workout) {
	in.edit.Put(w)
	in.brought[w.ID] = true
}
