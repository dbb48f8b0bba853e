package web_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAToldRunHasItsWatchsLaps(t *testing.T) {
	t.Parallel()
	laps := []lap{{1500, 5000}, {1400, 4200}, {250, 874}}
	b := newLogbook(t)
	b.watch(march(17, 7), laps...)
	told := b.Must("log_workout", `{"type":"run","name":"10K race","started_at":"2026-03-17","distance_m":10000,"duration_s":3150,"rpe":9}`)
	b.holds("joined", laps...)
	b.shows(b.Get("/history/"+b.latest().ID), "", "10K race", "are your watch’s. You logged", "!Your watch measured", "in each lap")
	undone := b.Must("undo_last_change", fmt.Sprintf(`{"change_id":%q}`, told.At("change_id"))).Body
	if strings.Contains(undone, "Corrected") || strings.Contains(undone, "Cleared") || !strings.Contains(undone, "of its own again") {
		t.Errorf("the undo says %s", undone)
	}
	b.holds("undone", laps...)

	b.tellRun(17, lap{3150, 10_000})
	w := b.latest()
	b.Must("edit_logged_workout", fmt.Sprintf(`{"workout_id":%q,"expected_revision":%d,"distance_m":10000}`, w.ID, w.Revision))
	if sets := b.latest().Sets; len(sets) != len(laps) || sets[1].Metres >= laps[1][1] {
		t.Errorf("corrected to 10 km, the laps are %+v", sets)
	}
}

func TestAFlaggedRunJoinedByHandTakesTheWatchsNumbers(t *testing.T) {
	t.Parallel()
	slip, watched := lap{1800, 48_280}, lap{1500, 4828}
	b := newLogbook(t)
	b.tellRun(17, slip)
	id := b.latest().ID
	b.watch(march(17, 7), watched)
	b.submit("/history/"+id, "same-"+b.stored().History.Workouts()[0].ID)
	if b.holds("joined", watched); b.latest().Sets[0].Flagged {
		t.Error("the watch's numbers are flagged")
	}
	b.Post("/history/"+id+"/apart", "revision", fmt.Sprint(b.latest().Revision))
	if b.holds("split", watched, slip); !b.latest().Sets[0].Flagged {
		t.Error("the slip came back without its flag")
	}
}
