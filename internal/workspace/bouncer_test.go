//go:build unix

package workspace_test

import (
	"testing"

	"rerack/internal/engine/fault"
	"rerack/internal/testkit/testpg"
	"rerack/internal/workspace"
)

func TestThroughPgBouncer(t *testing.T) {
	f := newFixture(t)
	old := f.create(f.Open())
	r := f.Open(atVersionTwo, func(c *workspace.Config) {
		c.DatabaseURL, c.DirectURL, c.Spares = testpg.Bouncer(t, f.URL), f.URL, 2
	})
	checkIsolation(f, r)

	_, err := r.Counters(t.Context(), old)
	must(t, err)
	f.wantNote(r, old, "demo of 2026-03-01!")
	must(t, r.Delete(t.Context(), old))
	f.wantRefused(r, old, fault.NoWorkspace)
}
