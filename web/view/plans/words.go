package plans

import (
	"cmp"
	"fmt"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
)

// shelves sorts the plans that are not running.
type shelves struct{ plans, templates, archived []*plan.Plan }

func shelve(all []plan.Plan) (s shelves) {
	for i := range all {
		switch p := &all[i]; {
		case p.Status == plan.Active:
		case p.Status == plan.Archived:
			s.archived = append(s.archived, p)
		case plan.IsTemplate(p):
			s.templates = append(s.templates, p)
		default:
			s.plans = append(s.plans, p)
		}
	}
	return s
}

func scheduleLabel(p *plan.Plan) string {
	switch {
	case p.OnWeekdays():
		names := make([]string, len(p.Days))
		for i, day := range p.Days {
			names[i] = prose.Capital(day.Weekday)[:3]
		}
		return strings.Join(names, ", ")
	case len(p.Days) == 1:
		return prose.Count(len(p.Days[0].Slots), "exercise")
	}
	return prose.Count(len(p.Days), "day") + " in turn"
}

// statusLabel says how a plan runs and how far it has come.
func statusLabel(v *app.View, p *plan.Plan) string {
	switch p.Status {
	case plan.Active:
		return prose.Facts(weekLabel(v, p), scheduleLabel(p))
	case plan.Paused:
		week, _ := v.Schedule(p).AtNext().Week()
		return prose.Facts("Paused in "+plan.WeekPhrase(p, week), scheduleLabel(p))
	case plan.Archived:
		return prose.Facts("Archived", scheduleLabel(p))
	default:
		return scheduleLabel(p)
	}
}

func weekLabel(v *app.View, p *plan.Plan) string {
	week, _ := v.Schedule(p).AtNext().Week()
	if block := plans.BlockOf(v, p, week); block != (plan.Block{}) {
		return prose.Facts(plan.WeekName(p, week), blockName(block))
	}
	return plan.WeekName(p, week)
}

func blockName(block plan.Block) string {
	if block.Deload {
		return cmp.Or(block.Name, "Deload")
	}
	return cmp.Or(block.Name, "Training")
}

func blocksLabel(p *plan.Plan) string {
	var parts []string
	for _, block := range p.Blocks {
		parts = append(parts, fmt.Sprintf("%s (%s)", blockName(block), prose.Count(block.Weeks, "week")))
	}
	return cmp.Or(strings.Join(parts, ", "), "None: every week is the same")
}

// ineligible counts the exercises of a plan that would be swapped or left out today.
func ineligible(v *app.View, p *plan.Plan) int {
	judge, seen := v.Judge(), map[string]bool{}
	for _, slot := range p.Slots() {
		if !judge.Allows(v.Movement(slot.Exercise)) {
			seen[slot.Exercise] = true
		}
	}
	return len(seen)
}

func typedTime(seconds float64) string {
	if seconds == 0 || seconds != measure.Round(seconds, 0) {
		return measure.Typed(seconds)
	}
	return measure.Clock(seconds)
}
