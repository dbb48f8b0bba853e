package web_test

import (
	"fmt"
	"testing"
	"time"

	"rerack/internal/engine/workout"
)

func TestABlocksBestSetIsItsRecord(t *testing.T) {
	t.Parallel()
	l := newBlockLifter(t)
	for _, squats := range []string{"315 for 5", "315 for 3", "225 for 1"} {
		l.week(squats)
	}
	todayShows(t, l.Get("/"), "You finished Peak", "New: 347 lb")
	if got := fmt.Sprint(l.Must("get_training_context", `{}`).At("plan", "round_over", "maxes", 0, "best_set")); got != "315 lb × 5" {
		t.Errorf("the best set is %s", got)
	}
}

func TestFiveRepsShowNoLessThanThree(t *testing.T) {
	t.Parallel()
	l := newBlockLifter(t)
	for _, squats := range []string{"315 for 5", "225 for 3", "225 for 1"} {
		l.week(squats)
	}
	todayShows(t, l.Get("/"), "New: 347 lb")
}

func TestYearsAwayAreEasedByMoreThanATenth(t *testing.T) {
	t.Parallel()
	l := newBlockLifter(t)
	l.Must("log_workout", `{"started_at":"2022-10-02T12:00:00Z","sets":[{"exercise":"barbell-back-squat","weight":225,"reps":5}]}`)
	years := int(l.site.Look(l.Workspace).Now.Sub(time.Date(2022, 10, 2, 0, 0, 0, 0, time.UTC)).Hours()/24/365 + 0.5)
	todayShows(t, l.Get("/"), fmt.Sprintf("Squat for %d years", years), "Go 30% lighter")
	l.Post("/today/lighter")
	draft := l.site.Look(l.Workspace).Draft
	if got := new(workout.Wording).Targets(workout.WithoutWarmups(draft.Rows[0].Targets)); got != "2 × 6 at 165 lb" {
		t.Errorf("after the press the draft has %s", got)
	}
}
