package app

import (
	"reflect"
	"slices"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
	"rerack/internal/store"
)

// buildWrite works out what the edit really changed, stamps it with the next
// revision, and brings the edit's own view up to date.
func (e *Edit) buildWrite() (store.Write, error) {
	v := e.View
	write := store.Write{At: v.Now, Version: e.before.version, LastSaved: e.before.lastSaved, Clear: e.cleared, Ledgers: e.Ledgers, Undone: e.undone}
	revision := e.before.Revision + 1
	difference, err := e.difference(revision)
	if err != nil || difference.Empty() && e.undone == 0 {
		return write, err
	}
	v.Revision, v.sealed = revision, true
	v.version = e.before.version.Next(e.cleared || difference.TouchesHistory())
	if len(difference.Documents) > 0 {
		e.Refresh()
	}
	if e.cleared || difference.TouchesHistory() {
		after := storedHistory(v).With(difference, v.version.History())
		if write.History.After = after; !e.cleared {
			write.History.Before = storedHistory(e.before)
		}
		v.History, v.Bin = after.Index, after.Bin
	}
	write.Version, write.Difference = v.version, difference
	if !e.cleared && e.Ledgers == nil { // What an import or its undo takes out, the person did not delete.
		write.Removed = store.RemovedBy(difference, e.before.Athlete, v.Athlete)
	}
	if !e.NotUndoable {
		if write.Undo, err = store.EncodeUndo(difference); err != nil {
			return write, err
		}
		if e.NotUndoable = write.Undo == nil; e.NotUndoable {
			e.Note("This change is too large to be undone.")
		}
	}
	write.Change = e.record(difference)
	return write, checkSize(e, difference)
}

func (e *Edit) difference(revision int64) (store.Difference, error) {
	v := e.View
	difference := store.Difference{Measurements: e.measurements.difference(v)}
	e.putOpen()
	for _, w := range e.workouts {
		if w.Before == w.After || w.Before != nil && w.After != nil && sameWorkout(w.Before, w.After) {
			continue
		}
		if w.After != nil && !onlyRestDiffers(w.Before, w.After) {
			w.After.Revision = revision
		}
		difference.Workouts = append(difference.Workouts, w)
	}
	if !e.documentsChanged() {
		v.Documents, v.Athlete = e.before.Documents, e.before.Athlete
		return difference, nil
	}
	e.stampPlans(revision)
	stored := e.before.Documents
	if e.cleared {
		stored = nil
	}
	var err error
	difference.Documents, err = store.CompareDocuments(stored, v.Documents)
	return difference, err
}

func (e *Edit) documentsChanged() bool {
	return e.cleared || !reflect.DeepEqual(e.View.Documents, e.before.Documents)
}

func sameWorkout(a, b *workout.Workout) bool {
	return slices.Equal(a.Sets, b.Sets) && store.SameApartFromSets(a, b)
}

// onlyRestDiffers spots a tap on the rest timer, which should not make an agent's revision stale.
func onlyRestDiffers(before, after *workout.Workout) bool {
	if before == nil || before.Rest == after.Rest {
		return false
	}
	rested := *before
	rested.Rest = after.Rest
	return sameWorkout(&rested, after)
}

func (e *Edit) stampPlans(revision int64) {
	for i := range e.View.Athlete.Plans {
		current := &e.View.Athlete.Plans[i]
		if old := e.before.Athlete.Plan(current.ID); e.cleared || old == nil || !samePlan(*old, *current) {
			current.Revision = revision
		} else {
			current.Revision = old.Revision
		}
	}
}

func samePlan(a, b plan.Plan) bool {
	a.Revision = b.Revision
	return store.SameJSON(a, b)
}

func storedHistory(v *View) *store.History {
	return &store.History{Key: v.version.History(), Index: v.History, Bin: v.Bin}
}

// record makes the change record, and puts an agent's at the head of the activity feed.
func (e *Edit) record(difference store.Difference) *store.Change {
	v := e.View
	v.Activity = slices.Clone(v.Activity)
	for i := range v.Activity {
		v.Activity[i].Undone = v.Activity[i].Undone || v.Activity[i].Revision == e.undone
	}
	lines := e.headline
	if lines == nil {
		lines = describe(e, difference)
	}
	if len(lines) == 0 {
		return nil
	}
	made := store.Change{Revision: v.Revision, At: v.Now, Actor: e.Caller.Actor, Lines: lines, Undoable: !e.NotUndoable}
	if made.Actor == store.Agent {
		v.Activity = append([]store.Change{made}, v.Activity[:min(len(v.Activity), store.ActivityLength-1)]...)
	}
	return &made
}

// raiseRetention protects the workspace from the sweep: for a while once it is
// used, and once it is the person's own for as long as it holds anything.
func (e *Edit) raiseRetention(difference store.Difference) {
	bookEmptying(e, difference)
	if e.Automatic || e.View.Revision == e.before.Revision {
		return
	}
	e.Tx.Touch()
	ownWork := slices.ContainsFunc(difference.Workouts, func(w store.Versions[*workout.Workout]) bool {
		return w.After != nil && w.After.Origin != workout.Demo && (len(w.After.Sets) > 0 || w.After.Status == workout.Finished)
	})
	if ownWork || !e.View.Documents.Contents.Demo {
		e.Tx.Keep()
	}
}
