// Package plan describes training plans: days of slots, each with a progression rule.
package plan

import (
	"slices"
	"time"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/workout"
)

// Status says whether a plan picks the next workout. At most one is Active.
type Status string

// Statuses.
const (
	Saved    Status = "saved"
	Active   Status = "active"
	Paused   Status = "paused"
	Archived Status = "archived"
)

// Plan is a cycle of days, or days tied to weekdays. A template is a plan of one day.
type Plan struct {
	ID          string `json:"id,omitempty"`
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	Status      Status `json:"status,omitempty"`
	Revision    int64  `json:"revision,omitempty"`
	Days        []Day  `json:"days"`
	// Blocks repeat in order. A week is one pass through Days.
	Blocks        []Block       `json:"blocks,omitempty"`
	TrainingMaxes []DatedWeight `json:"training_maxes,omitempty"`
	// EndsOn is a local date, such as a meet's, that falls in the last week. The weeks count back from it.
	EndsOn string `json:"ends_on,omitempty"`
	// StartsOn is the local date from which the plan was last started, or until which it is put off.
	StartsOn string `json:"starts_on,omitempty"`
	// Pauses are the times in which it was not run. Days that it went past in them are off.
	Pauses []Pause `json:"pauses,omitempty"`
	// Scheduled is the date on which a template is to be done.
	Scheduled Scheduled `json:"scheduled,omitzero"`
	// Position and Passed are where the schedule starts from: the days finished or skipped by workouts that
	// do not carry their week. Passed is kept only on fixed weekdays. Read the place with ScheduleOf.
	Position int      `json:"position,omitempty"`
	Passed   []Passed `json:"passed,omitempty"`
	// Marks are by week and day, as "3/d2".
	Marks map[string]Mark `json:"marks,omitempty"`
	Move  Move            `json:"move,omitzero"`
	// AddedAt is when the plan was first saved, if that is known.
	AddedAt time.Time `json:"added_at,omitzero"`
	// Rewritten is when an edit gave a slot a weight, or reps, a time or a distance, that it still has. Its rule starts again from there.
	Rewritten map[string]time.Time `json:"rewritten,omitempty"`
	// Origin is nil unless the plan was generated around a sore spot.
	Origin *Origin `json:"origin,omitempty"`

	// ahead is each day's next turn. Only a pinned copy, which is never stored, has it.
	ahead []Turn
}

// Passed is the last week in which a day was finished or skipped.
type Passed struct {
	Day string `json:"day"`
	// Week is the date of its Monday.
	Week string `json:"week"`
}

// Day is one workout of a plan.
type Day struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name"`
	// Weekday is "monday" to "sunday", on every day of a plan or on none.
	Weekday string `json:"weekday,omitempty"`
	Slots   []Slot `json:"slots"`
}

// Slot is one exercise of a day. Slots that share an ID share their progression,
// as the squat does on both days of a 5×5.
type Slot struct {
	ID       string `json:"id,omitempty"`
	Exercise string `json:"exercise"`
	// Sets, Reps, RepsMax, Seconds and Metres describe equal sets. Targets replaces them.
	Sets        int              `json:"sets,omitempty"`
	Reps        int              `json:"reps,omitempty"`
	RepsMax     int              `json:"reps_max,omitempty"`
	Seconds     float64          `json:"duration_s,omitempty"`
	Metres      float64          `json:"distance_m,omitempty"`
	Targets     []workout.Target `json:"targets,omitempty"`
	Rule        Rule             `json:"rule,omitzero"`
	RestSeconds int              `json:"rest_s,omitempty"`
	Superset    string           `json:"superset,omitempty"`
	Note        string           `json:"note,omitempty"`
	// Tempo is text such as 3-1-0.
	Tempo string `json:"tempo,omitempty"`
	// MaxFrom is another exercise, whose training max this slot's percentages are of.
	MaxFrom string `json:"max_from,omitempty"`
	// Test makes the best set done the exercise's new training max.
	Test bool `json:"test,omitempty"`
	// Weeks says how the slot differs week by week. Read it with SlotInWeek.
	Weeks []SlotWeek `json:"weeks,omitempty"`
}

// Block is a run of weeks.
type Block struct {
	Name   string `json:"name"`
	Weeks  int    `json:"weeks"`
	Deload bool   `json:"deload,omitempty"`
}

// DatedWeight is a training max or a manual next weight, in force from At.
type DatedWeight struct {
	Exercise string `json:"exercise"`
	Slot     string `json:"slot,omitempty"`
	measure.Weight
	At time.Time `json:"at,omitzero"`
}

// SameLift reports whether two weights are for the same exercise and slot.
func (w DatedWeight) SameLift(other DatedWeight) bool {
	return w.Exercise == other.Exercise && w.Slot == other.Slot
}

// InForce keeps the last entry for each lift of a dated series.
func InForce(series []DatedWeight) []DatedWeight {
	var latest []DatedWeight
	for i, weight := range series {
		if !slices.ContainsFunc(series[i+1:], weight.SameLift) {
			latest = append(latest, weight)
		}
	}
	return latest
}
