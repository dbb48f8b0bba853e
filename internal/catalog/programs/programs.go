// Package programs holds the ready-made training plans. They name no weights or
// steps, so each works in a kilogram or a pound gym and starts from the person's history.
package programs

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"rerack/internal/catalog"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/plantext"
)

//go:embed data
var data embed.FS

// Program is a ready plan, whose ID is its slug, and who it is for.
type Program struct {
	plan.Plan
	// PerWeek is how many workouts a week it is meant for, such as "3" or "2–3".
	PerWeek string
	Filters []Filter
}

// Summary is the first sentence of the description.
func (p *Program) Summary() string {
	first, _, cut := strings.Cut(p.Description, ". ")
	if cut {
		first += "."
	}
	return first
}

var builtIn = sync.OnceValues(readAll)

// List returns the programs under a filter, or with none, every program: simplest first. The caller may change them.
func List(filter Filter) ([]Program, error) {
	all, err := builtIn()
	var found []Program
	for _, program := range all {
		if filter == "" || slices.Contains(program.Filters, filter) {
			program.Plan, program.Filters = program.Clone(), slices.Clone(program.Filters)
			found = append(found, program)
		}
	}
	return found, err
}

func readAll() ([]Program, error) {
	index, err := data.ReadFile("data/index.txt")
	if err != nil {
		return nil, fmt.Errorf("list programs: %w", err)
	}
	movements, err := catalog.Load()
	if err != nil {
		return nil, err
	}
	// With no Resolve only full names are found, so no change to searching can change a program.
	exercises := plantext.Context{Library: movements.Library()}
	var all []Program
	for line := range strings.Lines(string(index)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		program, err := read(line, exercises)
		if err != nil {
			return nil, fmt.Errorf("read program %q: %w", line, err)
		}
		all = append(all, program)
	}
	return all, nil
}

// read loads the program that a line of the index names.
func read(line string, exercises plantext.Context) (program Program, err error) {
	id, rest, _ := strings.Cut(line, " | ")
	perWeek, filters, _ := strings.Cut(rest, " | ")
	program.PerWeek = strings.ReplaceAll(perWeek, "-", "–")
	for word := range strings.FieldsSeq(filters) {
		if !slices.Contains(Filters(), Filter(word)) {
			return program, fmt.Errorf("%q is no filter", word)
		}
		program.Filters = append(program.Filters, Filter(word))
	}
	text, err := data.ReadFile("data/" + id + ".txt")
	if err != nil {
		return program, err
	}
	parsed := plantext.Parse(string(text), exercises)
	program.Plan = parsed.Plan
	program.ID = id
	return program, parsed.Err()
}
