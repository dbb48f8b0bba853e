package shared

import (
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/routine"
	"rerack/internal/engine/workout"
)

// othersShown is how many routines are offered beside the workout that is up next.
const othersShown = 2

// otherRoutines are the likeliest routines besides the workout on offer.
func otherRoutines(v *app.View, offered string) []routine.Routine {
	running := v.Athlete.ActivePlan()
	if running != nil && !trainsBeside(v, running) {
		return nil
	}
	others := slices.DeleteFunc(workouts.Routines(v), func(r routine.Routine) bool {
		return r.ID == routine.Key(offered) || !v.Coach().CanDo(r) || running != nil && !keptUpBeside(v, running, r)
	})
	return others[:min(len(others), othersShown)]
}

// besideDays is how lately a routine must have been done to be offered beside a plan.
const besideDays = 14

// sincePlanBegan is the last two weeks' workouts, from the first of them that was the plan's.
func sincePlanBegan(v *app.View, p *plan.Plan) []*workout.Workout {
	lately := v.History.Since(v.Now.AddDate(0, 0, -besideDays))
	if first := slices.IndexFunc(lately, func(w *workout.Workout) bool { return w.Plan == p.ID }); first >= 0 {
		return lately[first:]
	}
	return nil
}

// trainsBeside spares those who do only their plan the search for routines.
func trainsBeside(v *app.View, p *plan.Plan) bool {
	return slices.ContainsFunc(sincePlanBegan(v, p), func(w *workout.Workout) bool { return w.Plan != p.ID })
}

// keptUpBeside is false for the plan's own days, and for the routines that the plan replaced.
func keptUpBeside(v *app.View, p *plan.Plan, r routine.Routine) bool {
	return len(r.Workouts) > 1 && !slices.ContainsFunc(r.Workouts, func(w *workout.Workout) bool { return w.Plan == p.ID }) &&
		slices.ContainsFunc(sincePlanBegan(v, p), func(w *workout.Workout) bool { return w.ID == r.Last().ID })
}

// dueLabel says where the routine on offer comes from.
func dueLabel(v *app.View) string {
	due, _ := workouts.RoutineOnOffer(v)
	return prose.Facts("Due", lastDone(v, due))
}

func lastDone(v *app.View, r routine.Routine) string {
	day := DayName(&v.Current, r.Last().Date)
	if day == "Today" || day == "Yesterday" {
		day = strings.ToLower(day)
	}
	return "Last done " + day
}

func allSaved(v *app.View, routines []routine.Routine) bool {
	return !slices.ContainsFunc(routines, func(r routine.Routine) bool { return workouts.RoutineTemplate(v, r) == nil })
}
