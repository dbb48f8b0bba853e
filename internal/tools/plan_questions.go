package tools

import (
	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/plan"
)

// withQuestions adds what Today asks about a running plan: the end of its weeks, and a break.
func withQuestions(reply Reply, v *app.View, p *plan.Plan) Reply {
	if end := plans.RoundEnded(v, p); end != nil {
		reply["round_over"] = Reply{
			"weeks": plan.Length(p), "workouts": end.Workouts, "maxes": listOf(end.Maxes, maxReviewOf),
			"ask": "Go again, or end it? set_plan_status does either: go_to week 1, or archive. set_progression_rule sets a training_max that they accept.",
		}
	}
	if away := workouts.BreakInPlan(v); away != nil && away.Plan.ID == p.ID {
		question := Reply{"note": away.Text, "ask": "As written, lighter, or go back? scale in a draft makes a lift lighter; set_plan_status has go_to."}
		question["lighter_by"] = away.Lighter
		setIf(question, "back_to_week", away.BackTo)
		reply["break"] = question
	}
	return reply
}

func maxReviewOf(review plans.MaxReview) Reply {
	reply := Reply{"exercise": review.Movement.ID, "training_max": review.InUse.Value, "unit": review.InUse.Unit}
	setIf(reply, "last_round", review.Was.Value)
	setIf(reply, "suggested", review.Suggested.Value)
	if review.Best.Value > 0 {
		reply["best_set"] = review.Best.Label()
	}
	return reply
}
