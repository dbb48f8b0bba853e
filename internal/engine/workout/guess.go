package workout

import "slices"

// Guessing reports whether a row's loads are still only a guess, which they are until a working set is logged.
func (w *Workout) Guessing(row Row) bool { return row.Estimated && Count(w.Logged(row.ID)) == 0 }

// IsGuess reports whether a row's exercise is a watch's guess that the person has yet to accept or correct.
func IsGuess(w *Workout, row Row) bool {
	return row.Guessed && slices.ContainsFunc(w.Sets, func(set Set) bool { return set.Row == row.ID && set.Flagged })
}

// Guessed reports whether a set is flagged for its exercise, and not for its numbers.
func Guessed(w *Workout, set Set) bool {
	return set.Flagged && slices.ContainsFunc(w.Rows, func(row Row) bool { return row.ID == set.Row && row.Guessed })
}
