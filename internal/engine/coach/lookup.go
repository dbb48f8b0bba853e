package coach

import (
	"slices"
	"strings"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// movement finds what a field names: a row's exercise, or anything the resolver knows.
func (e *edit) movement(field, name string) (*movement.Movement, error) {
	name = strings.TrimSpace(name)
	if name == "" {
		return nil, fault.Invalid(field, "Choose an exercise.").ForAgent("Say which exercise in %s: a row such as r1, or a name.", field)
	}
	if row := e.w.Row(strings.ToLower(name)); row != nil {
		return e.lib.Get(row.Exercise), nil
	}
	if looksLikeRow(name) {
		return nil, e.absent(field, "That exercise").ForAgent("Row %s is not in this workout. Name one of its exercises, or add it first.", name)
	}
	m, err := e.resolve(name, e.w)
	if err != nil {
		return nil, inField(field, err)
	}
	return m, nil
}

func looksLikeRow(name string) bool {
	digits, ok := strings.CutPrefix(strings.ToLower(name), "r")
	return ok && digits != "" && len(digits) < 8 && strings.Trim(digits, "0123456789") == ""
}

// find returns the row that a field names. Of several rows of one exercise it
// takes the one with work left, and refuses to guess between two.
func (e *edit) find(field, name string) (workout.Row, *movement.Movement, error) {
	m, err := e.movement(field, name)
	if err != nil {
		return workout.Row{}, nil, err
	}
	if row := e.w.Row(strings.ToLower(strings.TrimSpace(name))); row != nil {
		return *row, m, nil
	}
	var held []*movement.Movement
	for _, row := range e.w.Rows {
		held = append(held, e.lib.Get(row.Exercise))
	}
	if meant := movement.ShortFor(name, m, held); len(meant) == 1 && strings.TrimSpace(name) != m.ID {
		m = meant[0]
	}
	rows := e.rowsLeft(m)
	if len(rows) == 0 {
		rows = slices.DeleteFunc(slices.Clone(e.w.Rows), func(r workout.Row) bool { return r.Exercise != m.ID })
	}
	switch len(rows) {
	case 0:
		return workout.Row{}, nil, e.absent(field, m.Name)
	case 1:
		return rows[0], m, nil
	}
	return workout.Row{}, nil, fault.New(fault.Ambiguous, "%s is in the workout %d times. Choose one of them.", m.Name, len(rows)).
		ForAgent("%s is in the workout %d times. Name the row instead.", m.Name, len(rows)).
		With("field", field).With("candidates", e.rowChoices(rows))
}

// rowsLeft returns the rows of a movement that have work left.
func (e *edit) rowsLeft(m *movement.Movement) []workout.Row {
	return slices.DeleteFunc(slices.Clone(e.w.Rows), func(r workout.Row) bool {
		return r.Exercise != m.ID || len(e.w.Todo(r.ID)) == 0
	})
}

func (e *edit) absent(field, what string) *fault.Error {
	return fault.New(fault.NotFound, "%s is not in this workout now, so nothing was changed.", what).
		ForAgent("%s is not in this workout. Name one of its exercises, or add it first.", what).
		With("field", field).With("near", e.rowChoices(e.w.Rows))
}

func (e *edit) rowChoices(rows []workout.Row) []fault.Choice {
	choices := make([]fault.Choice, len(rows))
	for i, row := range rows {
		choices[i] = fault.Choice{ID: row.ID, Name: e.lib.Get(row.Exercise).Name}
	}
	return choices
}

// admit refuses a movement that may not be prescribed, and passes on the cautions of one that may.
func (e *edit) admit(field string, m *movement.Movement) error {
	verdict := e.Judge.Verdict(m)
	if !verdict.Eligible {
		return notEligible(m.Name+" cannot be prescribed now.", verdict.Reasons, e.alternatives(m, e.w)).With("field", field)
	}
	for _, caution := range verdict.Cautions {
		e.tell("%s: %s", m.Name, prose.Sentences(caution))
	}
	return nil
}

func notEligible(what string, reasons []string, alternatives []*movement.Movement) *fault.Error {
	choices, names := make([]fault.Choice, len(alternatives)), make([]string, len(alternatives))
	for i, m := range alternatives {
		choices[i], names[i] = fault.Choice{ID: m.ID, Name: m.Name}, m.Name
	}
	next := "Choose something else, or review the constraints and the gym."
	if len(names) > 0 {
		next = "Still possible: " + strings.Join(names[:min(3, len(names))], ", ") + "."
	}
	return fault.New(fault.NotEligible, "%s %s %s", what, prose.Sentences(reasons...), next).
		With("reasons", reasons).With("alternatives", choices)
}
