package cards

import (
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/records"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
	"rerack/internal/zones"
)

// Gone is the status of a workout that was discarded, deleted or reset away.
const Gone workout.Status = "gone"

// Workout is a live or finished workout as a card shows it.
type Workout struct {
	ID      string         `json:"id"`
	Status  workout.Status `json:"status"`
	Name    string         `json:"name"`
	Detail  string         `json:"detail"`
	Stats   []Stat         `json:"stats,omitzero"`
	Rows    []Row          `json:"rows"`
	Records []Item         `json:"records,omitzero"`
	// Fields are the details that can be edited.
	Fields []Field `json:"fields,omitzero"`
	// Activity is true when the fields stand for the one set, as for a ride.
	Activity bool `json:"activity,omitempty"`

	// Next is the row to do next.
	Next string `json:"next,omitempty"`
	// Last is the latest set, in words.
	Last string `json:"last,omitempty"`
	// Progress is the share of the sets that is done.
	Progress float64 `json:"progress"`
	Rest     *Rest   `json:"rest,omitempty"`
	// Repeats are the past workouts that an empty one can be filled from.
	Repeats []Item `json:"repeats,omitzero"`

	// Briefing is what the model is told after a change by the person.
	Briefing string `json:"briefing"`
}

// Stat is a large number, or a short text in its place.
type Stat struct {
	Label string `json:"label"`
	Value any    `json:"value"`
	Unit  string `json:"unit,omitempty"`
}

// Item is a line of a list.
type Item struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Detail string `json:"detail"`
}

// Rest is the pause after the last set, which may already be over.
type Rest struct {
	AfterSet string `json:"after_set"`
	EndsAt   int64  `json:"ends_ms"`
	Seconds  int    `json:"seconds"`
	// Added is the part of Seconds that the person asked for.
	Added int `json:"added_s"`
}

// WorkoutOf describes the workout with an id.
func WorkoutOf(v *app.View, id string) Workout {
	w := v.Workout(id)
	if w == nil || w.Status == workout.Draft || !w.DeletedAt.IsZero() {
		return Workout{ID: id, Status: Gone, Rows: []Row{}, Briefing: briefGone(id)}
	}
	shown := Workout{
		ID: id, Status: w.Status, Name: w.Name, Stats: statsOf(v, w), Rows: rowsOf(v, w), Briefing: brief(v, w),
		Fields: closingFields(w),
	}
	for _, record := range records.Announced(v.History, w, v.Library()) {
		shown.Records = withRecord(shown.Records, v, record, record.Exercise, "")
	}
	if w.Status == workout.Live {
		shown.addProgress(v, w)
		return shown
	}
	_, known := v.Catalog.ForActivity(w.Type)
	shown.Activity = known && len(w.Sets) <= 1
	shown.Fields = append(detailFields(v, w, shown.Activity), shown.Fields...)
	if shown.Detail = v.DateLabel(w.Date); !w.StartUnknown {
		shown.Detail += zones.Start(w).Format(", 15:04")
	}
	return shown
}

func (shown *Workout) addProgress(v *app.View, w *workout.Workout) {
	done, total := w.Progress()
	shown.Progress = float64(done) / float64(max(total, 1))
	shown.Detail = prose.Count(done, "set") + " done"
	if row, _, ok := w.Next(); ok {
		shown.Next = row.ID
		shown.Detail = prose.Facts(measure.Number(float64(done))+" of "+prose.Count(total, "set"), measure.Number(float64(w.RemainingMinutes(v.Library())))+" min left")
	}
	var last workout.Set
	if len(w.Sets) > 0 {
		last = w.Sets[len(w.Sets)-1]
		shown.Last = v.Movement(last.Exercise).Name + ", " + last.LabelIn(v.Units())
	}
	if from, seconds, ok := w.Resting(); ok {
		shown.Rest = &Rest{AfterSet: last.ID, EndsAt: from.UnixMilli() + 1000*int64(seconds), Seconds: seconds}
		if w.Rest.AfterSet == last.ID {
			shown.Rest.Added = w.Rest.Seconds
		}
	}
	if len(w.Rows) == 0 {
		for _, past := range workouts.Repeatable(v, w.Name) {
			shown.Repeats = append(shown.Repeats, Item{ID: past.ID, Title: past.Name, Detail: prose.Facts(v.DateLabel(past.Date), topSets(v, past))})
		}
	}
}

func statsOf(v *app.View, w *workout.Workout) []Stat {
	total := summary.TotalsOf(w, v.Library())
	var stats []Stat
	add := func(present bool, stat Stat) {
		if present {
			stats = append(stats, stat)
		}
	}
	// Ten minutes on a treadmill do not say how long the lifting took.
	untimed := w.Status == workout.Finished && w.Seconds() == 0 && w.Type == "" && total.Reps > 0
	add(total.Seconds >= 1 && !untimed, timeStat(total.Seconds))
	add(total.Metres > 0, quantity("Distance", measure.Distance(total.Metres, v.Units())))
	name, pace := summary.PaceOrSpeedOf(w, v.Library(), v.Units())
	add(pace != "", quantity(name, pace))
	add(total.Sets > 1 || total.Reps > 0, Stat{"Sets", total.Sets, ""})
	add(total.VolumeKg > 0, Stat{"Volume", v.Unit().FromKg(total.VolumeKg, 0), string(v.Unit())})
	add(w.AvgWatts > 0, Stat{"Power", w.AvgWatts, "W"})
	add(w.AvgHR > 0, Stat{"Heart rate", w.AvgHR, "bpm"})
	add(w.Calories > 0, Stat{"Calories", w.Calories, "kcal"})
	add(w.RPE > 0, Stat{"Effort", w.RPE, "/ 10"})
	return stats
}

// withRecord keeps one record for each id, since one good set can break three.
func withRecord(items []Item, v *app.View, record records.Record, id, day string) []Item {
	if slices.ContainsFunc(items, func(item Item) bool { return item.ID == id }) {
		return items
	}
	beaten := record.Title() + ": " + record.Label(v.Units()) + ", " + record.Was(v.Units())
	return append(items, Item{ID: id, Title: v.Movement(record.Exercise).Name, Detail: prose.Facts(beaten, day)})
}

// topSets names a past workout's first lifts, each with its hardest set.
func topSets(v *app.View, w *workout.Workout) string {
	const most = 2
	var lifts []string
	for _, row := range w.Rows {
		if m, sets := v.Movement(row.Exercise), w.Logged(row.ID); len(sets) > 0 && len(lifts) < most {
			lifts = append(lifts, m.Name+" "+summary.TopSet(m, sets).LabelIn(v.Units()))
		}
	}
	return strings.Join(lifts, ", ")
}
