package app

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"rerack/internal/engine/change"
	"rerack/internal/engine/history"
	"rerack/internal/engine/workout"
	"rerack/internal/store"
	"rerack/internal/workspace"
)

// Edit is a locked workspace, for use cases to change. Nothing is stored if one of them fails.
type Edit struct {
	// View is the workspace with this edit's changes. Its documents, live workout and draft are the edit's
	// own copies: change them in place. Its History is as stored; change a finished workout through Workout and Put.
	View   *View
	Caller Caller
	Config Config
	// Ctx and DB are for the tables that a View leaves out.
	Ctx context.Context //nolint:containedctx // An Edit lives for one transaction.
	DB  store.DB
	// Tx is DB when the edit will be stored, and nil in a dry run.
	Tx *workspace.Tx
	// Ledgers are the imports' records to store, or with nil to remove.
	Ledgers store.Ledgers

	// Notes go into the reply.
	Notes []string
	// Queries are about numbers that look like slips. They are put to the person when the door AsksFirst.
	Queries   []string
	AsksFirst bool
	// SkipLimits turns off size limits and validation, for a log that is put back unchanged.
	SkipLimits bool
	// SkipJoining is for a use case that calls JoinRecordings itself, or puts a log back as it was.
	SkipJoining bool
	// NotUndoable keeps no record for an undo.
	NotUndoable bool
	// Automatic marks a write that the person did not ask for. It does not put off the workspace's expiry.
	Automatic bool

	app *App
	// before is the workspace as it is stored, and is shared with other requests.
	before *View

	workouts     []store.Versions[*workout.Workout]
	positions    map[string]int
	measurements measurementChanges
	cleared      bool
	undone       int64
	// headline, from Summarise, replaces the description of the difference.
	headline []change.Line
	question *question
}

func (a *App) newEdit(ctx context.Context, db store.DB, caller Caller, before *View) *Edit {
	e := &Edit{
		View: new(*before), Caller: caller, Config: a.Config, Ctx: ctx, DB: db,
		app: a, before: before, positions: map[string]int{}, measurements: measurementChanges{},
	}
	v := e.View
	v.Live, v.Draft, v.Documents, v.Activity = v.Live.Clone(), v.Draft.Clone(), v.Documents.Clone(), slices.Clone(v.Activity)
	v.Athlete = &v.Documents.Athlete
	for i := range v.Activity {
		v.Activity[i].Lines = slices.Clone(v.Activity[i].Lines)
	}
	return e
}

// LoadHistory gives the View its History, which only the edit of a tap begins without.
func (e *Edit) LoadHistory() error {
	if e.View.History != nil {
		return nil
	}
	stored, err := e.app.historyAt(e.Ctx, e.DB, e.Caller.Workspace, e.before.version)
	if err == nil && e.Tx != nil {
		err = stored.Repair(e.Ctx, e.Tx)
	}
	if err != nil {
		return err
	}
	e.before.History, e.before.Bin = stored.Index, stored.Bin
	e.View.History, e.View.Bin = stored.Index, stored.Bin
	return nil
}

// Refresh picks up a changed time zone or list of custom exercises.
func (e *Edit) Refresh() { e.View.derive(e.Config.Catalog) }

// Workout returns the edit's own copy of the live, drafted, finished or binned workout with an id, or nil.
func (e *Edit) Workout(id string) *workout.Workout {
	if i, ok := e.positions[id]; ok {
		return e.workouts[i].After
	}
	w := e.View.Workout(id)
	if w == e.View.Live || w == e.View.Draft {
		return w
	}
	return w.Clone()
}

// Put stores a new workout, or a changed copy of a stored one.
func (e *Edit) Put(w *workout.Workout) { e.replace(w.ID, w) }

// Drop removes a workout for good.
func (e *Edit) Drop(w *workout.Workout) { e.replace(w.ID, nil) }

func (e *Edit) replace(id string, w *workout.Workout) {
	v := e.View
	i, seen := e.positions[id]
	if !seen {
		i, e.positions[id] = len(e.workouts), len(e.workouts)
		e.workouts = append(e.workouts, store.Versions[*workout.Workout]{})
		if !e.cleared {
			e.workouts[i].Before = e.before.Workout(id)
		}
	}
	e.workouts[i].After = w
	v.Live = occupant(v.Live, workout.Live, id, w)
	v.Draft = occupant(v.Draft, workout.Draft, id, w)
}

// occupant returns the live workout or the draft, as status says, after the workout with id is replaced by w.
func occupant(current *workout.Workout, status workout.Status, id string, w *workout.Workout) *workout.Workout {
	switch {
	case w != nil && w.Status == status:
		return w
	case current != nil && current.ID == id:
		return nil
	}
	return current
}

// putOpen puts the live workout and the draft if they were changed in place.
func (e *Edit) putOpen() {
	for _, w := range []*workout.Workout{e.View.Live, e.View.Draft} {
		if w == nil {
			continue
		}
		if _, put := e.positions[w.ID]; put || !sameWorkout(e.before.Workout(w.ID), w) {
			e.Put(w)
		}
	}
}

// Changed lists the workouts that have been put or dropped, each beside a copy of what is stored.
func (e *Edit) Changed() iter.Seq[store.Versions[*workout.Workout]] {
	return func(yield func(store.Versions[*workout.Workout]) bool) {
		for _, w := range e.workouts {
			if w.Before = w.Before.Clone(); !yield(w) {
				return
			}
		}
	}
}

// Clear empties the workspace, apart from its revision and its archives, and gives it these documents.
func (e *Edit) Clear(documents *store.Documents) {
	e.cleared, e.NotUndoable = true, true
	e.workouts, e.positions, e.measurements = nil, map[string]int{}, measurementChanges{}
	documents.Contents.ResetRevision = e.View.Revision + 1
	v := e.View
	v.Documents, v.Live, v.Draft, v.Activity = documents, nil, nil, nil
	v.History, v.Bin = history.New([]*workout.Workout{}, nil), nil
	e.Refresh()
}

// Stored returns a copy of the log as the edit found it, without its ledgers.
func (e *Edit) Stored() *store.WholeLog { return CopyLog(e.before) }

// Note tells the caller something that was decided or looks wrong, once.
func (e *Edit) Note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(e.Notes, note) {
		e.Notes = append(e.Notes, note)
	}
}

// Query passes a question, if there is one, to the door that asks first. Through any other, the number is stored and the question is a note.
func (e *Edit) Query(question string) {
	switch {
	case question == "":
	case e.AsksFirst:
		e.Queries = append(e.Queries, question)
	default:
		e.Note("%s It is saved as given.", question)
	}
}

// Wording picks the words of a note for whoever will read it.
func (e *Edit) Wording(person, agent string) string {
	if e.Caller.Actor == store.Agent {
		return agent
	}
	return person
}

// Summarise describes a bulk change in one line, in place of every difference.
func (e *Edit) Summarise(format string, args ...any) {
	e.headline = append(e.headline, change.Line{Text: fmt.Sprintf(format, args...)})
}
