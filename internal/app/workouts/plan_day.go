package workouts

import (
	"cmp"
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// NoPlanDay is given as a day to stop a workout counting for its plan.
const NoPlanDay = "none"

// findPlanDay reads "plan id/day id", or else a day of the plan with an id, or of the running plan.
func findPlanDay(v *app.View, planID, wanted string) (*plan.Plan, *plan.Day, error) {
	p := cmp.Or(v.Athlete.ActivePlan(), v.Athlete.Plan(planID))
	if id, day, both := strings.Cut(wanted, "/"); both && v.Athlete.Plan(id) != nil {
		p, wanted = v.Athlete.Plan(id), day
	}
	if p == nil {
		return nil, nil, fault.New(fault.Conflict, "No plan is running, so there is no day to count this as. Start a plan first.").With("field", "plan_day")
	}
	day, err := plans.FindDay(p, "plan_day", wanted)
	return p, day, err
}

// countAs makes a finished workout count as a day of a plan. With no week, it takes the one that fits its date.
func countAs(e *app.Edit, w *workout.Workout, where plans.Where) error {
	v := e.View
	if where.Day == "" && where.Week != 0 && w.Day != "" {
		where.Day = w.Plan + "/" + w.Day
	}
	p, day, err := findPlanDay(v, w.Plan, where.Day)
	switch {
	case where.Day == "" && where.Week != 0:
		return fault.Invalid("plan_day", "Say which day of that week the workout counts as.")
	case err != nil && (where.Day == "" || strings.EqualFold(where.Day, NoPlanDay)):
		workout.CountAs(w, workout.PlanDay{})
		w.OffPlan = true
		return nil
	case err != nil:
		return err
	case !plan.Counts(w):
		return fault.Invalid("plan_day", "Warm-ups alone do not count as a day of a plan. Add a working set first.")
	}
	s := v.Schedule(p)
	if last := max(s.Next().Week, s.TurnOf(day).Week); where.Week < 0 || where.Week > last {
		return fault.Invalid("plan_week", "%s has not got further than %s. Choose an earlier one, or move the plan on first.", p.Name, plan.WeekPhrase(p, last))
	}
	week := plan.WeekDone(p, v.History, w)
	if w.Plan == p.ID && w.Day == day.ID && cmp.Or(where.Week, week) == week && s.Workout(week, day.ID) != nil {
		return nil
	}
	if where.Week == 0 {
		where.Week = plan.WeekInThePast(p, plan.Without(p, v.History, w.ID), day, w)
	}
	workout.CountAs(w, workout.PlanDay{Plan: p.ID, Day: day.ID, Week: where.Week, Lap: p.Move.Lap})
	w.OffPlan = false
	noteDayDone(e, w)
	app.FollowSlots(v, w, day)
	return nil
}

// noteDayDone says when another workout already counts as this one's day of a plan.
func noteDayDone(e *app.Edit, w *workout.Workout) {
	v := e.View
	p := v.Athlete.Plan(w.Plan)
	if p == nil || p.Day(w.Day) == nil {
		return
	}
	if other := v.Schedule(p).Workout(w.Week, w.Day); other != nil && other.ID != w.ID {
		e.Note("%s was already done on %s, so the plan stays where it is.", app.TurnLabel(p, plan.Turn{Week: w.Week, Day: p.Day(w.Day)}), v.DateLabel(other.Date))
	}
}

// followDate moves a workout whose date was corrected to the week that it now falls in, if that still lacks its day.
func followDate(v *app.View, before, w *workout.Workout) {
	p := v.Athlete.Plan(w.Plan)
	if p == nil || p.Day(w.Day) == nil || w.Week == 0 || before.StartedAt.Equal(w.StartedAt) {
		return
	}
	others, day := plan.Without(p, v.History, w.ID), p.Day(w.Day)
	week := plan.WeekInThePast(p, others, day, w)
	if week != plan.WeekInThePast(p, others, day, before) && w.Lap >= p.Move.Lap && w.Week >= p.Move.Week &&
		plan.ScheduleOf(p, others, v.Local()).Workout(week, w.Day) == nil {
		w.Week = week
	}
}

// assignWeek gives a workout that is being finished its week, if it has none, and says when it does not use up its day.
func assignWeek(e *app.Edit, w *workout.Workout) {
	p := e.View.Athlete.Plan(w.Plan)
	if p == nil || p.Day(w.Day) == nil {
		return
	}
	if w.Week == 0 {
		w.Week, w.Lap = plan.WeekInThePast(p, e.View.History, p.Day(w.Day), w), p.Move.Lap
	}
	if p.Status == plan.Active && !plan.Counts(w) {
		e.Note("Only warm-ups were logged, so %s is still to do in %s.", p.Day(w.Day).Name, p.Name)
	}
}

// DraftOf returns the draft if it was made for a turn of a plan, or else nil.
func DraftOf(v *app.View, p *plan.Plan, turn plan.Turn) *workout.Workout {
	if d := v.Draft; d != nil && d.Plan == p.ID && d.Day == turn.Day.ID && (d.Week == turn.Week || d.Week == 0) {
		return d
	}
	return nil
}

// PlanWorkout is what starting a turn of a plan gives: its draft, with the edits made to it, or else the day as the plan has it.
func PlanWorkout(v *app.View, p *plan.Plan, turn plan.Turn) (*workout.Workout, []string) {
	if draft := DraftOf(v, p, turn); draft != nil {
		return v.Coach().Resume(draft)
	}
	return v.Coach().PlanDay(plan.Pinned(p, turn), turn.Day)
}

// planTurn is the turn that a request starts.
func planTurn(v *app.View, start StartRequest) (*plan.Plan, plan.Turn, error) {
	p, day, err := planDay(v, start)
	if err != nil {
		return nil, plan.Turn{}, err
	}
	s := v.Schedule(p)
	turn := s.Next()
	if day != nil {
		turn = s.TurnOf(day)
	} else if s.Over() && start.From == FromPlan {
		return nil, turn, fault.New(fault.Conflict, "%s has come to its end. Start one of its days by name, or follow another plan.", p.Name)
	}
	if last := max(turn.Week, s.Next().Week); start.Week < 0 || start.Week > last {
		return nil, turn, fault.Invalid("week", "%s has not got further than %s. Move it on first.", p.Name, plan.WeekPhrase(p, last))
	}
	if turn.Week = cmp.Or(start.Week, turn.Week); len(plan.DayInWeek(p, turn.Day, turn.Week).Slots) == 0 {
		return nil, turn, fault.Invalid("week", "%s has nothing to do. Choose another day or week.", app.TurnLabel(p, turn))
	}
	return p, turn, nil
}

// planDay finds the plan that a request names, and the day if it names one.
func planDay(v *app.View, start StartRequest) (*plan.Plan, *plan.Day, error) {
	active, wanted := v.Athlete.ActivePlan(), start.ID
	if start.From == FromTemplate {
		wanted = cmp.Or(wanted, start.Name)
	}
	if planID, dayID, both := strings.Cut(wanted, "/"); both && v.Athlete.Plan(planID) != nil && v.Athlete.Plan(planID).Day(dayID) != nil {
		return v.Athlete.Plan(planID), v.Athlete.Plan(planID).Day(dayID), nil
	}
	if start.From == FromPlan && active != nil {
		if wanted == "" {
			return active, nil, nil
		}
		if i := slices.IndexFunc(active.Days, func(d plan.Day) bool { return d.ID == wanted || strings.EqualFold(d.Name, wanted) }); i >= 0 {
			return active, &active.Days[i], nil
		}
	}
	if wanted == "" && start.From == FromPlan {
		return nil, nil, fault.New(fault.Conflict, "No plan is running. Start a plan first, or start from a draft.")
	}
	p, err := plans.Find(&v.Current, wanted)
	return p, nil, err
}

// PlanOnOffer is the running plan, unless it has come to its end or is early for it.
func PlanOnOffer(v *app.View) *plan.Plan {
	p := v.Athlete.ActivePlan()
	if p == nil {
		return nil
	}
	s := v.Schedule(p)
	if _, waits := plan.Waits(s); waits || s.Over() {
		return nil
	}
	return p
}

// PlanPreview is PlanWorkout as it will be when the plan comes due, if it is put off.
func PlanPreview(v *app.View, p *plan.Plan, turn plan.Turn) (*workout.Workout, []string) {
	if p.StartsOn <= v.Today() || DraftOf(v, p, turn) != nil {
		return PlanWorkout(v, p, turn)
	}
	return coach.WhenDue(v.Coach(), v.Schedule(p)).PlanDay(plan.Pinned(p, turn), turn.Day)
}
