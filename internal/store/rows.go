package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
	"unique"

	tenantdb "rerack/db/tenant"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
	"rerack/internal/zones"
)

// storedDetails is a workout's details column.
type storedDetails struct {
	*workout.Details
	MergedTaps map[string]string `json:"merged_taps,omitempty"`
	Week       int               `json:"week,omitempty"`
	Lap        int               `json:"lap,omitempty"`
	RecordedAs string            `json:"recorded_as,omitempty"`
	Joined     *workout.Joined   `json:"joined,omitempty"`
	// StartUnknown is always written, so nil tells a row of the first release.
	StartUnknown *bool `json:"start_unknown"`
}

func workoutFromRows(row tenantdb.Workout, sets []tenantdb.Set) (*workout.Workout, error) {
	w := &workout.Workout{
		ID:        row.ID,
		Name:      row.Name,
		Status:    workout.Status(row.Status),
		Revision:  row.Revision,
		Origin:    row.Origin,
		Date:      row.LocalDate.Format(time.DateOnly),
		Zone:      row.Timezone,
		StartedAt: row.StartedAt.UTC(),
		EndedAt:   orZero(row.EndedAt).UTC(),
		DeletedAt: orZero(row.DeletedAt).UTC(),
		Gym:       orZero(row.GymID),
		Plan:      orZero(row.PlanID),
		Day:       orZero(row.DayID),
		RowsMade:  int(row.RowsMade),
	}
	details := storedDetails{Details: &w.Details}
	if err := errors.Join(json.Unmarshal(row.Prescription, &w.Rows), json.Unmarshal(row.Details, &details)); err != nil {
		return nil, fmt.Errorf("workout %s: %w", row.ID, err)
	}
	w.MergedTaps, w.Week, w.Lap = details.MergedTaps, details.Week, details.Lap
	w.RecordedAs, w.Joined = details.RecordedAs, details.Joined
	w.StartUnknown = *cmp.Or(details.StartUnknown, new(workout.WasDateAlone(w, zones.Start(w))))
	slices.SortFunc(sets, func(a, b tenantdb.Set) int { return cmp.Compare(a.Position, b.Position) })
	w.Sets = slices.Grow(w.Sets, len(sets))
	for _, set := range sets {
		w.Sets, w.Revision = append(w.Sets, setFromRow(set)), max(w.Revision, set.Revision)
	}
	return w, nil
}

func workoutRow(w *workout.Workout) (tenantdb.PutWorkoutParams, error) {
	date, dateErr := time.Parse(time.DateOnly, w.Date)
	details, detailsErr := json.Marshal(storedDetails{&w.Details, w.MergedTaps, w.Week, w.Lap, w.RecordedAs, w.Joined, &w.StartUnknown})
	prescription, rowsErr := json.Marshal(w.Rows)
	return tenantdb.PutWorkoutParams{
		ID:           w.ID,
		Status:       string(w.Status),
		Revision:     w.Revision,
		Name:         w.Name,
		Origin:       w.Origin,
		LocalDate:    date,
		Timezone:     w.Zone,
		StartedAt:    w.StartedAt,
		EndedAt:      timeOrNull(w.EndedAt),
		DeletedAt:    timeOrNull(w.DeletedAt),
		GymID:        orNull(w.Gym),
		PlanID:       orNull(w.Plan),
		DayID:        orNull(w.Day),
		Details:      details,
		Prescription: prescription,
		RowsMade:     int32(w.RowsMade),
	}, errors.Join(dateErr, detailsErr, rowsErr)
}

func setFromRow(row tenantdb.Set) workout.Set {
	return workout.Set{
		ID:  row.ID,
		Row: row.RowID,
		// A long history names the same few exercises thousands of times.
		Exercise: unique.Make(row.Exercise).Value(),
		At:       row.DoneAt.UTC(),
		Target:   int(orZero(row.Target)),
		Measures: workout.Measures{
			Weight:  measure.Of(orZero(row.Weight), measure.Unit(orZero(row.Unit))),
			Reps:    int(orZero(row.Reps)),
			Seconds: orZero(row.DurationS),
			Metres:  orZero(row.DistanceM),
			RPE:     orZero(row.Rpe),
			AvgHR:   int(orZero(row.AvgHr)),
			Side:    movement.Side(orZero(row.Side)),
			Kind:    workout.Kind(orZero(row.Kind)),
			Band:    orZero(row.Band),
		},
		Note:    orZero(row.Note),
		Flagged: row.Flagged,
	}
}

func setRow(w *workout.Workout, position int) tenantdb.PutSetParams {
	set := w.Sets[position]
	weight := measure.Of(set.Value, set.Unit)
	return tenantdb.PutSetParams{
		ID:        set.ID,
		WorkoutID: w.ID,
		Position:  int32(position),
		Revision:  w.Revision,
		RowID:     set.Row,
		Exercise:  set.Exercise,
		DoneAt:    set.At,
		Kind:      orNull(string(set.Kind)),
		Side:      orNull(string(set.Side)),
		Weight:    orNull(weight.Value),
		Unit:      orNull(string(weight.Unit)),
		Reps:      orNull(int32(set.Reps)),
		DurationS: orNull(set.Seconds),
		DistanceM: orNull(set.Metres),
		Rpe:       orNull(set.RPE),
		AvgHr:     orNull(int32(set.AvgHR)),
		Band:      orNull(set.Band),
		Note:      orNull(set.Note),
		Flagged:   set.Flagged,
		Target:    orNull(int32(set.Target)),
	}
}

func orZero[T any](nullable *T) T {
	var value T
	if nullable != nil {
		value = *nullable
	}
	return value
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func timeOrNull(t time.Time) *time.Time {
	if t.IsZero() {
		return nil
	}
	return &t
}
