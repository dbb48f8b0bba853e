package coach

import (
	"cmp"
	"strings"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/planner"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/readiness"
	"rerack/internal/engine/workout"
)

// mostlyDone is the sets after which a lift has done its job, even if it is then ruled out.
const mostlyDone = 2

// Request is what a draft is asked to be.
type Request struct {
	// Minutes is the time to fill; 0 is DefaultMinutes.
	Minutes int
	Focus   []movement.Muscle
	// Shuffle is 0 for the best draft; each other number gives a variation.
	Shuffle int

	day []*movement.Movement
}

// Draft writes a workout from nothing: its name and its rows.
func (c *Coach) Draft(req Request) (*workout.Workout, error) {
	req.Minutes = cmp.Or(req.Minutes, DefaultMinutes)
	if err := checkMinutes(req.Minutes); err != nil {
		return nil, err
	}
	w := &workout.Workout{}
	if err := c.fill(w, req, nil); err != nil {
		return nil, err
	}
	if len(w.Rows) == 0 {
		return nil, notEligible("No workout can be drafted.", []string{"Every movement is ruled out by a sore spot, the gym or a dislike."}, nil)
	}
	w.Name = planner.Name(c.movements(w))
	return w, nil
}

func checkMinutes(minutes int) error {
	if minutes < MinMinutes || minutes > MaxMinutes {
		return fault.Invalid("minutes", "Minutes must be between %d and %d.", MinMinutes, MaxMinutes)
	}
	return nil
}

func (c *Coach) planner(w *workout.Workout, req Request) *planner.Planner {
	// A lift that was ruled out when barely begun leaves its job open.
	var present []*movement.Movement
	for _, row := range w.Rows {
		if m := c.lib.Get(row.Exercise); c.Judge.Allows(m) || workout.Count(w.Logged(row.ID)) >= mostlyDone {
			present = append(present, m)
		}
	}
	return planner.New(planner.Input{
		Athlete: c.athlete, Library: c.lib, History: c.hist, Judge: c.Judge, Now: c.now,
		Readiness: readiness.Of(c.hist, w, c.lib, c.now, c.athlete.Preferences.MaxHR),
		Present:   present, Day: req.day, Focus: req.Focus, Shuffle: req.Shuffle, Brief: req.Minutes > 0 && req.Minutes < briefMinutes,
	})
}

func (c *Coach) unreachable(w *workout.Workout, focus []movement.Muscle) error {
	names := make([]string, len(focus))
	for i, muscle := range focus {
		names[i] = strings.ToLower(muscle.Label())
	}
	reasons := []string{"Every common movement for it is ruled out by a sore spot, the gym or a dislike."}
	for _, m := range c.lib.All() {
		if verdict := c.Judge.Verdict(m); planner.Works(m, focus) && !verdict.Eligible {
			reasons = append(reasons, m.Name+": "+prose.Sentences(verdict.Reasons...))
			break
		}
	}
	return notEligible("Nothing can be planned for "+strings.Join(names, ", ")+".", reasons, c.suggestions(w, 5)).With("field", "focus")
}
