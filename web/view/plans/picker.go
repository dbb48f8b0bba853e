package plans

import (
	"cmp"
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
)

// Pick is a search for an exercise. With no Plan it begins one called Name; with no Day, it begins a day.
type Pick struct {
	Plan      *plan.Plan
	Day       *plan.Day
	Replacing *plan.Place

	// NewID is the id that the plan or day will have.
	Name, NewID, Query string
	// Added is true just after a pick.
	Added bool
	profile.Matches
}

func (p Pick) path() string {
	if p.Plan == nil {
		return "/plans/new"
	}
	return Path(p.Plan.ID) + "/add"
}

func (p Pick) back() (href, label string) {
	if p.Plan == nil {
		return "/plans", "Plans"
	}
	return EditPath(p.Plan.ID), p.Plan.Name
}

func (p Pick) title(v *app.View) string {
	switch {
	case p.Replacing != nil:
		return "Replace " + v.Movement(p.Replacing.Exercise).Name
	case p.Day != nil:
		return "Add to " + p.Day.Name
	}
	return "Add to " + cmp.Or(strings.TrimSpace(p.Name), "the new day")
}

func (p Pick) count(m *movement.Movement) int {
	count := 0
	for i := 0; p.Day != nil && i < len(p.Day.Slots); i++ {
		if p.Day.Slots[i].Exercise == m.ID {
			count++
		}
	}
	return count
}

// shown is the best matches, then the best of those that today's gym or constraints rule out.
func (p Pick) shown() []*movement.Movement {
	const matchesShown, excludedShown = 25, 8
	return slices.Concat(p.Movements[:min(len(p.Movements), matchesShown)], p.Excluded[:min(len(p.Excluded), excludedShown)])
}
