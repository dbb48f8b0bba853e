package summary

import (
	"math"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/records"
)

// Milestone is the workouts in which a weight or more was lifted.
type Milestone struct {
	Weight      measure.Weight
	First, Last Point
	Workouts    int
}

// MilestoneAt looks for a weight in a trend. With assistance, less than the weight counts.
func MilestoneAt(points []Point, m *movement.Movement, weight measure.Weight) Milestone {
	reached := Milestone{Weight: weight}
	for _, p := range points {
		over := p.TopSet.Kg() - weight.Kg()
		if m.Assisted() {
			over = -over
		}
		if over < -records.ConversionSlack*weight.Kg() {
			continue
		}
		if reached.Workouts++; reached.Workouts == 1 {
			reached.First = p
		}
		reached.Last = p
	}
	return reached
}

// Milestones are the heaviest few round weights that a trend reached, lightest first.
func Milestones(points []Point, m *movement.Movement, unit measure.Unit) (reached []Milestone) {
	const most = 6
	if m.Assisted() {
		return nil
	}
	top := 0.0
	for _, p := range points {
		top = max(top, p.TopSet.In(unit))
	}
	for _, value := range roundWeights(top, m.Implement == movement.OnBarbell && unit == measure.Lb) {
		milestone := MilestoneAt(points, m, measure.Of(value, unit))
		if last := len(reached) - 1; last >= 0 && reached[last].Workouts == milestone.Workouts {
			reached[last] = milestone // No workout stopped at the lighter one.
		} else if milestone.Workouts > 0 {
			reached = append(reached, milestone)
		}
	}
	return reached[max(len(reached)-most, 0):]
}

// roundWeights run to just past top. On a bar in pounds they are those of 45s and a 25: 95, 135, 185, 225.
func roundWeights(top float64, poundBar bool) (weights []float64) {
	if poundBar {
		for bar := 45.0; bar < top; bar += 90 {
			weights = append(weights, bar+50, bar+90)
		}
		return weights
	}
	step := 5.0
	for _, coarser := range []float64{10, 20, 50, 100} {
		if top > 10*step {
			step = coarser
		}
	}
	for i := range int(math.Ceil(top / step)) {
		weights = append(weights, float64(i+1)*step)
	}
	return weights
}
