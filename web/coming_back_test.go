package web_test

import (
	"fmt"
	"testing"
	"time"
)

func TestTodayMentionsABreak(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.lift("2026-03-10", "Barbell Bench Press", "60x5", "60x5", "60x5")
	b.Must("save_training_plan", `{"plan":{"name":"Push","days":[{"name":"A","slots":[{"exercise":"barbell-bench-press","sets":3,"reps":5}]}]}}`)
	b.Must("set_plan_status", fmt.Sprintf(`{"id":%q,"action":"start"}`, b.stored().Athlete.Plans[0].ID))
	b.shows(b.Get("/"), "next-workout", "62.5 kg", "!Welcome back")
	b.site.Advance(7 * 24 * time.Hour)
	b.shows(b.Get("/"), "next-workout", "60 kg", "17 days ago", "allow for that")
	b.site.Advance((62*7-17)*24*time.Hour - 3*time.Hour)
	b.shows(b.Get("/"), "next-workout", "14 months ago")
	b.shows(b.Get(benchPage), "", "14 months away")
}

func TestWhatAConstraintRulesOutIsNotNeglected(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	for _, day := range []string{"02", "08", "12", "16", "19"} {
		b.lift("2026-03-"+day, "Barbell Bench Press", "60x5", "60x5")
	}
	b.shows(b.Get("/"), "week", "Lats", "Quads")
	b.Post("/constraints", "region", "knee", "severity", "limiting")
	b.shows(b.Get("/"), "week", "Lats", "!Quads")
	b.Post("/constraints/" + b.stored().Athlete.Constraints[0].ID + "/resolve")
	b.site.Advance(time.Hour)
	b.shows(b.Get("/"), "week", "Lats", "!Quads")
}

func TestAnExceptionEndsWhenItsConstraintWorsens(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Post("/constraints", "region", "knee", "severity", "limiting")
	at := "/constraints/" + b.stored().Athlete.Constraints[0].ID
	allowed := func() bool {
		v := b.stored()
		return v.Judge().Allows(v.Movement("wall-sit"))
	}
	for name, worsen := range map[string]func(){
		"by its severity": func() { b.Post(at+"/severity", "severity", "out") },
		"reported again":  func() { b.Post("/constraints", "region", "knee", "severity", "out") },
	} {
		b.Post(at+"/allow", "exercise", "wall-sit")
		if b.Post(at+"/severity", "severity", "limiting"); !allowed() {
			t.Fatalf("%s: the exception did not outlast an easing", name)
		}
		if worsen(); allowed() {
			t.Errorf("%s: the exception outlasted a worsening", name)
		}
	}
}
