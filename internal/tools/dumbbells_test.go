package tools_test

import (
	"strings"
	"testing"

	"rerack/internal/engine/fault"
)

func TestAListOfDumbbellsIsStoredSaidAndKeptTo(t *testing.T) {
	a := midWorkout(t)
	made := a.must("switch_gym", `{"name":"Flat","description":"dumbbells and a bench","loads":{"dumbbells":[35,10,15,10]}}`)
	a.want(made, "gym.loads.dumbbells", "[10,15,35]", "gym.loads.dumbbell_max", "35")
	if said := made.at("changes"); !strings.Contains(said, "Dumbbells: 10, 15 and 35 lb") {
		t.Errorf("the reply says %s", said)
	}
	a.want(a.must("get_active_workout", `{}`), "workout.exercises.0.todo.0.weight", "35")
	fewer := a.must("switch_gym", `{"name":"Flat","description":"I don't have the 35s"}`)
	a.want(fewer, "gym.loads.dumbbells", "[10,15]")
	if said := fewer.at("changes"); !strings.Contains(said, "Dumbbells at Flat: 10 and 15 lb") {
		t.Errorf("the reply says %s", said)
	}
	a.want(a.must("get_active_workout", `{}`), "workout.exercises.0.todo.0.weight", "15")
	a.refused(fault.InvalidInput, "switch_gym", `{"name":"Flat","loads":{"dumbbells":[10,-5]}}`)
	a.must("switch_gym", `{"name":"Flat","loads":{"dumbbell_max":50}}`)
	a.want(a.must("get_active_workout", `{}`), "workout.exercises.0.todo.0.weight", "50")
}
