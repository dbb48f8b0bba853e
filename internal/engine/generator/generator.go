// Package generator builds a training block for one person: a split for their days, lifts that
// they can do and already know, and as many sets as their time and experience allow.
// The same person and request always give the same plan.
package generator

import (
	"cmp"
	"slices"
	"time"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/planner"
)

// Limits of a request, and what it is when left out.
const (
	MaxDays        = 7
	MinMinutes     = 10
	MaxMinutes     = 180
	DefaultDays    = 3
	DefaultMinutes = 45
)

// BuildWeeks is how many weeks the sets grow for. A deload week follows.
const BuildWeeks = 4

// Request is what a plan is asked to be. A goal or experience that is left out is the person's own.
type Request struct {
	// Days is workouts a week, and Minutes the most that one may take.
	Days, Minutes int
	Goal          athlete.Goal
	Experience    athlete.Experience
	// Priorities are muscles to favour.
	Priorities []movement.Muscle
	// Split is left out for the one that suits the days.
	Split Split
}

// Block is a generated plan, with what it adds up to.
type Block struct {
	Plan plan.Plan
	// Sets lists the muscles that are trained, upper body first.
	Sets []MuscleSets
	// Minutes is the longest that each day can take, warm-ups and rests included.
	Minutes []int
	// Notes say where the plan falls short of the request, and why.
	Notes []string
	// Spared are the regions for whose sake lifts are left out.
	Spared []movement.Region
}

// MuscleSets is a muscle's working sets in each week, the deload last. A lift that it only helps in counts half.
type MuscleSets struct {
	Muscle movement.Muscle
	Weeks  []float64
}

// builder is a week being filled at its hardest, which is the last before the deload.
type builder struct {
	Request
	person planner.Input
	// options are the movements that may be used, and merits how good a choice each is on its own.
	options []*movement.Movement
	merits  map[*movement.Movement]float64
	days    []*day
}

// Generate builds a block for a person, for the gym and the constraints that will last.
func Generate(a *athlete.Athlete, lib *movement.Library, hist *history.Index, now time.Time, req Request) (Block, error) {
	a, passing := lasting(a, now)
	if req.Days == 0 && req.Split == UpperLower {
		req.Days = 4
	}
	req.Days, req.Minutes = cmp.Or(req.Days, DefaultDays), cmp.Or(req.Minutes, DefaultMinutes)
	req.Goal, req.Experience = cmp.Or(req.Goal, a.Preferences.Goal, athlete.General), cmp.Or(req.Experience, a.Experience(hist))
	switch {
	case req.Days < 1 || req.Days > MaxDays:
		return Block{}, fault.Invalid("days", "A week has room for 1 to %d workouts.", MaxDays)
	case req.Split == UpperLower && req.Days < 2, req.Split == PushPullLegs && req.Days < 3:
		return Block{}, fault.Invalid("split", "That split needs more days a week. Add days, or train the full body.")
	case req.Minutes < MinMinutes || req.Minutes > MaxMinutes:
		return Block{}, fault.Invalid("minutes", "A workout can take %d to %d minutes.", MinMinutes, MaxMinutes)
	}
	req.Priorities = slices.DeleteFunc(movement.Muscles(), func(m movement.Muscle) bool { return !slices.Contains(req.Priorities, m) })
	asked := *a
	asked.Preferences.Experience = req.Experience
	b := &builder{Request: req, person: planner.Input{
		Athlete: &asked, Library: lib, History: hist, Now: now, Judge: eligibility.NewJudge(a.Constraints, a.Exceptions, a.Gym(), now),
	}}
	for _, usable := range []func(planner.Input, *movement.Movement) bool{common, lastResort} {
		b.gather(usable)
		b.days = nil
		for _, t := range b.split() {
			b.days = append(b.days, &day{template: t})
		}
		if b.fill(); !slices.ContainsFunc(b.days, func(d *day) bool { return len(d.lifts) == 0 }) {
			block := b.block()
			block.Notes, block.Spared = append(block.Notes, passing...), spared(a.Constraints)
			return block, nil
		}
	}
	return Block{}, fault.New(fault.NotEligible, "No plan can be built: your sore spots, gym and dislikes leave no exercise that is fit for one.")
}

func spared(constraints []eligibility.Constraint) (regions []movement.Region) {
	for _, c := range constraints {
		if c.Severity != eligibility.Nagging && !slices.Contains(regions, c.Region) {
			regions = append(regions, c.Region)
		}
	}
	return regions
}
