package app

import (
	"maps"

	"rerack/internal/engine/plan"
)

// TurnLabel names a turn: "Deadlift of week 2".
func TurnLabel(p *plan.Plan, turn plan.Turn) string {
	return plan.TurnName(p, turn) + " of " + plan.WeekPhrase(p, turn.Week)
}

// describePlaces says where each plan now stands, if a skip, a move or a workout changed that.
func describePlaces(l *changeLines, before, after *View) {
	if before.History == nil || after.History == nil {
		return
	}
	for i := range after.Athlete.Plans {
		p := &after.Athlete.Plans[i]
		old := before.Athlete.Plan(p.ID)
		if old == nil {
			continue
		}
		describeStart(l, old, p)
		marked := old.Move != p.Move || !maps.Equal(old.Marks, p.Marks)
		if !marked && (p.Status != plan.Active || before.History == after.History) {
			continue
		}
		was, is := before.Schedule(old), after.Schedule(p)
		switch from, next := was.Next(), is.Next(); {
		case from.Week == next.Week && from.Day.ID == next.Day.ID:
			if marked {
				describeSkips(l, p, was, is)
			}
		case is.Over():
			l.say("%s is complete", p.Name)
		case old.Move != p.Move:
			l.say("Next in %s is %s", p.Name, TurnLabel(p, next))
		default:
			l.say("Next in %s is %s", p.Name, plan.TurnName(p, next))
		}
	}
}

// describeSkips covers a skip, or its undoing, that leaves the next day as it was.
func describeSkips(l *changeLines, p *plan.Plan, was, is *plan.Schedule) {
	for week := max(is.Next().Week-1, 1); week <= is.Next().Week; week++ {
		for i, day := range p.Days {
			label := TurnLabel(p, plan.Turn{Week: week, Day: &p.Days[i]})
			switch old, state := was.State(week, day.ID), is.State(week, day.ID); {
			case old == state, old == plan.Done, state == plan.Done:
			case state == plan.Skipped:
				l.say("Skipped %s in %s", label, p.Name)
			case old == plan.Skipped:
				l.say("Took back the skip of %s in %s", label, p.Name)
			}
		}
	}
}

// describeStart says that a plan was put off, or no longer is.
func describeStart(l *changeLines, old, p *plan.Plan) {
	switch today := l.Today(); {
	case p.Status != plan.Active || old.StartsOn == p.StartsOn:
	case p.StartsOn > today:
		l.say("%s waits until %s", p.Name, l.DateLabel(p.StartsOn))
	case old.Status == plan.Active:
		l.say("%s is on offer now", p.Name)
	}
}
