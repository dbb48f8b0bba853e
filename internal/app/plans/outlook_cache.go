package plans

import (
	"sync"

	"rerack/internal/app"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/history"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// mostProjections bounds what one log keeps.
const mostProjections = 4

// projectionBasis is all that a projection depends on, besides the history. A read's athlete never changes:
// an edit to a plan, a gym or a setting makes another.
type projectionBasis struct {
	athlete *athlete.Athlete
	// hour is on the person's clock, since days pass and breaks grow with no write.
	hour string
	// constraints counts those in force, since one can lapse within the hour.
	constraints int
	// live is the day whose workout is under way.
	live workout.PlanDay
}

type projectedWeeks struct {
	plan        *plan.Plan
	first, last int
}

// projections are kept with a history, and go when it does.
type projections struct {
	mutex sync.Mutex
	basis projectionBasis
	weeks map[projectedWeeks][]coach.PlanWeek
}

// project is coach.Outlook for a view that comes from a read, remembered because a year ahead is some 200 workouts to work out.
func project(v *app.View, p *plan.Plan, s *plan.Schedule, first, last int) []coach.PlanWeek {
	if v.Athlete.Plan(p.ID) != p { // A ready program, or a preview.
		return coach.Outlook(v.Coach(), p, s, first, last)
	}
	type key struct{}
	kept := history.Memo(v.History, key{}, func() *projections { return &projections{} })
	kept.mutex.Lock()
	defer kept.mutex.Unlock()
	basis := projectionBasis{athlete: v.Athlete, hour: v.Local().Format("2006-01-02 15"), constraints: len(v.ActiveConstraints())}
	if v.Live != nil {
		basis.live = workout.PlanDayOf(v.Live)
	}
	asked := projectedWeeks{p, first, last}
	if weeks, ok := kept.weeks[asked]; ok && kept.basis == basis {
		return weeks
	}
	if kept.basis != basis || len(kept.weeks) == mostProjections {
		kept.basis, kept.weeks = basis, map[projectedWeeks][]coach.PlanWeek{}
	}
	kept.weeks[asked] = coach.Outlook(v.Coach(), p, s, first, last)
	return kept.weeks[asked]
}
