package profile

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// Merge is what merging a custom exercise into another does.
type Merge struct {
	From, Into     *movement.Movement
	Sets, Workouts int
	// Plans names those that hold the exercise.
	Plans []string
	// Kept lists the settings that move across, and Dropped those that do not, with the reason.
	Kept, Dropped []string
	// Mismatch says why the two look like different kinds of movement, if they do.
	Mismatch string

	settings   athlete.ExerciseSettings
	exceptions []eligibility.Exception
}

// PreviewMerge works out a merge without making it. Into is an id or a whole name.
func PreviewMerge(v *app.View, id, into string) (*Merge, error) {
	if v.Athlete.CustomExercise(id) == nil {
		return nil, notCustom()
	}
	m := &Merge{From: v.Movement(id)}
	var err error
	if m.Into, err = mergeTarget(v, m.From, into); err != nil {
		return nil, err
	}
	var logged []workout.Set
	for _, w := range workoutsHolding(v, id) {
		if sets := workout.SetsOf(w, id); len(sets) > 0 && w.DeletedAt.IsZero() {
			logged, m.Workouts = append(logged, sets...), m.Workouts+1
		}
	}
	m.Sets, m.Mismatch = len(logged), mismatch(v, m.From, m.Into, logged)
	for _, p := range v.Athlete.Plans {
		if slices.ContainsFunc(p.Slots(), func(s *plan.Slot) bool { return s.Exercise == id || s.MaxFrom == id }) {
			m.Plans = append(m.Plans, p.Name)
		}
	}
	m.joinSettings(v.Athlete.Settings(id), v.Athlete.Settings(m.Into.ID))
	m.joinExceptions(v)
	return m, nil
}

// mergeTarget takes no alias and no part of a name: a merge rewrites history, so "press" has to be asked about.
func mergeTarget(v *app.View, from *movement.Movement, name string) (*movement.Movement, error) {
	name = strings.Join(strings.Fields(name), " ")
	to, found := v.Library().Find(name)
	if !found {
		to = ExerciseCalled(&v.Current, name)
	}
	switch {
	case name == "" || utf8.RuneCountInString(name) > input.MaxName || to != nil && to.ID == from.ID:
		return nil, fault.Invalid("into", "Choose a different exercise to merge %s into.", from.Name)
	case to != nil:
		return to, nil
	}
	const offered = 8
	fitting := v.Catalog.Search(name)
	if usual, ok := v.Catalog.Match(name); ok {
		fitting = append([]*movement.Movement{usual}, fitting...)
	}
	var candidates []fault.Choice
	for _, m := range fitting {
		if choice := (fault.Choice{ID: m.ID, Name: m.Name}); m.ID != from.ID && len(candidates) < offered && !slices.Contains(candidates, choice) {
			candidates = append(candidates, choice)
		}
	}
	if len(candidates) == 0 {
		return nil, fault.New(fault.NotFound, "No exercise is called “%s”. Choose one from the list.", name)
	}
	return nil, fault.New(fault.Ambiguous, "No exercise is called just “%s”. Which one do you mean?", name).With("candidates", candidates)
}

// joinSettings keeps every setting of both. Where only one can hold, it is that of the exercise that stays.
func (m *Merge) joinSettings(from, into athlete.ExerciseSettings) {
	takes := func(what string, has, taken, same bool) bool {
		switch {
		case has && taken && !same:
			m.Dropped = append(m.Dropped, what+", because "+m.Into.Name+" has its own")
		case has:
			m.Kept = append(m.Kept, what)
		}
		return has && !taken
	}
	if takes("Its progression rule", !from.Rule.Equal(plan.Rule{}), !into.Rule.Equal(plan.Rule{}), from.Rule.Equal(into.Rule)) {
		into.Rule = from.Rule
	}
	into.TrainingMaxes = m.joinWeights("training max", from.TrainingMaxes, into.TrainingMaxes)
	into.Overrides = m.joinWeights("next weight", from.Overrides, into.Overrides)
	if takes("Its rest of "+measure.Span(float64(from.RestSeconds)), from.RestSeconds > 0, into.RestSeconds > 0, from.RestSeconds == into.RestSeconds) {
		into.RestSeconds = from.RestSeconds
	}
	if takes("Your "+string(from.Opinion), from.Opinion != "", into.Opinion != "", from.Opinion == into.Opinion) {
		into.Opinion = from.Opinion
	}
	if takes("Its video link", from.Video != "", into.Video != "", from.Video == into.Video) {
		into.Video = from.Video
	}
	both := strings.TrimSpace(into.PinnedNote + "\n" + from.PinnedNote)
	if takes("Its pinned note", from.PinnedNote != "", utf8.RuneCountInString(both) > input.MaxNote, false) && !strings.Contains(into.PinnedNote, from.PinnedNote) {
		into.PinnedNote = both
	}
	m.settings = into
}

// joinWeights keeps both histories in order of date, so the one that was set last is in force.
func (m *Merge) joinWeights(what string, from, into []plan.DatedWeight) []plan.DatedWeight {
	if len(from) == 0 {
		return into
	}
	latest, joined := from[len(from)-1], slices.Concat(into, from)
	slices.SortStableFunc(joined, func(a, b plan.DatedWeight) int { return a.At.Compare(b.At) })
	if what = "Its " + what + " of " + latest.Label(); joined[len(joined)-1].Exercise == m.From.ID {
		m.Kept = append(m.Kept, what)
	} else {
		m.Dropped = append(m.Dropped, what+", because "+m.Into.Name+" has a newer one")
	}
	for i := range joined {
		joined[i].Exercise = m.Into.ID
	}
	return joined
}

// joinExceptions moves none to a different kind of movement: the person never judged that one safe.
func (m *Merge) joinExceptions(v *app.View) {
	for _, x := range v.Athlete.Exceptions {
		if x.Exercise != m.From.ID {
			m.exceptions = append(m.exceptions, x)
			continue
		}
		c := v.Athlete.Constraint(x.Constraint)
		if c == nil || !c.Active(v.Now) {
			continue
		}
		x.Exercise = m.Into.ID
		same := func(other eligibility.Exception) bool {
			return other.Constraint == x.Constraint && other.Exercise == x.Exercise
		}
		switch what := "Its exception for your sore spot (" + c.Title() + ")"; {
		case m.Mismatch != "":
			m.Dropped = append(m.Dropped, what+", because the movement differs")
		case slices.ContainsFunc(v.Athlete.Exceptions, same):
			m.Dropped = append(m.Dropped, what+", because "+m.Into.Name+" has its own")
		default:
			m.Kept, m.exceptions = append(m.Kept, what), append(m.exceptions, x)
		}
	}
}

// MergeExercise moves everything logged, planned or set under a custom exercise to another, and removes it.
func MergeExercise(e *app.Edit, id, into string) (*movement.Movement, error) {
	m, err := PreviewMerge(e.View, id, into)
	if err != nil {
		return nil, err
	}
	for _, w := range workoutsHolding(e.View, id) {
		if w = e.Workout(w.ID); w != nil {
			workout.RenameExercise(w, id, m.Into.ID)
			e.Put(w)
		}
	}
	docs := e.View.Documents
	for _, p := range docs.Athlete.Plans {
		for _, use := range ExercisesNamed(&p) {
			if *use == id {
				*use = m.Into.ID
			}
		}
	}
	for name, exercise := range docs.Matches {
		if exercise == id {
			docs.Matches[name] = m.Into.ID
		}
	}
	ChangeSettings(e, m.Into.ID, func(s *athlete.ExerciseSettings) { *s = m.settings })
	docs.Athlete.Exercises = slices.DeleteFunc(docs.Athlete.Exercises, func(s athlete.ExerciseSettings) bool { return s.Exercise == id })
	docs.Athlete.Exceptions, docs.Athlete.Custom = m.exceptions, withoutCustom(docs.Athlete.Custom, id, m.Into.ID)
	e.Refresh()
	e.Summarise("Merged %s into %s: %s moved", m.From.Name, m.Into.Name, prose.Count(m.Sets, "set"))
	return m.Into, nil
}

// ExercisesNamed points at every place where a plan holds an exercise's id.
func ExercisesNamed(p *plan.Plan) (uses []*string) {
	for _, slot := range p.Slots() {
		uses = append(uses, &slot.Exercise, &slot.MaxFrom)
	}
	for i := range p.TrainingMaxes {
		uses = append(uses, &p.TrainingMaxes[i].Exercise)
	}
	return uses
}

func workoutsHolding(v *app.View, exercise string) []*workout.Workout {
	return slices.DeleteFunc(app.AllWorkouts(v), func(w *workout.Workout) bool { return !workout.Names(w, exercise) })
}

// withoutCustom removes a merged exercise. Its Like passes to the exercise that it
// became, if that has none, and to any exercise whose Like it was.
func withoutCustom(all []athlete.CustomExercise, id, into string) []athlete.CustomExercise {
	isGone := func(c athlete.CustomExercise) bool { return c.ID == id }
	gone := all[slices.IndexFunc(all, isGone)]
	for i := range all {
		if c := &all[i]; c.Like == id || c.ID == into && c.Like == "" && gone.Like != into {
			c.Like, c.Tracking = gone.Like, cmp.Or(c.Tracking, gone.Tracking)
		}
	}
	return slices.DeleteFunc(all, isGone)
}
