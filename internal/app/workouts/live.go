// Package workouts holds the use cases for workouts: drafting, starting, logging, finishing, and correcting or deleting them afterwards.
package workouts

import (
	"cmp"
	"fmt"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/workout"
	"rerack/internal/store"
)

// liveCopy returns a clone of the live workout, for changing.
func liveCopy(e *app.Edit, revision int64) (*workout.Workout, error) {
	if e.View.Live == nil {
		return nil, fault.New(fault.Conflict, "No workout is live. Start one first.")
	}
	if err := app.CheckRevision(e.View.Live, revision); err != nil {
		return nil, err
	}
	return e.View.Live.Clone(), nil
}

// EditLive applies ops to what is left of the live workout, all or nothing.
func EditLive(e *app.Edit, revision int64, ops []coach.Op) (*workout.Workout, error) {
	w, err := liveCopy(e, revision)
	if err != nil {
		return nil, err
	}
	if w, err = applyOps(e, w, ops); err == nil {
		e.Put(w)
	}
	return w, err
}

func applyOps(e *app.Edit, w *workout.Workout, ops []coach.Op) (*workout.Workout, error) {
	for i := range ops {
		if err := input.TidyText("text", &ops[i].Text, input.MaxNote); err != nil {
			return nil, err
		}
	}
	edited, notes, err := e.View.Coach().Apply(w, ops, e.View.Resolve)
	if err == nil && coach.TiredLegsIn(e.View.Coach(), w) == "" {
		notes = withTiredLegs(e.View, edited, notes)
	}
	e.Notes = append(e.Notes, notes...)
	return edited, err
}

// ChangeRest sets how the rest after one set differs from the row's. It is safe to repeat.
func ChangeRest(e *app.Edit, rest workout.RestChange) error {
	w, err := liveCopy(e, app.AnyRevision)
	if err != nil {
		return err
	}
	if w.Set(rest.AfterSet) == nil {
		return noSuchSet(rest.AfterSet)
	}
	const hour = 3600
	if err := input.CheckRange("seconds", "A change to the rest in seconds", float64(rest.Seconds), -hour, hour); err != nil {
		return err
	}
	w.Rest = rest
	e.Put(w)
	return nil
}

// Finish ends the live workout. One with no sets leaves no trace.
func Finish(e *app.Edit, revision int64, rpe float64, notes string) (*workout.Workout, error) {
	w, err := liveCopy(e, revision)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(input.CheckRange("rpe", "Effort (RPE)", rpe, 1, 10), input.TidyText("notes", &notes, input.MaxNote)); err != nil {
		return nil, err
	}
	e.WithdrawQuestion(w.ID)
	if len(w.Sets) == 0 {
		e.Drop(w)
		return w, nil
	}
	if rpe != 0 {
		w.RPE = rpe
	}
	if notes != "" {
		w.Notes = notes
	}
	w.MarkCutShort()
	assignWeek(e, w)
	typeBySets(e, w)
	closeWorkout(e, w)
	e.Notes = append(e.Notes, ReplaceOpenCardio(e, w)...)
	if w.StartUnknown {
		noteDouble(e, w)
	}
	return w, nil
}

// Discard throws the live workout away. With sets logged that takes consent, and it goes to the bin.
func Discard(e *app.Edit, revision int64) error {
	w, err := liveCopy(e, revision)
	if err != nil {
		return err
	}
	if len(w.Sets) == 0 {
		e.Drop(w)
		return nil
	}
	question := fmt.Sprintf("Discard %s and its %s?", w.Name, app.SetsInWords(w))
	if err := e.AskConsent(store.Confirmation{Action: store.DiscardWorkout, Target: w.ID, Question: question, Button: "Discard workout"}); err != nil {
		return err
	}
	e.WithdrawQuestion(w.ID)
	w.DeletedAt = e.View.Now
	closeWorkout(e, w)
	return nil
}

func closeWorkout(e *app.Edit, w *workout.Workout) {
	w.Status, w.EndedAt = workout.Finished, w.EndTime(e.View.Now)
	if workout.ToldAfterwards(w) {
		workout.DisownClock(w)
	}
	e.Put(w)
}
