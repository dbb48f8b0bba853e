package logger

import (
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

// How many exercises a picker lists, and how many that are ruled out it explains.
const (
	picksShown    = 20
	excludedShown = 3
)

// Picker chooses an exercise to add, or to stand in for a row.
type Picker struct {
	*app.View
	Title, Query    string
	Picks, Excluded []*movement.Movement

	row *workout.Row
}

// NewPicker searches the eligible exercises. With a row and no query it ranks that row's substitutes.
func NewPicker(v *app.View, id, row, query string) (*Picker, error) {
	if _, err := workouts.StillLive(&v.Current, id); err != nil {
		return nil, err
	}
	matches, err := profile.SearchExercises(v, profile.ExerciseFilter{Query: query, Unavailable: v.Live.Unavailable.Items()})
	if err != nil {
		return nil, err
	}
	p := &Picker{View: v, Title: "Add an exercise", Query: strings.TrimSpace(query), Picks: matches.Movements}
	if p.Query != "" {
		p.Excluded = matches.Excluded[:min(len(matches.Excluded), excludedShown)]
	}
	if row != "" {
		if p.row, err = workouts.LiveRow(&v.Current, id, row); err != nil {
			return nil, err
		}
		replaced := v.Movement(p.row.Exercise)
		p.Title = "Swap " + replaced.Name
		if p.Query == "" {
			p.Picks = v.Coach().Substitutes(replaced, v.Live, picksShown)
		}
	}
	if p.Query == "" {
		p.Picks = slices.DeleteFunc(p.Picks, p.inWorkout)
	}
	p.Picks = p.Picks[:min(len(p.Picks), picksShown)]
	return p, nil
}

func (p *Picker) inWorkout(m *movement.Movement) bool {
	return slices.ContainsFunc(p.Live.Rows, func(r workout.Row) bool { return r.Exercise == m.ID })
}

func (p *Picker) path() string {
	if p.row == nil {
		return livePath(p.Live, "add")
	}
	return livePath(p.Live, "rows", p.row.ID, "swap")
}

// op is the edit's hidden fields, and the name of the one that the pick goes in.
func (p *Picker) op() (fields []string, pick string) {
	if p.row == nil {
		return []string{"op", "add"}, "exercise"
	}
	return []string{"op", "replace", "exercise", p.row.ID}, "with"
}

func (p *Picker) icon() string {
	if p.row == nil {
		return "plus"
	}
	return "swap"
}

func (p *Picker) detail(m *movement.Movement) string {
	parts := []string{prose.Labels(m.Primary)}
	if sessions := p.History.LastSessions(m.ID, 1); p.inWorkout(m) {
		parts = append(parts, "In this workout")
	} else if len(sessions) > 0 {
		parts = append(parts, "Last: "+summary.TopSet(m, sessions[len(sessions)-1].Sets).LabelIn(p.Units()))
	}
	return prose.Facts(append(parts, p.Judge().Verdict(m).Cautions...)...)
}

// supersetWithNext lists the rows that would alternate if the one below joined this one.
func supersetWithNext(w *workout.Workout, row *workout.Row) (rows []string, joining *workout.Row) {
	for i, other := range w.Rows {
		if other.ID == row.ID || row.Superset != "" && other.Superset == row.Superset {
			rows = append(rows, "exercises", other.ID)
		} else if len(rows) > 0 {
			return append(rows, "exercises", other.ID), &w.Rows[i]
		}
	}
	return nil, nil
}
