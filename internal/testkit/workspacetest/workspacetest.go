// Package workspacetest opens workspace registries for the tests of the layers below the app.
package workspacetest

import (
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"rerack/internal/engine/fault"
	"rerack/internal/testkit/testpg"
	"rerack/internal/workspace"
)

// Fixture is one database and one clock, on which any number of replicas can be opened.
type Fixture struct {
	T       *testing.T
	URL     string
	Config  workspace.Config
	elapsed atomic.Int64
}

// New makes the test parallel, and completes a config with a new database and a clock that stands still.
func New(t *testing.T, config workspace.Config) *Fixture {
	t.Helper()
	t.Parallel()
	f := &Fixture{T: t, URL: testpg.URL(t), Config: config}
	f.Config.DatabaseURL, f.Config.Now, f.Config.Slog = f.URL, f.Now, slog.New(slog.DiscardHandler)
	return f
}

// Now reads the clock.
func (f *Fixture) Now() time.Time {
	return time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(f.elapsed.Load()))
}

// Wait moves the clock.
func (f *Fixture) Wait(d time.Duration) { f.elapsed.Add(int64(d)) }

// Open starts a replica, which closes with the test.
func (f *Fixture) Open(changes ...func(*workspace.Config)) *workspace.Registry {
	f.T.Helper()
	config := f.Config
	for _, change := range changes {
		change(&config)
	}
	r, err := workspace.Open(f.T.Context(), config)
	Must(f.T, err)
	f.T.Cleanup(r.Close)
	return r
}

// Count counts the rows of a FROM clause.
func (f *Fixture) Count(from string, args ...any) int {
	f.T.Helper()
	return testpg.Value[int](f.T, f.URL, "SELECT count(*) FROM "+from, args...)
}

// WantFault checks that err is a refusal with the code.
func WantFault(t *testing.T, err error, code fault.Code) {
	t.Helper()
	if !fault.Is(err, code) {
		t.Errorf("error = %v, want %s", err, code)
	}
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Concurrently runs n calls at once, and waits for them.
func Concurrently(n int, run func(i int)) {
	var all sync.WaitGroup
	for i := range n {
		all.Go(func() { run(i) })
	}
	all.Wait()
}
