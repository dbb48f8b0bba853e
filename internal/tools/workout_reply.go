package tools

import (
	"slices"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
	"rerack/internal/zones"
)

// WorkoutReply is a live, drafted or finished workout as every reply gives it.
type WorkoutReply struct {
	ID               string         `json:"id"`
	Name             string         `json:"name"`
	Status           workout.Status `json:"status"`
	Revision         int64          `json:"revision"`
	Date             string         `json:"date"`
	RemainingMinutes int            `json:"remaining_minutes"`
	// Next is the row to do next.
	Next      string  `json:"next,omitempty"`
	StartedAt string  `json:"started_at,omitempty"`
	Seconds   float64 `json:"duration_s,omitempty"`
	Metres    float64 `json:"distance_m,omitempty"`
	Type      string  `json:"type,omitempty"`
	AvgWatts  float64 `json:"avg_watts,omitempty"`
	AvgHR     int     `json:"avg_hr,omitempty"`
	Calories  int     `json:"calories,omitempty"`
	RPE       float64 `json:"rpe,omitempty"`
	Notes     string  `json:"notes,omitempty"`
	Flag      string  `json:"flag,omitempty"`
	Deleted   bool    `json:"deleted,omitempty"`
	PlanDay   Reply   `json:"plan_day,omitempty"`
	// Unavailable is the equipment that this workout does without.
	Unavailable []movement.Equipment `json:"unavailable,omitempty"`
	CardioReply
	Exercises []RowReply `json:"exercises"`
}

// RowReply is one exercise of a workout.
type RowReply struct {
	Row         string           `json:"row"`
	Exercise    string           `json:"exercise"`
	Name        string           `json:"name"`
	Load        movement.Load    `json:"load,omitempty"`
	PerSide     bool             `json:"per_side,omitempty"`
	Logged      []SetReply       `json:"logged,omitempty"`
	Todo        []workout.Target `json:"todo,omitempty"`
	RestSeconds int              `json:"rest_s,omitempty"`
	Superset    string           `json:"superset,omitempty"`
	Added       bool             `json:"added,omitempty"`
	Note        string           `json:"note,omitempty"`
	Tempo       string           `json:"tempo,omitempty"`
	// Test marks a row whose best set becomes the training max. NeedsMax asks for one.
	Test       bool   `json:"test,omitempty"`
	NeedsMax   string `json:"needs_max,omitempty"`
	PinnedNote string `json:"pinned_note,omitempty"`
	// Guess says that a watch named the exercise, and how to settle it.
	Guess string `json:"guess,omitempty"`
	// NotJudged is why progression leaves the row out: cut_short, deload, rehab, lighter or finisher.
	NotJudged string `json:"not_judged,omitempty"`
	// Scaled is the percentage of its planned loads that Todo has, if not all.
	Scaled float64 `json:"scaled,omitempty"`
	// FindWeight marks targets whose load is yet to be found, and Estimated those that have a guess at it.
	FindWeight bool   `json:"find_weight,omitempty"`
	Estimated  bool   `json:"estimated,omitempty"`
	Why        string `json:"why,omitempty"`
	// Adjusted says why Todo is not as planned.
	Adjusted string `json:"adjusted,omitempty"`
	// Offered is the person's own last weight, where their screen fills it in for a next target that stays as written.
	Offered *measure.Weight `json:"offered,omitempty"`
	// Eligible is given only when it is false, with the reasons.
	Eligible *bool    `json:"eligible,omitempty"`
	Reasons  []string `json:"reasons,omitempty"`
	Cautions []string `json:"cautions,omitempty"`
}

// SetReply is a logged set.
type SetReply struct {
	ID string `json:"id"`
	workout.Measures
	Note    string `json:"note,omitempty"`
	Flagged bool   `json:"flagged,omitempty"`
	// Missed marks a weight that was tried and not lifted.
	Missed bool `json:"missed,omitempty"`
}

const likeHow = "create_exercise, with its name and like, says which movement it is like."

// WorkoutOf describes a workout; nil gives nil.
func WorkoutOf(v *app.View, stored *workout.Workout) *WorkoutReply {
	if stored == nil {
		return nil
	}
	p, w := &v.Current, v.Adapted(stored)
	reply := &WorkoutReply{
		ID: w.ID, Name: w.Name, Status: w.Status, Revision: w.Revision, Date: w.Date, Type: w.Type, Notes: w.Notes, RPE: w.RPE,
		AvgWatts: w.AvgWatts, AvgHR: w.AvgHR, Calories: w.Calories, Flag: w.Flag, Deleted: !w.DeletedAt.IsZero(), Exercises: []RowReply{},
	}
	reply.PlanDay = planDayOf(v, w)
	reply.CardioReply = cardioOf(v, w)
	if w.Status == workout.Finished {
		reply.StartedAt = zones.Start(w).Format(time.RFC3339)
		reply.Seconds = measure.Round(w.Seconds(), 0)
		reply.Metres = measure.Round(records.Totals(w, p.Library()).Metres, 1)
		for _, row := range w.Rows {
			if done := doneIn(p, w, row); len(done.Logged) > 0 {
				if workout.IsGuess(w, row) {
					done.Guess = "The watch guessed this exercise, so it makes no record or target. Ask the person, then give " +
						"edit_logged_workout's replace_exercise what it was: this same exercise accepts the guess."
				}
				reply.Exercises = append(reply.Exercises, done)
			}
		}
		return reply
	}
	reply.RemainingMinutes = w.RemainingMinutes(p.Library())
	if next, _, ok := w.Next(); ok && w.Status == workout.Live {
		reply.Next = next.ID
	}
	reply.Unavailable = w.Unavailable.Items()
	judge := p.Judge().Without(reply.Unavailable)
	for _, row := range w.Rows {
		reply.Exercises = append(reply.Exercises, withTiredLegs(v, w, row, openRow(p, judge, w, row)))
	}
	return reply
}

func doneIn(p *app.Current, w *workout.Workout, row workout.Row) RowReply {
	m := p.Movement(row.Exercise)
	return RowReply{
		Row: row.ID, Exercise: m.ID, Name: m.Name, Load: m.Load, PerSide: m.PerSide,
		Logged: listOf(w.Logged(row.ID), SetOf), Superset: row.Superset, Added: row.Added, Note: row.Note, NotJudged: row.Uncounted,
		Tempo: row.Tempo, Test: row.Test,
	}
}

func openRow(p *app.Current, judge *eligibility.Judge, w *workout.Workout, row workout.Row) RowReply {
	reply := doneIn(p, w, row)
	reply.PinnedNote = p.Athlete.Settings(row.Exercise).PinnedNote
	if reply.Todo = w.Todo(row.ID); len(reply.Todo) == 0 {
		return reply
	}
	m := p.Movement(row.Exercise)
	reply.RestSeconds, reply.Scaled = row.RestSeconds, row.ScaledTo()
	reply.Estimated, reply.Adjusted = w.Guessing(row), row.Adjusted
	if offered := w.Offered(row.ID, reply.Todo[0], p.Unit()); offered != reply.Todo[0].Weight {
		reply.Offered = &offered
	}
	reply.FindWeight = reply.Estimated || m.NeedsWeight() && reply.Todo[len(reply.Todo)-1].Value == 0
	if m := plans.MaxWanted(p, w, row); m != nil {
		reply.NeedsMax = "Ask for the training max of " + m.Name + ", and give it to set_progression_rule. Until then the loads are a guess."
	}
	if w.Status == workout.Draft {
		reply.Why = row.Why
	}
	verdict := judge.Verdict(m)
	reply.Reasons, reply.Cautions = verdict.Reasons, verdict.Cautions
	if !verdict.Eligible {
		if reply.Eligible = new(false); m.Unprofiled {
			reply.Reasons = append(slices.Clip(reply.Reasons), likeHow)
		}
	}
	return reply
}

// SetOf describes a logged set.
func SetOf(set workout.Set) SetReply {
	return SetReply{ID: set.ID, Measures: set.Measures, Note: set.Note, Flagged: set.Flagged, Missed: set.Missed()}
}

// workoutReply is the reply of a write whose result is one workout, read back as it was stored.
func workoutReply(field string, w *workout.Workout, err error) (replier, error) {
	return func(done *app.Outcome) Reply {
		return Reply{field: WorkoutOf(done.View, done.Workout(w.ID))}
	}, err
}

// withConflicts adds the rows of the live workout, or else of the draft, that can no longer be done as written.
func withConflicts(v *app.View, reply Reply) Reply {
	reply["catalog_eligible"] = v.Judge().Count(v.Library())
	open, revisionField := v.Live, "workout_revision"
	if open == nil {
		open, revisionField = v.Draft, "draft_revision"
	}
	if open == nil {
		return reply
	}
	conflicts := []Reply{}
	for _, conflict := range v.Coach().Conflicts(open) {
		row := Reply{"row": conflict.Row, "exercise": conflict.Exercise, "name": v.Movement(conflict.Exercise).Name, "reasons": conflict.Reasons}
		setIf(row, "to_keep_it", map[bool]string{true: likeHow}[v.Movement(conflict.Exercise).Unprofiled])
		if conflict.Swap != nil {
			row["swap"] = conflict.Swap.ID
		}
		conflicts = append(conflicts, row)
	}
	reply["conflicts"], reply[revisionField] = conflicts, open.Revision
	return reply
}

func recordOf(v *app.View) func(records.Record) Reply {
	return func(record records.Record) Reply {
		return Reply{
			"exercise": record.Exercise, "name": v.Movement(record.Exercise).Name, "kind": record.Kind, "set_id": record.SetID,
			"text": record.Title() + ": " + record.Label(v.Units()) + ", " + record.Was(v.Units()),
		}
	}
}
