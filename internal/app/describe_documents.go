package app

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/store"
)

func (l *changeLines) documents(before, after *store.Documents) {
	gyms := func() {
		eachChange(before.Athlete.Gyms, after.Athlete.Gyms, func(g gym.Gym) string { return g.ID }, l.gym)
	}
	// The cause comes first: a new unit changes gyms, and a new gym is switched to.
	if before.Athlete.Preferences.Unit != after.Athlete.Preferences.Unit {
		l.preferences(before.Athlete.Preferences, after.Athlete.Preferences)
		gyms()
	} else {
		gyms()
		l.preferences(before.Athlete.Preferences, after.Athlete.Preferences)
	}
	eachChange(before.Athlete.Constraints, after.Athlete.Constraints, func(c eligibility.Constraint) string { return c.ID }, l.constraint)
	eachChange(before.Athlete.Exceptions, after.Athlete.Exceptions, func(x eligibility.Exception) string { return x.Constraint + x.Exercise }, l.exception)
	drafted := slices.ContainsFunc(after.Athlete.Plans, func(p plan.Plan) bool { return p.Scheduled.OneOff && before.Athlete.Plan(p.ID) == nil })
	eachChange(before.Athlete.Plans, after.Athlete.Plans, func(p plan.Plan) string { return p.ID }, func(was, is *plan.Plan) {
		// Drafting for a date clears away the one-offs of past dates. No workout goes with them.
		if cleared := drafted && is == nil && was.Scheduled.OneOff && was.Scheduled.Date < l.Today(); !cleared {
			l.plan(was, is)
		}
	})
	eachChange(before.Athlete.Custom, after.Athlete.Custom, func(c athlete.CustomExercise) string { return c.ID }, l.customExercise)
	eachChange(before.Athlete.Exercises, after.Athlete.Exercises, func(s athlete.ExerciseSettings) string { return s.Exercise }, l.exerciseSettings)
	l.cardioPreferences(before.Athlete.Preferences, after.Athlete.Preferences)
}

// eachChange calls visit for every item that was added, removed or changed; nil stands for absent.
func eachChange[T any](before, after []T, key func(T) string, visit func(before, after *T)) {
	old := make(map[string]*T, len(before))
	for i := range before {
		old[key(before[i])] = &before[i]
	}
	for i := range after {
		previous := old[key(after[i])]
		delete(old, key(after[i]))
		if previous == nil || !store.SameJSON(previous, after[i]) {
			visit(previous, &after[i])
		}
	}
	for i := range before {
		if old[key(before[i])] != nil {
			visit(&before[i], nil)
		}
	}
}

func (l *changeLines) preferences(before, after athlete.Preferences) {
	l.gymInUse(before, after)
	if before.Unit != after.Unit {
		l.say("Weights now show in %s", after.Unit)
		if long, _ := measure.LongUnit(l.Units()); before.DistanceUnit == "" && after.DistanceUnit == "" {
			l.say("Distances follow them, and now show in %s", long)
		}
	}
	if before.Zone != after.Zone {
		l.say("The time zone is now %s", l.Zone)
	}
	if before.FirstWeekday() != after.FirstWeekday() {
		l.say("Weeks now start on %s", after.FirstWeekday())
	}
	if before.Goal != after.Goal {
		l.say("The goal is now %s", after.Goal)
	}
	if before.Experience != after.Experience && after.Experience == "" {
		l.say("Experience is now judged from the log")
	} else if before.Experience != after.Experience {
		l.say("Experience is now set to “%s”", after.Experience)
	}
	if before.RestSeconds != after.RestSeconds && after.RestSeconds == 0 {
		l.say("Rest is now chosen for each exercise")
	} else if before.RestSeconds != after.RestSeconds {
		l.say("The default rest is now %s", measure.Span(float64(after.RestSeconds)))
	}
	if before.NoWarmups != after.NoWarmups {
		l.say("New workouts now come %s warm-up sets", map[bool]string{true: "without", false: "with"}[after.NoWarmups])
	}
	if before.DeloadFrom != after.DeloadFrom && after.DeloadFrom == "" {
		l.say("The deload week is off")
	} else if before.DeloadFrom != after.DeloadFrom {
		l.say("Deload from %s to %s: half the sets at about 80%%", l.DateLabel(after.DeloadFrom), l.DateLabel(athlete.DeloadUntil(after)))
	}
	if before.Notes != after.Notes {
		l.say("Changed the notes for the agent")
	}
}

func (l *changeLines) gym(before, after *gym.Gym) {
	switch {
	case before == nil:
		holds := equipmentList(after.Equipment)
		if words := gym.DumbbellsInWords(after.Loads); words != gym.DumbbellsInWords(gym.DefaultLoads(after.Loads.Unit)) {
			holds += ". Dumbbells: " + words
		}
		l.say("Added the gym %s: %s", after.Name, holds)
		return
	case after == nil:
		l.say("Removed the gym %s", before.Name)
		return
	}
	if before.Name != after.Name {
		l.say("Renamed the gym %s to %s", before.Name, after.Name)
	}
	if gained := slices.DeleteFunc(slices.Clone(after.Equipment), before.Has); len(gained) > 0 {
		l.say("%s now has: %s", after.Name, equipmentList(gained))
	}
	if lost := slices.DeleteFunc(slices.Clone(before.Equipment), after.Has); len(lost) > 0 {
		l.say("%s no longer has: %s", after.Name, equipmentList(lost))
	}
	others := after.Loads
	if was := before.Loads; was.Unit == others.Unit && l.dumbbells(before, after) {
		others.Dumbbells, others.DumbbellMin, others.DumbbellMax, others.DumbbellStep = was.Dumbbells, was.DumbbellMin, was.DumbbellMax, was.DumbbellStep
		others.DumbbellStepSet = was.DumbbellStepSet
	}
	if !store.SameJSON(before.Loads, others) {
		l.say("Changed the weights at %s (in %s)", after.Name, after.Loads.Unit)
	}
}

// dumbbells spells out new dumbbells, so that a sentence that was misread is seen at once. It reports whether it did.
func (l *changeLines) dumbbells(before, after *gym.Gym) bool {
	words := gym.DumbbellsInWords(after.Loads)
	changed := words != gym.DumbbellsInWords(before.Loads) || !before.ListedAt.Equal(after.ListedAt) || after.Loads.DumbbellStepSet && !before.Loads.DumbbellStepSet
	if changed {
		l.say("Dumbbells at %s: %s", after.Name, words)
	}
	return changed
}

func equipmentList(items []movement.Equipment) string {
	const listed = 6
	var names []string
	for _, item := range items[:min(len(items), listed)] {
		names = append(names, item.Label())
	}
	if len(items) > listed {
		names = append(names, "and "+prose.Count(len(items)-listed, "other"))
	}
	return cmp.Or(strings.Join(names, ", "), "no equipment")
}

func (l *changeLines) constraint(before, after *eligibility.Constraint) {
	switch {
	case after == nil:
		l.say("Removed a sore spot: %s", before.Title())
	case !after.ResolvedAt.IsZero():
		l.say("No longer hurts: %s", after.Title())
	case before == nil && after.Confirmed:
		l.say("Added a sore spot: %s", after.Title())
	case after.ExpiresAt.Sub(after.CreatedAt) > PrecautionHours*time.Hour && (before == nil || !before.ExpiresAt.Equal(after.ExpiresAt)):
		l.say("Keeping a precaution until %s: %s", l.DateLabel(after.ExpiresAt.In(l.Zone).Format(time.DateOnly)), after.Title())
	case before == nil:
		l.say("Added a precaution for %d hours: %s", PrecautionHours, after.Title())
	case !before.ResolvedAt.IsZero():
		l.say("Brought back a sore spot: %s", after.Title())
	case after.Confirmed && !before.Confirmed:
		l.say("Kept a sore spot: %s", after.Title())
	case before.Severity != after.Severity:
		l.say("Changed a sore spot from %s: %s", before.Severity, after.Title())
	default:
		l.say("Changed the wording of a sore spot: %s", after.Title())
	}
}

func (l *changeLines) exception(before, after *eligibility.Exception) {
	switch {
	case after == nil:
		l.say("Withdrew the exception for %s", l.Movement(before.Exercise).Name)
	case after.Cap.Value > 0:
		l.say("Allowed %s up to %s", l.Movement(after.Exercise).Name, after.Cap.Label())
	default:
		l.say("Allowed %s despite the sore spot", l.Movement(after.Exercise).Name)
	}
}

func (l *changeLines) plan(before, after *plan.Plan) {
	switch {
	case after == nil && before.Scheduled.OneOff:
		l.say("Removed %s, which was for %s", before.Name, l.DateLabel(before.Scheduled.Date))
		return
	case after == nil:
		l.say("Removed the plan %s", before.Name)
		return
	case before == nil && after.Scheduled.OneOff:
		before = &plan.Plan{Status: plan.Saved}
	case before == nil:
		l.say("Saved the plan %s: %s", after.Name, prose.Count(len(after.Days), "day"))
		before = &plan.Plan{Status: plan.Saved}
	default:
		l.planContent(before, after)
	}
	if date := plan.ScheduledFor(after); date != "" && date != before.Scheduled.Date {
		l.say("Scheduled %s for %s", after.Name, l.DateLabel(date))
	} else if date == "" && before.Status == after.Status && plan.ScheduledFor(before) != "" {
		l.say("%s is no longer scheduled", after.Name)
	}
	if before.Status != after.Status {
		l.say("%s the plan %s", l.statusVerb(before, after), after.Name)
	}
}

func (l *changeLines) statusVerb(before, after *plan.Plan) string {
	switch {
	case before.Status == plan.Paused && after.Status == plan.Active:
		return "Carried on with"
	case after.Status == plan.Paused && l.view.History != nil && l.view.Schedule(after).Over():
		return "Put away"
	}
	return map[plan.Status]string{plan.Active: "Started", plan.Paused: "Paused", plan.Archived: "Archived", plan.Saved: "Set aside"}[after.Status]
}

func (l *changeLines) customExercise(before, after *athlete.CustomExercise) {
	switch {
	case before == nil:
		l.say("Created the exercise %s", after.Name)
	case after == nil:
		l.say("Removed the exercise %s", before.Name)
	case before.Name != after.Name:
		l.say("Renamed the exercise %s to %s", before.Name, after.Name)
	default:
		l.say("Changed what %s is like", after.Name)
	}
}

func (l *changeLines) exerciseSettings(before, after *athlete.ExerciseSettings) {
	name := l.Movement(cmp.Or(before, after).Exercise).Name
	before, after = cmp.Or(before, &athlete.ExerciseSettings{}), cmp.Or(after, &athlete.ExerciseSettings{})
	if before.Opinion != after.Opinion {
		opinions := map[athlete.Opinion]string{athlete.Like: "liked", athlete.Dislike: "disliked", athlete.Neutral: "neither liked nor disliked"}
		l.say("%s is now %s", name, opinions[after.Opinion])
	}
	if before.PinnedNote != after.PinnedNote && after.PinnedNote == "" {
		l.say("Unpinned the note on %s", name)
	} else if before.PinnedNote != after.PinnedNote {
		l.say("Pinned a note on %s", name)
	}
	if before.Video != after.Video && after.Video == "" {
		l.say("Removed the video link of %s", name)
	} else if before.Video != after.Video {
		l.say("Saved a video link for %s", name)
	}
	if before.RestSeconds != after.RestSeconds {
		l.say("Changed the usual rest for %s", name)
	}
	if !store.SameJSON(before.Rule, after.Rule) {
		l.say("Changed the progression rule of %s: %s", name, ownRuleLabel(l.Wording(), after.Rule))
	}
	l.trainingMaxes(before.TrainingMaxes, after.TrainingMaxes)
	l.nextWeights(name, before.Overrides, after.Overrides)
}

func (l *changeLines) cardioPreferences(before, after athlete.Preferences) {
	if before.DistanceUnit != after.DistanceUnit {
		unit, _ := measure.LongUnit(after.Units())
		l.say("Distances now show in %s", unit)
	}
	if before.MaxHR != after.MaxHR && after.MaxHR == 0 {
		l.say("Cleared the maximum heart rate")
	} else if before.MaxHR != after.MaxHR {
		l.say("The maximum heart rate is now %d bpm", after.MaxHR)
	}
}
