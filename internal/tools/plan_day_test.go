package tools_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/workout"
	"rerack/internal/testkit/apptest"
	"rerack/internal/tools"
)

// onWeekdays follows a plan called W from Monday 16 March 2026, which it now is: squats, a run on Wednesday, and a bench on Friday.
func onWeekdays(t *testing.T) *agent {
	t.Parallel()
	world := apptest.New(t)
	world.SetClock(time.Date(2026, time.March, 16, 12, 0, 0, 0, time.UTC))
	a := &agent{World: world, t: t, registry: tools.NewRegistry(world.App), id: world.Empty()}
	a.must("save_training_plan", `{"plan":{"name":"W","days":[
		{"name":"Squat","weekday":"monday","slots":[
			{"exercise":"barbell-back-squat","targets":[{"weight":200,"reps":5},{"weight":200,"reps":5},{"weight":200,"reps":5},{"weight":200,"reps":5}]},
			{"exercise":"leg-extension","sets":4,"reps":12},{"exercise":"hammer-curl","sets":4,"reps":12}]},
		{"name":"Easy run","weekday":"wednesday","slots":[{"exercise":"running","duration_s":1800}]},
		{"name":"Bench","weekday":"friday","slots":[{"exercise":"barbell-bench-press","sets":3,"reps":5}]}]}}`)
	a.must("set_plan_status", `{"id":"W","action":"start"}`)
	return a
}

func TestSetsThatAReplanCutAreStillPlanned(t *testing.T) {
	a := onWeekdays(t)
	a.must("start_workout", `{"from":"plan"}`)
	undone := a.must("edit_active_workout", `{$rev,"ops":[{"op":"remove","exercise":"r2"}]}`).at("change_id")
	a.must("undo_last_change", `{"change_id":%q}`, undone)
	a.must("edit_active_workout", `{$rev,"ops":[{"op":"replan","minutes":20}]}`)
	id := a.must("finish_workout", `{$rev,"as_planned":true}`).at("recap.workout_id")
	done := workout.Count(a.stored().Workout(id).Sets)
	if done == 0 || done >= 12 {
		t.Fatalf("%d sets were kept", done)
	}
	a.want(a.must(summaryTool, `{"from":"2026-03-16","to":"2026-03-22"}`), "planned_sets.planned", "12", "planned_sets.done", strconv.Itoa(done))
	a.want(a.must("get_training_plan", `{"id":"W"}`), "weeks.0.sets_planned", "15")
}

func TestAStaleDraftGivesWayToThePlansDay(t *testing.T) {
	a := onWeekdays(t)
	offers := func(when string, want workouts.Source) {
		t.Helper()
		apptest.Equal(t, when, workouts.UpNext(a.stored()).From, want)
	}
	a.must("draft_workout", `{"mode":"plan"}`)
	offers("Monday's draft on Monday", workouts.FromDraft)
	a.Advance(apptest.Day)
	offers("Monday's draft on Tuesday", workouts.FromPlan)

	a.must("draft_workout", `{"focus":["arms"]}`)
	for _, want := range []workouts.Source{workouts.FromDraft, workouts.FromDraft, workouts.FromPlan} {
		a.Advance(apptest.Day)
		offers("Tuesday's draft on "+a.view().Local().Weekday().String(), want)
	}
	if note := a.must("get_training_context", `{}`).at("draft.note"); !strings.Contains(note, "2026-03-17") {
		t.Errorf("the draft's note is %q", note)
	}
	a.must("edit_workout_draft", `{"expected_revision":%d,"ops":[{"op":"rename","text":"Arms after all"}]}`, a.view().Draft.Revision)
	offers("once it is edited", workouts.FromDraft)
}

func TestARunFinishedInTheLoggerCountsAsThePlansRun(t *testing.T) {
	for name, ahead := range map[string]bool{"drafted on the day": false, "drafted for the day": true} {
		t.Run(name, func(t *testing.T) {
			a := onWeekdays(t)
			if ahead {
				id := a.must("draft_workout", `{"type":"run","minutes":30,"date":"2026-03-18"}`).at("scheduled.id")
				a.Advance(2 * apptest.Day)
				a.must("start_workout", `{"from":"template","id":%q}`, id)
			} else {
				a.Advance(2 * apptest.Day)
				a.must("draft_workout", `{"type":"run","minutes":30}`)
				a.must("start_workout", `{"from":"draft"}`)
			}
			a.Advance(30 * time.Minute)
			a.must("finish_workout", `{$rev,"as_planned":true}`)
			a.want(a.must("get_training_plan", `{"id":"W"}`), "this_week.1.state", "done")
			a.want(a.must("get_training_context", `{}`), "scheduled", "")
		})
	}
}

func TestAWorkoutThatIsNoPlanDayStaysNone(t *testing.T) {
	a := onWeekdays(t)
	a.Advance(2 * apptest.Day)
	id := a.must("log_workout", `{"type":"run","duration_s":180,"plan_day":"none"}`).at("workout.id")
	edit := func(report workouts.Report) string {
		a.Do(a.id, func(e *app.Edit) error { return apptest.Err(workouts.EditLogged(e, id, app.AnyRevision, report)) })
		return a.stored().Workout(id).Day
	}
	apptest.Equal(t, "its day once its time is corrected", edit(workouts.Report{Seconds: new(1800.0)}), "")
	apptest.Equal(t, "its day when one is given", edit(workouts.Report{PlanDay: new("Easy run")}), "d2")
}

func TestADayThatWasLeftRunningIsNotMissed(t *testing.T) {
	a := onWeekdays(t)
	a.must("start_workout", `{"from":"plan"}`)
	a.Advance(apptest.Day)
	a.want(a.must("get_training_plan", `{"id":"W"}`), "this_week.0.state", "started", "can_make_up", "")
	a.want(a.must(summaryTool, `{"from":"2026-03-16","to":"2026-03-22"}`), "plan_week.started", `["Squat"]`, "plan_week.missed", "")
	a.must("finish_workout", `{$rev}`)
	a.want(a.must("get_training_plan", `{"id":"W"}`), "this_week.0.state", "missed")
}

func TestGoingToAWeekKeepsTheWeekday(t *testing.T) {
	a := onWeekdays(t)
	a.Advance(2 * apptest.Day)
	a.must("set_plan_status", `{"id":"W","action":"go_to","week":4}`)
	a.want(a.must("get_training_context", `{}`), "plan.next_day.name", "Easy run", "plan.next_day.week", "4")
}

func TestThePlanAndTheReviewCountSetsAlike(t *testing.T) {
	const finish = `{$rev,"as_planned":true}`
	edited := func(ops string) func(*agent) {
		return func(a *agent) {
			a.must("start_workout", `{"from":"plan"}`)
			a.must("edit_active_workout", `{$rev,"ops":[%s]}`, ops)
			a.must("finish_workout", finish)
		}
	}
	for name, c := range map[string]struct {
		train         func(*agent)
		planned, done string
	}{
		"cardio cut":   {edited(`{"op":"remove","exercise":"running"}`), "5", "5"},
		"a lift cut":   {edited(`{"op":"remove","exercise":"hammer-curl"}`), "5", "3"},
		"a lift added": {edited(`{"op":"add","exercise":"leg-extension"}`), "5", "5"},
		"only reported": {func(a *agent) {
			a.must("log_workout", `{"plan_day":"A","sets":[{"exercise":"hammer-curl","weight":20,"reps":10}]}`)
		}, "5", "1"},
	} {
		t.Run(name, func(t *testing.T) {
			a := withNothing(t)
			a.must("save_training_plan", `{"plan":{"name":"P","days":[{"name":"A","slots":[{"exercise":"barbell-bench-press","sets":3,"reps":5},
				{"exercise":"hammer-curl","sets":2,"reps":10},{"exercise":"running","duration_s":600}]}]}}`)
			a.must("set_plan_status", `{"id":"P","action":"start"}`)
			c.train(a)
			a.want(a.must(summaryTool, `{"from":%q,"to":%[1]q}`, a.stored().Today()), "planned_sets.planned", c.planned, "planned_sets.done", c.done)
			a.want(a.must("get_training_plan", `{"week":1}`), "week.sets_planned", c.planned, "week.sets_done", c.done)
		})
	}
}

func TestOnlyALiftOfTheSamePatternCountsForAPlannedOne(t *testing.T) {
	for exercise, done := range map[string]string{"barbell-back-squat": "0", "barbell-deadlift": "1"} {
		t.Run(exercise, func(t *testing.T) {
			a := withNothing(t)
			a.must("save_training_plan", `{"plan":{"name":"P","days":[{"name":"A","slots":[{"exercise":"sumo-deadlift","sets":4,"reps":3}]}]}}`)
			a.must("set_plan_status", `{"id":"P","action":"start"}`)
			a.must("log_workout", `{"plan_day":"A","sets":[{"exercise":%q,"weight":100,"reps":3}]}`, exercise)
			a.want(a.must(summaryTool, `{"from":%q,"to":%[1]q}`, a.stored().Today()), "planned_sets.planned", "4", "planned_sets.done", done)
		})
	}
}
