package workspace_test

import (
	"context"
	"fmt"
	"testing"
	"testing/fstest"
	"time"

	"github.com/jackc/pgx/v5"

	"rerack/internal/engine/fault"
	"rerack/internal/testkit/testpg"
	"rerack/internal/testkit/workspacetest"
	"rerack/internal/workspace"
)

func TestMain(m *testing.M) { testpg.Main(m) }

const (
	day        = 24 * time.Hour
	notesTable = "CREATE TABLE notes (body text NOT NULL);"
)

func migrations(steps ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i, step := range steps {
		files[fmt.Sprintf("%05d_step.sql", i+1)] = &fstest.MapFile{Data: []byte("-- +goose Up\n" + step)}
	}
	return files
}

var must, wantFault, concurrently = workspacetest.Must, workspacetest.WantFault, workspacetest.Concurrently

type fixture struct{ *workspacetest.Fixture }

func newFixture(t *testing.T) *fixture {
	t.Helper()
	return &fixture{workspacetest.New(t, workspace.Config{
		Migrations: migrations(notesTable),
		Seed: func(ctx context.Context, tx *workspace.Tx, now time.Time) error {
			_, err := tx.Exec(ctx, "WITH cleared AS (DELETE FROM notes) INSERT INTO notes (body) VALUES ($1)", "demo of "+now.Format(time.DateOnly))
			return err
		},
	})}
}

func (f *fixture) create(r *workspace.Registry) workspace.ID {
	f.T.Helper()
	id, err := r.Create(f.T.Context(), nil)
	must(f.T, err)
	return id
}

func (f *fixture) schemas() int { return f.Count(`pg_namespace WHERE nspname LIKE 'w\_%'`) }

func (f *fixture) exists(id workspace.ID) bool {
	return f.Count("pg_namespace WHERE nspname = $1", "w_"+string(id)) == 1
}

// write replaces the one note.
func (f *fixture) write(r *workspace.Registry, id workspace.ID, body string, marks ...func(*workspace.Tx)) error {
	return r.Write(f.T.Context(), id, func(tx *workspace.Tx) error {
		for _, mark := range marks {
			mark(tx)
		}
		_, err := tx.Exec(f.T.Context(), "UPDATE notes SET body = $1", body)
		return err
	})
}

func (f *fixture) read(r *workspace.Registry, id workspace.ID) (body string, err error) {
	err = r.Read(f.T.Context(), id, func(tx pgx.Tx) error {
		return tx.QueryRow(f.T.Context(), "SELECT body FROM notes").Scan(&body)
	})
	return body, err
}

func (f *fixture) wantNote(r *workspace.Registry, id workspace.ID, want string) {
	f.T.Helper()
	if got, err := f.read(r, id); err != nil || got != want {
		f.T.Errorf("note = %q, %v; want %q", got, err, want)
	}
}

func (f *fixture) wantRefused(r *workspace.Registry, id workspace.ID, code fault.Code) {
	f.T.Helper()
	_, readErr := f.read(r, id)
	for _, err := range []error{readErr, f.write(r, id, "refused")} {
		wantFault(f.T, err, code)
	}
}
