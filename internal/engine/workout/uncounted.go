package workout

import "slices"

// Reasons for a row to be left out of progression.
const (
	// CutShort means that its prescription shrank after it was begun.
	CutShort = "cut_short"
	// Lighter means that its loads were lowered for the day.
	Lighter = "lighter"
	Deload  = "deload"
)

// MadeLight reports whether a row was made easy on purpose, and so says nothing of what the person can do.
func (r Row) MadeLight() bool { return r.Uncounted == Deload || r.Uncounted == Lighter }

// MarkCutShort keeps each row that was going to plan when the workout ended from counting as a miss.
func (w *Workout) MarkCutShort() {
	for i := range w.Rows {
		if row := &w.Rows[i]; row.Uncounted == "" && stoppedOnPlan(w, row.ID) {
			row.Uncounted = CutShort
		}
	}
}

func stoppedOnPlan(w *Workout, row string) bool {
	missed := func(a Answer) bool { return a.Target != nil && a.Kind != Warmup && a.Reps < a.Target.Reps }
	working := func(t Target) bool { return t.Kind == Working }
	answers := w.Answers(row)
	return len(answers) > 0 && slices.ContainsFunc(w.Todo(row), working) && !slices.ContainsFunc(answers, missed)
}
