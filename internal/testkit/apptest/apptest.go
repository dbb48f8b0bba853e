// Package apptest gives tests the real use cases on a real Postgres, with a clock they can move.
package apptest

import (
	"log/slog"
	"testing"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/reset"
	"rerack/internal/catalog"
	"rerack/internal/engine/fault"
	"rerack/internal/events"
	"rerack/internal/testkit/testpg"
	"rerack/internal/workspace"
)

// World is an App and its database. The test binary's TestMain must call testpg.Main.
type World struct {
	*app.App
	DatabaseURL string

	t     testing.TB
	clock *clock
}

// New returns a world for testing use cases, with an empty database of its own. Its clock stands at noon UTC
// on Wednesday 11 March 2026 until the test moves it. After each use case, and when the test ends, the
// cache must equal what is stored.
func New(t testing.TB) *World {
	t.Helper()
	return open(t, testpg.Recycled(t), &clock{stopped: time.Date(2026, time.March, 11, 12, 0, 0, 0, time.UTC)})
}

// NewRunning returns a world for a server, whose clock starts at the real time and runs, as a browser's does.
// Requests may write at any moment, so its cache is not checked.
func NewRunning(t testing.TB) *World {
	t.Helper()
	return open(t, testpg.Recycled(t), &clock{})
}

// Scenarios runs subtests side by side on one database. Each has a world as from New, with a cache and
// a clock of its own, whose demo athlete is always seeded at the starting time.
func Scenarios(t *testing.T, scenarios map[string]func(*testing.T, *World)) {
	t.Helper()
	shared := New(t)
	for name, scenario := range scenarios {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			config, own := shared.Config, &clock{stopped: shared.clock.stopped}
			config.Now = own.now
			scenario(t, &World{App: app.New(config), DatabaseURL: shared.DatabaseURL, t: t, clock: own})
		})
	}
}

// Replica returns a second App on the same database and clock. It shares no
// cache with the first, so what it reads is what was really stored.
func (w *World) Replica() *World {
	w.t.Helper()
	return w.ReplicaAt(w.DatabaseURL)
}

// ReplicaAt is Replica by another way to the database, such as a proxy.
func (w *World) ReplicaAt(databaseURL string) *World {
	w.t.Helper()
	return open(w.t, databaseURL, w.clock)
}

func open(t testing.TB, databaseURL string, clock *clock) *World {
	t.Helper()
	movements, err := catalog.Load()
	if err != nil {
		t.Fatal(err)
	}
	workspaces, err := workspace.Open(t.Context(), workspace.Config{
		DatabaseURL: databaseURL, Seed: reset.Seed(movements), Purge: reset.Purge, Now: clock.now, Slog: slog.New(slog.DiscardHandler),
		// A test sweeps when it means to. Otherwise a slow one that has moved the clock would lose its demo.
		UpkeepEvery: Day,
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(workspaces.Close)
	a := app.New(app.Config{Workspaces: workspaces, Hub: events.NewHub(), Catalog: movements, Now: clock.now})
	reset.JoinSweep(a)
	return &World{App: a, DatabaseURL: databaseURL, t: t, clock: clock}
}

// Demo makes a workspace holding the demo athlete.
func (w *World) Demo() workspace.ID {
	w.t.Helper()
	id, err := w.Workspaces.Create(w.t.Context(), nil)
	if err != nil {
		w.t.Fatal(err)
	}
	w.t.Cleanup(func() { w.checkCache(id) })
	return id
}

// Empty makes a workspace that was started fresh.
func (w *World) Empty() workspace.ID {
	w.t.Helper()
	id := w.Demo()
	w.Do(id, reset.ToEmpty)
	return id
}

// Try runs a use case, and returns what came of it.
func (w *World) Try(caller app.Caller, apply func(*app.Edit) error) (*app.Outcome, error) {
	w.t.Helper()
	defer w.watch(caller.Workspace)()
	return w.Write(w.t.Context(), caller, apply)
}

// Do runs a use case as the person, and fails the test if it is refused.
func (w *World) Do(id workspace.ID, apply func(*app.Edit) error) *app.Outcome {
	w.t.Helper()
	return w.DoAs(app.Person(id), apply)
}

// DoAs is Do for any caller.
func (w *World) DoAs(caller app.Caller, apply func(*app.Edit) error) *app.Outcome {
	w.t.Helper()
	done, err := w.Try(caller, apply)
	if err != nil {
		w.t.Fatal(err)
	}
	return done
}

// Unchanged runs a use case as the person, and fails the test unless it succeeds with nothing to store.
func (w *World) Unchanged(id workspace.ID, apply func(*app.Edit) error) {
	w.t.Helper()
	before := w.Look(id).Revision
	if done := w.Do(id, apply); done.Revision != before {
		w.t.Fatalf("want no change, got %+v", done.Changes)
	}
}

// Refused runs a use case as the person, and fails the test unless it is refused with code and stores nothing.
func (w *World) Refused(id workspace.ID, code fault.Code, apply func(*app.Edit) error) {
	w.t.Helper()
	before := w.Look(id).Revision
	if _, err := w.Try(app.Person(id), apply); !fault.Is(err, code) {
		w.t.Fatalf("want a refusal with %s, got %v", code, err)
	}
	if after := w.Look(id).Revision; after != before {
		w.t.Fatalf("a refusal took the revision from %d to %d", before, after)
	}
}

// Err keeps only the error of a use case that also returns a value.
func Err[T any](_ T, err error) error { return err }

// Equal fails the test unless got is want.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// Look returns a workspace as it stands.
func (w *World) Look(id workspace.ID) *app.View {
	w.t.Helper()
	view, err := w.View(w.t.Context(), id)
	if err != nil {
		w.t.Fatal(err)
	}
	return view
}
