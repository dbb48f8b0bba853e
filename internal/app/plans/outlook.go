package plans

import (
	"slices"

	"rerack/internal/app"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
)

// Outlook is the weeks of a plan that are worth listing today. The caller must not change them.
func Outlook(v *app.View, p *plan.Plan) []coach.PlanWeek {
	s := v.Schedule(p)
	first, last := coach.WeeksShown(p, s)
	return project(v, p, s, first, last)
}

// WeekOf is one week of a plan, counted from 1.
func WeekOf(v *app.View, p *plan.Plan, week int) (coach.PlanWeek, error) {
	s := v.Schedule(p)
	last := s.Next().Week + plan.MaxWeeks
	if p.EndsOn != "" {
		last = min(last, plan.Length(p))
	}
	if week < 1 || week > last {
		return coach.PlanWeek{}, fault.Invalid("week", "Choose a week of %s from 1 to %d.", p.Name, last)
	}
	return project(v, p, s, week, week)[0], nil
}

// BlockOf is the block that labels a week, by what is prescribed in it.
func BlockOf(v *app.View, p *plan.Plan, week int) plan.Block {
	if block := plan.BlockOf(p, week); !block.Deload {
		return block
	}
	return project(v, p, v.Schedule(p), week, week)[0].Block
}

// MaxesMissing lists the lifts whose percentages have no training max that was set or tested.
func MaxesMissing(v *app.View, p *plan.Plan) (missing []*movement.Movement) {
	for _, slot := range p.Slots() {
		m := v.Movement(slot.MaxExercise())
		if slot.UsesMax() && !app.MaxStated(&v.Current, p, slot) && !tested(v, p, m.ID) &&
			!slices.ContainsFunc(missing, func(other *movement.Movement) bool { return other.ID == m.ID }) {
			missing = append(missing, m)
		}
	}
	return missing
}

func tested(v *app.View, p *plan.Plan, exercise string) bool {
	for _, o := range v.History.Occasions(exercise) {
		if o.Plan == p.ID && o.Session().Row.Test {
			return true
		}
	}
	return false
}
