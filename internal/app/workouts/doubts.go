package workouts

import (
	"cmp"
	"fmt"
	"slices"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/history"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
	"rerack/internal/zones"
)

// Doubt is a run or ride that was logged and a recording like it, or in the recording's place another logged for the same time.
// Only the person knows whether they are one.
type Doubt struct{ Told, Recorded *workout.Workout }

// DoubtsOf lists the doubts that a finished workout is either half of.
func DoubtsOf(v *app.View, w *workout.Workout) (doubts []Doubt) {
	if !w.DeletedAt.IsZero() {
		return nil
	}
	rules := app.RecordingRules(v)
	for _, other := range neighbours(v, w) {
		if rules.Doubts(w, other) {
			doubts = append(doubts, Doubt{Told: w, Recorded: other})
		} else if rules.Doubts(other, w) {
			doubts = append(doubts, Doubt{Told: other, Recorded: w})
		}
	}
	return doubts
}

// neighbours opens the workouts within a day of w that could make a doubt with it: one of the two is logged here, and one has a sport.
func neighbours(v *app.View, w *workout.Workout) []*workout.Workout {
	from, to := summary.AddDays(w.Date, -1), summary.AddDays(w.Date, 1)
	return v.History.Where(func(o *history.Outline) bool {
		return o.Date >= from && o.Date <= to && o.ID != w.ID && (w.Origin == workout.Own || o.Origin == workout.Own) && (w.Type != "" || o.Type != "")
	})
}

// LatestDoubts lists, newest first and once each, the doubts of the last runs and rides among some workouts, given oldest first.
func LatestDoubts(v *app.View, done []*workout.Workout) (doubts []Doubt) {
	const most = 50 // Each costs a pass over the log's outlines.
	seen := map[string]bool{}
	for _, w := range slices.Backward(done) {
		if len(seen) == most {
			break
		}
		if w.Type != "" {
			doubts = append(doubts, slices.DeleteFunc(DoubtsOf(v, w), func(d Doubt) bool { return seen[d.Told.ID] || seen[d.Recorded.ID] })...)
			seen[w.ID] = true
		}
	}
	return doubts
}

// KeepApart stores the answer that the two workouts of a doubt are two.
func KeepApart(e *app.Edit, w *workout.Workout, otherID string) error {
	for _, doubt := range DoubtsOf(e.View, w) {
		if doubt.Told.ID == otherID || doubt.Recorded.ID == otherID {
			told := e.Workout(doubt.Told.ID)
			recording.KeepApart(told, doubt.Recorded)
			e.Put(told)
			return nil
		}
	}
	return fault.New(fault.Conflict, "That question has been settled. Reload the page.")
}

// OfRecorded asks someone who has the logged one before them.
func (d Doubt) OfRecorded(v *app.View) string {
	if !recording.Is(d.Recorded) {
		return Doubt{Told: d.Recorded}.OfTold(v)
	}
	day := "that day"
	if d.Recorded.Date != d.Told.Date {
		day = "the day before"
	}
	return fmt.Sprintf("%s Your watch recorded %s %s, from %s.",
		d.Question(), v.Wording().Set(app.DistanceAndTime(d.Recorded)), day, zones.Start(d.Recorded).Format("15:04"))
}

// OfTold asks someone who has the recording before them.
func (d Doubt) OfTold(v *app.View) string {
	start := "from " + zones.Start(d.Told).Format("15:04")
	if d.Told.StartUnknown || workout.ToldAfterwards(d.Told) {
		start = "with no start time"
	}
	return fmt.Sprintf("%s You also logged %s on %s: %s, %s.",
		d.Question(), d.Told.Name, v.DateLabel(d.Told.Date), v.Wording().Set(app.DistanceAndTime(d.Told)), start)
}

// Question is the doubt in two words.
func (d Doubt) Question() string { return "Same " + cmp.Or(d.Told.Type, "workout") + "?" }
