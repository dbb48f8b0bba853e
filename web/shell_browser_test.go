package web_test

import (
	"fmt"
	"strings"
	"testing"

	"rerack/internal/testkit/browsertest"
	"rerack/internal/testkit/testpg"
)

// loseOneAnswer lets the next POST reach the server, and then loses its answer.
const loseOneAnswer = `{
	const send = fetch;
	window.fetch = async (url, init) => {
		const response = await send(url, init);
		if (init?.method !== "POST") return response;
		window.fetch = send;
		throw new TypeError("Failed to fetch");
	};
}`

func TestToolsFollowThePageWithoutANavigation(t *testing.T) {
	t.Parallel()
	tab := openToday(t, nil)
	testpg.Eventually(t, "the panel counts the browser's tools", func() bool {
		return len(tab.Tools()) > 10 && strings.Contains(tab.Text(), fmt.Sprintf("%d tools are registered", len(tab.Tools())))
	})
	tab.Eval(`window.sameDocument = true`)

	steps := []struct{ tool, input, path, gains, loses string }{
		{"start_workout", `{"from":"plan"}`, "/workout", "edit_active_workout", "start_workout"},
		{"open_page", `{"page":"history"}`, "/history", "get_training_summary", reportTool},
		{"open_page", `{"page":"today"}`, "/", reportTool, "get_training_summary"},
	}
	for _, step := range steps {
		if reply := tab.Call(step.tool, step.input); reply["ok"] != true {
			t.Fatalf("%s answered %v", step.tool, reply)
		}
		if path := tab.Eval(`location.pathname`); path != step.path || tab.Tools()[step.gains] == nil {
			t.Errorf("by the reply to %s the tab is on %s, and %s is %v", step.input, path, step.gains, tab.Tools()[step.gains])
		}
		tab.WaitForNoTool(step.loses)
	}
	tab.Eval(`history.back()`)
	tab.WaitForTool("get_training_summary")
	if tab.Eval(`window.sameDocument`) != true {
		t.Error("the document was replaced")
	}
}

func TestThePanelNamesAToolThatWasRefused(t *testing.T) {
	t.Parallel()
	const refuseOne = `{
		const register = document.modelContext.registerTool.bind(document.modelContext);
		document.modelContext.registerTool = (tool, options) => tool.name === "list_gyms" ? Promise.reject(new Error("no")) : register(tool, options);
	}`
	tab := openToday(t, func(tab *browsertest.Tab) { tab.BeforeLoad(refuseOne) })
	tab.WaitForText("registered, but not list_gyms.")
}

func TestALiveUpdateKeepsWhatThePersonIsDoing(t *testing.T) {
	t.Parallel()
	tab := openToday(t, nil)
	tab.Press("#constraints [popovertarget=constraint-sheet]")
	tab.Press("#constraint-muscles summary")
	tab.Press("#constraint-form label:has([value=calves])")
	tab.Press("#constraint-form label:has([value=right])")
	tab.Type("#constraint-label", "Tight aft")
	scrolled := tab.Eval(`scrollY > 0`)
	tab.other.Must("draft_workout", `{"minutes":20}`)
	tab.caughtUp()
	tab.Keys("er runs")
	const state = `[...new FormData(document.getElementById("constraint-form")).values(), document.getElementById("constraint-muscles").open].join()`
	if got := tab.Eval(state); got != "calves,right,Tight after runs,,true" || scrolled != true || tab.Eval(`scrollY > 0`) != true {
		t.Errorf("after the update the form holds %q, or the page lost its place", got)
	}
}

func TestAPageCatchesUpAfterLosingTheServer(t *testing.T) {
	t.Parallel()
	tab := openToday(t, nil)
	tab.WaitForTool("list_gyms")
	tab.Unreachable(true)
	tab.other.Must("switch_gym", `{"name":"Garage","description":"dumbbells only"}`)
	if refusal, _ := tab.Call("list_gyms", nil)["error"].(map[string]any); refusal["code"] != "unavailable" {
		t.Errorf("with no server a call gave %v", refusal)
	}
	tab.Unreachable(false)
	tab.WaitFor(`document.querySelector(".today-gym").innerText.includes("Garage")`)
}

func TestALostAnswerDoesNotRepeatAWrite(t *testing.T) {
	t.Parallel()
	tab := openToday(t, nil)
	tab.Eval(loseOneAnswer)
	tab.Call("set_plan_status", map[string]any{"id": tab.stored().Athlete.ActivePlan().ID, "action": "skip_day"})

	v := tab.stored()
	day := v.Schedule(v.Athlete.ActivePlan()).Next().Day.ID
	const dayField = `document.querySelector('#next-menu form:has([value=skip_day]) [name=day]').value`
	tab.WaitFor(fmt.Sprintf(`%s === %q`, dayField, day))
	tab.Eval(loseOneAnswer)
	for _, outcome := range []string{"did not answer", "Undo"} {
		tab.Press("[popovertarget=next-menu]")
		// The retry is of the same day, as on a page that has heard nothing since.
		tab.Eval(fmt.Sprintf(`document.addEventListener("submit", () => { %s = %q }, {capture: true, once: true})`, dayField, day))
		tab.Press(`#next-menu form:has([value=skip_day]) button`)
		tab.WaitFor(fmt.Sprintf(`document.getElementById("toasts").innerText.includes(%q)`, outcome))
	}
	if skipped := len(tab.stored().Athlete.ActivePlan().Marks); skipped != 2 {
		t.Errorf("one skip by the agent and one by the person skipped %d days", skipped)
	}
}

func TestARefusedFormSaysWhyAndKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	tab := openToday(t, nil)
	tab.Call("draft_workout", `{"mode":"plan"}`)
	tab.Press("#next-r1 .next-row")
	tab.Type("#draft-r1-reps", "6")
	tab.Type("#draft-r1-weight", "heavy")
	tab.Press("#about-r1 .target-fields button")
	tab.WaitFor(`document.querySelector("#about-r1 [role=alert]")?.innerText.includes("heavy")`)
	tab.Type("#draft-r1-weight", "70")
	tab.Press("#about-r1 .target-fields button")
	tab.WaitFor(`!document.querySelector(":popover-open, [role=alert]") && document.getElementById("draft-r1-reps").value === ""`)
	tab.caughtUp()
	if !strings.Contains(tab.Text(), "3 × 6 at 70 lb") {
		t.Errorf("the page shows %s", tab.Text())
	}
}
