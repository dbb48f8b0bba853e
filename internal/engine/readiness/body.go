package readiness

import (
	"math"
	"slices"
	"time"

	"rerack/internal/engine/heart"
	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

const (
	halfLife = 24 * time.Hour
	// flaggedMinutes is the most that is believed of cardio whose numbers wait to be checked.
	flaggedMinutes = 60
)

// body adds up work by muscle, as seen from one moment.
type body struct {
	now     time.Time
	maxHR   heart.Max
	muscles map[movement.Muscle]*ledger
}

type ledger struct {
	Muscle
	// fatigue and windowSets are in hard sets; only fatigue decays.
	fatigue, windowSets float64
}

// bout is one exercise's work in one workout, before it is shared among muscles.
type bout struct {
	fatigue, windowSets   float64
	weekSets, weekMinutes float64
	last                  time.Time
}

func newBody(now time.Time, maxHR heart.Max) *body {
	b := &body{now: now, maxHR: maxHR, muscles: map[movement.Muscle]*ledger{}}
	for _, muscle := range movement.Muscles() {
		b.muscles[muscle] = &ledger{Muscle: Muscle{Muscle: muscle}}
	}
	return b
}

func (b *body) add(w *workout.Workout, lib *movement.Library) {
	for _, row := range w.Rows {
		m := lib.Get(row.Exercise)
		done := b.weigh(w, m, w.Logged(row.ID))
		b.share(m, func(l *ledger, share float64) {
			l.fatigue += done.fatigue * share
			l.windowSets += done.windowSets * share
			l.trained(done.last)
			if done.weekSets+done.weekMinutes == 0 {
				return
			}
			work := Work{Exercise: m.ID, Workout: w.ID, Date: w.Date, Sets: done.weekSets * share, CardioMinutes: done.weekMinutes, Assisted: share < 1}
			l.WeekSets += work.Sets
			l.CardioMinutes += work.CardioMinutes
			l.Recent = append(l.Recent, work)
		})
	}
}

func (b *body) weigh(w *workout.Workout, m *movement.Movement, sets []workout.Set) bout {
	sets = slices.DeleteFunc(sets, isWarmup)
	if len(sets) == 0 {
		return bout{}
	}
	done := bout{last: doneAt(w, sets[len(sets)-1])}
	count, minutes := float64(workout.Count(sets)), 0.0
	for _, set := range sets {
		// The halves of a pair, or a set and its drops, split one set between them.
		strain := liftingEffort(w, set) * count / float64(len(sets))
		if isCardio(m, set) {
			lasted := cardioMinutes(w, set)
			if set.Flagged {
				lasted = min(lasted, flaggedMinutes)
			}
			minutes += lasted
			strain = lasted / minutesPerSet * cardioEffort(w, m, set, b.maxHR)
		}
		age := max(b.now.Sub(doneAt(w, set)), 0)
		done.fatigue += strain * math.Exp2(-age.Hours()/halfLife.Hours())
	}
	done.windowSets = count
	if minutes > 0 {
		count, done.windowSets = 0, minutes/minutesPerUpkeepSet
	}
	if b.now.Sub(done.last) < week {
		done.weekSets, done.weekMinutes = count, minutes
	}
	return done
}

// share visits the muscles a movement trains. Mobility work trains none.
func (b *body) share(m *movement.Movement, visit func(l *ledger, share float64)) {
	if m.Category == movement.Mobility {
		return
	}
	for _, muscle := range m.Primary {
		visit(b.muscles[muscle], 1)
	}
	for _, muscle := range m.Secondary {
		visit(b.muscles[muscle], movement.SecondaryShare)
	}
}

// recallOlderWork dates muscles last trained before the window, from each exercise's latest session alone.
func (b *body) recallOlderWork(hist *history.Index, lib *movement.Library) {
	for _, id := range hist.Exercises() {
		for _, o := range slices.Backward(hist.Occasions(id)) {
			session := o.Session()
			at := slices.IndexFunc(session.Sets, func(s workout.Set) bool { return !isWarmup(s) })
			if at >= 0 && !session.Workout.StartedAt.After(b.now) {
				b.share(lib.Get(id), func(l *ledger, _ float64) { l.trained(doneAt(session.Workout, session.Sets[at])) })
				break
			}
		}
	}
}

func (l *ledger) trained(at time.Time) {
	if at.After(l.LastTrained) {
		l.LastTrained = at
	}
}

func isWarmup(set workout.Set) bool { return set.Kind == workout.Warmup }

func doneAt(w *workout.Workout, set workout.Set) time.Time {
	if set.At.IsZero() {
		return w.StartedAt
	}
	return set.At
}
