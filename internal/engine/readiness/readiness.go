// Package readiness estimates how rested each muscle is from the work logged lately.
// No validated formula for recovery exists, so it promises an order, not a measurement.
package readiness

import (
	"cmp"
	"math"
	"slices"
	"time"

	"rerack/internal/engine/heart"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// Status is a muscle's state in a word.
type Status string

// Statuses, most tired first.
const (
	Recovering   Status = "recovering"
	Ready        Status = "ready"
	Fresh        Status = "fresh"
	Undertrained Status = "undertrained"
)

// Label is the status on screen.
func (s Status) Label() string { return prose.Capital(string(s)) }

const (
	week = 7 * 24 * time.Hour
	// window is all the history that is read: older fatigue has decayed to nothing.
	window = 2 * week

	// fatigueScale is the fatigue, in hard sets, at which the score falls to 1/e.
	fatigueScale = 4
	readyScore   = 0.7
	freshScore   = 0.9
	// upkeepSets is the least work in the window that is not undertraining.
	upkeepSets = 2
)

// Muscle is the estimate for one muscle and the evidence for it.
type Muscle struct {
	Muscle movement.Muscle
	Status Status
	// Score runs from 0 to 1, which is rested.
	Score       float64
	LastTrained time.Time
	// WeekSets and CardioMinutes cover seven days. A set counts by half for a secondary muscle; minutes are as they were done.
	WeekSets      float64
	CardioMinutes float64
	Because       string
	// Recent is those seven days' work, newest first.
	Recent []Work
}

// Work is what one exercise of one workout gave a muscle. Exercise and Workout are ids.
type Work struct {
	Exercise, Workout, Date string
	Sets                    float64
	CardioMinutes           float64
	// Assisted means that the muscle is a secondary one of the exercise.
	Assisted bool
}

// Of returns every muscle, freshest first. live may be nil, and maxHR zero. now is on the person's clock.
func Of(hist *history.Index, live *workout.Workout, lib *movement.Library, now time.Time, maxHR heart.Max) []Muscle {
	b := newBody(now, maxHR)
	for _, w := range hist.Since(now.Add(-window)) {
		if !w.StartedAt.After(now) && (live == nil || w.ID != live.ID) {
			b.add(w, lib)
		}
	}
	if live != nil {
		b.add(live, lib)
	}
	b.recallOlderWork(hist, lib)

	established := hist.Count() > 0 && now.Sub(hist.Outlines()[0].StartedAt) >= week
	muscles := make([]Muscle, 0, len(b.muscles))
	for _, muscle := range movement.Muscles() {
		muscles = append(muscles, b.muscles[muscle].estimate(established, now))
	}
	slices.SortStableFunc(muscles, func(a, b Muscle) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), a.LastTrained.Compare(b.LastTrained))
	})
	return muscles
}

// estimate calls nothing undertrained until the log is established, since a new one shows no habit.
func (l *ledger) estimate(established bool, now time.Time) Muscle {
	m := l.Muscle
	m.Score = measure.Round(math.Exp(-l.fatigue/fatigueScale), 3)
	m.CardioMinutes = math.Round(m.CardioMinutes)
	slices.Reverse(m.Recent)
	switch {
	case m.Score < readyScore:
		m.Status = Recovering
	case m.Score < freshScore:
		m.Status = Ready
	case established && l.windowSets < upkeepSets:
		m.Status = Undertrained
	default:
		m.Status = Fresh
	}
	m.Because = m.explain(now)
	return m
}
