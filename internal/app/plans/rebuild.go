package plans

import (
	"cmp"
	"slices"
	"time"

	"rerack/internal/app"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/generator"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
)

// rebuildOffered is how long after a sore spot the offer stands, so that someone content with their plan is left alone.
const rebuildOffered = 14 * 24 * time.Hour

func originOf(wishes Wishes, block generator.Block) *plan.Origin {
	if len(block.Spared) == 0 {
		return nil
	}
	return &plan.Origin{
		Days: len(block.Plan.Days), Minutes: cmp.Or(wishes.Minutes, generator.DefaultMinutes),
		Goal: wishes.Goal, Priorities: wishes.Priorities, Spared: block.Spared,
	}
}

// Healed lists the regions that a plan, which may be nil, was built to spare and that have lately stopped ruling lifts out.
func Healed(v *app.View, p *plan.Plan) []movement.Region {
	if p == nil || p.Origin == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.Origin.Spared), func(region movement.Region) bool {
		limits := func(c eligibility.Constraint) bool { return c.Region == region && c.Severity != eligibility.Nagging }
		ended := func(c eligibility.Constraint) bool {
			return c.Region == region && c.Confirmed && min(v.Now.Sub(c.ResolvedAt), v.Now.Sub(c.EasedAt)) < rebuildOffered
		}
		return slices.ContainsFunc(v.ActiveConstraints(), limits) || !slices.ContainsFunc(v.Athlete.Constraints, ended)
	})
}
