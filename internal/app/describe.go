package app

import (
	"fmt"
	"slices"
	"strings"

	"rerack/internal/engine/change"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
	"rerack/internal/store"
)

// changeLines collects the sentences that describe a difference.
type changeLines struct {
	*Current
	view  *View
	lines []change.Line
}

func (l *changeLines) say(format string, args ...any) {
	l.lines = append(l.lines, change.Line{Text: fmt.Sprintf(format, args...)})
}

// describe puts the stored difference into words. It never sees the request.
func describe(e *Edit, difference store.Difference) []change.Line {
	l := changeLines{Current: &e.View.Current, view: e.View}
	for _, w := range difference.Workouts {
		said := len(l.lines)
		switch {
		case w.Before == nil && wasJoined(difference, w.After.ID):
			l.say("%s on %s is a workout of its own again: %s", w.After.Name, l.DateLabel(w.After.Date), l.extent(w.After))
		case w.Before == nil:
			l.newWorkout(w.After)
		case w.After == nil:
			if !draftLivesOn(e, w.Before) {
				l.droppedWorkout(w.Before)
			}
		case !onlyRestDiffers(w.Before, w.After):
			l.changedWorkout(editedAsShown(e, w.Before, w.After))
			if w.After.Status == workout.Draft && len(difference.Documents) > 0 {
				inDraft(l.lines[said:])
			}
		}
		markWorkout(l.lines[said:], w.After)
	}
	if len(difference.Documents) > 0 {
		onWorkouts := l.lines
		l.lines = nil
		l.documents(e.before.Documents, e.View.Documents)
		// The cause leads: a finish can change a setting, but a new gym reloads the workout.
		if difference.TouchesHistory() {
			l.lines = slices.Concat(onWorkouts, l.lines)
		} else {
			l.lines = append(l.lines, onWorkouts...)
		}
	}
	describePlaces(&l, e.before, e.View)
	l.measurements(difference.Measurements)
	return l.lines
}

// editedAsShown gives the rows that were edited the numbers that the person saw and will see, so that a line cites those.
func editedAsShown(e *Edit, before, after *workout.Workout) (_, _ *workout.Workout) {
	if e.before.History == nil || before.Status != workout.Live || after.Status != workout.Live {
		return before, after
	}
	saw, sees := e.before.Adapted(before), e.View.Adapted(after)
	before, after = before.Clone(), after.Clone()
	for i := range after.Rows {
		row, old := &after.Rows[i], before.Row(after.Rows[i].ID)
		if old == nil || slices.Equal(old.Targets, row.Targets) && old.Adapts == row.Adapts && old.Absorbed == row.Absorbed {
			continue
		}
		if was, now := saw.Row(row.ID).Targets, sees.Row(row.ID).Targets; !slices.Equal(was, now) {
			old.Targets, row.Targets = was, now
		}
	}
	return before, after
}

// inDraft says where rows changed, for when the request was about something else, such as the gym.
func inDraft(lines []change.Line) {
	for i, line := range lines {
		if line.Row != "" {
			lines[i].Text = line.Text + " (in the draft)"
		}
	}
}

// wasJoined reports whether a workout was another's recording before a change.
func wasJoined(difference store.Difference, id string) bool {
	return slices.ContainsFunc(difference.Workouts, func(w store.Versions[*workout.Workout]) bool {
		return w.Before != nil && slices.ContainsFunc(workout.Recordings(w.Before), func(r *workout.Workout) bool { return r.ID == id })
	})
}

func (l *changeLines) newWorkout(w *workout.Workout) {
	switch w.Status {
	case workout.Draft:
		l.say("Drafted %s: %s", w.Name, prose.Count(len(w.Rows), "exercise"))
	case workout.Live:
		if len(w.Rows) == 0 {
			l.say("Started %s, empty", w.Name)
		} else {
			l.say("Started %s: %s", w.Name, prose.Count(len(w.Rows), "exercise"))
		}
	case workout.Finished:
		l.say("Logged %s on %s: %s", w.Name, l.DateLabel(w.Date), l.extent(w))
	}
}

func (l *changeLines) droppedWorkout(w *workout.Workout) {
	switch {
	case w.Status == workout.Live:
		l.say("Discarded %s, in which nothing was logged", w.Name)
	case w.Status == workout.Draft && l.Draft == nil && l.Live == nil:
		l.say("Dropped the draft %s", w.Name)
	}
}

// draftLivesOn reports whether a draft went because the edit logged it or put it on a date, which other lines say.
func draftLivesOn(e *Edit, draft *workout.Workout) bool {
	logged := func(w store.Versions[*workout.Workout]) bool {
		return w.Before == nil && w.After != nil && (w.After.Name == draft.Name || w.After.Plan == draft.Plan && w.After.Day == draft.Day)
	}
	scheduled := func(p plan.Plan) bool { return p.Scheduled.OneOff && e.before.Athlete.Plan(p.ID) == nil }
	return draft.Status == workout.Draft && (slices.ContainsFunc(e.workouts, logged) || slices.ContainsFunc(e.View.Athlete.Plans, scheduled))
}

func (l *changeLines) changedWorkout(before, after *workout.Workout) {
	switch {
	case before.DeletedAt.IsZero() && !after.DeletedAt.IsZero():
		l.say("Moved %s of %s to the bin, where it stays for %d days", after.Name, l.DateLabel(after.Date), BinDays)
	case before.Status == workout.Live && after.Status == workout.Finished:
		l.say("Finished %s: %s", after.Name, l.extent(after))
	case before.Status == workout.Finished && after.Status == workout.Live:
		l.say("Reopened %s", after.Name)
	case !before.DeletedAt.IsZero() && after.DeletedAt.IsZero():
		l.say("Restored %s of %s", after.Name, l.DateLabel(after.Date))
	}
	// What its recordings took with them is neither corrected nor cleared.
	if before.Joined != nil && after.Joined == nil {
		before, _ = recording.Apart(before)
	}
	// The status, and the end time that goes with it, have been said.
	rest := *after
	if before.Status != after.Status {
		rest.Status, rest.EndedAt = before.Status, before.EndedAt
	}
	l.lines = append(l.lines, change.Describe(before, &rest, l.Library(), l.Wording())...)
}

func (l *changeLines) extent(w *workout.Workout) string {
	totals := summary.TotalsOf(w, l.Library())
	if _, pace := summary.PaceOrSpeedOf(w, l.Library(), l.Units()); pace != "" && len(w.Sets) == 1 {
		return fmt.Sprintf("%s in %s, at %s", measure.Distance(totals.Metres, l.Units()), measure.Clock(totals.CardioSeconds), pace)
	}
	var parts []string
	switch sets := int(totals.Sets); {
	case sets > 0 && sets < workout.Count(w.Sets):
		parts = append(parts, prose.Count(sets, "set")+" with cardio")
	case w.Type == "" || len(w.Sets) > 1 && totals.Sets > 0:
		parts = append(parts, SetsInWords(w))
	case len(w.Sets) > 1 && totals.Metres > 0:
		parts = append(parts, measure.Distance(totals.Metres, l.Units()))
	case w.Seconds() < 1 && DistanceAndTime(w).Metres > 0:
		parts = append(parts, measure.Distance(DistanceAndTime(w).Metres, l.Units()))
	}
	if w.Seconds() >= 1 || parts == nil {
		parts = append(parts, measure.Span(max(w.Seconds(), totals.Seconds)))
	}
	return strings.Join(parts, " in ")
}

// SetsInWords counts working sets, as every total does, and names the warm-ups beside them.
func SetsInWords(w *workout.Workout) string {
	warmups := 0
	for _, set := range w.Sets {
		if set.Kind == workout.Warmup {
			warmups++
		}
	}
	if warmups == 0 {
		return prose.Count(workout.Count(w.Sets), "set")
	}
	return prose.Count(workout.Count(w.Sets), "set") + " and " + prose.Count(warmups, "warm-up")
}
