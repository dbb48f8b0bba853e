package web_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func TestOnlyTheWatchsOwnNumbersJoinALateRunUnasked(t *testing.T) {
	t.Parallel()
	watched := lap{1680, 4989}
	for name, told := range map[string]lap{"half a minute off": {1650, 4828}, "only a distance": {0, 5000}, "only a time": {1680, 0}} {
		for start, workouts := range map[string]int{"": 1, "2026-03-21T18:20": 2} {
			b := newLogbook(t)
			b.watch(march(21, 9), watched)
			b.site.SetClock(march(21, 19))
			args := strings.NewReplacer(`,"duration_s":0`, "", `,"distance_m":0`, "").Replace(fmt.Sprintf(`{"type":"run","duration_s":%v,"distance_m":%v}`, told[0], told[1]))
			reply := b.Must("log_workout", args).Body
			call := regexp.MustCompile(`Same run\?.*workout_id (\S+) and started_at (\S+)\. If they are two, `).FindStringSubmatch(reply)
			if call == nil || b.stored().History.Count() != 2 {
				t.Errorf("%s: the reply is %s", name, reply)
				continue
			}
			if start == "" {
				start = call[2]
			}
			b.Must("edit_logged_workout", fmt.Sprintf(`{"workout_id":%q,"expected_revision":%d,"started_at":%q}`, call[1], b.latest().Revision, start))
			if got := b.stored().History.Count(); got != workouts {
				t.Errorf("%s, begun at %s: %d workouts", name, start, got)
			}
			b.shows(b.Get("/history/"+call[1]), "", "!Same run?")
		}
	}
}

func TestAPreviewNamesTheRunThatAFileMayBeAddedTo(t *testing.T) {
	t.Parallel()
	for watched, want := range map[lap]string{
		{1750, 5150}: "Same run? You also logged Evening jog",
		{1702, 4850}: "Will be added to Evening jog",
	} {
		b := newLogbook(t)
		b.site.SetClock(march(21, 20))
		b.Must("log_workout", `{"type":"run","name":"Evening jog","distance_m":4828,"duration_s":1700}`)
		b.shows(uploadFile(b.Visitor, runFile(march(21, 6), watched)), "import-summary", want)
	}
}

func TestARaceTimeThatWasNotRunAsSuchSaysSo(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.watch(march(1, 7), lap{1200, 3000})
	b.watch(march(3, 7), lap{2130, 6600})
	b.shows(b.Get("/history/"+b.latest().ID), "records", "Fastest 5K (estimated) 26:54")
	b.shows(b.Get("/exercises/running"), "", "Fastest 5K (estimated)")
	if reply := b.Must("get_exercise_progress", `{"exercise":"running"}`).Body; !strings.Contains(reply, `"duration_s":1614,"estimated":true`) {
		t.Errorf("the reply is %s", reply)
	}
	b.watch(march(5, 7), lap{800, 2000}, lap{1380, 5000}, lap{800, 2000})
	b.shows(b.Get("/history/"+b.latest().ID), "records", "Fastest 5K 23:00 was about 26:54")
	b.shows(b.Get("/exercises/running"), "", "Fastest 5K", "!(estimated)")
}
