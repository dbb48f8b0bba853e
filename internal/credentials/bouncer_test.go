//go:build unix

package credentials_test

import (
	"testing"

	"rerack/internal/testkit/testpg"
	"rerack/internal/workspace"
)

func TestThroughPgBouncer(t *testing.T) {
	f := newFixture(t)
	r := f.open(func(c *workspace.Config) { c.DatabaseURL, c.DirectURL = testpg.Bouncer(t, f.URL), f.URL })
	device := f.create(r)
	f.wantKnown(r.Authenticate(t.Context(), device.Secret))
	must(t, r.Revoke(t.Context(), device.Workspace, device.Credential))
	f.wantUnknown(r.Authenticate(t.Context(), device.Secret))
}
