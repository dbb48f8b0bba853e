package plans

import (
	"fmt"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

// ManualWeight is the next weight that was set by hand and is still to be lifted, for a plan's slot or, with none, wherever the lift is next.
func ManualWeight(v *app.View, m *movement.Movement, slotID string) (plan.DatedWeight, bool) {
	p, slots := SlotsOf(&v.Current, m.ID, slotID)
	if slotID == "" || len(slots) == 0 {
		return progression.ManualWeight(inputFor(v, m, nil, nil))
	}
	return progression.ManualWeight(inputFor(v, m, p, nextOf(v, p, slots)))
}

// setNextWeight replaces the manual weight that is waiting. Zero only takes it back. Spent ones stay: they explain a light workout.
func setNextWeight(e *app.Edit, m *movement.Movement, wanted plan.DatedWeight) {
	v, slotIDs := e.View, []string{wanted.Slot}
	if _, slots := SlotsOf(&v.Current, m.ID, wanted.Slot); wanted.Value == 0 {
		for _, slot := range slots {
			slotIDs = append(slotIDs, slot.ID)
		}
	}
	count := len(v.Athlete.Settings(m.ID).Overrides)
	for _, id := range slotIDs {
		for range count {
			waiting, found := ManualWeight(v, m, id)
			if !found || wanted.Value > 0 && !waiting.SameLift(wanted) {
				break
			}
			profile.ChangeSettings(e, m.ID, func(s *athlete.ExerciseSettings) {
				s.Overrides = slices.DeleteFunc(s.Overrides, func(w plan.DatedWeight) bool { return w == waiting })
			})
		}
	}
	if wanted.Value > 0 {
		e.Query(queryNextWeight(v, m, wanted))
		profile.ChangeSettings(e, m.ID, func(s *athlete.ExerciseSettings) { s.Overrides = append(s.Overrides, wanted) })
	} else if count == len(v.Athlete.Settings(m.ID).Overrides) {
		e.Note("%s had no next weight set by hand.", m.Name)
	}
}

// queryNextWeight asks about a weight that is far from both what was lifted and what the rule would give, as a lost or stray decimal point makes it.
func queryNextWeight(v *app.View, m *movement.Movement, wanted plan.DatedWeight) string {
	const farBelow = 0.2
	advice := Advise(v, m, wanted.Slot)
	if advice.Estimated || len(advice.Sessions) == 0 && advice.TrainingMax == 0 { // What is due is only a guess.
		return queryWeight(v, m, wanted.Weight)
	}
	if due := advice.Lead.Weight; m.NeedsWeight() && !m.Assisted() && wanted.Kg() < farBelow*due.Kg() {
		return fmt.Sprintf("%s is far below the %s that is due for %s. Is that right?", wanted.Label(), due.Label(), m.Name)
	}
	due := &workout.Workout{Rows: []workout.Row{{Exercise: m.ID, Targets: advice.Targets}}}
	return records.Query(v.History, due, m, workout.Measures{Weight: wanted.Weight, Reps: 1})
}

func queryWeight(v *app.View, m *movement.Movement, weight measure.Weight) string {
	return records.Query(v.History, nil, m, workout.Measures{Weight: weight, Reps: 1})
}
