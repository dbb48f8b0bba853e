package transfer

import (
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
	"rerack/internal/store"
)

// applyCorrections changes the sets, and keeps in the ledger what they were.
func applyCorrections(in *importRun, found []correction, exercises map[string]string) {
	v := in.edit.View
	for _, one := range found {
		w, was := in.edit.Workout(one.workoutID), one.said()
		set, said := w.Set(one.set.ID), importer.SaidOf(one.file)
		before := *set
		if one.numbers {
			set.Weight, set.Reps, set.Seconds, set.Metres, set.Flagged = one.file.Weight, one.file.Reps, one.file.Seconds, one.file.Metres, one.file.Flagged
		} else {
			said.Mark[1], said.Mark[2] = was.Mark[1], was.Mark[2]
		}
		if one.details {
			takeDetails(set, one.file.Measures, one.file.Note)
		} else {
			said.Details = was.Details
		}
		if one.exercise {
			set = moveSet(w, set.ID, exercises[one.file.Exercise])
		}
		if *set == before {
			continue
		}
		if one.numbers {
			flagCorrected(in, w, set, one)
		}
		in.edit.Put(w)
		one.say(in.edit, in.stored, said)
		in.ledger.Corrections = append(in.ledger.Corrections, store.Correction{Workout: w.ID, Set: set.ID, Was: versionOf(before, was), Now: versionOf(*set, said)})
		if in.report.CorrectedSets++; len(in.report.Corrected) < correctionsListed {
			in.report.Corrected = append(in.report.Corrected, nameCorrected(v, w, before, *set, one.source.Line))
		}
		in.report.span(w.Date)
		in.corrected[w.ID] = true
	}
}

func nameCorrected(v *app.View, w *workout.Workout, was, now workout.Set, line int) Corrected {
	label := func(set workout.Set, named bool) string {
		text := v.Wording().Set(set.Measures)
		if named {
			text = v.Movement(set.Exercise).Name + ", " + text
		}
		if note := []rune(set.Note); was.Note != now.Note && len(note) > 0 {
			text += " “" + string(note[:min(len(note), 80)]) + "”"
		}
		return text
	}
	return Corrected{Line: line, Date: w.Date, Was: label(was, was.Exercise != now.Exercise), Now: label(now, true)}
}

func flagCorrected(in *importRun, w *workout.Workout, set *workout.Set, one correction) {
	v, reason := in.edit.View, one.source.Flag
	if set.Metres > 0 && !set.Flagged && !in.file.Judged {
		reason = records.TooFast(v.Movement(set.Exercise), set.Measures, v.Wording().Distances)
		set.Flagged = reason != ""
	}
	if set.Flagged {
		flag := workouts.NewFlag(v.Wording(), w, *set, one.file.Exercise, reason)
		flag.Line = one.source.Line
		in.report.Flagged = append(in.report.Flagged, flag)
	}
}

func takeDetails(set *workout.Set, from workout.Measures, note string) {
	set.RPE, set.AvgHR, set.Side, set.Kind, set.Band, set.Note = from.RPE, from.AvgHR, from.Side, from.Kind, from.Band, note
}

// moveSet gives a set another exercise, and keeps its place. A row that it leaves empty gives the new one its notes and place.
func moveSet(w *workout.Workout, id, exercise string) *workout.Set {
	set := w.Set(id)
	if set.Exercise == exercise {
		return set
	}
	old := *w.Row(set.Row)
	to := slices.IndexFunc(w.Rows, func(row workout.Row) bool { return row.Exercise == exercise })
	if to < 0 {
		w.AddRow(workout.Row{Exercise: exercise, Superset: old.Superset, Note: old.Note, RestSeconds: old.RestSeconds})
		added := w.Rows[len(w.Rows)-1]
		to = slices.IndexFunc(w.Rows, func(row workout.Row) bool { return row.ID == old.ID })
		w.Rows = slices.Insert(w.Rows[:len(w.Rows)-1], to, added)
	}
	set.Row, set.Exercise, set.Target = w.Rows[to].ID, exercise, 0
	if len(w.Logged(old.ID)) == 0 {
		w.Rows = slices.DeleteFunc(w.Rows, func(row workout.Row) bool { return row.ID == old.ID })
	}
	return set
}

func versionOf(set workout.Set, said importer.Said) store.SetVersion {
	return store.SetVersion{Exercise: set.Exercise, Measures: set.Measures, Note: set.Note, Flagged: set.Flagged, Said: said}
}
