package web_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"rerack/internal/app/plans"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
	"rerack/web/view/imports"
)

func TestASecondRunIsAskedAboutUntilItIsAnswered(t *testing.T) {
	t.Parallel()
	told, watched := lap{1590, 5000}, lap{1500, 5010}
	// A date alone is stored as noon, which must not pass for the watch's time.
	for from, hour := range []int{7, 12} {
		b := newLogbook(t)
		id := b.watch(march(17, hour), watched)
		if reply := b.tellRun(17, told); !strings.Contains(reply, "Same run?") {
			t.Fatalf("the reply is %s", reply)
		}
		settled := func(when string) {
			both := b.stored().History.Workouts()
			if len(both) != 2 {
				t.Fatalf("%s there are %d workouts", when, len(both))
			}
			b.shows(b.Get("/history/"+both[0].ID), "", "!Same run?")
			b.shows(b.Get("/history/"+both[1].ID), "", "!Same run?")
		}
		both := b.stored().History.Workouts()
		page := b.Get("/history/" + both[from].ID)
		b.shows(page, "", "Same run?", "No, keep both")
		b.Post(page.Path+"/two", "revision", fmt.Sprint(both[from].Revision), "with", both[1-from].ID)
		settled("after the answer")
		b.Post(imports.Path+"/undo", "id", id)
		w := b.latest()
		b.Must("edit_logged_workout", fmt.Sprintf(`{"workout_id":%q,"expected_revision":%d,"duration_s":1500}`, w.ID, w.Revision))
		b.watch(march(17, hour), watched)
		settled("corrected to the watch's time and imported again,")
	}
}

func TestASplitIsNotAskedAboutOrJoinedAgain(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.watch(march(17, 7), lap{1500, 5010})
	b.tellRun(17, lap{1500, 5000})
	b.Post("/history/"+b.latest().ID+"/apart", "revision", fmt.Sprint(b.latest().Revision))
	for _, seconds := range []int{1620, 1500} {
		w := b.latest()
		b.Must("edit_logged_workout", fmt.Sprintf(`{"workout_id":%q,"expected_revision":%d,"duration_s":%d}`, w.ID, w.Revision, seconds))
		b.holds("corrected", lap{1500, 5010}, lap{float64(seconds), 5000})
		b.shows(b.Get("/history/"+w.ID), "", "!Same run?")
	}
}

func TestAStartAtNoonIsAStart(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.watch(march(17, 7), lap{1500, 5000})
	b.Must("log_workout", `{"type":"run","started_at":"2026-03-17T12:00","distance_m":5000,"duration_s":1500}`)
	b.logged("told", "17 07:00 25min 5000m 1sets", "17 12:00 25min 5000m 1sets")
	if start := b.latest().StartedAt; !workout.IsNoon(start) {
		t.Errorf("it starts at %v", start)
	}
}

func TestNoonInTheFirstReleasesExportIsADateAlone(t *testing.T) {
	t.Parallel()
	for version, start := range map[int]string{1: "?", 2: "12:00"} {
		from, to := newLogbook(t), newLogbook(t)
		from.Must("log_workout", `{"type":"run","started_at":"2026-03-17T12:00","distance_m":5000,"duration_s":1500}`)
		file := regexp.MustCompile(`"version": ?2`).ReplaceAllString(from.Get("/api/export").Body, fmt.Sprint(`"version":`, version))
		to.Send(http.MethodPost, "/api/import", file, "Content-Type", "application/octet-stream")
		to.logged(fmt.Sprint("version ", version), "17 "+start+" 25min 5000m 1sets")
	}
}

func TestAFirst10KIsARecord(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.watch(march(1, 7), lap{1500, 5000})
	b.watch(march(7, 7), lap{3300, 9600}, lap{100, 400})
	b.shows(b.Get("/history/"+b.latest().ID), "records", "Fastest 10K 56:40 your first", "!Best pace", "!Fastest 5K")
}

func TestAnyRunAnswersAPlansRun(t *testing.T) {
	t.Parallel()
	for _, sports := range [][2]string{{"running", "treadmill-running"}, {"treadmill-running", "running"}} {
		for _, live := range []bool{false, true} {
			b, asked, done := newLogbook(t), sports[0], sports[1]
			b.site.SetClock(march(23, 6))
			b.Must("save_training_plan", fmt.Sprintf(`{"text":"Plan: Runs\nMonday: Easy run\n%s 1x30 min, rule time"}`, asked))
			b.Must("set_plan_status", fmt.Sprintf(`{"id":%q,"action":"start"}`, b.stored().Athlete.Plans[0].ID))
			sets := fmt.Sprintf(`"sets":[{"exercise":%q,"duration_s":1800}]`, done)
			if live {
				b.Must("start_workout", `{"from":"plan"}`)
				b.site.SetClock(march(23, 7))
				b.Must("log_active_sets", fmt.Sprintf(`{"expected_revision":%d,%s}`, b.stored().Live.Revision, sets))
				if answered, total := b.stored().Live.Progress(); answered != 1 || total != 1 {
					t.Errorf("%s for %s is %d of %d", done, asked, answered, total)
				}
				b.Must("finish_workout", fmt.Sprintf(`{"expected_revision":%d}`, b.stored().Live.Revision))
			} else {
				b.Must("log_workout", "{"+sets+"}")
			}
			b.site.SetClock(march(30, 6))
			v := b.stored()
			p := v.Athlete.ActivePlan()
			next, _ := v.Coach().PlanDay(p, &p.Days[0])
			state, row := v.Schedule(p).State(1, p.Days[0].ID), next.Rows[0]
			if state != plan.Done || row.Exercise != asked || row.Targets[0].Seconds <= 1800 || b.latest().Sets[0].Exercise != done {
				t.Errorf("%s for %s, live %v: the day is %v, and next is %+v", done, asked, live, state, row)
			}
		}
	}
}

func TestRaceDayIsCalledThat(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Must("save_training_plan", `{"text":"Plan: Race\nSunday: Long run\nRunning, rule fixed\n  Week 1: 1x45 min\n  Week 2: 1x10 km // Race day. Start slowly."}`)
	v := b.stored()
	p := &v.Athlete.Plans[0]
	for i, want := range []string{"Long run", "Race day"} {
		if w, _ := v.Coach().PlanDay(plan.Pinned(p, plan.Turn{Week: i + 1, Day: &p.Days[0]}), &p.Days[0]); w.Name != want {
			t.Errorf("week %d is called %q", i+1, w.Name)
		}
	}
	if name := plans.Outlook(v, p)[1].Days[0].Day.Name; name != "Race day" {
		t.Errorf("the plan's weeks call it %q", name)
	}
}
