package workouts

import (
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// rowMovements lists what a workout has rows of.
func rowMovements(v *app.View, w *workout.Workout) (held []*movement.Movement) {
	for _, row := range w.Rows {
		held = append(held, v.Movement(row.Exercise))
	}
	return held
}

// meantAmong is the one of some movements that a name is short for, or else m, which the name means alone.
func meantAmong(name string, m *movement.Movement, among []*movement.Movement) (*movement.Movement, error) {
	fitting := movement.ShortFor(name, m, among)
	switch len(fitting) {
	case 0:
		return m, nil
	case 1:
		return fitting[0], nil
	}
	var choices []fault.Choice
	for _, one := range append(fitting, m) {
		choices = append(choices, fault.Choice{ID: one.ID, Name: one.Name})
	}
	return nil, fault.New(fault.Ambiguous, "%q fits both %s and %s. Say which one.", name, fitting[0].Name, fitting[1].Name).With("candidates", choices)
}

// meantByField is meantAmong for a field, which may hold an id.
func meantByField(name string, m *movement.Movement, among []*movement.Movement) (*movement.Movement, error) {
	if strings.TrimSpace(name) == m.ID {
		return m, nil
	}
	return meantAmong(name, m, among)
}

// meantBySet is the exercise of the workout, or of its plan's day, that a reported set is of. A phrase holds no ids.
func meantBySet(v *app.View, said Dictated, about subject, heard workout.Measures, w *workout.Workout) (*movement.Movement, error) {
	set := workout.Set{Exercise: about.ID, Measures: heard}
	if err := said.over(&set, v.Unit()); err != nil || strings.TrimSpace(said.Exercise) == about.ID {
		return about.Movement, err
	}
	ruledOut := func(m *movement.Movement) bool { return m != about.Movement && !suits(m, w, set.Measures) }
	return meantAmong(about.name, about.Movement, slices.DeleteFunc(append(rowMovements(v, w), said.planned...), ruledOut))
}

// setsOfDay is a report's sets, each knowing the exercises of the plan's day that the workout counts as.
func setsOfDay(v *app.View, w *workout.Workout, report Report) []Dictated {
	wanted := w.Plan + "/" + w.Day
	if report.PlanDay != nil {
		wanted = strings.TrimSpace(*report.PlanDay)
	}
	sets := slices.Clone(report.Sets)
	if _, day, err := findPlanDay(v, w.Plan, wanted); err == nil && wanted != "/" && day != nil {
		for i := range sets {
			for _, slot := range day.Slots {
				sets[i].planned = append(sets[i].planned, v.Movement(slot.Exercise))
			}
		}
	}
	return sets
}
