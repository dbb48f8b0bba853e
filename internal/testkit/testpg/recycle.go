package testpg

import (
	"net/url"
	"strings"
	"sync"
	"testing"
)

// emptyRerack leaves a database as Rerack's migrations first made it.
const emptyRerack = `DO $$
DECLARE statement text;
BEGIN
	PERFORM pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid();
	FOR statement IN
		SELECT format('DROP SCHEMA %I CASCADE', nspname) FROM pg_namespace WHERE starts_with(nspname, 'w_')
		UNION ALL
		SELECT format('DELETE FROM rerack.%I', tablename) FROM pg_tables WHERE schemaname = 'rerack' AND tablename <> 'goose_db_version'
	LOOP
		EXECUTE statement;
	END LOOP;
	INSERT INTO rerack.polar_pause (ends_at) VALUES ('epoch');
END $$`

// recycling holds the names of emptied databases, and of those that a test has reached into by hand.
var recycling struct {
	sync.Mutex
	free    []string
	spoiled sync.Map
}

// Recycled is URL for a test that does not mind finding the control schema in place, with no workspace.
// Making, migrating and dropping a database takes longer than most tests do.
func Recycled(t testing.TB) string {
	t.Helper()
	h := sharedHost(t)
	if h.template != "" { // On Citus, each worker holds schemas too.
		return URL(t)
	}
	name, found := takeFree()
	if !found {
		if err := h.create(name); err != nil {
			t.Fatal(err)
		}
	}
	address := inDatabase(h.nodes[0], name)
	t.Cleanup(func() {
		if _, spoiled := recycling.spoiled.Load(name); !spoiled && run(address, emptyRerack) == nil {
			recycling.Lock()
			defer recycling.Unlock()
			recycling.free = append(recycling.free, name)
		} else if err := h.drop(name); err != nil {
			t.Error(err)
		}
	})
	return address
}

func takeFree() (name string, found bool) {
	recycling.Lock()
	defer recycling.Unlock()
	if len(recycling.free) == 0 {
		return newName(), false
	}
	name, recycling.free = recycling.free[0], recycling.free[1:]
	return name, true
}

// spoil keeps a database from being recycled, and returns its name.
func spoil(address *url.URL) string {
	name := strings.TrimPrefix(address.Path, "/")
	recycling.spoiled.Store(name, true)
	return name
}
