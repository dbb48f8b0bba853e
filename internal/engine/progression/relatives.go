package progression

import (
	"cmp"
	"slices"
	"time"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

// movedOn is how much a relative must have changed to outweigh a lift's own, older sessions.
const movedOn = 1.15

// relative is a lift of the log, as evidence for others.
type relative struct {
	*movement.Movement
	at time.Time
	// level is its strength as the bench press that would go with it, in kilograms.
	level float64
}

// relatives lists the catalog lifts in the log that say something of strength. One that a plan's outlook has only
// projected is itself a guess, and says nothing.
func relatives(l *lift) []relative {
	type key struct{}
	return history.Memo(l.History, key{}, func() []relative {
		var all []relative
		for _, id := range l.History.Actual().Exercises() {
			m, known := l.Library.Find(id)
			if !known || m.Custom {
				continue
			}
			if kg, at := strengthKg(l.History, m, l.History.Occasions(id)); kg > 0 {
				all = append(all, relative{Movement: m, at: at, level: kg / ratioOf(m)})
			}
		}
		return all
	})
}

// strengthKg is the middle one-rep max of the last few of some sessions, and when the last was; zero if they show none.
func strengthKg(hist *history.Index, m *movement.Movement, sessions []history.Occasion) (kg float64, at time.Time) {
	k := loads{m: m}
	k.gym.Loads.Unit = measure.Kg
	var shown []float64
	for _, o := range slices.Backward(sessions) {
		if len(shown) == strengthSessions || at.Sub(o.StartedAt) > rusty {
			break
		}
		if !o.HasReps {
			continue
		}
		s := o.Session()
		k, best := k.on(hist, s.Workout.StartedAt), 0.0
		for i := range s.Sets {
			set := &s.Sets[i]
			if judgeable(*set) && set.Reps > 0 && (k.m.LiftsBody() || k.body == 0 && set.Value > 0) {
				best = max(best, k.oneRepMax(set.Kg(), set.Reps, 0))
			}
		}
		if best > 0 && s.Row.Uncounted == "" {
			shown, at = append(shown, best), cmp.Or(at, s.Workout.StartedAt)
		}
	}
	if len(shown) == 0 {
		return 0, at
	}
	return median(shown), at
}

// twins reports whether two lifts are of one family and on the same free weight. Machines differ however alike they sound.
func twins(a, b *movement.Movement) bool {
	return a.Family == b.Family && a.Implement == b.Implement && !a.OnMachine()
}

// cousins reports whether two lifts are the same press or row, on the same free weight, at another angle.
func cousins(a, b *movement.Movement) bool {
	upper := a.Pattern == movement.HorizontalPush || a.Pattern == movement.VerticalPush || a.Pattern == movement.HorizontalPull
	return upper && a.Pattern == b.Pattern && a.Implement == b.Implement && !a.OnMachine() && !b.LiftsBody() &&
		len(a.Primary) > 0 && len(b.Primary) > 0 && a.Primary[0] == b.Primary[0]
}

// kinship weighs what one lift says about another. Lifts on the same equipment share its quirks, and how the person logs it.
func kinship(a, b *movement.Movement) float64 {
	weight := 1.0
	switch {
	case twins(a, b):
		weight = 100
	case a.Family == b.Family:
		weight = 8
	case len(a.Primary) > 0 && len(b.Primary) > 0 && a.Primary[0] == b.Primary[0]:
		weight = 4
	}
	if len(a.Equipment) > 0 && len(b.Equipment) > 0 && a.Equipment[0] == b.Equipment[0] {
		return 3 * weight
	}
	return weight
}

// caution is the share of what a relative suggests that is asked for.
func caution(m, by *movement.Movement) float64 {
	if twins(m, by) {
		return twinShare
	}
	return guessShare
}

// changeInRelative is the factor by which a lift that was left out has changed, going by the closest of its
// family, or after half a year its cousins, that went on. The relative is nil when the lift's own sessions are still the better evidence.
func changeInRelative(l *lift) (factor float64, by *movement.Movement) {
	m, last := l.Movement, l.latest()
	if datesApart(l, last.at(), l.Now) < rusty || l.loads.body > 0 || last.strength == 0 || m.Family == "" {
		return 1, nil
	}
	var closest relative
	for _, r := range relatives(l) {
		near := r.Family == m.Family || datesApart(l, last.at(), l.Now) >= forgotten && cousins(m, r.Movement)
		fresher := near && r.ID != m.ID && datesApart(l, r.at, l.Now) < shortestBreak
		if fresher && (closest.Movement == nil || cmp.Or(cmp.Compare(kinship(m, r.Movement), kinship(m, closest.Movement)), r.at.Compare(closest.at)) > 0) {
			closest = r
		}
	}
	if closest.Movement == nil {
		return gainInLaterRelative(l)
	}
	sessions := l.History.Occasions(closest.ID)
	until := history.CountBefore(sessions, last.at().Add(holiday))
	then, at := strengthKg(l.History, closest.Movement, sessions[:until])
	switch {
	case closest.Family == m.Family && then > 0 && last.at().Sub(at) < rusty:
		factor = closest.level * ratioOf(closest.Movement) / then
	case twins(m, closest.Movement) || datesApart(l, last.at(), l.Now) >= forgotten:
		factor = l.loads.of(measure.Of(closest.level*ratioOf(m), measure.Kg)) / last.strength
	default:
		return 1, nil
	}
	switch share := caution(m, closest.Movement); {
	case factor*share > movedOn:
		return factor * share, closest.Movement
	case factor*movedOn < forgottenKept && datesApart(l, last.at(), l.Now) >= forgotten && share == twinShare:
		return factor, closest.Movement
	}
	return 1, nil
}

// gainInLaterRelative is changeInRelative when no near lift is fresh, but one was done half a year or more after this one.
func gainInLaterRelative(l *lift) (factor float64, by *movement.Movement) {
	m, last := l.Movement, l.latest()
	var latest relative
	for _, r := range relatives(l) {
		if r.ID != m.ID && (twins(m, r.Movement) || cousins(m, r.Movement)) && r.at.Sub(last.at()) >= forgotten && r.at.After(latest.at) {
			latest = r
		}
	}
	if latest.Movement == nil {
		return 1, nil
	}
	kg := latest.level * ratioOf(m) * caution(m, latest.Movement) * breakBetween(l, latest.at, l.Now).kept
	if factor = l.loads.of(measure.Of(kg, measure.Kg)) / last.strength; factor > movedOn {
		return factor, latest.Movement
	}
	return 1, nil
}
