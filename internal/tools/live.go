package tools

import (
	"context"
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/records"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

func getActiveWorkout() *Tool {
	return define(Tool{
		Name: "get_active_workout", Title: "Live workout", Scopes: on(Today, Workout),
		Description: "Read the live workout: logged sets, what is left, and its revision. " +
			"With find_weight the load is a guess: have them adjust until about two reps are left.",
	}, func(ctx context.Context, a *app.App, call Call, _ nothing) ([]byte, error) {
		return a.DescribeLive(ctx, call.Caller.Workspace, func(v *app.View) ([]byte, error) {
			return Reply{"workout": WorkoutOf(v, v.Live)}.Encode()
		})
	})
}

func editActiveWorkout() *Tool {
	return writing(Tool{
		Name: "edit_active_workout", Title: "Edit the live workout", Scopes: when(WhileLive, Workout),
		Description: "Reshape what is left, all ops or none. Logged sets always stay; only eligible movements are accepted. " +
			opsGuide + " replan drops what is ineligible and fills the minutes.",
	}, func(e *app.Edit, in opsInput) (replier, error) {
		w, err := workouts.EditLive(e, in.Revision, in.ops())
		return workoutReply("workout", w, err)
	})
}

func logActiveSets() *Tool {
	type input struct {
		revised
		Sets []dictatedInput `json:"sets" is:"required" min:"1" max:"50"`
	}
	return writing(Tool{
		Name: "log_active_sets", Title: "Log sets", OnlyAdds: true, Scopes: when(WhileLive, Workout),
		Description: "Log sets the person says they did, one item a set, each with its exercise. Ask for the numbers; never copy the target. " +
			"weight is the whole bar, one dumbbell, the added load or the assistance. Check first that they have not tapped it in.",
	}, func(e *app.Edit, in input) (replier, error) {
		_, logged, err := workouts.LogSets(e, in.Revision, listOf(in.Sets, dictatedInput.dictated))
		return func(done *app.Outcome) Reply {
			byTheseSets := slices.DeleteFunc(records.Announced(done.History, done.Live, done.Library()), func(r records.Record) bool {
				return !slices.ContainsFunc(logged, func(s workout.Set) bool { return s.ID == r.SetID })
			})
			return Reply{"workout": WorkoutOf(done.View, done.Live), "records": listOf(byTheseSets, recordOf(done.View))}
		}, err
	})
}

func correctLoggedSet() *Tool {
	type input struct {
		SetID string `json:"set_id" is:"required"`
		revised
		Exercise string `json:"exercise"`
		SetInput
		Remove bool `json:"remove"`
	}
	return writing(Tool{
		Name: "correct_logged_set", Title: "Correct a set", Effect: Destroys, Scopes: append(when(WhileLive, Workout), on(History)...),
		Description: "Fix or remove one logged set, only when the person says it is wrong. Give just the fields that change.",
	}, func(e *app.Edit, in input) (replier, error) {
		var w *workout.Workout
		var err error
		switch fields := in.Exercise != "" || in.SetInput != (SetInput{}); {
		case fields == in.Remove:
			err = fault.Invalid("remove", "Give either the fields to change or remove: true.")
		case in.Remove:
			w, err = workouts.RemoveSet(e, in.SetID, in.Revision)
		default:
			w, err = workouts.CorrectSet(e, in.SetID, in.Revision, in.Exercise, in.Fields())
		}
		return workoutReply("workout", w, err)
	})
}

func finishWorkout() *Tool {
	type input struct {
		revised
		RPE       float64 `json:"rpe" doc:"1 to 10, if they say"`
		Notes     string  `json:"notes"`
		Discard   bool    `json:"discard"`
		AsPlanned bool    `json:"as_planned" doc:"They say they did all that is left as written"`
	}
	return writing(Tool{
		Name: "finish_workout", Title: "Finish the workout", Effect: Destroys, Scopes: when(WhileLive, Workout), Navigates: true,
		Description: "End the live workout when the person says so, and get its recap. Ask before discarding logged sets.",
	}, func(e *app.Edit, in input) (replier, error) {
		if in.Discard {
			return func(*app.Outcome) Reply { return Reply{"discarded": true} }, workouts.Discard(e, in.Revision)
		}
		if in.AsPlanned {
			if err := workouts.LogWhatIsLeft(e, in.Revision); err != nil {
				return nil, err
			}
		}
		w, err := workouts.Finish(e, in.Revision, in.RPE, in.Notes)
		return func(done *app.Outcome) Reply {
			if done.Workout(w.ID) == nil {
				return Reply{"discarded": true, "recap": Reply{"volume": 0, "unit": done.Unit(), "sets": 0, "records": []Reply{}}}
			}
			return Reply{"recap": RecapOf(done.View, w), "page": Workout.Path() + "?finished=" + w.ID}
		}, err
	})
}

// RecapOf sums up a finished workout.
func RecapOf(v *app.View, w *workout.Workout) Reply {
	total := records.Totals(w, v.Library())
	recap := Reply{
		"workout_id": w.ID, "name": w.Name, "duration_s": measure.Round(w.Seconds(), 0), "sets": total.Sets,
		"volume": v.Unit().FromKg(total.VolumeKg, 1), "unit": v.Unit(),
		"records": listOf(records.Announced(v.History, w, v.Library()), recordOf(v)), "exercises": workDone(v, w),
	}
	setIf(recap, "duration_unknown", w.Seconds() == 0)
	addTestedMaxes(recap, v, w)
	if total.Metres > 0 {
		recap["distance_m"] = measure.Round(total.Metres, 1)
		if name, pace := summary.PaceOrSpeedOf(w, v.Library(), v.Units()); pace != "" {
			recap[strings.ToLower(name)] = pace
		}
	}
	return recap
}

func addTestedMaxes(reply Reply, v *app.View, w *workout.Workout) {
	if lines := plans.TestedMaxes(v, w); lines != nil {
		reply["training_maxes"] = lines
	}
}

// workDone gives each exercise of a workout in one line.
func workDone(v *app.View, w *workout.Workout) []string {
	lines := []string{}
	for _, row := range w.Rows {
		if sets := w.Logged(row.ID); len(sets) > 0 {
			lines = append(lines, v.Movement(row.Exercise).Name+": "+v.Wording().Sets(sets))
		}
	}
	return lines
}
