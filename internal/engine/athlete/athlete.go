// Package athlete holds what a person has told the app, apart from their workouts.
package athlete

import (
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/heart"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// Athlete is a person's preferences, gyms, constraints, plans and exercises.
type Athlete struct {
	Preferences Preferences              `json:"preferences"`
	Gyms        []gym.Gym                `json:"gyms"`
	Constraints []eligibility.Constraint `json:"constraints,omitempty"`
	Exceptions  []eligibility.Exception  `json:"exceptions,omitempty"`
	Plans       []plan.Plan              `json:"plans,omitempty"`
	Custom      []CustomExercise         `json:"custom_exercises,omitempty"`
	Exercises   []ExerciseSettings       `json:"exercise_settings,omitempty"`
}

// Goal steers the planner's sets, reps and rests.
type Goal string

// Goals.
const (
	General   Goal = "general"
	Strength  Goal = "strength"
	Muscle    Goal = "muscle"
	Endurance Goal = "endurance"
)

// Preferences are the person's settings.
type Preferences struct {
	Unit measure.Unit `json:"unit"`
	// DistanceUnit is empty until the person chooses. Miles then go with pounds.
	DistanceUnit measure.DistanceUnit `json:"distance_unit,omitempty"`
	// MaxHR gives the heart-rate zones their beats.
	MaxHR heart.Max `json:"max_hr,omitempty"`
	// WeekStarts is a weekday in lower case. Empty is Monday.
	WeekStarts string `json:"week_starts,omitempty"`
	// Zone is empty, meaning UTC, until a browser or the person names one.
	Zone string `json:"timezone,omitempty"`
	Goal Goal   `json:"goal"`
	// Experience is empty until the person says. Athlete.Experience then infers it.
	Experience Experience `json:"experience,omitempty"`
	// RestSeconds overrides the engine's rest when a row names none.
	RestSeconds int `json:"rest_s,omitempty"`
	// NoWarmups leaves out the warm-up sets of lifts, other than those that a plan spells out.
	NoWarmups bool `json:"no_warmups,omitempty"`
	// DeloadFrom is the local date on which the person's own deload week begins.
	DeloadFrom string `json:"deload_from,omitempty"`
	// Notes are for the agent to remember.
	Notes string `json:"notes,omitempty"`
	// Gym is the id of the current gym.
	Gym string `json:"gym"`
	// Trip is set while the current gym is only for a time.
	Trip Trip `json:"trip,omitzero"`
	// NextGym is a switch that waits for its date.
	NextGym NextGym `json:"next_gym,omitzero"`
}

// Trip is a stay at another gym. After the local date Until, the gym with the id Usual returns.
type Trip struct {
	Until string `json:"until"`
	Usual string `json:"usual_gym"`
}

// NextGym makes the gym with an id the current one on the local date From, for good or until a date.
type NextGym struct {
	Gym   string `json:"gym"`
	From  string `json:"from"`
	Until string `json:"until,omitempty"`
}

// CustomExercise is a movement the person named. It takes its profile from Like.
type CustomExercise struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Like string `json:"like,omitempty"`
	// Tracking applies when it is like nothing.
	Tracking string `json:"tracking,omitempty"`
}

// Opinion is a like or a dislike.
type Opinion string

// Opinions.
const (
	Neutral Opinion = ""
	Like    Opinion = "like"
	Dislike Opinion = "dislike"
)

// ExerciseSettings is what the person has set for one exercise.
type ExerciseSettings struct {
	Exercise   string  `json:"exercise"`
	Opinion    Opinion `json:"opinion,omitempty"`
	PinnedNote string  `json:"pinned_note,omitempty"`
	// Video is a link of the person's choosing, which Rerack never opens.
	Video string `json:"video,omitempty"`
	// RestSeconds applies wherever a plan's slot gives none.
	RestSeconds int `json:"rest_s,omitempty"`
	// Rule and TrainingMaxes apply outside plans.
	Rule          plan.Rule          `json:"rule,omitzero"`
	TrainingMaxes []plan.DatedWeight `json:"training_maxes,omitempty"`
	// Overrides are manual next weights, each spent by the first session after it.
	Overrides []plan.DatedWeight `json:"overrides,omitempty"`
}

// Units is the units that the person reads and types.
func (p *Preferences) Units() measure.Units { return p.Unit.With(p.DistanceUnit) }

// Wording labels targets and sets for the person.
func (p *Preferences) Wording() workout.Wording {
	return workout.Wording{MaxHR: p.MaxHR}.In(p.Units())
}
