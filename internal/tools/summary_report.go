package tools

import (
	"fmt"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/review"
	"rerack/internal/engine/summary"
)

const (
	// periodsShown holds a year by the day.
	periodsShown   = 370
	exercisesShown = 60
	bestLiftsShown = 6

	musclesOverlap = "muscles counts a set for every muscle it works, so do not add them up: sets_by_area counts each once."
)

// reportOf is the part of a summary that follows the dates and filters.
func reportOf(v *app.View, r summary.Report) Reply {
	total := totalsOf(r.Total, v.Unit())
	addTravel(total, v, r.Sports...)
	reply := Reply{"from": r.From, "to": r.To, "unit": v.Unit(), "total": total, "body_weight": bodyWeightOf(app.BodyWeightIn(v, r.Span))}
	if len(r.Done) > 0 {
		reply["habits"] = habitsOf(v, r.Done, r.Holds(v.Today()))
	}
	if kinds := measurementsOf(v, r.Span); kinds != nil {
		reply["measurements"] = kinds
	}
	setIf(reply, "exercise", r.Exercise)
	setIf(reply, "type", r.Sport)
	if r.Query.Muscles != nil {
		reply["of_muscles"] = r.Query.Muscles
	}
	if r.Total.Reps > 0 && r.Exercise == "" {
		areas := Reply{}
		for _, area := range r.Areas {
			setIf(areas, area.Key, area.Sets)
		}
		reply["sets_by_area"] = areas
	}
	if r.Exercise == "" && r.Sport == "" && len(r.Muscles) > 0 {
		reply["muscles_without_sets"] = askedMuscles(r, withoutSets(r))
	}
	if r.LeftOut.Earlier > 0 {
		before := r.Query
		before.Span = r.Before(v.Today())
		previous := totalsOf(summary.TotalOf(v.History, v.Library(), before), v.Unit())
		previous["from"], previous["to"] = before.From, before.To
		if before.From < r.LogBegins {
			previous["only"] = r.LogBegins + " to " + before.To
		}
		reply["previous"] = previous
	}
	if !r.Filtered() {
		looked := workouts.ReviewOf(v, r.Span)
		looked.Stalled = stillStalled(looked.Stalled, r.Records)
		addReview(reply, looked)
		reply["neglected"] = append([]movement.Muscle{}, looked.Neglected...)
		return reply
	}
	past := summary.Span{From: min(r.From, v.Today()), To: min(r.To, v.Today())}
	reply["neglected"] = askedMuscles(r, review.Neglected(v.History, v.Library(), v.Calendar(), past))
	return reply
}

func addGroups(reply Reply, v *app.View, r summary.Report, offset int) (leftOut []string) {
	shown := r.Groups
	switch {
	case r.By.OfTime() && len(shown) > periodsShown:
		shown = shown[len(shown)-periodsShown:]
		leftOut = append(leftOut, fmt.Sprintf("groups has the latest %d of %d; total has them all. For the rest, ask with to %s.",
			periodsShown, len(r.Groups), summary.AddDays(shown[0].Period.From, -1)))
	case r.By == summary.ByExercise:
		shown = pageOf(shown, paging{Limit: exercisesShown, Offset: offset})
		if next := offset + len(shown); next < len(r.Groups) {
			leftOut = append(leftOut, fmt.Sprintf("groups has %d exercises of %d, most sets first; total has them all. For more, send offset %d.", len(shown), len(r.Groups), next))
		}
		addDropped(reply, v, r)
	case r.By == summary.ByMuscle:
		reply["muscles"] = musclesOf(r.Muscles)
		leftOut = append(leftOut, "groups counts each set once, under its exercise's main muscle; cardio, mobility and unknown exercises are other.", musclesOverlap)
	case r.By == summary.ByDay:
		leftOut = append(leftOut, "Days with no training have no group.")
	}
	reply["group_by"] = r.By
	reply["groups"] = listOf(shown, func(g summary.Group) Reply { return groupOf(v, r, g) })
	if r.By != summary.ByExercise {
		reply["most_trained"] = listOf(r.Exercises[:min(len(r.Exercises), bestLiftsShown)], func(g summary.Group) Reply {
			return withBest(Reply{"name": g.Label, "sets": g.Sets}, v, g)
		})
	}
	if r.OfSets() || r.By == summary.ByExercise || r.By == summary.ByMuscle {
		leftOut = append(leftOut, "For an exercise or a muscle, duration_s is the time of timed sets alone.")
	}
	return leftOut
}

func groupOf(v *app.View, r summary.Report, g summary.Group) Reply {
	group := totalsOf(g.Totals, v.Unit())
	group["key"] = g.Key
	addTravel(group, v, g)
	if g.Partial {
		group["only"] = g.Period.From + " to " + g.Period.To
	}
	switch {
	case r.By == summary.ByExercise:
		done := g.Done()
		group["name"], group["first"], group["last"] = g.Label, done[0].Date, done[len(done)-1].Date
		return withBest(group, v, g)
	case r.By == summary.ByMuscle:
		setIf(group, "area", movement.MuscleAreas()[movement.Muscle(g.Key)])
	case r.Exercise != "":
		return withBest(group, v, g)
	}
	return group
}

// withBest adds the best sets of a group of one exercise.
func withBest(reply Reply, v *app.View, g summary.Group) Reply {
	bests := g.Bests(v.History, v.Athlete.Preferences.Gym)
	if best := bests.Headline(); best != nil {
		reply["best"], reply["best_date"] = v.Wording().In(v.Units()).Set(best.Set.Bare()), best.Date
		setIf(reply, "load", g.Movement().Load)
		setIf(reply, "best_gym", workouts.GymOfRecords(v, bests))
	}
	if best := bests.OneRepMax; best != nil {
		reply["estimated_1rm"] = v.Unit().FromKg(best.Value, 1)
		setIf(reply, "estimated_1rm_from", estimateSource(bests))
	}
	return reply
}

func musclesOf(muscles []summary.MuscleSets) []Reply {
	return listOf(muscles, func(m summary.MuscleSets) Reply {
		return Reply{"muscle": m.Muscle, "sets": measure.Round(m.Sets, 1), "per_week": measure.Round(m.PerWeek, 1)}
	})
}

func addReview(reply Reply, r workouts.Review) {
	if week := r.PlanWeek; week != nil {
		days := Reply{"name": week.Plan.Name, "week": week.Week, "planned": week.Planned}
		for _, state := range []plan.State{plan.Done, plan.Skipped, plan.Missed, plan.Started, plan.Open} {
			if names := week.Days[state]; names != nil {
				days[string(state)] = names
			}
		}
		reply["plan_week"] = nameWeek(days, week.Plan, week.Week)
	}
	if sets := r.PlannedSets; sets.Planned > 0 {
		reply["planned_sets"] = Reply{"workouts": sets.Workouts, "planned": sets.Planned, "done": sets.Done}
	}
	if r.Stalled != nil {
		reply["stalled_now"] = listOf(r.Stalled, func(lift workouts.StalledLift) string { return lift.Movement.Name })
		since := Reply{}
		for _, lift := range r.Stalled {
			since[lift.Movement.Name] = lift.Since
		}
		reply["no_gain_since"] = since
	}
}

// leftOutOf says what the log holds that the totals do not.
func leftOutOf(v *app.View, r summary.Report) []string {
	notes := append([]string{}, r.Omissions()...)
	if r.LeftOut.Earlier > 0 {
		notes = append(notes, fmt.Sprintf("%s before %s.", prose.Count(r.LeftOut.Earlier, "workout"), r.From))
	}
	if v.Live != nil && r.Holds(v.Live.Date) {
		notes = append(notes, "The live workout, until it is finished.")
	}
	if count := len(app.BodyWeightIn(v, r.Span).Readings); count > weighingsShown {
		notes = append(notes, fmt.Sprintf("body_weight.recent has the latest %d of %d weighings.", weighingsShown, count))
	}
	return notes
}

func totalsOf(t summary.Totals, unit measure.Unit) Reply {
	totals := Reply{
		"workouts": measure.Round(t.Workouts, 1), "sets": measure.Round(t.Sets, 1),
		"volume": unit.FromKg(t.VolumeKg, 1), "duration_s": measure.Round(t.Seconds, 0),
	}
	setIf(totals, "reps", measure.Round(t.Reps, 0))
	setIf(totals, "cardio_s", measure.Round(t.CardioSeconds, 0))
	setIf(totals, "distance_m", measure.Round(t.Metres, 0))
	if len(t.Distances) > 0 {
		bySport := Reply{}
		for sport, metres := range t.Distances {
			bySport[sport] = measure.Round(metres, 0)
		}
		totals["distance_m_by_type"] = bySport
	}
	return totals
}
