package credentials_test

import (
	"errors"
	"testing"
	"time"

	"rerack/internal/credentials"
	"rerack/internal/engine/fault"
	"rerack/internal/testkit/testpg"
	"rerack/internal/workspace"
)

func (f *fixture) sweep(r replica, want int) {
	f.T.Helper()
	if dropped, err := r.workspaces.Sweep(f.T.Context()); dropped != want || err != nil {
		f.T.Fatalf("Sweep = %d, %v; want %d", dropped, err, want)
	}
}

func TestASpareGetsItsFirstDevice(t *testing.T) {
	f := newFixture(t)
	r := f.open(func(c *workspace.Config) { c.Spares, c.MaxWorkspaces = 1, 1 })
	testpg.Eventually(t, "the spare is ready", func() bool { return f.Count("rerack.workspaces WHERE standing = 'spare'") == 1 })
	made := f.create(r)
	if found, err := r.Authenticate(t.Context(), made.Secret); err != nil || found != made {
		t.Errorf("Authenticate = %v, %v; want %v", found, err, made)
	}
}

func TestUseHoldsOffTheSweep(t *testing.T) {
	f := newFixture(t)
	r := f.open()
	idle, visited := f.create(r), f.create(r)
	f.Wait(23 * time.Hour)
	f.wantKnown(r.Authenticate(t.Context(), visited.Secret))
	f.Wait(2 * time.Hour)
	f.sweep(r, 1)
	f.wantKnown(r.Authenticate(t.Context(), visited.Secret))
	if _, err := r.Authenticate(t.Context(), idle.Secret); !errors.Is(err, credentials.ErrUnknown) || errors.Is(err, credentials.ErrDeleted) {
		t.Errorf("a swept demo's device: %v", err)
	}
}

func TestCredentialsKeepTheWorkspace(t *testing.T) {
	f := newFixture(t)
	r := f.open()
	for _, kind := range []credentials.Kind{credentials.Link, credentials.Recovery, credentials.Connector} {
		f.add(r, f.create(r).Workspace, kind)
	}
	f.Wait(3650 * day)
	f.sweep(r, 0)
	if f.Count("rerack.credentials WHERE kind = 'link'") != 0 {
		t.Error("the sweep left an expired link")
	}
}

func TestDeletingAWorkspaceEndsItsCredentials(t *testing.T) {
	f := newFixture(t)
	r, other, ctx := f.open(), f.open(), t.Context()
	doomed, spared := f.create(r), f.create(r)
	f.add(r, doomed.Workspace, credentials.Recovery)
	f.wantKnown(r.Authenticate(ctx, doomed.Secret))
	f.wantKnown(other.Authenticate(ctx, doomed.Secret))

	must(t, r.workspaces.Delete(ctx, doomed.Workspace))
	wantFault(t, other.workspaces.Write(ctx, doomed.Workspace, func(*workspace.Tx) error { return nil }), fault.NoWorkspace)

	for _, each := range []replica{r, other} {
		if _, err := each.Authenticate(ctx, doomed.Secret); !errors.Is(err, credentials.ErrDeleted) {
			t.Errorf("error = %v, want ErrDeleted", err)
		}
	}
	f.wantKnown(r.Authenticate(ctx, spared.Secret))
	if n := f.Count("rerack.credentials"); n != 1 {
		t.Errorf("%d credentials are left, want 1", n)
	}
}
