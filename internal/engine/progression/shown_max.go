package progression

import (
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

// nearMaxReps is the most reps at which a set is taken to show a max in full. Longer sets count for maxShare of theirs,
// but never for less than their first reps would alone.
const nearMaxReps = 3

// MaxShown is the training max that some sessions of a lift suggest, oldest first.
// It is zero where the one in use should stay: a rule, a test or the person has moved it, or nothing tried it.
func MaxShown(in Input, sessions []history.Session) float64 {
	l := newLift(in)
	var best workout.Set
	shown := 0.0
	for _, s := range sessions {
		for _, set := range s.Sets {
			most := epley(l.loads, set)
			if set.Reps > nearMaxReps {
				most = max(most*maxShare, records.Epley(l.loads.of(set.Weight), nearMaxReps))
			}
			if judgeable(set) && most > 0 && most >= shown {
				best, shown = set, most
			}
		}
	}
	moves := slices.ContainsFunc(l.Plan.Slots(), func(slot *plan.Slot) bool { return slot.Exercise == l.Movement.ID && keeperOf(slot) != nil })
	if shown == 0 || moves || statedMax(l).At.After(best.At) {
		return 0
	}
	last, inUse := sessions[len(sessions)-1], maxOf(l).value
	tested := slices.ContainsFunc(sessions, func(s history.Session) bool { return tests(l, s) && !s.Sets[len(s.Sets)-1].At.Before(best.At) })
	atLimit := slices.ContainsFunc(last.Sets, func(set workout.Set) bool {
		return judgeable(set) && (set.Missed() && l.loads.of(set.Weight) <= inUse || set.RPE == 10 && set.Reps <= nearMaxReps)
	})
	if best.Reps > 1 {
		shown = measure.Round(shown, 0)
	}
	if tested || same(shown, inUse) || shown < inUse && !atLimit {
		return 0
	}
	return measure.Round(shown, 1)
}
