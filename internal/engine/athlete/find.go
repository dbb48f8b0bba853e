package athlete

import (
	"slices"
	"strings"

	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/plan"
)

// Plan returns the plan with an id, or nil.
func (a *Athlete) Plan(id string) *plan.Plan {
	return find(a.Plans, func(p plan.Plan) bool { return p.ID == id })
}

// ActivePlan returns the running plan, or nil.
func (a *Athlete) ActivePlan() *plan.Plan {
	return find(a.Plans, func(p plan.Plan) bool { return p.Status == plan.Active })
}

// PlanNamed returns the plan with a name, in any letter case, or nil.
func (a *Athlete) PlanNamed(name string) *plan.Plan {
	return find(a.Plans, func(p plan.Plan) bool { return strings.EqualFold(p.Name, strings.TrimSpace(name)) })
}

// GymWithID returns the gym with an id, or nil.
func (a *Athlete) GymWithID(id string) *gym.Gym {
	return find(a.Gyms, func(g gym.Gym) bool { return g.ID == id })
}

// GymNamed returns the gym with a name, or nil. "home" finds "Home gym".
func (a *Athlete) GymNamed(name string) *gym.Gym {
	bare := func(name string) string {
		return strings.TrimSuffix(strings.TrimPrefix(strings.ToLower(name), "the "), " gym")
	}
	return find(a.Gyms, func(g gym.Gym) bool { return bare(g.Name) == bare(name) })
}

// Constraint returns the constraint with an id, active or not, or nil.
func (a *Athlete) Constraint(id string) *eligibility.Constraint {
	return find(a.Constraints, func(c eligibility.Constraint) bool { return c.ID == id })
}

// CustomExercise returns the custom exercise with an id, or nil.
func (a *Athlete) CustomExercise(id string) *CustomExercise {
	return find(a.Custom, func(c CustomExercise) bool { return c.ID == id })
}

// find returns the first item that matches, in place, or nil.
func find[T any](items []T, matches func(T) bool) *T {
	if i := slices.IndexFunc(items, matches); i >= 0 {
		return &items[i]
	}
	return nil
}

// Gym returns the current gym.
func (a *Athlete) Gym() gym.Gym {
	for _, g := range a.Gyms {
		if g.ID == a.Preferences.Gym {
			return g
		}
	}
	return gym.Gym{}
}

// Settings returns what the person has set for an exercise, which may be nothing.
func (a *Athlete) Settings(exercise string) ExerciseSettings {
	for _, settings := range a.Exercises {
		if settings.Exercise == exercise {
			return settings
		}
	}
	return ExerciseSettings{Exercise: exercise}
}
