package app

import (
	"cmp"
	"regexp"
	"slices"
	"time"

	"rerack/internal/app/input"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
)

const (
	// MaxOpenTargets is a row's sets to do, for both sides and with their drops.
	MaxOpenTargets = 4 * coach.MaxSets
	maxTargetID    = 1<<15 - 1
)

// ImportedID matches the ids that an import gives to workouts and sets.
var ImportedID = regexp.MustCompile(`^i[a-z2-7]{10}-[a-z0-9]+$`)

// ValidateWorkout refuses a workout that no page, tool or import could have made.
func ValidateWorkout(w *workout.Workout) error {
	_, dateErr := time.Parse(time.DateOnly, w.Date)
	switch {
	case w.ID == "":
		return fault.Invalid("id", "A workout has no id of its own.")
	case !slices.Contains([]workout.Status{workout.Draft, workout.Live, workout.Finished}, w.Status):
		return fault.Invalid("status", "A workout's status is draft, live or finished.")
	case dateErr != nil || w.Date < "1900":
		return fault.Invalid("date", "%.40q is not a date like 2025-06-03.", w.Date)
	case w.StartedAt.IsZero():
		return fault.Invalid("started_at", "A workout needs a start time.")
	case len(w.Sets) > MaxSetsPerWorkout:
		return fault.New(fault.TooLarge, "A workout holds at most %d sets.", MaxSetsPerWorkout)
	case len(w.Rows) > coach.MaxRows+len(w.Sets):
		return fault.New(fault.TooLarge, "A workout holds at most %d exercises besides those with logged sets.", coach.MaxRows)
	}
	return cmp.Or(
		input.CheckText("name", w.Name, input.MaxName), input.CheckIDs(w.ID, w.Origin, w.Zone, w.Gym, w.Plan, w.Day, w.Rest.AfterSet),
		input.CheckTimes(w.StartedAt, w.EndedAt, w.DeletedAt), input.CheckRange("rows_made", "The count of rows made", float64(w.RowsMade), 1, 1e9),
		input.CheckRange("week", "The week of its plan", float64(w.Week), 1, plan.LastWeek), input.CheckRange("lap", "The lap of its plan", float64(w.Lap), 1, plan.LastWeek),
		input.CheckRange("minutes", "A draft's minutes", float64(w.Asked.Minutes), 1, coach.MaxMinutes), input.CheckText("focus", w.Asked.Focus, input.MaxNote),
		validateDetails(w), validateRows(w), validateJoined(w), validateToday(w),
	)
}

func validateDetails(w *workout.Workout) error {
	// A watch may record more than a person may type.
	watts, lowestHR, calories := 2500.0, 25.0, 30_000.0
	if ImportedID.MatchString(w.ID) {
		watts, lowestHR, calories = importer.MaxWatts, 1, importer.MaxCalories
	}
	return cmp.Or(
		input.CheckText("type", w.Type, input.MaxName), checkNote(w.ID, w.Notes), input.CheckText("flag", w.Flag, input.MaxNote),
		input.CheckText("apart_from", w.ApartFrom, input.MaxNote), input.CheckRange("rpe", "Effort (RPE)", w.RPE, 1, 10),
		input.CheckRange("avg_watts", "Average power", w.AvgWatts, 1, watts),
		input.CheckRange("avg_hr", "Average heart rate", float64(w.AvgHR), lowestHR, importer.MaxHR),
		input.CheckRange("max_hr", "The highest heart rate", float64(w.MaxHR), lowestHR, importer.MaxHR),
		w.HeartRates.Validate(),
		input.CheckRange("calories", "Calories", float64(w.Calories), 1, calories),
		input.CheckRange("seconds", "A change to the rest in seconds", float64(w.Rest.Seconds), -coach.MaxRestSeconds, coach.MaxRestSeconds),
	)
}

func validateRows(w *workout.Workout) error {
	exercises := make(map[string]string, len(w.Rows))
	for _, row := range w.Rows {
		if row.ID == "" || row.Exercise == "" || exercises[row.ID] != "" {
			return fault.Invalid("rows", "Each row of a workout needs an exercise, and an id of its own.")
		}
		if len(row.Targets) > MaxOpenTargets+len(w.Sets) {
			return fault.New(fault.TooLarge, "An exercise holds at most %d sets to do.", coach.MaxSets)
		}
		if err := validateRow(row); err != nil {
			return err
		}
		exercises[row.ID] = row.Exercise
	}
	for i := range w.Sets {
		if err := validateSet(w, &w.Sets[i], exercises[w.Sets[i].Row]); err != nil {
			return err
		}
	}
	return nil
}

func validateSet(w *workout.Workout, set *workout.Set, rowsExercise string) error {
	if err := cmp.Or(set.Validate(), input.CheckIDs(set.ID), input.CheckTimes(set.At), checkNote(set.ID, set.Note), checkTargetID(set.Target)); err != nil {
		return err
	}
	if set.Exercise == "" || rowsExercise != set.Exercise || w.Status == workout.Draft {
		return fault.Invalid("sets", "A set has no row of its exercise.")
	}
	return nil
}

func checkTargetID(id int) error {
	return input.CheckRange("target", "A target's id", float64(id), 1, maxTargetID)
}

func validateRow(row workout.Row) error {
	for _, id := range row.TargetIDs {
		if err := checkTargetID(id); err != nil {
			return err
		}
	}
	for _, target := range row.Targets {
		if err := cmp.Or(target.Validate(), input.CheckIDs(target.Extra)); err != nil {
			return err
		}
	}
	return cmp.Or(
		input.CheckIDs(row.ID, row.Exercise, row.InPlaceOf, row.Slot, row.Uncounted), input.CheckText("superset", row.Superset, input.MaxName),
		checkChoice("side", row.OnlySide, movement.Left, movement.Right), checkChoice("adapts", row.Adapts, workout.AdaptsLevels()[1:]...),
		input.CheckRange("absorbed", "The number of absorbed targets", float64(row.Absorbed), 1, maxTargetID),
		input.CheckText("tempo", row.Tempo, input.MaxName), validateScaling(row.Scaled),
		input.CheckText("reason", row.Why, input.MaxNote), input.CheckText("reason", row.Because, input.MaxNote),
		input.CheckLength("note", row.Note, importer.MaxNote), // Repeating an imported workout copies its rows' notes.
		input.CheckRange("rest_s", "An exercise's rest in seconds", float64(row.RestSeconds), 1, coach.MaxRestSeconds),
	)
}

// checkNote lets an imported note be longer than one typed here.
func checkNote(ownerID, note string) error {
	if err := input.CheckText("note", note, input.MaxNote); err == nil || !ImportedID.MatchString(ownerID) {
		return err
	}
	return input.CheckLength("note", note, importer.MaxNote)
}
