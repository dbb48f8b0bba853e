package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rerack/web/view/imports"
)

// counted holds each stored workout, oldest first, to the name of the plan's day that it counts as in week 1.
func (b logbook) counted(when string, want ...string) {
	b.t.Helper()
	v := b.stored()
	var got []string
	for _, w := range v.History.Workouts() {
		name := ""
		if day := v.Athlete.ActivePlan().Day(w.Day); day != nil && w.Week == 1 && w.Rows[0].Slot == day.Slots[0].ID {
			name = day.Name
		} else if day != nil {
			name = fmt.Sprintf("%s of week %d, slot %q", day.Name, w.Week, w.Rows[0].Slot)
		}
		got = append(got, name)
	}
	if !slices.Equal(got, want) {
		b.t.Errorf("%s: they count as %q, want %q", when, got, want)
	}
}

func TestAPlansDayStaysWithTheRunThatIsLeft(t *testing.T) {
	t.Parallel()
	for name, told := range map[string]lap{"rounded": {2400, 7000}, "a slip": {2400, 70_000}} {
		for _, then := range []string{"undo the telling", "undo the file", "split"} {
			b, when := newRunningPlan(t), name+", "+then
			b.site.SetClock(march(27, 9))
			said := b.Must("log_workout", fmt.Sprintf(`{"type":"run","started_at":"2026-03-27T07:01","duration_s":%v,"distance_m":%v}`, told[0], told[1]))
			id := b.watch(march(27, 7), lap{2410, 7040})
			b.counted(when+", joined", "Easy run")
			alone := map[string]string{"rounded": "Easy run"}[name]
			switch then {
			case "undo the telling":
				b.Must("undo_last_change", fmt.Sprintf(`{"change_id":%q}`, said.At("change_id")))
				b.counted(when, "Easy run")
			case "undo the file":
				b.Post(imports.Path+"/undo", "id", id)
				b.counted(when, alone)
			default:
				b.Post("/history/"+b.latest().ID+"/apart", "revision", fmt.Sprint(b.latest().Revision))
				b.counted(when, map[string]string{"a slip": "Easy run"}[name], alone)
			}
		}
	}
}

func TestASplitLeavesThePlansDayToTheRunThatHadIt(t *testing.T) {
	t.Parallel()
	b := newRunningPlan(t)
	b.watch(march(27, 7), lap{2400, 7002})
	b.site.SetClock(march(27, 20))
	if reply := b.tellRun(27, lap{2400, 7000}); strings.Contains(reply, "in place of") {
		t.Errorf("the numbers read the same, and the reply is %s", reply)
	}
	b.counted("joined", "Easy run")
	b.Post("/history/"+b.latest().ID+"/apart", "revision", fmt.Sprint(b.latest().Revision))
	b.counted("split", "Easy run", "")
	first := b.stored().History.Workouts()[0]
	b.Post("/history/"+first.ID+"/delete", "confirm", "yes")
	b.counted("the first deleted", "Easy run")
}

func TestALateRunMakesUpTheDayThatWasMissed(t *testing.T) {
	t.Parallel()
	begun := func() logbook {
		b := newRunningPlan(t)
		b.watch(march(24, 7), intervalLaps()...)
		return b
	}
	b := begun()
	b.watch(march(28, 7), lap{2400, 7000})
	b.counted("on Saturday", "Fast run", "Easy run")
	b.watch(march(27, 7), lap{2350, 6800})
	b.counted("Friday's file came later", "Fast run", "Easy run", "")

	b = begun()
	b.watch(march(28, 7), lap{4200, 12_000})
	b.counted("as long as Sunday's", "Fast run", "")

	b = begun()
	b.watch(march(29, 7), lap{4200, 12_000})
	b.tellRun(29, lap{4200, 12_000})
	b.counted("Sunday's, told too", "Fast run", "Long run")
	b.tellRun(29, lap{2400, 7000})
	b.counted("a second on Sunday", "Fast run", "Long run", "")

	b = begun()
	b.site.SetClock(march(29, 20))
	b.tellRun(25, lap{4200, 12_000})
	w := b.latest()
	b.Must("edit_logged_workout", fmt.Sprintf(`{"workout_id":%q,"expected_revision":%d,"started_at":"2026-03-29"}`, w.ID, w.Revision))
	b.counted("its date corrected", "Fast run", "Long run")
}

func TestAWatchsDistanceGoesWithItsTime(t *testing.T) {
	t.Parallel()
	quicker := intervalLaps()
	quicker[0][0] -= 60
	// The ticks come to 25 minutes.
	for pace, laps := range map[string][]lap{"5:29 /km": {{1440, 4375}}, "5:50 /km": {{1530, 4375}}} {
		b := newRunningPlan(t)
		b.tickOff(march(24, 7))
		b.watch(march(24, 7), laps...)
		b.ran(4375, "4.38 km", pace)
	}
	b := newRunningPlan(t)
	b.tickOff(march(24, 7))
	b.watch(march(24, 7), quicker...)
	b.ran(4375, "4.38 km", "5:29 /km")
	b.shows(b.Get("/history/"+b.latest().ID), "", "Moving time 24:00", "5:38 /km")

	b = newRunningPlan(t)
	b.tickOff(march(27, 7))
	b.watch(march(27, 7), lap{2220, 7400})
	b.ran(7400, "7.4 km", "5:00 /km")
}
