package tools_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"rerack/internal/app/workouts"
	"rerack/internal/engine/fault"
)

const blockOfThree = `{"plan":{"name":"Block",%s"days":[{"name":"Heavy","slots":[
	{"exercise":"squat","tempo":"3-1-0","weeks":[{"targets":[{"reps":8,"percent":65}]},{"targets":[{"reps":5,"percent":75}]},{"test":true,"targets":[{"reps":1,"percent":100}]}]},
	{"exercise":"front squat","max_from":"squat","targets":[{"reps":3,"percent":50}],"weeks":[{},{"skip":true}]}]}]}}`

func TestAPlanOfWeeksReadsBackAndLooksAhead(t *testing.T) {
	a := withNothing(t)
	saved := a.must("save_training_plan", blockOfThree, `"training_maxes":[{"exercise":"squat","weight":400}],`)
	a.want(saved, "plan.days.0.slots.0.weeks.2.targets.0.percent_of", "training_max", "plan.days.0.slots.1.max_from", "barbell-back-squat")
	a.want(a.must("save_training_plan", `{"expected_revision":%s,"plan":%s}`, saved.at("plan.revision"), saved.at("plan")), "changes", "[]")
	a.must("set_plan_status", `{"id":"Block","action":"start"}`)

	a.want(a.must("get_training_plan", `{}`), "weeks.2.top_sets.0", "Barbell Back Squat: 400 lb × 1", "weeks.0.sets_planned", "2", "weeks.1.sets_planned", "1")
	a.want(a.must("get_training_plan", `{"week":2}`), "week.days.0.targets", `["Barbell Back Squat: 1 × 5 at 300 lb (75% of max, tempo 3-1-0)"]`)
	if one := a.must("get_training_plan", `{"week":2}`).at("plan"); strings.Contains(one, "targets") || !strings.Contains(one, "Block") {
		t.Errorf("one week comes with the plan %s", one)
	}
	a.refused(fault.InvalidInput, "get_training_plan", `{"week":500}`)

	a.want(a.must("start_workout", `{"from":"plan"}`), "workout.exercises.0.tempo", "3-1-0")
	a.must("log_active_sets", `{$rev,"sets":[{"exercise":"barbell-back-squat","weight":260,"reps":7}]}`)
	a.must("finish_workout", `{$rev}`)
	a.want(a.must("get_training_plan", `{"week":1}`), "week.sets_done", "1", "week.sets_planned", "2", "week.days.0.done", `["Barbell Back Squat: 260 lb × 7"]`)
}

func TestAMissingMaxIsAskedForAndReachesTheLiveWorkout(t *testing.T) {
	a := withNothing(t)
	if asked := a.must("save_training_plan", blockOfThree, "").at("needs_max"); !strings.Contains(asked, "1 training max: Barbell Back Squat.") {
		t.Errorf("asked %q", asked)
	}
	a.must("set_plan_status", `{"id":"Block","action":"start"}`)
	if asked := a.must("start_workout", `{"from":"plan"}`).at("workout.exercises.1.needs_max"); !strings.Contains(asked, "Barbell Back Squat") {
		t.Errorf("asked %q", asked)
	}
	set := a.must("set_progression_rule", `{"exercise":"squat","training_max":400}`)
	for i, want := range []float64{260, 200} {
		if row := a.stored().Live.Rows[i]; row.NeedsMax || row.Targets[len(row.Targets)-1].Value != want {
			t.Errorf("stored %+v", row)
		}
	}
	a.must("undo_last_change", `{"change_id":%q}`, set.at("change_id"))
	if row := a.stored().Live.Rows[0]; !row.NeedsMax || row.Targets[len(row.Targets)-1].Value == 260 {
		t.Errorf("undone: %+v", row)
	}
}

func TestWeeksThatCannotBeFollowedAreRefusedByPlace(t *testing.T) {
	a := withNothing(t)
	for slot, field := range map[string]string{
		`"weeks":[{},{"skip":true,"sets":3}]`:                                        "weeks[1].skip",
		`"weeks":[{"targets":[{"reps":5,"percent":0.7}]}]`:                           "weeks[0].targets[0].percent",
		`"weeks":[{"sets":3,"targets":[{"reps":5}]}]`:                                "weeks[0].targets",
		`"weeks":[{"reps_max":5}],"reps":8`:                                          "weeks[0].reps_max",
		`"weeks":[` + strings.Repeat("{},", 52) + `{}]`:                              "weeks",
		`"targets":[{"reps":5,"weight":9,"percent":70,"percent_of":"training_max"}]`: "targets[0].percent_of",
		`"max_from":"deadlift","sets":3,"reps":5`:                                    "max_from",
	} {
		refusal := a.refused(fault.InvalidInput, "save_training_plan", `{"plan":{"name":"Bad","days":[{"slots":[{"exercise":"squat",%s}]}]}}`, slot)
		a.want(refusal, "field", "days[0].slots[0]."+field)
	}
	a.want(a.refused(fault.InvalidInput, "save_training_plan", blockOfThree, `"ends_on":"2027-02-30",`), "field", "ends_on")
}

func TestAnEndDateSaysWhereItPutsThePlan(t *testing.T) {
	for days, want := range map[int]struct {
		warning, week string
		offered       bool
	}{
		20: {"", "1", true}, 10: {"this is week 2 of 3", "2", true}, 0: {"this is week 3 of 3", "3", true},
		40: {"week 1 begins on", "1", false}, -1: {"which has passed", "", false},
	} {
		t.Run(strconv.Itoa(days), func(t *testing.T) {
			a := withNothing(t)
			saved := a.must("save_training_plan", blockOfThree, `"ends_on":"`+a.view().Local().AddDate(0, 0, days).Format(time.DateOnly)+`",`)
			if warnings := saved.at("warnings"); !strings.Contains(warnings, want.warning) || want.warning == "" && strings.Contains(warnings, "week") {
				t.Errorf("ending in %d days: %s", days, warnings)
			}
			a.want(a.must("set_plan_status", `{"id":"Block","action":"start"}`), "next_day.week", want.week)
			read, brief := a.must("get_training_plan", `{}`), a.must("get_training_context", `{}`)
			if (read.at("ended") == "true") != (days < 0) || (read.at("next_day.name") == "") != (days < 0) ||
				strings.Contains(string(brief), `"next_day":null`) != (days < 0) || (read.at("next_day.not_before") != "") != (days == 40) {
				t.Errorf("ending in %d days, the next day is %s, and the context %s", days, read.at("next_day"), brief)
			}
			if offered := workouts.PlanOnOffer(a.view()) != nil; offered != want.offered {
				t.Errorf("ending in %d days, on offer: %t", days, offered)
			}
			if days >= 0 {
				a.must("start_workout", `{"from":"plan"}`)
			}
		})
	}
}

func TestAWeekThatIsDoneListsWhatWasLifted(t *testing.T) {
	a := withNothing(t)
	a.must("save_training_plan", `{"plan":{"name":"Meet","training_maxes":[{"exercise":"barbell-bench-press","weight":300}],"days":[
		{"name":"Monday","slots":[{"exercise":"barbell-bench-press","targets":[{"reps":1,"percent":90},{"reps":1,"percent":100},{"reps":1,"percent":105}]},
			{"exercise":"pull-up","sets":2,"reps":5}]},
		{"name":"Pulls","slots":[{"exercise":"sumo-deadlift","targets":[{"reps":3,"weight":400}]}]}]}}`)
	a.must("set_plan_status", `{"id":"Meet","action":"start"}`)
	a.want(a.must("start_workout", `{"from":"plan"}`), "workout.name", "Bench Press day")
	a.must("log_active_sets", `{$rev,"sets":[{"exercise":"barbell-bench-press","weight":280,"reps":1},{"exercise":"barbell-bench-press","weight":305,"reps":0},
		{"exercise":"chin-up","phrase":"5, 5"},{"exercise":"leg-extension","phrase":"2 sets of 10 at 50"}]}`)
	a.must("finish_workout", `{$rev}`)
	a.want(a.must("get_training_plan", `{}`), "weeks.0.top_sets", `["Barbell Bench Press: 280 lb × 1","Sumo Deadlift: 400 lb × 3 planned"]`,
		"weeks.0.sets_planned", "6", "weeks.0.sets_done", "4", "weeks.0.sets_extra", "2")
	a.want(a.must("set_plan_status", `{"action":"pause"}`), "plan.status", "paused", "plan.days.1.slots", "[]", "this_week", "", "next_day.name", "Pulls")
}
