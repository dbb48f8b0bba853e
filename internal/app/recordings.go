package app

import (
	"slices"
	"time"

	"rerack/internal/app/input"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/history"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/workout"
	"rerack/internal/zones"
)

// RecordingRules decide which of a log's workouts are the same training.
func RecordingRules(v *View) recording.Rules {
	return recording.Rules{Library: v.Library(), Start: zones.Start}
}

// JoinRecordings keeps one training one workout. A workout that the edit finished, added, moved or corrected takes in the
// recordings that are of it, and lets go of those that no longer are. A write ends with this, so no order of arrival matters.
func JoinRecordings(e *Edit) []recording.Pair {
	rules, fresh := RecordingRules(e.View), map[string]bool{}
	for _, change := range slices.Clone(e.workouts) {
		w := change.After
		if w == nil || !w.DeletedAt.IsZero() {
			continue
		}
		if !moved(change.Before, w) {
			if corrected(change.Before, w) {
				fresh[w.ID] = true
			}
			continue
		}
		fresh[w.ID] = w.Status == workout.Finished
		strayed := func(r *workout.Workout) bool { return !rules.Same(w, r) }
		if w.Joined != nil && (w.Status != workout.Finished || len(w.Joined.ByHand) == 0 && slices.ContainsFunc(w.Joined.Recordings, strayed)) {
			for _, released := range ReleaseRecordings(e, w) {
				fresh[released.ID] = true
				CountOnce(w, released)
			}
		}
	}
	return putPairs(e, rules.Pairs(finishedNear(e, fresh), func(id string) bool { return fresh[id] }))
}

func putPairs(e *Edit, pairs []recording.Pair) []recording.Pair {
	for _, pair := range pairs {
		// In place, since a use case may hold the workout for its reply.
		w := e.Workout(pair.Workout.ID)
		*w = *pair.Workout
		e.Put(w)
		e.Drop(pair.Recording)
	}
	return pairs
}

// CountOnce leaves a plan's day to one of two finished workouts that had it as one: to the recording, unless the other was begun as that day.
func CountOnce(w, released *workout.Workout) {
	if w.Status != workout.Finished || w.Plan == "" || w.Plan != released.Plan || w.Day != released.Day || w.Week != released.Week {
		return
	}
	if wasPrescribed(w) {
		w = released
	}
	uncount(w)
}

func moved(before, after *workout.Workout) bool {
	return before == nil || before.Status != after.Status || before.Type != after.Type || !before.DeletedAt.Equal(after.DeletedAt) ||
		!before.StartedAt.Equal(after.StartedAt) || !before.EndedAt.Equal(after.EndedAt) || before.Joined != after.Joined
}

// corrected reports whether a finished workout has another distance or time in its sets.
func corrected(before, after *workout.Workout) bool {
	return after.Status == workout.Finished && DistanceAndTime(before) != DistanceAndTime(after)
}

// DistanceAndTime sums a workout's sets as they were entered, flagged or not.
func DistanceAndTime(w *workout.Workout) (total workout.Measures) {
	for _, set := range w.Sets {
		total.Metres, total.Seconds = total.Metres+set.Metres, total.Seconds+set.Seconds
	}
	return total
}

// finishedNear lists the finished workouts, with the edit's changes, that lie within two days of a fresh one.
func finishedNear(e *Edit, fresh map[string]bool) (near []*workout.Workout) {
	dayOf := func(t time.Time) int64 { return t.Unix() / (24 * 60 * 60) }
	days := map[int64]bool{}
	var all []*workout.Workout
	for _, change := range e.workouts {
		if w := change.After; w != nil && w.Status == workout.Finished && w.DeletedAt.IsZero() {
			all = append(all, w)
			for day := dayOf(w.StartedAt) - 2; fresh[w.ID] && day <= dayOf(w.StartedAt)+2; day++ {
				days[day] = true
			}
		}
	}
	if len(days) == 0 || e.View.History == nil {
		return nil
	}
	all = append(all, e.View.History.Where(func(o *history.Outline) bool {
		_, changed := e.positions[o.ID]
		return !changed && days[dayOf(o.StartedAt)]
	})...)
	return slices.DeleteFunc(all, func(w *workout.Workout) bool { return !days[dayOf(w.StartedAt)] || w.Origin == workout.Demo })
}

// ReleaseRecordings makes each recording of the edit's own copy of a workout a workout again, and returns them.
func ReleaseRecordings(e *Edit, w *workout.Workout) []*workout.Workout {
	alone, recordings := recording.Apart(w)
	*w = *alone
	e.Put(w)
	for _, released := range recordings {
		released.DeletedAt = w.DeletedAt
		e.Put(released)
	}
	return recordings
}

// noteJoined says what became of a recording that the person knew as a workout of its own.
func noteJoined(e *Edit, pairs []recording.Pair) {
	for _, pair := range pairs {
		if e.before.Workout(pair.Recording.ID) != nil && e.headline == nil {
			e.Note("Your watch recorded this too, from %s. The two are now one workout.", zones.Start(pair.Recording).Format("15:04"))
			e.Note("If they were two, %s.", e.Wording("choose Split into separate workouts in its menu",
				"call edit_logged_workout with workout_id "+pair.Workout.ID+" and the started_at of the one that they told you, with its time. Both are then kept"))
			if told, replaced := recording.Rounded(pair.Workout, e.View.Wording()); replaced {
				kind := "rounded"
				if pair.Workout.Joined.Lent[0].ToldFlagged {
					kind = "flagged"
				}
				e.Note("It has your watch's %s in place of the %s %s.", e.View.Wording().Set(DistanceAndTime(pair.Workout)), kind, e.View.Wording().Set(told))
			} else if measured, differs := RecordingRules(e.View).Measured(pair.Workout); differs {
				e.Note("Your watch measured %s. The workout keeps the numbers that you gave.", e.View.Wording().Set(measured))
			}
		}
	}
}

// validateJoined holds what a workout keeps of its recordings to the rules of what it may become again.
func validateJoined(w *workout.Workout) error {
	if err := input.CheckIDs(w.RecordedAs); err != nil || w.Joined == nil {
		return err
	}
	recordings := w.Joined.Recordings
	unfit := func(r *workout.Workout) bool { return r == nil || r.Joined != nil || r.Status != workout.Finished }
	if len(recordings) == 0 || len(recordings) > recording.MaxJoined || slices.ContainsFunc(recordings, unfit) {
		return fault.Invalid("joined", "A workout keeps 1 to %d finished recordings, which have none of their own.", recording.MaxJoined)
	}
	alone, _ := recording.Apart(w)
	for _, part := range append([]*workout.Workout{alone}, recordings...) {
		if err := ValidateWorkout(part); err != nil {
			return err
		}
	}
	return nil
}
