package workouts

import (
	"cmp"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/engine/workout"
)

// closeOpenCardio lets a new run or ride take the place of the draft, or of a live workout with nothing logged, that it carried out.
// It returns a sentence if it did. If the plan has a day due for the run, a draft of an earlier date does not give it another.
func closeOpenCardio(e *app.Edit, w *workout.Workout, planDue bool) (said []string) {
	// A person may start the workout on their phone when they are back.
	const startedAfter = time.Hour
	v := e.View
	open, ended := cmp.Or(v.Live, v.Draft), w.End()
	if open == nil || len(open.Sets) > 0 || !app.AsksOnlyFor(v, open, w) || app.ShareDone(v, open, w) < app.LeastShare {
		return nil
	}
	if open.Status == workout.Live {
		ended = ended.Add(startedAfter)
	}
	if ended.Before(open.StartedAt) && (!w.StartUnknown || w.Date < open.Date) {
		return nil
	}
	outdated := planDue && open.Status == workout.Draft && open.Date < w.Date
	if p := v.Athlete.Plan(open.Plan); w.Plan == "" && p != nil && p.Day(open.Day) != nil && !outdated {
		workout.CountAs(w, workout.PlanDayOf(open))
		app.FollowSlots(v, w, p.Day(w.Day))
		assignWeek(e, w)
	}
	e.WithdrawQuestion(open.ID)
	e.Drop(open)
	if open.Status == workout.Live {
		return []string{w.Name + " takes the place of " + open.Name + ", which was in progress with nothing logged."}
	}
	return []string{w.Name + " takes the place of the draft " + open.Name + "."}
}

// countAsScheduled lets a new run or ride be the workout that was put on today's date.
// A workout counts for one plan, so if the running plan has a day due for it, the other only comes off its date.
func countAsScheduled(e *app.Edit, w *workout.Workout, planDue bool) (said []string) {
	v := e.View
	template := plans.ScheduledToday(v)
	if template == nil || w.Plan != "" && w.Plan != template.ID || w.Date != v.Today() {
		return nil
	}
	asked, _, err := prescribe(v, StartRequest{From: FromTemplate, ID: template.ID})
	if err != nil || !app.AsksOnlyFor(v, asked, w) || app.ShareDone(v, asked, w) < app.LeastShare {
		return nil
	}
	if planDue {
		if w.Name != template.Name {
			said = []string{w.Name + " takes the place of " + template.Name + ", which was planned for today."}
		}
		workout.CountAs(w, workout.PlanDay{})
		plans.Unschedule(e, template)
		return said
	}
	if w.Plan != "" {
		return nil
	}
	workout.CountAs(w, workout.PlanDayOf(asked))
	return []string{w.Name + " counts as " + template.Name + ", which was planned for today."}
}
