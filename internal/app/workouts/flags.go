package workouts

import (
	"maps"
	"slices"

	"rerack/internal/app"
	"rerack/internal/engine/history"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// Flag is a set, or a whole workout, whose numbers look like a slip.
type Flag struct {
	// Line is the line of the file. Only an import's report has it.
	Line      int    `json:"line,omitempty"`
	WorkoutID string `json:"workout_id"`
	SetID     string `json:"set_id,omitempty"`
	Date      string `json:"date"`
	What      string `json:"what"`
	Reason    string `json:"reason"`
	// Guess is true for a workout whose exercises a watch guessed.
	Guess bool `json:"guess,omitempty"`
}

// NewFlag is the flag on one set of a workout. Exercise is the name to show.
func NewFlag(words workout.Wording, w *workout.Workout, set workout.Set, exercise, reason string) Flag {
	return Flag{WorkoutID: w.ID, SetID: set.ID, Date: w.Date, What: exercise + ", " + words.Set(set.Measures), Reason: reason}
}

// Flags lists what still waits to be accepted or corrected, newest first.
func Flags(v *app.View) []Flag {
	reasons := map[string]string{}
	for _, entry := range v.Documents.Imports {
		maps.Copy(reasons, entry.FlagReasons)
	}
	var flags []Flag
	for _, w := range slices.Backward(Flagged(v)) {
		if w.Flag != "" {
			flags = append(flags, Flag{WorkoutID: w.ID, Date: w.Date, What: w.Name, Reason: w.Flag})
		}
		if guesses := len(Guesses(w)); guesses > 0 {
			reason := "The watch guessed " + prose.Count(guesses, "exercise") + "."
			flags = append(flags, Flag{WorkoutID: w.ID, Date: w.Date, What: w.Name, Reason: reason, Guess: true})
		}
		for _, set := range w.Sets {
			if set.Flagged && !workout.Guessed(w, set) {
				flags = append(flags, NewFlag(v.Wording(), w, set, v.Movement(set.Exercise).Name, reasons[set.ID]))
			}
		}
	}
	return flags
}

// IsFlagged reports whether a workout, or one of its sets, is flagged for the person to look over.
func IsFlagged(w *workout.Workout) bool {
	return w.Flag != "" || slices.ContainsFunc(w.Sets, func(set workout.Set) bool { return set.Flagged })
}

// Flagged lists the finished workouts for which IsFlagged holds. The caller must not change it.
func Flagged(v *app.View) []*workout.Workout {
	type key struct{}
	return history.MemoOfSets(v.History, key{}, func() []*workout.Workout {
		return v.History.Where(func(o *history.Outline) bool { return o.Flagged })
	})
}

// AcceptFlags takes the flagged sets and workouts with these ids as true. The sets then count towards records and targets.
func AcceptFlags(e *app.Edit, ids []string) {
	accepted := make(map[string]bool, len(ids))
	for _, id := range ids {
		accepted[id] = true
	}
	var cleared []*workout.Workout
	for _, stored := range e.View.History.Workouts() {
		if !accepted[stored.ID] && !slices.ContainsFunc(stored.Sets, func(set workout.Set) bool { return accepted[set.ID] }) {
			continue
		}
		w := e.Workout(stored.ID)
		if accepted[w.ID] {
			// A workout that was left running stays without a duration.
			w.Flag, w.EndedAt = "", w.End()
		}
		for i := range w.Sets {
			w.Sets[i].Flagged = w.Sets[i].Flagged && !accepted[w.Sets[i].ID]
		}
		if w.Plan == "" && !IsFlagged(w) {
			cleared = append(cleared, w)
		}
		e.Put(w)
	}
	e.Notes = append(e.Notes, ReplaceOpenCardio(e, cleared...)...)
}
