package web_test

import (
	"fmt"
	"strings"
	"testing"
)

func (b logbook) tellRunAt(clock string, told lap) string {
	b.t.Helper()
	b.site.SetClock(march(17, 21))
	return b.Must("log_workout", fmt.Sprintf(`{"type":"run","started_at":"2026-03-17T%s","duration_s":%v,"distance_m":%v}`, clock, told[0], told[1])).Body
}

func (b logbook) giveStart(id, clock string) {
	b.t.Helper()
	b.Must("edit_logged_workout", fmt.Sprintf(`{"workout_id":%q,"expected_revision":%d,"started_at":"2026-03-17T%s"}`, id, b.stored().History.Workout(id).Revision, clock))
}

// asks checks that both of the log's workouts, History's list and the summary all put the question, or that none does.
func (b logbook) asks(when string, want bool) {
	b.t.Helper()
	both := b.stored().History.Workouts()
	if len(both) != 2 {
		b.t.Fatalf("%s there are %d workouts", when, len(both))
	}
	for path, times := range map[string]int{"/history/" + both[0].ID: 1, "/history/" + both[1].ID: 1, "/history": 2} {
		if got := strings.Count(b.Get(path).Body, "Same run?"); want && got != times || !want && got > 0 {
			b.t.Errorf("%s, %s asks %d times", when, path, got)
		}
	}
	if got := strings.Count(b.Must("get_training_summary", `{}`).Body, "Same run?"); want && got != 1 || !want && got > 0 {
		b.t.Errorf("%s, the summary asks %d times", when, got)
	}
}

// roughRun has a watch's run at 07:00 and one told for another time, in either order.
func roughRun(t *testing.T, watchFirst bool, clock string, told lap) (b logbook, reply string) {
	t.Helper()
	b, watched := newLogbook(t), lap{1500, 4030}
	if watchFirst {
		b.watch(march(17, 7), watched)
	}
	reply = b.tellRunAt(clock, told)
	if !watchFirst {
		b.watch(march(17, 7), watched)
	}
	return b, reply
}

func TestTheWatchsNumbersJoinARunWithARoughStart(t *testing.T) {
	t.Parallel()
	for _, watchFirst := range []bool{true, false} {
		b, _ := roughRun(t, watchFirst, "06:30", lap{1500, 4000})
		b.logged("told", "17 07:00 25min 4030m 1sets")
		b.tellRunAt("06:30", lap{1500, 4000})
		b.logged("told again", "17 07:00 25min 4030m 1sets")
		b.giveStart(b.latest().ID, "06:30")
		b.logged("said to be two", "17 06:30 25min 4000m 1sets", "17 07:00 25min 4030m 1sets")
		b.asks("said to be two", false)
	}
}

func TestALikeRunWithAStartIsAskedAboutUntilItIsAnswered(t *testing.T) {
	t.Parallel()
	for _, watchFirst := range []bool{true, false} {
		for clock, told := range map[string]lap{"06:15": {1530, 4000}, "05:00": {1500, 4030}} {
			b, reply := roughRun(t, watchFirst, clock, told)
			if watchFirst && !strings.Contains(reply, "Same run?") {
				t.Errorf("the reply is %s", reply)
			}
			b.asks("told", true)
			w := b.stored().History.Workouts()[0]
			b.Post("/history/"+w.ID, "revision", fmt.Sprint(w.Revision), "date", w.Date, "start", clock, "notes", "Windy")
			if notes := b.stored().History.Workout(w.ID).Notes; notes != "Windy" {
				t.Fatalf("the notes are %q", notes)
			}
			b.asks("given a note", true)
			b.giveStart(w.ID, clock)
			b.asks("given its start again", false)
			b.giveStart(w.ID, "06:20")
			b.asks("moved a little", false)
			b.giveStart(w.ID, "07:00")
			if got := b.stored().History.Count(); got != 1 {
				t.Errorf("at the watch's start there are %d workouts", got)
			}
		}
		b, reply := roughRun(t, watchFirst, "18:00", lap{3000, 8000})
		if b.asks("twice as far", false); strings.Contains(reply, "Same run?") {
			t.Errorf("the reply is %s", reply)
		}
	}
}

func TestAWorkoutSentTwiceIsStoredOnce(t *testing.T) {
	t.Parallel()
	for _, what := range []string{`"type":"run","distance_m":5000,"duration_s":1500`, `"sets":[{"exercise":"leg-press","phrase":"100 for 5"}]`} {
		b := newLogbook(t)
		b.site.SetClock(march(17, 21))
		b.Must("log_workout", `{"started_at":"2026-03-17T07:00",`+what+`}`)
		first := b.latest()
		again := b.Must("log_workout", `{"started_at":"2026-03-17T07:00",`+what+`}`)
		if b.stored().History.Count() != 1 || !strings.Contains(again.Body, first.ID) || strings.Contains(again.Body, "change_id") || !strings.Contains(again.Body, "Nothing was stored") {
			t.Errorf("the reply is %s", again.Body)
		}
		b.Must("log_workout", `{"started_at":"2026-03-17T18:00",`+what+`}`)
		b.asks("done again that evening", false)
	}
}

func TestToldRunsThatOverlapAreAskedAbout(t *testing.T) {
	t.Parallel()
	for _, same := range []bool{true, false} {
		b := newLogbook(t)
		b.tellRunAt("07:00", lap{1500, 5000})
		b.tellRunAt("07:10", lap{1560, 5100})
		b.asks("told", true)
		if both := b.stored().History.Workouts(); same {
			b.saySame()
			if count, sets := b.stored().History.Count(), len(b.latest().Sets); count != 1 || sets != 1 {
				t.Errorf("joined, there are %d workouts, the last with %d sets", count, sets)
			}
		} else {
			b.Post("/history/"+both[0].ID+"/two", "revision", fmt.Sprint(both[0].Revision), "with", both[1].ID)
			b.asks("answered no", false)
		}
	}
}
