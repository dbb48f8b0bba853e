package cards_test

import (
	"math"
	"strings"
	"testing"

	"rerack/internal/engine/workout"
)

func (c *chat) loggedWorkout() *workout.Workout {
	c.t.Helper()
	id := c.Eval(`host.sent("tools/call")[0].arguments.workout_id`).(string)
	return c.stored().History.Workout(id)
}

func TestLoggedCardIsEditable(t *testing.T) {
	c := openChat(t)
	c.mount("log_workout", `{type: "ride", duration_s: 2700, avg_watts: 212}`, "")
	c.shows("main", "Ride", "45 min", "212 W")
	c.inspect("logged-ride")

	c.press("[data-do=edit]")
	c.press("[data-do=save]")
	c.pass(3 * poll)
	if calls, told := c.sent("tools/call", "card_edit_workout"), c.told(); calls != 0 || len(told) != 0 {
		t.Errorf("looking made %d edits and told the model %q", calls, told)
	}

	c.press("[data-do=edit]")
	c.fill("#details-duration", "50")
	c.fill("#details-distance", "15,5")
	c.fill("#details-notes", "<i>windy</i>")
	c.fill("#details-avg_watts", "9000")
	c.press("[data-do=save]")
	c.shows("[role=alert]", "Average power must be between")
	if w := c.loggedWorkout(); w.Seconds() != 2700 || c.value("#details-duration") != "50" {
		t.Errorf("a refusal stored %g s, or lost what was typed", w.Seconds())
	}
	c.inspect("logged-editing")
	c.fill("#details-avg_watts", "215")
	w := c.loggedWorkout()
	c.person.Must("edit_logged_workout", `{"workout_id":"`+w.ID+`","expected_revision":`+number(w.Revision)+`,"avg_hr":141}`)
	c.press("[data-do=save]")
	w = c.loggedWorkout()
	if w.Seconds() != 3000 || w.AvgWatts != 215 || w.AvgHR != 141 || math.Abs(w.Sets[0].Metres-15.5*1609.344) > 0.01 {
		t.Errorf("stored %g s, %+v, %+v", w.Seconds(), w.Details, w.Sets)
	}
	c.shows("main", "50 min", "215 W", "141 bpm", "15.5 mi", "<i>windy</i>")
	c.inspect("logged-edited")
	c.pass(quiet)
	if told := c.told(); len(told) != 1 {
		t.Errorf("told the model %q", told)
	} else {
		contains(t, "the update", told[0], "duration_s: 3000\n", "avg_watts: 215\n", "revision: "+number(w.Revision)+"\n")
	}

	c.mount("log_workout", `{name: "Garage", started_at: "2024-03-14T18:30", duration_s: 1800, sets: [
		{exercise: "deadlift", weight: 100, unit: "kg", reps: 5}, {exercise: "deadlift", weight: 110, unit: "kg", reps: 3}]}`, "")
	c.shows("main", "14 Mar 2024, 18:30", "100 kg × 5; 110 kg × 3")
	c.press("[data-do=edit]")
	c.fill(".sets .line:last-child [name=weight]", "112,5")
	c.press("[data-do=deleteSet]")
	c.fill("#phrase", "10 push-ups")
	c.press("[data-do=quick]")
	c.inspect("logged-sets")
	c.press("[data-do=save]")
	w = c.loggedWorkout()
	c.wantSets(w, "r1 112.5 kg × 3", "r2 10 reps")
	if w.Seconds() != 1800 || w.Sets[1].At.After(w.EndedAt) {
		t.Errorf("an added set made it %g s, and is dated %s", w.Seconds(), w.Sets[1].At)
	}
	c.inspect("logged-lifting")
}

func TestLoggedCardMakesUpNoTimes(t *testing.T) {
	c := openChat(t)
	c.mount("log_workout", `{started_at: "2024-03-14", sets: [
		{exercise: "deadlift", weight: 100, unit: "kg", reps: 5}, {exercise: "treadmill run", duration_s: 600}]}`, "")
	if w := c.loggedWorkout(); !w.StartUnknown || w.Seconds() != 0 {
		t.Fatalf("stored a start or %g s", w.Seconds())
	}
	if date, totals := c.text("header p"), c.text(".stats"); date != "14 Mar 2024" || strings.Contains(totals, "Time") {
		t.Errorf("the card says %q and %q", date, totals)
	}
	c.press("[data-do=edit]")
	inCard[string](c, `document.querySelector("#details-started_at").value = "2024-03-13"`)
	c.press("[data-do=save]")
	if w := c.loggedWorkout(); w.Date != "2024-03-13" || !w.StartUnknown {
		t.Errorf("another date stored %s at %s", w.Date, w.StartedAt)
	}
	c.pass(quiet)
	if told := c.told(); len(told) != 1 || strings.Contains(told[0], "duration_s") {
		t.Errorf("told the model %q", told)
	}
}
