package coach

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// Op is one edit. Which fields it takes depends on its name; a nil number was left out.
type Op struct {
	Op, Exercise, With, Text    string
	Exercises, Focus, Equipment []string

	Sets, Reps, Position, Minutes, RestSeconds *int
	Weight, Seconds, Metres, Percent           *float64

	Unit    measure.Unit
	Targets []workout.Target
}

// Resolver finds the movement that a name means, looking in the workout first.
type Resolver func(name string, w *workout.Workout) (*movement.Movement, error)

// edit is a batch of ops under way on a private copy of a workout.
type edit struct {
	*Coach
	w       *workout.Workout
	resolve Resolver
	notes   []string
}

type verb struct {
	name   string
	fields []string
	apply  func(*edit, Op) error
}

func verbs() []verb {
	numbers := []string{"sets", "reps", "weight", "unit", "duration_s", "distance_m", "rest_s", "targets"}
	return []verb{
		{"add", slices.Concat([]string{"exercise"}, numbers, []string{"position"}), (*edit).add},
		{"remove", []string{"exercise"}, (*edit).remove},
		{"replace", []string{"exercise", "with"}, (*edit).replace},
		{"move", []string{"exercise", "position"}, (*edit).move},
		{"prescribe", slices.Concat([]string{"exercise"}, numbers, []string{"percent"}), (*edit).prescribe},
		{"scale", []string{"percent", "exercise"}, scale},
		{"unavailable", []string{"equipment"}, unavailable},
		{"available", []string{"equipment"}, available},
		{"superset", []string{"exercises"}, (*edit).superset},
		{"note", []string{"exercise", "text"}, (*edit).note},
		{"rename", []string{"text"}, (*edit).rename},
		{"replan", []string{"minutes", "focus"}, (*edit).replan},
	}
}

// Apply returns a copy of w with every op applied in order, or the first refusal.
// The notes say what the engine decided along the way. Logged sets are never touched.
func (c *Coach) Apply(w *workout.Workout, ops []Op, resolve Resolver) (*workout.Workout, []string, error) {
	switch {
	case len(ops) == 0:
		return nil, nil, fault.Malformed("ops", "There is nothing to do. Send at least one op.")
	case len(ops) > MaxOps:
		return nil, nil, fault.Malformed("ops", "A call takes at most %d ops and this one has %d. Send them in several calls.", MaxOps, len(ops))
	}
	e := &edit{Coach: Within(c, w), w: w.Clone(), resolve: resolve}
	for i, op := range ops {
		rows := slices.Clone(e.w.Rows)
		if err := e.apply(op); err != nil {
			return nil, nil, locate(err, i, len(ops))
		}
		if !op.namesWeight() {
			scaleNewRows(e, rows)
		}
	}
	workout.RecordCut(c.lib, e.w, workout.PrescribedIn(c.lib, w))
	return e.w, e.notes, nil
}

func (e *edit) apply(op Op) error {
	var names []string
	for _, v := range verbs() {
		if !strings.EqualFold(v.name, strings.TrimSpace(op.Op)) {
			names = append(names, v.name)
			continue
		}
		for _, field := range op.given() {
			if !slices.Contains(v.fields, field) {
				return fault.Malformed(field, "%s does not take %s. It takes %s.", v.name, field, strings.Join(v.fields, ", "))
			}
		}
		return v.apply(e, op)
	}
	return fault.Malformed("op", "%.40q is not an op. Use one of %s.", op.Op, strings.Join(names, ", "))
}

// given lists the fields that are set, by their names on the wire.
func (op Op) given() []string {
	var names []string
	for _, field := range []struct {
		name string
		set  bool
	}{
		{"exercise", op.Exercise != ""}, {"with", op.With != ""}, {"text", op.Text != ""},
		{"exercises", len(op.Exercises) > 0}, {"focus", len(op.Focus) > 0}, {"targets", len(op.Targets) > 0},
		{"sets", op.Sets != nil}, {"reps", op.Reps != nil}, {"weight", op.Weight != nil}, {"unit", op.Unit != ""},
		{"duration_s", op.Seconds != nil}, {"distance_m", op.Metres != nil}, {"rest_s", op.RestSeconds != nil},
		{"position", op.Position != nil}, {"minutes", op.Minutes != nil}, {"percent", op.Percent != nil}, {"equipment", len(op.Equipment) > 0},
	} {
		if field.set {
			names = append(names, field.name)
		}
	}
	return names
}

// locate says which op a refusal belongs to. The field always does; an agent's message only in a batch.
func locate(err error, index, of int) error {
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return err
	}
	path := fmt.Sprintf("ops[%d]", index)
	if field, named := refusal.Details["field"].(string); named {
		path += "." + field
	}
	if of > 1 {
		return refusal.With("field", path).At(path, "None of the ops was applied.")
	}
	return refusal.With("field", path)
}

// inField puts a refusal under one field of the op.
func inField(field string, err error) error {
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return err
	}
	return refusal.With("field", field)
}

func (e *edit) tell(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(e.notes, note) {
		e.notes = append(e.notes, note)
	}
}
