package tools_test

import (
	"strings"
	"testing"
	"time"

	"rerack/internal/engine/fault"
)

func TestAnEasedWeekClaimsNoPercentage(t *testing.T) {
	const day = 24 * time.Hour
	for want, away := range map[string]func(*agent){
		"(eased after a break)": func(a *agent) { a.Advance(35 * day) },
		"(eased after an injury)": func(a *agent) {
			a.Advance(day)
			a.must("set_training_constraint", `{"action":"add","region":"knee","severity":"limiting"}`)
			a.Advance(2 * day)
			a.must("set_training_constraint", `{"action":"resolve","id":%q}`, a.view().Athlete.Constraints[0].ID)
		},
	} {
		t.Run(want, func(t *testing.T) {
			a := withNothing(t)
			a.must("save_training_plan", blockOfThree, `"training_maxes":[{"exercise":"squat","weight":400}],`)
			a.must("set_plan_status", `{"id":"Block","action":"start"}`)
			a.must("start_workout", `{"from":"plan"}`)
			a.must("log_active_sets", `{$rev,"sets":[{"exercise":"barbell-back-squat","weight":260,"reps":8}]}`)
			a.must("finish_workout", `{$rev}`)
			away(a)
			line := a.must("get_training_plan", `{"week":2}`).at("week.days.0.targets.0")
			if !strings.HasSuffix(strings.Replace(line, ", tempo 3-1-0", "", 1), want) || strings.Contains(line, "%") || strings.Contains(line, "300 lb") {
				t.Errorf("the line is %q, want a lighter load and %s", line, want)
			}
		})
	}
}

func TestAFalseAlarmGivesTheLiveWorkoutItsLoadsBack(t *testing.T) {
	a := withNothing(t)
	a.must("save_training_plan", blockOfThree, `"training_maxes":[{"exercise":"squat","weight":400}],`)
	a.must("set_plan_status", `{"id":"Block","action":"start"}`)
	a.must("start_workout", `{"from":"plan"}`)
	a.must("log_active_sets", `{$rev,"sets":[{"exercise":"barbell-back-squat","weight":260,"reps":8}]}`)
	a.must("finish_workout", `{$rev}`)
	a.Advance(time.Hour)
	a.must("set_training_constraint", `{"action":"add","region":"knee","severity":"limiting"}`)
	a.Advance(96 * time.Hour)
	a.must("start_workout", `{"from":"plan"}`)
	top := func() float64 {
		targets := a.view().Live.Rows[0].Targets
		return targets[len(targets)-1].Value
	}
	eased := top()
	a.must("set_training_constraint", `{"action":"resolve","id":%q}`, a.view().Athlete.Constraints[0].ID)
	if eased != 270 || top() != 300 {
		t.Errorf("the squat was %v lb, and is now %v", eased, top())
	}
}

func TestPlatesThatStayKeepTheirPairs(t *testing.T) {
	a := withNothing(t)
	a.must("switch_gym", `{"name":"Shed","equipment":["barbell"],"loads":{"unit":"kg","plates":[20,10],"pairs":[3,1]}}`)
	a.want(a.must("switch_gym", `{"name":"Shed","loads":{"plates":[20,10,0.5]}}`),
		"gym.loads.plates.0.pairs", "3", "gym.loads.plates.1.pairs", "1", "gym.loads.plates.2.pairs", "10")
}

func TestALoadAboveEveryDumbbellIsQueried(t *testing.T) {
	a := withNothing(t)
	a.must("start_workout", `{"from":"empty"}`)
	a.answers(
		asks("A first bench", "log_active_sets", `{$rev,"sets":[{"exercise":"bench","weight":100,"unit":"kg","reps":5}]}`, "warnings", ""),
		asks("A goblet squat", "log_active_sets", `{$rev,"sets":[{"exercise":"goblet squat","weight":100,"unit":"kg","reps":5}]}`, "warnings.0", "~more than any dumbbell"),
		asks("Rows", "log_workout", `{"sets":[{"exercise":"barbell row","weight":185,"reps":5},{"exercise":"barbell row","weight":185,"reps":5}]}`),
		asks("With dumbbells", "edit_logged_workout", `{$last,"replace_exercise":{"exercise":"barbell row","with":"incline dumbbell press"}}`,
			"warnings.#", "1", "warnings.0", "~more than any dumbbell"),
	)
}

func TestASummaryNamesWhatItFinds(t *testing.T) {
	a := withNothing(t)
	a.SetClock(time.Date(2026, 3, 10, 15, 0, 0, 0, time.UTC))
	for _, date := range []string{"2026-02-20", "2026-02-22", "2026-02-24"} {
		a.must("log_workout", `{"started_at":%q,"sets":[{"exercise":"bench","weight":100,"reps":5}]}`, date)
	}
	a.must("log_workout", `{"type":"ride","started_at":"2026-02-25","distance_m":32186.88,"duration_s":4200}`)
	slip := a.must("log_workout", `{"started_at":"2026-02-26","sets":[{"exercise":"bench","weight":1000,"reps":5}]}`)
	a.answers(
		asks("My workouts", "get_workout_history", `{}`, "workouts.0.exercises", `["Barbell Bench Press"]`),
		asks("Any typos", summaryTool, `{}`, "flagged.#", "1", "flagged.0.workout_id", slip.at("workout.id"),
			"flagged.0.set_id", slip.at("workout.exercises.0.logged.0.id"), "flagged.0.what", "~1000 lb", "to", "2026-03-10",
			"habits.longest_break", "11 days, from 2026-02-27 and still going"),
		asks("Before that", summaryTool, `{"to":"2026-02-25"}`, "flagged", "", "habits.longest_break", "~1 day, "),
		asks("My lats", summaryTool, `{"muscle":"lats"}`, "neglected", `["lats"]`, "muscles_without_sets", `["lats"]`),
		asks("My best ride", summaryTool, `{"type":"ride"}`, "most_trained.0.best", "~20 mi"),
	)
}

func TestAPlanIsGeneratedOnWeekdays(t *testing.T) {
	a := withNothing(t)
	a.want(a.must("save_training_plan", `{"generate":{"weekdays":["Fri","monday"]}}`),
		"plan.days.#", "2", "plan.days.0.weekday", "monday", "plan.days.1.weekday", "friday")
	a.refused(fault.InvalidInput, "save_training_plan", `{"generate":{"days":3,"weekdays":["monday"]}}`)
	a.refused(fault.InvalidInput, "save_training_plan", `{"generate":{"weekdays":["someday"]}}`)
}
