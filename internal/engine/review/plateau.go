// Package review looks back over a log: why a lift has stopped rising, what was planned and done, and what was neglected.
// It reports what differs, and never claims a cause.
package review

import (
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/records"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

const (
	// A lift that is not stalled at one load is on a plateau after this many workouts and days without a best.
	plateauWorkouts = 6
	plateauDays     = 42
	// breakDays ends a run of training, and yearDays is as far back as a plateau's best is looked for.
	breakDays = 28
	yearDays  = 365
	// riseDays is the most of a rise that is compared, and riseWorkouts the least that makes one.
	riseDays     = 56
	riseWorkouts = 3
	// gain is the least ratio that is not two units' rounding.
	gain = 1.004
	// lighter is the share of a target's weight under which a set did not do what was asked.
	lighter = 0.97
	// standInBodyKg ranks sets that lift the body. It is constant, so that a change of weight is not taken for one of strength.
	standInBodyKg = 75
)

// Plateau is the facts about a lift that has stopped rising.
type Plateau struct {
	// Stall is the rule's own verdict. It is nil when the loads vary, and only the best has stood still.
	Stall *progression.Stall
	// Flat runs from the last gain to the latest workout. Rising is the last time it rose; nil if the log shows none.
	Flat   Stretch
	Rising *Stretch
	// Findings are what differs between the two, and Options what could be tried, in sentences.
	Findings, Options []string
}

// Lift is what a plateau is judged from.
type Lift struct {
	Movement *movement.Movement
	History  *history.Index
	Library  *movement.Library
	Advice   progression.Advice
	Today    string
	Unit     measure.Unit
}

// PlateauOf returns nil for a lift that is moving, or that has not been done lately.
func PlateauOf(l Lift) *Plateau {
	points := summary.Trend(l.History, l.Movement, "")
	if len(points) > 0 {
		points = summary.InGymOf(records.Of(l.History, l.Movement, points[len(points)-1].Gym), points)
	}
	since := -1
	if stall := l.Advice.Stall; stall != nil {
		since = slices.IndexFunc(points, func(p summary.Point) bool { return p.Date >= stall.Since })
	} else if len(points) > 0 && !l.Movement.Timed() && daysBetween(points[len(points)-1].Date, l.Today) < breakDays {
		since = standingBest(l, points)
	}
	if since < 0 {
		return nil
	}
	p := &Plateau{Stall: l.Advice.Stall, Flat: stretchOf(l, points[since:])}
	if rise := lastRise(l.Movement, points[:since+1]); rise != nil {
		p.Rising = new(stretchOf(l, rise))
	}
	p.explain(l)
	return p
}

// strength ranks workouts by Epley's formula at any number of reps. It is never shown.
func strength(m *movement.Movement, p summary.Point) float64 {
	kg, best := p.TopSet.Kg(), p.OneRepMaxKg
	switch {
	case m.Assisted():
		kg, best = max(standInBodyKg-kg, 1), 0
	case !m.NeedsWeight() || kg == 0:
		kg, best = standInBodyKg+kg, 0
	}
	if p.TopSet.Reps == 1 {
		return max(best, kg)
	}
	return max(best, kg*(1+float64(p.TopSet.Reps)/30))
}

// runStart is the first of the points that lead to the last without a break, within so many days.
func runStart(points []summary.Point, days int) int {
	first := len(points) - 1
	for first > 0 && daysBetween(points[first-1].Date, points[first].Date) < breakDays && daysBetween(points[first-1].Date, points[len(points)-1].Date) <= days {
		first--
	}
	return first
}

// bestOf is the first of the points from one on that no later one beats.
func bestOf(m *movement.Movement, points []summary.Point, from int) int {
	best := from
	for i := from; i < len(points); i++ {
		if strength(m, points[i]) > gain*strength(m, points[best]) {
			best = i
		}
	}
	return best
}

// standingBest is the point that has gone unbeaten for long enough to make a plateau, or -1.
func standingBest(l Lift, points []summary.Point) int {
	m := l.Movement
	last, best := len(points)-1, bestOf(m, points, runStart(points, yearDays))
	failures := slices.DeleteFunc(slices.Clone(points[best+1:]), func(p summary.Point) bool { return heldBack(l, p) })
	if len(failures) < plateauWorkouts || heldBack(l, points[last]) || daysBetween(points[best].Date, points[last].Date) < plateauDays {
		return -1
	}
	// Someone who is climbing back towards it is moving.
	if bestOf(m, points, last+1-plateauWorkouts) == last {
		return -1
	}
	return best
}

// heldBack reports whether a workout made no try at a best: it was not judged, or did all that it was asked, as on a block of percentages.
func heldBack(l Lift, p summary.Point) bool {
	w, m := l.History.Workout(p.Workout), l.Movement
	tried := func(set workout.Answer) bool {
		asked := set.Target
		switch {
		case !set.Kind.Works():
			return false
		case asked == nil || asked.Extra != "":
			return set.Kg() >= p.TopSet.Kg()
		}
		ownChoice := asked.RPE > 0 && asked.Percent == 0 || asked.Value == 0 && m.NeedsWeight()
		return ownChoice || set.Reps < asked.Reps || !m.Assisted() && set.Kg() < lighter*asked.Kg()
	}
	return !slices.ContainsFunc(w.Rows, func(row workout.Row) bool {
		return row.Exercise == m.ID && row.Uncounted == "" && (len(row.Targets) == 0 || slices.ContainsFunc(w.Answers(row.ID), tried))
	})
}

// lastRise is the latest weeks that ended on their best, and clearly above how they began.
func lastRise(m *movement.Movement, points []summary.Point) []summary.Point {
	for end := len(points); end >= riseWorkouts; end-- {
		weeks := points[runStart(points[:end], riseDays):end]
		if len(weeks) >= riseWorkouts && bestOf(m, weeks, 0) == len(weeks)-1 {
			return weeks
		}
	}
	return nil
}

func daysBetween(from, to string) int { return summary.Span{From: from, To: to}.Days() - 1 }
