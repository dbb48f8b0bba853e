package workouts

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
	"rerack/internal/store"
)

// Replay runs what a device did to one workout while it had no connection. Each use case for that changes
// nothing when it is repeated. Another live workout is left alone, so this one must be over by the end.
func Replay(e *app.Edit, id string, actions func() error) error {
	v := e.View
	other := v.Live
	if other == nil || other.ID == id {
		return actions()
	}
	v.Live = nil
	if err := actions(); err != nil {
		return err
	}
	if v.Live != nil {
		return fault.New(fault.Conflict, "%s is live on another device. This workout is kept here, and saved when either is finished.", other.Name).
			With("reason", "other_live")
	}
	v.Live = other
	return nil
}

// asOf runs a use case at the time that the person acted. A device's clock can be wrong, and nothing lies ahead.
func asOf(e *app.Edit, at time.Time, act func() error) error {
	now := e.View.Now
	if !at.IsZero() && at.Before(now) {
		e.View.Now = store.Instant(at)
	}
	defer func() { e.View.Now = now }()
	return act()
}

// StartOffer starts an offer as the person saw it, whatever has become of their plan and constraints since.
func StartOffer(e *app.Edit, id string, at time.Time, offer workout.Workout) error {
	v := e.View
	if v.Workout(id) != nil {
		return nil
	}
	if err := cmp.Or(checkMadeID(id), input.TidyName(&offer.Name)); err != nil {
		return err
	}
	w := &workout.Workout{Name: offer.Name, Plan: offer.Plan, Day: offer.Day, Week: offer.Week, Lap: offer.Lap, RowsMade: offer.RowsMade}
	w.Type, w.LoadPercent, w.Unavailable, w.SetsCut, w.Removed = offer.Type, offer.LoadPercent, offer.Unavailable, offer.SetsCut, offer.Removed
	// The sets of an exercise that has been merged away find their place by its name.
	w.Rows = slices.DeleteFunc(offer.Rows, func(row workout.Row) bool { return !isKnown(v, row.Exercise) })
	return asOf(e, at, func() error {
		stampNew(e, w, workout.Live).ID = id
		if g := v.Athlete.GymWithID(offer.Gym); g != nil {
			w.Gym, w.Away = g.ID, v.Athlete.AwayAt(g.ID)
		}
		if err := app.ValidateWorkout(w); err != nil {
			return err
		}
		w.TidySupersets()
		placeInPlan(v, w)
		if v.Draft != nil && !v.Draft.StartedAt.After(v.Now) {
			e.Drop(v.Draft)
		}
		e.Put(w)
		return nil
	})
}

func checkMadeID(id string) error {
	if !app.IsID("w", id) {
		return fault.Malformed("id", "A workout's id is w and ten of the letters a to z and digits 2 to 7.")
	}
	return nil
}

func isKnown(v *app.View, exercise string) bool {
	_, known := v.Library().Find(exercise)
	return known
}

// placeInPlan settles which turn a workout that was prepared earlier counts for. It keeps the week whose loads it has,
// unless all weeks are alike and other devices have taken the plan past that one. Then it takes the week that fits its date.
func placeInPlan(v *app.View, w *workout.Workout) {
	p := v.Athlete.Plan(w.Plan)
	if p == nil || p.Day(w.Day) == nil {
		workout.CountAs(w, workout.PlanDay{})
		return
	}
	s := v.Schedule(p)
	makesUp := slices.Contains(s.MakeUps(), plan.Turn{Week: w.Week, Day: p.Day(w.Day)})
	if plan.WeeksAlike(p) && !makesUp && (w.Week != s.Next().Week || w.Lap != p.Move.Lap) {
		w.Week, w.Lap = plan.WeekInThePast(p, v.History, p.Day(w.Day), w), p.Move.Lap
	}
}

// liveOrFinished returns the edit's copy of the workout that a queued action is for.
func liveOrFinished(e *app.Edit, id string) (*workout.Workout, error) {
	w := e.Workout(id)
	if w == nil || w.Status == workout.Draft || !w.DeletedAt.IsZero() {
		return nil, fault.New(fault.NotFound, "Its workout was discarded or reset, so this is not saved yet.")
	}
	return w.Clone(), nil
}

// FinishAt finishes a workout as of a time. If another device got there first, what was typed here joins what was typed there.
func FinishAt(e *app.Edit, id string, at time.Time, rpe *float64, notes string) error {
	w, err := liveOrFinished(e, id)
	if err != nil {
		return err
	}
	if w.Status == workout.Live {
		return asOf(e, at, func() error {
			_, err := Finish(e, app.AnyRevision, *cmp.Or(rpe, new(0.0)), notes)
			return err
		})
	}
	report := Report{RPE: rpe}
	switch notes = strings.ReplaceAll(notes, "\r\n", "\n"); {
	case notes == "" || slices.Contains(strings.Split(w.Notes, "\n\n"), notes):
	case strings.HasPrefix(notes, w.Notes):
		report.Notes = &notes
	default:
		report.Notes = new(w.Notes + "\n\n" + notes)
	}
	_, err = EditLogged(e, id, app.AnyRevision, report)
	return err
}

// DiscardAt discards a workout, unless another device has finished it or gone on with it since that time.
func DiscardAt(e *app.Edit, id string, at time.Time) error {
	w, err := liveOrFinished(e, id)
	if err != nil {
		return nil //nolint:nilerr // It is gone, which is what was asked.
	}
	// A set's time is nudged past the one before it, so it can lie a moment ahead.
	wentOn := slices.ContainsFunc(w.Sets, func(set workout.Set) bool { return set.At.Sub(at) > time.Minute })
	if w.Status == workout.Finished || wentOn {
		return fault.New(fault.Conflict, "Another device went on with %s, so it was kept.", w.Name)
	}
	return Discard(e, app.AnyRevision)
}
