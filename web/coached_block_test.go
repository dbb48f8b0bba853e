package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"rerack/internal/testkit/webtest"
)

const weekdayBlock = `{"expected_revision":0,"plan":{"name":"Block","days":[
{"name":"Monday","weekday":"monday","slots":[{"exercise":"barbell-back-squat","targets":[{"reps":5,"weight":200,"unit":"lb"}]}]},
{"name":"Friday","weekday":"friday","slots":[
{"exercise":"barbell-back-squat","weeks":[{"skip":true},{"skip":true},{"skip":true},{"sets":1,"reps":1}]},
{"exercise":"barbell-bench-press","targets":[{"reps":5,"weight":150,"unit":"lb"}]}]}]}}`

func followWeekdayBlock(t *testing.T, on time.Weekday) blockLifter {
	t.Helper()
	site := webtest.Start(t)
	v := site.Visit()
	v.Post("/settings/reset", "to", "empty", "confirm", "yes", "unit", "lb")
	l := blockLifter{Visitor: v, site: site}
	l.waitFor(on)
	v.Must("save_training_plan", weekdayBlock)
	v.Must("set_plan_status", `{"id":"Block","action":"start"}`)
	l.plan = "/plans/" + site.Look(v.Workspace).Athlete.ActivePlan().ID
	return l
}

func (l blockLifter) waitFor(day time.Weekday) {
	for l.site.Look(l.Workspace).Local().Weekday() != day {
		l.site.Advance(24 * time.Hour)
	}
}

// train does the day on offer on the next such weekday, and returns the workout's name.
func (l blockLifter) train(day time.Weekday, phrase string) string {
	l.waitFor(day)
	l.Must("start_workout", `{"from":"plan"}`)
	l.say(phrase)
	live := l.site.Look(l.Workspace).Live
	l.Post("/workout/" + live.ID + "/finish")
	return live.Name
}

func TestAPlanFollowedLateInTheWeekCanWaitForMonday(t *testing.T) {
	t.Parallel()
	l := followWeekdayBlock(t, time.Friday)
	monday := l.site.Look(l.Workspace).Local().AddDate(0, 0, 3).Format(time.DateOnly)
	todayShows(t, l.Get("/"), "starts without Monday", "Start on Monday", `value="`+monday+`"`)
	l.Must("log_workout", `{"type":"ride","duration_s":1800}`)
	todayShows(t, l.Get("/"), "0 of 1 planned workout done")
	l.Post(l.plan+"/status", "action", "start", "date", monday)
	l.waitFor(time.Monday)
	if page := l.Get("/").Body; strings.Contains(page, "starts without") || !strings.Contains(page, "Squat day") {
		t.Error("Monday does not begin the plan")
	}
}

func TestAPausedPlanHasNothingToDo(t *testing.T) {
	t.Parallel()
	l := followWeekdayBlock(t, time.Monday)
	l.train(time.Monday, "back squat 200 for 5")
	todayShows(t, l.Get("/"), "To do: Friday")
	l.Post(l.plan+"/status", "action", "pause", "date", l.site.Look(l.Workspace).Local().AddDate(0, 0, 14).Format(time.DateOnly))
	for range 2 {
		if strings.Contains(l.Get("/").Body, "planned workouts done") {
			t.Error("Today counts the days of a paused plan")
		}
		l.site.Advance(7 * 24 * time.Hour)
	}
}

func TestGoingBackIsNotOfferedOnceThePlanIsResumed(t *testing.T) {
	t.Parallel()
	l := followWeekdayBlock(t, time.Monday)
	l.train(time.Monday, "back squat 200 for 5")
	l.train(time.Friday, "bench press 150 for 5")
	l.site.Advance(17 * 24 * time.Hour)
	todayShows(t, l.Get("/"), "Back to week 1")
	l.train(time.Monday, "back squat 200 for 5")
	l.waitFor(time.Friday)
	if page := l.Get("/").Body; !strings.Contains(page, "Bench Press for 3 weeks") || strings.Contains(page, "Back to week") {
		t.Error("Today is silent on the bench press, or offers to undo Monday")
	}
}

func TestAWeekdaysWorkoutIsNamedForThatWeeksLifts(t *testing.T) {
	t.Parallel()
	if name := followWeekdayBlock(t, time.Friday).train(time.Friday, "bench press 150 for 5"); name != "Bench Press day" {
		t.Error(name)
	}
}

func TestTodaySaysOneThingOfALayoff(t *testing.T) {
	t.Parallel()
	l := followWeekdayBlock(t, time.Monday)
	l.Must("start_workout", `{"from":"empty"}`)
	l.say("back squat 225 for 5")
	l.say("bench press 185 for 5")
	l.Post("/workout/" + l.site.Look(l.Workspace).Live.ID + "/finish")
	l.site.Advance(23 * 7 * 24 * time.Hour)
	if page := l.Get("/").Body; !strings.Contains(page, "Squat for 23 weeks") || strings.Contains(page, "targets allow") || !strings.Contains(page, "200 lb") {
		t.Error("the written weight was eased unasked, or Today says both things")
	}
}

func TestGoingBackIsNotOfferedAfterAMoveOn(t *testing.T) {
	t.Parallel()
	l := followWeekdayBlock(t, time.Monday)
	l.train(time.Monday, "back squat 200 for 5")
	l.site.Advance(21 * 24 * time.Hour)
	l.Post(l.plan+"/status", "action", "go_to", "week", "3")
	if page := l.Get("/").Body; !strings.Contains(page, "Squat for 3 weeks") || strings.Contains(page, "Back to week") {
		t.Error("Today is silent on the break, or offers to undo the move")
	}
}

func TestAPauseSaysWhereTheLastDayGoes(t *testing.T) {
	t.Parallel()
	l := followWeekdayBlock(t, time.Monday)
	l.train(time.Monday, "back squat 200 for 5")
	l.train(time.Friday, "bench press 150 for 5")
	v := l.site.Look(l.Workspace)
	date := func(days int) string { return v.Local().AddDate(0, 0, days).Format(time.DateOnly) }
	reply := l.Must("set_plan_status", `{"id":"Block","action":"pause","date":"`+date(17)+`"}`)
	if want := "moves from " + v.DateLabel(date(21)) + " to " + v.DateLabel(date(35)); !strings.Contains(reply.Body, want) {
		t.Errorf("no %q in %s", want, reply.Body)
	}
	if reply = l.Must("set_plan_status", `{"id":"Block","action":"pause"}`); !strings.Contains(reply.Body, "moves later") {
		t.Error(reply.Body)
	}
}

func TestAWrittenRunCanBeEasedAfterABreak(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Must("save_training_plan", `{"plan":{"name":"10K","days":[{"name":"Long","slots":[{"exercise":"running",
		"weeks":[{"sets":1,"distance_m":5000},{"sets":1,"distance_m":6000},{"sets":1,"distance_m":7000}]}]}]}}`)
	b.Must("set_plan_status", `{"id":"10K","action":"start"}`)
	b.Must("log_workout", `{"as_planned":true}`)
	b.site.Advance(21 * 24 * time.Hour)
	todayShows(t, b.Get("/"), "Running for 3 weeks", "Go 10% shorter", "Back to week 1")
	b.Post("/today/lighter")
	metres := func() float64 { return b.stored().Draft.Rows[0].Targets[0].Metres }
	if metres() != 5400 || strings.Contains(b.Get("/").Body, "plan-break") {
		t.Errorf("after the press the run is %v m, or Today still asks", metres())
	}
	b.Must("start_workout", `{"from":"draft"}`)
	b.Must("edit_active_workout", fmt.Sprintf(`{"expected_revision":%d,"ops":[{"op":"scale","percent":100}]}`, b.stored().Live.Revision))
	if row := b.stored().Live.Rows[0]; row.Targets[0].Metres != 6000 || row.Uncounted != "" {
		t.Errorf("at 100%% it is %+v", row)
	}
}
