package measure

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"rerack/internal/engine/fault"
)

const (
	minute = 60
	hour   = 60 * minute
)

// spans is the seconds in each unit, as people write it.
var spans = map[string]float64{
	"s": 1, "sec": 1, "secs": 1, "second": 1, "seconds": 1,
	"min": minute, "mins": minute, "minute": minute, "minutes": minute,
	"h": hour, "hr": hour, "hrs": hour, "hour": hour, "hours": hour,
}

// Seconds converts a time in a unit as people write it: "s", "Mins", "hours".
func Seconds(value float64, unit string) (float64, bool) {
	scale, known := spans[strings.ToLower(strings.Trim(unit, " .,"))]
	return value * scale, known
}

// Minutes converts seconds, unrounded.
func Minutes(seconds float64) float64 { return seconds / minute }

// Hours converts seconds, unrounded.
func Hours(seconds float64) float64 { return seconds / hour }

// ParseClock reads a length of time: "8:30", "1:02:03", "45 min", "1h 20m". A bare number is seconds.
func ParseClock(text string) (seconds float64, err error) {
	read := readSpan
	if strings.Contains(text, ":") {
		read = readClock
	}
	seconds, ok := read(strings.ToLower(strings.TrimSpace(text)))
	if !ok || math.IsInf(seconds, 0) {
		return 0, fault.New(fault.InvalidInput, "%.40q is not a time. Write it like 8:30, 1:02:03 or 45 min.", text)
	}
	return seconds, nil
}

func readClock(text string) (seconds float64, ok bool) {
	parts := strings.Split(text, ":")
	for i, part := range parts {
		if i == len(parts)-1 {
			part = strings.Replace(part, ",", ".", 1)
		}
		value, err := ParseNumber(part)
		if err != nil || math.Signbit(value) || (i > 0 && value >= minute) {
			return 0, false
		}
		seconds = seconds*minute + value
	}
	return seconds, len(parts) <= 3
}

// readSpan adds up numbers with units. A last number with none takes the next unit down: "1h30".
func readSpan(text string) (seconds float64, ok bool) {
	implied := 1.0
	for text != "" {
		number, rest := cutAt(text, unicode.IsLetter)
		unit, rest := cutAt(rest, unicode.IsDigit)
		if strings.TrimSpace(unit) == "m" {
			unit = "min"
		}
		scale, known := Seconds(1, unit)
		if unit == "" {
			scale, known = implied, implied >= 1
		}
		value, err := ParseNumber(number)
		if err != nil || !known || value < 0 {
			return 0, false
		}
		seconds, implied, text, ok = seconds+value*scale, scale/minute, rest, true
	}
	return seconds, ok
}

func cutAt(text string, stop func(rune) bool) (before, rest string) {
	if at := strings.IndexFunc(text, stop); at >= 0 {
		return text[:at], text[at:]
	}
	return text, ""
}

// Clock prints a time as a stopwatch does: "8:30", "1:02:03".
func Clock(seconds float64) string {
	whole := int(math.Round(max(seconds, 0)))
	if whole >= hour {
		return fmt.Sprintf("%d:%02d:%02d", whole/hour, whole%hour/minute, whole%minute)
	}
	return fmt.Sprintf("%d:%02d", whole/minute, whole%minute)
}

// Span prints a time as people say it: "45 s", "1 min 30 s", "1 h 17 min".
// From ten minutes up it is to the nearest minute.
func Span(seconds float64) string {
	whole := int(math.Round(max(seconds, 0)))
	minutes := int(math.Round(Minutes(max(seconds, 0))))
	switch {
	case whole < minute:
		return fmt.Sprintf("%d s", whole)
	case whole < 10*minute && whole%minute != 0:
		return fmt.Sprintf("%d min %d s", whole/minute, whole%minute)
	case minutes < 60:
		return fmt.Sprintf("%d min", minutes)
	case minutes%60 == 0:
		return fmt.Sprintf("%d h", minutes/60)
	}
	return fmt.Sprintf("%d h %d min", minutes/60, minutes%60)
}
