package app

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"rerack/internal/engine/change"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/workout"
	"rerack/internal/store"
)

// Undo reverts one change, once. Whatever was logged since stays, and it is a
// conflict if later edits overlap. An agent can undo only an agent's changes.
func Undo(e *Edit, changeID string) error {
	revision, _ := strconv.ParseInt(strings.TrimPrefix(strings.ToLower(changeID), "c"), 10, 64)
	made, undo, err := store.LoadChange(e.Ctx, e.DB, revision)
	switch {
	case errors.Is(err, store.ErrMissing):
		return fault.New(fault.Conflict, "That change can no longer be undone: it is too old, or from before a reset.").
			ForAgent("There is no change %q that can be undone. It may be a set the person tapped, too old, or from before a reset.", changeID)
	case err != nil:
		return err
	case made.Undone:
		return fault.New(fault.Conflict, "That change has already been undone.")
	case made.Actor == store.Person && e.Caller.Actor == store.Agent:
		return fault.New(fault.Conflict, "Only you can undo that change.").ForAgent("The person made that change, so only they can undo it.")
	case !made.Undoable:
		return fault.New(fault.Conflict, "That change cannot be undone. Make the edit you want instead.")
	}
	e.undone, e.NotUndoable = revision, true
	if err := undoDocuments(e, undo.Documents); err != nil {
		return err
	}
	// Backwards, so that a new workout makes way before the one it replaced returns.
	for _, w := range slices.Backward(undo.Workouts) {
		if err := undoWorkout(e, w.Before, w.After); err != nil {
			return err
		}
	}
	if err := undoMeasurements(e, undo.Measurements); err != nil {
		return err
	}
	return checkUndone(e)
}

// UndoWithin is Undo for a change to one workout and nothing else.
func UndoWithin(e *Edit, workoutID, changeID string) error {
	if err := Undo(e, changeID); err != nil {
		return err
	}
	other := func(w store.Versions[*workout.Workout]) bool { return cmp.Or(w.After, w.Before).ID != workoutID }
	if e.documentsChanged() || len(e.measurements) > 0 || slices.ContainsFunc(e.workouts, other) {
		return fault.New(fault.Conflict, "That change reaches beyond this workout, so it cannot be undone from here.")
	}
	return nil
}

func undoDocuments(e *Edit, changed []store.DocumentDelta) error {
	if len(changed) == 0 {
		return nil
	}
	reverted, ok, err := e.View.Documents.Revert(changed)
	if err != nil {
		return err
	}
	if !ok {
		return overlap()
	}
	e.View.Documents = reverted
	e.Refresh()
	return nil
}

func undoWorkout(e *Edit, before, after *workout.Workout) error {
	switch {
	case after == nil && before.Status == workout.Finished:
		return nil // The bin was emptied in passing.
	case after == nil:
		return reopen(e, before)
	case before == nil && recording.Is(after):
		return nil // It was set apart in passing, and is joined again when its workout is back.
	case before != nil && before.Joined != nil && after.Joined == nil:
		before, _ = recording.Apart(before)
	}
	current := e.Workout(after.ID)
	if current == nil || current.Status != after.Status || current.DeletedAt.IsZero() != after.DeletedAt.IsZero() {
		return fault.New(fault.Conflict, "%s has since been finished, replaced or deleted, so that change can no longer be undone.", after.Name)
	}
	if before == nil {
		return undoCreation(e, current, after)
	}
	// The change joined it to a recording in passing.
	if before.Status == workout.Finished && before.Joined == nil && after.Joined != nil {
		after, _ = recording.Apart(after)
		ReleaseRecordings(e, current)
	}
	w, err := change.Revert(before, after, current)
	if err != nil {
		return err
	}
	w.DeletedAt = before.DeletedAt
	if before.Status != workout.Finished {
		// Targets come back as they were, and the gym may have changed since.
		w = e.View.Coach().Reload(w)
	}
	if w.Status != before.Status {
		w.Status, w.EndedAt = before.Status, before.EndedAt
		return reopen(e, w)
	}
	e.Put(w)
	return nil
}

// undoCreation takes back a workout that the change made, unless it has been worked on since.
func undoCreation(e *Edit, current, made *workout.Workout) error {
	if made, _ = recording.Apart(made); current.Joined != nil {
		// Of two files of one run, the one that came first leads again.
		released := ReleaseRecordings(e, current)
		putPairs(e, RecordingRules(e.View).Pairs(released, func(id string) bool { return id != released[0].ID }))
	}
	if current.Status == workout.Finished && current.Type != "" && len(current.Rows) == len(made.Rows) {
		// A plan's day comes and goes with other runs, which is no work on this one.
		workout.CountAs(made, workout.PlanDayOf(current))
		for i, row := range current.Rows {
			made.Rows[i].Slot = row.Slot
		}
	}
	switch {
	case current.Status == workout.Live && len(current.Sets) > 0:
		return fault.New(fault.Conflict, "Sets have been logged in %s, so its start cannot be undone. Finish or discard it instead.", current.Name)
	case !sameWorkout(current, made):
		return overlap()
	case current.Status == workout.Finished:
		current.DeletedAt = e.View.Now
		e.Put(current)
	default:
		e.Drop(current)
	}
	return nil
}

func reopen(e *Edit, w *workout.Workout) error {
	if e.View.Live != nil || w.Status == workout.Draft && e.View.Draft != nil {
		return fault.New(fault.Conflict, "Another workout has taken the place of %s, so it cannot be brought back.", w.Name)
	}
	e.Put(w)
	return nil
}

// checkUndone refuses an undo that removes something still in use, or lets an agent lift a confirmed constraint.
func checkUndone(e *Edit) error {
	v := e.View
	running := slices.DeleteFunc(slices.Clone(v.Athlete.Plans), func(p plan.Plan) bool { return p.Status != plan.Active })
	if len(running) > 1 || v.Athlete.Gym().ID == "" {
		return overlap()
	}
	inUse := sync.OnceValue(func() map[string]bool { return ExercisesInUse(e) })
	for _, custom := range e.before.Athlete.Custom {
		if _, kept := v.Library().Find(custom.ID); !kept && inUse()[custom.ID] {
			return fault.New(fault.Conflict, "%s is now in a workout, a plan or a setting, so it cannot be removed.", custom.Name)
		}
	}
	for _, had := range e.before.Athlete.Constraints {
		asStrict := func(c eligibility.Constraint) bool {
			return c.ID == had.ID && c.Confirmed && c.Active(v.Now) && c.Severity.Rank() >= had.Severity.Rank()
		}
		if e.Caller.Actor == store.Agent && had.Confirmed && had.Active(v.Now) && !slices.ContainsFunc(v.Athlete.Constraints, asStrict) {
			return fault.New(fault.Conflict, "That would clear your sore spot (%s).", had.Title()).
				ForAgent("That would lift a constraint the person confirmed (%s). Ask to resolve it instead.", had.Title())
		}
	}
	return nil
}

func overlap() error {
	return fault.New(fault.Conflict, "Later changes overlap that one, so it was not undone. Make the edit you want instead.")
}
