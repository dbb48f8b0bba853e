package workout

import (
	"cmp"
	"math"
	"time"

	"rerack/internal/engine/movement"
)

// DefaultRestSeconds is the rest of a row that names none.
const DefaultRestSeconds = 90

// What a time estimate allows, in seconds.
const (
	setUpSeconds      = 10
	repSeconds        = 3
	openSetSeconds    = 30
	warmupRestSeconds = 45
	changeoverSeconds = 90
	swapSeconds       = 15
)

// RowSeconds estimates the time for a row's targets: getting to the station, the sets and the rests between them.
func RowSeconds(m *movement.Movement, row Row, todo []Target) float64 {
	if len(todo) == 0 {
		return 0
	}
	return changeoverSeconds + setUpSeconds*float64(starts(row, todo)) + clockSeconds(m, row, todo)
}

// clockSeconds is the time of the targets themselves, and of the rests between them.
func clockSeconds(m *movement.Movement, row Row, todo []Target) (seconds float64) {
	for i, target := range todo {
		seconds += target.WorkSeconds(m)
		if i+1 < len(todo) {
			seconds += float64(row.RestBetween(target, todo[i+1]))
		}
	}
	return seconds
}

// starts counts the targets that have to be set up: those that the one before does not run on into.
func starts(row Row, todo []Target) int {
	count := len(todo)
	for i := 1; i < len(todo); i++ {
		if row.runsOn(todo[i-1], todo[i]) {
			count--
		}
	}
	return count
}

// RestBetween is the seconds of rest between two of the row's targets.
func (r Row) RestBetween(t, next Target) int {
	if next.Kind == Drop || r.runsOn(t, next) {
		return 0
	}
	return r.restAfter(t.Kind)
}

// WorkSeconds estimates how long the target itself takes.
func (t Target) WorkSeconds(m *movement.Movement) float64 {
	seconds := cmp.Or(t.Seconds, t.Metres*secondsPerMetre(m, t.HRZone), float64(t.Reps*repSeconds), openSetSeconds)
	if m.PerSide && !t.Side.One() {
		seconds *= 2
	}
	return seconds
}

func (r Row) restAfter(kind Kind) int {
	rest := cmp.Or(r.RestSeconds, DefaultRestSeconds)
	if kind == Warmup {
		return min(rest, warmupRestSeconds)
	}
	return rest
}

// RemainingMinutes estimates the time left, rounded up. A superset rests once a round.
func (w *Workout) RemainingMinutes(lib *movement.Library) int {
	seconds := 0.0
	for i, row := range w.Rows {
		if leadsOn(w, i) {
			row.RestSeconds = swapSeconds
		}
		// A run that is the whole workout has no station to get to, and is on the clock throughout.
		if m, todo := lib.Get(row.Exercise), w.Todo(row.ID); len(w.Rows) == 1 && IsCardioSession(m, todo) {
			seconds += clockSeconds(m, row, todo)
		} else {
			seconds += RowSeconds(m, row, todo)
		}
	}
	return int(math.Ceil(seconds / 60))
}

// leadsOn reports whether a later row of the same superset has work left.
func leadsOn(w *Workout, at int) bool {
	_, end := supersetAt(w, at)
	for _, row := range w.Rows[at+1 : end] {
		if len(w.Todo(row.ID)) > 0 {
			return true
		}
	}
	return false
}

// Resting returns the rest that follows the last set, which may already be over. There is none
// between two sides, before a drop, inside a superset's round, between an interval and its recovery, or after a distance with no rest set.
func (w *Workout) Resting() (from time.Time, seconds int, ok bool) {
	last, at := lastSet(w)
	if at < 0 || w.Status == Finished {
		return time.Time{}, 0, false
	}
	row := w.Rows[at]
	straightOn := midSet(w, last) || midInterval(w, row, last) || (last.Kind != Warmup && leadsOn(w, at))
	if !straightOn && (last.Metres == 0 || row.RestSeconds > 0) {
		seconds = row.restAfter(last.Kind)
	}
	if w.Rest.AfterSet == last.ID {
		seconds += w.Rest.Seconds
		if w.Rest.Skipped {
			seconds = 0
		}
	}
	if seconds <= 0 {
		return time.Time{}, 0, false
	}
	return last.At, seconds, true
}
