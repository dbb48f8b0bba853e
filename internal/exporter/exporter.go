// Package exporter writes workouts as CSV, in Rerack's layout or Strong's.
package exporter

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"time"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
	"rerack/internal/importer/sheet"
	"rerack/internal/zones"
)

// CSV writes one row for each set, with its numbers and units as they were typed.
// A finished workout without sets has one row with no exercise.
func CSV(out io.Writer, workouts []*workout.Workout, lib *movement.Library) error {
	// Without the byte order mark Excel garbles accents.
	if _, err := io.WriteString(out, "\ufeff"); err != nil {
		return fmt.Errorf("write CSV: %w", err)
	}
	header := []string{
		"date", "workout_id", "workout", "exercise", "kind", "weight", "unit", "reps", "duration_s", "distance_m", "rpe", "notes",
		"side", "flagged", "logged_at", "row", "superset", "exercise_notes", "started_at", "ended_at", "timezone", "workout_type", "workout_notes",
		"avg_watts", "avg_hr", "calories", "max_hr", "workout_rpe", "duration_stated", "set_avg_hr", "seconds_at_bpm", "band", "start_unknown",
	}
	return write(out, header, workouts, func(w *workout.Workout, zone *time.Location) (records [][]string) {
		sets, ended, stated := w.Sets, moment(w.End().Add(workout.OffClock(w)), zone), yes(w.DurationStated || w.Seconds() > workout.LeftRunningAfter.Seconds())
		if len(sets) == 0 && w.Status == workout.Finished {
			sets = []workout.Set{{}}
		}
		rates := w.HeartRates
		for _, set := range sets {
			row := w.Row(set.Row)
			if row == nil {
				row = &workout.Row{}
			}
			records = append(records, []string{
				w.Date, sheet.Guard(w.ID), sheet.Guard(w.Name), sheet.Guard(lib.Get(set.Exercise).Name), string(set.Kind),
				number(set.Value), string(set.Unit), number(float64(set.Reps)), number(set.Seconds), number(set.Metres), number(set.RPE), sheet.Guard(set.Note),
				string(set.Side), yes(set.Flagged), moment(set.At, zone), sheet.Guard(set.Row), sheet.Guard(row.Superset), sheet.Guard(row.Note),
				moment(w.StartedAt, zone), ended, zone.String(), sheet.Guard(w.Type), sheet.Guard(w.Notes),
				number(w.AvgWatts), number(float64(w.AvgHR)), number(float64(w.Calories)), number(float64(w.MaxHR)), number(w.RPE), stated,
				number(float64(set.AvgHR)), string(rates), sheet.Guard(set.Band), yes(w.StartUnknown),
			})
			rates = "" // It is long, so only the first row has it.
		}
		return records
	})
}

// Strong writes the layout of Strong for iOS, which other trackers read. It names
// no units, so every weight is in unit, and distances are in the kilometres or miles that go with it.
func Strong(out io.Writer, workouts []*workout.Workout, lib *movement.Library, unit measure.Unit) error {
	header := []string{"Date", "Workout Name", "Duration", "Exercise Name", "Set Order", "Weight", "Reps", "Distance", "Seconds", "Notes", "Workout Notes", "RPE"}
	_, long := measure.LongUnit(unit)
	return write(out, header, workouts, func(w *workout.Workout, zone *time.Location) (records [][]string) {
		for _, row := range w.Rows {
			working := 0
			for i, set := range w.Logged(row.ID) {
				order := strongMark(set.Kind)
				if order == "" {
					working++
					order = strconv.Itoa(working)
				}
				note, workoutNote := joinNotes(set.BandLabel(), set.Note), ""
				if i == 0 {
					note = joinNotes(row.Note, note)
				}
				if len(records) == 0 {
					workoutNote = w.Notes
				}
				records = append(records, []string{
					w.StartedAt.In(zone).Format(time.DateTime), sheet.Guard(w.Name), strongDuration(w), sheet.Guard(lib.Get(set.Exercise).Name), order,
					rounded(set.In(unit)), strconv.Itoa(set.Reps), rounded(set.Metres / long), rounded(set.Seconds),
					sheet.Guard(note), sheet.Guard(workoutNote), number(set.RPE),
				})
			}
		}
		return records
	})
}

func write(out io.Writer, header []string, workouts []*workout.Workout, records func(*workout.Workout, *time.Location) [][]string) error {
	table := csv.NewWriter(out)
	err := table.WriteAll([][]string{header})
	for i := 0; i < len(workouts) && err == nil; i++ {
		err = table.WriteAll(records(workouts[i], zones.Stored(workouts[i].Zone)))
	}
	if err != nil {
		return fmt.Errorf("write CSV: %w", err)
	}
	return nil
}

func strongMark(kind workout.Kind) string {
	return map[workout.Kind]string{workout.Warmup: "W", workout.Drop: "D", workout.Failure: "F"}[kind]
}

func strongDuration(w *workout.Workout) string {
	length := time.Duration(w.Seconds() * float64(time.Second))
	// A run that was told by its sets alone lasted as long as they did.
	if length == 0 && w.Type != "" {
		for _, set := range w.Sets {
			length += time.Duration(set.Seconds * float64(time.Second))
		}
	}
	switch minutes := int(length.Round(time.Minute).Minutes()); {
	case length < time.Minute:
		return fmt.Sprintf("%ds", int(length.Seconds()))
	case minutes < 60:
		return fmt.Sprintf("%dm", minutes)
	default:
		return fmt.Sprintf("%dh %dm", minutes/60, minutes%60)
	}
}

func joinNotes(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + "\n" + second
}

func yes(value bool) string {
	if value {
		return "yes"
	}
	return ""
}

// number is exact, and empty for a measure that is absent.
func number(value float64) string {
	if value == 0 {
		return ""
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

func rounded(value float64) string { return strconv.FormatFloat(measure.Round(value, 6), 'f', -1, 64) }

func moment(t time.Time, zone *time.Location) string {
	if t.IsZero() {
		return ""
	}
	return t.In(zone).Format("2006-01-02T15:04:05.999Z07:00")
}
