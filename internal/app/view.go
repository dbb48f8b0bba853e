package app

import (
	"slices"
	"time"

	"rerack/internal/catalog"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/readiness"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
	"rerack/internal/store"
	"rerack/internal/zones"
)

// Current is a workspace at one moment, without its history. One that comes from a read is shared, so nobody changes it.
type Current struct {
	Now      time.Time
	Revision int64
	// Live and Draft are nil when there is none.
	Live, Draft *workout.Workout
	Documents   *store.Documents
	// Athlete is the one in Documents.
	Athlete *athlete.Athlete
	// Activity is the agent's latest changes, newest first.
	Activity []store.Change
	// Catalog includes the person's custom exercises.
	Catalog *catalog.Catalog
	Zone    *time.Location

	// version is the stored one, and sealed is true when the schema and the registry are known to agree on it.
	version store.Version
	sealed  bool
	// lastSaved is the revision of the last write that was not an append.
	lastSaved int64
	// bytes is about what it takes in the cache.
	bytes   int
	showing *showing
}

// View is Current with the history.
type View struct {
	Current
	History *history.Index
	// Bin holds deleted workouts that can still be restored.
	Bin []*workout.Workout
}

// StampOf names the write that a workspace is at. Unlike a revision, it is not used again after the database is rolled back.
func StampOf(cur *Current) int64 { return cur.version.Stamp }

// derive sets what follows from the documents.
func (cur *Current) derive(movements *catalog.Catalog) {
	cur.Athlete = &cur.Documents.Athlete
	cur.Catalog, cur.Zone = movements.With(cur.Athlete.Custom), zones.Stored(cur.Athlete.Preferences.Zone)
}

// Library is the catalog's movements and the person's own.
func (cur *Current) Library() *movement.Library { return cur.Catalog.Library() }

// Movement returns the movement that a stored row or set names.
func (cur *Current) Movement(id string) *movement.Movement { return cur.Library().Get(id) }

// MovementsDone lists what a workout has logged sets of.
func (cur *Current) MovementsDone(w *workout.Workout) []*movement.Movement {
	var done []*movement.Movement
	for _, id := range w.Exercises() {
		done = append(done, cur.Movement(id))
	}
	return done
}

// Unit is the unit the person reads weights in.
func (cur *Current) Unit() measure.Unit { return cur.Athlete.Preferences.Unit }

// Local is the time on the person's clock.
func (cur *Current) Local() time.Time { return cur.Now.In(cur.Zone) }

// Today is the person's date.
func (cur *Current) Today() string { return cur.Local().Format(time.DateOnly) }

// Calendar is the person's date and first day of the week.
func (cur *Current) Calendar() summary.Calendar {
	return summary.Calendar{Now: cur.Local(), WeekStarts: cur.Athlete.Preferences.FirstWeekday()}
}

// DateLabel writes a stored date briefly: "24 Dec", with the year unless it is this one.
func (cur *Current) DateLabel(date string) string { return prose.Date(date, cur.Local().Year()) }

// Judge decides eligibility under the active constraints, in the current gym.
func (cur *Current) Judge() *eligibility.Judge {
	return eligibility.NewJudge(cur.Athlete.Constraints, cur.Athlete.Exceptions, cur.Athlete.Gym(), cur.Now)
}

// Coach plans and edits workouts for this person.
func (v *View) Coach() *coach.Coach {
	return coach.New(v.Athlete, v.Library(), v.History, v.Local())
}

// Readiness estimates every muscle's recovery, freshest first.
func (v *View) Readiness() []readiness.Muscle {
	return readiness.Of(v.History, v.Live, v.Library(), v.Local(), v.Athlete.Preferences.MaxHR)
}

// Summary totals the last weeks of training.
func (v *View) Summary(weeks int) summary.Summary {
	return summary.Of(v.History, v.Library(), v.Calendar(), weeks)
}

// Workout returns the live, drafted, finished or binned workout with an id, or nil.
func (v *View) Workout(id string) *workout.Workout {
	for _, w := range []*workout.Workout{v.Live, v.Draft} {
		if w != nil && w.ID == id {
			return w
		}
	}
	if w := v.History.Workout(id); w != nil {
		return w
	}
	if i := slices.IndexFunc(v.Bin, func(w *workout.Workout) bool { return w.ID == id }); i >= 0 {
		return v.Bin[i]
	}
	return nil
}

// ActiveConstraints lists the constraints being enforced.
func (cur *Current) ActiveConstraints() []eligibility.Constraint {
	return slices.DeleteFunc(slices.Clone(cur.Athlete.Constraints), func(c eligibility.Constraint) bool { return !c.Active(cur.Now) })
}

// LapsedPrecautions lists the precautions that ran out unanswered, for the next workout to ask about.
func (cur *Current) LapsedPrecautions() []eligibility.Constraint {
	return slices.DeleteFunc(slices.Clone(cur.Athlete.Constraints), func(c eligibility.Constraint) bool {
		return c.Active(cur.Now) || !c.ResolvedAt.IsZero()
	})
}
