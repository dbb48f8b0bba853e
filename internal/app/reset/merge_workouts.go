package reset

import (
	"cmp"
	"slices"

	"rerack/internal/app"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
	"rerack/internal/store"
)

// mergeWorkouts returns the ids of later's workouts that the log had already, from an import of the same training.
func mergeWorkouts(log, later *store.WholeLog, library *movement.Library) (twins map[string]bool) {
	byID, stored := map[string]*workout.Workout{}, map[string]workout.Set{}
	for _, w := range log.Workouts {
		byID[w.ID] = w
		for _, set := range w.Sets {
			stored[set.ID] = set
		}
	}
	verdicts := reimported(log, later, library)
	twins = map[string]bool{}
	for _, w := range later.Workouts {
		if same := byID[w.ID]; same != nil {
			takeLaterVersion(same, w, stored)
			continue
		}
		if twin := byID[verdicts[w.ID].Receipt.Workout]; twin != nil && twin.DeletedAt.IsZero() {
			twins[w.ID], twin.Notes = true, cmp.Or(twin.Notes, w.Notes)
			for _, set := range unstored(pick(w.Sets, verdicts[w.ID].New), stored) {
				twin.AddSet(set)
			}
			log.Workouts = append(log.Workouts, lackedRecordings(w, byID)...)
			continue
		}
		had := len(w.Sets)
		if w.Sets = unstored(w.Sets, stored); len(w.Sets) > 0 || had == 0 {
			log.Workouts = append(log.Workouts, w)
		}
	}
	log.Workouts = keepOneOpen(log.Workouts)
	return twins
}

// lackedRecordings lists those of a workout that the log does not have on their own. The write joins them to its twin.
func lackedRecordings(w *workout.Workout, byID map[string]*workout.Workout) []*workout.Workout {
	_, recordings := recording.Apart(w)
	return slices.DeleteFunc(recordings, func(part *workout.Workout) bool { return byID[part.ID] != nil })
}

// takeLaterVersion keeps the sets that only the earlier version has.
func takeLaterVersion(w, later *workout.Workout, stored map[string]workout.Set) {
	earlier := w.Sets
	for _, set := range earlier {
		delete(stored, set.ID)
	}
	*w = *later
	w.Sets = unstored(w.Sets, stored)
	for _, set := range earlier {
		if w.Set(set.ID) == nil {
			stored[set.ID] = w.AddSet(set)
		}
	}
	if w.Status == workout.Draft && len(w.Sets) > 0 {
		w.Status = workout.Live
	}
}

// reimported finds, by their ids, the imported workouts of the later log that the earlier one knows.
func reimported(log, later *store.WholeLog, library *movement.Library) map[string]importer.Verdict {
	var sessions []importer.Workout
	for _, w := range later.Workouts {
		if w.Origin != workout.Own && w.Status == workout.Finished && w.DeletedAt.IsZero() {
			sessions = append(sessions, importer.AsInAFile(w, library))
		}
	}
	held := importer.Held{Library: library, Receipts: log.Ledgers.Receipts()}
	held.Workouts = slices.DeleteFunc(slices.Clone(log.Workouts), func(w *workout.Workout) bool { return w.Status != workout.Finished })

	known := map[string]importer.Verdict{}
	for i, verdict := range importer.Reconcile(sessions, held) {
		if verdict.Known {
			known[sessions[i].SourceID] = verdict
		}
	}
	return known
}

func pick(sets []workout.Set, places []int) (picked []workout.Set) {
	for _, i := range places {
		picked = append(picked, sets[i])
	}
	return picked
}

// unstored leaves out the sets that the log has in another workout, and gives a new id to one that only shares an id.
func unstored(sets []workout.Set, stored map[string]workout.Set) (fresh []workout.Set) {
	for _, set := range sets {
		if other, taken := stored[set.ID]; taken && other.Measures == set.Measures && other.At.Equal(set.At) {
			continue
		} else if taken {
			set.ID = app.NewID("s")
		}
		fresh, stored[set.ID] = append(fresh, set), set
	}
	return fresh
}

// keepOneOpen leaves the last draft and the last live workout. An earlier live one ends at its last set.
func keepOneOpen(workouts []*workout.Workout) []*workout.Workout {
	seen := map[workout.Status]bool{}
	for i, w := range slices.Backward(workouts) {
		switch {
		case w.Status == workout.Finished || !seen[w.Status]:
			seen[w.Status] = true
		case len(w.Sets) > 0:
			w.Status, w.EndedAt = workout.Finished, w.Sets[len(w.Sets)-1].At
		default:
			workouts = slices.Delete(workouts, i, i+1)
		}
	}
	return workouts
}
