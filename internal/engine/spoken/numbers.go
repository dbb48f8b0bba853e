package spoken

import (
	"strings"

	"rerack/internal/engine/measure"
)

func isSmall(word string) bool {
	_, ok := measure.NumberWord(word)
	return ok
}

func isDigits(word string) bool {
	return word != "" && strings.ContainsRune("0123456789.", rune(word[0]))
}

func isNumber(word string) bool { return isDigits(word) || isSmall(word) }

// number reads a number in digits or in words. paired marks the clipped form, "two twenty five" or "eight thirty".
func (s *scanner) number() (value float64, paired, ok bool) {
	if isDigits(s.peek(0)) {
		value, err := measure.ParseNumber(s.peek(0))
		if err != nil {
			return 0, false, false
		}
		s.at++
		return value + s.fraction(), false, true
	}
	if s.accept("half", "a") || s.accept("half", "an") {
		return 0.5, false, true
	}
	switch next := s.peek(1); {
	case oneOf(s.peek(0), "a an") && oneOf(next, "hundred thousand hour minute mile kilometre kilometer"):
		s.at++
		value = 1
	case s.peek(0) == "hundred":
		value = 1
	default:
		if value, ok = s.belowHundred(); !ok {
			return 0, false, false
		}
		if rest, clipped := s.clippedHundreds(); clipped {
			return value*100 + rest + s.fraction(), true, true
		}
	}
	return s.scaled(value) + s.fraction(), false, true
}

func (s *scanner) belowHundred() (value float64, ok bool) {
	if value, ok = measure.NumberWord(s.peek(0)); !ok {
		return 0, false
	}
	s.at++
	if ones, ok := measure.NumberWord(s.peek(0)); ok && value >= 20 && ones > 0 && ones < 10 {
		s.at++
		return value + ones, true
	}
	return value, true
}

// clippedHundreds reads what follows the "two" of "two twenty five" or "two oh five".
func (s *scanner) clippedHundreds() (rest float64, ok bool) {
	if oneOf(s.peek(0), "oh o") && isSmall(s.peek(1)) {
		s.at++
		return s.belowHundred()
	}
	if next, ok := measure.NumberWord(s.peek(0)); ok && next >= 10 {
		return s.belowHundred()
	}
	return 0, false
}

// scaled reads "hundred" or "thousand" after a number, and what follows them.
func (s *scanner) scaled(value float64) float64 {
	scale := map[string]float64{"hundred": 100, "thousand": 1000}[s.peek(0)]
	if scale == 0 {
		return value
	}
	s.at++
	if s.peek(0) == "and" && isSmall(s.peek(1)) {
		s.at++
	}
	rest, ok := s.belowHundred()
	if ok && scale == 1000 {
		rest = s.scaled(rest)
	}
	return value*scale + rest
}

// fraction reads "and a half", "and a quarter" or "point two five".
func (s *scanner) fraction() float64 {
	switch {
	case s.accept("and", "a", "half"):
		return 0.5
	case s.accept("and", "a", "quarter"):
		return 0.25
	case s.peek(0) != "point" || !isNumber(s.peek(1)):
		return 0
	}
	s.at++
	digits := []string{"0."}
	if isDigits(s.peek(0)) {
		digits = append(digits, s.peek(0))
		s.at++
	}
	for value, ok := s.belowHundred(); ok; value, ok = s.belowHundred() {
		digits = append(digits, measure.Number(value))
	}
	value, err := measure.ParseNumber(strings.Join(digits, ""))
	if err != nil {
		s.at-- // Left for the scanner to read, or to refuse.
	}
	return value
}
