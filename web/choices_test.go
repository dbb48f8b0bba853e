package web_test

import (
	"testing"

	"rerack/internal/testkit/webtest"
)

func TestRepsAreQueriedForTheirLoadInTheLogger(t *testing.T) {
	t.Parallel()
	tab := openLogger(t, nil)
	tab.Type(nextReps, "38")
	tab.Press(nextTick)
	tab.WaitForText("38 reps at 80 lb is far more than usual")
	tab.Press("#query-no")
	tab.Type(nextReps, "12")
	tab.Press(nextTick)
	tab.wantSets("80 lb × 12")
}

func TestABodyWeightExerciseShowsItsSteps(t *testing.T) {
	t.Parallel()
	v := webtest.Start(t).Visit()
	todayShows(t, v.Get("/exercises/push-up"), "Incline Push-Up", "Easier", "Decline Push-Up", "Harder")
	if reply := v.Must("get_exercise_progress", `{"exercise":"push-up"}`); reply.At("easier") != "incline-push-up" || reply.At("harder") != "decline-push-up" {
		t.Error(reply.Body)
	}
}

func TestABareNameIsStoredAsTheLiftTheGymHas(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	v := freshImporter(site)
	v.Must("switch_gym", `{"name":"Home","description":"dumbbells only"}`)
	v.Must("log_workout", `{"started_at":"2025-03-01","sets":[{"exercise":"floor press","weight":15,"unit":"lb","reps":12}]}`)
	if got := site.Look(v.Workspace).History.Exercises(); len(got) != 1 || got[0] != "dumbbell-floor-press" {
		t.Errorf("stored as %v", got)
	}
}
