package workouts

import (
	"cmp"
	"slices"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

// closeOpenCardio lets a new run or ride take the place of the draft, or of a live workout with nothing logged, that it carried out.
// It returns a sentence if it did. If the plan has a day due for the run, a draft of an earlier date does not give it another.
func closeOpenCardio(e *app.Edit, w *workout.Workout, planDue bool) (said []string) {
	// A person may start the workout on their phone when they are back.
	const startedAfter = time.Hour
	v := e.View
	open, ended := cmp.Or(v.Live, v.Draft), w.End()
	if open == nil || len(open.Sets) > 0 || !asksOnlyFor(v, open, w) || shareDone(v, open, w) < leastShare {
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
		followSlots(v, w, p.Day(w.Day))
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
	if err != nil || !asksOnlyFor(v, asked, w) || shareDone(v, asked, w) < leastShare {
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

// asksOnlyFor reports whether a prescription is all cardio, of the one sport that was done.
func asksOnlyFor(v *app.View, asked, done *workout.Workout) bool {
	exercises := done.Exercises()
	return len(exercises) == 1 && len(asked.Rows) > 0 && !slices.ContainsFunc(asked.Rows, func(row workout.Row) bool {
		m := v.Movement(row.Exercise)
		return m.Category != movement.Cardio || summary.SportOf(m) != summary.SportOf(v.Movement(exercises[0]))
	})
}

// shareDone is how much of a prescription a run or ride comes to, with distances taken at its own pace. It is 1 where that cannot be told.
func shareDone(v *app.View, asked, done *workout.Workout) (share float64) {
	totals, parts := summary.TotalsOf(done, v.Library()), 0.0
	totals.CardioSeconds = cardioSeconds(v, done)
	for _, row := range asked.Rows {
		for _, t := range row.Targets {
			if t.Metres > 0 && totals.Metres > 0 {
				parts += t.Metres / totals.Metres
			} else if totals.CardioSeconds > 0 {
				parts += t.Seconds / totals.CardioSeconds
			}
		}
	}
	return 1 / cmp.Or(parts, 1)
}

// cardioSeconds is how long a run or ride took. One with only a distance is taken at the person's recent pace, or else at a common one.
func cardioSeconds(v *app.View, w *workout.Workout) float64 {
	const recentDays, runningSpeed = 90, 2.7
	totals := summary.TotalsOf(w, v.Library())
	if totals.CardioSeconds > 0 || totals.Metres == 0 {
		return totals.CardioSeconds
	}
	exercise := w.Sets[0].Exercise
	var recent []workout.Set
	for _, other := range v.History.Since(v.Now.AddDate(0, 0, -recentDays)) {
		recent = append(recent, workout.SetsOf(other, exercise)...)
	}
	if took, metres := workout.Paced(recent); metres > 0 {
		return totals.Metres * took / metres
	}
	metresASecond := map[string]float64{"ride": 6.5, "walk": 1.4, "hike": 1.1, "swim": 0.7}
	return totals.Metres / cmp.Or(metresASecond[summary.SportOf(v.Movement(exercise))], runningSpeed)
}
