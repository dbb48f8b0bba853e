package plans

import (
	"slices"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
)

// SetStatus carries out an action on a plan, and returns the plan's id.
func SetStatus(e *app.Edit, idOrName, action string, where Where) (string, error) {
	action, err := input.OneOf("action", action, "start", "pause", "archive", "skip_day", "go_to", "schedule")
	if err != nil {
		return "", err
	}
	p, err := Find(&e.View.Current, idOrName)
	switch moves := action == "go_to" || action == "skip_day"; {
	case err != nil:
		return "", err
	case !moves && (where.Week != 0 || where.Day != ""):
		return "", fault.Malformed("action", "week and day go only with go_to and skip_day.")
	case where.Date != "" && (moves || action == "archive"):
		return "", fault.Malformed("date", "date goes only with start, pause and schedule.")
	case action == "go_to":
		return GoTo(e, p.ID, where)
	case action == "skip_day":
		return Skip(e, p.ID, where)
	case action == "schedule":
		return p.ID, schedule(e, p, where.Date)
	case where.Date != "":
		return p.ID, startOn(e, p, action, where.Date)
	case action == "start":
		Follow(e, p.ID)
	case action == "archive":
		stop(e, p, plan.Archived)
	case p.Status != plan.Active && p.Status != plan.Paused:
		return "", fault.New(fault.Conflict, "%s is not running. Start it first.", p.Name)
	default:
		if p.Status == plan.Active {
			notePutOff(e, p, "")
		}
		stop(e, p, plan.Paused)
	}
	return p.ID, nil
}

// stop gives a plan a status in which it is not run.
func stop(e *app.Edit, p *plan.Plan, status plan.Status) {
	if p.Status == plan.Active {
		plan.PauseUntil(p, e.View.Today(), "")
	}
	p.Status = status
}

// Follow makes a stored plan the running one, and pauses any other.
func Follow(e *app.Edit, id string) {
	v := e.View
	p := v.Athlete.Plan(id)
	if today := v.Today(); p.StartsOn > today || p.Status != plan.Active && p.OnWeekdays() && !v.Schedule(p).Begun() {
		plan.MoveStart(p, today, today)
	}
	if running := v.Athlete.ActivePlan(); running != nil {
		stop(e, running, plan.Paused)
	}
	plan.EndPause(p, v.Today())
	p.Status, p.Scheduled = plan.Active, plan.Scheduled{}
}

// startOn runs a plan from a date. Pausing until a date is the same: the plan stays the running one, and offers nothing before then.
func startOn(e *app.Edit, p *plan.Plan, action, date string) error {
	v := e.View
	switch err := ReadDateAhead(v, &date); {
	case err != nil:
		return err
	case p.EndsOn != "" && date > p.EndsOn:
		return fault.Invalid("date", "%s ends on %s. Choose an earlier date, or move its end first.", p.Name, v.DateLabel(p.EndsOn))
	case action == "pause" && p.Status != plan.Active && p.Status != plan.Paused:
		return fault.New(fault.Conflict, "%s is not running. Start it on that date instead.", p.Name)
	}
	notePutOff(e, p, date)
	was := v.Schedule(new(p.Clone()))
	Follow(e, p.ID)
	plan.PauseUntil(p, v.Today(), date)
	plan.MoveStart(p, v.Today(), date)
	if was.Begun() {
		noteDaysOff(e, p, was)
	}
	return nil
}

// noteDaysOff says which days a pause has taken out of a plan, and where it carries on.
func noteDaysOff(e *app.Edit, p *plan.Plan, was *plan.Schedule) {
	is := e.View.Schedule(p)
	off := plan.NewlyOff(was, is)
	if len(off) == 0 {
		return
	}
	var names []string
	for _, turn := range off {
		if turn.Week == off[0].Week {
			names = append(names, plan.TurnName(p, turn))
		}
	}
	days, next := prose.All(names...)+" of "+plan.WeekPhrase(p, off[0].Week), ""
	if more := len(off) - len(names); more > 0 {
		days += ", and " + prose.Count(more, "later day") + ","
	}
	if !is.Over() {
		next = "The plan carries on with " + app.TurnLabel(p, is.Next()) + "."
	}
	e.Note("%s", prose.Sentences(days+" will be off, not missed.", next))
}

// notePutOff says what a wait, until a date or for as long as it takes, does to the day that a plan builds up to.
func notePutOff(e *app.Edit, p *plan.Plan, until string) {
	const keep = "To keep a race or a test on its date, give the plan an end date."
	v := e.View
	s := v.Schedule(p)
	buildsUp := plan.Length(p) > 1 && slices.ContainsFunc(p.Slots(), func(slot *plan.Slot) bool { return len(slot.Weeks) > 0 })
	was, dated := plan.LastDate(s)
	switch {
	case s.Over():
	case p.EndsOn != "":
		e.Note("%s still ends on %s, and its weeks count back from then.", p.Name, v.DateLabel(p.EndsOn))
	case !buildsUp || p.Status != plan.Active:
	case dated && until != "":
		later := *p
		later.StartsOn = until
		if is, _ := plan.LastDate(plan.ScheduleOf(&later, v.History, v.Local())); !is.Equal(was) {
			e.Note("The last day of %s moves from %s to %s. %s", p.Name, v.DateLabel(was.Format(time.DateOnly)), v.DateLabel(is.Format(time.DateOnly)), keep)
		}
	case until == "" || until > max(v.Today(), p.StartsOn):
		e.Note("The rest of %s moves later by as long as it waits. %s", p.Name, keep)
	}
}

// ReadDateAhead tidies a date, and refuses one that has passed or is over a year away.
func ReadDateAhead(v *app.View, date *string) error {
	if err := input.ReadDate("date", date); err != nil {
		return err
	}
	if *date < v.Today() || *date > v.Local().AddDate(1, 0, 0).Format(time.DateOnly) {
		return fault.Invalid("date", "Choose a date from today, %s, to a year ahead.", v.Today())
	}
	return nil
}
