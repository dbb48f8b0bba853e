package records

import (
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// Broken returns the records w broke: for each exercise and kind, its best set, if that
// beats what was logged before w. It does not matter whether w is in the log.
func Broken(hist *history.Index, w *workout.Workout, lib *movement.Library) []Record {
	var broken []Record
	for _, id := range w.Exercises() {
		broken = append(broken, boardBefore(hist, w, lib.Get(id)).play(w)...)
	}
	return broken
}

// BrokenInLog is Broken for a workout as the log holds it. It is quick, since most workouts break nothing.
func BrokenInLog(hist *history.Index, w *workout.Workout, lib *movement.Library) []Record {
	var broken []Record
	for _, id := range w.Exercises() {
		if m := lib.Get(id); careerOf(hist, m, placeOfWorkout(hist, m, w)).marked[w.ID] {
			broken = append(broken, boardBefore(hist, w, m).play(w)...)
		}
	}
	return broken
}

// ByExercise groups a workout's records. Pages count the groups, since one good set can break three.
func ByExercise(broken []Record) (groups [][]Record) {
	for _, record := range broken {
		at := slices.IndexFunc(groups, func(group []Record) bool { return group[0].Exercise == record.Exercise })
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], record)
	}
	return groups
}

// play enters a workout's sets and returns the records they broke.
func (b *board) play(w *workout.Workout) []Record {
	before := *b
	for i := range w.Sets {
		if w.Sets[i].Exercise == b.movement.ID {
			b.enter(history.NumbersOf(&w.Sets[i]), i)
		}
	}
	var laps []workout.Set
	if hasLaps(b.movement) {
		laps = workout.SetsOf(w, b.movement.ID)
	}
	stretches := b.enterLaps(numbersOf(laps), len(w.Sets), func() *workout.Workout { return w })
	var broken []Record
	for i, c := range &contests {
		old, best := before.leaders[i], b.leaders[i]
		// The first weighted pull-up beats all those with none, and a first 10K all the shorter runs.
		contested := old.value > 0 || c.kind == TopWeight && b.movement.MovesBody() && before.leader(MostReps).value > 0 ||
			c.kind.raceName() != "" && before.leader(Farthest).value > 0
		if !contested || best.value == 0 || old.value > 0 && c.compare(b.movement, best, old) <= 0 {
			continue
		}
		var set workout.Set
		together := 0
		if at := best.by - len(w.Sets); at < 0 {
			set = w.Sets[best.by]
		} else {
			set, together = stretches[at].standFor(laps[stretches[at].last]), stretches[at].laps
		}
		if before.outdid(c.kind, best) {
			continue
		}
		// A rep max adds nothing when another is announced, or the same set as the top weight.
		said := func(r Record) bool { return r.Kind == RepMax || r.Kind == TopWeight && r.Measures == set.Measures }
		if c.kind == RepMax && (c.reps != min(set.Reps, repMaxes) || slices.ContainsFunc(broken, said)) {
			continue
		}
		record := Record{
			Kind: c.kind, Exercise: b.movement.ID, SetID: set.ID, Value: best.value, Previous: old.value, PreviousReps: old.reps,
			Measures: set.Measures, Assisted: b.movement.Assisted(), Laps: together, Split: b.movement.Split(), PreviousEstimated: old.estimated,
		}
		if record.shows() {
			broken = append(broken, record)
		}
	}
	return broken
}

// outdid reports whether as many reps were done a harder way than a kind of record allows: with weight added, or with no assistance.
// A long set also outdoes an estimate that beats only its floor.
func (b *board) outdid(kind Kind, entry lead) bool {
	reps := entry.reps
	if old := b.leader(kind); kind == Estimated1RM {
		return plausibleMax(old.value, old.reps) >= plausibleMax(entry.value, reps)
	}
	if b.movement.Assisted() {
		return kind.heaviest() && reps > 0 && b.leader(MostReps).reps >= reps
	}
	return kind == MostReps && b.loadedReps >= reps
}
