package cards

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/records"
	"rerack/internal/engine/summary"
)

const recordsShown = 5

// Summary is some weeks of training, of everything or of one exercise.
type Summary struct {
	Weeks    int    `json:"weeks"`
	Exercise string `json:"exercise"`
	Detail   string `json:"detail"`
	Stats    []Stat `json:"stats"`
	// Charts are those that have anything to show.
	Charts  []Chart `json:"charts"`
	Muscles []Point `json:"muscles,omitzero"`
	Records []Item  `json:"records,omitzero"`
	// Exercises are all that were ever done, by name.
	Exercises []Item `json:"exercises"`
}

// Chart is one measure over time.
type Chart struct {
	Name   string  `json:"name"`
	Title  string  `json:"title"`
	Unit   string  `json:"unit"`
	Bars   bool    `json:"bars"`
	Points []Point `json:"points"`
}

// Point is one value of a chart. Day counts from any fixed date, and spaces a line's points.
type Point struct {
	Label string  `json:"label"`
	Value float64 `json:"value"`
	Day   int64   `json:"day,omitempty"`
}

// SummaryOf describes the last weeks. m narrows it to one exercise, and may be nil.
func SummaryOf(v *app.View, weeks int, m *movement.Movement) Summary {
	s := v.Summary(weeks)
	shown := Summary{Weeks: len(s.Weeks), Detail: "Since " + v.DateLabel(s.Weeks[0].Start), Charts: []Chart{}, Exercises: exercisesDone(v)}
	if m == nil {
		shown.addEverything(v, s)
	} else {
		shown.addExercise(v, m, s.Weeks[0].Start)
	}
	shown.Records = shown.Records[:min(len(shown.Records), recordsShown)]
	return shown
}

func exercisesDone(v *app.View) []Item {
	done := []Item{}
	for _, id := range v.History.Exercises() {
		done = append(done, Item{ID: id, Title: v.Movement(id).Name})
	}
	slices.SortFunc(done, func(a, b Item) int { return cmp.Compare(strings.ToLower(a.Title), strings.ToLower(b.Title)) })
	return done
}

func (shown *Summary) addEverything(v *app.View, s summary.Summary) {
	unit := v.Unit()
	if s.Streak.Weeks > 0 {
		shown.Detail = prose.Facts(shown.Detail, measure.Typed(s.Streak.Weeks)+"-week streak")
	}
	shown.Stats = totalStats(s.Total, v.Units())
	for _, g := range summary.MetricsOf(s.Total, summary.WeeklyMetrics(v.Units())) {
		chart := Chart{Name: g.Name, Title: g.Name + " by week", Unit: g.Unit, Bars: true}
		for _, week := range s.Weeks {
			chart.Points = append(chart.Points, Point{Label: v.DateLabel(week.Start), Value: measure.Round(g.Of(week.Totals), 1)})
		}
		shown.Charts = append(shown.Charts, chart)
	}
	weighings := Chart{Name: "Body weight", Title: "Body weight", Unit: string(unit)}
	trend := app.BodyWeightIn(v, summary.Onwards(s.Weeks[0].Start))
	for i, weighing := range trend.Readings {
		weighings.Points = append(weighings.Points, pointOn(v, weighing.Date, measure.Round(trend.Values[i], 1)))
	}
	if weighings.Points != nil {
		shown.Charts = append(shown.Charts, weighings)
	}
	shown.addMusclesAndRecords(v, s.Muscles, s.Records)
}

func (shown *Summary) addMusclesAndRecords(v *app.View, muscles []summary.MuscleSets, broken []summary.Record) {
	for _, muscle := range muscles {
		if muscle.Sets > 0 {
			shown.Muscles = append(shown.Muscles, Point{Label: muscle.Muscle.Label(), Value: measure.Round(muscle.PerWeek, 1)})
		}
	}
	for _, r := range broken {
		shown.Records = withRecord(shown.Records, v, r.Record, r.Workout+r.Exercise, v.DateLabel(r.Date))
	}
}

func (shown *Summary) addExercise(v *app.View, m *movement.Movement, from string) {
	unit := v.Units()
	points := summary.Trend(v.History, m, from)
	shown.Exercise = m.ID
	bests := records.Among(v.History, summary.Onwards(from).Sessions(v.History, m.ID), m, v.Athlete.Preferences.Gym)
	charted, each := summary.InGymOf(bests, points), " in each workout"
	if gym := workouts.GymOfRecords(v, bests); gym != "" {
		each += " at " + gym
	}
	for _, g := range summary.ExerciseMetrics(m, unit, charted) {
		chart := Chart{Name: g.Name, Title: g.Name + each, Unit: g.Unit}
		for _, p := range g.Charted(charted) {
			value := g.Of(p)
			if g.Clock { // A card's axis has only plain numbers.
				value, chart.Unit = measure.Minutes(value), "min"+g.Unit
			}
			chart.Points = append(chart.Points, pointOn(v, p.Date, measure.Round(value, 2)))
		}
		shown.Charts = append(shown.Charts, chart)
	}
	total := summary.Totals{Workouts: float64(len(points))}
	for _, p := range slices.Backward(points) {
		total.VolumeKg, total.Seconds, total.Metres = total.VolumeKg+p.VolumeKg, total.Seconds+p.Seconds, total.Metres+p.Metres
		for _, record := range records.AnnouncedInLog(v.History, v.History.Workout(p.Workout), v.Library()) {
			if record.Exercise == m.ID {
				shown.Records = withRecord(shown.Records, v, record, p.Workout, v.DateLabel(p.Date))
			}
		}
	}
	if total.Metres > 0 {
		total.Distances = map[string]float64{summary.SportOf(m): total.Metres}
	}
	shown.Stats = totalStats(total, unit)
}

func totalStats(total summary.Totals, units measure.Units) []Stat {
	unit := units.WeightUnit()
	stats := []Stat{{"Workouts", total.Workouts, ""}}
	if total.VolumeKg > 0 {
		stats = append(stats, Stat{"Volume", unit.FromKg(total.VolumeKg, 0), string(unit)})
	}
	if total.Seconds > 0 {
		stats = append(stats, timeStat(total.Seconds))
	}
	for _, sport := range total.Sports() {
		stats = append(stats, Stat{summary.DistanceName(total, sport), inLongUnit(total.Distances[sport], units), longUnit(units)})
	}
	return stats
}

func pointOn(v *app.View, date string, value float64) Point {
	const day = 24 * 60 * 60
	return Point{Label: v.DateLabel(date), Value: value, Day: midnight(date).Unix() / day}
}

func midnight(date string) time.Time {
	day, _ := time.Parse(time.DateOnly, date)
	return day
}
