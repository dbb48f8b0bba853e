package workspace_test

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"rerack/internal/engine/fault"
	"rerack/internal/testkit/testpg"
	"rerack/internal/workspace"
)

func (f *fixture) sweep(r *workspace.Registry, want int) {
	f.T.Helper()
	if dropped, err := r.Sweep(f.T.Context()); dropped != want || err != nil {
		f.T.Fatalf("Sweep = %d, %v; want %d", dropped, err, want)
	}
}

func TestSweepFollowsRetention(t *testing.T) {
	f := newFixture(t)
	r := f.Open()
	untouched, visited, touched, kept := f.create(r), f.create(r), f.create(r), f.create(r)
	must(t, f.write(r, touched, "poked", (*workspace.Tx).Touch))
	must(t, f.write(r, kept, "mine", (*workspace.Tx).Keep, (*workspace.Tx).Touch))
	must(t, f.write(f.Open(), kept, "mine", (*workspace.Tx).Touch))

	f.Wait(23 * time.Hour)
	f.sweep(r, 0)
	must(t, r.Control(t.Context(), func(db workspace.DB) error {
		_, err := workspace.MarkSeen(t.Context(), db, visited, f.Now())
		return err
	}))

	for _, step := range []struct {
		after time.Duration
		goes  workspace.ID
	}{{2 * time.Hour, untouched}, {28 * day, visited}, {day, touched}} {
		f.Wait(step.after)
		f.sweep(r, 1)
		f.wantRefused(r, step.goes, fault.NoWorkspace)
	}
	f.Wait(3650 * day)
	f.sweep(r, 0)
	f.wantNote(r, kept, "mine")
	if n := f.schemas(); n != 1 {
		t.Errorf("%d schemas left, want 1", n)
	}
}

func TestSweepRunsByItself(t *testing.T) {
	f := newFixture(t)
	id := f.create(f.Open(func(c *workspace.Config) { c.UpkeepEvery = 10 * time.Millisecond }))
	f.Wait(2 * day)
	testpg.Eventually(t, "the demo is dropped", func() bool { return !f.exists(id) })
}

func TestSweepLeavesAWriteInFlight(t *testing.T) {
	f := newFixture(t)
	r := f.Open()
	id := f.create(r)
	f.Wait(2 * day)
	must(t, f.write(r, id, "first set", (*workspace.Tx).Keep, func(*workspace.Tx) { f.sweep(r, 0) }))
	f.sweep(r, 0)
	f.wantNote(r, id, "first set")
}

func TestAcknowledgedWritesSurviveRacingSweeps(t *testing.T) {
	f := newFixture(t)
	r, replicas := f.Open(), []*workspace.Registry{f.Open(), f.Open()}
	ids := make([]workspace.ID, 20)
	for i := range ids {
		ids[i] = f.create(r)
	}
	f.Wait(2 * day)
	var acknowledged, swept atomic.Int64
	concurrently(len(replicas)+len(ids), func(i int) {
		if i < len(replicas) {
			dropped, err := replicas[i].Sweep(t.Context())
			if swept.Add(int64(dropped)); err != nil {
				t.Error(err)
			}
			return
		}
		id := ids[i-len(replicas)]
		if _, err := f.read(r, id); err != nil {
			wantFault(t, err, fault.NoWorkspace)
		}
		if err := f.write(r, id, "first set", (*workspace.Tx).Keep); err != nil {
			wantFault(t, err, fault.NoWorkspace)
			return
		}
		acknowledged.Add(1)
	})
	if left := int64(f.schemas()); left != acknowledged.Load() || left+swept.Load() != int64(len(ids)) {
		t.Errorf("%d acknowledged, %d swept, %d left of %d", acknowledged.Load(), swept.Load(), left, len(ids))
	}
}

func TestDeleteRemovesEverythingOfOneWorkspace(t *testing.T) {
	f := newFixture(t)
	r, replica := f.Open(), f.Open()
	doomed, other := f.create(r), f.create(r)

	must(t, r.Delete(t.Context(), doomed))
	must(t, r.Delete(t.Context(), doomed))

	f.wantRefused(replica, doomed, fault.NoWorkspace)
	if f.exists(doomed) || f.Count("rerack.workspaces") != 1 {
		t.Error("something of the deleted workspace is left")
	}
	f.wantNote(r, other, "demo of 2026-03-01")
}

func TestReadQueuedBehindADeleteFindsNoWorkspace(t *testing.T) {
	f := newFixture(t)
	r := f.Open()
	id := f.create(r)
	awaitQueue := func(n int) {
		testpg.Eventually(t, "the lock has a queue", func() bool {
			return f.Count("pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'") == n
		})
	}
	deleted, read := make(chan error), make(chan error)
	must(t, f.write(r, id, "last", func(*workspace.Tx) {
		go func() { deleted <- r.Delete(t.Context(), id) }()
		awaitQueue(1)
		go func() {
			_, err := f.read(r, id)
			read <- err
		}()
		awaitQueue(2)
	}))
	must(t, <-deleted)
	wantFault(t, <-read, fault.NoWorkspace)
}

func TestAServerIsCrowdedFromHalfFull(t *testing.T) {
	f := newFixture(t)
	r := f.Open(func(c *workspace.Config) { c.MaxWorkspaces = 4 })
	for _, want := range []bool{false, true} {
		f.create(r)
		if f.sweep(r, 0); r.Crowded() != want {
			t.Errorf("with %d of 4 places taken, Crowded is %v", f.schemas(), !want)
		}
	}
}

func TestALogThatIsWrittenToWhileItIsFoundVacantStays(t *testing.T) {
	f := newFixture(t)
	r := f.Open()
	id := f.create(r)
	must(t, f.write(r, id, "", (*workspace.Tx).Keep))
	r.AddHooks(workspace.Hooks{Vacant: func(context.Context, workspace.ID) (bool, error) {
		testpg.Exec(t, f.URL, "UPDATE rerack.workspaces SET revision = revision + 1")
		return true, nil
	}})
	f.Wait(31 * day)
	f.sweep(r, 0)
}
