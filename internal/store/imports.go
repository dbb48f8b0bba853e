package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	tenantdb "rerack/db/tenant"
	"rerack/internal/engine/history"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
)

// Import is one line in the list of imports.
type Import struct {
	ID       string    `json:"id"`
	Name     string    `json:"name,omitempty"`
	Format   string    `json:"format"`
	At       time.Time `json:"at"`
	Workouts int       `json:"workouts"`
	Sets     int       `json:"sets"`
	// Laps counts those of its sets that are a recording's laps.
	Laps int `json:"laps,omitempty"`
	// Measurements and Templates count what else it added.
	Measurements int `json:"measurements,omitempty"`
	Templates    int `json:"templates,omitempty"`
	// Joined counts the workouts that it made one with another recording of them.
	Joined int `json:"joined,omitempty"`
	// Corrected and Remeasured count the sets and the measurements of earlier imports that it changed.
	Corrected  int `json:"corrected,omitempty"`
	Remeasured int `json:"remeasured,omitempty"`
	// PairsAnswered is true once the person has said whether its dumbbell weights are for two.
	PairsAnswered bool `json:"pairs_answered,omitempty"`
	// FlagReasons says why sets were flagged, by their ids.
	FlagReasons map[string]string `json:"doubts,omitempty"`
}

// Ledger is the long part of an import's record, read only to import, undo or export.
type Ledger struct {
	// Receipts let a later file add only what is new.
	Receipts []importer.Receipt `json:"receipts,omitempty"`
	// Reach is the start, in Unix seconds, of the file's last workout. It tells an older export from a newer.
	Reach int64 `json:"reach,omitempty"`
	// Corrections are what it changed in the sets of earlier imports.
	Corrections []Correction `json:"corrections,omitempty"`
	// Remeasured is what it changed in their measurements.
	Remeasured []Remeasured `json:"remeasured,omitempty"`
	// Draft and Scheduled are what its last run or ride took the place of.
	Draft     *workout.Workout `json:"draft,omitempty"`
	Scheduled *plan.Plan       `json:"scheduled,omitempty"`
	// The rest is what the import added, and so what an undo removes.
	Workouts     []string              `json:"workouts,omitempty"`
	Sets         []string              `json:"sets,omitempty"`
	Exercises    []string              `json:"exercises,omitempty"`
	Measurements []history.Measurement `json:"body_weights,omitempty"`
	Imports      []string              `json:"imports,omitempty"`
	Templates    []ImportedTemplate    `json:"templates,omitempty"`
}

// Correction is a set before and after a newer export changed it.
type Correction struct {
	Workout string     `json:"workout"`
	Set     string     `json:"set"`
	Was     SetVersion `json:"was"`
	Now     SetVersion `json:"now"`
}

// Remeasured is a measurement before and after a newer export changed it.
type Remeasured struct {
	Was history.Measurement `json:"was"`
	Now history.Measurement `json:"now"`
}

// SetVersion is the part of a set that a file can change, and what the receipts then said of it.
type SetVersion struct {
	Exercise string `json:"exercise"`
	workout.Measures
	Note    string        `json:"note,omitempty"`
	Flagged bool          `json:"flagged,omitempty"`
	Said    importer.Said `json:"said"`
}

// ImportedTemplate is a plan that an import made of one of a file's routines.
type ImportedTemplate struct {
	Plan string `json:"plan"`
	// Source is a checksum of the routine's name in the file, and Saved one of the plan as it was stored.
	Source uint32 `json:"source"`
	Saved  uint32 `json:"saved"`
}

// Ledgers are by import id. In a Write, a nil one is deleted.
type Ledgers map[string]*Ledger

// purgedLedger is of no import. Its Workouts are the last that the person deleted for good, which no backup or device may bring back.
const purgedLedger = "purged workouts"

// Purged lists the ids of workouts that were deleted and are no longer in the bin.
func (l Ledgers) Purged() []string {
	if purged := l[purgedLedger]; purged != nil {
		return purged.Workouts
	}
	return nil
}

// Receipts lists those of every import, always in the same order.
func (l Ledgers) Receipts() (all []importer.Receipt) {
	for _, id := range slices.Sorted(maps.Keys(l)) {
		all = append(all, l[id].Receipts...)
	}
	return all
}

// LoadLedgers reads every import's ledger.
func LoadLedgers(ctx context.Context, db DB) (Ledgers, error) {
	rows, err := tenantdb.New(db).Ledgers(ctx)
	ledgers := Ledgers{}
	for _, row := range rows {
		ledgers[row.ImportID] = &Ledger{}
		err = errors.Join(err, json.Unmarshal(row.Body, ledgers[row.ImportID]))
	}
	if err != nil {
		return nil, fmt.Errorf("load ledgers: %w", err)
	}
	return ledgers, nil
}

func saveLedgers(ctx context.Context, q *tenantdb.Queries, changed Ledgers) error {
	var errs []error
	for id, ledger := range changed {
		if ledger == nil {
			errs = append(errs, q.DeleteLedger(ctx, id))
			continue
		}
		body, err := json.Marshal(ledger)
		errs = append(errs, err, q.PutLedger(ctx, tenantdb.PutLedgerParams{ImportID: id, Body: body}))
	}
	return errors.Join(errs...)
}

// SetOwners gives the workout of every set ever stored, removed ones too.
func SetOwners(ctx context.Context, db DB) (map[string]string, error) {
	rows, err := tenantdb.New(db).SetOwners(ctx)
	owners := make(map[string]string, len(rows))
	for _, row := range rows {
		owners[row.ID] = row.WorkoutID
	}
	return owners, err
}

// Upload is a file that waits, between its preview and its import, where every replica can read it.
type Upload = tenantdb.Upload

// PutUpload stores an upload in place of any other.
func PutUpload(ctx context.Context, db DB, upload Upload) error {
	return tenantdb.New(db).PutUpload(ctx, tenantdb.PutUploadParams(upload))
}

// LoadUpload returns an upload, or ErrMissing.
func LoadUpload(ctx context.Context, db DB, id string) (Upload, error) {
	upload, err := tenantdb.New(db).Upload(ctx, id)
	return upload, missing(err)
}

// SetUploadChoices keeps what the person has chosen in an upload's preview.
func SetUploadChoices(ctx context.Context, db DB, id string, choices []byte) error {
	return tenantdb.New(db).SetUploadChoices(ctx, tenantdb.SetUploadChoicesParams{ID: id, Choices: choices})
}

// DeleteUpload removes an upload, if it is there.
func DeleteUpload(ctx context.Context, db DB, id string) error {
	return tenantdb.New(db).DeleteUpload(ctx, id)
}
