package cards_test

import "testing"

func TestACardAsksBeforeItLogsAnImpossibleSpeed(t *testing.T) {
	c := openChat(t)
	c.mount("start_workout", `{from: "empty"}`, "")
	c.say("edit_active_workout", c.revised(`ops: [{op: "add", exercise: "rowing-machine"}]`))
	c.pass(poll)
	c.fill("[name=time]", "8.30")
	c.fill("[name=distance]", "30 km")
	c.press("[data-log-set]")
	c.shows("#row-r1 .notice", "18.64 mi in 8 min 30 s is faster than anyone")
	c.inspect("live-queried")
	c.fill("[name=distance]", "20 km")
	if c.has("[data-do=yes]") || len(c.stored().Live.Sets) > 0 {
		t.Fatal("the yes outlives the number it was for, or the set was stored unasked")
	}
	c.pass(breath)
	c.press("[data-log-set]")
	c.press("[data-do=yes]")
	c.wantSets(c.stored().Live, "r1 20 km in 8:30")
	if c.stored().Live.Sets[0].Flagged {
		t.Error("a set that the person stands by is flagged")
	}
}
