package web_test

import (
	"net/http"
	"testing"

	"rerack/internal/engine/gym"
)

func TestAGymsPageListsItsDumbbells(t *testing.T) {
	t.Parallel()
	person := newPerson(t)
	path := person.other.Post("/settings/gyms", "name", "Flat", "description", "a few dumbbells 2, 4, 6 and 10 kg and a resistance band").Path
	weights := func(more ...string) []string {
		return append([]string{"unit", "kg", "plate-0", "20", "pairs-0", "2"}, more...)
	}
	for _, step := range []struct {
		action string
		form   []string
		status int
		want   string
	}{
		{"describe", []string{"description", "I bought 12 kg dumbbells"}, http.StatusOK, "2, 4, 6, 10 and 12 kg"},
		{"weights", weights("dumbbells", "10, 2,5 5 5"), http.StatusOK, "2.5, 5 and 10 kg"},
		{"weights", weights("dumbbells", "5, heavy"), http.StatusUnprocessableEntity, "2.5, 5 and 10 kg"},
		{"weights", weights("dumbbells", "0, 5"), http.StatusUnprocessableEntity, "2.5, 5 and 10 kg"},
		{"weights", weights("dumbbells", ""), http.StatusOK, "2.5 to 10 kg in steps of 2.5"},
		{"weights", weights("dumbbells", "3, 40", "dumbbell_max", "10"), http.StatusOK, "3 and 40 kg"},
	} {
		page := person.other.Post(path+"/"+step.action, step.form...)
		if got := gym.DumbbellsInWords(person.stored().Athlete.Gym().Loads); page.Status != step.status || got != step.want {
			t.Errorf("%q answered %d and stored %s", step.form, page.Status, got)
		}
	}
}
