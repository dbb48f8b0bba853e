package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"rerack/internal/engine/workout"
	"rerack/internal/testkit/webtest"
)

const threeWeeks = `{"expected_revision":0,"plan":{"name":"Peak",
"training_maxes":[{"exercise":"barbell-back-squat","weight":335,"unit":"lb"},{"exercise":"barbell-bench-press","weight":200,"unit":"lb"}],
"days":[{"name":"Main","slots":[
{"exercise":"barbell-back-squat","weeks":[{"targets":[{"reps":6,"percent":70},{"reps":6,"percent":70}]},{"targets":[{"reps":3,"percent":85}]},{"targets":[{"reps":1,"rpe":10}]}]},
{"exercise":"barbell-bench-press","targets":[{"reps":5,"percent":75}]}]}]}}`

// blockLifter follows threeWeeks in a pound gym.
type blockLifter struct {
	*webtest.Visitor
	site *webtest.Site
	plan string
}

func newBlockLifter(t *testing.T) blockLifter {
	t.Helper()
	site := webtest.Start(t)
	v := site.Visit()
	v.Post("/settings/reset", "to", "empty", "confirm", "yes", "unit", "lb")
	v.Must("save_training_plan", threeWeeks)
	v.Must("set_plan_status", `{"id":"Peak","action":"start"}`)
	return blockLifter{v, site, "/plans/" + site.Look(v.Workspace).Athlete.ActivePlan().ID}
}

func (l blockLifter) say(phrase string) webtest.Response {
	revision := l.site.Look(l.Workspace).Live.Revision
	return l.Must("log_active_sets", fmt.Sprintf(`{"expected_revision":%d,"sets":[{"phrase":%q}]}`, revision, phrase))
}

// week does the plan's next day, and lets a week pass.
func (l blockLifter) week(squats string) {
	l.Must("start_workout", `{"from":"plan"}`)
	l.say("back squat " + squats)
	l.say("bench press 150 for 5")
	l.Post("/workout/" + l.site.Look(l.Workspace).Live.ID + "/finish")
	l.site.Advance(7 * 24 * time.Hour)
}

func (l blockLifter) nextSquats() string {
	return fmt.Sprint(l.Must("get_training_plan", `{}`).At("next_day", "targets", 0))
}

func TestTheEndOfABlockOffersWhatWasLifted(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		single, suggested string
		answer            []string
		next              string
	}{
		"new maxes":   {"355 for 1", "355", []string{"/again", "maxes", "new"}, "2 × 6 at 250 lb"},
		"as it is":    {"355 for 1", "355", []string{"/again"}, "2 × 6 at 235 lb"},
		"a lower max": {"315 for 1 at rpe 10", "315", []string{"/again", "maxes", "new"}, "2 × 6 at 220 lb"},
		"ended":       {"355 for 1", "355", []string{"/status", "action", "archive"}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := newBlockLifter(t)
			l.week("235 for 6, 6")
			l.week("285 for 3")
			if strings.Contains(l.Get("/").Body, "You finished") {
				t.Fatal("the block is over before its last week")
			}
			l.week(c.single)
			todayShows(t, l.Get("/"), "You finished Peak", "Training max 335 lb", "New: "+c.suggested+" lb", "Round 2, week 1")
			over := l.Must("get_training_context", `{}`)
			if got := fmt.Sprint(over.At("plan", "round_over", "maxes", 0, "suggested"), over.At("plan", "round_over", "maxes", 1, "suggested")); got != c.suggested+" <nil>" {
				t.Errorf("the context suggests %s", got)
			}
			l.Post(l.plan+c.answer[0], c.answer[1:]...)
			if strings.Contains(l.Get("/").Body, "You finished") {
				t.Error("Today asks again")
			}
			if running := l.site.Look(l.Workspace).Athlete.ActivePlan() != nil; running != (c.next != "") {
				t.Fatalf("running is %v", running)
			}
			if c.next != "" && !strings.HasSuffix(l.nextSquats(), c.next) {
				t.Errorf("next is %s, want %s", l.nextSquats(), c.next)
			}
		})
	}
}

func TestTrainingOnAnswersTheEndOfABlock(t *testing.T) {
	t.Parallel()
	l := newBlockLifter(t)
	for _, squats := range []string{"235 for 6, 6", "285 for 3", "355 for 1", "235 for 6, 6"} {
		l.week(squats)
	}
	l.Post(l.plan+"/again", "maxes", "new") // from a page that was left open
	if page := l.Get("/").Body; strings.Contains(page, "You finished") || !strings.Contains(page, "Round 2, week 2") || !strings.HasSuffix(l.nextSquats(), "285 lb") {
		t.Errorf("the second round did not go on as it was: %s", l.nextSquats())
	}
}

func TestABreakIsSaidAndWrittenLoadsWaitForAPress(t *testing.T) {
	t.Parallel()
	l := newBlockLifter(t)
	l.week("235 for 6, 6")
	l.site.Advance(7 * 24 * time.Hour)
	if strings.Contains(l.Get("/").Body, "plan-break") {
		t.Error("one missed week counts as a break")
	}
	l.site.Advance(7 * 24 * time.Hour)
	todayShows(t, l.Get("/"), "Squat or Barbell Bench Press for 3 weeks", "Back to week 1")
	if away := l.Must("get_training_context", `{}`); fmt.Sprint(away.At("plan", "break", "back_to_week")) != "1" || !strings.HasSuffix(l.nextSquats(), "285 lb") {
		t.Errorf("next is %s, and the context says %v", l.nextSquats(), away.At("plan"))
	}
	l.Post("/today/lighter")
	draft := l.site.Look(l.Workspace).Draft
	if got := new(workout.Wording).Targets(workout.WithoutWarmups(draft.Rows[0].Targets)); got != "1 × 3 at 255 lb" || strings.Contains(l.Get("/").Body, "plan-break") {
		t.Errorf("after the press the draft has %s, or Today still asks", got)
	}
}

func TestAnAttemptIsNoWeightForTheSetsLeft(t *testing.T) {
	t.Parallel()
	for _, phrase := range []string{"squat 370 missed", "squat 370x0", "squat 345 for 1"} {
		l := newBlockLifter(t)
		l.Must("start_workout", `{"from":"plan"}`)
		l.say(phrase)
		live := l.site.Look(l.Workspace).Live
		todo := workout.WithoutWarmups(live.Todo("r1"))
		if got := live.Offered("r1", todo[0], "lb").Label(); len(live.Sets) != 1 || got != "235 lb" {
			t.Errorf("after %q the next set is at %s", phrase, got)
		}
	}
}

func TestAChangeLineGivesTheEffortThatWasStored(t *testing.T) {
	t.Parallel()
	l := newBlockLifter(t)
	l.Must("start_workout", `{"from":"plan"}`)
	reply := l.say("squat 235 for 6, 6 felt like a 9")
	if said, sets := fmt.Sprint(reply.At("changes")), l.site.Look(l.Workspace).Live.Sets; sets[1].RPE != 9 || !strings.Contains(said, "235 lb × 6; 235 lb × 6 at RPE 9") {
		t.Errorf("stored %v, and said %s", sets, said)
	}
}

func TestAPrecautionIsNotAskedAboutAMonthLater(t *testing.T) {
	t.Parallel()
	l := newBlockLifter(t)
	l.Must("set_training_constraint", `{"action":"add","region":"shoulder","severity":"limiting"}`)
	for _, asks := range []bool{true, false} {
		l.site.Advance(15 * 24 * time.Hour)
		onPage, inContext := strings.Contains(l.Get("/").Body, "Does it still hurt?"), l.Must("get_training_context", `{}`).At("ask_if_still_hurts") != nil
		if onPage != asks || inContext != asks {
			t.Errorf("Today asks: %v, and the context: %v; want %v", onPage, inContext, asks)
		}
	}
}

func TestGoingAgainCountsTheRounds(t *testing.T) {
	t.Parallel()
	l := newBlockLifter(t)
	for _, next := range []string{"Round 2, week 1", "Round 3, week 1"} {
		for _, squats := range []string{"235 for 6, 6", "285 for 3", "335 for 1"} {
			l.week(squats)
		}
		todayShows(t, l.Get("/"), "You finished Peak", next)
		l.Post(l.plan + "/again")
		todayShows(t, l.Get("/"), next)
	}
}

func TestAMaxThatRoseIsSaidAndKeptOnGoingAgain(t *testing.T) {
	t.Parallel()
	l := newBlockLifter(t)
	l.Must("set_progression_rule", `{"exercise":"barbell-back-squat","rule":{"policy":"linear","step":10}}`)
	for _, round := range []struct{ was, now, next string }{{"335", "345", "240"}, {"345", "355", "250"}} {
		for _, squats := range []string{"250 for 6, 6", "300 for 3", "335 for 1"} {
			l.week(squats)
		}
		todayShows(t, l.Get("/"), "Training max rises from "+round.was+" lb to "+round.now+" lb for the next round", ">Go again<")
		todayShows(t, l.Get(l.plan), "Up from "+round.was+" lb")
		before := l.nextSquats()
		l.Post(l.plan + "/again")
		if after := l.nextSquats(); after != before || !strings.HasSuffix(after, round.next+" lb") {
			t.Errorf("the card offered %s, and going again %s", before, after)
		}
	}
}

func TestAMissedLiftSaysSoToAnAgent(t *testing.T) {
	t.Parallel()
	l := newBlockLifter(t)
	l.week("350x0")
	if reply := l.Must("get_exercise_progress", `{"exercise":"barbell-back-squat"}`); reply.At("sessions", 0, "sets", 0, "missed") != true {
		t.Error(reply.At("sessions"))
	}
}

func TestSwappingBackKeepsALiftRising(t *testing.T) {
	t.Parallel()
	l := newBlockLifter(t)
	week := func(weight int) string {
		return fmt.Sprintf(`{"targets":[%[1]s,%[1]s,%[1]s,%[1]s]}`, fmt.Sprintf(`{"reps":6,"weight":%d,"unit":"lb"}`, weight))
	}
	l.Must("save_training_plan", fmt.Sprintf(`{"expected_revision":0,"plan":{"name":"Rise","days":[{"name":"Main","slots":[
{"exercise":"barbell-back-squat","rule":{"policy":"linear","step":10},"weeks":[%[1]s,%[1]s,%[1]s,%[2]s]},
{"exercise":"barbell-bench-press","sets":1,"reps":5}]}]}}`, week(240), week(300)))
	l.Must("set_plan_status", `{"id":"Rise","action":"start"}`)
	l.week("240 for 6, 6, 6, 6")
	l.Must("start_workout", `{"from":"plan"}`)
	live := func() *workout.Workout { return l.site.Look(l.Workspace).Live }
	edit := func(ops string) {
		l.Must("edit_active_workout", fmt.Sprintf(`{"expected_revision":%d,"ops":[%s]}`, live().Revision, ops))
	}
	edit(`{"op":"unavailable","equipment":["rack"]}`)
	l.say(live().Rows[0].Exercise + " 185 for 6, 6")
	edit(`{"op":"available"},{"op":"replace","exercise":"r1","with":"barbell-back-squat"}`)
	back := live().Rows[1]
	if got := new(workout.Wording).Targets(workout.WithoutWarmups(back.Targets)); got != "2 × 6 at 250 lb" || back.Slot == "" {
		t.Errorf("back in slot %q with %s", back.Slot, got)
	}
	l.say("back squat 250 for 6, 6")
	l.Post("/workout/" + live().ID + "/finish")
	l.site.Advance(7 * 24 * time.Hour)
	if !strings.HasSuffix(l.nextSquats(), "4 × 6 at 260 lb") {
		t.Errorf("week 3 has %s", l.nextSquats())
	}
}

func TestTheEndOfABlockWaitsWithItsPlanAndHidesNoBreak(t *testing.T) {
	t.Parallel()
	l := newBlockLifter(t)
	for _, squats := range []string{"235 for 6, 6", "285 for 3", "355 for 1"} {
		l.week(squats)
	}
	l.Post(l.plan+"/status", "action", "pause", "date", l.site.Now().AddDate(0, 0, 14).Format(time.DateOnly))
	if page := l.Get("/").Body; !strings.Contains(page, "waits until") || strings.Contains(page, "You finished") {
		t.Error("Today asks about a plan that waits")
	}
	l.site.Advance(14 * 24 * time.Hour)
	todayShows(t, l.Get("/"), "You finished Peak", "You have not done")
	if context := l.Must("get_training_context", `{}`); context.At("plan", "round_over") == nil || context.At("plan", "break") == nil {
		t.Errorf("an agent reads %v", context.At("plan"))
	}
}
