// Package change compares two states of a workout: it says what differs, and takes a difference back.
package change

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// Line is one sentence about a change.
type Line struct {
	Text string
	// Row is the row it is about, or empty for the workout as a whole.
	Row string
	// Workout is the id of the workout that it is about, if any, and Stage how far the change left that.
	Workout string `json:",omitempty"`
	Stage   string `json:",omitempty"`
}

// Describe says what differs between two states of a workout, and nothing when they are the same.
func Describe(before, after *workout.Workout, lib *movement.Library, words workout.Wording) []Line {
	d := &description{before: before, after: after, lib: lib, words: words}
	d.heading()
	d.today()
	d.rows()
	d.order()
	d.supersets()
	d.sets()
	d.details()
	d.rest()
	if len(d.lines) == 0 && before.SetsCut != after.SetsCut { // Otherwise its rows have said so.
		d.say("", "Changed how many of the plan's sets were cut")
	}
	if len(d.lines) == 0 && !slices.Equal(before.Removed, after.Removed) {
		d.say("", "Changed which exercises a replan leaves out")
	}
	return d.lines
}

type description struct {
	before, after *workout.Workout
	lib           *movement.Library
	words         workout.Wording
	lines         []Line
}

func (d *description) say(row, format string, args ...any) {
	d.lines = append(d.lines, Line{Text: fmt.Sprintf(format, args...), Row: row})
}

func (d *description) name(exercise string) string { return d.lib.Get(exercise).Name }

func (d *description) heading() {
	before, after, noun := d.before, d.after, "workout"
	if after.Status == workout.Draft {
		noun = "draft"
	}
	if before.Name != after.Name {
		d.say("", "Renamed the %s to %s", noun, quote(after.Name))
	}
	if before.Gym != after.Gym || before.Away != after.Away {
		d.say("", "Moved the %s to another gym", noun)
	}
	switch {
	case before.Plan != "" && after.Plan == "":
		d.say("", "The workout no longer counts as a day of its plan")
	case before.Plan == "" && after.Plan != "":
		d.say("", "The workout now counts as a day of the plan")
	case before.Plan != after.Plan || before.Day != after.Day || before.Week != after.Week && before.Week > 0 && after.Week > 0:
		d.say("", "Changed the plan day this workout counts for")
	case !before.OffPlan && after.OffPlan:
		d.say("", "The workout will not be taken for a day of a plan")
	}
	if before.Status != after.Status {
		d.status()
		return
	}
	switch {
	case before.Date != after.Date && after.Status == workout.Draft:
		d.say("", "The draft is for today")
	case before.Date != after.Date:
		d.say("", "Moved the workout to %s", after.Date)
	case !before.StartedAt.Equal(after.StartedAt) || before.StartUnknown != after.StartUnknown || before.Zone != after.Zone:
		d.say("", "Changed the start time")
	case len(after.ApartFrom) > len(before.ApartFrom):
		d.say("", "Kept the workout apart from one like it")
	case before.ApartFrom != after.ApartFrom:
		d.say("", "The workout is no longer kept apart from one like it")
	}
	if after.Seconds() != before.Seconds() && !after.EndedAt.IsZero() {
		d.say("", "Duration: %s", measure.Span(after.Seconds()))
	}
}

func (d *description) status() {
	switch d.after.Status {
	case workout.Live:
		d.say("", "Started the workout")
	case workout.Finished:
		d.say("", "Finished the workout")
	case workout.Draft:
		d.say("", "Turned the workout back into a draft")
	}
}

func (d *description) details() {
	before, after := d.before.Details, d.after.Details
	d.detail("workout type", before.Type != after.Type, after.Type)
	d.detail("workout notes", before.Notes != after.Notes, unlessZero(after.Notes, quote(after.Notes)))
	d.detail("effort", before.RPE != after.RPE, unlessZero(after.RPE, "RPE "+measure.Number(after.RPE)))
	d.detail("average power", before.AvgWatts != after.AvgWatts, unlessZero(after.AvgWatts, measure.Number(after.AvgWatts)+" W"))
	d.detail("average heart rate", before.AvgHR != after.AvgHR, unlessZero(after.AvgHR, fmt.Sprint(after.AvgHR, " bpm")))
	d.detail("highest heart rate", before.MaxHR != after.MaxHR, unlessZero(after.MaxHR, fmt.Sprint(after.MaxHR, " bpm")))
	if before.HeartRates != after.HeartRates {
		d.say("", "Updated the time in each heart-rate zone")
	}
	d.detail("energy", before.Calories != after.Calories, unlessZero(after.Calories, fmt.Sprint(after.Calories, " kcal")))
	if before.DurationStated != after.DurationStated && d.before.Seconds() == d.after.Seconds() {
		d.say("", "Updated the duration")
	}
	d.detail("warning", before.Flag != after.Flag, after.Flag)
}

func (d *description) detail(what string, changed bool, value string) {
	switch {
	case !changed:
	case value == "":
		d.say("", "Cleared the %s", what)
	default:
		d.say("", "%s: %s", prose.Capital(what), value)
	}
}

// rest describes the person's change to the running rest timer.
func (d *description) rest() {
	before, after := d.before.Rest, d.after.Rest
	if before == after {
		return
	}
	gained := after.Seconds
	if before.AfterSet == after.AfterSet {
		gained -= before.Seconds
	}
	switch {
	case after.Skipped:
		d.say("", "Skipped the rest")
	case gained > 0 && after.AfterSet != "":
		d.say("", "Lengthened the rest by %s", measure.Span(float64(gained)))
	case gained < 0 && after.AfterSet != "":
		d.say("", "Shortened the rest by %s", measure.Span(float64(-gained)))
	default:
		d.say("", "Put the rest back to its usual length")
	}
}

func unlessZero[T comparable](value T, text string) string {
	var zero T
	if value == zero {
		return ""
	}
	return text
}

// quote shows the start of a person's text on one line.
func quote(text string) string {
	const most = 120
	text = strings.Join(strings.Fields(text), " ")
	if utf8.RuneCountInString(text) > most {
		text = string([]rune(text)[:most-1]) + "…"
	}
	return "“" + text + "”"
}
