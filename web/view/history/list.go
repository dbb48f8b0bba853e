package history

import (
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
	"rerack/web/view/browse"
	"rerack/web/view/ui"
)

const workoutsPerPage = 12

func (o overview) found() (browse.Page[*history.Outline], error) {
	workouts, err := workouts.Find(o.View, workouts.HistoryFilter{
		Text: o.at.Get("q"), Type: o.at.Get("type"), Exercise: o.at.Get("exercise"),
		From: o.at.Get("from"), To: o.at.Get("to"), Flagged: o.at.Chose("flagged"),
	})
	return browse.Paged(o.at, workouts, workoutsPerPage), err
}

// narrowed reports whether a filter inside the fold is in use.
func (o overview) narrowed() bool { return o.at.Chose("type", "exercise", "from", "to") }

func (o overview) unfiltered() string {
	return o.at.With("q", "", "type", "", "exercise", "", "from", "", "to", "", "flagged", "", "page", "")
}

func (o overview) typeOptions() []ui.Option {
	options := []ui.Option{{Label: "Any"}, {Value: "strength", Label: "Lifting"}}
	for _, kind := range workouts.Types(o.View) {
		options = append(options, ui.Option{Value: kind, Label: typeName(kind)})
	}
	return options
}

func (o overview) exerciseOptions() []ui.Option {
	var options []ui.Option
	for _, id := range o.History.Exercises() {
		options = append(options, ui.Option{Value: id, Label: o.Movement(id).Name})
	}
	slices.SortFunc(options, func(a, b ui.Option) int { return strings.Compare(a.Label, b.Label) })
	return append([]ui.Option{{Label: "Any"}}, options...)
}

// typeName turns a type such as "trail_run" into "Trail run".
func typeName(kind string) string {
	if kind == "" {
		return "Lifting"
	}
	return prose.Capital(strings.ReplaceAll(kind, "_", " "))
}

// inBrief is a workout's totals, leaving out those it has none of.
func inBrief(v *app.View, w *workout.Workout) []string {
	totals := summary.TotalsOf(w, v.Library())
	var parts []string
	// Beside a distance, a time with the pauses in it would give a false pace.
	if w.Type != "" && totals.Metres > 0 && totals.Reps == 0 && totals.CardioSeconds > 0 {
		totals.Seconds = totals.CardioSeconds
	}
	if totals.Seconds > 0 {
		parts = append(parts, measure.Span(totals.Seconds))
	}
	if totals.Sets > 0 && w.Type == "" {
		parts = append(parts, prose.Count(int(totals.Sets), "set"))
	}
	if totals.VolumeKg > 0 {
		parts = append(parts, prose.Number(v.Unit().FromKg(totals.VolumeKg, 0))+" "+string(v.Unit()))
	}
	if totals.Metres > 0 {
		parts = append(parts, measure.Distance(totals.Metres, v.Units()))
	}
	if w.AvgWatts > 0 {
		parts = append(parts, prose.Number(w.AvgWatts)+" W")
	}
	return parts
}

// startsMonth reports whether a workout is the first of its month in a list.
func startsMonth(workouts []*workout.Workout, i int) bool {
	return i == 0 || !firstOfMonth(workouts[i].Date).Equal(firstOfMonth(workouts[i-1].Date))
}
