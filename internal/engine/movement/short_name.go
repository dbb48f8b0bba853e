package movement

import (
	"slices"
	"strings"
	"unicode"
)

// ShortFor picks the movements that a name is short for, though alone it means usual: "step ups" for the dumbbell step-up.
// It picks none if usual is among them, or if the name says which kit was used.
func ShortFor(name string, usual *Movement, among []*Movement) (fitting []*Movement) {
	words := nameWords(name)
	kit := []string{"barbell", "dumbbell", "kettlebell", "cable", "machine", "smith", "band", "bodyweight"}
	if len(words) == 0 || slices.Contains(among, usual) || slices.ContainsFunc(words, func(word string) bool { return slices.Contains(kit, word) }) {
		return nil
	}
	for _, m := range among {
		whole := strings.Join(nameWords(m.Name), "")
		named := !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(whole, word) })
		kin := m.Family != "" && m.Family == usual.Family || strings.HasSuffix(whole, words[len(words)-1]) && sameKind(usual, m)
		if named && kin && !slices.Contains(fitting, m) {
			fitting = append(fitting, m)
		}
	}
	return fitting
}

// sameKind reports whether b may go by a's name across families. A curl, a row or a dip is one wherever it works the same muscles,
// but the main barbell lifts keep their names: a Romanian deadlift is never called a deadlift.
func sameKind(a, b *Movement) bool {
	loose := a.Implement != OnBarbell || a.Pattern == Isolation || a.Pattern == HorizontalPull
	return loose && slices.ContainsFunc(slices.Concat(a.Primary, a.Secondary), func(muscle Muscle) bool { return slices.Contains(b.Primary, muscle) })
}

func nameWords(name string) []string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for i, word := range words {
		words[i] = Singular(word)
	}
	return words
}
