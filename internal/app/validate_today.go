package app

import (
	"cmp"

	"rerack/internal/app/input"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// validateToday checks what holds for one workout only.
func validateToday(w *workout.Workout) error {
	const mostSets = coach.MaxRows * MaxOpenTargets
	cut := input.CheckRange("sets_cut", "The count of sets cut", float64(w.SetsCut), -mostSets, mostSets)
	if len(w.Removed) > workout.MaxRemoved {
		return fault.New(fault.TooLarge, "A workout lists at most %d removed exercises.", workout.MaxRemoved)
	}
	if err := cmp.Or(cut, checkScale(w.LoadPercent), input.CheckIDs(w.Removed...)); err != nil || w.Unavailable == nil {
		return err
	}
	known := movement.AllEquipment()
	if len(w.Unavailable.Equipment) > len(known) || len(w.Unavailable.Displaced) > coach.MaxRows+len(w.Sets) {
		return fault.New(fault.TooLarge, "A workout lists more as unavailable than it could hold.")
	}
	for _, item := range w.Unavailable.Equipment {
		if err := checkChoice("equipment", item, known...); err != nil {
			return err
		}
	}
	for _, gone := range w.Unavailable.Displaced {
		alone := &workout.Workout{Rows: []workout.Row{gone.Row}}
		if err := cmp.Or(validateRows(alone), input.CheckIDs(gone.ByRow, gone.ByExercise), checkTargetID(gone.Index)); err != nil {
			return err
		}
	}
	return nil
}

func validateScaling(s *workout.Scaling) error {
	if s == nil {
		return nil
	}
	if s.Percent == 0 || len(s.Planned) > MaxOpenTargets {
		return fault.Invalid("scaled", "A scaled exercise needs its percentage, and at most %d planned sets.", MaxOpenTargets)
	}
	return cmp.Or(checkScale(s.Percent), validateRow(workout.Row{Targets: s.Planned, Adapts: s.Adapts}))
}

func checkScale(percent float64) error {
	return input.CheckRange("percent", "The share of the planned weights", percent, workout.MinScale, workout.MaxScale)
}
