package workouts

import (
	"cmp"
	"fmt"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/history"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
	"rerack/internal/zones"
)

// Doubt is a run or ride that was logged and a recording like it. Only the person knows whether they are one.
type Doubt struct{ Told, Recorded *workout.Workout }

// DoubtsOf lists the doubts that a finished workout is either half of.
func DoubtsOf(v *app.View, w *workout.Workout) (doubts []Doubt) {
	if !w.DeletedAt.IsZero() {
		return nil
	}
	rules, from, to := app.RecordingRules(v), summary.AddDays(w.Date, -1), summary.AddDays(w.Date, 1)
	for _, other := range v.History.Where(func(o *history.Outline) bool { return o.Date >= from && o.Date <= to && o.ID != w.ID }) {
		if rules.Doubts(w, other) {
			doubts = append(doubts, Doubt{Told: w, Recorded: other})
		} else if rules.Doubts(other, w) {
			doubts = append(doubts, Doubt{Told: other, Recorded: w})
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
	day := "that day"
	if d.Recorded.Date != d.Told.Date {
		day = "the day before"
	}
	return fmt.Sprintf("%s Your watch recorded %s %s, from %s.",
		d.question(), v.Wording().Set(app.DistanceAndTime(d.Recorded)), day, zones.Start(d.Recorded).Format("15:04"))
}

// OfTold asks someone who has the recording before them.
func (d Doubt) OfTold(v *app.View) string {
	return fmt.Sprintf("%s You also logged %s on %s: %s, with no start time.",
		d.question(), d.Told.Name, v.DateLabel(d.Told.Date), v.Wording().Set(app.DistanceAndTime(d.Told)))
}

func (d Doubt) question() string { return "Same " + cmp.Or(d.Told.Type, "workout") + "?" }
