package tools_test

import (
	"strings"
	"testing"
	"time"
)

func TestARunIsToldInMilesAndByItsMovingTime(t *testing.T) {
	a := onWeekdays(t)
	slip := a.must("log_workout", `{"type":"run","distance_m":49890,"duration_s":1800}`)
	if said := slip.at("warnings.0"); !strings.HasPrefix(said, "31 mi in 30 min is faster than anyone") {
		t.Errorf("the warning is %q", said)
	}
	a.want(a.must(summaryTool, `{"from":"2026-03-16","to":"2026-03-22"}`), "total.cardio_s", "1800", "total.distance_m", "")
	corrected := a.must("edit_logged_workout", `{"workout_id":%q,"expected_revision":%s,"distance_m":4989}`, slip.at("workout.id"), slip.at("workout.revision"))
	a.want(corrected, "changes.0", "Corrected Running: 3.1 mi in 30:00, was 31 mi in 30:00")
	a.must("log_workout", `{"type":"run","started_at":"2026-03-15T07:00","duration_s":2580,"sets":[{"exercise":"running","distance_m":6421,"duration_s":2275}]}`)
	a.want(a.must("get_workout_history", `{}`), "workouts.1.duration_s", "2580", "workouts.1.moving_s", "2275", "workouts.1.pace", "9:30 /mi")
}

func TestTheLapsOfARunAreNoSetsOfThePlan(t *testing.T) {
	a := onWeekdays(t)
	a.must("log_workout", `{"plan_day":"Squat","as_planned":true}`)
	const lap = `{"exercise":"running","duration_s":600}`
	a.must("log_workout", `{"plan_day":"Easy run","type":"run","sets":[%s,%[1]s,%[1]s]}`, lap)
	a.want(a.must(summaryTool, `{"from":"2026-03-16","to":"2026-03-22"}`), "planned_sets.planned", "12", "planned_sets.done", "12")
	a.want(a.must("get_training_plan", `{"id":"W"}`), "weeks.0.sets_planned", "15", "weeks.0.sets_done", "12", "weeks.0.sets_extra", "")
}

func TestAPlanIsCarriedOnWithOrPutAway(t *testing.T) {
	a := onWeekdays(t)
	a.must("set_plan_status", `{"id":"W","action":"pause"}`)
	a.want(a.must("set_plan_status", `{"id":"W","action":"start"}`), "changes.0", "Carried on with the plan W")
	race := a.must("save_training_plan", blockOfThree, `"ends_on":"2026-04-05",`)
	a.want(a.must("set_plan_status", `{"id":%q,"action":"start"}`, race.at("plan.id")), "changes.0", "Paused the plan W")
	a.Advance(30 * 24 * time.Hour)
	started := a.must("set_plan_status", `{"id":"W","action":"start"}`)
	if said := started.at("changes.0") + started.at("changes.1"); !strings.Contains(said, "Put away the plan") {
		t.Errorf("it says %q", said)
	}
}
