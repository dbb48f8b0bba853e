package plans

import (
	"slices"
	"strconv"
	"strings"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/plan"
)

// furthestWeek is as far as a move reaches, unless the plan has got further by itself.
const furthestWeek = 999

// Where names a day of a plan, by its id, name, weekday or number, and a week. Either may be left out.
type Where struct {
	Week int
	Day  string
	// Date is when to start from, to pause until, or to do a template.
	Date string
}

// FindDay returns a plan's day by its id, name, weekday or number. field is the argument that gave it.
func FindDay(p *plan.Plan, field, wanted string) (*plan.Day, error) {
	wanted = strings.Join(strings.Fields(wanted), " ")
	number, _ := strconv.Atoi(wanted)
	for _, is := range []func(plan.Day) bool{
		func(d plan.Day) bool { return d.ID == wanted },
		func(d plan.Day) bool { return strings.EqualFold(d.Name, wanted) },
		func(d plan.Day) bool { return d.Weekday != "" && strings.EqualFold(d.Weekday, wanted) },
		func(d plan.Day) bool { return plan.CalledInAWeek(p, &d, wanted) },
	} {
		if i := slices.IndexFunc(p.Days, is); i >= 0 {
			return &p.Days[i], nil
		}
	}
	if number >= 1 && number <= len(p.Days) {
		return &p.Days[number-1], nil
	}
	near := make([]fault.Choice, len(p.Days))
	for i, day := range p.Days {
		near[i] = fault.Choice{ID: day.ID, Name: day.Name}
	}
	return nil, fault.New(fault.NotFound, "%s has no day %.60q. Open the plan to see it as it stands.", p.Name, wanted).
		ForAgent("%s has no day %.60q. Name one by its id, name or number.", p.Name, wanted).With("field", field).With("near", near)
}

// Skip skips a day of the running plan, or with none named its next. A day that is named is skipped once, however often that is asked.
func Skip(e *app.Edit, idOrName string, where Where) (string, error) {
	p, err := Find(&e.View.Current, idOrName)
	if err != nil {
		return "", err
	}
	if p.Status != plan.Active {
		return "", fault.New(fault.Conflict, "%s is not running. Start it first.", p.Name)
	}
	s := e.View.Schedule(p)
	turn := s.Next()
	if where.Day != "" {
		day, err := FindDay(p, "day", where.Day)
		if err != nil {
			return "", err
		}
		turn = s.TurnToSkip(day)
	}
	switch {
	case where.Week != 0 && where.Day == "":
		return "", fault.Invalid("day", "Say which day of that week to skip.")
	case where.Week < 0 || where.Week > s.Next().Week:
		return "", fault.Invalid("week", "%s is in %s, and a day of a later one cannot be skipped yet.", p.Name, plan.WeekPhrase(p, s.Next().Week))
	case where.Week > 0:
		turn.Week = where.Week
	}
	switch s.State(turn.Week, turn.Day.ID) {
	case plan.Done:
		e.Note("%s is done already, so nothing was skipped.", app.TurnLabel(p, turn))
	case plan.Skipped:
		e.Note("%s was skipped already.", app.TurnLabel(p, turn))
	case plan.Rest:
		e.Note("%s has nothing to do, so nothing was skipped.", app.TurnLabel(p, turn))
	case plan.Missed, plan.Started, plan.Open, plan.Off:
		if turn.Week < s.Next().Week-1 {
			e.Note("%s is long past, so nothing was skipped.", app.TurnLabel(p, turn))
		} else {
			s.Skip(turn)
		}
	}
	return p.ID, nil
}

// GoTo makes a day of a week a plan's next. With no week it is this one, and with no day that week's first.
// On fixed weekdays, going to another week keeps the weekday that is on offer.
func GoTo(e *app.Edit, idOrName string, where Where) (string, error) {
	p, err := Find(&e.View.Current, idOrName)
	if err != nil {
		return "", err
	}
	s := e.View.Schedule(p)
	last := max(furthestWeek, s.Next().Week)
	if p.EndsOn != "" {
		last = plan.Length(p)
	}
	switch {
	case where == Where{}:
		return "", fault.Invalid("week", "Say which week or day to go to.")
	case where.Week < 0 || where.Week > last:
		return "", fault.Invalid("week", "Choose a %s from 1 to %d.", plan.WeekWord(p), last)
	case where.Week == 0:
		where.Week = min(s.Next().Week, last)
	}
	hasWork := func(d plan.Day) bool { return len(plan.DayInWeek(p, &d, where.Week).Slots) > 0 }
	day := &p.Days[max(slices.IndexFunc(p.Days, hasWork), 0)]
	if next := s.Next(); p.OnWeekdays() && where.Week != next.Week && hasWork(*next.Day) {
		day = next.Day
	}
	if where.Day != "" {
		if day, err = FindDay(p, "day", where.Day); err != nil {
			return "", err
		}
	}
	turn := plan.Turn{Week: where.Week, Day: day}
	if !hasWork(*day) {
		return "", fault.Invalid("day", "%s has nothing to do. Choose another day or week.", app.TurnLabel(p, turn))
	}
	if turn.Week == 1 {
		keepRoundsMaxes(e.View, p)
	}
	s.GoTo(turn)
	return p.ID, nil
}
