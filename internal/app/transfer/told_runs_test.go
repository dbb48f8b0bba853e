package transfer_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/importer/activity"
	"rerack/internal/testkit/apptest"
)

func TestToldRuns(t *testing.T) {
	apptest.Scenarios(t, map[string]func(*testing.T, *apptest.World){
		"a run with no start is the watch's or another": toldOrAnother,
		"kept apart or joined by giving a start":        givenAStart,
		"a corrected slip is joined":                    correctedSlip,
		"a split outlasts a correction":                 splitThenCorrected,
	})
}

const morningRun, eveningRun = "06:00 36min 1sets 130bpm", "18:21 39min 1sets 0bpm"

func (d gymDay) recordMorningRun() {
	d.record("gpx", watched("run", 6, 36, activity.Part{Seconds: 2160, Metres: 6560}))
}

// tell logs a run at an hour of the day. An empty start gives none.
func (d gymDay) tell(hour int, metres, minutes float64, start string) *app.Outcome {
	d.SetClock(time.Date(2026, 3, 9, hour, 0, 0, 0, time.UTC))
	report := workouts.Report{Type: new("run"), Metres: &metres, Seconds: new(60 * minutes)}
	if start != "" {
		report.StartedAt = new("2026-03-09" + start)
	}
	return d.Do(d.id, func(e *app.Edit) error { return apptest.Err(workouts.LogFinished(e, report)) })
}

func (d gymDay) editTold(report workouts.Report) *app.Outcome {
	return d.Do(d.id, func(e *app.Edit) error {
		all := e.View.History.Workouts()
		return apptest.Err(workouts.EditLogged(e, all[len(all)-1].ID, app.AnyRevision, report))
	})
}

func (d gymDay) takeBack(done *app.Outcome) {
	d.Do(d.id, func(e *app.Edit) error { return app.Undo(e, done.ChangeID) })
}

func (d gymDay) says(done *app.Outcome, want string) {
	d.t.Helper()
	if said := strings.Join(done.Notes, " "); !strings.Contains(said, want) || strings.Contains(said, "undo") {
		d.t.Errorf("the reply says %q, want %q and no undo", said, want)
	}
}

func toldOrAnother(t *testing.T, w *apptest.World) {
	for name, c := range map[string]struct {
		hour            int
		metres, minutes float64
		workouts        int
	}{
		"a little shorter, in the evening":  {19, 5955, 39, 2},
		"the same route, far more slowly":   {19, 6560, 41, 2},
		"as long, but not nearly as far":    {19, 5800, 36, 2},
		"only the time is a rounding":       {19, 6200, 36, 2},
		"only the distance is a rounding":   {19, 7000, 38, 2},
		"four miles in 36 minutes":          {19, 6437, 36, 1},
		"the same route, a minute quicker":  {19, 6560, 35, 2},
		"the same route, straight after it": {7, 6560, 22, 2},
		"roughly, straight afterwards":      {7, 6000, 33, 1},
		"the same, told before it began":    {4, 6560, 36, 2},
	} {
		for _, fileFirst := range []bool{true, false} {
			d := newGymDay(t, w)
			if w.SetClock(time.Date(2026, 3, 9, 20, 0, 0, 0, time.UTC)); fileFirst {
				d.recordMorningRun()
			}
			done := d.tell(c.hour, c.metres, c.minutes, "")
			if w.SetClock(time.Date(2026, 3, 10, 8, 0, 0, 0, time.UTC)); fileFirst {
				d.says(done, []string{1: "If they were two", 2: "Both are kept. If they are one"}[c.workouts])
			} else {
				d.recordMorningRun()
			}
			apptest.Equal(t, fmt.Sprint(name, ", file first: ", fileFirst), len(d.Look(d.id).History.Workouts()), c.workouts)
		}
	}
}

func givenAStart(t *testing.T, w *apptest.World) {
	begin := func(metres, minutes float64) gymDay {
		d := newGymDay(t, w)
		w.SetClock(time.Date(2026, 3, 9, 19, 0, 0, 0, time.UTC))
		d.recordMorningRun()
		d.tell(19, metres, minutes, "")
		return d
	}
	d := begin(6560, 36)
	again := d.tell(19, 6560, 36, "T18:15")
	d.says(again, "not logged twice")
	d.shows("logged again as another run", morningRun, "18:15 36min 1sets 0bpm")
	d.takeBack(again)
	d.shows("undone", morningRun)
	d.editTold(workouts.Report{StartedAt: new("2026-03-09T12:00")})
	d.shows("moved to noon", morningRun, "12:00 36min 1sets 0bpm")

	d = begin(6560, 36)
	d.tell(19, 6560, 36, "T06:00")
	d.shows("logged again as the watch's run", morningRun)

	d = begin(5955, 39)
	joined := d.editTold(workouts.Report{StartedAt: new("2026-03-09T06:00")})
	d.shows("joined by its start", "06:00 39min 1sets 130bpm")
	d.takeBack(joined)
	d.shows("and undone", morningRun, eveningRun)
	d.tell(19, 5955, 39, "T06:00")
	d.shows("joined by logging it again", "06:00 39min 1sets 130bpm")
}

func correctedSlip(t *testing.T, w *apptest.World) {
	for told, slip := range map[string][2]float64{"18:24 36min 1sets 0bpm": {65_600, 36}, "18:57 3min 1sets 0bpm": {6560, 3}, "13:00 360min 1sets 0bpm": {6560, 360}} {
		d := newGymDay(t, w)
		d.tell(19, slip[0], slip[1], "")
		d.recordMorningRun()
		corrected := d.editTold(workouts.Report{Metres: new(6560.0), Seconds: new(2160.0)})
		d.shows(told+", corrected", morningRun)
		d.takeBack(corrected)
		d.shows(told+", undone", morningRun, told)
	}
}

func splitThenCorrected(t *testing.T, w *apptest.World) {
	d := newGymDay(t, w)
	id := d.tell(19, 6500, 36, "").History.Workouts()[0].ID
	d.recordMorningRun()
	d.Do(d.id, func(e *app.Edit) error { return workouts.SetApart(e, id) })
	d.editTold(workouts.Report{Metres: new(6560.0)})
	d.shows("corrected", morningRun, "18:24 36min 1sets 0bpm")
}
