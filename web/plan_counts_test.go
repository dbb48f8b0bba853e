package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"rerack/internal/app/workouts"
	"rerack/internal/engine/workout"
)

func TestSetsThatASoreSpotLeftOutWereNeverPlanned(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Must("save_training_plan", `{"plan":{"name":"P","days":[{"name":"A","slots":[{"exercise":"barbell-bench-press","sets":3,"reps":5},
		{"exercise":"leg-extension","sets":7,"reps":10}]}]}}`)
	b.Must("set_plan_status", `{"id":"P","action":"start"}`)
	b.Post("/constraints", "region", "knee", "severity", "limiting")
	b.Must("log_workout", `{"as_planned":true}`)
	b.Post("/constraints/" + b.stored().Athlete.Constraints[0].ID + "/resolve")
	v := b.stored()
	done := workout.Count(v.History.Latest(1)[0].Sets)
	b.shows(b.Get("/plans/"+v.Athlete.Plans[0].ID), "", fmt.Sprintf("%d of %[1]d sets done", done), "!Not done")
	b.shows(b.Get("/"), "week", fmt.Sprintf("%d of their %[1]d sets done", done))
}

func TestADeloadThatTimeOffStoodInForIsNotCalledOne(t *testing.T) {
	t.Parallel()
	const waived = "No deload after time off"
	b := newLogbook(t)
	b.Must("save_training_plan", `{"plan":{"name":"P","blocks":[{"name":"Build","weeks":1},{"name":"Deload","weeks":1,"deload":true}],
		"days":[{"name":"A","slots":[{"exercise":"barbell-bench-press","sets":4,"reps":5}]}]}}`)
	b.Must("set_plan_status", `{"id":"P","action":"start"}`)
	b.Must("log_workout", `{"as_planned":true}`)
	page := "/plans/" + b.stored().Athlete.Plans[0].ID
	offline := workouts.PrepareOffers(b.stored()).InTurn[0]
	if now, later := offline.Rows[0].Uncounted, offline.AfterBreaks[0].Rows[0].Uncounted; now != workout.Deload || later != "" {
		t.Errorf("offline, the lift is %q now and %q after a break", now, later)
	}
	b.site.Advance(2 * 24 * time.Hour)
	b.shows(b.Get("/"), "next-workout", "Week 2 · Deload", "2 sets")
	b.site.Advance(17 * 24 * time.Hour)
	b.shows(b.Get("/"), "next-workout", waived, "4 sets")
	for _, path := range []string{"/plans", page} {
		b.shows(b.Get(path), "", "Week 2 · "+waived, "!Week 2 · Deload")
	}
	if reply := fmt.Sprint(b.Must("get_training_plan", `{"week":2}`)); strings.Count(reply, waived) != 2 {
		t.Errorf("the next day and the week are %s", reply)
	}
	b.Must("log_workout", `{"as_planned":true}`)
	b.shows(b.Get(page), "", "Week 2 · "+waived)
}

func TestAPlanBuiltAroundASoreSpotCanBeBuiltAgain(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Post("/plans/generate", "days", "2", "minutes", "30", "goal", "muscle", "priorities", "back", "hurts", "knee", "then", "follow")
	b.shows(b.Get("/"), "", "!Build it again")
	b.Post("/constraints/" + b.stored().Athlete.Constraints[0].ID + "/resolve")
	today := b.Get("/")
	b.shows(today, "", "spares your knee", "Build it again")
	if !strings.Contains(today.Body, "/plans/generate?days=2&amp;goal=muscle&amp;minutes=30&amp;priorities=back") {
		t.Error("the link lacks the earlier answers")
	}
	b.Post("/plans/generate", "days", "2", "minutes", "30", "goal", "muscle", "priorities", "back", "then", "follow")
	b.shows(b.Get("/"), "", "!Build it again")
}
