package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"rerack/internal/engine/movement"
)

// HowTo says how a movement is done. It is model-labelled.
type HowTo struct {
	Setup, Movement string
	Mistakes        []string
	// Easier and Harder are ids. The first and last steps of a progression lack one.
	Easier, Harder string
}

// HowTo returns the instructions for a built-in movement. A person's own exercise has none:
// it may differ from the movement it is like in just the way that matters.
func (c *Catalog) HowTo(id string) (HowTo, bool) {
	if e := c.entry(id); e != nil && !e.Custom {
		return e.howTo, true
	}
	return HowTo{}, false
}

// howToReader reads the files in data/how-to, whose format docs/catalog.md describes.
type howToReader struct {
	library  *movement.Library
	families map[string][]*entry
	members  []*entry
	// progressions holds the steps lines of each family.
	progressions map[string][]progression
}

func readHowTos(files fs.FS, entries []*entry, library *movement.Library) error {
	r := howToReader{library: library, families: map[string][]*entry{}, progressions: map[string][]progression{}}
	for _, e := range entries {
		r.families[e.Family] = append(r.families[e.Family], e)
	}
	if err := eachLineOf(files, "data/how-to/*.txt", func() { r.members = nil }, r.line); err != nil {
		return err
	}
	for _, e := range entries {
		easier, harder := stepsAround(e, r.progressions[e.Family])
		// The ladder that the planner climbs comes first, so that the two never disagree.
		e.howTo.Easier, e.howTo.Harder = cmp.Or(e.Easier(), easier), cmp.Or(e.Harder(), harder)
	}
	return nil
}

func (r *howToReader) line(line string) error {
	if line[0] == '[' {
		r.members = r.families[strings.Trim(line, "[]")]
	}
	steps, isSteps := strings.CutPrefix(line, "steps:")
	switch {
	case r.members == nil:
		return errors.New("expected the [heading] of a family")
	case line[0] == '[':
		return nil
	case isSteps:
		p, err := r.progression(steps)
		family := r.members[0].Family
		r.progressions[family] = append(r.progressions[family], p)
		return err
	}
	return r.text(line)
}

// text reads "selectors | set-up | movement | mistakes". Columns at the end may be left off.
func (r *howToReader) text(line string) error {
	var columns [4]string
	parts := strings.Split(line, "|")
	if len(parts) < 2 || len(parts) > len(columns) {
		return errors.New("expected selectors | set-up | movement | mistakes")
	}
	copy(columns[:], parts)
	chosen, err := r.choose(list(columns[0], ","))
	mistakes := list(columns[3], ";")
	for _, e := range chosen {
		rewrite(&e.howTo.Setup, columns[1])
		rewrite(&e.howTo.Movement, columns[2])
		if mistakes != nil {
			e.howTo.Mistakes = mistakes
		}
	}
	return err
}

// rewrite replaces text, or adds to it after a plus sign. An empty column leaves it alone.
func rewrite(text *string, column string) {
	column = strings.TrimSpace(column)
	if more, adds := strings.CutPrefix(column, "+"); adds {
		*text += more
	} else if column != "" {
		*text = column
	}
}

// choose returns the members of the family that any of the selectors fits. One that fits none is a slip.
func (r *howToReader) choose(selectors []string) ([]*entry, error) {
	var chosen []*entry
	for _, selector := range selectors {
		found := false
		for _, e := range r.members {
			if selects(selector, e.Movement) {
				if found = true; !slices.Contains(chosen, e) {
					chosen = append(chosen, e)
				}
			}
		}
		if !found {
			return nil, fmt.Errorf("%q selects no movement of this family", selector)
		}
	}
	return chosen, nil
}

// selects reads "*" as all, "=id" as one, "@item" as what carries the load, and anything else as whole words of an id.
func selects(selector string, m *movement.Movement) bool {
	switch selector[0] {
	case '*':
		return true
	case '=':
		return m.ID == selector[1:]
	case '@':
		return len(m.Equipment) == 0 && selector == "@none" || len(m.Equipment) > 0 && string(m.Equipment[0]) == selector[1:]
	}
	return strings.Contains("-"+m.ID+"-", "-"+selector+"-")
}
