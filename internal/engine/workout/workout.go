// Package workout holds a workout's prescription and its logged sets, and
// derives from the two what is still to do.
package workout

import (
	"maps"
	"slices"
	"time"

	"rerack/internal/engine/heart"
	"rerack/internal/engine/movement"
)

// Status is where a workout is in its life.
type Status string

// Statuses.
const (
	Draft    Status = "draft"
	Live     Status = "live"
	Finished Status = "finished"
)

// Origins other than an import, whose origin is its batch id.
const (
	Demo = "demo"
	Own  = "own"
)

// Workout is one session, drafted, live or finished.
type Workout struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Status   Status `json:"status"`
	Revision int64  `json:"revision"`
	Origin   string `json:"origin"`

	// Date is local to Zone and fixed at the start, so moving never re-dates history.
	Date      string    `json:"date"`
	Zone      string    `json:"timezone"`
	StartedAt time.Time `json:"started_at"`
	EndedAt   time.Time `json:"ended_at,omitzero"`
	// DeletedAt is set while the workout waits in the bin.
	DeletedAt time.Time `json:"deleted_at,omitzero"`

	Gym  string `json:"gym,omitempty"`
	Plan string `json:"plan,omitempty"`
	Day  string `json:"day,omitempty"`
	// Week is the week of the plan that it is for, from 1, and Lap how often the plan had been moved back by then.
	Week int `json:"week,omitempty"`
	Lap  int `json:"lap,omitempty"`

	Details
	// RecordedAs is the format or service that brought what a device recorded, and empty for what a person logged.
	RecordedAs string `json:"recorded_as,omitempty"`
	// Joined is nil unless other recordings of the same training have become part of it.
	Joined *Joined `json:"joined,omitempty"`

	Rows []Row `json:"rows,omitempty"`
	// RowsMade counts every row there has been, so that no row id is used twice.
	RowsMade int `json:"rows_made,omitempty"`
	// Sets are in the order they were done.
	Sets []Set `json:"sets,omitempty"`
	// MergedTaps leads from the id of a tap that repeated a set to that set's. It is stored, but not exported.
	MergedTaps map[string]string `json:"-"`
}

// Details is what is said or measured about a workout as a whole.
type Details struct {
	// Type is a word such as ride or run; empty for lifting.
	Type     string  `json:"type,omitempty"`
	Notes    string  `json:"notes,omitempty"`
	RPE      float64 `json:"rpe,omitempty"`
	AvgWatts float64 `json:"avg_watts,omitempty"`
	AvgHR    int     `json:"avg_hr,omitempty"`
	MaxHR    int     `json:"max_hr,omitempty"`
	Calories int     `json:"calories,omitempty"`
	// HeartRates is what a watch recorded of the time at each rate.
	HeartRates heart.Times `json:"seconds_at_bpm,omitempty"`
	// DurationStated is the person's word for a duration that would otherwise look like a clock left running.
	DurationStated bool `json:"duration_stated,omitempty"`
	// StartUnknown means that nobody gave the time of day, so StartedAt only places the workout on its date.
	StartUnknown bool `json:"start_unknown,omitempty"`
	// ApartFrom is the person's word that some workouts are other training: a moment of each recording, or else the id, with spaces between.
	ApartFrom string `json:"apart_from,omitempty"`
	// Away marks a workout on a trip or in a makeshift gym, whose machines are not those of the imported workouts.
	Away bool `json:"away,omitempty"`
	// Flag says what is doubtful about an imported workout.
	Flag string `json:"flag,omitempty"`
	// LoadPercent is the share of their planned weights that exercises get in this workout; 0 is all of it.
	LoadPercent float64 `json:"load_percent,omitempty"`
	// Unavailable is nil unless the workout has to do without some of the gym's equipment.
	Unavailable *Unavailable `json:"unavailable,omitempty"`
	// Rest is the person's change to the rest that follows one set.
	Rest RestChange `json:"rest,omitzero"`
	// SetsCut is how many fewer working sets a plan's day has than it was offered with. It is negative if it has more.
	SetsCut int `json:"sets_cut,omitempty"`
	// Removed is the exercises that the person took out, sorted, so that a replan does not bring them back. It is never changed in place.
	Removed []string `json:"removed,omitempty"`
	// OffPlan is the person's word that the workout is no day of a plan, so that it is never taken for one.
	OffPlan bool `json:"off_plan,omitempty"`
	// Asked is what a draft was asked to be, for shuffling it.
	Asked Asked `json:"asked,omitzero"`
}

// Asked is the time and the focus that were asked of a draft.
type Asked struct {
	Minutes int `json:"minutes,omitempty"`
	// Focus is the words that were given, with commas between.
	Focus string `json:"focus,omitempty"`
}

// RestChange lengthens, shortens or skips the rest after a set.
type RestChange struct {
	AfterSet string `json:"after_set"`
	Seconds  int    `json:"seconds,omitempty"`
	Skipped  bool   `json:"skipped,omitempty"`
}

// Row is one exercise in a workout. Its logged sets are the workout's sets that name it.
type Row struct {
	ID       string `json:"id"`
	Exercise string `json:"exercise"`
	// Slot is the plan slot whose progression this row follows.
	Slot string `json:"slot,omitempty"`
	// InPlaceOf is the exercise that this one was swapped in for.
	InPlaceOf string `json:"in_place_of,omitempty"`
	// Targets holds those already answered too, so a miss can be judged later.
	Targets []Target `json:"targets,omitempty"`
	// TargetIDs keeps each target's id through edits. Until the first, ids count from 1.
	TargetIDs   []int `json:"target_ids,omitempty"`
	RestSeconds int   `json:"rest_s,omitempty"`
	// Superset is a label shared by neighbouring rows that alternate.
	Superset string `json:"superset,omitempty"`
	Note     string `json:"note,omitempty"`
	// Tempo is text such as 3-1-0.
	Tempo string `json:"tempo,omitempty"`
	// Test makes the best set the exercise's new training max, and NeedsMax marks sets that wait for one.
	Test     bool `json:"test,omitempty"`
	NeedsMax bool `json:"needs_max,omitempty"`
	// StrongerBand marks a row that asked for one, since few people name their bands.
	StrongerBand bool `json:"stronger_band,omitempty"`
	// Guessed marks an exercise that a watch named. Its sets are flagged until the person accepts or corrects it.
	Guessed bool `json:"guessed,omitempty"`
	// Added marks work outside the prescription.
	Added bool `json:"added,omitempty"`
	// OnlySide is the side that a constraint has kept the targets to, so that its end can give the other back.
	OnlySide movement.Side `json:"only_side,omitempty"`
	// Uncounted says why the row is left out of progression: deload, rehab, lighter, finisher or cut_short.
	Uncounted string `json:"uncounted,omitempty"`
	// Scaled is nil unless the loads were changed for the day.
	Scaled *Scaling `json:"scaled,omitempty"`
	// Estimated marks loads that are a guess, and not from this lift's own history.
	Estimated bool `json:"estimated,omitempty"`
	// Adapts is how far what is left may follow the sets just lifted. The sets of the first Absorbed targets
	// are not followed, since what is left was set after them.
	Adapts   Adapts `json:"adapts,omitempty"`
	Absorbed int    `json:"absorbed,omitempty"`
	// Adjusted says why what is left is not as planned. Only an adapted copy, which is never stored, has it.
	Adjusted string `json:"-"`
	// Why explains the choice of movement, Because the numbers.
	Why     string `json:"why,omitempty"`
	Because string `json:"because,omitempty"`
}

// Clone returns a copy that shares nothing with w.
func (w *Workout) Clone() *Workout {
	if w == nil {
		return nil
	}
	clone := *w
	clone.Sets = slices.Clone(w.Sets)
	clone.MergedTaps = maps.Clone(w.MergedTaps)
	clone.Rows = slices.Clone(w.Rows)
	for i := range clone.Rows {
		clone.Rows[i].Targets = slices.Clone(clone.Rows[i].Targets)
		clone.Rows[i].TargetIDs = slices.Clone(clone.Rows[i].TargetIDs)
	}
	return &clone
}

// Row returns the row with an id, or nil.
func (w *Workout) Row(id string) *Row {
	for i := range w.Rows {
		if w.Rows[i].ID == id {
			return &w.Rows[i]
		}
	}
	return nil
}

// Logged returns the sets of one row, in the order they were done.
func (w *Workout) Logged(row string) []Set {
	count := 0
	for i := range w.Sets {
		if w.Sets[i].Row == row {
			count++
		}
	}
	sets := slices.Grow([]Set(nil), count)
	for i := 0; len(sets) < count; i++ {
		if w.Sets[i].Row == row {
			sets = append(sets, w.Sets[i])
		}
	}
	return sets
}
