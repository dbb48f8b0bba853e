package spoken

import "rerack/internal/engine/measure"

// unit reads the word that says what a number measures, if one comes next.
func (s *scanner) unit(q *quantity) {
	word := s.peek(0)
	unit, isWeight := measure.ParseUnit(word)
	metres, isDistance := measure.Metres(1, word)
	seconds, isTime := measure.Seconds(1, word)
	switch {
	case q.link == "rpe":
		q.meaning = effort
		return
	case word == "s" && s.meansDumbbells(q):
		q.meaning = weight
	case isWeight:
		q.meaning, q.unit = weight, unit
	case isDistance:
		s.at++
		q.meaning, q.value = distance, measure.Round((q.value+s.fraction())*metres, 4)
		return
	case isTime:
		s.at++
		q.meaning, q.value = duration, (q.value+s.fraction())*seconds+s.smallerTime(seconds)
		return
	case oneOf(word, "rep reps repetitions"), word == "times" && !isNumber(s.peek(1)):
		q.meaning = reps
	case oneOf(word, "set sets rounds"):
		q.meaning = sets
	case word == "rir":
		q.meaning, q.value = effort, 10-q.value
	case word == "rpe" && !isNumber(s.peek(1)):
		q.meaning = effort
	default:
		return
	}
	s.at++
}

// meansDumbbells tells "the 80s for 8" from "30s x 3".
func (s *scanner) meansDumbbells(q *quantity) bool {
	if s.peek(-2) == "the" {
		return true
	}
	count, err := measure.ParseNumber(s.peek(2))
	return q.link == "" && err == nil && !oneOf(s.peek(3), "set sets rounds") &&
		(s.peek(1) == "for" || (s.peek(1) == "x" && count > fewSets))
}

// smallerTime reads the rest of "1 hour 20", "1h 20m" or "2 minutes and 30 seconds".
func (s *scanner) smallerTime(unit float64) float64 {
	start, smaller := s.at, unit/60
	_ = s.accept("and")
	value, _, ok := s.number()
	named, isTime := measure.Seconds(1, s.peek(0))
	if s.peek(0) == "m" && smaller == 60 {
		named, isTime = smaller, true
	}
	switch {
	case ok && isTime && named < unit:
		s.at++
		return value*named + s.smallerTime(named)
	case ok && smaller >= 1 && value < 60 && oneOf(s.peek(0)+".", ". ,. on. at."):
		return value * smaller
	}
	s.at = start
	return 0
}

// clock reads "8:30" as minutes and seconds, unless hours are named.
func (s *scanner) clock(q *quantity) error {
	seconds, err := measure.ParseClock(s.peek(0))
	if err != nil {
		return unreadable("%q is not a time", s.peek(0))
	}
	s.at++
	if unit, ok := measure.Seconds(1, s.peek(0)); ok {
		s.at++
		if unit > 60 && seconds < unit {
			seconds *= 60
		}
	}
	if q.link == "at" || s.peek(0) == "per" && !oneOf(s.peek(1), "side leg arm") {
		return unreadable("Give the whole time, not the pace")
	}
	q.value, q.meaning = seconds, duration
	return nil
}
