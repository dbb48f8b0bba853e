package web_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAQuickEntrysQuestionIsInView(t *testing.T) {
	t.Parallel()
	tab := openLogger(t, nil)
	tab.Type("#phrase", "85 for 6"+kb.Enter)
	tab.WaitFor(`document.querySelector(".toast") && !document.getElementById("quick").ariaBusy`)
	tab.Eval(`document.getElementById("phrase").value = "855 for 6", scrollTo(0, 0), document.getElementById("quick").requestSubmit()`)
	tab.WaitFor(`document.getElementById("quick-query")`)
	const inView = `(() => {
		const yes = document.querySelector("#quick-query button"), { x, y, width, height } = yes.getBoundingClientRect();
		return document.elementFromPoint(x + width / 2, y + height / 2) === yes && !document.querySelector(".toast");
	})()`
	if tab.Eval(inView) != true {
		t.Error("the question is out of sight, or the last set's toast still shows")
	}
	tab.Audit("a quick entry's question")
}

func TestARunEnteredOfflineLastsAsLongAsItTook(t *testing.T) {
	t.Parallel()
	person := newPerson(t)
	person.installs = true
	person.other.Must("log_workout", `{"type":"run","distance_m":10500,"duration_s":3750}`)
	person.other.Must("draft_workout", `{"type":"run","minutes":35}`)
	person.other.Must("start_workout", `{"from":"draft"}`)
	tab := person.device("/workout", nil)
	tab.readyForOffline()
	if tab.Eval(`[...document.querySelectorAll(".line-previous")].some((cell) => cell.scrollWidth > cell.clientWidth)`) != false {
		t.Error("last time is cut off")
	}
	tab.Audit("a run to log")
	tab.Unreachable(true)
	tab.Type(nextLine+"[name=distance_m]", "4.5 mi")
	tab.Type(nextLine+"[name=duration_s]", "43:00")
	tab.Press(nextTick)
	tab.pressFinish()
	tab.WaitFor(`/Duration\s+43:00[^]*(4.5 mi|7.24 km) in 43:00/.test(document.getElementById("recap")?.innerText)`)
	tab.Audit("a run's offline recap")
}
