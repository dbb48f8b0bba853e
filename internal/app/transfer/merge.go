package transfer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rerack/internal/app/input"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/plan"
	"rerack/internal/store"
)

// Union is earlier, which it overwrites, with later's version of any item that both have, and then the rest of later.
func Union[T any](earlier, later []T, key func(T) string) []T {
	places := make(map[string]int, len(earlier))
	for i, item := range earlier {
		places[key(item)] = i
	}
	for _, item := range later {
		if i, both := places[key(item)]; both {
			earlier[i] = item
		} else {
			earlier = append(earlier, item)
		}
	}
	return earlier
}

// merged is the Union of theirs and ours, unless theirs has nothing to add: then ours stays in its order.
func merged[T any](ours, theirs []T, key func(T) string) []T {
	if all := Union(slices.Clone(theirs), ours, key); len(all) != len(ours) {
		return all
	}
	return ours
}

// MergeLists gives ours the plans, constraints, exceptions, exercises and settings that only theirs has. A plan
// whose name is taken gets a mark, and theirs is paused if both have one running.
func MergeLists(ours, theirs *athlete.Athlete, mark func(n int) string) {
	running := ours.ActivePlan() != nil
	for i := range theirs.Plans {
		p := &theirs.Plans[i]
		if p.Status == plan.Active && running {
			p.Status = plan.Paused
		}
		if running = running || p.Status == plan.Active; ours.Plan(p.ID) == nil && ours.PlanNamed(p.Name) != nil {
			p.Name = input.FreeName(p.Name, func(name string) bool { return cmp.Or(ours.PlanNamed(name), theirs.PlanNamed(name)) != nil }, mark)
		}
	}
	fillSettings(ours.Exercises, theirs.Exercises)
	ours.Plans = merged(ours.Plans, theirs.Plans, func(p plan.Plan) string { return p.ID })
	ours.Constraints = merged(ours.Constraints, theirs.Constraints, func(c eligibility.Constraint) string { return c.ID })
	ours.Exceptions = merged(ours.Exceptions, theirs.Exceptions, store.ExceptionKey)
	ours.Custom = merged(ours.Custom, theirs.Custom, func(c athlete.CustomExercise) string { return c.ID })
	ours.Exercises = merged(ours.Exercises, theirs.Exercises, func(s athlete.ExerciseSettings) string { return s.Exercise })
}

// fillSettings gives an exercise that both have whatever only theirs sets for it.
func fillSettings(ours, theirs []athlete.ExerciseSettings) {
	byExercise := map[string]athlete.ExerciseSettings{}
	for _, s := range theirs {
		byExercise[s.Exercise] = s
	}
	for i := range ours {
		s, old := &ours[i], byExercise[ours[i].Exercise]
		s.Opinion, s.PinnedNote, s.RestSeconds = cmp.Or(s.Opinion, old.Opinion), cmp.Or(s.PinnedNote, old.PinnedNote), cmp.Or(s.RestSeconds, old.RestSeconds)
		s.Video = cmp.Or(s.Video, old.Video)
		if s.Rule.Equal(plan.Rule{}) {
			s.Rule = old.Rule
		}
		if len(s.TrainingMaxes) == 0 {
			s.TrainingMaxes = old.TrainingMaxes
		}
		if len(s.Overrides) == 0 {
			s.Overrides = old.Overrides
		}
	}
}

// SameExercises pairs the id of each of their custom exercises that we have under another id with ours.
func SameExercises(ours, theirs []athlete.CustomExercise) (swaps []string) {
	named, known := map[string]string{}, map[string]bool{}
	for _, c := range ours {
		named[strings.ToLower(c.Name)], known[c.ID] = c.ID, true
	}
	for _, c := range theirs {
		if id := named[strings.ToLower(c.Name)]; id != "" && !known[c.ID] {
			swaps = append(swaps, c.ID, id)
		}
	}
	return swaps
}

// SwapIDs rewrites JSON. swaps are ids in pairs, each with the one that takes its place.
func SwapIDs(swaps []string) func([]byte) []byte {
	quoted := make([]string, len(swaps))
	for i, id := range swaps {
		quoted[i] = strconv.Quote(id)
	}
	replacer := strings.NewReplacer(quoted...)
	return func(text []byte) []byte { return []byte(replacer.Replace(string(text))) }
}
