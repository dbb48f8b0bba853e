package web_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/workout"
	"rerack/internal/testkit/webtest"
)

func TestAnEmptyHistorySaysHowToFillIt(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.shows(b.Get("/history"), "no-history", "Start a workout", "Import a file", "Log a past workout")
	b.shows(b.Get("/history/bin"), "", "Nothing to restore")
	b.shows(b.Get("/history/body-weight"), "", "No readings yet")
	b.shows(b.Get(benchPage), "", "Not logged yet", "A guess")
	b.refuses(http.StatusNotFound, "not in your history", func() webtest.Response { return b.Get("/history/nothing") })
}

func TestARideIsLoggedByHandWithoutSets(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	ride := b.enter("type", "ride", "date", "2026-03-18", "start", "07:30", "minutes", "45", "avg_watts", "212", "distance", "", "distance_unit", "km")
	if ride.Seconds() != 2700 || ride.AvgWatts != 212 || ride.Date != "2026-03-18" {
		t.Errorf("stored %+v", ride)
	}
	b.shows(b.Get("/history/"+ride.ID), "", "Wed 18 Mar 2026 · 07:30–08:15", "Time 45 min", "Average power 212 W")
	b.shows(b.Get("/history?chart=cardio"), "totals", "Cardio time by week", "16 Mar 45 min")
	b.shows(b.Get("/"), "", "Cardio 45 min")

	b.submit("/history/"+ride.ID, "details-form", "distance", "22,5")
	b.shows(b.Get("/"), "week", "22.5 km", "!Cardio")
	b.shows(b.Get("/history/"+ride.ID), "summary", "Time 45 min", "Distance 22.5 km", "Speed 30 km/h", "212 W")
}

func TestCardioHasRecordsAndWeeklyTotals(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	run := func(date, km, minutes string) []string {
		return []string{"type", "run", "date", date, "distance", km, "distance_unit", "km", "minutes", minutes}
	}
	b.enter(run("2026-03-10", "5", "30")...)
	b.enter(run("2026-03-16", "10,5", "63")...)
	fast := b.enter(run("2026-03-19", "5", "25")...)
	b.shows(b.Get("/history/"+fast.ID), "records", "Best pace 5:00 /km was 6:00 /km")
	b.shows(b.Get("/exercises/running"), "records", "Best pace 5:00 /km", "Farthest distance 10.5 km", "Longest time 1 h 3 min")
	b.shows(b.Get("/exercises/running"), "progress", "19 Mar 5:00 /km", "10 Mar 6:00 /km")
	b.shows(b.Get("/history?chart=distance"), "totals", "Distance 20.5 km", "16 Mar 15.5 km 9 Mar 5 km")
	b.shows(b.Get("/history?chart=cardio"), "totals", "16 Mar 1 h 28 min 9 Mar 30 min")
	b.shows(b.Get("/history"), "records", "Running Best pace")
	b.shows(b.Post("/history/new", run("2026-03-20", "5", "2")...), "", "5 km in 2 min is faster than anyone")
}

func TestWeightsAreKeptAsTyped(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	w := b.enter(append(liftFields("2026-03-18", "Barbell Curl", "33,5x8", "x", "102.5x1", "6.75x20"), "sure", "yes")...)
	b.correct(w, 0, "reps", "9")
	var got []string
	for _, set := range b.site.Replica().Look(b.Workspace).History.Workout(w.ID).Sets {
		got = append(got, fmt.Sprint(set.Value, set.Unit, set.Reps))
	}
	if want := "33.5kg9 102.5kg1 6.75kg20"; strings.Join(got, " ") != want {
		t.Errorf("stored %v, want %s", got, want)
	}
	b.shows(b.Get("/history/"+w.ID), "", "33.5 kg × 9", "102.5 kg × 1", "6.75 kg × 20")
}

func TestARefusedEntryNamesTheLineAndKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	for words, fields := range map[string][]string{
		"Barbell Curl, set 2:":   liftFields("2026-03-18", "Barbell Curl", "30x8", "heavyx8"),
		"set 1: Type the weight": liftFields("2026-03-18", "Barbell Curl", "x8"),
		"has no sets":            liftFields("2026-03-18", "Barbell Curl", "x"),
		"in the future":          liftFields("2026-03-22", "Barbell Curl", "30x8"),
		"nothing to log":         {"type", "ride", "date", "2026-03-18"},
		"Average power must":     {"type", "ride", "minutes", "45", "avg_watts", "21200"},
	} {
		page := b.refuses(http.StatusUnprocessableEntity, words, func() webtest.Response { return b.Post("/history/new", append(fields, "name", "Kept")...) })
		if !strings.Contains(page.Body, `value="Kept"`) {
			t.Errorf("%s: the form lost what was typed", words)
		}
	}
	grown := b.Post("/history/new", append(liftFields("2026-03-18", "Barbell Curl", "32,5x8"), "more", "0")...)
	if strings.Count(grown.Body, `value="32,5"`) != 2 || len(b.stored().History.Workouts()) != 0 {
		t.Error("Add set should repeat the last line and save nothing")
	}
}

func TestCorrectingASlipRepairsRecordsChartsAndTargets(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.lift("2026-03-11", "Barbell Bench Press", "85x5", "85x5", "85x5")
	slip := liftFields("2026-03-18", "Barbell Bench Press", "86x5", "86x5", "846x5")
	b.refuses(http.StatusUnprocessableEntity, "846 kg is far above your usual", func() webtest.Response { return b.Post("/history/new", slip...) })
	b.enter(append(slip, "sure", "yes")...)
	b.shows(b.Get(benchPage), "records", "Heaviest weight 846 kg")
	b.shows(b.Get(benchPage), "next", "846")

	w := b.stored().History.Workouts()[1]
	late := b.draw("/history/"+w.ID+"?set="+w.Sets[0].ID, "set-form-"+w.Sets[0].ID)
	b.correct(w, 2, "weight", "86")
	page := b.Get(benchPage + "?chart=top")
	b.shows(page, "records", "Heaviest weight 86 kg", "Best estimated 1RM 100.3 kg")
	b.shows(page, "progress", "18 Mar 86 kg × 5 11 Mar 85 kg × 5", "!846")
	b.shows(page, "next", "87.5 kg × 5 3 sets", "!846")
	b.shows(b.Get("/history"), "totals", "16 Mar 1,290 kg 9 Mar 1,275 kg")

	b.refuses(http.StatusConflict, "changed somewhere else", func() webtest.Response { return late("reps", "6") })
	b.refuses(http.StatusUnprocessableEntity, "Type the reps", func() webtest.Response { return b.correct(w, 0, "reps", "") })
}

func TestSetsAreAddedMovedAndRemovedAfterwards(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	w := b.lift("2026-03-18", "Barbell Bench Press", "80x5", "60x10")
	path, row := "/history/"+w.ID, w.Rows[0].ID
	b.correct(w, 1, "exercise", "Barbell Row")
	b.submit(path+"?add="+row, "set-form-"+row, "reps", "4")
	b.submit(path+"?add=exercise", "set-form-exercise", "exercise", "Plank", "time", "1:30")
	b.Post(path+"/sets/"+w.Sets[0].ID+"/remove", "revision", fmt.Sprint(b.stored().History.Workout(w.ID).Revision))
	var got []string
	for _, set := range b.stored().History.Workout(w.ID).Sets {
		got = append(got, set.Exercise+" "+set.Label())
	}
	if want := "barbell-row 60 kg × 10, barbell-bench-press 80 kg × 4, plank 1 min 30 s"; strings.Join(got, ", ") != want {
		t.Errorf("stored %q, want %s", got, want)
	}
}

func TestADeletedWorkoutComesBackWithItsRecordsFor30Days(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.lift("2026-03-11", "Barbell Bench Press", "80x5")
	path := "/history/" + b.lift("2026-03-18", "Barbell Bench Press", "90x5", "90x4").ID
	b.refuses(http.StatusUnprocessableEntity, "Nothing was deleted", func() webtest.Response { return b.Post(path + "/delete") })

	undo := regexp.MustCompile(`name="change_id" value="([^"]+)"`).FindStringSubmatch(b.Post(path+"/delete", "confirm", "yes").Body)
	b.shows(b.Get(benchPage), "records", "Heaviest weight 80 kg")
	b.shows(b.Get(path), "", "restore it until 19 April")
	if undo == nil {
		t.Fatal("no Undo is offered")
	}
	b.Post("/undo", "change_id", undo[1])
	b.shows(b.Get(benchPage), "records", "Heaviest weight 90 kg")

	b.Post(path+"/delete", "confirm", "yes")
	b.site.Advance(30*24*time.Hour - time.Hour)
	b.shows(b.Get("/history/bin"), "deleted", "2 sets", "Restore")
	b.shows(b.Post(path+"/restore"), "", "90 kg × 5", "90 kg × 4", "Heaviest weight 90 kg was 80 kg")

	b.Post(path+"/delete", "confirm", "yes")
	b.site.Advance(30*24*time.Hour + time.Hour)
	b.shows(b.Get("/history/bin"), "deleted", "Nothing to restore")
	if page := b.Post(path + "/restore"); page.Status != http.StatusNotFound || len(b.stored().History.Workouts()) != 1 {
		t.Errorf("after 30 days, restoring answered %d", page.Status)
	}
}

func TestAWorkoutIsRepeatedOrSavedAsATemplate(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	w := b.lift("2026-03-11", "Barbell Bench Press", "80x5", "80x5")
	b.lift("2026-03-18", "Barbell Back Squat", "100x5")
	b.shows(b.submit("/history/"+w.ID, "template-form", "name", "Push"), "", "Push", "Barbell Bench Press", "!Barbell Back Squat")
	if plans := b.stored().Athlete.Plans; len(plans) != 1 || plans[0].Name != "Push" {
		t.Errorf("stored plans %+v", plans)
	}

	b.shows(b.Get("/history/"+w.ID), "", "Repeat")
	b.Post("/workout/start", "from", "last", "id", w.ID)
	live := b.stored().Live
	if live == nil || len(live.Sets) != 0 || len(live.Rows) != 1 || live.Rows[0].Exercise != "barbell-bench-press" || workout.CountTargets(live.Rows[0].Targets) != 2 {
		t.Errorf("the repeat is %+v", live)
	}
}

func TestWorkoutsAreFilteredAndPaged(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	for day := 1; day <= 13; day++ {
		b.enter(append(liftFields(fmt.Sprintf("2026-03-%02d", day), "Barbell Row", "60x8"), "name", fmt.Sprintf("Pull %d.", day))...)
	}
	b.enter(append(liftFields("2026-02-27", "Barbell Back Squat", "100x5"), "name", "<b>Legs</b>", "notes", "New SHOES")...)
	b.enter("type", "ride", "date", "2026-03-14", "minutes", "45", "name", "Commute")
	for query, texts := range map[string][]string{
		"":                              {"1–12 of 15", "Commute", "Pull 3.", "!Pull 2."},
		"page=2":                        {"13–15 of 15", "Pull 2.", "February 2026", "<b>Legs</b>", "!Pull 3."},
		"page=99":                       {"13–15 of 15"},
		"q=shoes":                       {"1 workout found", "Legs"},
		"q=row&page=2":                  {"13 workouts found", "Pull 1.", "!Legs"},
		"type=ride":                     {"1 workout found", "Commute"},
		"type=strength":                 {"14 workouts found", "!Commute"},
		"exercise=barbell-back-squat":   {"1 workout found", "Legs"},
		"from=2026-03-02&to=2026-03-03": {"2 workouts found", "Pull 2.", "Pull 3."},
		"from=2026-03-03&to=2026-03-02": {"after it ends"},
		"q=zebra":                       {"No workouts match"},
	} {
		b.shows(b.Get("/history?"+query), "workouts", texts...)
	}
	if !strings.Contains(b.Get("/history?q=row").Body, "page=2&amp;q=row") {
		t.Error("the link to the next page drops the search")
	}
}

func TestDaysAndWeeksAreLocalAcrossClockChanges(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.site.SetClock(time.Date(2026, 11, 4, 12, 0, 0, 0, time.UTC))
	b.Must("update_preferences", `{"timezone":"America/Los_Angeles"}`)
	walk := func(date, start, hours string) webtest.Response {
		return b.Post("/history/new", "type", "walk", "date", date, "start", start, "hours", hours)
	}
	// The clocks went forward at 02:00 on Sunday 8 March, and back at 02:00 on Sunday 1 November.
	b.shows(walk("2026-03-08", "01:00", "2"), "", "Sun 8 Mar 2026 · 01:00–04:00", "Time 2 h")
	b.shows(walk("2026-03-09", "00:15", "1"), "", "Mon 9 Mar 2026 · 00:15–01:15")
	b.shows(walk("2026-11-01", "00:30", "3"), "", "Sun 1 Nov 2026 · 00:30–02:30", "Time 3 h")
	b.shows(walk("2026-11-01", "23:00", "2"), "", "Sun 1 Nov 2026 · 23:00–01:00", "Time 2 h")
	b.shows(walk("2026-11-02", "01:30", "1"), "", "Mon 2 Nov 2026")

	for _, zone := range []string{"America/Los_Angeles", "Asia/Tokyo"} {
		b.Must("update_preferences", fmt.Sprintf(`{"timezone":%q}`, zone))
		page := b.Get("/history?chart=time&range=1y")
		b.shows(page, "totals", "2 Nov 1 h 26 Oct 5 h", "9 Mar 1 h 2 Mar 2 h")
		b.shows(page, "", "2-week streak")
		if !strings.Contains(page.Body, `aria-label="1 November: Walk, Walk`) || !strings.Contains(page.Body, `aria-label="2 November: Walk"`) {
			t.Errorf("in %s, the calendar should have two walks on 1 November and one on the 2nd", zone)
		}
	}
}

func TestBodyWeightIsChartedOverTime(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	weigh := func(weight, date string) webtest.Response {
		return b.submit("/history", "weigh-form", "weight", weight, "unit", "kg", "date", date)
	}
	weigh("82,4", "2026-03-01")
	weigh("18", "2026-03-19")
	b.shows(weigh("81", "2026-03-19"), "body-weight", "Body weight 81 kg", "1.4 kg", "19 Mar 81 kg 1 Mar 82.4 kg")
	b.refuses(http.StatusUnprocessableEntity, "Type your weight", func() webtest.Response { return weigh("", "2026-03-20") })
	b.Post("/history/measurements/remove", "date", "2026-03-19")
	if left := b.stored().History.BodyWeights; len(left) != 1 || left[0].Weight != measure.Of(82.4, measure.Kg) {
		t.Errorf("stored %+v", left)
	}
}
