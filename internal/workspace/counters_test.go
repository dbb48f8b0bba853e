package workspace_test

import (
	"errors"
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"rerack/internal/engine/fault"
	"rerack/internal/workspace"
)

func (f *fixture) append(r *workspace.Registry, id workspace.ID, seen int64, body any) error {
	return r.Append(f.T.Context(), id, workspace.Counters{Revision: seen, Stamp: 7 * seen}, 7*(seen+1), &pgx.QueuedQuery{SQL: "INSERT INTO notes VALUES ($1)", Arguments: []any{body}})
}

func TestAnAppendIsAllOrNothingAtTheRevisionSeen(t *testing.T) {
	f := newFixture(t)
	r := f.Open(func(c *workspace.Config) { c.Migrations = migrations("CREATE TABLE notes (body text PRIMARY KEY);") })
	id := f.create(r)
	var won atomic.Int32
	concurrently(12, func(i int) {
		if err := f.append(r, id, 0, string(rune('a'+i))); err == nil {
			won.Add(1)
		} else if !errors.Is(err, workspace.ErrMoved) {
			t.Error(err)
		}
	})
	if err := f.append(r, id, 1, "demo of 2026-03-01"); !errors.Is(err, workspace.ErrMoved) {
		t.Errorf("a row that was there already: %v", err)
	}
	other := &pgx.QueuedQuery{SQL: "INSERT INTO notes VALUES ('z')"}
	if err := r.Append(t.Context(), id, workspace.Counters{Revision: 1, Stamp: 8}, 9, other); !errors.Is(err, workspace.ErrMoved) {
		t.Errorf("the same revision with another stamp: %v", err)
	}
	if err := f.append(r, id, 1, nil); err == nil || errors.Is(err, workspace.ErrMoved) {
		t.Errorf("a row that cannot be stored: %v", err)
	}
	counters, err := r.Counters(t.Context(), id)
	if rows := f.Count("w_" + string(id) + ".notes"); err != nil || won.Load() != 1 || rows != 2 || counters.Revision != 1 {
		t.Errorf("%d appends won, leaving %d rows at %+v (%v)", won.Load(), rows, counters, err)
	}
	if f.Count("rerack.workspaces WHERE id = $1 AND standing = 'kept'", string(id)) != 1 {
		t.Error("the workspace is not kept")
	}
}

func TestAnAppendNeverTouchesAnotherVersionOrAMissingWorkspace(t *testing.T) {
	f := newFixture(t)
	older := f.Open()
	id := f.create(older)
	newer := f.Open(func(c *workspace.Config) { c.Migrations = migrations(notesTable, "ALTER TABLE notes ADD mood text;") })
	behind := f.append(newer, id, 0, "x")
	f.wantNote(newer, id, "demo of 2026-03-01")
	ahead := f.append(older, id, 0, "x")
	must(t, newer.Delete(t.Context(), id))
	for _, err := range []error{behind, ahead, f.append(newer, id, 0, "x")} {
		if !errors.Is(err, workspace.ErrMoved) {
			t.Errorf("error = %v", err)
		}
	}
	_, err := newer.Counters(t.Context(), id)
	wantFault(t, err, fault.NoWorkspace)
}

func TestPreparedAppendsReachTheirOwnWorkspaces(t *testing.T) {
	f := newFixture(t)
	r := f.Open(func(c *workspace.Config) { c.Migrations = migrations("CREATE TABLE notes (body text PRIMARY KEY);") })
	ids := make([]workspace.ID, 40) // More than a connection keeps.
	for i := range ids {
		ids[i] = f.create(r)
	}
	const rounds, inARow = 2, 7 // Postgres settles on a plan after five uses.
	for round := range int64(rounds) {
		for _, id := range ids {
			// This fails before its insert is prepared, and must not leave it taken for prepared.
			if err := f.append(r, id, 99, "stale"); !errors.Is(err, workspace.ErrMoved) {
				t.Fatalf("a stale append: %v", err)
			}
			for seen := round * inARow; seen < (round+1)*inARow; seen++ {
				must(t, f.append(r, id, seen, fmt.Sprint(id, " ", seen)))
			}
		}
	}
	for _, id := range ids {
		if rows := f.Count("w_"+string(id)+".notes WHERE starts_with(body, $1)", string(id)); rows != rounds*inARow {
			t.Errorf("%s has %d of its own rows", id, rows)
		}
	}
}
