package tools_test

import (
	"strings"
	"testing"
	"time"

	"rerack/internal/testkit/apptest"
)

// rewrite saves the plan called Block with one day of these lines, and lets a moment pass on either side.
func (a *agent) rewrite(lines string) answer {
	a.t.Helper()
	a.Advance(time.Minute)
	defer a.Advance(time.Minute)
	text := "Plan: Block\nDay 1\n" + lines
	if p := a.view().Athlete.PlanNamed("Block"); p != nil {
		return a.must("save_training_plan", `{"id":%q,"expected_revision":%d,"text":%q}`, p.ID, p.Revision, text)
	}
	return a.must("save_training_plan", `{"text":%q}`, text)
}

func (a *agent) doPlanDay() {
	a.t.Helper()
	a.must("start_workout", `{"from":"plan"}`)
	a.Advance(time.Hour)
	a.must("finish_workout", `{$rev,"as_planned":true}`)
	a.Advance(3 * apptest.Day)
}

// wantTargets checks how each lift of a plan's next day ends.
func (a *agent) wantTargets(when string, endings ...string) {
	a.t.Helper()
	reply := a.must("get_training_plan", `{"id":"Block"}`)
	for i, ending := range endings {
		if got := reply.at("next_day.targets." + string(rune('0'+i))); !strings.HasSuffix(got, ending) {
			a.t.Errorf("%s: %q, want %q", when, got, ending)
		}
	}
}

func inPounds(t *testing.T) *agent {
	a := withNothing(t)
	a.must("update_preferences", `{"unit":"lb"}`)
	return a
}

func TestAFigureWrittenIntoARunningPlanIsTheNextTarget(t *testing.T) {
	for _, c := range []struct{ was, is, next, then string }{
		{"RDL 3x8 @ RPE 7", "RDL 3x8 @ 185lb", "3 × 8 at 185 lb", "3 × 8 at 195 lb"},
		{"RDL 3x8 @ 135lb", "RDL 3x8 @ 205lb", "3 × 8 at 205 lb", "3 × 8 at 215 lb"},
		{"RDL 3x8 @ 225lb", "RDL 3x8 @ 135lb", "3 × 8 at 135 lb", "3 × 8 at 145 lb"},
		{"Bench 1x3 @ 200lb, 1x8 @ 180lb", "Bench 1x3 @ 180lb, 1x8 @ 160lb", "1 × 3 at 180 lb, 1 × 8 at 160 lb", "1 × 3 at 185 lb, 1 × 8 at 165 lb"},
		{"Plank 3x30s", "Plank 3x50s", "3 × 50 s", "3 × 55 s"},
		{"Plank 3x50s", "Plank 3x20s", "3 × 20 s", "3 × 25 s"},
		{"Running 3km", "Running 5km", "3.11 mi", "3.29 mi"},
		{"Push-Up 3x10", "Push-Up 3x20", "3 × 20", "3 × 21"},
		{"Push-Up 3x20", "Push-Up 3x8", "3 × 8", "3 × 9"},
	} {
		t.Run(c.was+" to "+c.is, func(t *testing.T) {
			a := inPounds(t)
			a.rewrite(c.was)
			a.must("set_plan_status", `{"id":"Block","action":"start"}`)
			for range 3 {
				a.doPlanDay()
			}
			before := a.must("get_training_plan", `{}`).at("next_day.targets.0")
			a.must("undo_last_change", `{"change_id":%q}`, a.rewrite(c.is).at("change_id"))
			a.wantTargets("undone", before)

			a.rewrite(c.is)
			a.wantTargets("rewritten", c.next)
			a.rewrite(c.is + "\nHammer Curl 2x10")
			a.wantTargets("saved again before it is done", c.next)
			a.doPlanDay()
			a.wantTargets("done once", c.then)
			a.rewrite(c.is)
			a.wantTargets("saved again", c.then)
			read := a.must("get_training_plan", `{"format":"text"}`)
			a.must("save_training_plan", `{"expected_revision":%s,"text":%q}`, read.at("plan.revision"), read.at("text"))
			a.wantTargets("saved as it reads back", c.then)
		})
	}
}

func TestTheLaterOfAPlansWeightAndAManualOneIsNext(t *testing.T) {
	a := inPounds(t)
	a.rewrite("RDL 3x8 @ 135lb\nPush-Up 3x10")
	a.must("set_plan_status", `{"id":"Block","action":"start"}`)
	a.doPlanDay()
	a.must("set_progression_rule", `{"exercise":"RDL","next_weight":155}`)
	a.rewrite("RDL 3x8 @ 185lb\nPush-Up 3x10")
	a.wantTargets("the plan's is later", "185 lb")
	a.must("set_progression_rule", `{"exercise":"RDL","next_weight":165}`)
	a.must("set_progression_rule", `{"exercise":"push-up","rule":{"reps":15}}`)
	a.wantTargets("set by hand", "165 lb", "3 × 15")
}

func TestWhatIsWrittenAfterABreakIsNotEasedForIt(t *testing.T) {
	const lines = "RDL 3x8 @185lb\nBench 3x5 @65%\nPaused bench 3x5 @65% of bench\nClose-grip bench 3x5 @65% of bench\nMax: Bench 275lb"
	a := inPounds(t)
	a.must("log_workout", `{"sets":[{"exercise":"RDL","weight":155,"reps":8},{"exercise":"barbell-bench-press","weight":185,"reps":5},
		{"exercise":"paused bench","weight":165,"reps":5}]}`)
	a.Advance(47 * 7 * apptest.Day)
	a.rewrite(lines)
	a.wantTargets("saved", "185 lb", "180 lb", "180 lb", "180 lb")
	a.must("set_plan_status", `{"id":"Block","action":"start"}`)
	a.wantTargets("started", "185 lb", "180 lb", "180 lb", "180 lb")

	a.Advance(30 * 7 * apptest.Day)
	a.wantTargets("a max from before a break", "185 lb", "125 lb", "125 lb", "125 lb")
	a.doPlanDay()
	a.Advance(30 * 7 * apptest.Day)
	a.rewrite(strings.Replace(lines, "@185lb", "@155lb", 1))
	a.wantTargets("rewritten after a break", "155 lb")
}
