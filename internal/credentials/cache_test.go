package credentials_test

import (
	"testing"
	"time"

	"rerack/internal/engine/fault"
	"rerack/internal/testkit/testpg"
	"rerack/internal/workspace"
)

func TestAuthenticateSparesTheDatabase(t *testing.T) {
	f := newFixture(t)
	r := f.open()
	identity := f.create(r)
	for _, step := range []struct{ after, lastUsedAgo time.Duration }{{5 * time.Minute, 5 * time.Minute}, {6 * time.Minute, 0}} {
		f.Wait(step.after)
		_, err := r.Authenticate(t.Context(), identity.Secret)
		must(t, err)
		list, err := r.List(t.Context(), identity.Workspace)
		if err != nil || f.Now().Sub(list[0].LastUsed) != step.lastUsedAgo {
			t.Errorf("credentials = %v, %v; want last use %v ago", list, err, step.lastUsedAgo)
		}
	}
	defer testpg.Outage(t, f.URL)()
	if again, err := r.Authenticate(t.Context(), identity.Secret); err != nil || again != identity {
		t.Errorf("from the cache: %v", err)
	}
}

func TestALookUpThatRacedARevocationIsNotServedAgain(t *testing.T) {
	f := newFixture(t)
	r, ctx := f.open(), t.Context()
	device := f.create(r)
	f.Wait(time.Hour) // The next look-up notes the use, and so waits for the workspace's row after it has found the device.

	raced := make(chan error, 1)
	must(t, r.workspaces.Write(ctx, device.Workspace, func(tx *workspace.Tx) error {
		if _, err := tx.Lock(ctx); err != nil {
			return err
		}
		go func() {
			_, err := r.Authenticate(ctx, device.Secret)
			raced <- err
		}()
		testpg.Eventually(t, "the look-up waits", func() bool {
			return f.Count("pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'") == 1
		})
		return r.Revoke(ctx, device.Workspace, device.Credential)
	}))
	must(t, <-raced)
	f.wantUnknown(r.Authenticate(ctx, device.Secret))
}

func TestAnOutageIsNeitherUnknownNorRemembered(t *testing.T) {
	f := newFixture(t)
	r := f.open()
	device := f.create(r)
	restore := testpg.Outage(t, f.URL)
	_, err := r.Authenticate(t.Context(), device.Secret)
	wantFault(t, err, fault.Unavailable)
	restore()
	f.wantKnown(r.Authenticate(t.Context(), device.Secret))
}
