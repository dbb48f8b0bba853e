package history

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"rerack/internal/app"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/records"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
	"rerack/internal/zones"
	"rerack/web/view/browse"
	"rerack/web/view/imports"
	"rerack/web/view/ui"
)

// fewestLaps is how many it takes to be worth a chart.
const fewestLaps = 3

// workoutPage is the page of one finished workout.
type workoutPage struct {
	*app.View
	w      *workout.Workout
	at     browse.Address
	broken []records.Record
}

func workoutPageOf(v *app.View, w *workout.Workout, at browse.Address) workoutPage {
	return workoutPage{View: v, w: w, at: at, broken: records.AnnouncedInLog(v.History, w, v.Library())}
}

func (s workoutPage) deleted() bool    { return !s.w.DeletedAt.IsZero() }
func (s workoutPage) path() string     { return "/history/" + s.w.ID }
func (s workoutPage) revision() string { return strconv.FormatInt(s.w.Revision, 10) }

func toneOf(w *workout.Workout) ui.Tone {
	if w.Type == "" {
		return ui.Accent
	}
	return ui.Good
}

// when is by the clock of the place it was done in.
func (s workoutPage) when() string {
	zone := zones.Stored(s.w.Zone)
	hours := s.w.StartedAt.In(zone).Format("15:04")
	if end := s.w.End(); end.After(s.w.StartedAt) {
		hours += "–" + end.In(zone).Format("15:04")
	}
	if s.w.StartUnknown {
		hours = ""
	}
	return prose.Facts(browse.Day(s.w.Date).Format("Mon 2 Jan 2006"), hours)
}

func (s workoutPage) stats() []ui.Total {
	w, totals := s.w, summary.TotalsOf(s.w, s.Library())
	var stats []ui.Total
	add := func(there bool, next ui.Total) {
		if there {
			stats = append(stats, next)
		}
	}
	count := func(label string, value float64, unit string) {
		add(value > 0, ui.Total{Label: label, Value: prose.Number(value), Unit: unit})
	}
	if w.Seconds() == 0 && w.Type == "" && totals.Reps > 0 {
		// Ten minutes on a treadmill do not say how long the lifting took.
		totals.Seconds = 0
	}
	switch paused := totals.Seconds - totals.CardioSeconds; {
	case w.Type == "" || totals.Metres == 0 || totals.CardioSeconds == 0:
		add(totals.Seconds > 0, ui.Total{Label: "Time", Value: measure.Span(totals.Seconds)})
	case paused >= 1:
		// The pace is of the time on the move.
		stats = append(stats, ui.Total{Label: "Moving time", Value: measure.Clock(totals.CardioSeconds)}, ui.Total{Label: "Elapsed", Value: measure.Clock(totals.Seconds)})
	default:
		stats = append(stats, ui.Total{Label: "Time", Value: workout.Measures{Seconds: math.Round(totals.Seconds)}.Label()})
	}
	count("Volume", s.Unit().FromKg(totals.VolumeKg, 0), string(s.Unit()))
	if w.Type == "" {
		count("Sets", totals.Sets, "")
	}
	count("Reps", totals.Reps, "")
	add(totals.Metres > 0, ui.Quantity("Distance", measure.Distance(totals.Metres, s.Units())))
	if name, pace := summary.PaceOrSpeedOf(w, s.Library(), s.Units()); pace != "" {
		stats = append(stats, ui.Quantity(name, pace))
	}
	count("Average power", w.AvgWatts, "W")
	count("Average heart rate", float64(w.AvgHR), "bpm")
	count("Peak heart rate", float64(w.MaxHR), "bpm")
	count("Calories", float64(w.Calories), "kcal")
	count("Effort", w.RPE, "of 10")
	return stats
}

// about lists where the workout was done and where it came from, as names and values.
func (s workoutPage) about() [][2]string {
	about := [][2]string{{"Type", typeName(s.w.Type)}}
	for _, g := range s.Athlete.Gyms {
		if g.ID == s.w.Gym && s.w.Type == "" {
			about = append(about, [2]string{"Gym", g.Name})
		}
	}
	if p := s.Athlete.Plan(s.w.Plan); p != nil {
		about = append(about, [2]string{"Plan", p.Name})
	}
	if day := planDayLabel(s.View, s.w); day != "" {
		about = append(about, [2]string{"Counts as", day})
	}
	if s.w.Zone != s.Zone.String() {
		about = append(about, [2]string{"Time zone", strings.ReplaceAll(s.w.Zone, "_", " ")})
	}
	source := map[string]string{workout.Own: "Logged in Rerack", workout.Demo: "Demo data"}[s.w.Origin]
	about = append(about, [2]string{"Source", cmp.Or(source, "Imported")})
	for _, recording := range workout.Recordings(s.w) {
		from := imports.FormatName(cmp.Or(recording.RecordedAs, "watch"))
		if recording.RecordedAs == "" && slices.Contains(workout.JoinedByHand(s.w), recording.ID) {
			from = recording.Name
		}
		length := measure.Span(recording.Seconds())
		if total := records.Totals(recording, s.Library()); total.Metres > 0 {
			length = s.Wording().Set(workout.Measures{Metres: total.Metres, Seconds: total.MovingSeconds})
		}
		start := ""
		if !recording.StartUnknown {
			start = zones.Start(recording).Format("15:04")
		}
		about = append(about, [2]string{"Also recorded", prose.Facts(from, start, length)})
	}
	return about
}

// line is a logged set as its row shows it.
type line struct {
	workout.Set
	// mark is its number, or W or D for a warm-up or a drop; name says the same in words.
	mark, name, detail string
	record             bool
}

func (s workoutPage) lines(row workout.Row) []line {
	m := s.Movement(row.Exercise)
	answers := s.w.Answers(row.ID)
	noun := "Set"
	if m.Pattern == movement.Endurance && len(answers) > 1 {
		noun = "Lap"
	}
	lines := make([]line, len(answers))
	var sets []workout.Set
	for i, answer := range answers {
		sets = append(sets, answer.Set)
		number := strconv.Itoa(workout.Count(sets))
		l := line{Set: answer.Set, mark: number, name: noun + " " + number}
		kind := ""
		if answer.Kind != workout.Working {
			kind = answer.Kind.Label()
		}
		if !answer.Kind.Works() {
			l.mark, l.name, kind = kind[:1], kind, ""
		}
		if workout.IsRest(answer.Set) {
			l.mark, l.name = "+", "Remainder"
		}
		l.detail = prose.Facts(kind, s.aside(m, answer), answer.Note)
		l.record = slices.ContainsFunc(s.broken, func(r records.Record) bool { return r.SetID == answer.ID && r.Laps <= 1 })
		lines[i] = l
	}
	return lines
}

// aside is a set's pace, or its target when it fell short of the reps.
func (s workoutPage) aside(m *movement.Movement, answer workout.Answer) string {
	if answer.Seconds > 0 && answer.Metres > 0 {
		_, speed := summary.PaceOrSpeed(m, answer.Seconds-workout.OverWatch(s.w, []workout.Set{answer.Set}), answer.Metres, s.Units())
		return speed
	}
	if t := answer.Target; t != nil && t.Extra == "" && answer.Kind.Works() && answer.Reps < t.Reps {
		return "Target " + t.LabelIn(s.Units())
	}
	return ""
}

// rowFacts says what was planned, how to read a row's numbers, and what was left undone.
func (s workoutPage) rowFacts(row workout.Row) string {
	m := s.Movement(row.Exercise)
	var parts []string
	planned := slices.DeleteFunc(slices.Clone(row.Targets), func(t workout.Target) bool { return t.Extra != "" || t.Kind == workout.Warmup })
	// A row that was stopped by an edit keeps only the targets that were answered.
	if stopped := row.Uncounted == workout.CutShort && len(s.w.Todo(row.ID)) == 0; len(planned) > 0 && !stopped {
		parts = append(parts, "Planned: "+s.Wording().Targets(planned))
	}
	if slices.ContainsFunc(s.w.Logged(row.ID), func(set workout.Set) bool { return set.Value > 0 }) {
		parts = append(parts, map[movement.Load]string{
			movement.Each: "Weight per hand", movement.Added: "Added weight", movement.Assistance: "Weight is assistance",
		}[m.Load])
	}
	if m.PerSide {
		parts = append(parts, workout.PerSideLabel(m))
	}
	if row.Uncounted != "" {
		parts = append(parts, "Not counted towards progression ("+strings.ReplaceAll(row.Uncounted, "_", " ")+")")
	}
	if left := len(s.w.Todo(row.ID)); left > 0 {
		parts = append(parts, prose.Count(left, "planned set")+" not done")
	}
	return prose.Facts(parts...)
}

// lapChart is the pace of each lap, and has no points unless there are a few.
func (s workoutPage) lapChart(row workout.Row) ui.Chart {
	unit, length := measure.PaceUnit(s.Movement(row.Exercise).Split(), s.Units())
	chart := ui.Chart{ID: "laps-" + row.ID, Title: "Time per " + unit + " in each lap", Unit: "/" + unit, Format: measure.Clock, Timed: true}
	for i, set := range s.w.Logged(row.ID) {
		if set.Seconds > 0 && set.Metres > 0 {
			chart.Points = append(chart.Points, ui.Point{Label: fmt.Sprintf("Lap %d", i+1), Value: set.Seconds / set.Metres * length})
		}
	}
	if len(chart.Points) < fewestLaps || s.Movement(row.Exercise).Pattern != movement.Endurance {
		chart.Points = nil
	}
	return chart
}
