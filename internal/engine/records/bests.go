package records

import (
	"slices"
	"sync"

	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// Best is the set that holds a record. Value is in kilograms, reps, metres, seconds, or seconds per kilometre.
type Best struct {
	Set   workout.Set
	Value float64
	// Workout is an id.
	Workout, Date string
}

// Bests are a movement's standing records; one that was never set is nil.
type Bests struct {
	// TopWeight is the least assistance for an assisted movement. MostReps is without any weight.
	TopWeight, OneRepMax, SetVolume, MostReps, Farthest, Longest, Pace *Best
	// RepMaxes are the sets that no other matches on both weight and reps, fewest reps first.
	RepMaxes []Best
	// Races are a runner's best times, shortest distance first.
	Races []Race
	// OfOneGym is true for a machine that was used in other gyms too. Gym is then an id, or empty if no workout names it.
	OfOneGym bool
	Gym      string

	at place
}

// Covers reports whether the sets of a workout in a gym competed for these records. An empty id is an import's.
func (b Bests) Covers(gym string) bool { return !b.OfOneGym || b.at.holds(gym) }

// Race is the best time over one of the usual distances.
type Race struct {
	Kind Kind
	Best
}

// mark is a set that changed the board, or a stretch that did and its last lap.
type mark struct {
	history.Effort
	stretch stretch
}

// Of returns a movement's standing records, which the caller must not change. A machine's are those of a gym, if it was used there.
func Of(hist *history.Index, m *movement.Movement, gym string) Bests {
	var used []string
	for _, o := range hist.Occasions(m.ID) {
		if len(used) == 0 || o.Gym != used[len(used)-1] {
			used = append(used, o.Gym)
		}
	}
	at, several := placeToShow(hist, m, used, gym)
	bests := careerOf(hist, m, at).bests()
	bests.OfOneGym, bests.Gym, bests.at = several, at.gym, at
	return bests
}

// career is everything the rules need from a movement's whole history. Working it out opens no workout.
type career struct {
	bests func() Bests
	board board
	// marks are the few sets that ever changed the board, in order. Replaying them gives the board on any day.
	marks []mark
	// marked holds the ids of their workouts.
	marked map[string]bool
	most   extremes
}

// profile is all of a movement that its records depend on. A custom exercise can change it.
type profile struct {
	id       string
	load     movement.Load
	tracking movement.Tracking
	spares   movement.Limb
	perSide  bool
	pattern  movement.Pattern
	laps     bool
	family   string
}

func profileOf(m *movement.Movement) profile {
	return profile{m.ID, m.Load, m.Tracking, m.Spares, m.PerSide, m.Pattern, hasLaps(m), m.Family}
}

func careerOf(hist *history.Index, m *movement.Movement, at place) *career {
	type key struct {
		profile
		place
	}
	return history.MemoOfSets(hist, key{profileOf(m), at}, func() *career {
		c := &career{board: board{movement: m}, marked: map[string]bool{}}
		var laps []history.Effort
		hist.Sift(m.ID, func(o *history.Outline) bool { return at.holds(o.Gym) }, func(e *history.Effort) bool {
			if len(laps) > 0 && laps[0].In.ID != e.In.ID {
				c.enterLaps(laps)
				laps = laps[:0]
			}
			if hasLaps(m) {
				laps = append(laps, *e)
			}
			if ranks(e.Numbers) {
				c.most.include(e.Measures)
			}
			led := c.board.enter(e.Numbers, len(c.marks))
			if led {
				c.marks, c.marked[e.In.ID] = append(c.marks, mark{Effort: *e}), true
			}
			return led || hasLaps(m) // Equal laps all add to the whole.
		})
		c.enterLaps(laps)
		c.bests = sync.OnceValue(func() Bests {
			return c.board.bests(func(by int) (workout.Set, *workout.Workout) {
				return c.marks[by].stretch.standFor(c.marks[by].Set()), c.marks[by].In.Open()
			})
		})
		return c
	})
}

func (c *career) enterLaps(laps []history.Effort) {
	numbers := make([]history.Numbers, len(laps))
	for i := range laps {
		numbers[i] = laps[i].Numbers
	}
	for _, s := range c.board.enterLaps(numbers, len(c.marks), func() *workout.Workout { return laps[0].In.Open() }) {
		c.marks, c.marked[laps[0].In.ID] = append(c.marks, mark{laps[s.last], s}), true
	}
}

// boardBefore returns the records that stood when w began. A workout still going on comes after everything logged.
func boardBefore(hist *history.Index, w *workout.Workout, m *movement.Movement) *board {
	c := careerOf(hist, m, placeOfWorkout(hist, m, w))
	if w.Status != workout.Finished && hist.Workout(w.ID) == nil {
		return new(c.board)
	}
	b := &board{movement: m}
	for i := range c.marks {
		if !precedes(hist, c.marks[i].In.Outline, w) {
			break
		}
		if s := c.marks[i].stretch; s.laps > 0 {
			b.place(s, i)
		} else {
			b.enter(c.marks[i].Numbers, i)
		}
	}
	return b
}

// precedes orders a logged workout against w, by their places in the log when they started together.
func precedes(hist *history.Index, logged *history.Outline, w *workout.Workout) bool {
	if logged.ID == w.ID || !logged.StartedAt.Equal(w.StartedAt) {
		return logged.ID != w.ID && logged.StartedAt.Before(w.StartedAt)
	}
	together := hist.OutlinesSince(w.StartedAt)
	first := slices.IndexFunc(together, func(other *history.Outline) bool { return other == logged || other.ID == w.ID })
	return together[first] == logged
}
