// Package testpg gives tests a real Postgres: one server per test binary, one database per test.
// With TEST_DATABASE_URL set, the databases are made on that server instead, which may be a Citus coordinator.
package testpg

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"runtime"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"rerack/internal/localpg"
)

// shared belongs to the test binary, which has nowhere but a global to keep it.
var shared struct {
	inMain bool
	once   sync.Once
	dir    string
	server *localpg.Server
	// host makes the databases, on server or at TEST_DATABASE_URL.
	host *host
	err  error
}

// Main runs the tests and then removes the server, if one was needed. Call it from TestMain, and return.
func Main(m *testing.M) {
	shared.inMain = true
	m.Run()
	var err error
	if shared.host != nil {
		err = shared.host.close(recycling.free)
	}
	if shared.server != nil {
		err = errors.Join(err, shared.server.Stop())
	}
	if err = errors.Join(err, os.RemoveAll(shared.dir)); err != nil {
		fmt.Fprintln(os.Stderr, "testpg:", err)
	}
}

// URL returns the address of an empty database that is dropped when the test ends.
func URL(t testing.TB) string {
	t.Helper()
	h, name := sharedHost(t), newName()
	t.Cleanup(func() {
		if err := h.drop(name); err != nil {
			t.Error(err)
		}
	})
	if err := h.create(name); err != nil {
		t.Fatal(err)
	}
	return inDatabase(h.nodes[0], name)
}

func sharedHost(t testing.TB) *host {
	t.Helper()
	if !shared.inMain {
		t.Fatal("testpg: call testpg.Main from TestMain, or the server's files are never removed")
	}
	shared.once.Do(start)
	if shared.err != nil {
		t.Fatal(shared.err)
	}
	return shared.host
}

// Exec runs SQL on a connection of its own.
func Exec(t testing.TB, databaseURL, sql string, args ...any) {
	t.Helper()
	spoil(parse(t, databaseURL))
	withConnection(t, databaseURL, func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, sql, args...)
		return err
	})
}

// Value returns the one value that a query selects, on a connection of its own.
func Value[T any](t testing.TB, databaseURL, sql string, args ...any) T {
	t.Helper()
	var value T
	withConnection(t, databaseURL, func(ctx context.Context, conn *pgx.Conn) error {
		return conn.QueryRow(ctx, sql, args...).Scan(&value)
	})
	return value
}

// Outage makes a database from URL drop its connections and refuse new ones until restore is called.
func Outage(t testing.TB, databaseURL string) (restore func()) {
	t.Helper()
	name, admin := spoil(parse(t, databaseURL)), shared.host.nodes[0].String()
	Exec(t, admin, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS false")
	const dropAll = "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE datname = $1"
	Eventually(t, "every connection is gone", func() bool { return Value[int](t, admin, dropAll, name) == 0 })
	return func() { Exec(t, admin, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS true") }
}

func start() {
	parent := "/tmp" // TMPDIR may be too long for a socket, or closed to the server's user.
	if runtime.GOOS == "windows" {
		parent = ""
	}
	if shared.dir, shared.err = os.MkdirTemp(parent, "testpg-"); shared.err != nil {
		return
	}
	// PgBouncer runs as the server's user, and has to reach the socket.
	if shared.err = os.Chmod(shared.dir, 0o711); shared.err != nil {
		return
	}
	address := os.Getenv("TEST_DATABASE_URL")
	if address == "" {
		if shared.server, shared.err = localpg.Start(context.Background(), shared.dir, localpg.Throwaway()); shared.err != nil {
			return
		}
		address = shared.server.URL()
	}
	shared.host, shared.err = openHost(address)
}

func withConnection(t testing.TB, databaseURL string, use func(context.Context, *pgx.Conn) error) {
	t.Helper()
	if err := connected(databaseURL, use); err != nil {
		t.Fatal(err)
	}
}

// connected takes no test's context, because clean-ups run after that ends.
func connected(databaseURL string, use func(context.Context, *pgx.Conn) error) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, databaseURL)
	if err != nil {
		return err
	}
	return errors.Join(use(ctx, conn), conn.Close(ctx))
}

func parse(t testing.TB, databaseURL string) *url.URL {
	t.Helper()
	address, err := url.Parse(databaseURL)
	if err != nil {
		t.Fatal(err)
	}
	return address
}
