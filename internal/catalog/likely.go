package catalog

import (
	"slices"

	"rerack/internal/engine/movement"
)

// Likely returns the movements that a name with no match most probably means, the commonest first among
// equals. Each shares a word with it beyond kit and posture, so there may be none.
func (c *Catalog) Likely(name string, most int) []*movement.Movement {
	if len(name) > maxNameBytes {
		return nil
	}
	terms := slices.MinFunc(append([][]string{c.lexicon.terms(name)}, c.translations(name, false)...), func(a, b []string) int {
		return c.unknown(a) - c.unknown(b)
	})
	// Two letters begin too many words to say anything, and "each side" is about the weight.
	terms = slices.DeleteFunc(terms, func(term string) bool { return len(term) < minPart && !c.knows(term) || term == "eachside" })
	terms = slices.DeleteFunc(terms, namesAnyExercise)
	telling := slices.DeleteFunc(slices.Clone(terms), func(term string) bool { return isTrait(term) && term != "bench" })
	related := c.rankTerms(telling, false)
	if len(related) == 0 {
		related = c.rankTerms(telling, true)
	}
	isRelated := map[*movement.Movement]bool{}
	for _, m := range related {
		isRelated[m] = !m.Unprofiled
	}
	likely := slices.DeleteFunc(c.rankTerms(terms, true), func(m *movement.Movement) bool { return !isRelated[m] })
	return likely[:min(len(likely), most)]
}

// namesAnyExercise allows for a typo, which would otherwise find the exercise bike.
func namesAnyExercise(term string) bool {
	return slices.ContainsFunc([]string{"exercise", "workout"}, func(word string) bool { return withinEdits(term, word, typosIn(term)) })
}
