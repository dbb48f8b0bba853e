package web_test

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"rerack/web/view/logger"
)

func TestEverySetIsOfferedLastTimesBand(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Must("save_training_plan", `{"plan":{"name":"P","days":[{"name":"A","slots":[{"exercise":"band-squat","sets":4,"reps":15}]}]}}`)
	b.Must("set_plan_status", `{"id":"P","action":"start"}`)
	b.Must("log_workout", `{"plan_day":"A","sets":[{"exercise":"band-squat","reps":15,"band":"red"},
		{"exercise":"band-squat","reps":15,"band":"blue"},{"exercise":"band-squat","reps":15,"band":"blue"}]}`)
	b.site.Advance(48 * time.Hour)
	b.Must("start_workout", `{"from":"plan"}`)
	var bands []string
	for _, target := range b.stored().Live.Rows[0].Targets {
		bands = append(bands, target.Band)
	}
	if !slices.Equal(bands, []string{"red", "blue", "blue", "blue"}) {
		t.Errorf("the bands are %q", bands)
	}
}

// followTwoWeeks starts a plan of two days, whose second week is a deload, and does its first week.
func followTwoWeeks(b logbook) {
	b.Must("save_training_plan", `{"plan":{"name":"P","blocks":[{"name":"Build","weeks":1},{"name":"Deload","weeks":1,"deload":true}],"days":[
		{"name":"A","slots":[{"exercise":"barbell-bench-press","sets":4,"reps":5}]},{"name":"B","slots":[{"exercise":"push-up","sets":4,"reps":5}]}]}}`)
	b.Must("set_plan_status", `{"id":"P","action":"start"}`)
	for range 2 {
		b.site.Advance(24 * time.Hour)
		b.Must("log_workout", `{"as_planned":true}`)
	}
}

func TestTheDayThatEndedAWeekShowsTheNextWeek(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	followTwoWeeks(b)
	page := b.Get("/plans/" + b.stored().Athlete.Plans[0].ID)
	b.shows(page, "", "Week 2 · Deload")
	b.shows(page, "day-1", "2 × ", "Start B", "!Week 1")
}

func TestADeloadIsNamedOffline(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	followTwoWeeks(b)
	var kit logger.Prepared
	if err := json.Unmarshal([]byte(b.Get("/workout/prepared").Body), &kit); err != nil {
		t.Fatal(err)
	}
	if next := kit.InTurn[0]; next.Source != "P · Week 2 · Deload" || !slices.Contains(next.EasedSources, "P · Week 2 · No deload after time off") {
		t.Errorf("it is %q, and after breaks %q", next.Source, next.EasedSources)
	}
}

func TestUsualWorkoutsAreWhole(t *testing.T) {
	t.Parallel()
	b := newLogbook(t) // A Friday.
	for _, date := range []string{"2026-03-03", "2026-03-10", "2026-03-11", "2026-03-17"} {
		b.Must("log_workout", `{"started_at":"`+date+`","sets":[{"exercise":"push-up","reps":10}]}`)
	}
	b.shows(b.Get("/"), "week", "usually 2 by", "!1.5")
}

func TestASoreSpotThatEasesOffersANewPlan(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Post("/plans/generate", "days", "2", "minutes", "30", "hurts", "knee", "then", "follow")
	b.site.Advance(20 * 24 * time.Hour)
	severity := "/constraints/" + b.stored().Athlete.Constraints[0].ID + "/severity"
	for _, step := range [][2]string{{"nagging", "Build it again"}, {"limiting", "!Build it again"}, {"nagging", "Build it again"}} {
		b.Post(severity, "severity", step[0])
		b.shows(b.Get("/"), "", step[1])
	}
	b.site.Advance(15 * 24 * time.Hour)
	b.shows(b.Get("/"), "", "!Build it again")
}
