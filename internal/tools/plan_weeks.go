package tools

import (
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
)

// withWeeks adds one week of a plan in full or, if none is named, each week in brief.
func withWeeks(reply Reply, v *app.View, shown plan.Plan, number int) error {
	p := v.Athlete.Plan(shown.ID)
	if p == nil { // A ready program.
		p = new(shown.Clone())
		p.AssignIDs()
	}
	if number != 0 {
		week, err := plans.WeekOf(v, p, number)
		reply["week"] = nameWeek(weekInFull(v, week), p, week.Number)
		return err
	}
	now := v.Schedule(p).Next().Week
	reply["weeks"] = listOf(plans.Outlook(v, p), func(week coach.PlanWeek) Reply {
		brief := nameWeek(weekHead(week), p, week.Number)
		brief["top_sets"] = listOf(week.TopSets(), func(top coach.TopSet) string {
			return v.Movement(top.Exercise).Name + ": " + top.Label(v.Wording())
		})
		if week.Number == now {
			brief["sets_per_muscle"] = week.Muscles
		}
		return brief
	})
	return nil
}

func weekHead(week coach.PlanWeek) Reply {
	head := Reply{"week": week.Number, "minutes_a_day": week.MinutesADay(), "sets_planned": week.PlannedSets}
	if week.Begun() {
		head["sets_done"] = week.DoneSets
	}
	setIf(head, "sets_extra", week.ExtraSets)
	setIf(head, "block", week.Block.Name)
	setIf(head, "deload", week.Block.Deload)
	setIf(head, "starts_on", week.Starts)
	return head
}

func weekInFull(v *app.View, week coach.PlanWeek) Reply {
	full := weekHead(week)
	full["sets_per_muscle"] = listOf(week.Muscles, func(m coach.MuscleWeek) coach.MuscleWeek { return m })
	full["days"] = listOf(week.Days, func(day coach.WeekDay) Reply {
		var targets, done []string
		for _, lift := range day.Lifts {
			name := v.Movement(lift.Exercise).Name + ": "
			if len(lift.Planned) > 0 {
				targets = append(targets, name+v.Wording().Targets(lift.Planned)+bracketed(lift.Remarks()))
			}
			if len(lift.Done) > 0 {
				done = append(done, name+v.Wording().Sets(lift.Done))
			}
		}
		reply := Reply{"id": day.Day.ID, "name": day.Day.Name, "state": day.State, "minutes": day.Minutes, "targets": targets}
		if day.Done != nil {
			reply["done"], reply["workout_id"], reply["minutes_taken"] = done, day.Done.ID, measure.Round(measure.Minutes(day.Done.Seconds()), 0)
		}
		return reply
	})
	return full
}

func bracketed(remarks []string) string {
	if len(remarks) == 0 {
		return ""
	}
	return " (" + strings.Join(remarks, ", ") + ")"
}

// withMaxesNow gives the maxes that raises, cuts or tests have moved from what the plan states.
func withMaxesNow(reply Reply, v *app.View, p *plan.Plan) Reply {
	var moved []Reply
	for _, stated := range plan.InForce(p.TrainingMaxes) {
		if now := plans.MaxInUse(v, p, stated.Exercise, stated.Slot); now.Value > 0 && !plans.SameMax(now, stated.Weight) {
			moved = append(moved, Reply{"exercise": stated.Exercise, "training_max": now.Value, "unit": now.Unit, "moved_from": stated.Label()})
		}
	}
	if moved != nil {
		reply["maxes_now"] = moved
	}
	return reply
}

// withMaxesMissing asks for the training maxes that a plan's percentages lack.
func withMaxesMissing(reply Reply, v *app.View, p *plan.Plan) Reply {
	if missing := plans.MaxesMissing(v, p); len(missing) > 0 {
		names := listOf(missing, func(m *movement.Movement) string { return m.Name })
		reply["needs_max"] = "Ask for " + prose.Count(len(names), "training max") + ": " + strings.Join(names, ", ") +
			". Save them in training_maxes. Until then the reps stay as written, and the loads are estimates."
		reply["max_estimates"] = listOf(missing, func(m *movement.Movement) Reply { return maxEstimateOf(v, p, m) })
	}
	return reply
}

// maxEstimateOf is what the log says of a training max, for the agent to offer.
func maxEstimateOf(v *app.View, p *plan.Plan, m *movement.Movement) Reply {
	describe := func(lift *movement.Movement, most measure.Weight) Reply {
		reply := Reply{"exercise": lift.ID}
		if most.Value > 0 {
			reply["training_max"], reply["unit"] = measure.Round(most.Value, 0), most.Unit
		}
		setIf(reply, "last_done", workouts.LastDone(v, lift.ID))
		return reply
	}
	reply := describe(m, plans.MaxInUse(v, p, m.ID, ""))
	if variant, most := plans.OwnVariant(v, m); variant != nil {
		reply["their_variant"] = describe(variant, most)
		reply["note"] = "They do " + variant.Name + " more often. Offer to put it in the plan instead."
	}
	return reply
}
