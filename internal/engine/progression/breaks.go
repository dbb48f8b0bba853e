package progression

import (
	"fmt"
	"slices"
	"time"

	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

const (
	// Strength is whole for up to shortestBreak without training. From holiday on, the first session back adds nothing.
	holiday       = 2 * week
	shortestBreak = 4 * week
	// A lift that is left out while other training goes on adds nothing from rusty on, and is eased from forgotten on.
	// From abandoned on, the other training counts for nothing.
	rusty         = 8 * week
	forgotten     = 26 * week
	forgottenKept = 0.9
	abandoned     = 104 * week
	enduranceKept = 0.8
)

// KeptAfter is the share of strength to count on after a time with no training at all.
func KeptAfter(away time.Duration) float64 {
	switch {
	case away < shortestBreak:
		return 1
	case away < 8*week:
		return 0.9
	case away < 13*week:
		return 0.85
	case away < 26*week:
		return 0.8
	default:
		return 0.7
	}
}

// Break is a time with no lifting from which targets change.
type Break struct {
	Length time.Duration
	// Lightens is false for one that only holds back an increase.
	Lightens bool
}

// Breaks lists them, shortest first.
func Breaks() []Break {
	breaks := []Break{{Length: holiday}}
	for away := shortestBreak; away <= forgotten; away += week {
		if KeptAfter(away) < KeptAfter(away-week) {
			breaks = append(breaks, Break{Length: away, Lightens: true})
		}
	}
	return breaks
}

// LastLifted is when a break from lifting would have begun, or zero if there has been no lifting.
func LastLifted(hist *history.Index) time.Time {
	if times := trainingTimes(hist, &movement.Movement{}); len(times) > 0 {
		return times[len(times)-1]
	}
	return time.Time{}
}

// datesApart is the time between two moments in whole local dates, so that the hour of a visit changes no target.
func datesApart(l *lift, from, to time.Time) time.Duration {
	return time.Duration(prose.DatesBetween(from, to, l.Now.Location())) * day
}

// absence is time away from a lift, or from all training.
type absence struct {
	from, to time.Time
	total    bool
	kept     float64
}

// trainingTimes lists the starts of the workouts that keep a movement's strength up. Cardio keeps up only cardio.
func trainingTimes(hist *history.Index, m *movement.Movement) []time.Time {
	type key struct{ cardio bool }
	cardio := m.Category == movement.Cardio
	return history.MemoOfSets(hist, key{cardio}, func() []time.Time {
		times := make([]time.Time, 0, hist.Count())
		for _, o := range hist.Outlines() {
			if cardio || o.HasReps || o.Type == "" && len(o.Open().Sets) > 0 && o.Open().Sets[0].Metres == 0 {
				times = append(times, o.StartedAt)
			}
		}
		return times
	})
}

// breakBetween is the absence that tells most between a lift's session and a later moment. A break stops telling once the person
// has been back for half as long as they were away, and each workout with a near variant since wins back a small step of what it cost.
func breakBetween(l *lift, last, now time.Time) absence {
	found := absence{from: last, to: now, kept: 1}
	if datesApart(l, last, now) < holiday {
		return found
	}
	if away := datesApart(l, last, now); away >= abandoned {
		found.kept = KeptAfter(away)
	} else if away >= forgotten {
		found.kept = forgottenKept
	}
	times := trainingTimes(l.History, l.Movement)
	next, _ := slices.BinarySearchFunc(times, last, time.Time.Compare)
	for from := last; from.Before(now); next++ {
		to := now
		if next < len(times) && times[next].Before(now) {
			to = times[next]
		}
		if away := datesApart(l, from, to); away >= holiday && datesApart(l, to, now) < away/2 {
			back := workoutsWithFamily(l, to, now)
			switch kept := KeptAfter(away) + smallStep*float64(back); {
			case kept > found.kept:
			case back > 0:
				found = absence{from: last, to: now, kept: kept}
			default:
				found = absence{from: from, to: to, total: true, kept: kept}
			}
		}
		from = to
	}
	return found
}

// workoutsWithFamily counts the workouts, from one moment until another, that had real work on the lift or a near variant.
func workoutsWithFamily(l *lift, from, until time.Time) int {
	m, workouts := l.Movement, map[*workout.Workout]bool{}
	for _, id := range l.History.Exercises() {
		if other := l.Library.Get(id); id != m.ID && (m.Family == "" || other.Family != m.Family || other.Tracking != m.Tracking) {
			continue
		}
		all := l.History.Occasions(id)
		for _, s := range history.OpenSessions(tail(all[history.CountBefore(all, from):history.CountBefore(all, until)], window)) {
			if counted(s) {
				workouts[s.Workout] = true
			}
		}
	}
	return len(workouts)
}

// timeAway is the absence since the lift was last done. One about as long as the gap before it is a habit, and none.
func timeAway(l *lift, last time.Time) absence {
	if two := tail(l.past, 2); len(two) == 2 && datesApart(l, last, l.Now) < min(datesApart(l, two[0].at(), two[1].at())*5/4, rusty) {
		return absence{kept: 1}
	}
	return breakBetween(l, last, l.Now)
}

// lastShown is when the strength behind a step was last shown, or zero if the log has none of it. A max, the lift's own or
// a borrowed one, already shows any break before its last session, and one that was stated since needs no easing.
func lastShown(l *lift, next step) (last time.Time) {
	if next.trainingMax == 0 {
		if len(l.past) > 0 {
			last = l.latest().at()
		}
		return last
	}
	owner := maxOwner(l)
	for _, of := range []*lift{l, owner} {
		if len(of.past) == 0 {
			continue
		}
		for _, s := range l.History.LastSessions(of.Movement.ID, 1) {
			if s.Workout.StartedAt.After(last) {
				last = s.Workout.StartedAt
			}
		}
	}
	if stated := statedMax(owner).At; !last.IsZero() && stated.After(last) {
		return stated
	}
	return last
}

// afterTimeAway eases the first session after a break, or brings a lift that was left out level with its relatives.
func afterTimeAway(l *lift, next step) step {
	last := lastShown(l, next)
	if last.IsZero() || next.estimated || l.Movement.Category == movement.Mobility {
		return next
	}
	k, written := l.loads, writesWork(l, next)
	if written && !doneInPlan(l) || l.newWeight.fresh(l) || l.newAmount.fresh(l) {
		return next // Like a max stated since, it was written for the person as they are now. Today asks about the break.
	}
	if next.trainingMax == 0 && !written && k.topLoad(next.work) > 0 {
		if factor, relative := changeInRelative(l); relative != nil {
			w := k.steady(next)
			w = k.times(w, k.safe(k.topLoad(w)*factor)/k.topLoad(w))
			next.estimated = true
			return next.easedTo(w, fmt.Sprintf("%s Your %s is more recent, and suggests about %s. That is a guess: change it if the first set says so.",
				l.lastTime(), relative.Name, l.workLabel(w)))
		}
	}
	away := timeAway(l, last)
	since := "It is " + prose.Gap(last, l.Now) + " since you did this lift"
	if lostEndurance(l, away) {
		away.kept, since = min(away.kept, enduranceKept), "It is "+prose.Gap(last, l.Now)+" since you did this"
	}
	if away.total {
		what := "lifting" // Runs may have gone on.
		if l.Movement.Category == movement.Cardio {
			what = "training"
		}
		since = "You had " + prose.Gap(away.from, away.to.In(l.Now.Location())) + " " + saysAway + what
	}
	switch steady := k.steady(next); {
	case away.kept < 1:
		w := k.ease(steady, away.kept, l.rule.Reps)
		next = next.easedTo(w, prose.Sentences(l.lastTimeBefore(steady), fmt.Sprintf("%s, so %s %s.", since, saysBreak, l.easedLabel(steady, w, away.kept))))
		next.lightened = true
	case next.trainingMax == 0 && (away.total || !l.ruled() && datesApart(l, away.from, away.to) >= rusty) && k.harder(next.work, next.repeat):
		next = next.easedTo(next.repeat, prose.Sentences(l.lastTimeBefore(next.repeat), since+", so add nothing today: "+l.workLabel(next.repeat)+"."))
	}
	return withoutAddedSets(l, next, away)
}

// lostEndurance reports whether cardio that grows by rule has been left for a holiday. It fades sooner than strength, and lifting does not keep it up.
func lostEndurance(l *lift, away absence) bool {
	year, month, date := l.Now.Date()
	lately := time.Date(year, month, date+1-int(holiday/day), 0, 0, 0, 0, l.Now.Location())
	return l.Movement.Category == movement.Cardio && (l.rule.Policy == plan.Time || l.rule.Policy == plan.Distance) &&
		datesApart(l, away.from, away.to) >= holiday && workoutsWithFamily(l, lately, l.Now) == 0
}

// withoutAddedSets takes back, for the first session after a holiday, the sets that a plan has added week by week.
func withoutAddedSets(l *lift, next step, away absence) step {
	if !away.total || l.Slot == nil || l.writtenSets() != nil || l.week.amountsDiffer {
		return next
	}
	if first := l.week.whole.Sets; first > 0 && first < l.week.entry.Sets && len(next.sets) == l.week.entry.Sets {
		next.work = l.loads.withSets(next.work, first)
		next.because = prose.Sentences(next.because, fmt.Sprintf("After your time off, do %s in place of this week's %d.", prose.Count(first, "set"), l.week.entry.Sets))
	}
	return next
}
