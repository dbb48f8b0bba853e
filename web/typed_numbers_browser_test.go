package web_test

import (
	"fmt"
	"testing"

	"rerack/internal/engine/workout"
	"rerack/internal/testkit/browsertest"
)

func TestHistoryAsksAboutASlipInsideItsForm(t *testing.T) {
	t.Parallel()
	person := newPerson(t)
	id := fmt.Sprint(person.other.Must("log_workout", `{"sets":[{"exercise":"rowing-machine","distance_m":2000,"duration_s":510}]}`).At("workout", "id"))
	stored := func() float64 { return person.stored().Workout(id).Sets[0].Metres }
	tab := person.device("/history/"+id+"?set="+person.stored().Workout(id).Sets[0].ID, nil)
	const save, yes = ".history-set-form .primary", ".history-set-form .question button"
	tab.Type(".history-set-form [name=distance]", "30 km")
	tab.Press(save)
	tab.WaitForText("18.64 mi in 8 min 30 s is faster than anyone")
	tab.Audit("a query in History")
	tab.Type(".history-set-form [name=distance]", "20 km")
	if tab.count(yes) != 0 || stored() != 2000 {
		t.Fatalf("the yes outlives the number it was for, or %v m was stored unasked", stored())
	}
	tab.Press(save)
	tab.Press(yes)
	tab.WaitFor(`!document.querySelector(".history-set-form")`)
	if stored() != 20_000 {
		t.Errorf("a yes stored %v m", stored())
	}
}

func TestWithoutScriptsAQueryIsAPageWithAYes(t *testing.T) {
	t.Parallel()
	tab := openLogger(t, (*browsertest.Tab).ScriptsOff)
	tab.Type(nextWeight, "846")
	tab.Press(nextTick)
	tab.WaitForText("846 lb is far above your usual")
	tab.Photograph("a query without scripts")
	if sets := tab.stored().Live.Sets; len(sets) > 0 {
		t.Fatalf("stored unasked: %+v", sets)
	}
	tab.Press("[name=sure]")
	tab.WaitFor(`location.pathname === "/workout" && document.readyState === "complete"`)
	tab.wantSets("846 lb × 8")
}

func TestTheLoggerReadsAndQueriesWhatIsTypedWithNoConnection(t *testing.T) {
	t.Parallel()
	tab := openWorkout(t, `{"op":"add","exercise":"rowing-machine"},{"op":"prescribe","exercise":"rowing-machine","sets":3},
		{"op":"add","exercise":"assisted-pull-up","sets":1}`)
	const distance, time = nextLine + "[name=distance_m]", nextLine + "[name=duration_s]"
	tab.Offline(true)
	tab.Type(distance, "2000")
	tab.Type(time, "8.5")
	tab.Press(nextTick)
	tab.WaitFor(`document.activeElement.validationMessage.includes("8:30 or 8:50")`)
	tab.Type(time, "8.30")
	tab.Press(nextTick)

	tab.Type(time, "8.30")
	tab.Type(distance, "20")
	tab.Press(nextLine + ".line-mark")
	tab.Press("#editor label:has([value=km])")
	tab.Audit("a distance's units")
	tab.Press("#editor-save")
	tab.WaitForText("in 8:30 is faster than anyone")
	tab.Press("#query-yes")
	tab.Type(distance, "500 m")
	tab.Type(time, "2")
	tab.Press(nextTick)

	tab.Type(nextWeight, "")
	tab.Press(nextTick)
	tab.WaitFor(`document.activeElement.validationMessage.includes("assistance")`)
	tab.Type(nextWeight, "40")
	tab.Type(nextReps, "0")
	tab.Press(nextTick)
	tab.Press("li.done[data-kind=failure] a")
	tab.Type("#editor-reps", "3")
	tab.Press("#editor-save")
	tab.Offline(false)
	tab.wantSets("2 km in 8:30", "20 km in 8:30", "500 m in 2:00", "40 lb × 3")
	tab.Photograph("typed numbers")
	if sets := tab.stored().Live.Sets; sets[1].Flagged || sets[3].Kind != workout.Working {
		t.Errorf("a confirmed set is flagged, or a corrected one is a failure: %+v", sets)
	}
}
