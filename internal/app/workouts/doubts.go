package workouts

import (
	"cmp"
	"fmt"

	"rerack/internal/app"
	"rerack/internal/engine/history"
	"rerack/internal/engine/workout"
	"rerack/internal/zones"
)

// Doubt is a run or ride that was logged and a recording of its date and sport. Only the person knows whether they are one.
type Doubt struct{ Told, Recorded *workout.Workout }

// DoubtsOf lists the doubts that a finished workout is either half of.
func DoubtsOf(v *app.View, w *workout.Workout) (doubts []Doubt) {
	if w.Type == "" || !w.DeletedAt.IsZero() {
		return nil
	}
	rules := app.RecordingRules(v)
	for _, other := range v.History.Where(func(o *history.Outline) bool { return o.Date == w.Date && o.ID != w.ID }) {
		if rules.Doubts(w, other) {
			doubts = append(doubts, Doubt{Told: w, Recorded: other})
		} else if rules.Doubts(other, w) {
			doubts = append(doubts, Doubt{Told: other, Recorded: w})
		}
	}
	return doubts
}

// OfRecorded asks someone who has the logged one before them.
func (d Doubt) OfRecorded(v *app.View) string {
	return fmt.Sprintf("%s Your watch recorded %s that day, from %s.",
		d.question(), v.Wording().Set(app.DistanceAndTime(d.Recorded)), zones.Start(d.Recorded).Format("15:04"))
}

// OfTold asks someone who has the recording before them.
func (d Doubt) OfTold(v *app.View) string {
	return fmt.Sprintf("%s You also logged %s on %s, with no start time.",
		d.question(), v.Wording().Set(app.DistanceAndTime(d.Told)), v.DateLabel(d.Told.Date))
}

func (d Doubt) question() string { return "Same " + cmp.Or(d.Told.Type, "workout") + "?" }
