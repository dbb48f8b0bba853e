package planner

import (
	"fmt"
	"slices"
	"strings"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/readiness"
)

// Why explains a pick: what it is there for, and why this movement.
func (p *Planner) Why(m *movement.Movement) string {
	return p.purpose(m) + " " + p.timesDone(m)
}

func (p *Planner) purpose(m *movement.Movement) string {
	if roleOf(m) == cardio || len(m.Primary) == 0 {
		return "Cardio fills the time without more lifting."
	}
	muscle := p.muscles[m.Primary[0]]
	asked := slices.IndexFunc(m.Primary, func(name movement.Muscle) bool { return slices.Contains(p.in.Focus, name) })
	if asked >= 0 {
		muscle = p.muscles[m.Primary[asked]]
	}
	name, state := strings.ToLower(muscle.Muscle.Label()), p.state(muscle)
	switch {
	case asked >= 0:
		return fmt.Sprintf("For your focus on %s (%s).", name, state)
	case len(p.in.Focus) > 0:
		return fmt.Sprintf("Fills the time after your focus with %s (%s).", name, state)
	}
	return fmt.Sprintf("For %s (%s).", name, state)
}

func (p *Planner) state(muscle readiness.Muscle) string {
	if muscle.LastTrained.IsZero() {
		return "no recent work logged"
	}
	status := string(muscle.Status)
	if muscle.Status == readiness.Recovering {
		status = "still recovering"
	}
	return status + ", trained " + prose.Ago(muscle.LastTrained, p.in.Now)
}

func (p *Planner) timesDone(m *movement.Movement) string {
	switch times := p.in.History.Times(m.ID); {
	case times > 1:
		return fmt.Sprintf("You have done it %d times.", times)
	case times == 1:
		return "You have done it once."
	case p.in.Athlete.Settings(m.ID).Opinion == athlete.Like:
		return "You like it."
	case m.Ladder != nil:
		return "The variation that suits your experience; swap it for an easier or harder one."
	case m.Staple <= 2:
		return "A staple, new to your log."
	}
	return "New to your log."
}
