package exercises

import (
	"maps"
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/records"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
	"rerack/web/view/browse"
	"rerack/web/view/ui"
)

const (
	sessionsPerPage = 6
	similarShown    = 5
	// pointsWanted is how many workouts a chart reaches back for until a span is chosen.
	pointsWanted = 6
)

// detail is the page of one exercise.
type detail struct {
	*app.View
	m  *movement.Movement
	at browse.Address
	// dates, if any are chosen, bound the chart, the records and the history. badDates is why they could not be read.
	dates    *summary.Span
	badDates error
}

func detailOf(v *app.View, m *movement.Movement, at browse.Address) detail {
	d := detail{View: v, m: m, at: at}
	if at.Chose("from", "to") {
		span, err := workouts.ReadSpan(v, at.Get("from"), at.Get("to"), 0)
		if d.badDates = err; err == nil {
			d.dates = &span
		}
	}
	return d
}

func (d detail) undated() browse.Address {
	at := browse.Address{Path: d.at.Path, Values: maps.Clone(d.at.Values)}
	at.Del("from")
	at.Del("to")
	return at
}

func (d detail) datedSessions() []history.Session {
	if d.dates == nil {
		return d.History.Sessions(d.m.ID)
	}
	return d.dates.Sessions(d.History, d.m.ID)
}

func (d detail) bests() records.Bests {
	if d.dates == nil {
		return records.Of(d.History, d.m, d.Athlete.Preferences.Gym)
	}
	return records.Among(d.History, d.datedSessions(), d.m, d.Athlete.Preferences.Gym)
}

func (d detail) recordsTitle(bests records.Bests) string {
	return d.datedTitle("Records" + d.atGym(bests))
}

// atGym ends a title with the gym of a machine that was used in several.
func (d detail) atGym(bests records.Bests) string {
	if gym := workouts.GymOfRecords(d.View, bests); gym != "" {
		return " at " + gym
	}
	return ""
}

// datedTitle is a card's title, with the chosen dates.
func (d detail) datedTitle(title string) string {
	if d.dates == nil {
		return title
	}
	return title + ", " + d.DateLabel(d.dates.From) + " to " + d.DateLabel(d.dates.To)
}

func (d detail) path() string { return "/exercises/" + d.m.ID }

// progress is the chart and the choices around it.
type progress struct {
	chart          ui.Chart
	title, caption string
	metrics, spans []ui.Link
}

func (d detail) progress() progress {
	bests := d.bests()
	sessions := slices.DeleteFunc(slices.Clone(d.History.Sessions(d.m.ID)), func(s history.Session) bool { return !bests.Covers(s.Workout.Gym) })
	span := browse.SpanOf(&d.Current, d.undated(), sessions[0].Workout.Date, sessions[max(len(sessions)-pointsWanted, 0)].Workout.Date)
	shown := progress{title: "Progress" + d.atGym(bests), spans: span.Links, chart: ui.Chart{ID: "progress-chart", Empty: "No working sets in these weeks. Choose a longer span."}}
	points := summary.Trend(d.History, d.m, span.From)
	if d.dates != nil {
		points = summary.TrendIn(d.History, d.m, *d.dates)
		for i := range shown.spans {
			shown.spans[i].Current = false
		}
	}
	points = summary.InGymOf(bests, points)
	metrics := summary.ExerciseMetrics(d.m, d.Units(), points)
	if len(metrics) == 0 {
		return shown
	}
	chosen, links := browse.ChooseMetric(d.at, metrics)
	shown.metrics, shown.caption = links, chosen.Caption
	shown.chart.Title, shown.chart.Unit, shown.chart.Timed = chosen.Name, chosen.Unit, chosen.Clock
	if chosen.Clock {
		shown.chart.Format = measure.Clock
	}
	for _, p := range chosen.Charted(points) {
		point := browse.Plot(chosen, p, d.DateLabel(p.Date))
		point.At = browse.Day(p.Date)
		shown.chart.Points = append(shown.chart.Points, point)
	}
	return shown
}

// best is a record that has not been beaten.
type best struct{ title, value, set, date, workout string }

func (d detail) bestRows(bests records.Bests) []best {
	var all []best
	type standing struct {
		kind records.Kind
		best *records.Best
	}
	var races []standing
	for _, race := range bests.Races {
		races = append(races, standing{race.Kind, &race.Best})
	}
	for _, held := range append(races, []standing{
		{records.TopWeight, bests.TopWeight}, {records.Estimated1RM, bests.OneRepMax}, {records.SetVolume, bests.SetVolume},
		{records.MostReps, bests.MostReps}, {records.Pace, bests.Pace}, {records.Farthest, bests.Farthest}, {records.Longest, bests.Longest},
	}...) {
		if held.best == nil {
			continue
		}
		record := records.Record{Kind: held.kind, Value: held.best.Value, Measures: held.best.Set.Measures, Assisted: d.m.Assisted(), Split: d.m.Split()}
		next := best{record.Title(), record.Label(d.Units()), "", d.DateLabel(held.best.Date), held.best.Workout}
		if set := record.Measures.Bare().LabelIn(d.Units()); set != next.value {
			next.set = set
		}
		if weight, floor := strings.CutPrefix(next.value, "at least "); floor {
			next.value = "at least " + strings.ReplaceAll(weight, " ", "\u00a0") // A phone's tile wraps it.
		}
		all = append(all, next)
	}
	return all
}

func (d detail) sessions() browse.Page[history.Session] {
	all := slices.Clone(d.datedSessions())
	slices.Reverse(all)
	return browse.Paged(d.at, all, sessionsPerPage)
}

func splitWarmups(sets []workout.Set) (warmups int, work []workout.Set) {
	work = slices.DeleteFunc(slices.Clone(sets), func(set workout.Set) bool { return set.Kind == workout.Warmup })
	return len(sets) - len(work), work
}

// recordSets names the sets of a workout that broke a record.
func (d detail) recordSets(w *workout.Workout) map[string]bool {
	sets := map[string]bool{}
	for _, record := range records.AnnouncedInLog(d.History, w, d.Library()) {
		sets[record.SetID] = sets[record.SetID] || record.Laps <= 1
	}
	return sets
}

func (d detail) similar() []*movement.Movement {
	matches, _ := profile.SearchExercises(d.View, profile.ExerciseFilter{SimilarTo: d.m.ID})
	return matches.Movements[:min(len(matches.Movements), similarShown)]
}

// about lists what there is to know, as names and values.
func (d detail) about() [][2]string {
	if d.m.Unprofiled {
		return nil
	}
	counted := map[movement.Load]string{
		movement.Each: "One dumbbell or handle", movement.Added: "What is added to your body", movement.Assistance: "The assistance",
	}
	about := [][2]string{
		{"Works", prose.Labels(d.m.Primary)}, {"Assisted by", prose.Labels(d.m.Secondary)}, {"Equipment", equipmentOf(d.m)}, {"Weight means", counted[d.m.Load]},
	}
	if d.m.PerSide {
		about = append(about, [2]string{"Reps", "Per side"})
	}
	return slices.DeleteFunc(about, func(fact [2]string) bool { return fact[1] == "" })
}
