// Package logger draws the Workout page: the live workout as one list, the ways to start one, and the recap.
package logger

import (
	"cmp"
	"encoding/json"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

// Path is the Workout page's address.
const Path = "/workout"

// turnsAhead is how many coming sets the page knows the order of. Later ones follow the list.
const turnsAhead = 120

// RecapPath is the address of a finished workout's summary.
func RecapPath(id string) string { return Path + "?finished=" + url.QueryEscape(id) }

// Board is the live workout laid out for the page.
type Board struct {
	*app.View
	Lifts []*Lift
	// Next is nil when nothing is left to do.
	Next *Line

	// planned is the live workout as it is stored. The view's has been adapted to the sets lifted.
	planned *workout.Workout
	turns   []workout.Turn
	records []records.Record
}

// NewBoard lays out the live workout, which must exist.
func NewBoard(stored *app.View) *Board {
	v := new(*stored)
	v.Live = stored.Adapted(stored.Live)
	b := &Board{View: v, planned: stored.Live, turns: v.Live.Ahead(turnsAhead), records: records.Announced(v.History, v.Live, v.Library())}
	conflicts := v.Coach().Conflicts(stored.Live)
	for i := range v.Live.Rows {
		lift := newLift(b, &v.Live.Rows[i], conflicts)
		markCarries(lift)
		b.Lifts = append(b.Lifts, lift)
	}
	return b
}

// Line returns the line with an element id, or nil.
func (b *Board) Line(id string) *Line {
	for _, lift := range b.Lifts {
		if at := slices.IndexFunc(lift.Lines, func(l *Line) bool { return l.ID == id }); at >= 0 {
			return lift.Lines[at]
		}
	}
	return nil
}

func (b *Board) path(parts ...string) string { return livePath(b.Live, parts...) }

func livePath(w *workout.Workout, parts ...string) string {
	return Path + "/" + w.ID + "/" + strings.Join(parts, "/")
}

// data is what the scripts know of the workout as a whole.
func (b *Board) data() templ.Attributes {
	return templ.Attributes{
		"data-workout":  b.Live.ID,
		"data-offer":    workouts.OfferKey(b.Live),
		"data-revision": strconv.FormatInt(b.Revision, 10),
		"data-started":  strconv.FormatInt(b.Live.StartedAt.UnixMilli(), 10),
		"data-heaviest": asJSON(heaviest()),
		"data-rest":     asJSON(b.rest()),
	}
}

// rest is the rest after the last set. Usual is its length before the person's change.
type rest struct {
	Set     string `json:"set"`
	From    int64  `json:"from"`
	Usual   int    `json:"usual"`
	Seconds int    `json:"seconds"`
	Skipped bool   `json:"skipped"`
}

func (b *Board) rest() *rest {
	if len(b.Live.Sets) == 0 {
		return nil
	}
	last, unchanged := b.Live.Sets[len(b.Live.Sets)-1], *b.Live
	unchanged.Rest = workout.RestChange{}
	r := &rest{Set: last.ID, From: last.At.UnixMilli()}
	_, r.Usual, _ = unchanged.Resting()
	if change := b.Live.Rest; change.AfterSet == last.ID {
		r.Seconds, r.Skipped = change.Seconds, change.Skipped
	}
	return r
}

// restLeft is the seconds and the share of the rest that remain.
func (b *Board) restLeft() (seconds, share float64) {
	from, length, ok := b.Live.Resting()
	if !ok {
		return 0, 0
	}
	seconds = max(float64(length)-b.Now.Sub(from).Seconds(), 0)
	return seconds, seconds / float64(length)
}

func (b *Board) restAction() string {
	if r := b.rest(); r != nil {
		return b.path("sets", r.Set, "rest")
	}
	return Path
}

func (b *Board) restBy(seconds int) string {
	return strconv.Itoa(cmp.Or(b.rest(), &rest{}).Seconds + seconds)
}

func (b *Board) setsLeft() int {
	done, total := b.Live.Progress()
	return total - done
}

func (b *Board) tally() string {
	done, total := b.Live.Progress()
	return strconv.Itoa(done) + " of " + prose.Count(total, "set")
}

// timeToGo is empty when the live workout has nothing left.
func timeToGo(v *app.View) string {
	if minutes := v.Live.RemainingMinutes(v.Library()); minutes > 0 {
		return measure.Span(float64(60*minutes)) + " to go"
	}
	return ""
}

func (b *Board) shareDone() float64 {
	done, total := b.Live.Progress()
	return float64(done) / float64(max(total, 1))
}

func (b *Board) elapsed() string { return measure.Clock(workout.Elapsed(b.Live, b.Now)) }

func (b *Board) leftRunning() bool { return len(b.Live.Sets) > 0 && workout.Forgotten(b.Live, b.Now) }

// heaviest gives the bounds of a weight in both units, so that no script converts one.
func heaviest() map[measure.Unit]any {
	bounds := map[measure.Unit]any{}
	for _, unit := range []measure.Unit{measure.Kg, measure.Lb} {
		bounds[unit] = map[string]any{"max": unit.FromKg(workout.MaxKg, 2), "bounds": workout.WeightBounds}
	}
	return bounds
}

// limitsOf gives the weight in both units, so that no script converts one.
func limitsOf(most records.Bounds) map[string]any {
	inBoth := func(kg float64) map[measure.Unit]float64 {
		return map[measure.Unit]float64{measure.Kg: kg, measure.Lb: measure.Lb.FromKg(kg, 2)}
	}
	return map[string]any{
		"weight": inBoth(most.MaxKg), "reps": most.MaxReps, "duration_s": most.MaxSeconds, "distance_m": most.MaxMetres,
		"effort": inBoth(most.MaxEffortKg), "fewReps": records.FewReps,
	}
}

func asJSON(value any) string {
	encoded, _ := json.Marshal(value) //nolint:errchkjson // Only finite numbers and text are passed.
	return string(encoded)
}
