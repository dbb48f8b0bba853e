package workspace_test

import (
	"context"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
)

func TestOneWorkspaceNeverHoldsTheWholePool(t *testing.T) {
	f := newFixture(t)
	r := f.Open()
	greedy, other := f.create(r), f.create(r)
	ctx, release := context.WithCancel(t.Context())
	var readers sync.WaitGroup
	holding := make(chan struct{}, 100)
	for range 4 * r.Pool().MaxConns() {
		readers.Go(func() {
			_ = r.Read(ctx, greedy, func(pgx.Tx) error { holding <- struct{}{}; <-ctx.Done(); return nil })
		})
	}
	for range 3 {
		<-holding
	}
	for range 20 {
		f.wantNote(r, other, "demo of 2026-03-01")
	}
	if more := len(holding); more > 0 {
		t.Errorf("it holds %d connections", 3+more)
	}
	release()
	readers.Wait()
	f.wantNote(r, greedy, "demo of 2026-03-01")
}
