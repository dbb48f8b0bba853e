package tools

import (
	"slices"
	"time"

	"rerack/internal/app"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// placedPlanOf is planOf with its position counted up to the day on offer.
func placedPlanOf(p *plan.Plan, s *plan.Schedule) plan.Plan {
	shown, next := planOf(p), s.Next()
	shown.Position = (next.Week-1)*len(p.Days) + slices.IndexFunc(p.Days, func(d plan.Day) bool { return d.ID == next.Day.ID })
	return shown
}

// withPlace adds what has become of each day of the week on offer, and which days can be made up.
func withPlace(reply Reply, p *plan.Plan, s *plan.Schedule) Reply {
	if len(p.Days) > 1 && !s.Over() {
		reply["this_week"] = listOf(p.Days, func(day plan.Day) Reply {
			state := Reply{"day": plan.DayInWeek(p, &day, s.Next().Week).Name, "state": s.State(s.Next().Week, day.ID)}
			if w := s.Workout(s.Next().Week, day.ID); w != nil {
				state["workout_id"] = w.ID
			}
			return state
		})
	}
	return withMakeUps(reply, s)
}

// nameWeek adds what the pages call a week, where that is not its number.
func nameWeek(reply Reply, p *plan.Plan, week int) Reply {
	if week > 0 && plan.NamedByRound(p, week) {
		reply["week_name"] = plan.WeekName(p, week)
	}
	return reply
}

func withMakeUps(reply Reply, s *plan.Schedule) Reply {
	if turns := s.MakeUps(); len(turns) > 0 {
		reply["can_make_up"] = listOf(turns, func(turn plan.Turn) Reply { return Reply{"day": turn.Day.Name, "week": turn.Week} })
	}
	setIf(reply, "ended", s.Over())
	return reply
}

// withDueDate says when the next day's week begins, if the plan is early for its end date.
func withDueDate(next Reply, s *plan.Schedule) Reply {
	if until, waits := plan.Waits(s); waits {
		next["not_before"] = until.Format(time.DateOnly)
	}
	return next
}

// abridgedPlan has a field that save_training_plan refuses, so that it cannot be saved back without its other days.
type abridgedPlan struct {
	plan.Plan
	Abridged string `json:"abridged"`
}

// withOnlyNextDay is planReply for a call that changed no slot: only the day on offer lists them, as they are in its week.
func withOnlyNextDay(v *app.View, p *plan.Plan) Reply {
	reply, s := planReply(v, p), v.Schedule(p)
	next := s.Next()
	shown, _ := reply["plan"].(plan.Plan)
	for i, day := range shown.Days {
		if shown.Days[i].Slots = []plan.Slot{}; day.ID == next.Day.ID && !s.Over() && p.Status == plan.Active {
			shown.Days[i].Slots = plan.DayInWeek(&shown, &day, next.Week).Slots
		}
	}
	reply["plan"] = abridgedPlan{shown, "Only the next day has its slots. get_training_plan gives them all."}
	if p.Status != plan.Active {
		// Nothing of it is on offer, so it is enough to say where it stands.
		shown.Blocks, shown.Description = nil, ""
		return Reply{"plan": abridgedPlan{shown, "get_training_plan gives its slots."}, "next_day": reply["next_day"]}
	}
	return reply
}

// planDayOf is the day of a plan that a workout counts as, or nil.
func planDayOf(v *app.View, w *workout.Workout) Reply {
	p := v.Athlete.Plan(w.Plan)
	if p == nil || p.Day(w.Day) == nil || w.Status == workout.Finished && (!plan.Counts(w) || !w.DeletedAt.IsZero()) {
		return nil
	}
	reply := Reply{"plan": p.Name, "day": p.Day(w.Day).Name}
	week := plan.WeekDone(p, v.History, w)
	setIf(reply, "week", week)
	return nameWeek(reply, p, week)
}

// planInBrief is the running plan, for the training context.
func planInBrief(v *app.View, p *plan.Plan) Reply {
	s := v.Schedule(p)
	if s.Over() {
		return withMakeUps(Reply{"id": p.ID, "name": p.Name, "next_day": nil}, s)
	}
	day := plan.DayInWeek(p, s.Next().Day, s.Next().Week)
	next := Reply{"name": day.Name, "week": s.Next().Week, "exercises": listOf(day.Slots, func(slot plan.Slot) string { return v.Movement(slot.Exercise).Name })}
	return withQuestions(withMakeUps(Reply{"id": p.ID, "name": p.Name, "next_day": withDueDate(nameWeek(next, p, s.Next().Week), s)}, s), v, p)
}
