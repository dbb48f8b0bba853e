package progression

import (
	"slices"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

const (
	// lowReps is the most that is trained as fixed sets, such as 5 × 5, and not as a range.
	lowReps = 6
	// mostReps is where adding reps stops being the way to get stronger.
	mostReps = 30
)

// repRange is a loaded lift's reps: what is written, else what the person does, else what suits their goal.
// The top is zero for fixed reps, which a lift that the person does gets unless ranged.
func repRange(l *lift, r plan.Rule, ranged bool) (reps, top int) {
	switch {
	case r.Reps > 0:
		return r.Reps, r.RepsMax
	case r.RepsMax > 0:
		return plan.RangeUnder(r.RepsMax), r.RepsMax
	}
	reps, top = goalReps(l)
	aims := slices.DeleteFunc(each(tail(l.past, 3), (*session).aim), func(aim int) bool { return aim == 0 })
	if len(aims) == 0 {
		return reps, top
	}
	aim := median(aims)
	if high := lastRangeTop(l.past); ranged && high > 0 {
		return plan.RangeUnder(high), high
	}
	switch {
	case !ranged || aim <= lowReps && l.loads.onBar():
		return aim, 0
	case aim >= reps && aim <= top:
		return reps, top
	}
	top = usualTop(aim)
	return min(plan.RangeUnder(top), aim), top
}

// usualTop is the top of the common rep range that holds some reps.
func usualTop(reps int) int {
	tops := []int{8, 12, 15, 20, reps}
	if reps > lowReps {
		tops = tops[1:]
	}
	return tops[slices.IndexFunc(tops, func(top int) bool { return reps <= top })]
}

// lastRangeTop is the top of the range that recent targets were climbing, or zero.
// A target past the top has none of its own, so the search goes on behind it.
func lastRangeTop(past []*session) int {
	beyond := mostReps
	for _, s := range slices.Backward(past) {
		if len(s.asked) == 0 {
			break
		}
		if top := slices.Max(each(s.Row.Targets, func(t workout.Target) int { return t.RepsMax })); top > beyond {
			break
		} else if top > 0 {
			return top
		}
		beyond = min(beyond, max(s.asked[0].Reps, s.best()))
	}
	return 0
}

func goalReps(l *lift) (reps, top int) {
	m, goal := l.Movement, l.Athlete.Preferences.Goal
	// A Romanian deadlift, hip thrust or good morning is no pull off the floor.
	heavy := m.Compound && l.loads.onBar() && (m.Pattern != movement.Hinge || m.Family == "deadlift")
	big := heavy && m.Staple == 1 && m.Implement == movement.OnBarbell && m.Pattern != movement.HorizontalPull
	switch {
	case m.Category == movement.Olympic:
		return 3, 0
	case goal == athlete.Endurance:
		return 15, 20
	case heavy && goal == athlete.Strength, big && goal != athlete.Muscle:
		return 5, 0
	case m.Compound && goal == athlete.Strength, big:
		return 6, 8
	case m.Compound || goal == athlete.Strength:
		return 8, 12
	default:
		return 10, 15
	}
}

// unloadedReps is a first target with no load: low where the whole body is hauled up, and high against a band.
func unloadedReps(m *movement.Movement) int {
	switch {
	case againstBand(m):
		return 12
	case m.Pattern == movement.VerticalPull, m.Pattern == movement.VerticalPush, m.Category == movement.Plyometric:
		return 5
	}
	return 10
}

func goalSets(l *lift) int {
	m := l.Movement
	switch {
	case m.Category == movement.Cardio:
		return 1
	case m.Category == movement.Mobility:
		return 2
	case m.Category == movement.Olympic, m.Compound && l.Athlete.Preferences.Goal == athlete.Strength:
		return 4
	default:
		return 3
	}
}

// usualSets is how many hard sets the last three sessions had, or zero.
func usualSets(past []*session) int {
	if len(past) == 0 {
		return 0
	}
	return median(each(tail(past, 3), func(s *session) int {
		if len(s.asked) > 0 {
			return min(len(s.asked), plan.MaxSets)
		}
		// A pyramid has one top set, but it is not a one-set workout.
		return min(max(len(s.top), min(s.hardSets, 3)), plan.MaxSets)
	}))
}
