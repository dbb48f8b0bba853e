package history

import (
	"math"
	"slices"
	"strings"
	"time"

	"rerack/internal/engine/measure"
)

// Water and a meal move a body weight by up to weightSwing of itself, and a tape's place moves a length by up to
// lengthSwing. A hard diet adds driftADay.
const weightSwing, lengthSwing, driftADay = 0.04, 0.08, 0.0015

// IsJump reports whether two body weights, or two lengths, are further apart than a body changes between their dates.
func IsJump(a, b Measurement) bool {
	swing := weightSwing
	if a.Kind != OfBodyWeight {
		if _, isLength := measure.ConvertBody(1, a.Unit, "cm"); !isLength {
			return false
		}
		swing = lengthSwing
	}
	value, alike := measure.ConvertBody(b.Value, b.Unit, a.Unit)
	from, _ := time.Parse(time.DateOnly, a.Date) // A reading's date has been validated.
	to, _ := time.Parse(time.DateOnly, b.Date)
	days := to.Sub(from).Abs().Hours() / 24
	return alike && math.Abs(value-a.Value) > (swing+driftADay*days)*max(value, a.Value)
}

// Neighbours lists the last reading before a date and the first after it, as far as a series has them.
func Neighbours(series []Measurement, date string) []Measurement {
	at, found := slices.BinarySearchFunc(series, date, func(m Measurement, date string) int { return strings.Compare(m.Date, date) })
	after := series[at:]
	if found {
		after = after[1:]
	}
	return slices.Concat(series[max(at-1, 0):at], after[:min(len(after), 1)])
}
