package web_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnExplanationNamesTheTargetItGives(t *testing.T) {
	t.Parallel()
	person := newPerson(t)
	want := func(exercise string, weight, reps float64, says, never string) {
		t.Helper()
		reply := person.other.Must("get_exercise_progress", `{"exercise":"`+exercise+`"}`)
		because := fmt.Sprint(reply.At("because"))
		if reply.At("next", "weight") != weight || reply.At("next", "reps") != reps || !strings.Contains(because, says) || strings.Contains(because, never) {
			t.Errorf("%s: %v, because %s", exercise, reply.At("next"), because)
		}
	}
	person.other.Must("update_preferences", `{"unit":"kg"}`)
	want("incline dumbbell press", 35, 8, "go to 35 kg for 8", "Stay")
	want("barbell overhead press", 57.5, 5, "Try again at 57.5 kg", "60 kg")
	want("dumbbell curl", 12.5, 15, "15 kg would be 20% more", "10%")
	if summary := person.other.Must("get_training_summary", `{"weeks":2}`).Body; !strings.Contains(summary, "315 lb (142.9 kg), was 305 lb") {
		t.Errorf("a record and the one it beat are in different units: %s", summary)
	}
	person.other.Must("switch_gym", `{"name":"Hotel","description":"a bench and dumbbells up to 22.5"}`)
	want("incline dumbbell press", 22.5, 20, "do 20 reps", "aim for")
}

func TestLiftingAConstraintGivesTheOtherSideBack(t *testing.T) {
	t.Parallel()
	person := newPerson(t)
	person.other.Must("start_workout", `{"from":"empty"}`)
	id := person.other.Must("set_training_constraint", `{"action":"add","region":"shoulder_joint","side":"left","severity":"limiting"}`).At("constraint", "id")
	person.agentEdits(`{"op":"add","exercise":"one-arm dumbbell bench press"}`)
	side := func() string { return string(person.stored().Live.Todo("r1")[0].Side) }
	before := side()

	// A short name goes to the lift at hand, unless the weight says otherwise.
	logged := person.other.Call("log_active_sets", fmt.Sprintf(`{"expected_revision":%d,"sets":[{"exercise":"bench","phrase":"225 for 5"}]}`, person.stored().Live.Revision))
	if logged.At("error", "code") != "ambiguous" {
		t.Errorf("225 lb on \"bench\" answered %s", logged.Body)
	}
	person.other.Must("set_training_constraint", fmt.Sprintf(`{"action":"resolve","id":%q}`, id))
	if before != "right" || side() != "" {
		t.Errorf("the side was %q and is %q", before, side())
	}
}
