package app

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"rerack/internal/catalog"
	"rerack/internal/engine/change"
	"rerack/internal/engine/history"
	"rerack/internal/store"
	"rerack/internal/workspace"
)

// errNothingToStore rolls back a write that changed nothing.
var errNothingToStore = errors.New("nothing to store")

// Outcome is what a write did, computed from the stored difference.
type Outcome struct {
	// View is the workspace afterwards.
	*View
	Changes []change.Line
	// ChangeID names the change; it is empty when nothing changed.
	ChangeID string
	Undoable bool
	// Notes are what the use cases had to tell the caller.
	Notes []string
	reply []byte
}

// Write is the one write path: lock the workspace, apply a use case to a copy,
// store the difference with its change record, commit, then notify.
func (a *App) Write(ctx context.Context, caller Caller, apply func(*Edit) error) (*Outcome, error) {
	return a.write(ctx, caller, attempt{}, apply)
}

func (a *App) write(ctx context.Context, caller Caller, try attempt, apply func(*Edit) error) (*Outcome, error) {
	release, err := a.admit(ctx, caller.Workspace)
	if err != nil {
		return nil, err
	}
	defer release()
	return a.transact(ctx, caller, try, func(e *Edit) error {
		if err := e.LoadHistory(); err != nil {
			return err
		}
		emptyBin(e)
		followTrip(e)
		if err := apply(e); err != nil {
			return err
		}
		followPlans(e)
		followConstraints(e)
		return nil
	})
}

// transact runs one edit in a transaction. The caller holds the workspace's write lock.
func (a *App) transact(ctx context.Context, caller Caller, try attempt, apply func(*Edit) error) (*Outcome, error) {
	return inStep(ctx, func() (*Outcome, error) { return a.transactOnce(ctx, caller, try, apply) })
}

func (a *App) transactOnce(ctx context.Context, caller Caller, try attempt, apply func(*Edit) error) (*Outcome, error) {
	var edit *Edit
	var outcome *Outcome
	err := a.Workspaces.Write(ctx, caller.Workspace, func(tx *workspace.Tx) (err error) {
		if edit, err = a.begin(ctx, tx, caller); err != nil {
			return err
		}
		// This comes before the revision check, so that a retry is not refused as stale.
		if earlier, err := try.replay(ctx, tx); earlier != nil || err != nil {
			outcome = &Outcome{reply: earlier}
			return cmp.Or(err, errNothingToStore)
		}
		// A use case that asked for consent is rolled back, even if it carried on.
		if err = apply(edit); edit.question != nil {
			return edit.question.refusal
		} else if err != nil {
			return err
		}
		if !edit.SkipLimits && !edit.SkipJoining {
			noteJoined(edit, JoinRecordings(edit))
			edit.Notes = append(edit.Notes, CountRuns(edit)...)
		}
		outcome, err = edit.save(try)
		return err
	})
	switch {
	case edit != nil && edit.question != nil:
		return nil, a.ask(ctx, caller, edit.question)
	case errors.Is(err, errNothingToStore):
	case err != nil:
		return nil, err
	default:
		edit.View.bytes, edit.View.lastSaved = weigh(&edit.View.Current), edit.View.Revision
		a.publish(caller.Workspace, edit)
	}
	return outcome, nil
}

func (a *App) begin(ctx context.Context, tx *workspace.Tx, caller Caller) (*Edit, error) {
	counters, err := tx.Lock(ctx)
	if err != nil {
		return nil, err
	}
	current, err := a.currentAt(ctx, tx, caller.Workspace, counters)
	if err != nil {
		return nil, err
	}
	e := a.newEdit(ctx, tx, caller, a.view(current, nil))
	e.Tx = tx
	return e, nil
}

// DryRun applies a use case to a copy that is never stored, and refuses what Write would.
func (a *App) DryRun(ctx context.Context, caller Caller, apply func(*Edit) error) error {
	return a.Inspect(ctx, caller.Workspace, func(view *View, tx pgx.Tx) error {
		e := a.newEdit(ctx, tx, caller, view)
		if err := apply(e); err != nil {
			return err
		}
		_, err := e.buildWrite()
		return err
	})
}

// Seeder returns the function that fills a new workspace by a use case.
func Seeder(movements *catalog.Catalog, fill func(*Edit) error) func(context.Context, *workspace.Tx, time.Time) error {
	a := &App{Config: Config{Catalog: movements}}
	return func(ctx context.Context, tx *workspace.Tx, now time.Time) error {
		counters, err := tx.Lock(ctx)
		if err != nil {
			return err
		}
		blank := &View{History: history.New(nil, nil)}
		blank.Now, blank.Revision, blank.version.Counters, blank.Documents = store.Instant(now), counters.Revision, counters, &store.Documents{}
		blank.derive(movements)
		e := a.newEdit(ctx, tx, Person(""), blank)
		if err := fill(e); err != nil {
			return err
		}
		write, err := e.buildWrite()
		if err != nil {
			return err
		}
		return store.Save(ctx, tx, write)
	}
}

// save stores what the use case did, and leaves the edit showing the new state.
func (e *Edit) save(try attempt) (*Outcome, error) {
	write, err := e.buildWrite()
	if err != nil {
		return nil, err
	}
	outcome := e.outcome(write)
	if try.Render != nil {
		if outcome.reply, err = try.Render(outcome); err != nil {
			return nil, err
		}
		if try.Key != "" {
			write.Reply = &store.Reply{Key: try.Key, Fingerprint: try.fingerprint[:], Body: outcome.reply}
		}
	}
	if write.Version == e.before.version && write.Reply == nil {
		return outcome, errNothingToStore
	}
	e.raiseRetention(write.Difference)
	return outcome, store.Save(e.Ctx, e.Tx, write)
}

func (e *Edit) outcome(write store.Write) *Outcome {
	outcome := &Outcome{View: e.View, Notes: e.Notes}
	if made := write.Change; made != nil {
		outcome.Changes, outcome.ChangeID, outcome.Undoable = made.Lines, ChangeID(made.Revision), made.Undoable
		mergeDropNotes(outcome, e.before)
	}
	return outcome
}

// publish caches what an edit has committed, and tells open pages.
func (a *App) publish(id workspace.ID, e *Edit) {
	v := e.View
	if v.Revision == e.before.Revision {
		return
	}
	if v.History != nil && v.History != e.before.History {
		a.cache.putHistory(id, storedHistory(v))
	}
	current := new(v.Current)
	current.showing = newShowing(v)
	a.cache.putCurrent(id, current)
	a.Hub.Publish(string(id), v.Revision)
}

// admit checks the rate limit, then waits for the workspace's earlier writes.
func (a *App) admit(ctx context.Context, id workspace.ID) (release func(), err error) {
	if err := a.CheckRate(id); err != nil {
		return nil, err
	}
	return a.writers.Take(ctx, id)
}

// ChangeID is the public name of the change made at a revision.
func ChangeID(revision int64) string { return "c" + strconv.FormatInt(revision, 10) }
