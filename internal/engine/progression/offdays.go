package progression

import (
	"slices"

	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

const (
	// An off day shows under offDayShare of normal strength. After offDaysInARow, the next is the new normal.
	offDayShare   = 0.88
	offDaysInARow = 2
	// A slip of the thumb is slipRatio times any other session's weight, and slipKg more; or slipReps times its reps.
	slipRatio, slipKg = 1.75, 20
	slipReps          = 3
	// besideSlip is the share of any other session's weight over which a set goes with a slip in its own.
	besideSlip = 1.25
)

// flagSlips treats as flagged any set that is far beyond every other session. Doing it twice confirms it.
func flagSlips(m *movement.Movement, sessions []history.Session) []history.Session {
	if len(sessions) < 3 || m.Assisted() {
		return sessions
	}
	type extremes struct {
		kg   float64
		reps int
	}
	most := each(sessions, func(s history.Session) (e extremes) {
		for i := range s.Sets {
			if set := &s.Sets[i]; !set.Flagged {
				e = extremes{max(e.kg, set.Kg()), max(e.reps, set.Reps)}
			}
		}
		return e
	})
	for i, s := range sessions {
		var others extremes
		for j, e := range most {
			if j != i {
				others = extremes{max(others.kg, e.kg), max(others.reps, e.reps)}
			}
		}
		for _, target := range s.Row.Targets {
			if target.Extra == "" {
				others = extremes{max(others.kg, target.Kg()), max(others.reps, target.Reps)}
			}
		}
		heavy := others.kg > 0 && most[i].kg > max(slipRatio*others.kg, others.kg+slipKg)
		tooMany := func(reps int) bool { return others.reps > 0 && reps > max(slipReps*others.reps, mostReps) }
		if heavy || tooMany(most[i].reps) {
			sessions[i].Sets = each(s.Sets, func(set workout.Set) workout.Set {
				set.Flagged = set.Flagged || heavy && set.Kg() > besideSlip*others.kg || tooMany(set.Reps)
				return set
			})
		}
	}
	return sessions
}

// dropOffDays leaves out the light days, bad days and max attempts, and says so if the last session was one.
func dropOffDays(l *lift) {
	all, run, note := l.past, 0, ""
	normal := []*session{all[0]}
	since := 0 // where in normal the present level began
	for i, s := range all[1:] {
		why := offDay(tail(normal[since:], 2), s)
		if why != "" && run < offDaysInARow && !meantToEase(l, all[i], s) && !backedOff(l.loads, normal, s) {
			if run++; s == all[len(all)-1] {
				note = "Your " + l.didAll(s) + " " + why + ", so it is not judged."
			}
			continue
		}
		if why != "" {
			since = len(normal)
		}
		normal, run = append(normal, s), 0
	}
	l.past, l.aside = normal, prose.Sentences(l.aside, note)
}

// offDay says how a session stands out from the normal ones before it, or is empty.
func offDay(normal []*session, s *session) string {
	last := normal[len(normal)-1]
	strength, moved := min(normal[0].strength, last.strength), min(normal[0].moved, last.moved)
	lighter := s.moved*hair < moved
	switch {
	case declinedWeight(s) && same(s.peak, last.peak) && 3*s.best() <= 2*last.best():
		return "had the reps of a heavier weight"
	case last.Row.Estimated:
		return ""
	case lighter && (s.strength < offDayShare*strength || 2*len(s.done) <= len(last.done)):
		return "was lighter than usual"
	case s.moved <= hair*last.moved && s.strength < offDayShare*strength:
		return "was an off day"
	case s.own && s.asked[0].Reps <= 2 && !s.Row.Test:
		return "" // The plan asked for a single or a double.
	case len(normal) > 1 && s.best() <= 2 && min(normal[0].best(), last.best()) >= 5 && s.moved > 1.1*last.moved:
		return "was a test of your max"
	}
	return ""
}

// declinedWeight reports whether a session stayed under the weight asked for, so that the reps asked for say nothing of its own.
func declinedWeight(s *session) bool {
	return len(s.asked) > 0 && !slices.ContainsFunc(s.done, func(set workout.Set) bool { return hair*set.Kg() >= s.asked[0].Kg() })
}

// backedOff reports whether a session took, by hand, about the cut that a stall had offered.
func backedOff(k loads, normal []*session, s *session) bool {
	last := normal[len(normal)-1]
	return len(s.asked) > 0 && stalledFor(k, normal) > 0 && s.moved*hair < last.moved && s.moved >= deepestCut*last.moved
}

// meantToEase reports whether something between two sessions accounts for the second being easier:
// time away, a weight that the person chose, or a constraint.
func meantToEase(l *lift, before, s *session) bool {
	chosen := func(w plan.DatedWeight) bool { return w.At.After(before.at()) && w.At.Before(s.at().Add(day)) }
	hurt := func(c eligibility.Constraint) bool { return !after(before.Session, c) && after(s.Session, c) }
	return s.at().Sub(before.at()) >= shortestBreak ||
		slices.ContainsFunc(l.Athlete.Settings(l.Movement.ID).Overrides, chosen) || slices.ContainsFunc(l.Athlete.Constraints, hurt)
}
