package workouts

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/engine/history"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// viewAtStart is the view as it was when a workout of an earlier date began. For one of today it is v itself.
func viewAtStart(v *app.View, report Report) (*app.View, error) {
	if report.StartedAt == nil {
		return v, nil
	}
	at, _, err := input.ReadMoment("started_at", *report.StartedAt, v.Zone)
	if err != nil || at.In(v.Zone).Format(time.DateOnly) >= v.Today() {
		return v, err
	}
	then := app.ViewBefore(v, at)
	// A draft of no plan may have been made to describe this workout.
	if v.Draft != nil && (v.Draft.Plan == "" || v.Draft.Date <= then.Today()) {
		then.Draft = v.Draft
	}
	return then, nil
}

// prescribedThen is what a request gave in an earlier view. The whole log, in v, says which week of a plan that date was in.
func prescribedThen(v, then *app.View, start StartRequest) (*workout.Workout, error) {
	if then == v || start.From != FromPlan {
		w, _, err := prescribe(then, start)
		return w, err
	}
	p, day, err := planDay(v, start)
	if err != nil {
		return nil, err
	}
	day = cmp.Or(day, dayOn(p, then.Local().Weekday()), then.Schedule(p).Next().Day)
	start.ID = p.ID + "/" + day.ID
	start.Week = cmp.Or(start.Week, plan.WeekInThePast(p, v.History, day, &workout.Workout{StartedAt: then.Now, Date: then.Today()}))
	_, turn, err := planTurn(v, start)
	if err != nil {
		return nil, err
	}
	then.Draft = DraftOf(v, p, turn)
	w, _ := PlanWorkout(then, withFirstMaxes(then, p), turn)
	return w, nil
}

// dayOn is the day that a plan has on a weekday, or nil.
func dayOn(p *plan.Plan, weekday time.Weekday) *plan.Day {
	if i := slices.IndexFunc(p.Days, func(d plan.Day) bool { return strings.EqualFold(d.Weekday, weekday.String()) }); i >= 0 {
		return &p.Days[i]
	}
	return nil
}

// withFirstMaxes lets a plan that was written down after its first workouts have, for those, the maxes that it was written with.
func withFirstMaxes(then *app.View, p *plan.Plan) *plan.Plan {
	if !p.AddedAt.After(then.Now) {
		return p
	}
	begun, early := then.Now, p.Clone()
	if i := slices.IndexFunc(then.History.Outlines(), func(o *history.Outline) bool { return o.Plan == p.ID }); i >= 0 {
		begun = then.History.Outlines()[i].StartedAt
	}
	for i, stated := range p.TrainingMaxes {
		if stated.At.Equal(p.TrainingMaxes[0].At) && stated.At.After(begun) {
			early.TrainingMaxes[i].At = begun
		}
	}
	return &early
}
