package web_test

import (
	"fmt"
	"strings"
	"testing"

	"rerack/internal/app/input"
	"rerack/internal/testkit/browsertest"
	"rerack/internal/testkit/webtest"
)

func TestTodayIsAccessible(t *testing.T) {
	t.Parallel()
	tab := openToday(t, nil)
	tab.other.Post("/constraints", "region", "elbow", "severity", "out", "label", strings.Repeat("W", input.MaxName))
	tab.other.Must("set_training_constraint", `{"action":"add","region":"knee","severity":"nagging"}`)
	tab.other.Call("set_training_constraint", fmt.Sprintf(`{"action":"resolve","id":%q}`, tab.stored().ActiveConstraints()[0].ID))
	tab.other.Must("draft_workout", `{"minutes":30}`)
	tab.caughtUp()
	tab.Audit("a draft, constraints and a question")
	tab.Invoke("report_training_constraint", `{"region":"quads","severity":"limiting"}`)
	tab.WaitForText("Your agent filled this in")
	tab.Audit("the constraint form")
	tab.Press("#constraint-sheet [aria-label=Close]")
	tab.Press("#next-workout .next-row")
	tab.Audit("a draft's row")
	tab.other.Must("start_workout", `{"from":"draft"}`)
	tab.caughtUp()
	tab.Audit("a live workout")
}

func TestAPausedPlanIsCarriedOnFromToday(t *testing.T) {
	t.Parallel()
	tab := openToday(t, nil)
	id := tab.stored().Athlete.ActivePlan().ID
	tab.other.Post("/plans/"+id+"/status", "action", "pause")
	tab.caughtUp()
	tab.Audit("a paused plan")
	tab.Press("#idle-plan button")
	tab.WaitFor(`!document.getElementById("idle-plan")`)
	if running := tab.stored().Athlete.ActivePlan(); running == nil || running.ID != id {
		t.Errorf("the running plan is %+v", running)
	}
}

func TestThePersonAnswersAndUndoesTheAgent(t *testing.T) {
	t.Parallel()
	tab := openToday(t, nil)
	tab.other.Post("/constraints", "region", "knee", "severity", "limiting")
	tab.Call("set_training_constraint", map[string]any{"action": "resolve", "id": tab.stored().ActiveConstraints()[0].ID})
	if !strings.Contains(tab.Text(), "Clear your sore spot") || len(tab.stored().ActiveConstraints()) != 1 {
		t.Fatal("by the reply, the question should be on the page and the constraint still stored")
	}
	tab.Press(".question .primary")
	tab.WaitForText("Plan workouts around it")

	tab.Call("switch_gym", `{"name":"Hotel","description":"dumbbells only"}`)
	tab.Press("#activity .change button")
	tab.WaitForText("Undone")
	if v := tab.stored(); v.Athlete.Gym().Name == "Hotel" || len(v.ActiveConstraints()) != 0 {
		t.Errorf("stored gym %q and constraints %v", v.Athlete.Gym().Name, v.ActiveConstraints())
	}
}

func TestAMuscleShowsItsRecentWork(t *testing.T) {
	t.Parallel()
	tab := openToday(t, nil)
	tab.Press(`a[href="#muscle-chest"] path`)
	tab.WaitFor(`document.querySelector("#muscle-chest:popover-open")?.innerText.includes("Incline Dumbbell Press")`)
}

func TestTodayWorksWithoutWebMCP(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	tab := browsertest.Visit(t, browsertest.WithoutWebMCP())
	tab.TimeZone("Pacific/Auckland")
	tab.Open(site.URL + "/")
	tab.Press("[popovertarget=agent-sheet]")
	tab.Press("#agent-help summary")
	tab.WaitForText("needs WebMCP, which is off here")
	tab.Press("#agent-sheet [aria-label=Close]")
	tab.Press(`#next-workout .next-actions .primary`)
	tab.WaitFor(`location.pathname === "/workout"`)
	const context = `fetch("/api/tools/get_training_context", {method: "POST", body: "{}"}).then((response) => response.text())`
	if reply := browsertest.Eval[string](tab, context); !strings.Contains(reply, "Pacific/Auckland") {
		t.Errorf("the browser's zone was not adopted: %s", reply)
	}
	if tab.Eval(`performance.getEntriesByType("resource").some(({name}) => /registry\.js|api\/tools$/.test(name))`) == true {
		t.Error("a browser with no agent downloaded the agent's code")
	}
}
