package transfer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/reset"
	"rerack/internal/app/transfer"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
	"rerack/internal/importer/activity"
	"rerack/internal/testkit/apptest"
	"rerack/internal/workspace"
	"rerack/internal/zones"
)

func TestRecordings(t *testing.T) {
	apptest.Scenarios(t, map[string]func(*testing.T, *apptest.World){
		"either order, twice, undone either way": eitherOrder,
		"what is one workout and what is two":    oneOrTwo,
		"one ride from three sources":            threeSources,
		"edits in between":                       editsInBetween,
		"while the workout is live":              whileLive,
		"logged here, moved and undone":          loggedHere,
		"through a backup and the bin":           joinedInABackup,
		"joined by hand, through a backup":       handJoinedInABackup,
		"a log's own CSV stays as it was":        ownCSVStaysApart,
		"a full log restores":                    fullLogRestores,
		"when two logs become one":               twoLogs,
		"a guess makes no record":                guesses,
		"a strap's odd reading blocks no edit":   oddReading,
	})
}

// A gymDay is a log, and things that happened on 9 March 2026.
type gymDay struct {
	*apptest.World
	t  *testing.T
	id workspace.ID
}

func newGymDay(t *testing.T, w *apptest.World) gymDay { return gymDay{w, t, w.Empty()} }

func watched(sport string, hour, minutes int, parts ...activity.Part) activity.Activity {
	a := activity.Activity{Sport: sport, Start: time.Date(2026, 3, 9, hour, 0, 7, 0, time.UTC), Elapsed: float64(60 * minutes), AvgHR: 130, Parts: parts}
	for i := range a.Parts {
		a.Parts[i].Sport = sport
	}
	return a
}

func (d gymDay) record(format string, a activity.Activity) *transfer.ImportReport {
	d.t.Helper()
	session, err := importer.FromActivity(a, time.UTC)
	if err != nil {
		d.t.Fatal(err)
	}
	report, err := transfer.ImportWorkouts(d.t.Context(), d.App, d.id, format, []importer.Workout{session})
	if err != nil {
		d.t.Fatal(err)
	}
	return report
}

// lifts imports two sets from an app, from start for an hour, or with no start on the date alone.
func (d gymDay) lifts(start string) *transfer.ImportReport {
	d.t.Helper()
	file := "Date,Exercise,Weight (kg),Reps\n" + strings.Repeat("2026-03-09,Leg Press,100,5\n", 2)
	if start != "" {
		file = "Date,Workout Name,Duration,Exercise Name,Set Order,Weight (kg),Reps,Distance,Seconds\n" +
			fmt.Sprintf("2026-03-09 %s,A,1h,Leg Press,1,100,5,0,0\n2026-03-09 %[1]s,A,1h,Leg Press,2,100,5,0,0\n", start)
	}
	report, _, err := transfer.Import(d.t.Context(), d.App, d.id, transfer.Bytes([]byte(file)), transfer.ImportChoices{Zone: "UTC"})
	if err != nil {
		d.t.Fatal(err)
	}
	return report
}

func (d gymDay) undo(report *transfer.ImportReport) {
	d.Do(d.id, func(e *app.Edit) error { return transfer.UndoImport(e, report.ID) })
}

func (d gymDay) edit(report workouts.Report) *app.Outcome {
	return d.Do(d.id, func(e *app.Edit) error {
		return apptest.Err(workouts.EditLogged(e, e.View.History.Workouts()[0].ID, app.AnyRevision, report))
	})
}

// shows holds the stored log to a line for each workout: its start, minutes, sets and heart rate.
func (d gymDay) shows(when string, want ...string) {
	d.t.Helper()
	var got []string
	for _, w := range d.Look(d.id).History.Workouts() {
		got = append(got, fmt.Sprintf("%s %.0fmin %dsets %dbpm", zones.Start(w).Format("15:04"), w.Seconds()/60, len(w.Sets), w.AvgHR))
	}
	if mismatch := d.CacheMismatch(d.id); !slices.Equal(got, want) || mismatch != "" {
		d.t.Errorf("%s: the log shows %q, want %q %s", when, got, want, mismatch)
	}
}

func eitherOrder(t *testing.T, w *apptest.World) {
	const both, watchAlone = "08:00 60min 2sets 130bpm", "08:00 60min 0sets 130bpm"
	for start, appAlone := range map[string]string{"08:00": "08:00 60min 2sets 0bpm", "": "12:00 0min 2sets 0bpm"} {
		d := newGymDay(t, w)
		sources := []func() *transfer.ImportReport{
			func() *transfer.ImportReport { return d.record("fit", watched(activity.Strength, 8, 60)) },
			func() *transfer.ImportReport { return d.lifts(start) },
		}
		for order := range 4 {
			first, undone, when := order%2, order/2, fmt.Sprintf("from %q in order %d", start, order)
			var reports [2]*transfer.ImportReport
			reports[first] = sources[first]()
			reports[1-first] = sources[1-first]()
			if second := reports[1-first]; second.Workouts != 0 || second.Joined != 1 || second.Sets != 2*(1-first) {
				t.Errorf("%s: the second import said %+v", when, second)
			}
			for _, again := range sources {
				if report := again(); report.ID != "" || report.DeletedSets > 0 {
					t.Errorf("%s: again it said %+v", when, report)
				}
			}
			d.shows(when, both)
			d.undo(reports[undone])
			d.shows(when+", with one undone", []string{appAlone, watchAlone}[undone])
			d.undo(reports[1-undone])
			d.shows(when + ", with both undone")
		}
	}
}

func oneOrTwo(t *testing.T, w *apptest.World) {
	d := newGymDay(t, w)
	inKarachi := watched(activity.Strength, 3, 60)
	inKarachi.Offset = new(5 * time.Hour)
	for name, c := range map[string]struct {
		start    string
		watched  activity.Activity
		workouts int
	}{
		"a watch started late":        {"07:40", watched(activity.Strength, 8, 50), 1},
		"a file with no word for it":  {"08:00", watched("other", 8, 58, activity.Part{Seconds: 3480}), 1},
		"on a journey":                {"08:00", inKarachi, 1},
		"a run just before":           {"08:25", watched("run", 8, 30, activity.Part{Seconds: 1800, Metres: 5000}), 2},
		"a run during it":             {"07:50", watched("run", 8, 40, activity.Part{Seconds: 2400, Metres: 7000}), 2},
		"a run on a date":             {"", watched("run", 12, 30, activity.Part{Seconds: 1800, Metres: 5000}), 2},
		"lifting again that evening":  {"08:00", watched(activity.Strength, 18, 60), 2},
		"lifting at noon and at six":  {"12:00", watched(activity.Strength, 18, 60), 2},
		"one session after the other": {"07:05", watched(activity.Strength, 8, 60), 2},
	} {
		reports := []*transfer.ImportReport{d.lifts(c.start), d.record("fit", c.watched)}
		apptest.Equal(t, name, len(d.Look(d.id).History.Workouts()), c.workouts)
		d.undo(reports[0])
		d.undo(reports[1])
	}
}

func threeSources(t *testing.T, w *apptest.World) {
	d, half := newGymDay(t, w), activity.Part{Seconds: 1800, Metres: 15_000}
	listed, health := watched("ride", 8, 60, activity.Part{Seconds: 3600, Metres: 30_020}), watched("indoor cycling", 8, 61, activity.Part{Seconds: 3650, Metres: 29_900})
	listed.Name, listed.AvgHR, health.Calories = "To the lake", 0, 700
	list := d.record("strava", listed)
	laps := d.record("fit", watched("ride", 8, 60, half, half))
	apptest.Equal(t, "workouts from the third", d.record("apple-health", health).Workouts, 0)
	apptest.Equal(t, "the id of one that adds nothing", d.record("gpx", watched("ride", 8, 60, activity.Part{Seconds: 3500, Metres: 30_100})).ID, "")
	d.shows("all", "08:00 60min 2sets 130bpm")
	ride := d.Look(d.id).History.Workouts()[0]
	apptest.Equal(t, "what it borrows", fmt.Sprint(ride.Name, ride.Calories), "To the lake700")
	d.undo(laps)
	d.undo(list)
	d.shows("the third alone", "08:00 61min 1sets 130bpm")
}

func editsInBetween(t *testing.T, w *apptest.World) {
	d := newGymDay(t, w)
	watch := d.record("fit", watched(activity.Strength, 8, 60))
	d.edit(workouts.Report{Notes: new("Felt good"), Sets: legPresses(100, 140).Sets})
	d.lifts("08:05")
	d.shows("with the person's own sets", "08:05 60min 3sets 130bpm")
	apptest.Equal(t, "the note", d.edit(workouts.Report{AvgHR: new(125)}).History.Workouts()[0].Notes, "Felt good")
	d.undo(watch)
	d.shows("without the watch", "08:05 60min 3sets 125bpm")
}

func whileLive(t *testing.T, w *apptest.World) {
	d := newGymDay(t, w)
	w.SetClock(time.Date(2026, 3, 9, 8, 2, 0, 0, time.UTC))
	d.Do(d.id, func(e *app.Edit) error {
		e.Put(&workout.Workout{ID: "w1", Name: "Legs", Status: workout.Live, Origin: workout.Own, Date: "2026-03-09", Zone: "UTC", StartedAt: e.View.Now})
		return nil
	})
	w.Advance(55 * time.Minute)
	tap := workouts.Tap{ID: "s1", Workout: "w1", Exercise: "leg-press", SetFields: workouts.SetFields{Weight: new(100.0), Reps: new(5)}}
	if _, err := workouts.PutSet(t.Context(), w.App, d.id, tap); err != nil {
		t.Fatal(err)
	}
	w.Advance(5 * time.Minute)
	d.record("polar", watched(activity.Strength, 8, 60))
	finished := d.Do(d.id, func(e *app.Edit) error { return apptest.Err(workouts.Finish(e, app.AnyRevision, 0, "")) })
	d.shows("finished", "08:02 60min 1sets 130bpm")
	live := d.Do(d.id, func(e *app.Edit) error { return app.Undo(e, finished.ChangeID) }).Live
	d.shows("live again", "08:00 60min 0sets 130bpm")
	apptest.Equal(t, "the live workout's heart rate", live.AvgHR, 0)

	// The phone was offline, and its sets arrive for a workout that the server never had.
	d = newGymDay(t, w)
	d.record("polar", watched(activity.Strength, 8, 60))
	first, last := tap, tap
	first.At, last.At, last.ID = w.Clock().Add(-50*time.Minute), w.Clock().Add(-10*time.Minute), "s2"
	d.Do(d.id, func(e *app.Edit) error { return workouts.KeepOrphanedSets(e, []workouts.Tap{first, last}) })
	d.shows("delivered later", "08:12 40min 2sets 130bpm")
}

func loggedHere(t *testing.T, w *apptest.World) {
	const one = "08:00 30min 1sets 130bpm"
	d := newGymDay(t, w)
	watch := d.record("fit", watched("run", 8, 30, activity.Part{Seconds: 1800, Metres: 5000}))
	told := workouts.Report{Type: new("run"), StartedAt: new("2026-03-09"), Seconds: new(1800.0), Metres: new(5000.0)}
	logged := d.Do(d.id, func(e *app.Edit) error { return apptest.Err(workouts.LogFinished(e, told)) })
	d.shows("told by its date", one)
	d.Do(d.id, func(e *app.Edit) error { return app.Undo(e, logged.ChangeID) })
	d.shows("untold", one)
	apptest.Equal(t, "whose it is", d.Look(d.id).History.Workouts()[0].RecordedAs, "fit")

	told.StartedAt, told.Metres = new("2026-03-09T08:00"), nil
	logReport(w, d.id, told)
	apptest.Equal(t, "the watch's distance", d.Look(d.id).History.Workouts()[0].Sets[0].Metres, 5000)
	moved := d.edit(workouts.Report{StartedAt: new("2026-03-09T17:00")})
	d.shows("moved", one, "17:00 30min 1sets 0bpm")
	d.Do(d.id, func(e *app.Edit) error { return app.Undo(e, moved.ChangeID) })
	d.shows("moved back", one)
	d.undo(watch)
	d.shows("without the watch", "08:00 30min 1sets 0bpm")
}

func joinedInABackup(t *testing.T, w *apptest.World) {
	d, other := newGymDay(t, w), newGymDay(t, w)
	watch, lifts := d.record("fit", watched(activity.Strength, 8, 60)), d.lifts("08:00")
	backup := exportOf(t, w, d.id, "json")
	mustImport(t, w, other.id, backup, 1, 2)
	apptest.Equal(t, "the copy's own backup", string(exportOf(t, w, other.id, "json")), string(backup))
	other.undo(lifts)
	other.shows("the copy without the app", "08:00 60min 0sets 130bpm")
	mustImport(t, w, other.id, backup, 0, 2)
	other.shows("the copy restored", "08:00 60min 2sets 130bpm")

	d.undo(watch)
	mustImport(t, w, d.id, backup, 0, 0)
	d.shows("the watch restored", "08:00 60min 2sets 130bpm")
	d.Do(d.id, func(e *app.Edit) error { return workouts.Delete(e, e.View.History.Workouts()[0].ID) })
	for _, format := range []string{"fit", "polar"} {
		d.record(format, watched(activity.Strength, 8, 60))
		d.shows("deleted, and then sent by " + format)
	}
}

func handJoinedInABackup(t *testing.T, w *apptest.World) {
	const joined, run, lifts = "18:00 90min 3sets 130bpm", "08:00 30min 1sets 130bpm", "18:00 60min 2sets 0bpm"
	d, other := newGymDay(t, w), newGymDay(t, w)
	watch := d.record("fit", watched("run", 8, 30, activity.Part{Seconds: 1800, Metres: 5000}))
	d.lifts("18:00")
	all := d.Look(d.id).History.Workouts()
	join := func(e *app.Edit) error { return apptest.Err(workouts.Join(e, all[0].ID, all[1].ID)) }
	d.Do(d.id, join)
	backup := exportOf(t, w, d.id, "json")
	mustImport(t, w, other.id, backup, 1, 3)
	mustImport(t, w, other.id, backup, 0, 0)
	other.shows("the copy", joined)
	d.Do(d.id, func(e *app.Edit) error { return workouts.SetApart(e, all[1].ID) })
	mustImport(t, w, d.id, backup, 0, 0)
	d.shows("split, and the backup merged", run, lifts)
	d.Do(d.id, join)
	d.record("fit", watched("run", 8, 30, activity.Part{Seconds: 1800, Metres: 5000}))
	d.shows("the file again", joined)
	d.undo(watch)
	d.shows("without the watch", lifts)
}

func twoLogs(t *testing.T, w *apptest.World) {
	for _, liftsInBoth := range []bool{false, true} {
		d, other := newGymDay(t, w), newGymDay(t, w)
		d.lifts("08:00")
		if other.record("fit", watched(activity.Strength, 8, 60)); liftsInBoth {
			other.lifts("08:00")
		}
		if err := reset.AddLog(t.Context(), w.App, other.id, d.id); err != nil {
			t.Fatal(err)
		}
		d.shows(fmt.Sprint("with lifts in both: ", liftsInBoth), "08:00 60min 2sets 130bpm")
	}
}

func ownCSVStaysApart(t *testing.T, w *apptest.World) {
	from := w.Empty()
	w.Advance(77 * time.Second)
	for _, sport := range []string{"run", "ride"} {
		logReport(w, from, workouts.Report{Type: &sport, Seconds: new(1800.0)})
	}
	mustImport(t, w, w.Empty(), exportOf(t, w, from, "csv"), 2, 2)
}

// fullLogRestores has a log that went past its limit, as one does when its live workout finishes.
func fullLogRestores(t *testing.T, w *apptest.World) {
	from, to := w.Empty(), w.Empty()
	for range 2 {
		logReport(w, from, legPresses(slices.Repeat([]float64{100}, 20)...))
		w.Advance(apptest.Day)
	}
	backup := exportOf(t, w, from, "json")
	w.MaxSets = 30
	mustImport(t, w, to, backup, 2, 40)
}

func guesses(t *testing.T, w *apptest.World) {
	d := newGymDay(t, w)
	mustImport(t, w, d.id, []byte("Date,Exercise,Weight (kg),Reps\n2026-03-02,Leg Press,100,5\n2026-03-02,Leg Extension,40,5\n"), 1, 2)
	guess := func(name string, kg float64) activity.Part {
		return activity.Part{Exercise: name, Guessed: true, Reps: 5, Weight: measure.Of(kg, measure.Kg)}
	}
	report := d.record("fit", watched(activity.Strength, 8, 60, guess("Leg Press", 110), guess("Leg Curl", 45)))
	apptest.Equal(t, "guessed and flagged", [2]int{report.GuessedSets, len(report.Flagged)}, [2]int{2, 0})
	id := d.Look(d.id).History.Workouts()[1].ID
	state := func() (guesses int, lifts []string) {
		v := d.Look(d.id)
		for _, record := range records.BrokenInLog(v.History, v.History.Workout(id), v.Library()) {
			lifts = append(lifts, record.Exercise)
		}
		return len(workouts.Guesses(v.Workout(id))), slices.Compact(lifts)
	}
	apptest.Equal(t, "at first", fmt.Sprint(state()), "2 []")
	apptest.Equal(t, "sessions that progression sees", len(d.Look(d.id).History.Sessions("leg-press")), 1)
	accepted := d.Do(d.id, func(e *app.Edit) error { return workouts.AcceptGuesses(e, id, "r1") })
	apptest.Equal(t, "accepted", fmt.Sprint(state()), "1 [leg-press]")
	d.Do(d.id, func(e *app.Edit) error { return app.Undo(e, accepted.ChangeID) })
	apptest.Equal(t, "undone", fmt.Sprint(state()), "2 []")
	for row, with := range map[string]string{"r1": "leg-press", "r2": "leg-extension"} {
		d.Do(d.id, func(e *app.Edit) error {
			return workouts.Relabel(e, id, app.AnyRevision, workouts.Relabelling{Exercise: row, With: with})
		})
	}
	apptest.Equal(t, "one named again and one corrected", fmt.Sprint(state()), "0 [leg-press leg-extension]")
}

func oddReading(t *testing.T, w *apptest.World) {
	d, run := newGymDay(t, w), watched("run", 7, 30, activity.Part{Seconds: 1800, Metres: 5000})
	run.AvgHR = 12
	d.record("fit", run)
	apptest.Equal(t, "its name", d.edit(workouts.Report{Name: new("Easy"), AvgHR: new(12)}).History.Workouts()[0].Name, "Easy")
	w.Refused(d.id, fault.InvalidInput, func(e *app.Edit) error {
		return apptest.Err(workouts.EditLogged(e, e.View.History.Workouts()[0].ID, app.AnyRevision, workouts.Report{AvgHR: new(13)}))
	})
}
