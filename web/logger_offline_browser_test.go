package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"

	"rerack/internal/testkit/browsertest"
)

// installed is openLogger at any path, in a browser that has the service worker.
func installed(t *testing.T, path string) personTab {
	t.Helper()
	person := newPerson(t)
	person.installs = true
	person.other.Must("start_workout", `{"from":"plan"}`)
	return person.device(path, nil)
}

// readyForOffline waits until the service worker holds a copy of the logger, and what is prepared, as they stand.
func (tab personTab) readyForOffline() {
	tab.t.Helper()
	tab.WaitFor(`navigator.serviceWorker.controller &&
		caches.match("/workout").then((copy) => copy?.headers.get("Rerack-Copy") === document.body.dataset.copy)`)
	tab.WaitFor(`caches.match("/workout/prepared").then((kept) => kept?.headers.get("Rerack-Prepared") === document.body.dataset.prepared)`)
}

func TestSetsLoggedOfflineArriveExactlyOnce(t *testing.T) {
	t.Parallel()
	tab := installed(t, "/workout")
	tab.readyForOffline()
	if faults := browsertest.Send(tab.Tab, page.GetAppManifest, page.GetAppManifestParams{}); len(faults.Errors) > 0 || !strings.Contains(faults.Data, "standalone") {
		t.Errorf("the manifest is %s, with errors %v", faults.Data, faults.Errors)
	}
	tab.Offline(true)
	for _, reps := range []string{"8", "7", "6", "5"} {
		tab.Type(nextReps, reps)
		tab.Press(nextTick)
	}
	tab.Press("li.done:nth-of-type(2) a")
	tab.Type("#editor-reps", "9")
	tab.Press("#editor-save")
	tab.Press("#lines-r2-seated-cable-row li.done a")
	tab.Press("#editor-remove")
	pressed := time.Now()
	tab.Press(nextTick)
	loggedBy := tab.stored().Now

	tab.Open(tab.site.URL + "/")
	tab.WaitForText("5 sets and 2 changes not saved yet")
	tab.wantRest(120, pressed)
	tab.Audit("offline")
	if shown, stored := tab.count("li.done.unsaved"), len(tab.stored().Live.Sets); shown != 4 || stored != 0 {
		t.Fatalf("offline, %d sets show as unsaved and %d are stored", shown, stored)
	}
	second := tab
	second.Tab = tab.NewTab()
	second.Open(tab.site.URL + "/workout")
	second.WaitForText("not saved yet")

	tab.site.Advance(10 * time.Minute)
	tab.Offline(false)
	for _, open := range []personTab{tab, second} {
		open.wantSets("80 lb × 8", "80 lb × 9", "80 lb × 6", "155 lb × 11")
		open.WaitFor(`!document.body.innerText.includes("not saved")`)
	}
	if last := tab.stored().Live.Sets[3].At; last.After(loggedBy.Add(time.Minute)) {
		t.Errorf("a set logged by %v is stored at %v", loggedBy, last)
	}
}

func TestAPageThatWasNeverVisitedLeadsToTheWorkoutOffline(t *testing.T) {
	t.Parallel()
	tab := installed(t, "/workout")
	tab.readyForOffline()
	tab.Offline(true)
	for _, path := range []string{"/settings/import", "/history/measurements?kind=waist"} {
		tab.Open(tab.site.URL + path)
		tab.WaitForText("That page needs a connection")
	}
}

func TestAToolCallSendsTheQueueFirst(t *testing.T) {
	t.Parallel()
	tab := openLogger(t, nil)
	tab.WaitForTool("get_active_workout")
	tab.Unreachable(true)
	tab.Press(nextTick)
	tab.WaitForText("1 set not saved yet")
	if reply := fmt.Sprint(tab.Call("get_active_workout", nil)); !strings.Contains(reply, "1 set not saved") {
		t.Errorf("with a set waiting, the agent got %s", reply)
	}
	tab.Type("#phrase", "same again")
	tab.Press("#quick .btn.soft")
	tab.WaitFor(`!document.querySelector("#quick").ariaBusy`)
	tab.WaitForText("Type the set on its line")
	tab.Unreachable(false)
	if reply := fmt.Sprint(tab.Call("get_active_workout", nil)); !strings.Contains(reply, "logged:") {
		t.Errorf("the agent read an older workout than the person sees: %s", reply)
	}
}

func TestSetsOfADiscardedWorkoutAreOfferedBack(t *testing.T) {
	t.Parallel()
	tab := openLogger(t, nil)
	tab.Offline(true)
	tab.Press(nextTick)
	tab.Press(nextTick)
	tab.other.Post("/workout/"+tab.stored().Live.ID+"/discard", "confirm", "yes")
	tab.Offline(false)
	tab.WaitForText("None in progress")
	tab.WaitFor(`document.querySelectorAll("#queue-status .row-detail").length === 2`)
	if said := tab.textOf("#queue-status"); !strings.Contains(said, "discarded") || strings.Contains(said, "connection") {
		t.Errorf("a refusal reads %q", said)
	}
	tab.Audit("refused sets")
	tab.Press("#queue-status .primary")
	tab.WaitForText("Saved in History")
	if kept := lastNamed(tab, "Recovered sets"); kept == nil || len(kept.Sets) != 2 {
		t.Errorf("kept %+v", kept)
	}
}

func TestAResetClearsTheCopyAndTheQueue(t *testing.T) {
	t.Parallel()
	tab := installed(t, "/workout")
	tab.Press(nextTick)
	tab.saved()
	tab.readyForOffline()
	tab.Open(tab.site.URL + "/settings")
	tab.Press("[popovertarget=reset-empty]")
	tab.Press(":popover-open .danger")
	tab.WaitFor(`!Object.keys(localStorage).some((key) => key.startsWith("rerack.queue."))`)
	tab.readyForOffline()
	tab.Offline(true)
	tab.Open(tab.site.URL + "/workout")
	tab.WaitForText("None in progress")
	if shown := tab.Text(); !strings.Contains(shown, "None in progress") || strings.Contains(shown, "Incline") {
		t.Errorf("after a reset the copy shows %s", shown)
	}
}

func TestANewReleaseReplacesTheCachedAssets(t *testing.T) {
	t.Parallel()
	tab := installed(t, "/healthz")
	tab.Eval(`caches.open("rerack-earlier").then((cache) => cache.put("/workout", new Response("an earlier release")))`)
	tab.Open(tab.site.URL + "/workout")
	tab.WaitFor(`caches.keys().then((names) => names.join() === "rerack-" + document.body.dataset.release)`)
	if worker := tab.other.Get("/sw.js"); !strings.Contains(worker.Body, browsertest.Eval[string](tab.Tab, `document.body.dataset.release`)) {
		t.Error("the worker's text does not change with the release, so browsers would keep the old one")
	}
}

func TestTheLoggerWorksWithoutScripts(t *testing.T) {
	t.Parallel()
	tab := openLogger(t, (*browsertest.Tab).ScriptsOff)
	tab.Type(nextWeight, "77,5")
	tab.Press(nextTick)
	tab.Press("li.done a")
	tab.Type("#editor-reps", "6")
	tab.Press("#panel-content .primary")
	tab.WaitFor(`location.pathname === "/workout" && document.readyState === "complete"`)
	tab.wantSets("77.5 lb × 6")
}

func TestAFinishedWorkoutStaysFinishedIfTheSignalDropsAtOnce(t *testing.T) {
	t.Parallel()
	tab := installed(t, "/workout")
	name := tab.stored().Live.Name
	tab.Press(nextTick)
	tab.saved()
	tab.readyForOffline()
	tab.Eval(`ServiceWorker.prototype.postMessage = () => {}; 0`) // The worker never gets to fetch its copy again.
	tab.pressFinish()
	tab.WaitFor(`document.getElementById("recap")`)
	tab.Offline(true)
	tab.Open(tab.site.URL + "/workout")
	tab.WaitFor(`document.querySelector("#idle #next-workout")`)
	if next, recent := tab.textOf("#next-workout"), tab.textOf("#recent-list > :first-child"); strings.Contains(next, name) || !strings.Contains(recent, name) {
		t.Errorf("after %s the page offers %q, and the last workout is %q", name, next, recent)
	}
}

func TestQuickEntrySaysBeforehandThatItNeedsAConnection(t *testing.T) {
	t.Parallel()
	tab := installed(t, "/workout")
	tab.readyForOffline()
	const says = `document.querySelector("#quick").innerText.includes("needs a connection")`
	tab.Offline(true)
	tab.WaitFor(says)
	tab.Open(tab.site.URL + "/workout")
	tab.WaitFor(says + ` && document.querySelector("#phrase").disabled`)
	tab.Eval(`document.querySelector("#quick").scrollIntoView({block: "center"})`)
	tab.Audit("quick entry offline")
	tab.Offline(false)
	tab.WaitFor(`!` + says + ` && !document.querySelector("#phrase").disabled`)
}
