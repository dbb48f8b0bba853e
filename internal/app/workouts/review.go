package workouts

import (
	"slices"

	"rerack/internal/app"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/review"
	"rerack/internal/engine/summary"
)

// Review is what stands out in some dates, beyond their totals.
type Review struct {
	// PlanWeek is given for a week or less, when a plan is running and not put off.
	PlanWeek    *review.PlanWeek
	PlannedSets coach.SetCount
	// Stalled is how things stand now, so it is nil unless the dates have just ended or have yet to.
	Stalled   []StalledLift
	Neglected []movement.Muscle
}

// StalledLift is a lift and its stall.
type StalledLift struct {
	Movement *movement.Movement
	*progression.Stall
}

// ReviewOf looks back over a span.
func ReviewOf(v *app.View, span summary.Span) (r Review) {
	const daysInWeek = 7
	today := v.Today()
	if span.From > today {
		return r
	}
	if running := v.Athlete.ActivePlan(); running != nil && span.Days() <= daysInWeek && !waiting(v, running) {
		r.PlanWeek = review.PlanWeekIn(running, v.Schedule(running), v.History, span, span.Holds(today))
	}
	span.To = min(span.To, today)
	r.PlannedSets = coach.CountSets(v.Coach(), span.Workouts(v.History)...)
	r.Neglected = neglected(v, span)
	if span.To >= summary.AddDays(today, -daysInWeek) {
		r.Stalled = append([]StalledLift{}, stalledLifts(v)...)
	}
	return r
}

// waiting reports whether a plan asks for nothing until a later date.
func waiting(v *app.View, p *plan.Plan) bool {
	_, waits := plan.Waits(v.Schedule(p))
	return waits
}

// neglected leaves out the muscles that a constraint spared in the last weeks of a span.
func neglected(v *app.View, span summary.Span) []movement.Muscle {
	end := v.Now.AddDate(0, 0, 1-summary.Span{From: span.To, To: v.Today()}.Days())
	held := slices.DeleteFunc(slices.Clone(v.Athlete.Constraints), func(c eligibility.Constraint) bool { return c.CreatedAt.After(end) })
	return slices.DeleteFunc(review.Neglected(v.History, v.Library(), v.Calendar(), span), func(m movement.Muscle) bool {
		return review.Spared(m, v.Library(), held, end.AddDate(0, 0, -review.NeglectDays))
	})
}

// stalledLifts are among those done lately, the longest stall first.
func stalledLifts(v *app.View) (stalled []StalledLift) {
	lately := summary.Span{From: summary.AddDays(v.Today(), -review.NeglectDays), To: v.Today()}
	coach, seen := v.Coach(), map[string]bool{}
	for _, w := range lately.Workouts(v.History) {
		for _, m := range v.MovementsDone(w) {
			if seen[m.ID] {
				continue
			}
			seen[m.ID] = true
			if stall := coach.Advise(m).Stall; stall != nil {
				stalled = append(stalled, StalledLift{m, stall})
			}
		}
	}
	slices.SortStableFunc(stalled, func(a, b StalledLift) int { return b.Sessions - a.Sessions })
	return stalled
}

// PlateauOf gives the facts behind a lift that has stopped rising, or nil.
func PlateauOf(v *app.View, m *movement.Movement, advice progression.Advice) *review.Plateau {
	return review.PlateauOf(review.Lift{Movement: m, History: v.History, Library: v.Library(), Advice: advice, Today: v.Today(), Unit: v.Unit()})
}
