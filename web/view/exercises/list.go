// Package exercises draws the catalog, and one exercise with its progress and settings.
package exercises

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
	"rerack/web/view/browse"
	"rerack/web/view/ui"
)

const (
	perPage = 25
	// namesList is the id of the list that NameInput suggests from.
	namesList = "exercise-names"
)

// listing is the Exercises page.
type listing struct {
	*app.View
	at    browse.Address
	judge *eligibility.Judge
	found browse.Page[*movement.Movement]
	err   error
}

func listingOf(v *app.View, at browse.Address) listing {
	l := listing{View: v, at: at, judge: v.Judge()}
	matches, err := profile.SearchExercises(v, profile.ExerciseFilter{
		Query: at.Get("q"), Muscle: at.Get("muscle"), Equipment: at.Get("equipment"), IncludeExcluded: true,
	})
	if !at.Chose("q") {
		slices.SortStableFunc(matches.Movements, func(a, b *movement.Movement) int { return strings.Compare(l.lastDone(b), l.lastDone(a)) })
	}
	l.found, l.err = browse.Paged(at, slices.DeleteFunc(matches.Movements, l.hides), perPage), err
	return l
}

// lastDone is the date of an exercise's latest workout, or "".
func (l listing) lastDone(m *movement.Movement) string {
	if sessions := l.History.LastSessions(m.ID, 1); len(sessions) > 0 {
		return sessions[len(sessions)-1].Workout.Date
	}
	return ""
}

func shows() []ui.Option {
	return []ui.Option{
		{Label: "All"}, {Value: "done", Label: "Done before"}, {Value: "available", Label: "Available"},
		{Value: "excluded", Label: "Excluded"}, {Value: "liked", Label: "Liked"}, {Value: "custom", Label: "My own"},
	}
}

func (l listing) hides(m *movement.Movement) bool {
	switch l.at.Get("show") {
	case "done":
		return l.lastDone(m) == ""
	case "available":
		return !l.judge.Allows(m)
	case "excluded":
		return l.judge.Allows(m)
	case "liked":
		return l.Athlete.Settings(m.ID).Opinion != athlete.Like
	case "custom":
		return !m.Custom
	}
	return false
}

func (l listing) subtitle() string {
	return prose.Number(l.judge.Count(l.Library())) + " of " + prose.Number(float64(len(l.Library().All()))) + " available"
}

// nothing says why the list is empty, and what would fill it.
func (l listing) nothing() (title, text string) {
	if !l.at.Chose("q", "muscle", "equipment") {
		switch l.at.Get("show") {
		case "done":
			return "Nothing logged yet", "Every exercise you log a set of is gathered here."
		case "excluded":
			return "Nothing is excluded", "An exercise is left out of your workouts when an injury or your gym's equipment rules it out."
		case "liked":
			return "No likes yet", "Like an exercise on its page and suggested workouts will favour it."
		case "custom":
			return "None of your own yet", "If the catalog lacks something you do, add it."
		}
	}
	return "No exercise matches", "Try another word or fewer filters, or add it as your own."
}

// offered keeps a filter that came by a link, such as "legs", among the options.
func offered(options []ui.Option, chosen string) []ui.Option {
	if slices.ContainsFunc(options, func(o ui.Option) bool { return o.Value == chosen }) {
		return options
	}
	return append(options, ui.Option{Value: chosen, Label: chosen})
}

func (l listing) muscleOptions() []ui.Option {
	return offered(append([]ui.Option{{Label: "Any"}}, ui.Options(movement.Muscles())...), l.at.Get("muscle"))
}

func (l listing) equipmentOptions() []ui.Option {
	options := []ui.Option{{Label: "Any"}, {Value: "none", Label: "None"}, {Value: "machines", Label: "Machines"}}
	return offered(append(options, ui.Options(movement.AllEquipment())...), l.at.Get("equipment"))
}

// muscleLinks makes the body map a filter. A second press clears it.
func (l listing) muscleLinks() map[movement.Muscle]ui.MuscleMark {
	chosen, _ := movement.ParseMuscles(l.at.Get("muscle"))
	marks := map[movement.Muscle]ui.MuscleMark{}
	for _, muscle := range movement.Muscles() {
		marks[muscle] = ui.MuscleMark{Href: l.at.With("muscle", string(muscle), "page", "")}
		if slices.Contains(chosen, muscle) {
			marks[muscle] = ui.MuscleMark{Href: l.at.With("muscle", "", "page", ""), Shade: ui.ShadeStrong}
		}
	}
	return marks
}

func equipmentOf(m *movement.Movement) string {
	return cmp.Or(prose.Labels(m.Equipment), "No equipment")
}

func inBrief(m *movement.Movement) string {
	switch {
	case m.Unprofiled:
		return "Muscles and equipment not known"
	case m.Category == movement.Cardio:
		return "Cardio · " + equipmentOf(m)
	}
	return prose.Labels(m.Primary) + " · " + equipmentOf(m)
}

// lastTime is what was last done of an exercise and when, or "".
func lastTime(v *app.View, m *movement.Movement) string {
	sessions := v.History.LastSessions(m.ID, 1)
	if len(sessions) == 0 {
		return ""
	}
	last := sessions[len(sessions)-1]
	return v.DateLabel(last.Workout.Date) + ": " + setsLabel(v, last.Sets)
}

// setsLabel is Wording.Sets, with a single activity's distance in the person's unit.
func setsLabel(v *app.View, sets []workout.Set) string {
	if len(sets) == 1 {
		return sets[0].LabelIn(v.Units())
	}
	return v.Wording().Sets(sets)
}

// NameInput is a field for an exercise's name. It suggests names on a page that has Names.
func NameInput(name, label, value string) ui.Input {
	return ui.Input{Name: name, Label: label, Value: value, Placeholder: "Start typing a name", Attrs: templ.Attributes{"list": namesList, "autocomplete": "off"}}
}

// suggestions are the person's own lifts, then the rest of the catalog.
func suggestions(v *app.View) []*movement.Movement {
	all, _ := profile.SearchExercises(v, profile.ExerciseFilter{IncludeExcluded: true})
	return all.Movements
}
