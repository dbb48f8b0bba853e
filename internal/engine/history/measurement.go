package history

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
)

// OfBodyWeight is the kind of a weighing.
const OfBodyWeight = ""

// Measurement is one reading of the body, as it was typed. A kind has at most one a date.
type Measurement struct {
	// Kind is in lower case, such as "waist".
	Kind string `json:"kind,omitempty"`
	Date string `json:"date"`
	// Value has the key under which weighings are stored in undo records and ledgers.
	Value  float64 `json:"weight"`
	Unit   string  `json:"unit"`
	Origin string  `json:"origin,omitempty"`
}

// Label is the number and its unit: "84 cm", "18.5%".
func (m Measurement) Label() string {
	number := measure.Number(m.Value)
	if m.Unit == measure.Percent {
		return number + m.Unit
	}
	return number + " " + m.Unit
}

// KindName writes a kind for the start of a sentence.
func KindName(kind string) string { return prose.Capital(cmp.Or(kind, "body weight")) }

// CompareMeasurements orders by kind, body weight first, and then by date. Zero means that one would replace the other.
func CompareMeasurements(a, b Measurement) int {
	return cmp.Or(strings.Compare(a.Kind, b.Kind), strings.Compare(a.Date, b.Date))
}

// Measured returns the log with other measurements. It shares the workouts, and all that MemoOfSets has derived from them.
func (l *Index) Measured(measurements []Measurement) *Index {
	sorted := slices.Clone(measurements)
	slices.SortFunc(sorted, CompareMeasurements)
	return &Index{training: l.training, BodyWeights: Weighings(sorted), Measurements: sorted}
}

// Series is the measurements of one kind, oldest first. The caller must not change it.
func (l *Index) Series(kind string) []Measurement {
	all := l.Measurements
	return all[sort.Search(len(all), func(i int) bool { return all[i].Kind >= kind }):sort.Search(len(all), func(i int) bool { return all[i].Kind > kind })]
}

// Kinds lists what has been measured.
func (l *Index) Kinds() (kinds []string) {
	for at := 0; at < len(l.Measurements); at += len(l.Series(l.Measurements[at].Kind)) {
		kinds = append(kinds, l.Measurements[at].Kind)
	}
	return kinds
}
