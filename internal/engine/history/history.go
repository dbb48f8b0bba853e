// Package history indexes finished workouts for the rules that read them. A stored log stays packed, and a workout is
// opened when it is first asked for. So ask for no more than is needed: Latest, not Workouts, and LastSessions, not Sessions.
package history

import (
	"iter"
	"slices"
	"strings"
	"sync"
	"time"

	"rerack/internal/engine/workout"
)

// Index is every finished workout. It never changes once built, so it is safe to share.
type Index struct {
	*training
	// BodyWeights are oldest first.
	BodyWeights []BodyWeight
	// Measurements are by kind and date, and include the body weights.
	Measurements []Measurement

	memo sync.Map
	// actual is the real log behind a projection, and nil in a real log.
	actual *Index
	// lineMemo is shared by a projection and those that follow from it, and nil in a real log.
	lineMemo *sync.Map
}

// training is the part of an Index that a measurement leaves as it is.
type training struct {
	// volumes are nil in a log that was never packed.
	volumes    []*Volume
	outlines   []*Outline
	sets       int
	exercises  []string
	byExercise map[string]*lift
	byID       func() map[string]*Outline
	workouts   func() []*workout.Workout
	setsMemo   sync.Map
}

// New indexes workouts, which the caller must not change afterwards.
func New(workouts []*workout.Workout, bodyWeights []BodyWeight) *Index {
	hist := &Index{training: newTraining(), BodyWeights: slices.Clone(bodyWeights)}
	slices.SortStableFunc(hist.BodyWeights, func(a, b BodyWeight) int { return strings.Compare(a.Date, b.Date) })
	for _, w := range slices.SortedStableFunc(slices.Values(workouts), func(a, b *workout.Workout) int { return a.StartedAt.Compare(b.StartedAt) }) {
		hist.add(w)
	}
	return hist
}

func newTraining() *training {
	t := &training{byExercise: map[string]*lift{}}
	t.byID = sync.OnceValue(func() map[string]*Outline {
		byID := make(map[string]*Outline, len(t.outlines))
		for _, o := range t.outlines {
			byID[o.ID] = o
		}
		return byID
	})
	t.workouts = sync.OnceValue(func() []*workout.Workout { return Open(t.outlines) })
	return t
}

// add indexes a workout that is not packed, after all the others. Volumes store which rows are sessions, so a change to that raises format.
func (t *training) add(w *workout.Workout) {
	o := outlineOf(w)
	t.outlines, t.sets = append(t.outlines, o), t.sets+len(w.Sets)
	for i, row := range w.Rows {
		if len(setsOf(w, row.ID)) > 0 && !workout.IsGuess(w, row) {
			done := t.liftOf(row.Exercise)
			done.times, done.loose = done.times+1, append(done.loose, Occasion{Outline: o, Slot: row.Slot, row: i})
		}
	}
}

func (t *training) liftOf(exercise string) *lift {
	if t.byExercise[exercise] == nil {
		t.exercises, t.byExercise[exercise] = append(t.exercises, exercise), newLift()
	}
	return t.byExercise[exercise]
}

// Count is the number of workouts.
func (t *training) Count() int { return len(t.outlines) }

// SetCount is the number of sets.
func (t *training) SetCount() int { return t.sets }

// Outlines lists every workout unopened, oldest first. The caller must not change it.
func (t *training) Outlines() []*Outline { return t.outlines }

// OutlinesSince is the Outlines of the workouts started at or after a time.
func (t *training) OutlinesSince(at time.Time) []*Outline {
	first, _ := slices.BinarySearchFunc(t.outlines, at, func(o *Outline, at time.Time) int { return o.StartedAt.Compare(at) })
	return t.outlines[first:]
}

// Workouts opens every workout, and returns them oldest first. The caller must not change it.
func (t *training) Workouts() []*workout.Workout { return t.workouts() }

// Workout returns the workout with an id, or nil.
func (t *training) Workout(id string) *workout.Workout {
	if o := t.byID()[id]; o != nil {
		return o.Open()
	}
	return nil
}

// Since returns the workouts started at or after a time, oldest first.
func (t *training) Since(at time.Time) []*workout.Workout { return Open(t.OutlinesSince(at)) }

// Latest returns the last few workouts, oldest first.
func (t *training) Latest(count int) []*workout.Workout {
	return Open(t.outlines[max(len(t.outlines)-count, 0):])
}

// Backward yields the workouts newest first, and opens only those that it reaches.
func (t *training) Backward() iter.Seq[*workout.Workout] {
	return func(yield func(*workout.Workout) bool) {
		for _, o := range slices.Backward(t.outlines) {
			if !yield(o.Open()) {
				return
			}
		}
	}
}

// Where returns the workouts whose outlines pass a test, oldest first.
func (t *training) Where(keep func(*Outline) bool) (kept []*workout.Workout) {
	for _, o := range t.outlines {
		if keep(o) {
			kept = append(kept, o.Open())
		}
	}
	return kept
}

// Exercises lists every exercise ever logged, in order of first appearance.
func (t *training) Exercises() []string { return t.exercises }

// HasOwn reports whether any workout is not the demo athlete's.
func (t *training) HasOwn() bool {
	return slices.ContainsFunc(t.outlines, func(o *Outline) bool { return o.Origin != workout.Demo })
}
