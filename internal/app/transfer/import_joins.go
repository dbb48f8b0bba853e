package transfer

import (
	"cmp"
	"errors"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
)

// errNothingNew rolls back an import that only told again what the log says, so that it is not listed.
var errNothingNew = errors.New("the file adds nothing")

// joinedIDs holds the ids of the recordings that are part of a workout which is not deleted.
func joinedIDs(e *app.Edit) map[string]bool {
	ids := map[string]bool{}
	for _, w := range app.LoggedWorkouts(e) {
		for _, recording := range workout.Recordings(w) {
			ids[recording.ID] = w.DeletedAt.IsZero()
		}
	}
	return ids
}

// withoutHandJoins takes apart the backup's workouts that hold another's sets, where the log has either of the two.
// Merged as they are, those sets would be in both.
func withoutHandJoins(e *app.Edit, backedUp []*workout.Workout) (parts []*workout.Workout) {
	joined := joinedIDs(e)
	inLog := func(w *workout.Workout) bool { return joined[w.ID] || e.Workout(w.ID) != nil }
	for _, w := range backedUp {
		if w.Joined == nil || len(w.Joined.Moved) == 0 || !inLog(w) && !slices.ContainsFunc(w.Joined.Recordings, inLog) {
			parts = append(parts, w)
			continue
		}
		alone, others := recording.Apart(w)
		for _, other := range others {
			other.DeletedAt = w.DeletedAt
		}
		parts = append(append(parts, alone), others...)
	}
	return parts
}

// joinRecordings makes one workout of each that the log now has twice, and reports whether there were any.
func joinRecordings(in *importRun) bool {
	r, pairs, gained := &in.report, app.JoinRecordings(in.edit), map[string]bool{}
	pairs = append(pairs, raiseDoubts(in)...)
	for _, pair := range pairs {
		w, recording := pair.Workout, pair.Recording
		known := !in.brought[w.ID] || in.edit.View.History.Workout(w.ID) != nil || in.standsIn[w.ID]
		switch {
		case in.edit.View.History.Workout(recording.ID) != nil || in.standsIn[recording.ID]:
			in.standsIn[w.ID], gained[w.ID] = true, true
		case known:
			r.Duplicates++
		}
		in.joinedTo = append(in.joinedTo, w.ID)
		if gained[w.ID] = gained[w.ID] || pair.Gained; gained[w.ID] {
			r.span(w.Date)
		}
	}
	for id := range gained {
		if w := in.edit.Workout(id); gained[id] && w != nil {
			r.Joined, r.AddedTo = r.Joined+1, append(r.AddedTo, cmp.Or(in.edit.View.History.Workout(id), w))
		}
	}
	slices.SortFunc(r.AddedTo, func(a, b *workout.Workout) int { return a.StartedAt.Compare(b.StartedAt) })
	if len(pairs) > 0 {
		r.Flagged = slices.DeleteFunc(r.Flagged, func(flag workouts.Flag) bool { return in.edit.Workout(flag.WorkoutID) == nil })
	}
	in.counted(r.Joined, "Training that was recorded twice is one workout, with the fuller sets and the watch's readings")
	return len(pairs) > 0
}

// followRecordings counts the runs that a watch brought towards the running plan, and names the workout if there is only one.
func followRecordings(in *importRun) {
	if in.file.Format == importer.Backup {
		return
	}
	var fresh []*workout.Workout
	for change := range in.edit.Changed() {
		if w := change.After; w != nil && change.Before == nil && in.brought[w.ID] && w.RecordedAs != "" {
			fresh = append(fresh, w)
		}
	}
	countPlannedCardio(in, fresh)
	if len(in.file.Workouts) != 1 || in.file.Workouts[0].RecordedAs == "" {
		return
	}
	for _, set := range in.file.Workouts[0].Sets {
		in.report.Recorded.Metres += set.Metres
		in.report.Recorded.Seconds += set.Seconds
	}
	switch {
	case len(in.joinedTo) == 1:
		in.report.Only = in.edit.Workout(in.joinedTo[0])
	case len(fresh) == 1:
		in.report.Only = fresh[0]
	}
}

// setApart makes workouts of their own of the recordings that leave, and of those whose workout does.
// It returns them along with the rest of the log. The write joins again what stays.
func setApart(e *app.Edit, leaves func(id string) bool) []*workout.Workout {
	var all []*workout.Workout
	for _, w := range app.LoggedWorkouts(e) {
		if w.Joined != nil && (leaves(w.ID) || slices.ContainsFunc(w.Joined.Recordings, func(r *workout.Workout) bool { return leaves(r.ID) })) {
			byHand := w.Joined.ByHand
			w = w.Clone()
			for _, recording := range app.ReleaseRecordings(e, w) {
				if leaves(recording.ID) && !leaves(w.ID) && !slices.Contains(byHand, recording.ID) {
					// The only sets of the person's that it still holds are those that its workout has too.
					recording.Sets = slices.DeleteFunc(recording.Sets, func(set workout.Set) bool { return !app.ImportedID.MatchString(set.ID) })
				}
				all = append(all, recording)
			}
		}
		all = append(all, w)
	}
	return all
}
