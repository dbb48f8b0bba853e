package web_test

import (
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/records"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
	"rerack/web/view/imports"
)

const runningPlan = `Plan: Runs
Monday: Legs
Barbell Back Squat 5x5 at 100 kg
Tuesday: Fast run
Running 1x10 min zone 2 warm-up, 3x2 min zone 4, recovery 2 min zone 1, 1x5 min zone 1, rule fixed
Friday: Easy run
Running 1x40 min zone 2, rule fixed
Sunday: Long run
Running 1x70 min zone 2, rule fixed`

// lap is seconds and metres.
type lap [2]float64

func intervalLaps() []lap {
	return []lap{{600, 1600}, {120, 465}, {120, 280}, {120, 470}, {120, 285}, {120, 475}, {300, 800}}
}

// march is a time in the logbook's month, in which the 23rd is a Monday.
func march(day, hour int) time.Time { return time.Date(2026, 3, day, hour, 0, 7, 0, time.UTC) }

func newRunningPlan(t *testing.T) logbook {
	t.Helper()
	b := newLogbook(t)
	b.site.SetClock(march(23, 6))
	b.Must("save_training_plan", fmt.Sprintf(`{"text":%q}`, runningPlan))
	b.Must("set_plan_status", fmt.Sprintf(`{"id":%q,"action":"start"}`, b.stored().Athlete.Plans[0].ID))
	return b
}

func runFile(start time.Time, laps ...lap) string {
	file := `<?xml version="1.0"?><TrainingCenterDatabase><Activities><Activity Sport="Running"><Id>` + start.Format(time.RFC3339) + `</Id>`
	for _, l := range laps {
		file += fmt.Sprintf(`<Lap StartTime="%s"><TotalTimeSeconds>%v</TotalTimeSeconds><DistanceMeters>%v</DistanceMeters>`+
			`<AverageHeartRateBpm><Value>150</Value></AverageHeartRateBpm></Lap>`, start.Format(time.RFC3339), l[0], l[1])
		start = start.Add(time.Duration(l[0]) * time.Second)
	}
	return file + `</Activity></Activities></TrainingCenterDatabase>`
}

// watch imports a run an hour after its start or later, and returns the import's id.
func (b logbook) watch(start time.Time, laps ...lap) string {
	b.t.Helper()
	if done := start.Add(2 * time.Hour); b.site.Clock().Before(done) {
		b.site.SetClock(done)
	}
	reply := b.Send(http.MethodPost, "/api/import", runFile(start, laps...), "Content-Type", "application/octet-stream")
	if reply.Status != http.StatusOK {
		b.t.Fatalf("the import: %d %s", reply.Status, reply.Body)
	}
	return fmt.Sprint(reply.At("import_id"))
}

func (b logbook) latest() *workout.Workout {
	all := b.stored().History.Workouts()
	return all[len(all)-1]
}

// ran holds the latest workout's stored distance, its page and its day's summary to one distance and pace.
func (b logbook) ran(metres float64, distance, pace string) {
	b.t.Helper()
	w := b.latest()
	if total := records.Totals(w, b.stored().Library()); math.Abs(total.Metres-metres) > 0.01 {
		b.t.Errorf("%v m are stored, want %v: %+v", total.Metres, metres, w.Sets)
	}
	b.shows(b.Get("/history/"+w.ID), "summary", distance, pace)
	if reply := b.Must("get_training_summary", fmt.Sprintf(`{"from":%q,"to":%[1]q}`, w.Date)).Body; !strings.Contains(reply, distance+" at "+pace) {
		b.t.Errorf("the summary does not say %s at %s: %s", distance, pace, reply)
	}
	v := b.stored()
	points := summary.Trend(v.History, v.Movement("running"), w.Date)
	if charted := measure.Clock(points[len(points)-1].Pace) + " /km"; charted != pace {
		b.t.Errorf("the chart has %s, and the workout %s", charted, pace)
	}
}

// tickOff does the plan's next day as it is written.
func (b logbook) tickOff(start time.Time) {
	b.t.Helper()
	b.site.SetClock(start)
	b.Must("start_workout", `{"from":"plan"}`)
	live := b.stored().Live
	for _, target := range live.Rows[0].Targets {
		b.site.Advance(time.Duration(max(target.Seconds, 60)) * time.Second)
		amount := fmt.Sprintf(`"duration_s":%v`, target.Seconds)
		if target.Reps > 0 {
			amount = fmt.Sprintf(`"weight":%v,"reps":%d`, target.Value, target.Reps)
		}
		if target.Kind == workout.Warmup {
			amount += `,"kind":"warmup"`
		}
		b.Must("log_active_sets", fmt.Sprintf(`{"expected_revision":%d,"sets":[{"exercise":%q,%s}]}`, b.stored().Live.Revision, live.Rows[0].Exercise, amount))
	}
	b.Must("finish_workout", fmt.Sprintf(`{"expected_revision":%d}`, b.stored().Live.Revision))
}

func TestTickedIntervalsTakeTheWatchsDistance(t *testing.T) {
	t.Parallel()
	for name, laps := range map[string][]lap{"lap for lap": intervalLaps(), "one track": {{1500, 4375}}} {
		b := newRunningPlan(t)
		b.tickOff(march(24, 7))
		ticked := b.latest()
		b.shows(b.Get("/history/"+ticked.ID), "about", "Type Run")
		id := b.watch(march(24, 7), laps...)
		b.ran(4375, "4.38 km", "5:43 /km")
		if w := b.latest(); w.ID != ticked.ID || len(laps) > 1 && (w.Sets[1].Metres != 465 || w.Sets[1].AvgHR != 150) {
			t.Errorf("%s: %+v", name, w.Sets)
		}
		b.Post(imports.Path+"/undo", "id", id)
		if w := b.latest(); !slices.Equal(w.Sets, ticked.Sets) {
			t.Errorf("%s: with the import undone, the sets are %+v", name, w.Sets)
		}
	}
}

func TestARunWithNoStartIsGivenNoneAndCountsOnce(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]string{"today's date": `"started_at":"2026-03-20",`, "nothing": ""} {
		b := newLogbook(t)
		b.Must("log_workout", `{"type":"run",`+start+`"distance_m":4000,"duration_s":1460}`)
		path := "/history/" + b.latest().ID
		if page := wordsOf(b.Get(path).Body); strings.Contains(page, "11:35") {
			t.Errorf("%s: a start was made up: %s", name, page)
		}
		b.watch(march(20, 7), lap{1500, 4230})
		b.saySame()
		if all := b.stored().History.Workouts(); len(all) != 1 || !strings.Contains(b.Get(path).Body, "07:00–07:24") {
			t.Fatalf("%s: %d workouts, the first from %v", name, len(all), all[0].StartedAt)
		}
		b.ran(4000, "4 km", "6:05 /km")
		b.shows(b.Get(path), "", "Your watch measured 4.23 km in 25:00")
		b.submit(path, "measured-form")
		b.ran(4230, "4.23 km", "5:55 /km")
		b.watch(march(20, 9), lap{1500, 4230})
		if all := b.stored().History.Workouts(); len(all) != 2 {
			t.Errorf("%s: a second run of that day makes %d workouts", name, len(all))
		}
	}
}

func TestCorrectingALappedRunKeepsOnePace(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.watch(march(19, 7), intervalLaps()...)
	for _, c := range []struct {
		metres         float64
		distance, pace string
	}{{5000, "5 km", "5:00 /km"}, {4000, "4 km", "6:15 /km"}} {
		w := b.latest()
		reply := b.Must("edit_logged_workout", fmt.Sprintf(`{"workout_id":%q,"expected_revision":%d,"distance_m":%v}`, w.ID, w.Revision, c.metres))
		b.ran(c.metres, c.distance, c.pace)
		if len(b.latest().Sets) != len(w.Sets) || !strings.Contains(reply.Body, "is now "+c.distance) {
			t.Errorf("%d laps, and the reply is %s", len(b.latest().Sets), reply.Body)
		}
	}
}

func TestRecordsAreOfRunsAndNotOfLaps(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.watch(march(1, 7), lap{3900, 11_000})
	b.Must("log_workout", `{"type":"run","started_at":"2026-03-03T07:00","duration_s":1800,"sets":[`+
		strings.Repeat(`{"distance_m":1000,"duration_s":250},`, 4)+`{"distance_m":1000,"duration_s":250}]}`)
	b.watch(march(7, 7), append([]lap{{360, 1000}}, slices.Repeat([]lap{{288, 1000}}, 10)...)...)
	b.shows(b.Get("/history/"+b.latest().ID), "", "Fastest 10K 48:00 was about 59:05", "Fastest 5K 24:00 was about 29:33", "4:48 /km", "!/500 m", "!Farthest")
	b.watch(march(14, 7), slices.Repeat([]lap{{350, 1000}}, 14)...)
	b.shows(b.Get("/history/"+b.latest().ID), "", "Farthest distance 14 km was 11 km", "Longest time 1:21:40", "!Fastest")
	for _, dates := range []string{"", `,"from":"2026-03-02"`} {
		reply := b.Must("get_exercise_progress", `{"exercise":"running"`+dates+`}`).Body
		for _, want := range []string{`"distance_m":14000`, `"duration_s":4900`, `"fastest_10k":{"date":"2026-03-07","duration_s":2880`} {
			if !strings.Contains(reply, want) {
				t.Errorf("progress%s lacks %s: %s", dates, want, reply)
			}
		}
	}
	b.shows(b.Get("/exercises/running"), "", "Fastest 10K", "48:00", "14 km", "4:10 /km")
}

func TestAPausedRunShowsBothTimes(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	file := strings.Replace(runFile(march(19, 7), lap{900, 2500}, lap{750, 2500}), "07:15:07", "07:25:07", 1)
	b.Send(http.MethodPost, "/api/import", file, "Content-Type", "application/octet-stream")
	b.shows(b.Get("/history/"+b.latest().ID), "summary", "Moving time 27:30", "Elapsed 37:30", "5:30 /km")
	b.shows(b.Get("/history"), "", "28 min", "!38 min · 5 km")
}

func TestARunCountsAsTheOneThatWasPlanned(t *testing.T) {
	t.Parallel()
	b := newRunningPlan(t)
	state := func(day int) plan.State {
		v := b.stored()
		p := v.Athlete.ActivePlan()
		return v.Schedule(p).State(1, p.Days[day].ID)
	}
	b.watch(march(17, 7), intervalLaps()...)
	b.watch(march(24, 6), lap{240, 700})
	if state(1) == plan.Done {
		t.Error("a run from before the plan, or of four minutes, counts")
	}
	b.watch(march(24, 9), intervalLaps()...)
	b.site.SetClock(march(27, 12))
	b.Must("log_workout", `{"type":"ride","distance_m":20000,"duration_s":2400}`)
	if state(1) != plan.Done || state(2) == plan.Done {
		t.Errorf("Tuesday's run is %s, and after a ride Friday's is %s", state(1), state(2))
	}
	b.Must("log_workout", `{"type":"run","distance_m":7000,"duration_s":2400}`)
	b.watch(march(28, 7), lap{4200, 12_000})
	if state(2) != plan.Done || state(3) == plan.Done {
		t.Errorf("Friday's run is %s, and on Saturday Sunday's is %s", state(2), state(3))
	}
	path := "/history/" + b.latest().ID
	b.shows(b.Get(path), "", "plan’s Long run?")
	b.submit(path, "plan-day-form")
	if state(3) != plan.Done || strings.Contains(b.Get(path).Body, "Was this your") {
		t.Errorf("counted as the form stood, Sunday's run is %s", state(3))
	}
}

func TestIntervalsStandBesideTheirLikeOfLastTime(t *testing.T) {
	t.Parallel()
	b := newRunningPlan(t)
	b.watch(march(17, 7), intervalLaps()...)
	b.tickOff(march(23, 18))
	b.site.SetClock(march(24, 7))
	if strings.Contains(b.Get("/").Body, "still recovering, and") {
		t.Error("the plan warns against its own schedule")
	}
	b.Must("start_workout", `{"from":"plan"}`)
	page := wordsOf(b.Get("/workout").Body)
	for _, want := range []string{"1600 m in 10:00", "465 m in 2:00", "280 m in 2:00", "470 m in 2:00", "285 m in 2:00", "475 m in 2:00", "800 m in 5:00"} {
		var found bool
		if _, page, found = strings.Cut(page, want); !found {
			t.Fatalf("the logger does not show %s in its place", want)
		}
	}
	b.Must("log_workout", `{"started_at":"2026-03-23T20:00","sets":[{"exercise":"leg-press","phrase":"5 sets of 10 at 100"}]}`)
	if !strings.Contains(b.Get("/workout").Body, "still recovering, and") {
		t.Error("leg work outside the plan is not warned of")
	}
}

func TestASteadyRunKeepsItsTimeOnAnotherMachine(t *testing.T) {
	t.Parallel()
	b := newRunningPlan(t)
	b.site.SetClock(march(29, 7))
	b.Must("start_workout", `{"from":"plan"}`)
	b.Must("edit_active_workout", fmt.Sprintf(`{"expected_revision":%d,"ops":[{"op":"replace","exercise":"running","with":"stationary-bike"}]}`, b.stored().Live.Revision))
	if row := b.stored().Live.Rows[0]; row.Exercise != "stationary-bike" || new(workout.Wording).Targets(row.Targets) != "1 h 10 min in zone 2" {
		t.Errorf("the long run became %s, %s", row.Exercise, new(workout.Wording).Targets(row.Targets))
	}
}

func TestOneWatchFileIsPreviewedAsARunAndThenOpened(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Must("log_workout", `{"type":"run","started_at":"2026-03-19","distance_m":4200,"duration_s":1500}`)
	preview := uploadFile(b.Visitor, runFile(march(19, 7), lap{1500, 4230}))
	b.shows(preview, "import-summary", "Distance 4.23 km", "Time 25:00")
	if page := b.Post(preview.Path, "import", "yes"); page.Path != "/history/"+b.latest().ID {
		t.Errorf("the import led to %s", page.Path)
	}
}

func TestTheFinishOfLiftingAndAWalkIsSaidAsTheRecapShowsIt(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Must("start_workout", `{"from":"empty"}`)
	for _, phrase := range []string{"bench press 60 kg for 5", "bench press 60 kg for 4", "walked 20 minutes"} {
		b.site.Advance(3 * time.Minute)
		b.Post("/workout/"+b.stored().Live.ID+"/quick", "phrase", phrase)
	}
	b.shows(b.Post("/workout/"+b.stored().Live.ID+"/finish"), "", "2 sets with cardio in 29 min", "Duration 29 min", "Sets 2")
	b.logged("nine minutes on the clock and the walk", "20 12:00 29min 0m 3sets")
}
