package plans

import (
	"cmp"
	"math"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/app/profile"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
)

// MaxInUse is where a lift's training max stands in a plan, after its raises, cuts and tests, or zero. slotID may be "".
func MaxInUse(v *app.View, p *plan.Plan, exercise, slotID string) measure.Weight {
	for _, slot := range p.Slots() {
		if slot.MaxExercise() == exercise && slot.UsesMax() && (slotID == "" || slot.ID == slotID) {
			most := progression.MaxInUse(inputFor(v, v.Movement(slot.Exercise), p, slot))
			return measure.Of(measure.Round(most, 1), v.Athlete.Gym().Loads.Unit)
		}
	}
	return measure.Weight{}
}

// SameMax reports whether two maxes are one, but for their unit and its rounding.
func SameMax(a, b measure.Weight) bool { return math.Abs(a.Kg()-b.Kg()) < 0.06 }

// SetMaxes states some of a plan's training maxes as of now, even one that it stated before and has moved on from. Zero removes one.
func SetMaxes(e *app.Edit, id string, maxes []plan.DatedWeight) error {
	v := e.View
	p, err := Find(&v.Current, id)
	if err != nil {
		return err
	}
	for _, wanted := range maxes {
		m, err := v.Resolve(wanted.Exercise, nil)
		if err != nil {
			return err
		}
		wanted.Exercise, wanted.Weight, wanted.At = m.ID, measure.Of(wanted.Value, cmp.Or(wanted.Unit, v.Unit())), v.Now
		if err := input.CheckWeight("training_maxes", wanted.Weight); err != nil {
			return err
		}
		inUse := MaxInUse(v, p, m.ID, wanted.Slot)
		stands := slices.ContainsFunc(plan.InForce(p.TrainingMaxes), func(w plan.DatedWeight) bool { return w.SameLift(wanted) && w.Weight == wanted.Weight })
		switch {
		case wanted.Value == 0:
			p.TrainingMaxes = slices.DeleteFunc(p.TrainingMaxes, wanted.SameLift)
		case !stands || inUse.Value > 0 && !SameMax(inUse, wanted.Weight):
			e.Query(queryWeight(v, m, wanted.Weight))
			p.TrainingMaxes = append(p.TrainingMaxes, wanted)
		}
	}
	return p.Validate()
}

// setTrainingMax stores a max in the plan only if that uses it. Otherwise it is the exercise's own, where a later plan finds it.
func setTrainingMax(e *app.Edit, m *movement.Movement, wanted plan.DatedWeight) {
	v, slotID := e.View, wanted.Slot
	p, slots := SlotsOf(&v.Current, m.ID, slotID)
	if wanted.Value == 0 {
		removeTrainingMax(e, p, wanted)
		return
	}
	e.Query(queryWeight(v, m, wanted.Weight))
	if slices.ContainsFunc(slots, func(s *plan.Slot) bool { return s.UsesMax() && s.MaxExercise() == m.ID }) {
		p.TrainingMaxes = append(p.TrainingMaxes, wanted)
		// A lift's only slot needs no max apart from the lift's, and one that follows another slot's max cannot have one.
		alone := !slices.ContainsFunc(p.Slots(), func(s *plan.Slot) bool { return s.Exercise == m.ID && s.ID != slotID })
		if alone || !SameMax(MaxInUse(v, p, m.ID, slotID), wanted.Weight) {
			p.TrainingMaxes[len(p.TrainingMaxes)-1].Slot = ""
		}
		return
	}
	wanted.Slot = ""
	profile.ChangeSettings(e, m.ID, func(s *athlete.ExerciseSettings) { s.TrainingMaxes = append(s.TrainingMaxes, wanted) })
	running := v.Athlete.ActivePlan()
	switch {
	case running != nil && MaxInUse(v, running, m.ID, "").Value > 0:
	case len(slots) > 0 && slots[0].MaxExercise() != m.ID:
		e.Note("%s works from the training max of %s, so its targets stay. Set that one to move them.", m.Name, v.Movement(slots[0].MaxFrom).Name)
	case Advise(v, m, slotID).TrainingMax == 0:
		e.Note("The rule for %s uses no training max, so its targets stay. The max is kept for a program that does, such as 5/3/1.", m.Name)
	}
}

// removeTrainingMax removes every stated max that a lift, or one slot of it, would go by. p may be nil.
func removeTrainingMax(e *app.Edit, p *plan.Plan, lift plan.DatedWeight) {
	applies := func(w plan.DatedWeight) bool {
		return w.Exercise == lift.Exercise && (lift.Slot == "" || w.Slot == "" || w.Slot == lift.Slot)
	}
	if p = cmp.Or(p, e.View.Athlete.ActivePlan()); p != nil {
		p.TrainingMaxes = slices.DeleteFunc(p.TrainingMaxes, applies)
	}
	profile.ChangeSettings(e, lift.Exercise, func(s *athlete.ExerciseSettings) { s.TrainingMaxes = nil })
}
