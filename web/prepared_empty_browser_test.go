package web_test

import (
	"testing"

	"rerack/internal/testkit/browsertest"
)

func TestAnEmptyWorkoutWithNoSignalIsWarnedOfAndNotCounted(t *testing.T) {
	t.Parallel()
	tab := prepared(t, "/")
	tab.Offline(true)
	tab.Open(tab.site.URL + "/")
	tab.Press("[data-start-workout]")
	tab.WaitForText("1 workout not saved yet")
	tab.Press("#finish-button")
	tab.WaitForText("A workout without sets leaves nothing")
	tab.Press("#finish .primary")
	tab.WaitFor(`!document.getElementById("logger") && document.querySelector("[data-start-workout]")`)
	tab.Press("[data-start-workout]")
	tab.Press(nextTick)
	tab.WaitForText("1 workout and 1 set not saved yet")
	tab.Press("#finish-button")
	if browsertest.Eval[bool](tab.Tab, `document.querySelector(".until-logged").checkVisibility()`) {
		t.Error("the warning outlasts the first set")
	}
}
