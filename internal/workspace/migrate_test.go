package workspace_test

import (
	"errors"
	"testing"

	"rerack/internal/engine/fault"
	"rerack/internal/testkit/testpg"
	"rerack/internal/workspace"
)

// atVersionTwo adds a migration that shows how many times it ran, and fails on a note that says so.
func atVersionTwo(c *workspace.Config) {
	c.Migrations = migrations(notesTable, "UPDATE notes SET body = body || '!';\nALTER TABLE notes ADD CHECK (body <> 'awkward!');")
}

func TestReplicasStartTogetherOnAnEmptyDatabase(t *testing.T) {
	f := newFixture(t)
	concurrently(5, func(int) {
		r, err := workspace.Open(t.Context(), f.Config)
		if err == nil {
			defer r.Close()
			_, err = r.Create(t.Context(), nil)
		}
		if err != nil {
			t.Error(err)
		}
	})
}

func TestFirstUseUpgradesOnce(t *testing.T) {
	f := newFixture(t)
	old := f.Open()
	used, idle := f.create(old), f.create(old)
	replicas := []*workspace.Registry{f.Open(atVersionTwo), f.Open(atVersionTwo)}
	concurrently(8, func(i int) { f.wantNote(replicas[i%2], used, "demo of 2026-03-01!") })
	f.wantNote(old, idle, "demo of 2026-03-01")
	f.wantNote(replicas[0], idle, "demo of 2026-03-01!")
}

func TestOlderProgramRefuses(t *testing.T) {
	f := newFixture(t)
	old := f.Open()
	id := f.create(old)
	f.wantNote(old, id, "demo of 2026-03-01")
	must(t, f.write(f.Open(atVersionTwo), id, "new"))

	f.wantRefused(old, id, fault.Unavailable)
	if _, err := workspace.Open(t.Context(), f.Config); !errors.Is(err, workspace.ErrNewerSchema) {
		t.Errorf("opening on a newer workspace: %v", err)
	}
}

func TestNewerControlSchemaIsRefused(t *testing.T) {
	f := newFixture(t)
	f.Open()
	testpg.Exec(t, f.URL, "INSERT INTO rerack.goose_db_version (version_id, is_applied) VALUES (9999, true)")
	if _, err := workspace.Open(t.Context(), f.Config); !errors.Is(err, workspace.ErrNewerSchema) {
		t.Errorf("opening on a newer control schema: %v", err)
	}
}

func TestMigrateAllGoesPastAFailureAndResumes(t *testing.T) {
	f := newFixture(t)
	old := f.Open()
	first, awkward, last := f.create(old), f.create(old), f.create(old)
	must(t, f.write(old, awkward, "awkward"))
	r := f.Open(atVersionTwo)

	if upgraded, err := r.MigrateAll(t.Context()); upgraded != 2 || err == nil {
		t.Fatalf("MigrateAll = %d, %v; want 2 and the failure", upgraded, err)
	}
	f.wantNote(old, awkward, "awkward")

	must(t, f.write(old, awkward, "mended"))
	if upgraded, err := r.MigrateAll(t.Context()); upgraded != 1 || err != nil {
		t.Fatalf("second MigrateAll = %d, %v; want 1", upgraded, err)
	}
	f.wantNote(r, first, "demo of 2026-03-01!")
	f.wantNote(r, awkward, "mended!")
	f.wantNote(r, last, "demo of 2026-03-01!")
}
