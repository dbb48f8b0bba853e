package workspace_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"rerack/internal/engine/fault"
	"rerack/internal/testkit/testpg"
	"rerack/internal/workspace"
)

func TestEmbeddedMigrationsBuildAWorkspace(t *testing.T) {
	f := newFixture(t)
	id := f.create(f.Open(func(c *workspace.Config) { c.Migrations, c.Seed = nil, nil }))
	if f.Count("pg_tables WHERE schemaname = $1", "w_"+string(id)) == 0 || f.Count("pg_tables WHERE schemaname = 'public'") != 0 {
		t.Error("the tables belong in the workspace's schema, and only there")
	}
}

func TestNoRowFromAnotherWorkspace(t *testing.T) {
	f := newFixture(t)
	checkIsolation(f, f.Open())
}

func checkIsolation(f *fixture, r *workspace.Registry) {
	concurrently(12, func(i int) {
		id, err := r.Create(f.T.Context(), nil)
		for round := 0; err == nil && round < 25; round++ {
			body := fmt.Sprintf("visitor %d, round %d", i, round)
			err = f.write(r, id, body, (*workspace.Tx).Touch)
			f.wantNote(r, id, body)
		}
		if err != nil {
			f.T.Error(err)
		}
	})
}

func TestUnpinnedQueryFails(t *testing.T) {
	f := newFixture(t)
	r := f.Open()
	err := r.Write(t.Context(), f.create(r), func(tx *workspace.Tx) error {
		_, err := tx.Exec(t.Context(), "COMMIT; SELECT FROM notes")
		return err
	})
	if err == nil || !strings.Contains(err.Error(), `"notes" does not exist`) {
		t.Errorf("the pin outlived its transaction: %v", err)
	}
}

func TestFailedWriteChangesNothing(t *testing.T) {
	f := newFixture(t)
	r := f.Open()
	id, refusal := f.create(r), errors.New("no")
	err := r.Write(t.Context(), id, func(tx *workspace.Tx) error {
		tx.Keep()
		_, err := tx.Exec(t.Context(), "DELETE FROM notes")
		return errors.Join(err, refusal)
	})
	if !errors.Is(err, refusal) || f.Count("rerack.workspaces WHERE standing = 'untouched'") != 1 {
		t.Errorf("error = %v; the workspace should stay untouched", err)
	}
	f.wantNote(r, id, "demo of 2026-03-01")
}

func TestFinishedWriteCommitsThoughTheCallerLeft(t *testing.T) {
	f := newFixture(t)
	r := f.Open()
	id := f.create(r)
	ctx, hangUp := context.WithCancel(t.Context())
	must(t, r.Write(ctx, id, func(tx *workspace.Tx) error {
		defer hangUp()
		_, err := tx.Exec(ctx, "UPDATE notes SET body = 'logged'")
		return err
	}))
	f.wantNote(r, id, "logged")
}

func TestPanicGivesTheConnectionBack(t *testing.T) {
	f := newFixture(t)
	r := f.Open()
	id := f.create(r)
	for range 20 {
		func() {
			defer func() { _ = recover() }()
			_ = r.Write(t.Context(), id, func(*workspace.Tx) error { panic("bug") })
		}()
	}
	f.wantNote(r, id, "demo of 2026-03-01")
}

func TestReadIsOneReadOnlySnapshot(t *testing.T) {
	f := newFixture(t)
	r := f.Open()
	id := f.create(r)
	err := r.Read(t.Context(), id, func(tx pgx.Tx) error {
		var body string
		// On Citus the snapshot dates from the first query that reaches the worker.
		must(t, tx.QueryRow(t.Context(), "SELECT body FROM notes").Scan(&body))
		must(t, f.write(r, id, "later"))
		must(t, tx.QueryRow(t.Context(), "SELECT body FROM notes").Scan(&body))
		if body == "later" {
			t.Error("the read saw a later commit")
		}
		_, err := tx.Exec(t.Context(), "DELETE FROM notes")
		return err
	})
	if err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("writing in a read: %v", err)
	}
}

func TestMissingWorkspace(t *testing.T) {
	f := newFixture(t)
	r := f.Open()
	for _, id := range []workspace.ID{"", "o'clock", "aaaaaaaaaaaaaaaaaaaa"} {
		f.wantRefused(r, id, fault.NoWorkspace)
	}
}

func TestOutageIsUnavailableAndPasses(t *testing.T) {
	f := newFixture(t)
	r := f.Open()
	id := f.create(r)
	f.wantNote(r, id, "demo of 2026-03-01")

	restore := testpg.Outage(t, f.URL)
	f.wantRefused(r, id, fault.Unavailable)
	_, createErr := r.Create(t.Context(), nil)
	_, openErr := workspace.Open(t.Context(), f.Config)
	for _, err := range []error{createErr, openErr, r.Ping(t.Context())} {
		wantFault(t, err, fault.Unavailable)
	}

	restore()
	must(t, r.Ping(t.Context()))
	f.wantNote(r, id, "demo of 2026-03-01")
}

func TestConnectionRetiresAfterItsShareOfTenants(t *testing.T) {
	f := newFixture(t)
	maker := f.Open()
	r := f.Open(func(c *workspace.Config) { c.TenantsPerConnection = 3 })
	served := map[int]int{}
	for range 9 {
		must(t, r.Read(t.Context(), f.create(maker), func(tx pgx.Tx) error {
			served[int(tx.Conn().PgConn().PID())]++
			return nil
		}))
	}
	if len(served) != 3 {
		t.Errorf("tenants served by each connection = %v, want three each", served)
	}
}
