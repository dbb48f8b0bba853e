package tools

import (
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/app/workouts"
	"rerack/internal/catalog/programs"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// planOf is a plan as it is stored, with only the training maxes now in force.
func planOf(p *plan.Plan) plan.Plan {
	current := plans.Editable(p)
	current.TrainingMaxes = plan.InForce(p.TrainingMaxes)
	return current
}

// planReply is a plan whole, and its next day.
func planReply(v *app.View, p *plan.Plan) Reply {
	schedule := v.Schedule(p)
	shown := *app.WithBases(&v.Current, new(placedPlanOf(p, schedule)))
	reply := withPlace(Reply{"plan": shown, "next_day": nextDayOf(v, p, schedule)}, p, schedule)
	return withQuestions(withMaxesMissing(withMaxesNow(reply, v, p), v, p), v, p)
}

// nextDayOf is the day on offer, with the targets it would start with. A plan that has ended has none.
func nextDayOf(v *app.View, p *plan.Plan, schedule *plan.Schedule) Reply {
	if schedule.Over() {
		return nil
	}
	day := schedule.Next().Day
	preview, notes := workouts.PlanPreview(v, p, schedule.Next())
	week, block := schedule.AtNext().Week()
	block = coach.BlockAsPrescribed(block, preview)
	next := Reply{"id": day.ID, "name": plan.TurnName(p, schedule.Next()), "week": week, "targets": listOf(preview.Rows, func(row workout.Row) string {
		return v.Movement(row.Exercise).Name + ": " + v.Wording().Targets(row.Targets)
	})}
	nameWeek(next, p, week)
	setIf(next, "fit_file", workouts.DayWatchFileLink(&v.Current, preview))
	setIf(next, "block", block.Name)
	setIf(next, "deload", block.Deload)
	for _, note := range notes {
		field := "swaps"
		if slices.ContainsFunc(preview.Rows, func(row workout.Row) bool { return strings.HasPrefix(note, v.Movement(row.Exercise).Name+": ") }) {
			field = "cautions"
		}
		listed, _ := next[field].([]string)
		next[field] = append(listed, note)
	}
	return withDueDate(next, schedule)
}

func getTrainingPlan() *Tool {
	type input struct {
		ID     string          `json:"id" doc:"Of a plan or program; else the running plan"`
		Week   int             `json:"week" doc:"Only that week, in full"`
		Format string          `json:"format" enum:"json,text"`
		Filter programs.Filter `json:"filter" doc:"Of programs"`
	}
	return reading(Tool{
		Name: "get_training_plan", Title: "Training plan", Scopes: on(Today, Plans),
		Description: "Read a plan, its next day and weeks, and list other plans, templates and ready programs.",
	}, func(v *app.View, in input) (Reply, error) {
		var err error
		reply := Reply{"plan": nil}
		if in.ID == "" && v.Athlete.ActivePlan() != nil {
			reply = planReply(v, v.Athlete.ActivePlan())
		} else if in.ID != "" {
			if reply, err = planOrProgram(v, in.ID); err != nil {
				return nil, err
			}
		}
		if shown, ok := reply["plan"].(plan.Plan); ok {
			if err := withWeeks(reply, v, shown, in.Week); err != nil {
				return nil, err
			}
			if in.Format == "text" {
				reply["text"] = plans.Text(v, &shown)
			}
			if in.Format == "text" || in.Week != 0 {
				reply["plan"] = Reply{"id": shown.ID, "name": shown.Name, "status": shown.Status, "revision": shown.Revision}
			}
		}
		reply["plans"] = plansInBrief(v.Athlete.Plans)
		if coming := plans.Scheduled(v); coming != nil {
			reply["scheduled"] = listOf(coming, func(p *plan.Plan) Reply { return scheduledOf(v, p) })
		}
		return listPrograms(reply, in.Filter)
	})
}

func plansInBrief(plans []plan.Plan) []Reply {
	return listOf(plans, func(p plan.Plan) Reply {
		return Reply{"id": p.ID, "name": p.Name, "status": p.Status, "days": len(p.Days)}
	})
}

func planOrProgram(v *app.View, name string) (Reply, error) {
	stored, err := plans.Find(&v.Current, name)
	if err == nil {
		return planReply(v, stored), nil
	}
	program, programErr := programs.Find(name)
	if programErr != nil {
		return nil, err
	}
	program.ID = ""
	plans.FillBases(v, &program)
	return Reply{"plan": program, "is_program": true}, nil
}

func saveTrainingPlan() *Tool {
	type input struct {
		Plan     *planInput     `json:"plan"`
		Text     string         `json:"text" doc:"Instead of plan, in lines as a coach writes: Day 1, then Squat 3x5 @75%, 1x3 @8"`
		ID       string         `json:"id" doc:"The plan that text replaces"`
		Program  string         `json:"program" doc:"A ready program's name, instead of plan"`
		Workout  string         `json:"workout_id" doc:"A workout to keep as a template, instead of plan"`
		Name     string         `json:"name" doc:"For that template"`
		Generate *generateInput `json:"generate" doc:"Builds a block for the person, instead of plan"`
		Revision int64          `json:"expected_revision" doc:"When the plan exists"`
	}
	return writing(Tool{
		Name: "save_training_plan", Title: "Save a plan", Scopes: on(Plans),
		Description: "Save a whole plan, in the shape get_training_plan gives, or copy a ready program or a workout. A template is a plan of one day. " +
			"Leave loads out: the engine sets them from history. Saving does not start it; set_plan_status does, or schedules a template for a date.",
	}, func(e *app.Edit, in input) (replier, error) {
		var id string
		var err error
		switch {
		case len(slices.DeleteFunc([]bool{in.Plan == nil, in.Text == "", in.Program == "", in.Workout == "", in.Generate == nil}, func(absent bool) bool { return absent })) != 1:
			err = fault.Invalid("plan", "Give one of plan, text, program, workout_id and generate.")
		case in.ID != "" && in.Text == "":
			err = fault.Malformed("id", "id goes with text. A plan carries its own.")
		case in.Name != "" && in.Workout == "":
			err = fault.Malformed("name", "name goes with workout_id. A plan or a text carries its own.")
		case in.Workout != "":
			id, err = plans.SaveAsTemplate(e, in.Workout, in.Name)
		case in.Generate != nil:
			return generatePlan(e, *in.Generate)
		case in.Text != "":
			id, err = plans.SaveText(e, in.Text, in.ID, in.Revision)
		case in.Plan == nil:
			id, err = plans.AddProgram(e, in.Program)
		default:
			id, err = plans.Save(e, in.Plan.plan(), in.Revision)
		}
		return func(done *app.Outcome) Reply { return planReply(done.View, done.Athlete.Plan(id)) }, err
	})
}

func setPlanStatus() *Tool {
	type input struct {
		ID     string `json:"id" doc:"Or name; else the running plan"`
		Action string `json:"action" is:"required" enum:"start,pause,archive,skip_day,go_to,schedule"`
		Week   int    `json:"week"`
		Day    string `json:"day" is:"numbered" doc:"Id, name or number"`
		Date   string `json:"date" doc:"Start from, pause until, or schedule for"`
	}
	return writing(Tool{
		Name: "set_plan_status", Title: "Start or pause a plan", Scopes: on(Today, Plans),
		Description: "Start a plan or ready program, pause or archive it, skip a day (name it), go_to a week and day, or schedule a template.",
	}, func(e *app.Edit, in input) (replier, error) {
		// A bare start means the running plan only if that is put off, or there is no other.
		if running := e.View.Athlete.ActivePlan(); in.ID == "" && running != nil &&
			(in.Action != "start" || running.StartsOn > e.View.Today() || in.Date != "" && len(e.View.Athlete.Plans) == 1) {
			in.ID = running.ID
		}
		if _, err := plans.Find(&e.View.Current, in.ID); err != nil && in.Action == "start" {
			if _, unknown := programs.Find(in.ID); unknown == nil {
				if in.ID, err = plans.AddProgram(e, in.ID); err != nil {
					return nil, err
				}
			}
		}
		id, err := plans.SetStatus(e, in.ID, in.Action, plans.Where{Week: in.Week, Day: in.Day, Date: in.Date})
		return func(done *app.Outcome) Reply {
			if p := done.Athlete.Plan(id); in.Action == "schedule" && in.Date != "" {
				return Reply{"scheduled": scheduledOf(done.View, p)}
			}
			return withOnlyNextDay(done.View, done.Athlete.Plan(id))
		}, err
	})
}

func deleteTrainingPlan() *Tool {
	type input struct {
		ID string `json:"id" is:"required" doc:"The plan's id or name"`
	}
	return writing(Tool{
		Name: "delete_training_plan", Title: "Delete a plan", Effect: Destroys, Scopes: on(Plans),
		Description: "Delete a plan or template when the person asks. Its workouts stay, and undo_last_change brings it back.",
	}, func(e *app.Edit, in input) (replier, error) {
		return func(done *app.Outcome) Reply { return Reply{"plans": plansInBrief(done.Athlete.Plans)} }, plans.Delete(e, in.ID)
	})
}
