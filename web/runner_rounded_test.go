package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"rerack/internal/app/transfer"
	"rerack/internal/engine/workout"
	"rerack/web/view/imports"
)

// tellRun logs a run by its date alone, and returns the reply. Zero seconds gives no time.
func (b logbook) tellRun(day int, told lap) string {
	b.t.Helper()
	args := fmt.Sprintf(`{"type":"run","started_at":"2026-03-%d","distance_m":%v`, day, told[1])
	if told[0] > 0 {
		args += fmt.Sprintf(`,"duration_s":%v`, told[0])
	}
	return b.Must("log_workout", args+"}").Body
}

// saySame answers yes to the question about the log's two runs.
func (b logbook) saySame() {
	b.t.Helper()
	both := b.stored().History.Workouts()
	if len(both) != 2 {
		b.t.Fatalf("there are %d workouts to ask about", len(both))
	}
	b.submit("/history/"+both[0].ID, "same-"+both[1].ID)
}

// holds checks the seconds and metres of each workout's only set.
func (b logbook) holds(when string, want ...lap) {
	b.t.Helper()
	var got []lap
	for _, w := range b.stored().History.Workouts() {
		for _, set := range w.Sets {
			got = append(got, lap{set.Seconds, set.Metres})
		}
	}
	if !slices.Equal(got, want) {
		b.t.Errorf("%s: the sets are %v, want %v", when, got, want)
	}
}

func TestARoundedRunIsOneWithItsFileAndTakesItsNumbers(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ told, watched lap }{
		"4.5 mi in 36 min for 4.3": {lap{2160, 7242}, lap{2180, 6920}},
		"4.5 mi for 4.38":          {lap{0, 7242}, lap{2200, 7049}},
		"3.5 mi for 3.4":           {lap{0, 5633}, lap{1750, 5472}},
		"4 mi in 36 min for 4.2":   {lap{2160, 6437}, lap{2142, 6759}},
	} {
		for _, fileFirst := range []bool{false, true} {
			b, when, id := newLogbook(t), fmt.Sprint(name, ", file first: ", fileFirst), ""
			if fileFirst {
				id = b.watch(march(17, 7), c.watched)
			}
			if reply := b.tellRun(17, c.told); !fileFirst {
				id = b.watch(march(17, 7), c.watched)
			} else if !strings.Contains(reply, "Same run?") {
				t.Errorf("%s: the reply is %s", when, reply)
			}
			b.saySame()
			b.holds(when, c.watched)
			w := b.latest()
			if w.Seconds() != c.watched[0] {
				t.Errorf("%s: it lasts %v s", when, w.Seconds())
			}
			b.shows(b.Get("/history/"+w.ID), "", "are your watch’s. You logged", "!Your watch measured", "!Same run?")
			if fileFirst {
				b.Post("/history/"+w.ID+"/apart", "revision", fmt.Sprint(w.Revision))
				b.holds(when+", split", c.watched, c.told)
				continue
			}
			b.Post(imports.Path+"/undo", "id", id)
			if b.holds(when+", undone", c.told); b.latest().Seconds() != c.told[0] {
				t.Errorf("%s, undone: it lasts %v s", when, b.latest().Seconds())
			}
		}
	}
}

func TestANumberCorrectedAfterAJoinStaysThePersons(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.tellRun(17, lap{2160, 7000})
	b.watch(march(17, 7), lap{2142, 6759})
	b.saySame()
	w := b.latest()
	b.Must("edit_logged_workout", fmt.Sprintf(`{"workout_id":%q,"expected_revision":%d,"distance_m":7000}`, w.ID, w.Revision))
	track := `<gpx><trk><name>Riverside</name><type>running</type><trkseg>`
	for i := range 108 {
		at := march(17, 7).Add(time.Duration(i) * 20 * time.Second)
		track += fmt.Sprintf(`<trkpt lat="%f" lon="10"><time>%s</time></trkpt>`, 50+float64(i)*0.000568, at.Format(time.RFC3339))
	}
	b.Send(http.MethodPost, "/api/import", track+`</trkseg></trk></gpx>`, "Content-Type", "application/octet-stream")
	if w := b.latest(); len(workout.Recordings(w)) != 2 || w.Sets[0].Metres != 7000 || w.Sets[0].Seconds != 2142 {
		t.Errorf("with %d recordings, the set is %+v", len(workout.Recordings(w)), w.Sets[0])
	}
	if reply := b.tellRun(17, lap{2160, 7000}); !strings.Contains(reply, "already in the log") {
		t.Errorf("told twice, the reply is %s", reply)
	}
}

func TestTheWatchsTimeIsTakenWithItsDistance(t *testing.T) {
	t.Parallel()
	for metres, lent := range map[float64]float64{11_000: 4674, 15_000: 0} {
		b := newLogbook(t)
		b.Must("log_workout", fmt.Sprintf(`{"type":"run","started_at":"2026-03-17T07:00","distance_m":%v}`, metres))
		b.watch(march(17, 7), lap{4674, 12_231})
		b.holds("joined", lap{lent, metres})
		path := "/history/" + b.latest().ID
		b.submit(path, "measured-form")
		b.holds("with the watch's numbers", lap{4674, 12_231})
		b.shows(b.Get(path), "", "!Your watch measured")
	}
}

func TestADoubtfulRunIsAQuestion(t *testing.T) {
	t.Parallel()
	told, watched := lap{2340, 5955}, lap{2160, 6437}
	for from := range 2 {
		b := newLogbook(t)
		b.watch(march(17, 6), watched)
		if reply := b.tellRun(17, told); !strings.Contains(reply, "Same run?") {
			t.Errorf("the reply is %s", reply)
		}
		b.holds("kept apart", watched, told)
		both := b.stored().History.Workouts()
		b.shows(b.Get("/history/"+both[from].ID), "", "Same run?")
		b.submit("/history/"+both[from].ID, "same-"+both[1-from].ID)
		b.holds("joined", told)
	}

	b := newLogbook(t)
	b.tellRun(17, told)
	id, file := b.latest().ID, transfer.Bytes([]byte(runFile(march(17, 6), watched)))
	report, _, err := transfer.Import(t.Context(), b.site.App, b.Workspace, file, transfer.ImportChoices{})
	if err != nil {
		t.Fatal(err)
	}
	if len(report.MaybeSame) != 1 || report.MaybeSame[0].Workout != id || !strings.Contains(imports.Outcome(report), "may be of a workout") {
		t.Errorf("the import says %q, and asks %+v", imports.Outcome(report), report.MaybeSame)
	}
	b.Post(imports.Path+"/undo", "id", report.ID)
	if report, _, err = transfer.Import(t.Context(), b.site.App, b.Workspace, file, transfer.ImportChoices{SameWorkout: id}); err != nil {
		t.Fatal(err)
	}
	if b.holds("imported as the same", told); report.Joined != 1 || report.Workouts != 0 {
		t.Errorf("the report is %+v", report)
	}
	b.Post(imports.Path+"/undo", "id", report.ID)
	b.logged("undone", "17 ? 39min 5955m 1sets")
}

func TestARunWithOnlyADistanceIsToldAndCountedByIt(t *testing.T) {
	t.Parallel()
	for km, counts := range map[float64]bool{12: true, 2: false} {
		b := newRunningPlan(t)
		b.site.SetClock(march(29, 15))
		if reply := b.tellRun(29, lap{0, km * 1000}); !strings.Contains(reply, fmt.Sprintf("29 Mar: %v km", km)) {
			t.Errorf("the reply is %s", reply)
		}
		if day := b.latest().Day; (day == b.stored().Athlete.Plans[0].Days[3].ID) != counts {
			t.Errorf("%v km counts as %q", km, day)
		}
	}
}
