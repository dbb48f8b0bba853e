package coach

import (
	"cmp"
	"slices"
	"strings"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/planner"
)

// longestName fits two lines of the live workout's header on a phone.
const longestName = 24

// workoutName is the day's. A day that is called only by a weekday may be done on another, so its workout is named for its first lifts of that week.
func workoutName(lib *movement.Library, p *plan.Plan, d *plan.Day, week int) string {
	var lifts []*movement.Movement
	d = new(plan.DayInWeek(p, d, week))
	for _, slot := range d.Slots {
		if m := lib.Get(slot.Exercise); len(lifts) == 0 || m.ID != lifts[0].ID {
			lifts = append(lifts, m)
		}
	}
	if len(lifts) == 0 || !slices.Contains(plan.Weekdays(), strings.ToLower(d.Name)) {
		return cmp.Or(d.Name, p.Name)
	}
	short := func(m *movement.Movement) string { return strings.TrimPrefix(m.Name, "Barbell ") }
	shared := slices.ContainsFunc(p.Days, func(other plan.Day) bool {
		slots := plan.DayInWeek(p, &other, week).Slots
		return other.ID != d.ID && len(slots) > 0 && slots[0].Exercise == lifts[0].ID
	})
	names := []string{short(lifts[0]) + " day", short(lifts[0])}
	if shared && len(lifts) > 1 {
		names = slices.Insert(names, 0, short(lifts[0])+", "+short(lifts[1]))
	}
	if i := slices.IndexFunc(names, func(name string) bool { return len(name) <= longestName }); i >= 0 {
		return names[i]
	}
	return planner.Name(lifts)
}
