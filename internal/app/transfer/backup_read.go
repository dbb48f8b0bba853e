package transfer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
	"rerack/internal/store"
	"rerack/internal/zones"
)

// readBackup decodes a JSON export and validates it as any write is, since it may have been edited.
func readBackup(data []byte, maxSets int) (*Backup, error) {
	mostWorkouts := maxBackupItems
	if maxSets > 0 {
		mostWorkouts = maxSets/app.SetsForEachWorkout + 2 // with a draft and a live one
	}
	header, err := countBackup(data, mostWorkouts)
	_, damaged := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case damaged:
	case header.Format != importer.Backup || header.Version < 1 && err == nil:
		return nil, fault.Invalid("file", "This JSON file is not a Rerack backup. From another app, choose its CSV export.")
	case header.Version > backupVersion:
		return nil, fault.Invalid("file", "This backup is version %d, and this Rerack reads up to version %d. Update Rerack, then import it.", header.Version, backupVersion)
	}
	b := &Backup{}
	if err == nil {
		err = json.Unmarshal(data, b, json.RejectUnknownMembers(true), jsontext.AllowInvalidUTF8(true), json.WithUnmarshalers(validatingDecoders()))
	}
	if err == nil {
		err = cmp.Or(app.ValidateAthlete(&b.Athlete), b.validateHistory(), b.validateImports())
	}
	if err != nil {
		return nil, backupRefusal(data, err)
	}
	for _, w := range b.Workouts {
		w.StartUnknown = w.StartUnknown || header.Version == 1 && workout.WasDateAlone(w, zones.Start(w))
	}
	return b, nil
}

// validatingDecoders stop at the first workout, plan or setting that is wrong, so the rest takes no memory.
func validatingDecoders() *json.Unmarshalers {
	type plainWorkout workout.Workout
	type plainPlan plan.Plan
	type plainSettings athlete.ExerciseSettings
	return json.JoinUnmarshalers(
		json.UnmarshalFromFunc(func(d *jsontext.Decoder, w *workout.Workout) error {
			if err := json.UnmarshalDecode(d, (*plainWorkout)(w)); err != nil {
				return err
			}
			normaliseWorkout(w)
			w.Sets, w.Rows = slices.Clone(w.Sets), slices.Clone(w.Rows) // Decoding leaves up to half of each unused.
			return inPart(app.ValidateWorkout(w), "Workout of %.10q", w.Date)
		}),
		json.UnmarshalFromFunc(func(d *jsontext.Decoder, p *plan.Plan) error {
			if err := json.UnmarshalDecode(d, (*plainPlan)(p)); err != nil {
				return err
			}
			return inPart(p.Validate(), "Plan %.40q", p.Name)
		}),
		json.UnmarshalFromFunc(func(d *jsontext.Decoder, s *athlete.ExerciseSettings) error {
			if err := json.UnmarshalDecode(d, (*plainSettings)(s)); err != nil {
				return err
			}
			return inPart(app.ValidateSettings(s), "Settings of %.40q", s.Exercise)
		}),
	)
}

// inPart says which part of a backup a refusal is about.
func inPart(err error, format, name string) error {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return fault.New(refusal.Code, "%s: %s", fmt.Sprintf(format, name), refusal.Message)
	}
	return err
}

func backupRefusal(data []byte, err error) error {
	line := func(offset int64) int { return 1 + bytes.Count(data[:min(offset, int64(len(data)))], []byte("\n")) }
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return fault.New(refusal.Code, "The backup cannot be restored. %s", refusal.Message).With("field", "file")
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return fault.Invalid("file", "The JSON file is cut short or damaged at line %d. Export it again.", line(syntax.ByteOffset))
	}
	what, where := "a value of the wrong kind", ""
	if errors.Is(err, json.ErrUnknownName) {
		what = "an unknown field"
	}
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		where = fmt.Sprintf(" at %.80q, on line %d", semantic.JSONPointer, line(semantic.ByteOffset))
	}
	return fault.Invalid("file", "The backup cannot be restored. It has %s%s. Put that right, or export it again.", what, where)
}

// normaliseWorkout brings times, sides and target ids to the form they are stored in.
func normaliseWorkout(w *workout.Workout) {
	w.StartedAt, w.EndedAt, w.DeletedAt = store.Instant(w.StartedAt), store.Instant(w.EndedAt), store.Instant(w.DeletedAt)
	for i, row := range w.Rows {
		if len(row.TargetIDs) != len(row.Targets) {
			w.Rows[i].TargetIDs = nil // They count only when each target has one.
		}
	}
	for i := range w.Sets {
		set := &w.Sets[i]
		if set.At = store.Instant(set.At); set.Side == movement.Both {
			set.Side = ""
		}
	}
}

func (b *Backup) validateHistory() error {
	workouts, sets := input.UniqueIDs{}, input.UniqueIDs{}
	for _, w := range b.Workouts {
		if w == nil {
			return fault.Invalid("workouts", "A workout is empty.")
		}
		for _, part := range append([]*workout.Workout{w}, workout.Recordings(w)...) {
			err := workouts.Add("workout", part.ID)
			for i := 0; i < len(part.Sets) && err == nil; i++ {
				err = sets.Add("set", part.Sets[i].ID)
			}
			if err != nil {
				return inPart(err, "Workout of %.10q", w.Date)
			}
		}
	}
	return validateMeasurements(b.AllMeasurements())
}

func (b *Backup) validateImports() error {
	if err := validateColumns(b.Columns); err != nil {
		return err
	}
	for name, exercise := range b.Matches {
		if err := cmp.Or(input.CheckLength("remembered name", name, app.MaxExerciseName), input.CheckIDs(exercise)); err != nil {
			return err
		}
	}
	return input.CheckEach("import", b.Imports, func(entry *store.Import) (string, error) {
		if len(entry.FlagReasons) > flagsKept {
			return entry.ID, tooMany(flagsKept, "flagged sets in one import")
		}
		for set, reason := range entry.FlagReasons {
			if err := cmp.Or(input.CheckIDs(set), input.CheckText("flag", reason, input.MaxNote)); err != nil {
				return entry.ID, err
			}
		}
		return entry.ID, cmp.Or(input.CheckText("name", entry.Name, input.MaxName), input.CheckIDs(entry.Format), input.CheckTimes(entry.At), validateLedger(b.Ledgers[entry.ID]))
	})
}

func validateLedger(ledger *store.Ledger) error {
	if ledger == nil {
		return fault.Invalid("imports", "An import has no ledger of its own.")
	}
	for _, receipt := range ledger.Receipts {
		if receipt.Workout == "" || max(len(receipt.Sets), len(receipt.Details)) > app.MaxSetsPerWorkout {
			return fault.Invalid("imports", "An import's receipt needs a workout, and at most %d sets.", app.MaxSetsPerWorkout)
		}
		if err := cmp.Or(input.CheckIDs(receipt.Workout, receipt.Format), input.CheckLength("source", receipt.Source, input.MaxNote)); err != nil {
			return err
		}
	}
	for _, made := range ledger.Corrections {
		if err := cmp.Or(input.CheckIDs(made.Workout, made.Set), validateVersion(made.Was), validateVersion(made.Now)); err != nil {
			return err
		}
	}
	for _, made := range ledger.Remeasured {
		if err := cmp.Or(app.ValidateMeasurement(made.Was), app.ValidateMeasurement(made.Now)); err != nil {
			return err
		}
	}
	for _, template := range ledger.Templates {
		if err := input.CheckIDs(template.Plan); err != nil {
			return err
		}
	}
	return cmp.Or(
		input.CheckIDs(ledger.Workouts...), input.CheckIDs(ledger.Sets...), input.CheckIDs(ledger.Exercises...), input.CheckIDs(ledger.Imports...),
		validateMeasurements(ledger.Measurements),
	)
}

func validateVersion(v store.SetVersion) error {
	set := workout.Set{Measures: v.Measures}
	return cmp.Or(set.Validate(), input.CheckIDs(v.Exercise), input.CheckText("note", v.Note, importer.MaxNote))
}
