package tools

import (
	"cmp"
	"errors"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/app/profile"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

func getExerciseProgress() *Tool {
	type input struct {
		Exercise string `json:"exercise" is:"required"`
		Weeks    int    `json:"weeks" max:"520"`
		dates
		Weight float64      `json:"weight" max:"2500"`
		Unit   measure.Unit `json:"unit"`
	}
	return reading(Tool{
		Name: "get_exercise_progress", Title: "Exercise progress", Scopes: everywhere(),
		Description: "One lift: how-to, next load, last sets, records, stall. Dates or weeks add a trend; weight its plates, warm-ups, first date or outlook.",
	}, func(v *app.View, in input) (Reply, error) {
		m, err := v.Resolve(in.Exercise, v.Live)
		if err != nil {
			return nil, err
		}
		m = workouts.AsDoneNow(v, m, in.Exercise)
		advice := plans.Advise(v, m, "")
		reply := adviceOf(v, m, advice)
		addPlateau(reply, v, m, advice)
		addVariants(reply, v, m, in.Exercise)
		addWeights(reply, v, m, advice.Lead, measure.Of(in.Weight, cmp.Or(in.Unit, v.Unit())))
		addHowTo(reply, v, m)
		setIf(reply, "easier", m.Easier())
		setIf(reply, "harder", m.Harder())
		setIf(reply, "pinned_note", v.Athlete.Settings(m.ID).PinnedNote)
		return reply, addPast(reply, v, m, in.dates, in.Weeks)
	})
}

type nextReply struct {
	workout.Target
	Sets int `json:"sets"`
	// Targets is given only when the sets differ.
	Targets    []workout.Target `json:"targets,omitempty"`
	FindWeight bool             `json:"find_weight,omitempty"`
	Estimated  bool             `json:"estimated,omitempty"`
}

type stallReply struct {
	Workouts int    `json:"workouts"`
	Since    string `json:"since"`
	// Cut is the weight that is offered, which next_weight takes.
	Cut  measure.Weight `json:"cut,omitzero"`
	Text string         `json:"text"`
}

type ruleReply struct {
	plan.Rule
	Text string `json:"text"`
}

func adviceOf(v *app.View, m *movement.Movement, advice progression.Advice) Reply {
	next := nextReply{Target: advice.Lead, Sets: workout.CountTargets(advice.Targets), Estimated: advice.Estimated}
	next.FindWeight = advice.Estimated || m.NeedsWeight() && advice.Lead.Value == 0
	if len(slices.Compact(slices.Clone(advice.Targets))) > 1 {
		next.Targets = advice.Targets
	}
	verdict := v.Judge().Verdict(m)
	reply := Reply{
		"exercise": m.ID, "name": m.Name, "next": next, "rule": ruleReply{advice.Rule, advice.RuleText},
		"because": advice.Because, "eligible": verdict.Eligible,
	}
	setIf(reply, "load", m.Load)
	setIf(reply, "slot", advice.Slot)
	if stall := advice.Stall; stall != nil {
		reply["stalled"], reply["stall"] = true, stallReply{stall.Sessions, stall.Since, stall.Cut, stall.Text}
	}
	setIf(reply, "training_max", measure.Of(measure.Round(advice.TrainingMax, 2), v.Athlete.Gym().Loads.Unit))
	if len(verdict.Reasons) > 0 {
		reply["reasons"] = verdict.Reasons
	}
	if len(verdict.Cautions) > 0 {
		reply["cautions"] = verdict.Cautions
	}
	return reply
}

// doneReply marks a missed lift, whose zero reps are left out like any other zero.
type doneReply struct {
	workout.Measures
	Missed bool `json:"missed,omitempty"`
}

func sessionOf(session history.Session) Reply {
	reply := Reply{
		"date": session.Workout.Date, "workout_id": session.Workout.ID,
		"sets": listOf(session.Sets, func(set workout.Set) doneReply { return doneReply{set.Measures, set.Missed()} }),
	}
	setIf(reply, "not_judged", session.Row.Uncounted)
	return reply
}

type bestReply struct {
	workout.Measures
	Date string `json:"date"`
}

func bestsOf(bests records.Bests, unit measure.Unit, words workout.Wording) Reply {
	asLogged := func(best records.Best) bestReply {
		set := best.Set
		return bestReply{workout.Measures{Weight: set.Weight, Reps: set.Reps, Seconds: set.Seconds, Metres: set.Metres}, best.Date}
	}
	reply := Reply{}
	for kind, best := range map[records.Kind]*records.Best{
		records.TopWeight: bests.TopWeight, records.MostReps: bests.MostReps, records.Farthest: bests.Farthest, records.Longest: bests.Longest,
	} {
		if best != nil {
			reply[string(kind)] = asLogged(*best)
		}
	}
	if best := bests.OneRepMax; best != nil {
		estimate := unit.FromKg(best.Value, 2)
		record := Reply{"weight": estimate, "unit": unit, "from": best.Set.Label(), "date": best.Date}
		if slices.ContainsFunc(bests.RepMaxes, func(long records.Best) bool {
			return long.Set.Reps > records.MaxEstimateReps && records.Effort(long.Set.Measures) > best.Value
		}) {
			record["note"] = estimateIsFloor
		}
		reply[string(records.Estimated1RM)] = record
	}
	if best := bests.SetVolume; best != nil {
		reply[string(records.SetVolume)] = Reply{"volume": unit.FromKg(best.Value, 1), "unit": unit, "from": best.Set.Label(), "date": best.Date}
	}
	if best := bests.Pace; best != nil {
		reply[string(records.Pace)] = Reply{"s_per_km": measure.Round(best.Value, 1), "from": words.Set(best.Set.Measures), "date": best.Date}
	}
	for _, race := range bests.Races {
		record := Reply{"duration_s": race.Value, "from": words.Set(race.Set.Bare()), "date": race.Date}
		if race.Kind.Estimates(race.Value, race.Set.Measures) {
			record["estimated"] = true
		}
		reply[string(race.Kind)] = record
	}
	if len(bests.RepMaxes) > 1 {
		reply["rep_maxes"] = listOf(bests.RepMaxes, func(best records.Best) string { return asLogged(best).Label() })
		reply["rep_max_dates"] = listOf(bests.RepMaxes, func(best records.Best) string { return best.Date })
	}
	return reply
}

func setProgressionRule() *Tool {
	type input struct {
		Exercise    string       `json:"exercise" is:"required"`
		Slot        string       `json:"slot" doc:"A plan's slot id, when the exercise has several"`
		Rule        *ruleInput   `json:"rule"`
		NextWeight  *float64     `json:"next_weight" doc:"For the next workout only; 0 clears"`
		TrainingMax *float64     `json:"training_max" doc:"For percentages: about 90% of a one-rep max"`
		Unit        measure.Unit `json:"unit"`
		Note        *string      `json:"pinned_note" doc:"Shown with it in every workout, such as a seat height; empty clears"`
		Sure        bool         `json:"sure"`
	}
	return writing(Tool{
		Name: "set_progression_rule", Title: "Set a progression rule", Scopes: on(Exercises, Plans),
		Description: "Change how one exercise progresses, set its next weight by hand, set its training max, or pin a note on it. " +
			"A rule replaces the old one whole; what it leaves out takes a default. Returns the new next target.",
	}, func(e *app.Edit, in input) (replier, error) {
		wanted := plans.RuleChange{Exercise: in.Exercise, Slot: in.Slot}
		if in.Rule != nil {
			wanted.Rule = new(in.Rule.rule())
		}
		if in.NextWeight != nil {
			wanted.NextWeight = new(measure.Of(*in.NextWeight, in.Unit))
		}
		if in.TrainingMax != nil {
			wanted.TrainingMax = new(measure.Of(*in.TrainingMax, in.Unit))
		}
		var m *movement.Movement
		err := workouts.AskFirst(e, in.Sure, func() (err error) {
			if in.Note != nil {
				if err := profile.PinNote(e, in.Exercise, *in.Note); err != nil {
					return err
				}
			}
			if in.Note != nil && wanted == (plans.RuleChange{Exercise: in.Exercise, Slot: in.Slot}) {
				m, err = e.View.Resolve(in.Exercise, e.View.Live)
			} else {
				m, err = plans.ChangeRule(e, wanted)
			}
			return err
		})
		if question, ok := errors.AsType[*fault.Error](err); ok && workouts.IsQuery(err) {
			err = question.ForAgent("%s Nothing was changed. If the person stands by it, send it again with sure: true.", question.Message)
		}
		return func(done *app.Outcome) Reply { return adviceOf(done.View, m, plans.Advise(done.View, m, in.Slot)) }, err
	})
}
