package credentials_test

import (
	"errors"
	"testing"
	"testing/fstest"
	"time"

	"rerack/internal/credentials"
	"rerack/internal/testkit/testpg"
	"rerack/internal/testkit/workspacetest"
	"rerack/internal/workspace"
)

func TestMain(m *testing.M) { testpg.Main(m) }

const day = 24 * time.Hour

var must, wantFault, concurrently = workspacetest.Must, workspacetest.WantFault, workspacetest.Concurrently

type fixture struct{ *workspacetest.Fixture }

func newFixture(t *testing.T) *fixture {
	t.Helper()
	migrations := fstest.MapFS{"00001_notes.sql": {Data: []byte("-- +goose Up\nCREATE TABLE notes ();")}}
	return &fixture{workspacetest.New(t, workspace.Config{Migrations: migrations})}
}

type replica struct {
	*credentials.Store
	workspaces *workspace.Registry
}

func (f *fixture) open(changes ...func(*workspace.Config)) replica {
	f.T.Helper()
	workspaces := f.Open(changes...)
	return replica{credentials.New(workspaces), workspaces}
}

func (f *fixture) create(r replica) credentials.Identity {
	f.T.Helper()
	identity, err := r.CreateWorkspace(f.T.Context(), "")
	must(f.T, err)
	return identity
}

func (f *fixture) add(r replica, id workspace.ID, kind credentials.Kind) (credentials.Credential, string) {
	f.T.Helper()
	added, secret, err := r.Add(f.T.Context(), id, kind, "")
	must(f.T, err)
	return added, secret
}

func (f *fixture) wantKnown(_ credentials.Identity, err error) {
	f.T.Helper()
	must(f.T, err)
}

func (f *fixture) wantUnknown(_ any, err error) {
	f.T.Helper()
	if !errors.Is(err, credentials.ErrUnknown) {
		f.T.Errorf("error = %v, want ErrUnknown", err)
	}
}
