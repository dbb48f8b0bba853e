package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/plan"
	"rerack/internal/testkit/webtest"
)

func TestExercisesAreSearchedFilteredAndMarked(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.lift("2026-03-18", "Barbell Back Squat", "100x5")
	b.Post("/constraints", "region", "knee", "severity", "limiting")
	b.Must("switch_gym", `{"name":"Club","description":"no leg press"}`)
	for query, texts := range map[string][]string{
		"q=rdl":                          {"Romanian Deadlift"},
		"q=leg+press":                    {"Leg Press Excluded", "knee work. Club has no leg press"},
		"show=done":                      {"1 exercise", "Barbell Back Squat Excluded", "18 Mar: 100 kg × 5"},
		"q=squat&show=available":         {"!Excluded"},
		"muscle=biceps&equipment=cable":  {"Cable Curl", "!Barbell Curl", "!Triceps Pushdown"},
		"muscle=chest&equipment=barbell": {"Barbell Bench Press", "!Dumbbell"},
		"q=zzzz":                         {"No exercise matches", "Create an exercise"},
		"page=2":                         {"Previous", "Next", "!Barbell Back Squat"},
	} {
		b.shows(b.Get("/exercises?"+query), "results", texts...)
	}
	b.shows(b.Get("/exercises/barbell-back-squat"), "", "Excluded from your workouts", "Your sore knee")
}

func TestTheRuleEditorChangesTheNextTarget(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.lift("2026-03-18", "Barbell Bench Press", "80x5", "80x5", "80x5")
	b.shows(b.Get(benchPage), "next", "82.5 kg × 5 3 sets", "You did 80 kg × 5, 5, 5", "Follows your lifting", "18 Mar 80 kg × 5, 5, 5")
	before := b.stored().Revision
	if b.submit(benchPage, "rule-form"); b.stored().Revision != before {
		t.Error("saving the untouched form changed something")
	}

	late := b.draw(benchPage, "rule-form")
	b.shows(b.submit(benchPage, "rule-form", "step", "7,5"), "next", "87.5 kg × 5", "add 7.5 kg")
	b.refuses(http.StatusConflict, "changed somewhere else", func() webtest.Response { return late("sets", "5") })
	b.shows(b.submit(benchPage, "rule-form", "next_weight", "72,5"), "next", "72.5 kg × 5", "add 7.5 kg")

	b.refuses(http.StatusUnprocessableEntity, "Write each stage as", func() webtest.Response {
		return b.submit(benchPage, "rule-form", "policy", "stages", "stages", "five by three")
	})
	b.submit(benchPage, "rule-form", "policy", "stages", "stages", "5 × 3+; 6X2")
	rule := b.stored().Athlete.Settings("barbell-bench-press").Rule
	if !rule.Equal(plan.Rule{Policy: plan.Stages, Step: 7.5, Stages: []plan.Stage{{Sets: 5, Reps: 3, AMRAP: true}, {Sets: 6, Reps: 2}}}) {
		t.Errorf("stored %+v", rule)
	}
}

func TestAnExerciseIsLikedDislikedAndNoted(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	for _, opinion := range []athlete.Opinion{athlete.Dislike, athlete.Neutral, athlete.Like} {
		b.submit(benchPage, "opinion", "opinion", string(opinion))
		if got := b.stored().Athlete.Settings("barbell-bench-press").Opinion; got != opinion {
			t.Errorf("stored %q after %q", got, opinion)
		}
	}
	b.shows(b.Get("/exercises?show=liked"), "results", "1 exercise", "Barbell Bench Press")
	b.refuses(http.StatusUnprocessableEntity, "Choose Like or Dislike", func() webtest.Response { return b.Post(benchPage+"/opinion", "opinion", "love") })
	b.shows(b.submit(benchPage, "pinned-note", "note", "Pins at <7>"), "next", "Pins at <7>")
}

func TestACustomExerciseIsMadeRenamedAndMerged(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	made := b.submit("/exercises/new", "new-exercise", "name", "Garage <i>press</i>", "like", "barbell bench press")
	b.shows(made, "", "Garage <i>press</i>", "Works Chest")
	b.refuses(http.StatusConflict, "Barbell Row", func() webtest.Response { return b.Post("/exercises/new", "name", "barbell ROW") })
	b.lift("2026-03-11", "Barbell Bench Press", "80x5")
	w := b.lift("2026-03-18", "Garage <i>press</i>", "90x5")

	b.submit(made.Path, "edit-exercise-form", "name", "Shed press")
	b.shows(b.Get("/history/"+w.ID), "", "Shed press", "90 kg × 5")
	b.shows(b.Get("/exercises?show=custom"), "results", "1 exercise", "Shed press My own")

	if page := b.Post(benchPage+"/merge", "into", "Shed press"); page.Status == http.StatusOK {
		t.Error("a catalog exercise was merged away")
	}
	merged := b.submit(made.Path, "merge-exercise-form", "into", "Barbell Bench Press")
	b.shows(merged, "records", "Heaviest weight 90 kg")
	b.shows(merged, "sessions", "18 Mar", "11 Mar")
	if set := b.stored().History.Workout(w.ID).Sets[0]; merged.Path != benchPage || set.ID != w.Sets[0].ID || set.Exercise != "barbell-bench-press" {
		t.Errorf("the merge led to %s, and left %+v", merged.Path, set)
	}
	b.refuses(http.StatusNotFound, "may have been merged", func() webtest.Response { return b.Get(made.Path) })
}

func TestAssistanceIsNeverAOneRepMax(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.lift("2026-03-11", "Assisted Dip", "61x8")
	page := b.Get("/exercises/" + b.lift("2026-03-18", "Assisted Dip", "54x8").Sets[0].Exercise)
	b.shows(page, "records", "54 kg", "!61", "!1RM")
	b.shows(page, "progress", "lower is better", "!1RM", "!Volume")
}

func TestARecordKeepsTheUnitItWasLiftedIn(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Post("/workout/start", "from", "last", "id", b.lift("2026-03-18", "Barbell Bench Press", "50x5").ID)
	b.Must("update_preferences", `{"unit":"lb"}`)
	b.Must("log_active_sets", fmt.Sprintf(`{"expected_revision":%d,"sets":[{"exercise":"r1","weight":115,"reps":5}]}`, b.stored().Live.Revision))
	b.Must("finish_workout", fmt.Sprintf(`{"expected_revision":%d}`, b.stored().Live.Revision))
	b.shows(b.Get(benchPage), "records", "Heaviest weight 115 lb")
	if set := b.stored().History.Workouts()[1].Sets[0]; !strings.HasPrefix(set.Label(), "115 lb") {
		t.Errorf("stored %s", set.Label())
	}
}
