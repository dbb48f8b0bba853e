package transfer_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/app/plans"
	"rerack/internal/app/profile"
	"rerack/internal/app/transfer"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/workout"
	"rerack/internal/testkit/apptest"
	"rerack/internal/workspace"
)

func exportOf(t *testing.T, world *apptest.World, id workspace.ID, format string) []byte {
	t.Helper()
	var out bytes.Buffer
	export, err := transfer.NewExport(t.Context(), world.App, id, format)
	if err == nil {
		err = export.Write(&out)
	}
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// mustImport checks how many workouts and sets a file is said to add.
func mustImport(t *testing.T, world *apptest.World, id workspace.ID, file []byte, workouts, sets int) *transfer.ImportReport {
	t.Helper()
	report, _, err := transfer.Import(t.Context(), world.App, id, transfer.Bytes(file), transfer.ImportChoices{})
	if err != nil || report.Workouts != workouts || report.Sets != sets {
		t.Fatalf("want %d workouts and %d sets, got %+v, %v", workouts, sets, report, err)
	}
	apptest.Equal(t, "the cache", world.CacheMismatch(id), "")
	return report
}

func legPresses(weights ...float64) workouts.Report {
	var report workouts.Report
	for _, weight := range weights {
		report.Sets = append(report.Sets, workouts.Dictated{Exercise: "leg-press", SetFields: workouts.SetFields{Weight: &weight, Unit: measure.Kg, Reps: new(5)}})
	}
	return report
}

func logReport(world *apptest.World, id workspace.ID, report workouts.Report) (w *workout.Workout) {
	world.Do(id, func(e *app.Edit) (err error) { w, err = workouts.LogFinished(e, report); return err })
	return w
}

func TestARestoreKeepsEveryGymUnderANameOfItsOwn(t *testing.T) {
	t.Parallel()
	world := apptest.New(t)
	withBar := func(id workspace.ID, bar float64) {
		world.Do(id, func(e *app.Edit) error { g := e.View.Athlete.Gym(); g.Loads.Bar = bar; return profile.SaveGym(e, g) })
	}
	from := world.Empty()
	withBar(from, 33)
	logReport(world, from, legPresses(100))
	backup := exportOf(t, world, from, "json")
	for _, c := range []struct {
		name         string
		to           workspace.ID
		bar          float64
		loggedBefore bool
		want         string
	}{
		{"a workout logged first", world.Empty(), 0, true, "[*My gym 33]"},
		{"a workout logged on the demo", world.Demo(), 0, true, "[*My gym 33]"},
		{"a gym changed first", world.Empty(), 15, false, "[My gym 15 *My gym (backup) 33]"},
		{"both", world.Empty(), 15, true, "[*My gym 15 My gym (backup) 33]"},
		{"the same gym made again", world.Empty(), 33, false, "[*My gym 33]"},
	} {
		if c.bar != 0 {
			withBar(c.to, c.bar)
		}
		if c.loggedBefore {
			logReport(world, c.to, legPresses(40, 50))
		}
		for _, added := range []int{1, 0} {
			mustImport(t, world, c.to, backup, added, added)
			view := world.Look(c.to)
			var gyms []string
			for _, g := range view.Athlete.Gyms {
				gyms = append(gyms, fmt.Sprint(map[bool]string{true: "*"}[g.ID == view.Athlete.Preferences.Gym], g.Name, " ", g.Loads.Bar))
			}
			if fmt.Sprint(gyms) != c.want {
				t.Errorf("%s: got %v, want %s", c.name, gyms, c.want)
			}
		}
	}
}

func TestARestoreKeepsPlansAndSettingsThatTheLogHasToo(t *testing.T) {
	t.Parallel()
	world := apptest.New(t)
	from, to := world.Empty(), world.Empty()
	for _, id := range []workspace.ID{from, to} {
		world.Do(id, func(e *app.Edit) error { _, err := plans.AddProgram(e, "5x5"); return err })
	}
	world.Do(from, func(e *app.Edit) error { return profile.PinNote(e, "leg-press", "seat 4") })
	world.Do(from, func(e *app.Edit) error { return profile.KeepVideo(e, "leg-press", "https://example.com/v") })
	world.Do(to, func(e *app.Edit) error { return profile.SetOpinion(e, "leg-press", athlete.Like) })
	for range 2 {
		mustImport(t, world, to, exportOf(t, world, from, "json"), 0, 0)
		view := world.Look(to)
		if len(view.Athlete.Plans) != 2 || view.Athlete.Plans[0].Name == view.Athlete.Plans[1].Name {
			t.Errorf("the plans are %+v", view.Athlete.Plans)
		}
		if s := view.Athlete.Settings("leg-press"); s.PinnedNote != "seat 4" || s.Video != "https://example.com/v" || s.Opinion != athlete.Like {
			t.Errorf("the settings are %+v", s)
		}
	}
}

func TestARestoreBringsBackWhatWasDeletedSinceOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	world := apptest.New(t)
	replica := world.Replica()
	remove := func(e *app.Edit, w *workout.Workout) error {
		_, err := workouts.RemoveSet(e, w.Sets[1].ID, app.AnyRevision)
		return err
	}
	for name, c := range map[string]struct {
		change         func(*app.Edit, *workout.Workout) error
		workouts, sets int
		want           []float64
	}{
		"a set":       {remove, 0, 1, []float64{100, 100, 110}},
		"the workout": {func(e *app.Edit, w *workout.Workout) error { return workouts.Delete(e, w.ID) }, 1, 3, []float64{100, 100, 110}},
		"a set that was logged again": {func(e *app.Edit, w *workout.Workout) error {
			if err := remove(e, w); err != nil {
				return err
			}
			_, err := workouts.EditLogged(e, w.ID, app.AnyRevision, legPresses(100))
			return err
		}, 0, 0, []float64{100, 100, 110}},
		"nothing, but a set was corrected": {func(e *app.Edit, w *workout.Workout) error {
			_, err := workouts.CorrectSet(e, w.Sets[1].ID, app.AnyRevision, "", workouts.SetFields{Weight: new(90.0)})
			return err
		}, 0, 0, []float64{90, 100, 110}},
	} {
		id := world.Empty()
		w := logReport(world, id, legPresses(100, 100, 110))
		backup := exportOf(t, world, id, "json")
		world.Do(id, func(e *app.Edit) error { return c.change(e, w) })
		apptest.Equal(t, name+": sets left out", mustImport(t, world, id, backup, 0, 0).DeletedSets, c.sets)
		restoreDeleted(t, world, id, backup, c.workouts, c.sets)
		mustImport(t, world, id, backup, 0, 0)
		var weights []float64
		for _, w := range replica.Look(id).History.Workouts() {
			for _, set := range w.Sets {
				weights = append(weights, set.Value)
			}
		}
		if slices.Sort(weights); !slices.Equal(weights, c.want) {
			t.Errorf("%s: the log holds %v", name, weights)
		}
	}
}

func restoreDeleted(t *testing.T, world *apptest.World, id workspace.ID, backup []byte, workouts, sets int) {
	t.Helper()
	report, _, err := transfer.Import(t.Context(), world.App, id, transfer.Bytes(backup), transfer.ImportChoices{Deleted: transfer.RestoreDeleted})
	if err != nil || report.Workouts != workouts || report.Sets != sets || report.DeletedSets != 0 {
		t.Fatalf("want %d workouts and %d sets back, got %+v, %v", workouts, sets, report, err)
	}
}

func TestAWorkoutStaysDeletedAfterItHasLeftTheBin(t *testing.T) {
	t.Parallel()
	world := apptest.New(t)
	id := world.Empty()
	var logged []*workout.Workout
	for _, weight := range []float64{100, 110, 120} {
		logged = append(logged, logReport(world, id, legPresses(weight)))
		world.Advance(apptest.Day)
	}
	backup := exportOf(t, world, id, "json")
	for i, w := range logged[:2] {
		world.Do(id, func(e *app.Edit) error { return workouts.Delete(e, w.ID) })
		world.Advance(31 * apptest.Day)
		for range 2 { // The first empties the bin.
			apptest.Equal(t, "workouts left out", mustImport(t, world, id, backup, 0, 0).Deleted().Workouts, i+1)
		}
		apptest.Equal(t, "in the bin", len(world.Look(id).Bin), 0)
	}
	restoreDeleted(t, world, id, backup, 2, 2)
}

func TestAMergeThatWasUndoneCanBeMadeAgain(t *testing.T) {
	t.Parallel()
	world := apptest.New(t)
	id, other := world.Empty(), world.Empty()
	w := logReport(world, other, legPresses(100))
	mustImport(t, world, id, exportOf(t, world, other, "json"), 1, 1)
	world.Do(other, func(e *app.Edit) error {
		_, err := workouts.EditLogged(e, w.ID, app.AnyRevision, legPresses(110))
		return err
	})
	for range 2 {
		merge := mustImport(t, world, id, exportOf(t, world, other, "json"), 0, 1)
		world.Do(id, func(e *app.Edit) error { return transfer.UndoImport(e, merge.ID) })
	}
}

func TestADeletedSetStaysOutOfACSVAndOfAnotherLogsBackup(t *testing.T) {
	t.Parallel()
	world := apptest.New(t)
	file := []byte("Date,Exercise,Weight (kg),Reps\n2025-04-29,Leg Press,70,5\n2025-04-29,Leg Press,80,5\n")
	id, other := world.Empty(), world.Empty()
	mustImport(t, world, id, file, 1, 2)
	mustImport(t, world, other, file, 1, 2)
	world.Do(id, func(e *app.Edit) error {
		_, err := workouts.RemoveSet(e, e.View.History.Workouts()[0].Sets[1].ID, app.AnyRevision)
		return err
	})
	if report := mustImport(t, world, id, file, 0, 0); report.DeletedSets != 1 {
		t.Errorf("%d sets are said to stay deleted", report.DeletedSets)
	}
	apptest.Equal(t, "sets left out", mustImport(t, world, id, exportOf(t, world, other, "json"), 0, 0).DeletedSets, 1)
	restoreDeleted(t, world, id, exportOf(t, world, other, "json"), 0, 1)
	mustImport(t, world, id, exportOf(t, world, other, "json"), 0, 0)
}

// TestABackupKeepsWhatOnlyAnImportCanBring holds the limits for typed text away from text that came in a file.
func TestABackupKeepsWhatOnlyAnImportCanBring(t *testing.T) {
	t.Parallel()
	world := apptest.New(t)
	note := strings.Repeat("long\x07 ", 1000) + "end"
	file := "Date,Exercise,Weight (kg),Reps,Notes,Exercise Notes,Workout Notes\n" + fmt.Sprintf("2025-04-29,Leg Press,70,5,%[1]s,%[1]s,%[1]s\n", note)
	for i := range 80 {
		file += fmt.Sprintf("2025-04-29,%s %d,70,5,,,\n", strings.Repeat("z", 117), i)
	}
	from, to := world.Empty(), world.Empty()
	mustImport(t, world, from, []byte(file), 1, 81)
	world.Do(from, func(e *app.Edit) error {
		_, err := workouts.Start(e, workouts.StartRequest{From: workouts.FromLast})
		return err
	})
	backup := exportOf(t, world, from, "json")
	mustImport(t, world, to, backup, 2, 81)
	if !bytes.Equal(backup, exportOf(t, world, to, "json")) || world.Look(to).History.Workouts()[0].Notes != note {
		t.Error("the backup came back changed")
	}
}

// TestNoTextInABackupIsUnbounded lengthens each text of a full backup in turn, so a new field is held to a limit too.
func TestNoTextInABackupIsUnbounded(t *testing.T) {
	t.Parallel()
	world := apptest.New(t)
	from, to := world.Demo(), world.Empty()
	world.Do(from, func(e *app.Edit) error { _, err := profile.CreateExercise(e, "Zorb Roll", "leg-press"); return err })
	world.Do(from, func(e *app.Edit) error {
		return profile.UpdatePreferences(e, profile.PreferenceChanges{Experience: new("some")})
	})
	var document any
	if err := json.Unmarshal(exportOf(t, world, from, "json"), &document); err != nil {
		t.Fatal(err)
	}
	root := document.(map[string]any)
	root["workouts"] = root["workouts"].([]any)[:3]
	tried := map[string]bool{}
	var walk func(path string, value any, set func(any))
	walk = func(path string, value any, set func(any)) {
		switch value := value.(type) {
		case map[string]any:
			for key, member := range value {
				walk(path+"/"+key, member, func(v any) { value[key] = v })
			}
		case []any:
			for i, item := range value {
				walk(path, item, func(v any) { value[i] = v })
			}
		case string:
			if tried[path] {
				return
			}
			tried[path] = true
			set(value + strings.Repeat("x", map[bool]int{true: 40_000, false: input.MaxNote + 1}[path == "/workouts/rows/note"]))
			file, _ := json.Marshal(document)
			if _, err := transfer.PreviewImport(t.Context(), world.App, to, transfer.Bytes(file), transfer.ImportChoices{}); err == nil {
				t.Errorf("%s can be of any length", path)
			}
			set(value)
		}
	}
	file, _ := json.Marshal(document)
	if _, err := transfer.PreviewImport(t.Context(), world.App, to, transfer.Bytes(file), transfer.ImportChoices{}); err != nil {
		t.Fatal(err)
	}
	if walk("", document, nil); len(tried) < 30 {
		t.Errorf("only %d texts were tried", len(tried))
	}
}

func TestAnImportFlagsAPaceThatItsExerciseRulesOut(t *testing.T) {
	t.Parallel()
	world := apptest.New(t)
	file := "Date,Exercise,Weight (kg),Reps,Distance (km),Time\n2025-04-29,Rowing (Machine),,,20,0:30:00\n2025-04-30,Cycling,,,20,0:30:00\n"
	flagged := mustImport(t, world, world.Empty(), []byte(file), 2, 2).Flagged
	if len(flagged) != 1 || flagged[0].Line != 2 || !strings.Contains(flagged[0].Reason, "faster than") {
		t.Errorf("flagged %+v", flagged)
	}
}

func TestTheCSVBringsBackReadingsAndWorkoutsWithoutSets(t *testing.T) {
	t.Parallel()
	world := apptest.New(t)
	from, to := world.Empty(), world.Empty()
	logReport(world, from, workouts.Report{Type: new("ride"), Seconds: new(3600.0), AvgWatts: new(212.5), AvgHR: new(141), Calories: new(780), RPE: new(7.0)})
	logReport(world, from, workouts.Report{Type: new("zorbing"), Seconds: new(14 * 3600.0), Notes: new("all day")})
	file := exportOf(t, world, from, "csv")
	mustImport(t, world, from, file, 0, 0)
	report := mustImport(t, world, to, file, 2, 1)
	mustImport(t, world, to, file, 0, 0)
	for i, want := range world.Look(from).History.Workouts() {
		got := world.Replica().Look(to).History.Workouts()[i]
		if details := got.Details; got.Seconds() != want.Seconds() || got.Name != want.Name || !reflect.DeepEqual(details, want.Details) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	world.Do(to, func(e *app.Edit) error { return transfer.UndoImport(e, report.ID) })
	if left := world.Look(to).History.Workouts(); len(left) > 0 {
		t.Errorf("the undo left %+v", left[0])
	}
}

func TestABackupKeepsTheTargetThatASetAnswered(t *testing.T) {
	t.Parallel()
	world := apptest.New(t)
	from, to := world.Demo(), world.Empty()
	live := world.Do(from, func(e *app.Edit) error { _, err := workouts.Start(e, workouts.StartRequest{From: "plan"}); return err }).Live
	tap := workouts.Tap{ID: "s1", Workout: live.ID, Row: live.Rows[0].ID, Exercise: live.Rows[0].Exercise, Target: 2}
	tap.Weight, tap.Reps = new(45.0), new(5)
	if _, err := workouts.PutSet(t.Context(), world.App, from, tap); err != nil {
		t.Fatal(err)
	}
	if _, _, err := transfer.Import(t.Context(), world.App, to, transfer.Bytes(exportOf(t, world, from, "json")), transfer.ImportChoices{}); err != nil {
		t.Fatal(err)
	}
	if set := world.Replica().Look(to).Live.Sets[0]; set.Target != 2 {
		t.Errorf("the set came back as %+v", set)
	}
}
