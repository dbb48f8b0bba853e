// Package coach writes and edits a workout's prescription. Every route into a
// workout comes through it, so that each keeps the same rules: only eligible
// movements, only loads the gym can make, and logged sets left alone.
package coach

import (
	"strings"
	"time"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// Limits of a prescription.
const (
	MaxOps         = 30
	MaxRows        = 60
	MaxSets        = 50
	MaxName        = 120
	MaxNote        = 2000
	MaxRestSeconds = 3600
	MinMinutes     = 5
	MaxMinutes     = 180
	DefaultMinutes = 45
)

// Coach prescribes for one person at one moment.
type Coach struct {
	Judge *eligibility.Judge

	athlete *athlete.Athlete
	gym     gym.Gym
	lib     *movement.Library
	hist    *history.Index
	now     time.Time
}

// New returns a coach for the person's current gym and constraints.
func New(a *athlete.Athlete, lib *movement.Library, hist *history.Index, now time.Time) *Coach {
	g := a.LearnedGym(hist, lib)
	return &Coach{Judge: eligibility.NewJudge(a.Constraints, a.Exceptions, a.Gym(), now), athlete: a, gym: g, lib: lib, hist: hist, now: now}
}

// Advise returns a movement's next targets, with the rule and the evidence.
func (c *Coach) Advise(m *movement.Movement) progression.Advice { return progression.Next(c.input(m)) }

func (c *Coach) input(m *movement.Movement) progression.Input {
	return progression.Input{Movement: m, History: c.hist, Library: c.lib, Athlete: c.athlete, Verdict: c.Judge.Verdict(m), Now: c.now}
}

// row turns advice into a row that has no id yet.
func (c *Coach) row(in progression.Input, why string) workout.Row {
	advice := progression.Next(in)
	if step := c.nextStep(in.Movement); !strings.Contains(advice.Because, step) {
		advice.Because = prose.Sentences(advice.Because, step)
	}
	return workout.Row{
		Exercise:     in.Movement.ID,
		Slot:         advice.Slot,
		Targets:      c.conform(in.Movement, advice.Targets),
		RestSeconds:  advice.RestSeconds,
		Uncounted:    advice.Uncounted,
		Estimated:    advice.Estimated,
		NeedsMax:     advice.NeedsMax,
		StrongerBand: advice.StrongerBand,
		Tempo:        advice.Tempo,
		Adapts:       advice.Adapts,
		Why:          why,
		Because:      advice.Because,
	}
}

func (c *Coach) movements(w *workout.Workout) []*movement.Movement {
	movements := make([]*movement.Movement, len(w.Rows))
	for i, row := range w.Rows {
		movements[i] = c.lib.Get(row.Exercise)
	}
	return movements
}
