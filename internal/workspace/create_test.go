package workspace_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"rerack/internal/engine/fault"
	"rerack/internal/testkit/testpg"
	"rerack/internal/workspace"
)

func (f *fixture) awaitSpares(n int) {
	f.T.Helper()
	testpg.Eventually(f.T, "today's spares are ready", func() bool {
		return f.Count("rerack.workspaces WHERE standing = 'spare' AND last_seen >= $1", f.Now().Truncate(day)) == n
	})
}

// leaveSpares runs a replica just long enough to prepare some.
func (f *fixture) leaveSpares(n int) {
	r := f.Open(func(c *workspace.Config) { c.Spares = n })
	f.awaitSpares(n)
	r.Close()
}

func failingSeed(c *workspace.Config) {
	c.Seed = func(context.Context, *workspace.Tx, time.Time) error { return errors.New("seeded") }
}

func TestEachSpareGoesToOneVisitorWithoutSeeding(t *testing.T) {
	f := newFixture(t)
	f.leaveSpares(4)
	r := f.Open(failingSeed)
	concurrently(4, func(int) {
		if _, err := r.Create(t.Context(), nil); err != nil {
			t.Error(err)
		}
	})
	if owners := f.Count("rerack.workspaces WHERE standing = 'untouched'"); owners != 4 {
		t.Errorf("four visitors got %d workspaces", owners)
	}
}

func TestSparesAreRefilledAndReseededEachDay(t *testing.T) {
	f := newFixture(t)
	r := f.Open(func(c *workspace.Config) { c.Spares, c.UpkeepEvery = 2, 20*time.Millisecond })
	f.awaitSpares(2)
	must(t, f.write(r, f.create(r), "mine", (*workspace.Tx).Keep))
	f.awaitSpares(2)

	f.Wait(13 * time.Hour)
	f.awaitSpares(2)
	if n := f.schemas(); n != 3 {
		t.Errorf("%d schemas; yesterday's spares should have been reused", n)
	}
	f.wantNote(r, f.create(r), "demo of 2026-03-02")
}

func TestStaleSpareIsNeverHandedOut(t *testing.T) {
	f := newFixture(t)
	f.leaveSpares(1)
	f.Wait(13 * time.Hour)
	r := f.Open(func(c *workspace.Config) { c.MaxWorkspaces = 1 })
	f.wantNote(r, f.create(r), "demo of 2026-03-02")
}

func TestFailedBuildLeavesNothing(t *testing.T) {
	f := newFixture(t)
	if _, err := f.Open(failingSeed).Create(t.Context(), nil); err == nil {
		t.Fatal("Create succeeded without its seed")
	}
	if f.schemas() != 0 || f.Count("rerack.workspaces") != 0 {
		t.Error("a half-built workspace was left")
	}
}

func TestCapHoldsUnderARaceAndSparesExistingUsers(t *testing.T) {
	f := newFixture(t)
	r := f.Open(func(c *workspace.Config) { c.MaxWorkspaces = 3 })
	first := f.create(r)
	var made atomic.Int32
	concurrently(8, func(int) {
		if _, err := r.Create(t.Context(), nil); err != nil {
			wantFault(t, err, fault.RateLimited)
			return
		}
		made.Add(1)
	})
	if made.Load() != 2 || f.schemas() != 3 {
		t.Errorf("made %d more, %d in all; want 2 and 3", made.Load(), f.schemas())
	}
	must(t, f.write(r, first, "still here"))
	must(t, r.Delete(t.Context(), first))
	f.create(r)
}

func TestAFailedSetUpHandsOutNothing(t *testing.T) {
	f := newFixture(t)
	refusal := errors.New("no")
	for spares := range 2 {
		f.leaveSpares(spares)
		if _, err := f.Open().Create(t.Context(), func(workspace.DB, workspace.ID) error { return refusal }); !errors.Is(err, refusal) {
			t.Errorf("with %d spares: %v", spares, err)
		}
		if f.schemas() != spares || f.Count("rerack.workspaces WHERE standing <> 'spare'") != 0 {
			t.Errorf("with %d spares, a workspace was left that nobody can open", spares)
		}
	}
}
