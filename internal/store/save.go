package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	tenantdb "rerack/db/tenant"
	"rerack/internal/engine/history"
	"rerack/internal/workspace"
)

const (
	// tombstonesKept is far more removals than a late retry can be behind. Trimming them scans every set, so it is rare.
	tombstonesKept      = 10_000
	tidyTombstonesEvery = 1000
)

// Write is everything one transaction stores.
type Write struct {
	At time.Time
	// Version is what the write brings the workspace to.
	Version Version
	// LastSaved is the revision of the last Save. Only appends have come since.
	LastSaved int64
	// History is set when the write changes it. Before is nil if it clears.
	History Versions[*History]
	// Clear empties the workspace first.
	Clear      bool
	Difference Difference
	Ledgers    Ledgers
	// Removed is from RemovedBy.
	Removed []string
	// Change and Reply are stored when they are set.
	Change *Change
	Reply  *Reply
	// Undo is from EncodeUndo, for a Change that is undoable.
	Undo []byte
	// Undone is the revision of the change this write undoes, if any.
	Undone int64
}

// Save stores a write in a transaction that holds the Lock.
func Save(ctx context.Context, tx *workspace.Tx, write Write) error {
	db := &pipeline{Tx: tx}
	q := tenantdb.New(db)
	if write.Clear {
		if err := q.Clear(ctx); err != nil {
			return err
		}
	}
	if err := saveWorkouts(ctx, q, write); err != nil {
		return err
	}
	err := errors.Join(
		saveDocuments(ctx, q, write.Difference.Documents),
		saveMeasurements(ctx, q, write.Difference.Measurements),
		saveLedgers(ctx, q, write.Ledgers),
		saveRemoved(ctx, q, write.Removed),
		saveRecord(ctx, q, write),
		saveSeal(ctx, q, write.Version),
		savePacks(ctx, db, write.History.Before, write.History.After),
	)
	if err != nil {
		return err
	}
	if err := db.flush(ctx); err != nil {
		return err
	}
	return tx.SetCounters(ctx, write.Version.Counters)
}

// AsAppend returns the one insert that stores a person's new set, if that is all there is to a write.
func AsAppend(ctx context.Context, write Write) (insert *pgx.QueuedQuery, ok bool) {
	d := write.Difference
	if len(d.Workouts) != 1 || len(d.Documents) > 0 || d.TouchesHistory() || write.keepsChange() {
		return nil, false
	}
	before, after := d.Workouts[0].Before, d.Workouts[0].After
	if before == nil || after == nil || !SameApartFromSets(before, after) ||
		len(after.Sets) != len(before.Sets)+1 || !slices.Equal(before.Sets, after.Sets[:len(before.Sets)]) {
		return nil, false
	}
	db := &pipeline{}
	err := tenantdb.New(db).AddSet(ctx, tenantdb.AddSetParams(setRow(after, len(before.Sets))))
	return db.queued.QueuedQueries[0], err == nil
}

// keepsChange leaves out a record that neither the activity feed nor undo would read.
func (w Write) keepsChange() bool {
	return w.Change != nil && (w.Change.Actor == Agent || w.Change.Undoable)
}

func saveDocuments(ctx context.Context, q *tenantdb.Queries, changed []DocumentChange) error {
	var errs []error
	for _, document := range changed {
		if document.After == nil {
			errs = append(errs, q.DeleteDocument(ctx, document.Name))
		} else {
			errs = append(errs, q.PutDocument(ctx, tenantdb.PutDocumentParams{Name: document.Name, Body: document.After}))
		}
	}
	return errors.Join(errs...)
}

func saveMeasurements(ctx context.Context, q *tenantdb.Queries, changed []Versions[*history.Measurement]) error {
	var errs []error
	for _, versions := range changed {
		m := cmp.Or(versions.After, versions.Before)
		date, err := time.Parse(time.DateOnly, m.Date)
		if versions.After == nil {
			errs = append(errs, err, q.DeleteMeasurement(ctx, tenantdb.DeleteMeasurementParams{Kind: m.Kind, LocalDate: date}))
		} else {
			errs = append(errs, err, q.PutMeasurement(ctx, tenantdb.PutMeasurementParams{Kind: m.Kind, LocalDate: date, Value: m.Value, Unit: m.Unit, Origin: m.Origin}))
		}
	}
	return errors.Join(errs...)
}

func saveRecord(ctx context.Context, q *tenantdb.Queries, write Write) error {
	var errs []error
	added := 0
	if made := write.Change; write.keepsChange() {
		lines, err := json.Marshal(made.Lines)
		added += len(lines) + len(write.Undo)
		errs = append(errs, err, q.AddChange(ctx, tenantdb.AddChangeParams{
			Revision: made.Revision, MadeAt: made.At, Actor: string(made.Actor), Lines: lines, Undo: write.Undo,
		}))
	}
	if write.Undone != 0 {
		errs = append(errs, q.MarkUndone(ctx, write.Undone))
	}
	if reply := write.Reply; reply != nil {
		added += len(reply.Body)
		errs = append(errs, q.AddReply(ctx, tenantdb.AddReplyParams{
			Key: reply.Key, Fingerprint: reply.Fingerprint, Body: reply.Body, MadeAt: write.At,
		}))
	}
	errs = append(errs, trimRecords(ctx, q, write, added))
	if write.passes(tidyTombstonesEvery) && !write.Difference.Empty() {
		errs = append(errs, q.ForgetTombstones(ctx, tombstonesKept))
	}
	return errors.Join(errs...)
}
