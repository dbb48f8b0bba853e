package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestALongSetsEstimateIsAFloorAndALiftHasOneRecord(t *testing.T) {
	t.Parallel()
	const page = "/exercises/dumbbell-floor-press"
	b := newLogbook(t)
	lift := func(kg, reps int) (told, recap string) {
		b.site.Advance(48 * time.Hour)
		reply := b.Must("log_workout", fmt.Sprintf(`{"sets":[{"exercise":"dumbbell-floor-press","weight":%d,"reps":%d}]}`, kg, reps))
		return fmt.Sprint(reply.At("records")), "/history/" + b.stored().History.Latest(1)[0].ID
	}
	lift(4, 17)
	b.shows(b.Get(page), "records", "at least 5.3 kg")
	b.shows(b.Get(page+"?chart=1rm"), "progress", "at least 5.3 kg")
	for tool, args := range map[string]string{
		"get_exercise_progress": `{"exercise":"dumbbell-floor-press","weeks":4}`, "get_training_summary": `{"exercise":"dumbbell-floor-press"}`,
	} {
		if reply := fmt.Sprint(b.Must(tool, args)); !strings.Contains(reply, "past 10 add nothing") {
			t.Errorf("%s hides the limit: %s", tool, reply)
		}
	}
	told, recap := lift(6, 12)
	if strings.Count(told, "kind:") != 1 || !strings.Contains(told, "Heaviest weight") {
		t.Errorf("the records are %s", told)
	}
	b.shows(b.Get(recap), "records", "Heaviest weight 6 kg", "!1RM", "!volume")
}
