package history

import (
	"sort"

	"rerack/internal/engine/measure"
)

// BodyWeight is one weighing.
type BodyWeight struct {
	Date string `json:"date"`
	measure.Weight
	Origin string `json:"origin,omitempty"`
}

// Measurement is a weighing as one.
func (b BodyWeight) Measurement() Measurement {
	return Measurement{Kind: OfBodyWeight, Date: b.Date, Value: b.Value, Unit: string(b.Unit), Origin: b.Origin}
}

// Weighings picks out the body weights.
func Weighings(measurements []Measurement) (weighings []BodyWeight) {
	for _, m := range measurements {
		if m.Kind == OfBodyWeight {
			weighings = append(weighings, BodyWeight{Date: m.Date, Weight: measure.Of(m.Value, measure.Unit(m.Unit)), Origin: m.Origin})
		}
	}
	return weighings
}

// BodyWeightOn is the last weighing up to a date (2026-12-25), or else the first after it; zero if there is none.
func (l *Index) BodyWeightOn(date string) measure.Weight {
	if len(l.BodyWeights) == 0 {
		return measure.Weight{}
	}
	after := sort.Search(len(l.BodyWeights), func(i int) bool { return l.BodyWeights[i].Date > date })
	return l.BodyWeights[max(after-1, 0)].Weight
}
