package testpg

import (
	"errors"
	"testing"
)

// Snapshot copies a database from URL. rollBack puts the copy in its place, as a recovery or a failover to
// a standby that was behind would. Each drops the database's connections.
func Snapshot(t testing.TB, databaseURL string) (rollBack func()) {
	t.Helper()
	h, name, copied := shared.host, spoil(parse(t, databaseURL)), newName()
	must := func(errs ...error) {
		t.Helper()
		if err := errors.Join(errs...); err != nil {
			t.Fatal(err)
		}
	}
	t.Cleanup(func() { must(h.drop(copied)) })
	must(h.seal(name), h.onEach("CREATE DATABASE "+copied+" TEMPLATE "+name, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS true"))
	return func() { must(h.seal(name), h.drop(name), h.onEach("ALTER DATABASE "+copied+" RENAME TO "+name)) }
}
