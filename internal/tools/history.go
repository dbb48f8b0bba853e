package tools

import (
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/records"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

func getWorkoutHistory() *Tool {
	type input struct {
		WorkoutID string `json:"workout_id" doc:"Read this one whole"`
		Exercise  string `json:"exercise"`
		From      string `json:"from" doc:"YYYY-MM-DD"`
		To        string `json:"to"`
		paging
	}
	return reading(Tool{
		Name: "get_workout_history", Title: "Workout history", Scopes: on(Today, Workout, History),
		Description: "List finished workouts, newest first, or read one's sets.",
	}, func(v *app.View, in input) (Reply, error) {
		if in.WorkoutID != "" {
			if in != (input{WorkoutID: in.WorkoutID}) {
				return nil, fault.Invalid("workout_id", "workout_id reads one workout, so it takes no filters. Send it alone.")
			}
			w, err := workouts.Finished(v, in.WorkoutID)
			return Reply{"workout": WorkoutOf(v, w)}, err
		}
		found, err := workouts.Find(v, workouts.HistoryFilter{Exercise: in.Exercise, From: in.From, To: in.To})
		line := func(o *history.Outline) Reply { return historyLine(v, o.Open()) }
		return Reply{"workouts": listOf(pageOf(found, in.paging), line), "total": len(found), "unit": v.Unit()}, err
	})
}

func historyLine(v *app.View, w *workout.Workout) Reply {
	total := records.Totals(w, v.Library())
	line := Reply{"id": w.ID, "date": w.Date, "name": w.Name, "sets": total.Sets, "revision": w.Revision}
	line["exercises"] = listOf(v.MovementsDone(w), func(m *movement.Movement) string { return m.Name })
	setIf(line, "type", w.Type)
	setIf(line, "exercises_guessed_by_watch", len(workouts.Guesses(w)))
	setIf(line, "duration_s", measure.Round(w.Seconds(), 0))
	if w.Type != "" && total.Metres > 0 && w.Seconds()-total.MovingSeconds >= 1 {
		setIf(line, "moving_s", measure.Round(total.MovingSeconds, 0))
	}
	if name, pace := summary.PaceOrSpeedOf(w, v.Library(), v.Units()); w.Type != "" && pace != "" {
		line[strings.ToLower(name)] = pace
	}
	setIf(line, "volume", v.Unit().FromKg(total.VolumeKg, 1))
	setIf(line, "avg_watts", w.AvgWatts)
	setIf(line, "distance_m", measure.Round(total.Metres, 1))
	return line
}

// reportInput is what can be said about a whole workout.
type reportInput struct {
	Name      *string  `json:"name"`
	Type      *string  `json:"type" doc:"ride, run, swim, walk…; omit for lifting"`
	StartedAt *string  `json:"started_at" doc:"Local: 2026-03-14T18:30, or just the date"`
	Seconds   *float64 `json:"duration_s" max:"172800"`
	Metres    *float64 `json:"distance_m"`
	AvgWatts  *float64 `json:"avg_watts"`
	AvgHR     *int     `json:"avg_hr"`
	Calories  *int     `json:"calories"`
	RPE       *float64 `json:"rpe"`
	Notes     *string  `json:"notes"`
	PlanDay   *string  `json:"plan_day" is:"numbered" doc:"Counts it as this day of the plan, or none"`
	PlanWeek  int      `json:"plan_week" doc:"If not its date's"`
}

func (in reportInput) report(sets []dictatedInput) workouts.Report {
	return workouts.Report{
		Name: in.Name, Type: in.Type, StartedAt: in.StartedAt, Notes: in.Notes, Seconds: in.Seconds, Metres: in.Metres,
		AvgWatts: in.AvgWatts, AvgHR: in.AvgHR, Calories: in.Calories, RPE: in.RPE, Sets: listOf(sets, dictatedInput.dictated),
		PlanDay: in.PlanDay, PlanWeek: in.PlanWeek,
	}
}

func logWorkout() *Tool {
	type input struct {
		reportInput
		Sets      []dictatedInput `json:"sets" doc:"One item a set, each with its exercise"`
		AsPlanned bool            `json:"as_planned" doc:"They did the draft or plan_day as written, but for any sets"`
	}
	return writing(Tool{
		Name: "log_workout", Title: "Log a finished workout", Card: "logged", OnlyAdds: true, Scopes: on(Today, History),
		Description: "Record a past workout, with only the numbers they gave. A ride or run needs no sets. " +
			"With no started_at it has just ended.",
	}, func(e *app.Edit, in input) (replier, error) {
		log := workouts.LogFinished
		if in.AsPlanned {
			log = workouts.LogAsPlanned
		}
		w, err := log(e, in.report(in.Sets))
		return func(done *app.Outcome) Reply {
			reply := Reply{"workout": WorkoutOf(done.View, w), "records": listOf(records.Announced(done.History, w, done.Library()), recordOf(done.View))}
			addTestedMaxes(reply, done.View, w)
			return reply
		}, err
	})
}

func editLoggedWorkout() *Tool {
	type input struct {
		WorkoutID string `json:"workout_id" is:"required"`
		revised
		reportInput
		AddSets []dictatedInput `json:"add_sets" doc:"One item a set, each with its exercise"`
		Unit    measure.Unit    `json:"relabel_unit" doc:"The unit that its weights were really in; the numbers stay"`
		UnitOf  string          `json:"relabel_only" doc:"With relabel_unit: just this exercise"`
		Replace struct {
			Exercise string   `json:"exercise" is:"required"`
			With     string   `json:"with" is:"required"`
			Weight   *float64 `json:"weight" doc:"Of each working set, if that was wrong too"`
		} `json:"replace_exercise" doc:"All sets of exercise were really of with"`
	}
	return writing(Tool{
		Name: "edit_logged_workout", Title: "Edit a finished workout", Scopes: on(History),
		Description: "Change a finished workout's details, the unit of all its weights or of one exercise's, or which exercise it was, or add missed sets. Only what you give changes; 0 clears a number. " +
			"To change one set, use correct_logged_set.",
	}, func(e *app.Edit, in input) (replier, error) {
		relabelling := workouts.Relabelling{Unit: string(in.Unit), UnitOf: in.UnitOf, Exercise: in.Replace.Exercise, With: in.Replace.With, Weight: in.Replace.Weight}
		if err := workouts.Relabel(e, in.WorkoutID, in.Revision, relabelling); err != nil {
			return nil, err
		}
		w, err := workouts.EditLogged(e, in.WorkoutID, in.Revision, in.report(in.AddSets))
		return workoutReply("workout", w, err)
	})
}

func deleteWorkout() *Tool {
	type input struct {
		WorkoutID string `json:"workout_id" is:"required"`
	}
	return writing(Tool{
		Name: "delete_workout", Title: "Delete a workout", Effect: Destroys, Scopes: on(History),
		Description: "Delete a finished workout. In a page it waits for the person's press; a remote client that cannot ask deletes at once, so ask first. Restorable for 30 days.",
	}, func(e *app.Edit, in input) (replier, error) {
		return func(*app.Outcome) Reply { return Reply{} }, workouts.Delete(e, in.WorkoutID)
	})
}
