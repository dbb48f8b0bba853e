package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"rerack/internal/app/plans"
	"rerack/internal/app/transfer"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
	"rerack/internal/zones"
	"rerack/web/view/imports"
)

// logged holds the stored log to a line for each workout: its date and start, minutes, metres and sets.
func (b logbook) logged(when string, want ...string) {
	b.t.Helper()
	v := b.stored()
	var got []string
	for _, w := range v.History.Workouts() {
		start := zones.Start(w).Format("15:04")
		if w.StartUnknown {
			start = "?"
		}
		got = append(got, fmt.Sprintf("%s %s %.0fmin %.0fm %dsets", w.Date[8:], start, w.Seconds()/60, records.Totals(w, v.Library()).Metres, len(w.Sets)))
	}
	if !slices.Equal(got, want) {
		b.t.Errorf("%s: the log has %q, want %q", when, got, want)
	}
}

// typeRun starts the plan's easy run, enters it whole and finishes at once.
func (b logbook) typeRun(at time.Time, metres, seconds int) {
	b.t.Helper()
	b.site.SetClock(at)
	b.Must("start_workout", `{"from":"plan","id":"Easy run"}`)
	b.site.Advance(3 * time.Second)
	b.Must("log_active_sets", fmt.Sprintf(`{"expected_revision":%d,"sets":[{"exercise":"running","distance_m":%d,"duration_s":%d}]}`, b.stored().Live.Revision, metres, seconds))
	b.Must("finish_workout", fmt.Sprintf(`{"expected_revision":%d}`, b.stored().Live.Revision))
}

func TestARunTypedAfterwardsIsOneWithItsFile(t *testing.T) {
	t.Parallel()
	for _, typed := range []time.Time{march(27, 9), march(27, 22), march(28, 10)} {
		for _, fileFirst := range []bool{false, true} {
			b, when := newRunningPlan(t), fmt.Sprint(typed, " file first: ", fileFirst)
			if fileFirst {
				b.watch(march(27, 7), lap{1982, 5510})
			}
			if b.typeRun(typed, 5500, 1980); !fileFirst {
				b.logged(when, fmt.Sprint(typed.Day(), " ? 33min 5500m 1sets"))
				b.watch(march(27, 7), lap{1982, 5510})
			}
			if typed.Day() == 28 {
				// It may as well be the same route on the next day.
				b.logged(when, "27 07:00 33min 5510m 1sets", "28 ? 33min 5500m 1sets")
				both := b.stored().History.Workouts()
				b.shows(b.Get("/history/"+both[1].ID), "", "Same run?", "the day before")
				b.submit("/history/"+both[0].ID, "same-"+both[1].ID)
			}
			b.logged(when, "27 07:00 33min 5510m 1sets")
			if w := b.latest(); w.Week != 1 || w.AvgHR != 150 {
				t.Errorf("%s: week %d at %d bpm", when, w.Week, w.AvgHR)
			}
		}
	}
	b := newRunningPlan(t)
	b.watch(march(27, 7), lap{1982, 5510})
	b.typeRun(march(28, 10), 5500, 1860)
	b.logged("the same route the next day", "27 07:00 33min 5510m 1sets", "28 ? 31min 5500m 1sets")
}

func TestLiftingToldByItsDateIsOneWithAnOtherRecording(t *testing.T) {
	t.Parallel()
	for _, start := range []string{"2026-03-23", "2026-03-23T18:00"} {
		b := newRunningPlan(t)
		b.site.SetClock(march(24, 9))
		b.Send(http.MethodPost, "/api/import", strings.Replace(runFile(march(23, 18), lap{3300, 0}), "Running", "Other", 1), "Content-Type", "application/octet-stream")
		b.Must("log_workout", fmt.Sprintf(`{"started_at":%q,"sets":[{"exercise":"leg-press","weight":100,"reps":5}]}`, start))
		b.logged(start, "23 18:00 55min 0m 1sets")
	}
}

func TestAnyTwoWorkoutsCanBeJoinedAndSplitByHand(t *testing.T) {
	t.Parallel()
	lift := func(start, exercise string) func(logbook) {
		return func(b logbook) {
			b.Must("log_workout", fmt.Sprintf(`{"started_at":"2026-03-%s","duration_s":1800,"sets":[{"exercise":"leg-press","weight":100,"reps":5},{"exercise":%q,"weight":30,"reps":8}]}`, start, exercise))
		}
	}
	typed := func(b logbook) {
		b.Must("log_workout", `{"type":"run","started_at":"2026-03-18T12:30","distance_m":5000,"duration_s":1800}`)
	}
	watched := func(hour int, l lap) func(logbook) { return func(b logbook) { b.watch(march(17, hour), l) } }
	for name, c := range map[string]struct {
		first, second func(logbook)
		apart         []string
		joined        string
	}{
		"a run on the wrong day": {watched(7, lap{1860, 5300}), typed, []string{"17 07:00 31min 5300m 1sets", "18 12:30 30min 5000m 1sets"}, "17 07:00 31min 5300m 1sets"},
		"two pieces of a run":    {watched(7, lap{1800, 5000}), watched(8, lap{600, 2000}), []string{"17 07:00 30min 5000m 1sets", "17 08:00 10min 2000m 1sets"}, "17 07:00 40min 7000m 2sets"},
		"a run and lifting":      {watched(7, lap{600, 2000}), lift("17T07:15", "leg-extension"), []string{"17 07:00 10min 2000m 1sets", "17 07:15 30min 0m 2sets"}, "17 07:15 40min 2000m 3sets"},
		"lifting on two days":    {lift("17T07:00", "leg-extension"), lift("19T07:00", "barbell-curl"), []string{"17 07:00 30min 0m 2sets", "19 07:00 30min 0m 2sets"}, "19 07:00 60min 0m 3sets"},
		"lifting told twice":     {lift("17T07:00", "leg-extension"), lift("17T07:10", "barbell-curl"), []string{"17 07:00 30min 0m 2sets", "17 07:10 30min 0m 2sets"}, "17 07:10 30min 0m 3sets"},
	} {
		b := newLogbook(t)
		c.first(b)
		c.second(b)
		b.logged(name, c.apart...)
		b.submit("/history/"+b.latest().ID, "join-form")
		b.logged(name+", joined", c.joined)
		w := b.latest()
		b.Must("edit_logged_workout", fmt.Sprintf(`{"workout_id":%q,"expected_revision":%d,"notes":"Good"}`, w.ID, w.Revision))
		b.logged(name+", edited", c.joined)
		b.Post("/history/"+w.ID+"/apart", "revision", fmt.Sprint(b.latest().Revision))
		b.logged(name+", split", c.apart...)
	}
}

func TestAFileClosesWhatWasOpenForIt(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		tool, args string
		ran        time.Time
		stays      bool
	}{
		"drafted":          {"draft_workout", `{"type":"run","effort":"intervals","minutes":30}`, march(25, 7), false},
		"started":          {"start_workout", `{"from":"plan","id":"Easy run"}`, march(25, 7), false},
		"drafted after it": {"draft_workout", `{"type":"run","minutes":30}`, march(24, 7), true},
		"a ride":           {"draft_workout", `{"type":"ride","minutes":30}`, march(25, 7), true},
		"lifting":          {"start_workout", `{"from":"plan","id":"Legs"}`, march(25, 7), true},
	} {
		b := newRunningPlan(t)
		b.site.SetClock(march(25, 6))
		b.Must(c.tool, c.args)
		b.watch(c.ran, intervalLaps()...)
		v := b.stored()
		if open := v.Live != nil || v.Draft != nil; open != c.stays {
			t.Errorf("%s: still open: %v", name, open)
		}
		if name == "started" && b.latest().Day != v.Athlete.Plans[0].Days[2].ID {
			t.Errorf("the run counts as day %q", b.latest().Day)
		}
	}
}

func TestAWarmUpJogDoesNotTakeTheLongRun(t *testing.T) {
	t.Parallel()
	for _, jog := range []lap{{660, 1600}, {2200, 6000}} {
		b := newRunningPlan(t)
		b.watch(march(29, 8), jog)
		if counted := b.latest().Day != ""; counted != (jog[0] > 2100) {
			t.Errorf("%v counts: %v", jog, counted)
		}
		b.watch(march(29, 9), lap{3600, 12_000})
		v := b.stored()
		if all := v.History.Workouts(); all[0].Day != "" || all[1].Day != v.Athlete.Plans[0].Days[3].ID {
			t.Errorf("after %v, the jog counts as %q and the race as %q", jog, all[0].Day, all[1].Day)
		}
	}
}

func TestAFastest5KIsOfFiveKilometresInARow(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.watch(march(1, 7), lap{1800, 5000})
	b.watch(march(7, 7), slices.Concat([]lap{{600, 1600}}, slices.Repeat([]lap{{300, 1120}, {120, 280}}, 3), []lap{{300, 1120}, {300, 800}})...)
	b.shows(b.Get("/history/"+b.latest().ID), "", "Fastest 5K (estimated) 24:34 was 30:00")
}

func TestTakingTheWatchsNumbersNamesTheDistance(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Must("log_workout", `{"type":"run","started_at":"2026-03-17T07:00","distance_m":9500,"duration_s":4000}`)
	b.watch(march(17, 7), lap{4020, 11_020})
	path := "/history/" + b.latest().ID
	_, toast, _ := strings.Cut(b.submit(path, "measured-form").Body, `id="toasts"`)
	if toast, _, _ = strings.Cut(toast, "</div>"); !strings.Contains(toast, "11.02 km") {
		t.Errorf("the toast says %s", wordsOf(toast))
	}
}

func TestAHoldIsNotCountedInReps(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Must("log_workout", `{"sets":[{"exercise":"side-plank","duration_s":30}]}`)
	b.shows(b.Get("/history/"+b.latest().ID), "", "Time per side", "!Reps per side")
}

func TestAPlansWeeksGuessAsItsDaysDo(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Must("update_preferences", `{"experience":"some"}`)
	b.Must("save_training_plan", `{"text":"Plan: Two days\nDay 1: Upper\nDumbbell Bench Press 3x8-12, rule double\nSeated Cable Row 3x8-12, rule double\nDay 2: Legs\nBarbell Back Squat 3x4-6, rule double"}`)
	v := b.stored()
	p := &v.Athlete.Plans[0]
	day, _ := v.Coach().PlanDay(p, &p.Days[1])
	alone := workout.WithoutWarmups(day.Rows[0].Targets)[0].Kg()
	if ahead := plans.Outlook(v, p)[0].Days[1].Lifts[0].Planned[0].Kg(); ahead != alone || alone <= 20 {
		t.Errorf("the day has %v kg, and its week %v", alone, ahead)
	}
}

func TestAnImportedRunsLapsAreNotCalledSets(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	file := transfer.Bytes([]byte(runFile(march(17, 7), intervalLaps()...)))
	report, _, err := transfer.Import(t.Context(), b.site.App, b.Workspace, file, transfer.ImportChoices{})
	if err != nil {
		t.Fatal(err)
	}
	if said := imports.Outcome(report); said != "Imported 1 workout." {
		t.Errorf("it says %q", said)
	}
}
