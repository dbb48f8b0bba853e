package workouts

import (
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// prepareBreaks gives each offer its rows for every length of break that is still to come.
func prepareBreaks(v *app.View, offers *Offers) {
	if offers.LastLifted = progression.LastLifted(v.History); offers.LastLifted.IsZero() {
		return
	}
	for _, b := range progression.Breaks() {
		later := new(*v)
		if later.Now = offers.LastLifted.In(v.Local().Location()).AddDate(0, 0, int(b.Length.Hours())/24); !later.Now.After(v.Now) {
			continue
		}
		offers.Breaks = append(offers.Breaks, b)
		for _, list := range [][]Offer{offers.InTurn, offers.Others} {
			for i := range list {
				list[i].AfterBreaks = append(list[i].AfterBreaks, afterBreak(v, later, list[i], prose.Gap(offers.LastLifted, later.Local())))
			}
		}
	}
}

// afterBreak is an offer with the same rows, and the targets of a later moment.
func afterBreak(v, later *app.View, offer Offer, away string) *workout.Workout {
	w, again := offer.Clone(), prescribeAgain(later, offer)
	var readvised *workout.Workout
	for i, row := range w.Rows {
		then := again.Row(row.ID)
		if then == nil || then.Exercise != row.Exercise {
			if readvised == nil {
				readvised = later.Coach().MovedFrom(v.Coach(), offer.Workout)
			}
			then = readvised.Row(row.ID)
		}
		if then != nil && !slices.Equal(then.Targets, row.Targets) {
			w.Rows[i].Targets, w.Rows[i].TargetIDs, w.Rows[i].Estimated = then.Targets, then.TargetIDs, then.Estimated
			w.Rows[i].Because = strings.Replace(then.Because, away+" away", away+" or more away", 1)
			if row.Uncounted == workout.Deload { // The break may have done its job.
				w.Rows[i].Uncounted = then.Uncounted
			}
		}
	}
	return w
}

// prescribeAgain has no rows for a draft, whose numbers may be the person's own.
func prescribeAgain(later *app.View, offer Offer) *workout.Workout {
	var w *workout.Workout
	switch p := later.Athlete.Plan(offer.Plan); {
	case offer.ID != "":
	case offer.Start.From == FromPlan:
		turn := plan.Turn{Week: offer.Week, Day: p.Day(offer.Day)}
		w, _ = later.Coach().PlanDay(plan.Pinned(p, turn), turn.Day)
	case offer.Start.From == FromDraft:
		w, _ = later.Coach().Repeat(offer.Workout)
	default:
		w, _, _ = prescribe(later, offer.Start)
	}
	if w == nil {
		return &workout.Workout{}
	}
	return w
}
