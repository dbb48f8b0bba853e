package plans

import (
	"fmt"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
)

// outlook is a plan week by week.
type outlook struct {
	view  *app.View
	plan  *plan.Plan
	weeks []coach.PlanWeek
	// now is the week on offer, or the last of a plan that is over.
	now  coach.PlanWeek
	over bool
}

func outlookOf(v *app.View, p *plan.Plan) outlook {
	s := v.Schedule(p)
	o := outlook{view: v, plan: p, weeks: plans.Outlook(v, p), over: s.Over()}
	for _, week := range o.weeks {
		if week.Number <= s.Next().Week {
			o.now = week
		}
	}
	return o
}

func (o outlook) isNow(week coach.PlanWeek) bool {
	return week.Number == o.now.Number && o.plan.Status == plan.Active && !o.over
}

func (o outlook) word() string { return prose.Capital(plan.WeekWord(o.plan)) }

func (o outlook) title(week coach.PlanWeek) string {
	name := week.Block.Name
	if week.Block.Deload {
		name = blockName(week.Block)
	}
	return prose.Facts(plan.WeekName(o.plan, week.Number), name)
}

func (o outlook) date(date string) string { return prose.Date(date, o.view.Local().Year()) }

// size is a week's dates, time and sets, with what was done of them once it has begun.
func (o outlook) size(week coach.PlanWeek) string {
	from, sets := "", prose.Count(week.PlannedSets, "set")
	if week.Starts != "" {
		from = "From " + o.date(week.Starts)
	}
	if len(week.Days) == 0 {
		return prose.Facts(from, "Rest")
	}
	workouts, done := week.Workouts()
	switch {
	case workouts == 0:
		return prose.Facts(from, "Off")
	case week.PlannedSets == 0: // It is all cardio.
		sets = prose.Count(workouts, "workout")
	default:
		done = week.DoneSets
	}
	if week.Begun() {
		sets = fmt.Sprint(done, " of ", sets, " done")
	}
	if week.PlannedSets > 0 && week.ExtraSets > 0 {
		sets += fmt.Sprint(", and ", week.ExtraSets, " extra")
	}
	return prose.Facts(from, sets, fmt.Sprintf("%d min a day", week.MinutesADay()))
}

// headline is the loads that tell one week from the next.
func (o outlook) headline(week coach.PlanWeek) []coach.TopSet {
	const most = 4
	tops := slices.DeleteFunc(week.TopSets(), func(top coach.TopSet) bool { return top.Value == 0 && top.Percent > 0 })
	return tops[:min(len(tops), most)]
}

func (o outlook) name(exercise string) string { return o.view.Movement(exercise).Name }

// ending says what comes after the weeks that are listed.
func (o outlook) ending() string {
	length := plan.Length(o.plan)
	switch {
	case o.over:
		return "This plan is over, and Today no longer offers it. To run it again, give it a new end date or make a copy."
	case o.plan.EndsOn != "":
		return "The weeks count back from " + o.date(o.plan.EndsOn) + ". After that, Today no longer offers this plan."
	case plan.InRounds(o.plan):
		return "After " + prose.Count(length, "week") + ", Today asks whether to go again, and offers any new training max that your lifts have shown."
	case length > 1:
		return "After " + prose.Count(length, "week") + " the plan starts again."
	}
	return ""
}

func (o outlook) footnote() string {
	if o.over {
		return "Its end date is " + o.date(o.plan.EndsOn) + "."
	}
	return prose.Sentences("Loads ahead suppose that you make every rep until then.", o.ending())
}

// maxesMissing names the lifts that lack a max, until the plan has begun and has taken one from the log.
func (o outlook) maxesMissing() string {
	var names []string
	for _, m := range plans.MaxesMissing(o.view, o.plan) {
		trained := func(s history.Session) bool { return s.Workout.Plan == o.plan.ID }
		if !slices.ContainsFunc(o.view.History.Sessions(m.ID), trained) {
			names = append(names, m.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return prose.Either(names...)
}

func (o outlook) topLabel(top coach.TopSet) string {
	top.RPE = 0
	return top.Label(o.view.Wording())
}

func daySize(day coach.WeekDay) string {
	if day.Done != nil && day.Done.Seconds() >= 60 {
		return fmt.Sprintf("%.0f min, planned %d", measure.Minutes(day.Done.Seconds()), day.Minutes)
	}
	return prose.Facts(plan.WeekdayBeside(day.Day), fmt.Sprintf("about %d min", day.Minutes))
}

func (o outlook) plannedLabel(lift coach.WeekLift) string {
	if len(lift.Planned) == 0 {
		return "Not in the plan"
	}
	return prose.Facts(append([]string{o.view.Wording().Targets(lift.Planned)}, lift.Remarks()...)...)
}

func (o outlook) doneLabel(lift coach.WeekLift) string {
	if len(lift.Done) == 0 {
		return "Not done"
	}
	return "Did " + o.view.Wording().Sets(lift.Done)
}

func muscleCount(week coach.PlanWeek, m coach.MuscleWeek) string {
	if week.Begun() {
		return prose.Number(m.Done) + " of " + prose.Number(m.Planned)
	}
	return prose.Number(m.Planned)
}

// muscleShare is how much of a muscle's sets was done or, before the week begins, how they compare with the most.
func muscleShare(week coach.PlanWeek, m coach.MuscleWeek) float64 {
	if week.Begun() {
		return m.Done / max(m.Planned, 1)
	}
	return m.Planned / max(week.Muscles[0].Planned, 1)
}
