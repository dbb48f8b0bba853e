package web_test

import (
	"fmt"
	"strings"
	"testing"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
	"rerack/web/view/imports"
)

func TestIntervalsInsideARecordingAreThatRun(t *testing.T) {
	t.Parallel()
	sets := strings.Repeat(`,{"exercise":"running","distance_m":1000,"duration_s":255}`, 5)[1:]
	for _, duration := range []string{"", `"duration_s":3240,`} {
		for _, fileFirst := range []bool{false, true} {
			b, when, id := newRunningPlan(t), fmt.Sprint(duration, " file first: ", fileFirst), ""
			if b.site.SetClock(march(24, 21)); fileFirst {
				id = b.watch(march(24, 18), lap{3240, 10_000})
			}
			b.Must("log_workout", `{"type":"run","started_at":"2026-03-24T18:00","plan_day":"Fast run",`+duration+`"sets":[`+sets+`]}`)
			if !fileFirst {
				id = b.watch(march(24, 18), lap{3240, 10_000})
			}
			b.logged(when, "24 18:00 54min 10000m 6sets")
			b.ran(10_000, "10 km", "5:24 /km")
			b.Post(imports.Path+"/undo", "id", id)
			if w := b.latest(); len(w.Sets) != 5 || w.Week != 1 {
				t.Errorf("%s: with the import undone, week %d has %+v", when, w.Week, w.Sets)
			}
		}
	}
	b := newLogbook(t)
	b.Must("log_workout", `{"type":"run","started_at":"2026-03-17T17:45","distance_m":2000,"duration_s":720}`)
	b.watch(march(17, 18), lap{3240, 10_000})
	b.logged("a jog before it", "17 17:45 12min 2000m 1sets", "17 18:00 54min 10000m 1sets")
}

func TestARecordIsNotOfATimeThatTheWatchContradicts(t *testing.T) {
	t.Parallel()
	const measured = "Your watch measured 13 km in 1:16:00"
	for _, fileFirst := range []bool{false, true} {
		b := newLogbook(t)
		if b.watch(march(1, 7), lap{3600, 10_000}); fileFirst {
			b.watch(march(17, 9), lap{4560, 13_000})
		}
		reply := b.Must("log_workout", `{"type":"run","started_at":"2026-03-17T09:00","distance_m":13000,"duration_s":4440}`).Body
		if !fileFirst {
			b.watch(march(17, 9), lap{4560, 13_000})
		} else if !strings.Contains(reply, measured) || strings.Contains(reply, "56:55") {
			t.Errorf("the reply is %s", reply)
		}
		path := "/history/" + b.latest().ID
		b.shows(b.Get(path), "", measured, "Fastest 10K (estimated) 58:28", "!56:55")
		b.submit(path, "measured-form")
		b.logged("with the watch's time", "01 07:00 60min 10000m 1sets", "17 09:00 76min 13000m 1sets")
		b.shows(b.Get(path), "", "!Your watch measured", "Fastest 10K (estimated) 58:28")
	}
}

func TestARunDraftedForAPlansDayCountsAsThatDay(t *testing.T) {
	t.Parallel()
	b := newRunningPlan(t)
	b.Must("draft_workout", `{"type":"run","effort":"intervals","minutes":30,"date":"2026-03-24"}`)
	b.watch(march(24, 7), intervalLaps()...)
	v := b.stored()
	if p := v.Athlete.ActivePlan(); v.Schedule(p).State(1, p.Days[1].ID) != plan.Done || len(v.Athlete.Plans) != 1 {
		t.Errorf("the run counts as %q, and there are %d plans", b.latest().Day, len(v.Athlete.Plans))
	}
}

func TestACorrectedRunCountsAsThePlannedOne(t *testing.T) {
	t.Parallel()
	for _, tool := range []string{"correct_logged_set", "edit_logged_workout"} {
		b := newRunningPlan(t)
		b.site.SetClock(march(27, 12))
		b.Must("log_workout", `{"type":"run","distance_m":80000,"duration_s":2700}`)
		w := b.latest()
		which := fmt.Sprintf(`"set_id":%q`, w.Sets[0].ID)
		if tool == "edit_logged_workout" {
			which = fmt.Sprintf(`"workout_id":%q`, w.ID)
		}
		b.Must(tool, fmt.Sprintf(`{%s,"expected_revision":%d,"distance_m":8000}`, which, w.Revision))
		if day := b.latest().Day; day != b.stored().Athlete.Plans[0].Days[2].ID {
			t.Errorf("after %s it counts as %q", tool, day)
		}
	}
}

func TestWhatAWatchAddsToTickedIntervalsIsNoLap(t *testing.T) {
	t.Parallel()
	b := newRunningPlan(t)
	b.tickOff(march(24, 7))
	b.watch(march(24, 7), lap{1700, 4375})
	w := b.latest()
	if seconds, metres := workout.Paced(w.Sets); metres != 4375 || seconds != 1700 {
		t.Errorf("the sets come to %v m in %v s", metres, seconds)
	}
	b.shows(b.Get("/history/"+w.ID), "", "Remainder", "!Lap 7", "!Lap 8")
}

func TestDraftingForADateSaysNothingOfOldOnes(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	draft := func(date string) string {
		return b.Must("draft_workout", fmt.Sprintf(`{"type":"run","minutes":30,"date":%q}`, date)).Body
	}
	draft("2026-03-21")
	b.watch(march(21, 7), lap{1800, 5000})
	b.site.SetClock(march(21, 7).AddDate(0, 0, 20))
	if reply := draft("2026-04-12"); strings.Contains(reply, "Removed") {
		t.Errorf("the reply is %s", reply)
	}
}
