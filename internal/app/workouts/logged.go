package workouts

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/app/plans"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/workout"
	"rerack/internal/store"
	"rerack/internal/zones"
)

const (
	maxWorkoutSeconds = 48 * 60 * 60
	// clockSlack forgives a caller whose clock runs a little ahead.
	clockSlack = 10 * time.Minute
)

// Report is what is said about a workout after the fact; nil is not said, and zero clears.
type Report struct {
	Name, Type, StartedAt, Notes   *string
	Seconds, Metres, AvgWatts, RPE *float64
	AvgHR, Calories                *int
	// Sets are added to those the workout has.
	Sets []Dictated
	// PlanDay counts it as a day of a plan, or with NoPlanDay as none. PlanWeek is that day's week, if not the one that fits its date.
	PlanDay  *string
	PlanWeek int
}

// LogFinished records a workout that is already over.
func LogFinished(e *app.Edit, report Report) (*workout.Workout, error) {
	return logFinished(e, &workout.Workout{}, report)
}

func logFinished(e *app.Edit, w *workout.Workout, report Report) (*workout.Workout, error) {
	v, blank := e.View, len(w.Rows) == 0
	stampNew(e, w, workout.Finished).EndedAt = v.Now
	if report.StartedAt == nil && report.Seconds != nil {
		w.StartedAt = store.Instant(v.Now.Add(-seconds(*report.Seconds)))
		w.Date = w.StartedAt.In(v.Zone).Format(time.DateOnly)
	}
	if err := amend(e, w, report); err != nil {
		return nil, err
	}
	if report.Type == nil {
		typeBySets(e, w)
	}
	w.StartUnknown = w.StartUnknown || report.StartedAt == nil && w.Type != ""
	if len(w.Sets) == 0 && w.Seconds() == 0 {
		return nil, fault.Invalid("duration_s", "There is nothing to log yet. Give the duration, the distance or the sets.")
	}
	if p := v.Athlete.Plan(w.Plan); w.Name == "" && p != nil {
		w.Name = p.Day(w.Day).Name
	} else if w.Name == "" {
		w.Name = nameOfType(w.Type)
	}
	if told := toldWithoutStart(v, w); blank && told != nil {
		e.Note("%s was already in the log with no start. It now has one, and is not logged twice.", w.Name)
		report.Sets, report.Metres, report.Seconds = nil, nil, nil
		return EditLogged(e, told.ID, app.AnyRevision, report)
	}
	if first := loggedAlready(v, w); report.StartedAt != nil && first != nil {
		e.Notes = nil // They are of sets that will not exist.
		e.Note("%s on %s was already in the log with this start and these numbers. Nothing was stored. To change it, %s.",
			first.Name, v.DateLabel(first.Date), e.Wording("choose Edit details", "call edit_logged_workout"))
		return first, nil
	}
	if report.PlanDay == nil {
		e.Notes = append(e.Notes, ReplaceOpenCardio(e, w)...)
	}
	noteDouble(e, w)
	e.Put(w)
	return w, nil
}

// typeBySets gives a workout with no type that of its one sport.
func typeBySets(e *app.Edit, w *workout.Workout) {
	if sport := soleSport(e, w); w.Type == "" && sport != nil && sport.Tracking == movement.TimeAndDistance {
		w.Type, _ = e.View.Catalog.TypeOf(sport)
	}
}

// noteDouble warns of a workout in the log that a new one may be another telling of.
func noteDouble(e *app.Edit, w *workout.Workout) {
	near := e.View.History.Since(w.StartedAt.Add(-seconds(maxWorkoutSeconds)))
	if slices.ContainsFunc(near, func(other *workout.Workout) bool { return !recording.Is(other) && looksRepeated(asTold(other), w) }) {
		e.Note("%s on %s was already in the log with the same numbers. If this was a repeat, undo it.", w.Name, e.View.DateLabel(w.Date))
		return
	}
	rules := app.RecordingRules(e.View)
	joins := func(other *workout.Workout) bool { return recording.Is(other) && rules.Same(w, other) }
	for _, other := range near {
		if joins(other) {
			continue
		}
		if rules.Similar(w, other) {
			if rules.Doubts(w, other) && !slices.ContainsFunc(near, joins) {
				noteSimilar(e, w, other)
			}
			continue
		}
		var shared []string
		for _, id := range w.Exercises() {
			if other.Date == w.Date && slices.Contains(other.Exercises(), id) {
				shared = append(shared, e.View.Movement(id).Name)
			}
		}
		if shared != nil {
			e.Note("%s on %s already has %s. If this is the same workout, undo it and change that one.", other.Name, e.View.DateLabel(other.Date), strings.Join(shared, ", "))
		} else if !w.StartUnknown && !other.StartUnknown && other.StartedAt.Before(w.End()) && w.StartedAt.Before(other.End()) {
			e.Note("This overlaps %s, which began at %s on %s. Check its time.", other.Name, other.StartedAt.In(zones.Stored(other.Zone)).Format("15:04"), e.View.DateLabel(other.Date))
		}
	}
}

// looksRepeated reports whether two workouts are so alike that one report may have been sent twice.
func looksRepeated(a, b *workout.Workout) bool {
	twoStarts := a.Type != "" && !a.StartUnknown && !b.StartUnknown && (a.StartedAt.After(b.End()) || b.StartedAt.After(a.End()))
	return a.Date == b.Date && a.Name == b.Name && !twoStarts && sameNumbers(a, b)
}

func sameNumbers(a, b *workout.Workout) bool {
	sameSet := func(x, y workout.Set) bool { return x.Exercise == y.Exercise && x.Measures == y.Measures }
	return a.Seconds() == b.Seconds() && slices.EqualFunc(a.Sets, b.Sets, sameSet)
}

// EditLogged changes a finished workout.
func EditLogged(e *app.Edit, id string, revision int64, report Report) (*workout.Workout, error) {
	w, err := Finished(e.View, id)
	if err != nil {
		return nil, err
	}
	if err := app.CheckRevision(w, revision); err != nil {
		return nil, err
	}
	before := e.Workout(id)
	w = before.Clone()
	if err := amend(e, w, report); err != nil {
		return nil, err
	}
	if givesStart(report, before, w) {
		app.RecordingRules(e.View).SettleByStart(before, w, neighbours(e.View, w))
	}
	if report.PlanWeek == 0 && w.Plan == before.Plan && w.Day == before.Day {
		followDate(e.View, before, w)
	}
	if report.PlanDay == nil {
		countCorrected(e, before, w)
	}
	e.Put(w)
	return w, nil
}

func amend(e *app.Edit, w *workout.Workout, report Report) error {
	oldType := w.Type
	if err := cmp.Or(amendDetails(w, report), amendTimes(e, w, report)); err != nil {
		return err
	}
	if err := followType(e, w, oldType); err != nil {
		return err
	}
	shrinkWholeLeg(e, w, report)
	report.Metres = cmp.Or(report.Metres, statedDistance(w))
	before := w.Clone()
	if _, err := dictate(e, w, "sets", ofItsSport(e, w, setsOfDay(e.View, w, report)), w.End()); err != nil {
		return err
	}
	if report.Seconds == nil && len(before.Sets) > 0 && len(report.Sets) > 0 && !slices.ContainsFunc(w.Sets, isRestOfSession) {
		w.FollowSetTimes(before)
	}
	if err := amendActivity(e, w, report); err != nil || report.PlanDay == nil && report.PlanWeek == 0 {
		return err
	}
	return countAs(e, w, plans.Where{Week: report.PlanWeek, Day: strings.TrimSpace(*cmp.Or(report.PlanDay, new("")))})
}

func amendDetails(w *workout.Workout, report Report) error {
	if report.Name != nil {
		w.Name = *report.Name
		if err := input.TidyName(&w.Name); err != nil {
			return err
		}
	}
	if report.Type != nil {
		w.Type = strings.ToLower(*report.Type)
	}
	// A watch may have recorded more than a person may type, and that stands in the way of no other edit.
	changed := func(stored, given float64) float64 {
		if given == stored {
			return 0
		}
		return given
	}
	was := w.Details
	input.Assign(&w.Notes, report.Notes)
	input.Assign(&w.RPE, report.RPE)
	input.Assign(&w.AvgWatts, report.AvgWatts)
	input.Assign(&w.AvgHR, report.AvgHR)
	input.Assign(&w.Calories, report.Calories)
	err := cmp.Or(
		input.TidyText("type", &w.Type, input.MaxName),
		input.CheckRange("rpe", "Effort (RPE)", w.RPE, 1, 10),
		input.CheckRange("avg_watts", "Average power", changed(was.AvgWatts, w.AvgWatts), 1, 2500),
		input.CheckRange("avg_hr", "Average heart rate", changed(float64(was.AvgHR), float64(w.AvgHR)), 25, 250),
		input.CheckRange("calories", "Calories", changed(float64(was.Calories), float64(w.Calories)), 1, 30_000),
	)
	if isLifting(w.Type) {
		w.Type = ""
	}
	if err == nil && report.Notes != nil {
		err = input.TidyText("notes", &w.Notes, input.MaxNote)
	}
	return err
}

func amendTimes(e *app.Edit, w *workout.Workout, report Report) error {
	v := e.View
	if report.Seconds != nil {
		if err := input.CheckRange("duration_s", "The duration in seconds", *report.Seconds, 1, maxWorkoutSeconds); err != nil {
			return fault.Invalid("duration_s", "A workout lasts between a second and %d hours. Check its duration.", maxWorkoutSeconds/3600).ForAgent("%s", err)
		}
		told := w.EndedAt
		w.SetSeconds(*report.Seconds)
		keepToldAt(w, told)
		w.Flag = ""
	}
	length := w.EndedAt.Sub(w.StartedAt)
	if report.StartedAt != nil {
		zone := zones.Stored(w.Zone)
		start, dateOnly, err := input.ReadMoment("started_at", *report.StartedAt, zone)
		if err != nil {
			return err
		}
		date := start.In(zone).Format(time.DateOnly)
		if dateOnly && date == v.Now.In(zone).Format(time.DateOnly) && start.Add(length).After(v.Now) {
			start = store.Instant(v.Now.Add(-length))
		}
		if start.After(v.Now.Add(clockSlack)) {
			return fault.Invalid("started_at", "%s is in the future. Only a workout that has happened can be logged.", *report.StartedAt)
		}
		moveStart(w, start)
		w.Date, w.StartUnknown = date, dateOnly
	}
	w.EndedAt = store.Instant(w.StartedAt.Add(length))
	return nil
}

func moveStart(w *workout.Workout, start time.Time) {
	from := w.StartedAt
	// One that shows its recording's start has its sets where it had its own.
	if w.Joined != nil && from.Equal(w.Joined.Shown.StartedAt) && !from.Equal(start) {
		from = w.Joined.Own.StartedAt
	}
	for i := range w.Sets {
		w.Sets[i].At = w.Sets[i].At.Add(start.Sub(from))
	}
	w.StartedAt, w.EndedAt = start, start.Add(w.EndedAt.Sub(w.StartedAt))
}

// keepToldAt lets a workout with no start still end when it was told, once its duration is corrected.
func keepToldAt(w *workout.Workout, told time.Time) {
	zone, start := zones.Stored(w.Zone), w.StartedAt.Add(told.Sub(w.EndedAt))
	if w.StartUnknown && w.Origin == workout.Own && !workout.IsNoon(w.StartedAt.In(zone)) && start.In(zone).Format(time.DateOnly) == w.Date {
		moveStart(w, store.Instant(start))
	}
}

func seconds(count float64) time.Duration { return time.Duration(count * float64(time.Second)) }
