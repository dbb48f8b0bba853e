package web_test

import (
	"slices"
	"strings"
	"testing"

	"rerack/internal/testkit/browsertest"
)

// The person taps and the agent calls, in one tab that never reloads.
func TestAPersonAndAnAgentShareOneWorkout(t *testing.T) {
	t.Parallel()
	person := newPerson(t)
	person.installs = true
	tab := person.device("/", nil, browsertest.WholeBrowser())
	tab.Eval(`window.neverReloaded = true`)
	tab.WaitForTool("start_workout")
	if tab.Tools()["edit_active_workout"] != nil {
		t.Error("the live tools are offered with no live workout")
	}
	tab.Call("start_workout", `{"from":"plan"}`)
	tab.WaitForTool("edit_active_workout")
	begun := tab.stored().Live.Revision

	tab.Press("[data-log-set]")
	type reply struct {
		Error   struct{ Code string }
		Workout struct {
			Revision  int64
			Remaining int `json:"remaining_minutes"`
			Exercises []struct {
				Logged []struct{ Weight, Reps float64 }
			}
		}
	}
	call := func(tool string, arguments any) reply {
		return browsertest.ReplyAs[reply](tab.Tab, tab.Invoke(tool, arguments))
	}
	edit := func(revision int64, op map[string]any) reply {
		return call("edit_active_workout", map[string]any{"expected_revision": revision, "ops": []any{op}})
	}
	read := call("get_active_workout", nil).Workout
	if logged := read.Exercises[0].Logged; len(logged) != 1 || logged[0].Weight != 80 || logged[0].Reps != 8 {
		t.Fatalf("after one tap the agent reads %+v", logged)
	}
	if stale := edit(begun, map[string]any{"op": "rename", "text": "Late"}); stale.Error.Code != "stale_revision" || stale.Workout.Revision != read.Revision {
		t.Errorf("an edit from before the tap got %+v", stale)
	}

	report := tab.Invoke(reportTool, reportInput)
	tab.WaitFor(reportShown)
	wantNothingReported(t, tab)
	tab.Press(reportAdd)
	tab.Reply(report)
	if refused := edit(read.Revision, map[string]any{"op": "add", "exercise": "push press"}); refused.Error.Code != "not_eligible" {
		t.Errorf("adding overhead work around a sore shoulder got %+v", refused.Error)
	}
	if tab.count("#next-conflict") != 1 {
		t.Error("the next set is offered with no word that it is ruled out")
	}
	tab.Audit("rows in conflict")

	done := tab.stored().Live.Sets
	replanned := edit(read.Revision, map[string]any{"op": "replan", "minutes": 30}).Workout
	v := tab.stored()
	if !slices.Equal(v.Live.Sets, done) || replanned.Remaining < 20 || replanned.Remaining > 30 {
		t.Errorf("the replan left %d minutes and the sets %+v", replanned.Remaining, v.Live.Sets)
	}
	for _, row := range v.Live.Rows {
		m := v.Movement(row.Exercise)
		if len(v.Live.Todo(row.ID)) > 0 && !v.Judge().Verdict(m).Eligible || !strings.Contains(tab.textOf("#lifts"), m.Name) {
			t.Errorf("%s is still to do though ruled out, or is not on the page", m.Name)
		}
	}
	if tab.count(".lift.changed") == 0 {
		t.Error("what the agent changed is not highlighted")
	}
	tab.Photograph("after the agent's replan")

	call("finish_workout", map[string]any{"expected_revision": replanned.Revision})
	tab.WaitForNoTool("edit_active_workout")
	if tab.count("#recap") != 1 || tab.stored().Live != nil || tab.Eval(`window.neverReloaded`) != true {
		t.Errorf("finishing should swap in the recap; the page shows %s", tab.Text())
	}
}
