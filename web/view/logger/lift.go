package logger

import (
	"cmp"
	"slices"
	"strings"

	"rerack/internal/app/workouts"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
	"rerack/web/view/shared"
)

// Lift is one exercise's card.
type Lift struct {
	*workout.Row
	Board    *Board
	Movement *movement.Movement
	Columns  []column
	Lines    []*Line
	Conflict *coach.Conflict
}

func newLift(b *Board, row *workout.Row, conflicts []coach.Conflict) *Lift {
	lift := &Lift{Row: row, Board: b, Movement: b.Movement(row.Exercise)}
	if at := slices.IndexFunc(conflicts, func(c coach.Conflict) bool { return c.Row == row.ID }); at >= 0 {
		lift.Conflict = &conflicts[at]
	}
	for _, line := range b.Live.Lines(row.ID) {
		lift.Lines = append(lift.Lines, newLine(lift, line))
	}
	lift.Columns = columnsOf(lift)
	lift.number()
	return lift
}

// uncounted says why the lift's sets will not move its progression, if they will not.
func (l *Lift) uncounted() string {
	return map[string]string{
		progression.Deload: "Deload", progression.Rehab: "Eased", workout.CutShort: "Cut short", coach.FinisherWork: "Finisher",
		workout.Lighter: cmp.Or(l.scaled(), "Lighter today"),
	}[l.Uncounted]
}

// key names the exercise too, so that a number typed for one lift never stays in the lift that replaced it.
func (l *Lift) key() string { return l.ID + "-" + l.Exercise }

func (l *Lift) path(parts ...string) string {
	return l.Board.path(append([]string{"rows", l.ID}, parts...)...)
}

func (l *Lift) changed() bool {
	return shared.ChangedByAgent(&l.Board.Current, l.Board.Live.StartedAt, l.ID)
}

func (l *Lift) isNext() bool { return l.Board.Next != nil && l.Board.Next.Lift == l }

func (l *Lift) pinned() string { return l.Board.Athlete.Settings(l.Exercise).PinnedNote }

func (l *Lift) cautions() []string {
	if l.Conflict != nil {
		return nil
	}
	cautions := l.Board.Judge().Verdict(l.Movement).Cautions
	if warning := workouts.TiredLegs(l.Board.View, l.Board.Live, *l.Row); warning != "" {
		return append([]string{warning}, cautions...)
	}
	return cautions
}

// remedy is what taking the conflict's swap would do.
func (l *Lift) remedy() string {
	swap := l.Conflict.Swap
	if swap.ID == l.Exercise {
		return "Adjust the sets"
	}
	if side := l.Board.Judge().Verdict(swap).OnlySide; side.One() {
		return "Swap for " + swap.Name + ", " + string(side) + " side only"
	}
	return "Swap for " + swap.Name
}

func (l *Lift) why() string { return strings.TrimSpace(l.Because + " " + l.Why) }

func (l *Lift) whyTitle() string {
	if l.Columns[0].Name == "weight" {
		return "Why this weight"
	}
	return "Why this target"
}

// RestOf is the seconds of rest between a row's sets.
func RestOf(row *workout.Row) int { return cmp.Or(row.RestSeconds, workout.DefaultRestSeconds) }

// current is the first line still to do, or nil.
func (l *Lift) current() *Line {
	if l.isNext() {
		return l.Board.Next
	}
	if at := slices.IndexFunc(l.Lines, (*Line).open); at >= 0 {
		return l.Lines[at]
	}
	return nil
}

// plateWeights are the different weights still to load, if the movement takes plates.
func (l *Lift) plateWeights() (weights []measure.Weight) {
	for _, line := range l.Lines {
		if line.open() && line.Value > 0 && !slices.Contains(weights, line.Weight) {
			weights = append(weights, line.Weight)
		}
	}
	return weights
}

func (l *Lift) takesPlates() bool {
	return l.current() != nil && slices.Contains([]movement.Implement{
		movement.OnBarbell, movement.OnEZBar, movement.OnTrapBar, movement.OnSmith, movement.PlatePairs,
	}, l.Movement.Implement)
}

// data is what the scripts know of the exercise.
func (l *Lift) data() string {
	return asJSON(map[string]any{
		"workout": l.Board.Live.ID, "row": l.ID, "exercise": l.Exercise, "name": l.Movement.Name,
		"unit": l.unit(), "columns": l.Columns, "rest": RestOf(l.Row), "superset": l.Superset, "banded": l.banded(),
		"plausible": limitsOf(records.WithinStock(l.Board.Athlete.Gym(), l.Board.History, l.Board.Live, l.Movement)),
	})
}
