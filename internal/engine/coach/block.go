package coach

import (
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

// BlockAsPrescribed is the block that labels some workouts of one week. It is a deload only as far as they are.
func BlockAsPrescribed(block plan.Block, workouts ...*workout.Workout) plan.Block {
	waived, light := false, false
	for _, w := range workouts {
		for _, row := range w.Rows {
			if progression.DeloadWaived(row.Because) {
				waived = true
			} else if row.Uncounted == workout.Deload {
				light = true
			}
		}
	}
	switch {
	case waived && light:
		block.Name = "Partial deload after time off"
	case waived:
		block.Name, block.Deload = "No deload after time off", false
	}
	return block
}
