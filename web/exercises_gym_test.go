package web_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAMachinesChartAndMilestonesAreOfOneGym(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.lift("2026-03-02", "Lat Pulldown", "50x10")
	b.lift("2026-03-05", "Lat Pulldown", "55x10")
	b.Must("switch_gym", `{"name":"Hotel","description":"everything"}`)
	b.lift("2026-03-09", "Lat Pulldown", "90x10")
	const page = "/exercises/lat-pulldown?chart=top"
	b.shows(b.Get(page), "progress", "Progress at Hotel", "90 kg", "!55 kg")
	b.Must("switch_gym", `{"name":"Club"}`)
	b.shows(b.Get(page), "progress", "Progress at Club", "55 kg", "!90 kg")
	reply := b.Must("get_exercise_progress", `{"exercise":"lat-pulldown","weeks":8}`)
	for _, key := range []string{"trend", "milestones"} {
		if said := fmt.Sprint(reply.At(key)); !strings.Contains(said, "50 kg") || strings.Contains(said, "90 kg") {
			t.Errorf("%s is %s", key, said)
		}
	}
}
