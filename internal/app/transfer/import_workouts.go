package transfer

import (
	"cmp"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
)

func (in *importRun) addWorkouts() error {
	removeDemo(in.edit)
	rememberColumns(in)
	in.report.Sample = sampleOf(in)
	parsed := in.file.Workouts
	for _, s := range parsed {
		if s.Recorded {
			s.RecordedAs = cmp.Or(s.RecordedAs, in.file.Format)
		}
	}
	verdicts, joined := in.reconcile(parsed), joinedIDs(in.edit)
	imported := map[string]int{}
	for _, receipt := range in.stored.Receipts() {
		imported[receipt.Workout] += len(receipt.Sets)
	}
	for i, v := range verdicts {
		// What the person deleted stays deleted.
		switch w := in.edit.Workout(v.Receipt.Workout); {
		case !v.Known || v.Receipt.Workout == "":
		case joined[v.Receipt.Workout]:
			verdicts[i].New = nil
		case w == nil || !w.DeletedAt.IsZero():
			verdicts[i].New = nil
			in.report.leaveOut(parsed[i].Workout)
		default:
			in.report.DeletedSets += min(deletedSince(w, imported[w.ID]), len(parsed[i].Sets)-len(v.New))
		}
	}
	corrections := findCorrections(in, verdicts)
	exercises, err := in.matchNames(parsed, verdicts, corrections)
	if err != nil {
		return err
	}
	in.edit.Refresh()
	in.adoptUnit(parsed)
	in.weighted = nil
	applyCorrections(in, corrections, exercises)
	for i, v := range verdicts {
		if len(v.New) == 0 && v.Known {
			if !in.corrected[v.Receipt.Workout] {
				in.report.Duplicates++
			}
			continue
		}
		v.Receipt.Workout = in.addWorkout(parsed[i], v, exercises)
		in.ledger.Receipts = append(in.ledger.Receipts, v.Receipt)
	}
	flagSlips(in)
	addMeasurements(in)
	addRoutines(in, exercises)
	if deleted := in.report.Deleted(); deleted.Any() {
		in.remark("What you deleted from the log stays deleted: " + deleted.String() + ".")
	}
	return nil
}

// deletedSince counts how many of the sets that imports brought to a workout it no longer has.
func deletedSince(w *workout.Workout, imported int) int {
	for _, set := range w.Sets {
		if app.ImportedID.MatchString(set.ID) {
			imported--
		}
	}
	return max(imported, 0)
}

// addWorkout stores a session, or adds its new sets to the workout it already is, and returns that workout's id.
func (in *importRun) addWorkout(s importer.Workout, v importer.Verdict, exercises map[string]string) string {
	var w *workout.Workout
	if v.Known {
		w = in.edit.Workout(v.Receipt.Workout)
	} else {
		w = s.Clone()
		w.ID, w.Origin, w.Sets = in.newID(), in.id, make([]workout.Set, 0, len(v.New))
		for i := range w.Rows {
			w.Rows[i].Exercise = exercises[w.Rows[i].Exercise]
		}
		in.ledger.Workouts = append(in.ledger.Workouts, w.ID)
		if w.Flag != "" {
			in.report.Flagged = append(in.report.Flagged, workouts.Flag{Line: s.Line, WorkoutID: w.ID, Date: w.Date, What: w.Name, Reason: w.Flag})
		}
	}
	for _, i := range v.New {
		set := s.Sets[i]
		set.ID, set.Exercise = in.newID(), exercises[set.Exercise]
		// What is too fast depends on the exercise, which the file's reader did not know.
		if set.Metres > 0 && !set.Flagged && !in.file.Judged {
			s.Sources[i].Flag = records.TooFast(in.edit.View.Movement(set.Exercise), set.Measures, in.edit.View.Wording().Distances)
			set.Flagged = s.Sources[i].Flag != ""
		}
		if v.Known {
			// The file's times may be in another zone, so the set joins the end of the workout as the log has it.
			set.At = w.StartedAt
			if len(w.Sets) > 0 {
				set.At = w.Sets[len(w.Sets)-1].At
			}
			w.AddSet(set)
		} else {
			w.Sets = append(w.Sets, set)
		}
		in.ledger.Sets = append(in.ledger.Sets, set.ID)
		if set.Value > 0 && !in.file.Judged {
			in.weighted = append(in.weighted, source{set.ID, s.Sources[i].Line, w})
		}
		if set.Flagged && !workout.Guessed(w, set) {
			flag := workouts.NewFlag(in.edit.View.Wording(), w, set, s.Sets[i].Exercise, s.Sources[i].Flag)
			flag.Line = s.Sources[i].Line
			in.report.Flagged = append(in.report.Flagged, flag)
		}
	}
	in.bring(w)
	return w.ID
}

// adoptUnit starts a log that has no workouts of its own in the unit the file mostly uses.
func (in *importRun) adoptUnit(parsed []importer.Workout) {
	sets := map[measure.Unit]int{}
	for _, s := range parsed {
		for _, set := range s.Sets {
			sets[set.Unit]++
		}
	}
	unit, name := measure.Kg, "kilograms"
	if in.edit.View.Unit() == measure.Kg {
		unit, name = measure.Lb, "pounds"
	}
	if sets[unit] > sets[in.edit.View.Unit()] && len(app.LoggedWorkouts(in.edit)) == 0 {
		profile.ChangeUnit(in.edit, unit)
		in.remark("Rerack will show weights in " + name + ", as the file does. You can change that in Settings.")
	}
}
