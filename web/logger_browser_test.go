package web_test

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
	"rerack/internal/testkit/browsertest"
)

const (
	nextLine   = "#logger [aria-current=step] "
	nextWeight = nextLine + "[name=weight]"
	nextReps   = nextLine + "[name=reps]"
	nextTick   = nextLine + "[data-log-set]"
)

func TestSetsAreLoggedAsTypedAndCorrectedWithUndo(t *testing.T) {
	t.Parallel()
	tab := openLogger(t, nil)
	if previous := tab.textOf(nextLine + ".line-previous"); previous != "75 × 10" {
		t.Errorf("last time shows as %q", previous)
	}
	tab.Press(".why summary")
	tab.WaitForText("every set reached 10")

	tab.Press("#log-next")
	tab.WaitForText("New record!")
	tab.Audit("resting after a record")
	tab.Type(nextWeight, "33,5")
	tab.Press(nextTick)
	tab.Type(nextWeight, "102.5")
	tab.Press("#dial-second [data-step='1']")
	tab.Press(nextTick)
	tab.Type(nextWeight, "6.75")
	tab.Press(nextTick)
	tab.saved()
	tab.Reload()
	tab.wantSets("80 lb × 8", "33.5 lb × 8", "102.5 lb × 9", "6.75 lb × 11")
	if shown := tab.textOf("#lifts"); !strings.Contains(shown, "102.5") || !strings.Contains(shown, "6.75") {
		t.Errorf("after a reload the list shows %s", shown)
	}

	tab.Press("li.done a")
	tab.Press("#editor [data-measure=weight] [data-step='-1']")
	for _, choice := range []string{"[name=kind][value=warmup]", "[name=side][value=left]", "[name=rpe][value='7.5']"} {
		tab.Press("#editor label:has(" + choice + ")")
	}
	tab.Audit("the editor")
	tab.Press("#editor-save")
	tab.saved()
	if set := tab.stored().Live.Sets[0]; set.Value != 75 || set.Kind != workout.Warmup || set.Side != movement.Left || set.RPE != 7.5 {
		t.Errorf("the correction stored %+v", set)
	}
	tab.Press("#toasts .btn:not(.square)")
	tab.wantSets("80 lb × 8", "33.5 lb × 8", "102.5 lb × 9", "6.75 lb × 11")

	tab.Press("li.done a")
	tab.Press("#editor-remove")
	tab.wantSets("33.5 lb × 8", "102.5 lb × 9", "6.75 lb × 11")
	tab.Press("#toasts .btn:not(.square)")
	tab.wantSets("80 lb × 8", "33.5 lb × 8", "102.5 lb × 9", "6.75 lb × 11")
}

func TestLastTimesSetIsCopiedWithATap(t *testing.T) {
	t.Parallel()
	tab := openLogger(t, nil)
	tab.Press(nextLine + ".line-last")
	tab.Press("#log-next")
	tab.wantSets("75 lb × 10")
}

func TestAnAbsurdNumberIsQueriedAndAnUnreadableOneRefused(t *testing.T) {
	t.Parallel()
	tab := openLogger(t, nil)
	for _, weight := range []string{"86", "86", "846"} {
		tab.Type(nextWeight, weight)
		tab.Press(nextTick)
	}
	tab.WaitForText("846 lb is far more than usual")
	tab.Audit("a query")
	tab.Press("#query-no")
	tab.wantSets("86 lb × 8", "86 lb × 8")

	tab.Type(nextWeight, "8x6")
	tab.Press(nextTick)
	tab.WaitFor(`document.activeElement.validationMessage.includes("32.5")`)
	tab.Type("#phrase", "860 for 8"+kb.Enter)
	tab.Press("#quick-query a")
	tab.Type("#phrase", "85 for 6"+kb.Enter)
	tab.WaitFor(`document.querySelectorAll("li.done").length === 3`)
	tab.Type("#phrase", "plank 90 seconds"+kb.Enter)
	tab.WaitFor(`document.querySelector("#lifts").innerText.match(/Plank\s+Added/)`)
	tab.wantSets("86 lb × 8", "86 lb × 8", "85 lb × 6", "1 min 30 s")
	tab.WaitFor(`!navigation.entries().some((entry) => entry.url.includes("phrase="))`)
}

func TestTheMicrophoneShowsOnlyWhereTheBrowserListens(t *testing.T) {
	t.Parallel()
	deaf := openLogger(t, func(tab *browsertest.Tab) {
		tab.BeforeLoad(`delete window.SpeechRecognition; delete window.webkitSpeechRecognition`)
	})
	if deaf.count("#phrase") != 1 || deaf.count("#dictate") != 0 {
		t.Error("a browser with no speech recognition should have the box and no microphone")
	}
	tab := deaf.device("/workout", func(tab *browsertest.Tab) {
		tab.BeforeLoad(`window.SpeechRecognition = class { start() { this.onresult({results: [[{transcript: "eighty for seven"}]]}); this.onend() } }`)
	})
	tab.Press("#dictate")
	tab.Press("#quick .soft")
	tab.WaitFor(`document.querySelector("li.done")`)
	tab.wantSets("80 lb × 7")
}

func TestHoldsCardioAndPlates(t *testing.T) {
	t.Parallel()
	tab := openWorkout(t, `{"op":"add","exercise":"plank","sets":1},{"op":"prescribe","exercise":"plank","duration_s":1},
		{"op":"add","exercise":"treadmill run"},{"op":"add","exercise":"barbell bench press"},
		{"op":"prescribe","exercise":"barbell bench press","targets":[{"weight":185,"unit":"lb","reps":5}]}`)
	tab.Press("#hold-start")
	tab.WaitForText("GET READY")
	tab.Photograph("a hold")
	tab.WaitFor(`document.querySelector("li.done")`)

	tab.Type(nextLine+"[name=distance_m]", "3,1")
	tab.Type(nextLine+"[name=duration_s]", "25:30")
	tab.Audit("cardio")
	tab.Press(nextTick)
	tab.saved()
	if sets := tab.stored().Live.Sets; len(sets) != 2 || sets[0].Seconds != 1 || sets[1].Seconds != 1530 || int(sets[1].Metres) != 4988 {
		t.Errorf("stored %+v", sets)
	}

	const plates = `document.querySelector("[data-plates]:not([hidden]) b")?.innerText`
	tab.WaitFor(plates + `=== "45 + 25"`)
	tab.Type(nextWeight, "235")
	tab.WaitFor(plates + `?.endsWith(" + 5")`)
	tab.Photograph("plates")
}

func TestSupersetsAlternate(t *testing.T) {
	t.Parallel()
	tab := openWorkout(t, `{"op":"add","exercise":"dumbbell curl","sets":2},{"op":"add","exercise":"triceps pushdown","sets":2},
		{"op":"superset","exercises":["dumbbell curl","triceps pushdown"]}`)
	// The order holds whether the page or the server works it out.
	for _, offline := range []bool{true, false} {
		tab.Offline(offline)
		for _, name := range []string{"Dumbbell Curl", "Triceps Pushdown"} {
			if next := tab.textOf("#next-name"); next != name {
				t.Fatalf("offline %v: next is %s, want %s", offline, next, name)
			}
			tab.Press(nextTick)
			if !offline {
				tab.saved()
			}
		}
	}
	tab.WaitForText("That’s every set")
	tab.Audit("all done")
}

func TestTheListIsEditedByHand(t *testing.T) {
	t.Parallel()
	tab := openLogger(t, nil)
	tab.other.Post("/constraints", "region", "knee", "severity", "limiting")
	tab.caughtUp()
	tab.Press("#swap-r2-seated-cable-row")
	tab.WaitForText("CLOSEST FIRST")
	tab.Audit("swapping")
	substitute := tab.textOf("#panel .pick .row-title")
	tab.Press("#panel .pick")
	tab.WaitFor(`!document.getElementById("lift-r2-seated-cable-row")`)
	if v := tab.stored(); v.Movement(v.Live.Rows[1].Exercise).Name != substitute || !strings.Contains(substitute, "Row") {
		t.Errorf("picked %s, stored %s", substitute, v.Live.Rows[1].Exercise)
	}

	tab.Press("#add-exercise")
	tab.Type("#picker-query", "back squat")
	tab.WaitForText("RULED OUT TODAY")
	tab.Type("#picker-query", "face pull")
	tab.Press("#picker-results:not([aria-busy]) .pick[value=face-pull]")
	tab.WaitFor(`document.querySelector(".lift:last-child h2").innerText === "Face Pull"`)

	tab.Press("#more-r1-incline-dumbbell-press button")
	tab.WaitFor(`document.querySelectorAll("#lines-r1-incline-dumbbell-press li").length === 4`)
	tab.Press("#options-r4-lat-pulldown")
	tab.Type("#row-note", "Seat 4")
	tab.Press("#row-form label:has([name=pin])")
	tab.Audit("an exercise's options")
	tab.Press("#row-form .primary")
	tab.WaitFor(`document.getElementById("lift-r4-lat-pulldown").innerText.includes("Seat 4")`)
	if pinned := tab.stored().Athlete.Settings("lat-pulldown").PinnedNote; pinned != "Seat 4" {
		t.Errorf("pinned %q", pinned)
	}

	tab.Press("#list-actions [popovertarget=replan]")
	tab.Audit("replanning")
	tab.Press("#replan [value='15']")
	tab.WaitFor(`!document.querySelector(":popover-open") && document.querySelectorAll(".lift").length < 5`)
	tab.WaitForText("more changes.")
	tab.Photograph("replanned")
	if v := tab.stored(); v.Live.RemainingMinutes(v.Library()) > 15 {
		t.Errorf("%d minutes are left", v.Live.RemainingMinutes(v.Library()))
	}
}

func TestFromAnEmptyStartToTheSummary(t *testing.T) {
	t.Parallel()
	tab := newPerson(t).device("/workout", nil)
	tab.Press("#other-starts form:has([name=from][value=empty]) button")
	tab.WaitForText("Start from last time")
	tab.Audit("an empty start")
	if top := tab.textOf("#logger-list"); !strings.Contains(top, "75 lb × 10") {
		t.Errorf("last time's top sets are missing from %s", top)
	}
	tab.Press("[id^=last-]:has([value=" + lastNamed(tab, "Upper A").ID + "]) button")
	tab.Press(nextTick)
	tab.wantSets("80 lb × 8")

	tab.site.Advance(40 * time.Minute)
	tab.Press("#finish-button")
	tab.Press("#finish label:has([value='8'])")
	tab.Type("#finish-notes", "Felt strong")
	tab.Audit("finishing")
	tab.Press("#finish .primary")
	for _, text := range []string{"1,280", "40 min", "RPE 8", "Felt strong", "Heaviest weight", "80 lb × 8"} {
		tab.WaitForText(text)
	}
	tab.Audit("the summary")
	plans := len(tab.stored().Athlete.Plans)
	tab.Press("#template-form button")
	tab.WaitFor(`location.pathname.startsWith("/plans")`)
	if len(tab.stored().Athlete.Plans) != plans+1 {
		t.Error("no template was saved")
	}
}

func lastNamed(tab personTab, name string) (last *workout.Workout) {
	for _, w := range tab.stored().History.Workouts() {
		if w.Name == name {
			last = w
		}
	}
	return last
}

func TestTheLoggerLoadsInAtMost80kB(t *testing.T) {
	t.Parallel()
	tab := openLogger(t, nil)
	tab.WaitForTool("edit_active_workout")
	sizes := browsertest.Eval[map[string]int](tab.Tab, `Object.fromEntries(
		[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")].map((e) => [e.name, e.encodedBodySize]))`)
	total := 0
	for _, size := range sizes {
		total += size
	}
	t.Logf("%d bytes in %d requests", total, len(sizes))
	if total < 20_000 || total > 80_000 {
		t.Errorf("the first load takes %d bytes: %v", total, sizes)
	}
}
