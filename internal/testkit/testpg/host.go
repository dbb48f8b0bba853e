package testpg

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5"
)

// host is where test databases are made: one server, or every node of a Citus cluster.
type host struct {
	// nodes are the server and then its workers.
	nodes []*url.URL
	// template is a database that is already a cluster, since Citus is slow to install. It is "" without Citus.
	template string
}

// node is a row of pg_dist_node.
type node struct {
	Host        string
	Port        int
	Coordinator bool
}

func newName() string { return "test_" + strings.ToLower(rand.Text()) }

func inDatabase(server *url.URL, name string) string {
	address := *server
	address.Path = "/" + name
	return address.String()
}

func openHost(databaseURL string) (*host, error) {
	server, err := url.Parse(databaseURL)
	if err != nil || server.Scheme == "" {
		return nil, errors.New("TEST_DATABASE_URL should look like postgres://user:password@host:5432/name")
	}
	if server.RawQuery == "" {
		server.RawQuery = "connect_timeout=30" // Tests add settings with "&".
	}
	h := &host{nodes: []*url.URL{server}}
	var cluster []node
	err = connected(databaseURL, func(ctx context.Context, conn *pgx.Conn) error {
		var citus bool
		err := conn.QueryRow(ctx, "SELECT to_regclass('pg_dist_node') IS NOT NULL").Scan(&citus)
		if citus {
			rows, _ := conn.Query(ctx, "SELECT nodename, nodeport, groupid = 0 FROM pg_dist_node WHERE noderole = 'primary' ORDER BY groupid")
			cluster, err = pgx.CollectRows(rows, pgx.RowToStructByPos[node])
		}
		return err
	})
	if err != nil || len(cluster) == 0 {
		return h, err
	}
	return h, h.makeTemplate(cluster)
}

func (h *host) makeTemplate(cluster []node) error {
	var joins []string
	for _, n := range cluster {
		join := "citus_set_coordinator_host"
		if !n.Coordinator {
			worker, query := *h.nodes[0], h.nodes[0].Query()
			query.Set("host", n.Host)
			query.Set("port", fmt.Sprint(n.Port))
			worker.RawQuery = query.Encode()
			h.nodes, join = append(h.nodes, &worker), "citus_add_node"
		}
		joins = append(joins, fmt.Sprintf("SELECT %s('%s', %d)", join, n.Host, n.Port))
	}
	h.template = newName()
	err := h.onEach("CREATE DATABASE " + h.template)
	for _, server := range h.nodes {
		err = errors.Join(err, run(inDatabase(server, h.template), "CREATE EXTENSION citus"))
	}
	return errors.Join(err, run(inDatabase(h.nodes[0], h.template), joins...), h.seal(h.template))
}

// seal closes a database, since one that is in use cannot be copied. Citus itself keeps a connection to each.
func (h *host) seal(name string) error {
	return h.onEach("ALTER DATABASE "+name+" ALLOW_CONNECTIONS false",
		"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '"+name+"'")
}

func (h *host) create(name string) error {
	if h.template != "" {
		name += " TEMPLATE " + h.template
	}
	return h.onEach("CREATE DATABASE " + name)
}

func (h *host) drop(name string) error {
	if h.template != "" {
		_ = h.seal(name) // Or Citus could connect again meanwhile. The database may be gone already.
	}
	return h.onEach("DROP DATABASE IF EXISTS " + name + " WITH (FORCE)")
}

func (h *host) close(leftOver []string) (err error) {
	if h.template != "" {
		leftOver = append(leftOver, h.template)
	}
	for _, name := range leftOver {
		err = errors.Join(err, h.drop(name))
	}
	return err
}

func (h *host) onEach(statements ...string) (err error) {
	for _, server := range h.nodes {
		err = errors.Join(err, run(server.String(), statements...))
	}
	return err
}

func run(databaseURL string, statements ...string) error {
	return connected(databaseURL, func(ctx context.Context, conn *pgx.Conn) error {
		for _, statement := range statements {
			if _, err := conn.Exec(ctx, statement); err != nil {
				return err
			}
		}
		return nil
	})
}
