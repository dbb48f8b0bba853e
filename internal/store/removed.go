package store

import (
	"context"
	"slices"

	tenantdb "rerack/db/tenant"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/history"
)

// removedLedger is of no import. In place of workouts it has the keys of the last other things that the person removed.
const removedLedger = "removed things"

// Removed lists the keys of what the person has removed apart from workouts and sets, so that no file brings it back.
// That of a plan, a gym or an exercise is its id.
func (l Ledgers) Removed() []string {
	if removed := l[removedLedger]; removed != nil {
		return removed.Workouts
	}
	return nil
}

// MeasurementKey has the value in it, since another reading for that date is not what the person removed.
func MeasurementKey(m history.Measurement) string { return m.Kind + " " + m.Date + " " + m.Label() }

// ExceptionKey names an exception, which has no id.
func ExceptionKey(x eligibility.Exception) string { return x.Constraint + " " + x.Exercise }

// RemovedBy lists the keys of what a write takes out of a log, or replaces.
func RemovedBy(d Difference, before, after *athlete.Athlete) (keys []string) {
	for _, m := range d.Measurements {
		if m.Before != nil {
			keys = append(keys, MeasurementKey(*m.Before))
		}
	}
	if before == after {
		return keys
	}
	kept := keysOf(after)
	slices.Sort(kept)
	for _, key := range keysOf(before) {
		if _, found := slices.BinarySearch(kept, key); !found {
			keys = append(keys, key)
		}
	}
	return keys
}

func keysOf(a *athlete.Athlete) (keys []string) {
	for _, p := range a.Plans {
		keys = append(keys, p.ID)
	}
	for _, g := range a.Gyms {
		keys = append(keys, g.ID)
	}
	for _, c := range a.Custom {
		keys = append(keys, c.ID)
	}
	for _, x := range a.Exceptions {
		keys = append(keys, ExceptionKey(x))
	}
	return keys
}

func saveRemoved(ctx context.Context, q *tenantdb.Queries, keys []string) error {
	if len(keys) == 0 {
		return nil
	}
	return q.NotePurged(ctx, tenantdb.NotePurgedParams{Ledger: removedLedger, Ids: keys})
}
