package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

func (b logbook) report(arguments string) *workout.Workout {
	b.t.Helper()
	id := b.Must("log_workout", arguments).At("workout", "id").(string)
	return b.stored().Workout(id)
}

// now reads a workout from Postgres, past every cache.
func (b logbook) now(id string) *workout.Workout {
	return b.site.Replica().Look(b.Workspace).Workout(id)
}

func (b logbook) amend(w *workout.Workout, fields string) {
	b.t.Helper()
	b.Must("edit_logged_workout", fmt.Sprintf(`{"workout_id":%q,"expected_revision":%d,%s}`, w.ID, b.stored().Workout(w.ID).Revision, fields))
}

func (b logbook) undoLast() {
	b.t.Helper()
	if page := b.Post("/undo", "change_id", app.ChangeID(b.stored().Revision)); page.Status != http.StatusOK {
		b.t.Fatalf("undo answered %d: %s", page.Status, wordsOf(page.Body))
	}
}

// hoursTrained is the total of the whole log.
func (b logbook) hoursTrained() (hours float64) {
	view := b.stored()
	for _, w := range view.History.Workouts() {
		hours += summary.TotalsOf(w, view.Library()).Seconds / 3600
	}
	return hours
}

func TestARideFollowsItsCorrectedSet(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	ride := b.report(`{"type":"ride","started_at":"2026-03-18T08:00","duration_s":10800,"distance_m":30000}`)
	b.shows(b.correct(ride, 0, "time", "1:00:00"), "", "08:00–09:00", "Time 1 h", "30 km/h")
	b.shows(b.Get("/history"), "", "1 h", "!3 h")
	if w := b.now(ride.ID); w.Seconds() != 3600 || w.Sets[0].At.After(w.EndedAt) || b.hoursTrained() != 1 {
		t.Errorf("the ride lasts %v s with its set at %v, and the total is %v h", w.Seconds(), w.Sets[0].At, b.hoursTrained())
	}
	b.undoLast()
	if w := b.now(ride.ID); w.Seconds() != 10800 || w.Sets[0] != ride.Sets[0] {
		t.Errorf("undone, the ride lasts %v s and holds %+v", w.Seconds(), w.Sets)
	}

	correct := func(w *workout.Workout, set int, fields string) *workout.Workout {
		b.Must("correct_logged_set", fmt.Sprintf(`{"set_id":%q,"expected_revision":%d,%s}`, w.Sets[set].ID, b.stored().Workout(w.ID).Revision, fields))
		return b.stored().Workout(w.ID)
	}
	if w := correct(ride, 0, `"duration_s":14400`); w.Seconds() != 14400 {
		t.Errorf("lengthened by a tool, the ride lasts %v s", w.Seconds())
	}
	if w := correct(ride, 0, `"exercise":"running"`); w.Type != "run" || w.Name != "Run" || len(w.Rows) != 1 {
		t.Errorf("with its set made a run it is %q, named %q, with %d rows", w.Type, w.Name, len(w.Rows))
	}
	laps := b.report(`{"type":"run","duration_s":700,"sets":[{"exercise":"running","duration_s":300},{"exercise":"running","duration_s":300}]}`)
	if w := correct(laps, 1, `"remove":true`); w.Seconds() != 400 {
		t.Errorf("without its second lap the run lasts %v s, want 400 with its pause", w.Seconds())
	}
	mixed := b.report(`{"duration_s":3600,"sets":[{"exercise":"pull-up","reps":5},{"exercise":"running","duration_s":1200}]}`)
	if w := correct(mixed, 1, `"duration_s":600`); w.Seconds() != 3600 {
		t.Errorf("a run among lifts changed the workout's duration to %v s", w.Seconds())
	}
}

func TestSetsFollowAChangeOfType(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	const ride = `{"type":"ride","duration_s":3600,"distance_m":10000}`
	for _, c := range []struct{ logged, types, want string }{
		{ride, "run", "Run: running"},
		{ride, "strength", "Workout: "},
		{ride, "strength run", "Run: running"},
		{ride, "unicycle-polo run", "Run: running"},
		{ride, "yoga swim", "Swim: swimming"},
		{`{"type":"ride","duration_s":600,"sets":[{"exercise":"stationary-bike","duration_s":600}]}`, "run", "Run: running"},
		{`{"name":"Laps","type":"ride","sets":[{"exercise":"cycling","duration_s":60},{"exercise":"cycling","duration_s":70}]}`, "run", "Laps: running"},
		{`{"sets":[{"exercise":"cycling","duration_s":600}]}`, "run", "Run: running"},
		{`{"type":"strength","sets":[{"exercise":"treadmill-running","duration_s":600}]}`, "run", "Run: treadmill-running"},
		{`{"name":"Brick","type":"ride","sets":[{"exercise":"cycling","duration_s":600},{"exercise":"pull-up","reps":5}]}`, "run", "Brick: running pull-up"},
	} {
		logged := b.report(c.logged)
		var before *workout.Workout
		for kind := range strings.FieldsSeq(c.types) {
			before = b.stored().Workout(logged.ID)
			b.amend(logged, fmt.Sprintf(`"type":%q`, kind))
		}
		w := b.stored().Workout(logged.ID)
		if got := w.Name + ": " + strings.Join(w.Exercises(), " "); got != c.want || len(w.Rows) != len(w.Exercises()) || w.Seconds() != logged.Seconds() {
			t.Errorf("%s made %s is %q with %d rows and %v s, want %q", c.logged, c.types, got, len(w.Rows), w.Seconds(), c.want)
		}
		b.undoLast()
		if w = b.stored().Workout(logged.ID); w.Type != before.Type || fmt.Sprint(w.Sets, w.Rows) != fmt.Sprint(before.Sets, before.Rows) {
			t.Errorf("%s made %s and undone is %+v, want %+v", c.logged, c.types, w, before)
		}
	}
	w := b.report(ride)
	b.shows(b.submit("/history/"+w.ID, "details-form", "type", "run"), "", "Running, 10 km in 1:00:00, not Cycling", "Running 1 Set 1: 10 km", "!Cycling 1 Set")
}

func TestRemovingTheOnlySetBinsItsWorkout(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	w := b.lift("2026-03-18", "Barbell Bench Press", "80x5")
	set := w.Sets[0].ID
	revision := func() int64 { return b.stored().Workout(w.ID).Revision }
	for door, remove := range map[string]func(){
		"page": func() {
			b.shows(b.Post("/history/"+w.ID+"/sets/"+set+"/remove", "revision", fmt.Sprint(revision())), "", "to the bin", "only set", "Undo")
		},
		"tool": func() {
			b.Must("correct_logged_set", fmt.Sprintf(`{"set_id":%q,"expected_revision":%d,"remove":true}`, set, revision()))
		},
		"queue": func() { b.Send(http.MethodDelete, "/api/sets/"+set, "") },
	} {
		remove()
		if left := len(b.stored().History.Workouts()); left != 0 || len(b.now(w.ID).Sets) != 1 {
			t.Fatalf("by %s: %d workouts still count, and the bin holds %+v", door, left, b.now(w.ID))
		}
		b.undoLast()
		if back := b.now(w.ID); !back.DeletedAt.IsZero() || len(back.Sets) != 1 || back.Sets[0] != w.Sets[0] {
			t.Fatalf("by %s: undo gave %+v", door, back)
		}
	}
}

func TestAWorkoutThatWasLeftRunningHasNoDuration(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Send(http.MethodPost, "/api/import?unit=kg", "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps\n"+
		"2026-03-02 10:00:00,Normal,1h,Bench Press (Barbell),1,80,5\n2026-03-04 10:00:00,Forgotten,73h 20m,Bench Press (Barbell),1,80,5\n")
	id := b.stored().History.Workouts()[1].ID
	check := func(when string) {
		t.Helper()
		if hours := b.hoursTrained(); hours != 1 {
			t.Errorf("%s the total is %v h", when, hours)
		}
		b.shows(b.Get("/history/"+id), "", "!10:00–", "!73 h ", "!Time ")
		b.shows(b.Get("/"), "", "Forgotten", "!73 h")
		if listed := b.Must("get_workout_history", `{}`); listed.At("workouts", 0, "duration_s") != nil {
			t.Errorf("%s an agent reads %s", when, listed.Body)
		}
		if csv, strong := b.Get("/api/export?format=csv").Body, b.Get("/api/export?format=strong").Body; strings.Contains(csv, "03-07") || !strings.Contains(strong, "Forgotten,0s") {
			t.Errorf("%s the exports are\n%s\n%s", when, csv, strong)
		}
	}
	check("imported,")
	b.shows(b.Get("/history/"+id), "", "left running", "!Accept")
	if len(workouts.Flags(b.stored())) > 0 {
		t.Error("the workout waits to be reviewed")
	}
	b.amend(b.stored().Workout(id), `"add_sets":[{"exercise":"pull-up","reps":5}]`)
	check("with a set added,")

	b.amend(b.stored().Workout(id), `"duration_s":50400`)
	if w := b.now(id); w.Seconds() != 50400 || b.hoursTrained() != 15 {
		t.Errorf("said to last 14 hours, it lasts %v s of %v h", w.Seconds(), b.hoursTrained())
	}
}

func TestALongListOfFlagsAddsUp(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	file := "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps\n"
	for day := range 260 {
		file += b.site.Now().AddDate(0, 0, 5+day).Format("2006-01-02") + " 10:00:00,Ahead,1h,Bench Press (Barbell),1,80,5\n"
	}
	b.Send(http.MethodPost, "/api/import?unit=kg", file)
	b.shows(b.Get("/settings/import"), "import-review-workouts", "Flagged workouts: 260", "257 more", "And 10 not listed here", "Accept the first 250")
}
