package tools_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/workout"
	"rerack/internal/testkit/apptest"
	"rerack/internal/tools"
)

// withAGap follows a plan from Monday 2 March 2026 for some weeks, all but week 2's Lower on 11 March. It is then a Monday.
func withAGap(t *testing.T, weeks int) *agent {
	t.Parallel()
	world := apptest.New(t)
	world.SetClock(time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC))
	a := &agent{World: world, t: t, registry: tools.NewRegistry(world.App), id: world.Empty()}
	a.must("save_training_plan", `{"plan":{"name":"W","days":[
		{"name":"Upper","weekday":"monday","slots":[{"exercise":"barbell-bench-press","targets":[{"weight":135,"reps":5}]}]},
		{"name":"Lower","weekday":"wednesday","slots":[{"exercise":"barbell-back-squat","sets":1,"reps":5,"rule":{"policy":"linear","step":10}}]}]}}`)
	a.must("set_plan_status", `{"id":"W","action":"start"}`)
	for week := 1; week <= weeks; week++ {
		a.must("log_workout", `{"as_planned":true,"plan_day":"Upper"}`)
		a.Advance(2 * apptest.Day)
		if week != 2 {
			a.must("log_workout", `{"plan_day":"Lower","sets":[{"exercise":"barbell-back-squat","weight":%d,"reps":5}]}`, 185+10*week)
		}
		a.Advance(5 * apptest.Day)
	}
	return a
}

func TestALateWorkoutAsPlannedIsThatOfItsDate(t *testing.T) {
	a := withAGap(t, 5)
	a.must("draft_workout", `{"mode":"plan"}`)
	for _, said := range []string{`"plan_day":"Lower",`, `"plan_day":"Lower","plan_week":2,`, ``} {
		reply := a.must("log_workout", `{%s"as_planned":true,"started_at":"2026-03-11T18:00","duration_s":2400}`, said)
		w := a.stored().Workout(reply.at("workout.id"))
		if top := w.Sets[len(w.Sets)-1]; w.Week != 2 || top.Exercise != "barbell-back-squat" || top.Value != 205 {
			t.Errorf("%s stored week %d, %s at %v", said, w.Week, top.Exercise, top.Value)
		}
		if a.stored().Draft == nil {
			t.Errorf("%s dropped today's draft", said)
		}
		a.must("undo_last_change", `{"change_id":%q}`, reply.at("change_id"))
	}
}

func TestAWorkoutFromBeforeAMoveKeepsItsWeek(t *testing.T) {
	a := withAGap(t, 2)
	a.must("set_plan_status", `{"id":"W","action":"go_to","week":5}`)
	for _, when := range []string{"straight after the move", "a workout later"} {
		reply := a.must("log_workout", `{"plan_day":"Lower","started_at":"2026-03-11T18:00","sets":[{"exercise":"squat","weight":205,"reps":5}]}`)
		apptest.Equal(t, when, a.stored().Workout(reply.at("workout.id")).Week, 2)
		a.must("undo_last_change", `{"change_id":%q}`, reply.at("change_id"))
		a.must("log_workout", `{"as_planned":true,"plan_day":"Upper"}`)
	}
}

func TestAPlansFirstWorkoutMayBeOlderThanItsMaxes(t *testing.T) {
	a := withNothing(t)
	a.must("save_training_plan", blockOfThree, `"training_maxes":[{"exercise":"squat","weight":400}],`)
	a.must("set_plan_status", `{"id":"Block","action":"start"}`)
	id := a.must("log_workout", `{"as_planned":true,"started_at":%q}`, a.view().Local().AddDate(0, 0, -1).Format(time.DateOnly)).at("workout.id")
	sets := a.stored().Workout(id).Sets
	apptest.Equal(t, "front squat", sets[len(sets)-1].Value, 200)
}

func TestATestSaysWhatTheMaxBecame(t *testing.T) {
	a := withNothing(t)
	a.must("save_training_plan", blockOfThree, `"training_maxes":[{"exercise":"squat","weight":400}],`)
	a.must("set_plan_status", `{"id":"Block","action":"start"}`)
	a.must("set_plan_status", `{"id":"Block","action":"go_to","week":3}`)
	a.must("start_workout", `{"from":"plan"}`)
	a.must("log_active_sets", `{$rev,"sets":[{"exercise":"barbell-back-squat","weight":415,"reps":1}]}`)
	a.want(a.must("finish_workout", `{$rev}`), "recap.training_maxes", `["Barbell Back Squat: the test moved your training max from 400 lb to 415 lb."]`)
	if now := a.must("get_training_plan", `{}`).at("maxes_now"); !strings.Contains(now, "415") {
		t.Errorf("the plan has %s", now)
	}
}

func TestAShortNameMeansTheRowThatItFits(t *testing.T) {
	a := withNothing(t)
	for _, c := range []struct{ row, said, want string }{
		{"dumbbell-step-up", `"phrase":"step ups 20 for 10"`, ""},
		{"dumbbell-step-up", `"exercise":"stepups","weight":20,"reps":10`, ""},
		{"dumbbell-reverse-lunge", `"phrase":"lunge 20 for 10"`, ""},
		{"seated-calf-raise", `"phrase":"calf raise 50 for 10"`, ""},
		{"barbell-glute-bridge", `"phrase":"glute bridge 95 for 10"`, ""},
		{"dumbbell-shrug", `"phrase":"shrugs 50 for 10"`, ""},
		{"hammer-curl", `"phrase":"curls 20 for 10"`, ""},
		{"seated-cable-row", `"phrase":"row 90 for 10"`, ""},
		{"machine-dip", `"phrase":"dips 90 for 10"`, ""},
		{"weighted-dip", `"phrase":"dips 25 for 10"`, ""},
		{"bulgarian-split-squat", `"phrase":"split squats 20 for 10"`, ""},
		{"dumbbell-step-up", `"exercise":"step-up","reps":10`, "step-up"},
		{"dumbbell-step-up", `"phrase":"bodyweight step ups 10 reps"`, "step-up"},
		{"glute-bridge-hold", `"phrase":"glute bridge 12 reps"`, "glute-bridge"},
		{"incline-dumbbell-bench-press", `"phrase":"dumbbell bench press 40 for 10"`, "dumbbell-bench-press"},
	} {
		a.must("start_workout", `{"from":"empty"}`)
		a.must("edit_active_workout", `{$rev,"ops":[{"op":"add","exercise":%q}]}`, c.row)
		row := a.view().Live.Rows[0].Exercise
		reply := a.call("log_active_sets", `{$rev,"sets":[{%s}]}`, c.said)
		sets := a.stored().Live.Sets
		if len(sets) != 1 || c.want == "" && sets[0].Exercise != row || c.want != "" && sets[0].Exercise != c.want {
			t.Errorf("beside %s, %s stored %v %s", c.row, c.said, a.stored().Live.Exercises(), reply.at("error"))
		}
		if done := a.must("finish_workout", `{$rev}`); len(sets) > 0 {
			a.must("undo_last_change", `{"change_id":%q}`, done.at("change_id"))
			a.must("correct_logged_set", `{$rev,"set_id":%q,"remove":true}`, sets[0].ID)
			a.must("finish_workout", `{$rev}`)
		}
	}
}

func TestEveryToolReadsAShortNameAsItsRow(t *testing.T) {
	a := withNothing(t)
	slot := func(id string) string { return fmt.Sprintf(`{"exercise":%q,"targets":[{"weight":20,"reps":10}]}`, id) }
	a.must("save_training_plan", `{"plan":{"name":"P","days":[{"name":"Legs","slots":[%s,%s,%s]}]}}`,
		slot("dumbbell-step-up"), slot("dumbbell-lunge"), slot("dumbbell-reverse-lunge"))
	a.must("set_plan_status", `{"id":"P","action":"start"}`)
	noPlain := func(when, id string) {
		t.Helper()
		if slices.ContainsFunc(a.stored().Workout(id).Rows, func(row workout.Row) bool { return row.Exercise == "step-up" }) {
			t.Errorf("%s made a row of the plain step-up", when)
		}
	}
	const set = `{"exercise":"step ups","weight":25,"reps":10}`
	noPlain("as planned", a.must("log_workout", `{"as_planned":true,"sets":[%s]}`, set).at("workout.id"))
	id := a.must("log_workout", `{"plan_day":"Legs","sets":[%s]}`, set).at("workout.id")
	noPlain("a plan's day", id)
	a.must("edit_logged_workout", `{"workout_id":%q,"expected_revision":%d,"replace_exercise":{"exercise":"step ups","with":"Step-Up"}}`, id, a.view().Workout(id).Revision)
	apptest.Equal(t, "replaced by", a.stored().Workout(id).Sets[0].Exercise, "step-up")

	a.must("start_workout", `{"from":"plan"}`)
	a.refused(fault.Ambiguous, "log_active_sets", `{$rev,"sets":[{"phrase":"lunges 20 for 10"}]}`)
	a.must("log_active_sets", `{$rev,"sets":[{"exercise":"dumbbell-lunge","weight":20,"reps":10}]}`)
	a.must("correct_logged_set", `{$rev,"set_id":%q,"exercise":"step ups"}`, a.view().Live.Sets[0].ID)
	a.must("log_active_sets", `{$rev,"sets":[{"phrase":"step ups same again"}]}`)
	a.must("edit_active_workout", `{$rev,"ops":[{"op":"note","exercise":"step ups","text":"High box"}]}`)
	noPlain("the live workout", a.view().Live.ID)
}

func TestAStatedDumbbellStepHoldsThoughItIsTheUsualOne(t *testing.T) {
	a := withNothing(t)
	a.must("switch_gym", `{"name":"Club","description":"commercial gym","loads":{"unit":"kg"}}`)
	a.must("log_workout", `{"sets":[{"exercise":"dumbbell-step-up","weight":12.2,"unit":"kg","reps":10}]}`)
	a.must("switch_gym", `{"name":"Club","loads":{"dumbbell_step":2.5}}`)
	a.must("start_workout", `{"from":"empty"}`)
	a.must("edit_active_workout", `{$rev,"ops":[{"op":"add","exercise":"dumbbell-step-up"}]}`)
	targets := a.stored().Live.Rows[0].Targets
	if kg := targets[len(targets)-1].Kg(); kg != 10 && kg != 12.5 && kg != 15 {
		t.Errorf("offered %v kg", kg)
	}
}
