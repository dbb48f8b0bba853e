package catalog

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"rerack/internal/engine/movement"
)

// family is what the movements under one heading share.
type family struct {
	id        string
	pattern   movement.Pattern
	category  movement.Category
	compound  bool
	primary   []movement.Muscle
	secondary []movement.Muscle
	demands   demands
	usually   []string
}

// parser reads the movement files, whose format docs/catalog.md describes.
type parser struct {
	rules    *rules
	families map[string]bool
	family   *family
	entries  []*entry
}

func readMovements(files fs.FS) ([]*entry, error) {
	p := parser{rules: newRules(), families: map[string]bool{}}
	err := eachLineOf(files, "data/movements/*.txt", func() { p.family = nil }, p.line)
	return p.entries, err
}

func (p *parser) line(line string) error {
	switch {
	case line[0] == '[':
		return p.heading(line[1:])
	case p.family == nil:
		return errors.New("a file starts with a [family] heading")
	case line[0] >= '0' && line[0] <= '9':
		return p.movement(line)
	}
	var err error
	switch field, value, _ := strings.Cut(line, ": "); field {
	case "works":
		p.family.primary, p.family.secondary, err = parseWorks(strings.Fields(value))
	case "demands":
		p.family.demands, err = p.rules.parseDemands(strings.Fields(value))
	case "usually":
		p.family.usually = strings.Fields(value)
	default:
		err = fmt.Errorf("unknown field %q", field)
	}
	return err
}

func (p *parser) heading(line string) error {
	id, rest, _ := strings.Cut(line, "]")
	if p.families[id] {
		return fmt.Errorf("family %q is defined twice", id)
	}
	p.families[id] = true
	p.family = &family{id: id, category: movement.Strength}
	for word := range strings.FieldsSeq(rest) {
		switch movement.Pattern(word) {
		case movement.HorizontalPush, movement.VerticalPush, movement.HorizontalPull, movement.VerticalPull,
			movement.Squat, movement.Hinge, movement.Lunge, movement.Carry, movement.Explosive:
			p.family.pattern, p.family.compound = movement.Pattern(word), true
		case movement.Core, movement.Isolation, movement.Endurance, movement.Stretch:
			p.family.pattern = movement.Pattern(word)
		default:
			if !isCategory(word) {
				return fmt.Errorf("%q is neither a pattern nor a category", word)
			}
			p.family.category = movement.Category(word)
		}
	}
	return nil
}

func isCategory(word string) bool {
	return slices.Contains([]movement.Category{
		movement.Strength, movement.Olympic, movement.Strongman, movement.Plyometric, movement.Mobility, movement.Cardio,
	}, movement.Category(word))
}

// movement reads "rank name | equipment | modifiers | aliases". Columns at the end may be left off.
func (p *parser) movement(line string) error {
	f := p.family
	if f.pattern == "" || f.primary == nil || f.demands == nil {
		return fmt.Errorf("family %q needs a pattern, works and demands before its movements", f.id)
	}
	var columns [4]string
	parts := strings.Split(line, "|")
	if len(parts) > len(columns) {
		return fmt.Errorf("a movement has at most %d columns", len(columns))
	}
	copy(columns[:], parts)
	rank, name, _ := strings.Cut(strings.TrimSpace(columns[0]), " ")
	if len(rank) != 1 || rank < "1" || rank > "5" || name == "" {
		return errors.New("a movement starts with a rank from 1 to 5 and a name")
	}
	m := &movement.Movement{
		ID: strings.Join(fold(name), "-"), Name: name, Aliases: list(columns[3], ";"),
		Family: f.id, Pattern: f.pattern, Category: f.category, Compound: f.compound, Staple: int(rank[0] - '0'),
		Primary: f.primary, Secondary: f.secondary,
	}
	e, err := p.rules.profile(m, f, strings.Fields(columns[1]), strings.Fields(columns[2]))
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	p.entries = append(p.entries, e)
	return nil
}

// parseWorks reads primary muscles and, after a slash, secondary ones.
func parseWorks(words []string) (primary, secondary []movement.Muscle, err error) {
	into := &primary
	for _, word := range words {
		switch muscle := movement.Muscle(word); {
		case word == "/":
			into = &secondary
		case !slices.Contains(movement.Muscles(), muscle):
			return nil, nil, fmt.Errorf("unknown muscle %q", word)
		case slices.Contains(primary, muscle) || slices.Contains(secondary, muscle):
			return nil, nil, fmt.Errorf("muscle %q is listed twice", word)
		default:
			*into = append(*into, muscle)
		}
	}
	if primary == nil {
		return nil, nil, errors.New("no primary muscle")
	}
	return primary, secondary, nil
}
