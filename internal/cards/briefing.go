package cards

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"rerack/internal/app"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/workout"
)

// briefing is YAML front matter, then prose. Whatever a person may have typed
// is written as JSON, which YAML reads and no name or note can break out of.
type briefing struct{ front, prose strings.Builder }

func (b *briefing) field(name string, value any) {
	fmt.Fprintf(&b.front, "%s: %s\n", name, quoted(value))
}

func (b *briefing) say(format string, args ...any) { fmt.Fprintf(&b.prose, format+"\n", args...) }

func (b *briefing) String() string { return "---\n" + b.front.String() + "---\n" + b.prose.String() }

func quoted(value any) string {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // Strings, finite numbers and lists of them always encode.
	return strings.TrimSpace(text.String())
}

func briefGone(id string) string {
	var b briefing
	b.field("workout_id", id)
	b.field("status", Gone)
	b.say("This workout is not in the log.")
	return b.String()
}

func brief(v *app.View, w *workout.Workout) string {
	var b briefing
	b.field("workout_id", w.ID)
	b.field("name", w.Name)
	b.field("status", w.Status)
	b.field("revision", w.Revision)
	b.field("date", w.Date)
	b.details(w)
	b.say("This is the %s workout in the person's card, already saved. A tool reply with a higher revision is newer.", w.Status)
	b.rows(v, w)
	return b.String()
}

func (b *briefing) details(w *workout.Workout) {
	optional := func(name string, value any, present bool) {
		if present {
			b.field(name, value)
		}
	}
	over := w.Status == workout.Finished
	optional("type", w.Type, w.Type != "")
	optional("duration_s", measure.Round(w.Seconds(), 0), over && w.Seconds() > 0)
	optional("distance_m", measure.Round(metresOf(w), 1), over && metresOf(w) > 0)
	optional("avg_watts", w.AvgWatts, w.AvgWatts > 0)
	optional("avg_hr", w.AvgHR, w.AvgHR > 0)
	optional("calories", w.Calories, w.Calories > 0)
	optional("rpe", w.RPE, w.RPE > 0)
	optional("notes", w.Notes, w.Notes != "")
}

func (b *briefing) rows(v *app.View, w *workout.Workout) {
	next, target, hasNext := w.Next()
	hasNext = hasNext && w.Status == workout.Live
	order := []string{}
	for _, row := range rowsOf(v, w) {
		order = append(order, row.Name)
		done := []string{}
		for _, line := range row.Logged {
			done = append(done, line.Label+" ("+line.Title+")")
		}
		var state []string
		if len(done) > 0 {
			state = append(state, "done "+strings.Join(done, ", "))
		}
		if len(row.Todo) > 0 {
			state = append(state, "to do "+row.Left)
		}
		if hasNext && row.ID == next.ID {
			state = append(state, "NEXT")
		}
		b.say("%d. %s (%s): %s", len(order), quoted(row.Name), row.ID, strings.Join(state, "; "))
	}
	b.field("order", order)
	switch {
	case hasNext:
		name := v.Movement(next.Exercise).Name
		b.field("next", name)
		b.say("NEXT is %s: %s.", quoted(name), v.Wording().Targets([]workout.Target{target}))
	case w.Status == workout.Live:
		b.field("next", nil)
		b.say("Nothing is NEXT: no set is left to do.")
	}
}
