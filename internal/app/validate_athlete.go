package app

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"rerack/internal/app/input"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/heart"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
)

// MaxExerciseName leaves room for what an import adds to a name, such as " (my own)".
const MaxExerciseName = 300

// ValidateAthlete refuses preferences, gyms, constraints, plans and exercises that no page or tool could have made.
func ValidateAthlete(a *athlete.Athlete) error {
	if a.Gym().ID == "" {
		return fault.Invalid("gym", "The current gym is not among the gyms.")
	}
	return cmp.Or(
		validatePreferences(a.Preferences),
		input.CheckEach("gym", a.Gyms, func(g *gym.Gym) (string, error) { return g.ID, validateGym(g) }),
		input.CheckEach("plan", a.Plans, func(p *plan.Plan) (string, error) { return p.ID, p.Validate() }),
		input.CheckEach("constraint", a.Constraints, func(c *eligibility.Constraint) (string, error) { return c.ID, validateConstraint(c) }),
		input.CheckEach("exception", a.Exceptions, func(x *eligibility.Exception) (string, error) {
			return strings.TrimSpace(x.Constraint + " " + x.Exercise), input.CheckWeight("cap", x.Cap)
		}),
		input.CheckEach("custom exercise", a.Custom, func(c *athlete.CustomExercise) (string, error) { return c.ID, validateCustom(c) }),
		input.CheckEach("exercise's settings", a.Exercises, func(s *athlete.ExerciseSettings) (string, error) { return s.Exercise, ValidateSettings(s) }),
	)
}

func validatePreferences(p athlete.Preferences) error {
	return cmp.Or(
		input.CheckWeight("unit", measure.Of(1, p.Unit)), input.CheckIDs(p.Zone), input.CheckText("notes", p.Notes, input.MaxNote), validateDates(p),
		checkChoice("distance_unit", p.DistanceUnit, measure.Km, measure.Mi),
		input.CheckRange("max_hr", "A maximum heart rate", float64(p.MaxHR), heart.LowestMax, heart.HighestMax),
		checkChoice("week_starts", p.WeekStarts, plan.Weekdays()...),
		checkChoice("goal", p.Goal, athlete.General, athlete.Strength, athlete.Muscle, athlete.Endurance),
		checkChoice("experience", p.Experience, athlete.NewToLifting, athlete.SomeExperience, athlete.Experienced),
		input.CheckRange("rest_s", "The default rest in seconds", float64(p.RestSeconds), 5, 1800),
	)
}

func validateDates(p athlete.Preferences) error {
	for _, date := range []string{p.Trip.Until, p.NextGym.From, p.NextGym.Until, p.DeloadFrom} {
		if _, err := time.Parse(time.DateOnly, date); err != nil && date != "" {
			return fault.Invalid("until", "%.40q is not a date like 2025-06-03.", date)
		}
	}
	if p.Trip.Until == "" && p.Trip.Usual != "" || p.NextGym.From == "" && p.NextGym != (athlete.NextGym{}) {
		return fault.Invalid("until", "A stay at another gym has a date.")
	}
	return input.CheckIDs(p.Trip.Usual, p.NextGym.Gym)
}

func validateGym(g *gym.Gym) error {
	known := movement.AllEquipment()
	if len(g.Equipment) > len(known) {
		return fault.Invalid("equipment", "A gym lists each piece of equipment once.")
	}
	for _, item := range g.Equipment {
		if !slices.Contains(known, item) {
			return fault.Invalid("equipment", "%.40q is not equipment that Rerack knows.", item)
		}
	}
	return cmp.Or(input.CheckName(g.Name, input.MaxName), g.Loads.Validate())
}

func validateConstraint(c *eligibility.Constraint) error {
	if c.Severity.Rank() == 0 {
		return fault.Invalid("severity", "%.40q is not a severity.", c.Severity)
	}
	if !slices.Contains(movement.Regions(), c.Region) {
		return fault.Invalid("region", "%.40q is not a joint or a muscle.", c.Region)
	}
	return cmp.Or(
		checkChoice("side", c.Side, movement.Left, movement.Right, movement.Both),
		input.CheckText("label", c.Label, input.MaxName), input.CheckText("note", c.Note, input.MaxNote), input.CheckTimes(c.CreatedAt, c.ExpiresAt, c.ResolvedAt, c.EasedAt),
	)
}

func validateCustom(c *athlete.CustomExercise) error {
	if !strings.HasPrefix(c.ID, "custom-") {
		return fault.Invalid("id", "A custom exercise's id starts with custom-.")
	}
	return cmp.Or(input.CheckName(c.Name, MaxExerciseName), input.CheckIDs(c.Like), checkChoice("tracking", movement.Tracking(c.Tracking),
		movement.LoadAndReps, movement.BodyPlusLoad, movement.Assisted, movement.RepsOnly, movement.Time, movement.TimeAndDistance))
}

// ValidateSettings refuses an exercise's settings that no page or tool could have made.
func ValidateSettings(s *athlete.ExerciseSettings) error {
	for _, weight := range slices.Concat(s.TrainingMaxes, s.Overrides) {
		if err := weight.Validate(); err != nil {
			return err
		}
	}
	return cmp.Or(
		s.Rule.Validate(), checkChoice("opinion", s.Opinion, athlete.Like, athlete.Dislike), input.CheckText("note", s.PinnedNote, input.MaxNote),
		input.CheckRange("rest_s", "An exercise's rest in seconds", float64(s.RestSeconds), 1, coach.MaxRestSeconds), input.CheckLink("video", s.Video),
	)
}
