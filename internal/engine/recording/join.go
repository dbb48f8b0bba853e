package recording

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"rerack/internal/engine/heart"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

// A recording lends only what a person could have typed, since the workout may be their own.
const (
	longestNote             = 2000
	lowestHR                = 25
	mostWatts, mostCalories = 2500, 30_000
)

// Join returns a copy of w that keeps a recording and shows what it adds. Only numbers that round the recording's, or are flagged, are replaced.
func (r Rules) Join(w, recording *workout.Workout) *workout.Workout { return r.join(w, recording, nil) }

// join also takes the ids of recordings that the person is joining.
func (r Rules) join(w, recording *workout.Workout, byHand []string) *workout.Workout {
	byHand = slices.Concat(byHand, workout.JoinedByHand(w), workout.JoinedByHand(recording))
	joined, recordings := Apart(w)
	alone, others := Apart(recording)
	for _, next := range slices.Insert(others, 0, alone) {
		if !slices.ContainsFunc(recordings, func(had *workout.Workout) bool { return had.ID == next.ID }) {
			recordings = append(recordings, next)
		}
	}
	if !slices.Contains(byHand, alone.ID) {
		carrySets(joined, alone)
	}
	// A day that the recording had already used up was started again for the week after.
	if joined.Plan == "" && !joined.OffPlan || joined.Plan == alone.Plan && joined.Day == alone.Day && alone.Week > 0 && alone.Week < joined.Week {
		workout.CountAs(joined, workout.PlanDayOf(alone))
		joined.OffPlan = joined.OffPlan || alone.OffPlan
	}
	own := readingsOf(joined)
	shown := r.borrow(joined, own, recordings)
	moved := r.moveByHand(joined, &shown, recordings, byHand)
	for _, kept := range recordings {
		// As they will be read back.
		kept.Revision, kept.MergedTaps, kept.Sets, kept.Rows = 0, nil, append([]workout.Set(nil), kept.Sets...), append([]workout.Row(nil), kept.Rows...)
	}
	lent, lapped := r.lend(joined, recordings, yieldingOf(gathered(w)))
	shown = timedByWatch(shown, lent, r.leadFirst(recordings)[0])
	show(joined, own, shown)
	joined.Joined = &workout.Joined{Recordings: recordings, Own: own, Shown: shown, Lent: lent, Lapped: lapped, ByHand: byHand, Moved: moved}
	return joined
}

// Apart returns copies of a workout without what it borrowed, and of its recordings. The person's edits stay.
func Apart(w *workout.Workout) (alone *workout.Workout, recordings []*workout.Workout) {
	if alone = gathered(w); w.Joined == nil {
		return alone, nil
	}
	show(alone, w.Joined.Shown, w.Joined.Own)
	takeBack(alone, w.Joined.Lent)
	alone.Joined = nil
	for _, recording := range w.Joined.Recordings {
		recordings = append(recordings, recording.Clone())
	}
	moveBack(alone, recordings, w.Joined.Moved)
	return alone, recordings
}

// carrySets moves to w the sets that the person added to a recording, and all of them if w has none.
func carrySets(w, recording *workout.Workout) {
	batch, _, _ := strings.Cut(recording.ID, "-")
	unanswered, takesAll := slices.Clone(w.Sets), len(w.Sets) == 0
	for _, set := range slices.Clone(recording.Sets) {
		if !takesAll && strings.HasPrefix(set.ID, batch+"-") {
			continue
		}
		if at := placeOfEqual(unanswered, set); at >= 0 {
			unanswered = slices.Delete(unanswered, at, at+1)
			continue
		}
		guessed := workout.Guessed(recording, set)
		recording.RemoveSet(set.ID)
		takeIn(w, set, guessed)
	}
	recording.Rows = slices.DeleteFunc(recording.Rows, func(row workout.Row) bool { return len(recording.Logged(row.ID)) == 0 })
}

// placeOfEqual finds a set with the same exercise and numbers, or returns -1.
func placeOfEqual(sets []workout.Set, set workout.Set) int {
	return slices.IndexFunc(sets, func(s workout.Set) bool { return s.Exercise == set.Exercise && s.Bare() == set.Bare() })
}

// takeIn adds another workout's set to w. A watch's guess stays one.
func takeIn(w *workout.Workout, set workout.Set, guessed bool) {
	set.Row, set.Target = "", 0
	row := w.Row(w.AddSet(set).Row)
	row.Guessed = row.Guessed || guessed
}

func readingsOf(w *workout.Workout) workout.Readings {
	return workout.Readings{
		Name: w.Name, Notes: w.Notes, RPE: w.RPE, AvgWatts: w.AvgWatts, AvgHR: w.AvgHR, MaxHR: w.MaxHR, Calories: w.Calories, HeartRates: w.HeartRates,
		Date: w.Date, Zone: w.Zone, StartedAt: w.StartedAt, EndedAt: w.EndedAt, DurationStated: w.DurationStated, StartUnknown: w.StartUnknown,
	}
}

// show changes each of w's readings that is still as in from.
func show(w *workout.Workout, from, to workout.Readings) {
	swap(&w.Name, from.Name, to.Name)
	swap(&w.Notes, from.Notes, to.Notes)
	swap(&w.RPE, from.RPE, to.RPE)
	swap(&w.AvgWatts, from.AvgWatts, to.AvgWatts)
	swap(&w.AvgHR, from.AvgHR, to.AvgHR)
	swap(&w.MaxHR, from.MaxHR, to.MaxHR)
	swap(&w.Calories, from.Calories, to.Calories)
	swap(&w.HeartRates, from.HeartRates, to.HeartRates)
	length := w.EndedAt.Sub(w.StartedAt)
	if length == from.EndedAt.Sub(from.StartedAt) {
		length = to.EndedAt.Sub(to.StartedAt)
		swap(&w.DurationStated, from.DurationStated, to.DurationStated)
	}
	if w.StartedAt.Equal(from.StartedAt) {
		w.Zone, w.StartedAt, w.StartUnknown = to.Zone, to.StartedAt, to.StartUnknown
		swap(&w.Date, from.Date, to.Date)
	}
	if !w.EndedAt.IsZero() {
		w.EndedAt = w.StartedAt.Add(length)
	}
}

func swap[T comparable](value *T, from, to T) {
	if *value == from {
		*value = to
	}
}

// borrow fills what a workout's readings lack.
func (r Rules) borrow(w *workout.Workout, readings workout.Readings, recordings []*workout.Workout) workout.Readings {
	recordings = r.leadFirst(recordings)
	for _, recording := range recordings {
		if isPlainName(readings.Name, w) && !isPlainName(recording.Name, recording) {
			readings.Name = recording.Name
		}
		if len(recording.Notes) <= longestNote {
			readings.Notes = cmp.Or(readings.Notes, recording.Notes)
		}
		if !slices.Contains(r.sportsOf(w), summary.Lifting) && recording.AvgWatts <= mostWatts {
			readings.AvgWatts = cmp.Or(readings.AvgWatts, recording.AvgWatts)
		}
		readings.RPE = cmp.Or(readings.RPE, recording.RPE)
	}
	r.borrowSensors(&readings, recordings)
	missed := func(recording *workout.Workout) bool { return r.likeness(w, recording) == roughly }
	if length(w) == 0 || r.hasOnlyDate(w) || slices.ContainsFunc(recordings, missed) {
		takeTimes(&readings, w, recordings[0])
	}
	return readings
}

// takeTimes places a workout at the start of its recording. A duration that it has stays.
func takeTimes(readings *workout.Readings, w, recording *workout.Workout) {
	lasts := length(w)
	if lasts == 0 || workout.ToldAfterwards(w) {
		lasts = length(recording)
	}
	readings.Date, readings.Zone, readings.StartedAt, readings.StartUnknown = recording.Date, recording.Zone, recording.StartedAt, recording.StartUnknown
	readings.EndedAt, readings.DurationStated = recording.StartedAt.Add(lasts), true
}

// isPlainName tells a name that says no more than the sport.
func isPlainName(name string, w *workout.Workout) bool {
	return slices.Contains([]string{w.Type, "workout", "strength training", "other activity"}, strings.ToLower(name))
}

// borrowSensors adds up recordings that follow each other, such as a warm-up run and the lifting.
func (r Rules) borrowSensors(readings *workout.Readings, recordings []*workout.Workout) {
	var beats, seconds float64
	var times heart.Tally
	highest, calories := 0, 0
	for _, w := range r.onceEach(recordings, func(w *workout.Workout) bool { return w.AvgHR >= lowestHR }) {
		weight := max(length(w).Seconds(), 1)
		beats, seconds, highest = beats+float64(w.AvgHR)*weight, seconds+weight, max(highest, w.MaxHR)
	}
	for _, w := range r.onceEach(recordings, func(w *workout.Workout) bool { return w.HeartRates != "" }) {
		times.Merge(w.HeartRates.Tally())
	}
	for _, w := range r.onceEach(recordings, func(w *workout.Workout) bool { return w.Calories > 0 }) {
		calories += w.Calories
	}
	if seconds > 0 {
		readings.AvgHR = cmp.Or(readings.AvgHR, int(math.Round(beats/seconds)))
	}
	if highest >= lowestHR {
		readings.MaxHR = cmp.Or(readings.MaxHR, highest)
	}
	readings.HeartRates, readings.Calories = cmp.Or(readings.HeartRates, times.Times()), cmp.Or(readings.Calories, min(calories, mostCalories))
}

// onceEach picks the recordings that have a reading, and of several of the same training the first.
func (r Rules) onceEach(recordings []*workout.Workout, has func(*workout.Workout) bool) (picked []*workout.Workout) {
	for _, w := range recordings {
		if has(w) && !slices.ContainsFunc(picked, func(earlier *workout.Workout) bool { return r.Same(earlier, w) }) {
			picked = append(picked, w)
		}
	}
	return picked
}
