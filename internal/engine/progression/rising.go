package progression

import (
	"cmp"
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
)

// risingMax is linear progression on percentages: the training max goes up after each round
// of the slot's weeks with every rep made. With no weeks, each session is a round.
type risingMax struct{ fixed }

// raisesMax reports whether a slot's rule has only its training max to move.
func raisesMax(slot *plan.Slot) bool {
	if slot.Rule.Policy != plan.Linear && slot.Rule.Policy != plan.Double || slot.MaxFrom != "" || !slot.UsesMax() {
		return false
	}
	return !mixed(slot.Targets) && !slices.ContainsFunc(slot.Weeks, func(w plan.SlotWeek) bool { return mixed(w.Targets) && !w.Test })
}

func (p risingMax) complete(l *lift, r plan.Rule) plan.Rule {
	r = p.fixed.complete(l, r)
	r.Policy, r.Step, r.Misses = plan.Linear, cmp.Or(l.written.Step, l.loads.barStep(movement.Hinge, movement.Squat)), cmp.Or(l.written.Misses, defaultMisses)
	return r
}

func (risingMax) describe(l *lift) string {
	round := "workout"
	if roundWeeks(l) > 0 {
		round = "round of " + prose.Count(roundWeeks(l), "week")
	}
	return "Percentages of a training max, which goes up " + l.loads.label(l.rule.Step) + " after each " + round + " with every rep made. " + missesText(l.rule)
}

func (p risingMax) currentMax(l *lift) trainingMax {
	own := *l
	own.rule = p.complete(l, l.rule)
	tm := replayMax(&own, p)
	p.enterRound(&own, &tm, l.week.number, l.Verdict.Nagging)
	return tm
}

func (p risingMax) judgeMax(l *lift, tm *trainingMax, s history.Session, _ float64) {
	p.enterRound(l, tm, s.Workout.Week, naggedAt(l, s.Workout.StartedAt))
	if !counted(s) || s.Row.Test {
		return
	}
	tm.trained = true
	targets := oneSide(s.Row.Targets)
	for i, set := range paired(s.Sets) {
		if i < len(targets) && targets[i].OfMax() && !set.Flagged && (set.Reps < targets[i].Reps || set.Kg()*hair < targets[i].Kg()) {
			tm.cut, tm.story = true, "You did "+set.Label()+" "+l.on(s)+", short of "+targets[i].Label()+"."
			return
		}
	}
}

// judgeWritten holds the max for a lift that was missed in one of the slot's weeks with weights of its own.
func (p risingMax) judgeWritten(l *lift, tm *trainingMax, s history.Session) {
	if tm.value == 0 || !follows(l, s) || !counted(s) || s.Row.Test {
		return
	}
	targets := oneSide(s.Row.Targets)
	for i, set := range paired(s.Sets) {
		if i < len(targets) && prescribed(targets[i]) && !set.Flagged && set.Missed() {
			p.enterRound(l, tm, s.Workout.Week, naggedAt(l, s.Workout.StartedAt))
			tm.cut, tm.story = true, "You missed "+set.Weight.Label()+" "+l.on(s)+"."
			return
		}
	}
}

// enterRound judges the last round once a week of another has come.
func (risingMax) enterRound(l *lift, tm *trainingMax, week int, nagging bool) {
	if weeks := roundWeeks(l); weeks > 0 {
		round := (max(week, 1) - 1) / weeks
		if round == tm.week {
			return
		}
		tm.week = round
	}
	switch {
	case tm.cut && tm.misses+1 >= l.rule.Misses:
		tm.value, tm.misses = tm.value*cutTo, 0
		tm.story = prose.Sentences(tm.story, "That makes "+prose.Count(l.rule.Misses, "miss")+" in a row, so the training max came down 10%.")
	case tm.cut:
		tm.misses++
		tm.story = prose.Sentences(tm.story, "The training max stays put.")
	case tm.trained && nagging:
		tm.story = "The training max stays put while something is nagging."
	case tm.trained:
		tm.value, tm.misses = tm.value+l.rule.Step, 0
		tm.story = "Every rep was made, so the training max went up " + l.loads.label(l.rule.Step) + "."
	}
	tm.trained, tm.cut = false, false
}

// roundWeeks is how many weeks pass before a slot's sets come round again; zero if it has no weeks.
func roundWeeks(l *lift) int {
	if l.week.whole == nil || len(l.week.whole.Weeks) == 0 {
		return 0
	}
	if l.week.whole.RepeatsWeeks() {
		return len(l.week.whole.Weeks)
	}
	return plan.Length(l.Plan)
}
