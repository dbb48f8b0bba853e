package tools

import (
	"cmp"
	"fmt"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/records"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

// addWeights gives the plates for the next target, and the round weights reached or all about the one that was named.
func addWeights(reply Reply, v *app.View, m *movement.Movement, next workout.Target, named measure.Weight) {
	setIf(reply, "next_plates", platesOf(v.Athlete.Gym(), m, next.Weight))
	bests := records.Of(v.History, m, v.Athlete.Preferences.Gym)
	points := summary.InGymOf(bests, summary.Trend(v.History, m, ""))
	setIf(reply, "milestones_gym", workouts.GymOfRecords(v, bests))
	if named.Value > 0 {
		mark := summary.MilestoneAt(points, m, named)
		about := atWeight(v, m, mark, cmp.Or(next.Reps, 5))
		if reply["at_weight"] = about; mark.Workouts == 0 && m.NeedsWeight() && !m.Assisted() && m.Load != movement.Added {
			about["outlook"] = outlookTo(v, points, named)
		}
	} else if reached := summary.Milestones(points, m, v.Unit()); len(reached) > 0 {
		reply["milestones"] = listOf(reached, func(mark summary.Milestone) string {
			return fmt.Sprintf("%s or more: first on %s, %s in all", mark.Weight.Label(), mark.First.Date, prose.Count(mark.Workouts, "workout"))
		})
	}
}

// outlookTo says when a single at a weight would come, if the lift went on as it has.
func outlookTo(v *app.View, points []summary.Point, goal measure.Weight) string {
	const twoYears = 104
	gain, top, known := summary.WeeklyGainKg(points, v.Today())
	best := top.OneRepMaxKg
	label := func(kg float64) string { return measure.Of(goal.Unit.FromKg(kg, 1), goal.Unit).Label() }
	now := "The best estimated 1RM of the last half year is " + records.EstimateLabel(best, goal.Unit, top.EstimateIsFloor())
	switch weeks := (goal.Kg() - best) / gain; {
	case best >= goal.Kg():
		return now + ", so a single may be there already."
	case best == 0:
		return "The last half year has no workouts of it to go by."
	case !known:
		return now + ", from too few workouts to give a rate of gain."
	case gain <= 0:
		return now + ", and it is not rising, so there is no date to give."
	case weeks > twoYears:
		return fmt.Sprintf("%s, rising %s a month. At that rate it is over two years away.", now, label(gain*30/7))
	default:
		return fmt.Sprintf("%s, rising %s a month. If that held, a single would come around %s. Gains usually slow.",
			now, label(gain*30/7), v.Local().AddDate(0, 0, int(7*weeks)).Format("January 2006"))
	}
}

func atWeight(v *app.View, m *movement.Movement, mark summary.Milestone, reps int) Reply {
	g, load := v.Athlete.LearnedGym(v.History, v.Library()), mark.Weight
	reply := Reply{"weight": load.Value, "unit": load.Unit, "workouts_at_or_above": mark.Workouts}
	if mark.Workouts > 0 {
		reply["first"], reply["first_set"], reply["last"] = mark.First.Date, mark.First.TopSet.Bare().Label(), mark.Last.Date
	}
	if nearest := g.Nearest(m, load); !g.Loadable(m, load) && nearest.Value > 0 {
		load, reply["nearest_loadable"] = nearest, nearest.Label()
	}
	setIf(reply, "plates", platesOf(g, m, load))
	ramp := progression.Warmups(m, workout.Target{Measures: workout.Measures{Weight: load, Reps: reps}}, g)
	reply["warmups"] = listOf(ramp, func(t workout.Target) Reply {
		warmup := Reply{"set": t.Bare().Label()}
		setIf(warmup, "plates", platesOf(g, m, t.Weight))
		return warmup
	})
	return reply
}

// platesOf is empty for a weight that is not made of pairs of plates.
func platesOf(g gym.Gym, m *movement.Movement, weight measure.Weight) string {
	loading, ok := g.PlatesFor(m, weight)
	if !ok {
		return ""
	}
	if len(loading.PerSide) == 0 {
		return "the empty bar"
	}
	unit := g.Nearest(m, weight).Unit
	text := fmt.Sprintf("%s %s a side", strings.Join(listOf(loading.PerSide, measure.Typed[float64]), " + "), unit)
	if loading.Bar > 0 {
		text += " on the " + measure.Of(loading.Bar, unit).Label() + " bar"
	}
	return text
}
