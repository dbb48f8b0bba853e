package app

import (
	"slices"
	"time"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/summary"
)

// ViewOn is a view as it will be on a local date, with nothing open: muscles have recovered, precautions lapsed and trips ended.
func ViewOn(v *View, date string) *View {
	days := summary.Span{From: v.Today(), To: date}.Days() - 1
	if days <= 0 {
		return v
	}
	later := *v
	later.Now, later.Live, later.Draft = v.Local().AddDate(0, 0, days).In(time.UTC), nil, nil
	later.Athlete = athlete.On(v.Athlete, later.Local())
	return &later
}

// ViewBefore is a view as it was at a past moment: without the workouts begun since, and under the constraints of then.
// Weights and maxes are dated, so those set since do not apply. Plans and gyms are today's.
func ViewBefore(v *View, at time.Time) *View {
	then, person, since := *v, *v.Athlete, map[string]bool{}
	for _, o := range v.History.OutlinesSince(at) {
		since[o.ID] = true
	}
	person.Constraints = slices.DeleteFunc(slices.Clone(person.Constraints), func(c eligibility.Constraint) bool { return c.CreatedAt.After(at) })
	for i, c := range person.Constraints {
		if c.ResolvedAt.After(at) {
			person.Constraints[i].ResolvedAt = time.Time{}
		}
	}
	then.Now, then.Live, then.Draft, then.Athlete = at, nil, nil, &person
	if len(since) > 0 {
		then.History = v.History.Changed(since, nil)
	}
	return &then
}
