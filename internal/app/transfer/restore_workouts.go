package transfer

import (
	"slices"
	"time"

	"rerack/internal/app"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
)

// workoutRestore brings back the workouts and sets of a backup that the log lacks.
type workoutRestore struct {
	in *importRun
	// owners gives the workout of every set id ever used, and held the sets that a workout has now.
	owners map[string]string
	held   map[string]*workout.Set
	// joined holds the ids of the recordings within the log's workouts.
	joined map[string]bool
	// keepDeleted leaves out what the person has deleted. purged tells a workout that has since left the bin.
	keepDeleted bool
	purged      func(id string) bool
	// corrected counts sets that the log has with other numbers.
	corrected int
}

// restoreWorkouts returns the ids of those that the log has under another id.
func restoreWorkouts(in *importRun, workouts []*workout.Workout, owners map[string]string, keepDeleted bool) (twins map[string]bool) {
	workouts = withoutHandJoins(in.edit, workouts)
	r := workoutRestore{in: in, owners: owners, held: map[string]*workout.Set{}, keepDeleted: keepDeleted, purged: among(in.stored.Purged())}
	for _, w := range app.LoggedWorkouts(in.edit) {
		for i := range w.Sets {
			r.held[w.Sets[i].ID] = &w.Sets[i]
		}
	}
	twins, r.joined = map[string]bool{}, joinedIDs(in.edit)
	for i, v := range r.reconcile(workouts) {
		w := workouts[i]
		if _, joined := r.joined[w.ID]; joined {
			in.report.Duplicates++
			continue
		}
		twin := in.edit.Workout(w.ID)
		if alike := in.edit.Workout(v.Receipt.Workout); twin == nil && alike != nil && r.same(alike, w) {
			twin, twins[w.ID] = alike, true
		}
		switch {
		case keepDeleted && w.DeletedAt.IsZero() && r.deleted(w, twin, v):
			twins[w.ID] = twins[w.ID] || twin == nil && v.Known && v.Receipt.Workout != w.ID
			in.report.leaveOut(w)
		case twin == nil || twin.Status == workout.Draft && w.Status != workout.Draft:
			r.addWithRecordings(w)
		default:
			r.complete(twin, w, v)
			r.addRecordings(w)
		}
	}
	in.counted(r.corrected, "Sets that the log has with other numbers than the backup stay as they are in the log")
	return twins
}

// deleted reports whether the person has deleted a backup's workout. twin is the log's version of it, if there is one.
func (r *workoutRestore) deleted(w, twin *workout.Workout, v importer.Verdict) bool {
	if twin == nil {
		twin = r.in.edit.View.Workout(w.ID) // This very write may be emptying the bin.
	}
	if twin != nil {
		return !twin.DeletedAt.IsZero()
	}
	_, joined := r.joined[v.Receipt.Workout]
	importedOnce := v.Known && v.Receipt.Workout != "" && !joined && r.in.edit.View.Workout(v.Receipt.Workout) == nil
	return r.purged(w.ID) || importedOnce
}

// withoutDeleted leaves out of a workout's missing sets those that the person removed from the log's version of it.
func (r *workoutRestore) withoutDeleted(missing []workout.Set, twin, backedUp *workout.Workout, v importer.Verdict) []workout.Set {
	// Under other ids, a set is known to have been here only by an import's receipt, which the verdict goes by.
	neverHere := len(missing)
	if twin.ID != backedUp.ID && v.Receipt.Workout == twin.ID {
		neverHere = len(v.New)
	}
	isNew := map[string]bool{}
	for _, i := range v.New {
		isNew[backedUp.Sets[i].ID] = true
	}
	count := len(missing)
	missing = slices.DeleteFunc(missing, func(set workout.Set) bool {
		return r.held[set.ID] == nil && r.owners[set.ID] == twin.ID || neverHere < count && !isNew[set.ID]
	})
	r.in.report.DeletedSets += count - len(missing)
	return missing
}

func (r *workoutRestore) reconcile(workouts []*workout.Workout) []importer.Verdict {
	if len(app.LoggedWorkouts(r.in.edit)) == 0 { // Nothing can have a twin, and comparing takes a copy of every set.
		return make([]importer.Verdict, len(workouts))
	}
	parsed := make([]importer.Workout, len(workouts))
	for i, w := range workouts {
		parsed[i] = importer.AsInAFile(w, r.in.edit.View.Library())
	}
	return r.in.reconcile(parsed)
}

// same decides about two workouts that look alike under different ids. Only a file gives one workout a second id,
// so two that were logged by hand are one only if they agree.
func (r *workoutRestore) same(ours, theirs *workout.Workout) bool {
	return app.ImportedID.MatchString(ours.ID) || app.ImportedID.MatchString(theirs.ID) ||
		ours.Name == theirs.Name && len(importer.Lacking(theirs.Sets, ours.Sets, r.in.edit.View.Library(), false)) == 0
}

func (r *workoutRestore) add(w *workout.Workout) {
	in := r.in
	if w.Status == workout.Draft && in.edit.View.Draft != nil || w.Status == workout.Live && in.edit.View.Live != nil {
		if len(w.Sets) == 0 {
			return
		}
		w.Status, w.EndedAt = workout.Finished, w.Sets[len(w.Sets)-1].At
	}
	for i, set := range w.Sets {
		w.Sets[i] = r.claim(set, w.ID)
	}
	in.ledger.Workouts = append(in.ledger.Workouts, w.ID)
	in.bring(w)
}

// holds reports whether the log has a recording, on its own or within a workout.
func (r *workoutRestore) holds(part *workout.Workout) bool {
	_, joined := r.joined[part.ID]
	return joined || r.in.edit.Workout(part.ID) != nil
}

// addWithRecordings takes a workout apart if the log has one of its recordings already. The import then joins them again.
func (r *workoutRestore) addWithRecordings(w *workout.Workout) {
	if slices.ContainsFunc(workout.Recordings(w), r.holds) {
		r.addRecordings(w)
		w, _ = recording.Apart(w)
	}
	r.add(w)
}

// addRecordings brings back those of a workout's recordings that the log lacks.
func (r *workoutRestore) addRecordings(backedUp *workout.Workout) {
	for _, part := range workout.Recordings(backedUp) {
		if backedUp.DeletedAt.IsZero() && !r.holds(part) {
			r.add(part.Clone())
		}
	}
}

// complete gives the log's version of a workout the backup's sets that it lacks, and takes it out of the bin.
func (r *workoutRestore) complete(twin, backedUp *workout.Workout, v importer.Verdict) {
	in, missing := r.in, r.missing(twin, backedUp)
	if r.keepDeleted {
		missing = r.withoutDeleted(missing, twin, backedUp, v)
	}
	binned := !twin.DeletedAt.IsZero() && backedUp.DeletedAt.IsZero()
	if len(missing) == 0 && !binned {
		in.report.Duplicates++
		return
	}
	twin = twin.Clone()
	if binned {
		twin.DeletedAt = time.Time{}
		in.ledger.Workouts = append(in.ledger.Workouts, twin.ID)
		for _, set := range twin.Sets {
			in.ledger.Sets = append(in.ledger.Sets, set.ID)
		}
	}
	for _, set := range missing {
		if twin.ID == backedUp.ID && twin.Row(set.Row) == nil {
			twin.Rows, twin.RowsMade = append(twin.Rows, *backedUp.Row(set.Row)), max(twin.RowsMade, backedUp.RowsMade)
		}
		twin.AddSet(r.claim(set, twin.ID))
	}
	in.bring(twin)
}

// missing goes by ids first. A set that was deleted and then logged again is known by its numbers.
func (r *workoutRestore) missing(twin, backedUp *workout.Workout) []workout.Set {
	var unknown, missing []workout.Set
	answered := map[string]bool{}
	for _, set := range backedUp.Sets {
		have := r.held[set.ID]
		if have == nil || r.owners[set.ID] != twin.ID {
			unknown = append(unknown, set)
			continue
		}
		if answered[set.ID] = true; have.Measures != set.Measures {
			r.corrected++
		}
	}
	if len(unknown) == 0 {
		return nil
	}
	spare := slices.DeleteFunc(slices.Clone(twin.Sets), func(set workout.Set) bool { return answered[set.ID] })
	lacking := importer.Lacking(unknown, spare, r.in.edit.View.Library(), false)
	if twin.ID != backedUp.ID {
		// The two share no ids, so only its likeness can show that a set was corrected.
		unequal := len(lacking)
		lacking = importer.Lacking(unknown, spare, r.in.edit.View.Library(), true)
		r.corrected += unequal - len(lacking)
	}
	for _, i := range lacking {
		missing = append(missing, unknown[i])
	}
	return missing
}

// claim enters a set in the ledger. It gets a new id if another workout has used its own.
func (r *workoutRestore) claim(set workout.Set, workoutID string) workout.Set {
	if owner := r.owners[set.ID]; owner != "" && owner != workoutID {
		set.ID = r.in.newID()
	}
	r.in.ledger.Sets = append(r.in.ledger.Sets, set.ID)
	return set
}
