package workouts

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/spoken"
	"rerack/internal/engine/workout"
)

// hear reads the phrase. With none, there is one set for the fields to fill.
func hear(v *app.View, said Dictated, w *workout.Workout) (spoken.Sets, error) {
	if said.Phrase == "" {
		return spoken.Sets{Each: make([]workout.Measures, 1)}, nil
	}
	var unnamed error
	heard, err := spoken.Parse(said.Phrase, spoken.Context{
		Unit: cmp.Or(said.Unit, said.BareUnit, v.Unit()),
		ByReps: func(named string) bool {
			m, err := v.Resolve(cmp.Or(said.Exercise, named, said.AtHand), w)
			// An unclear name is let through, to be refused with its candidates.
			return fault.Is(err, fault.Ambiguous) || fault.Is(err, fault.NotFound) ||
				err == nil && (m.Tracking == movement.RepsOnly || m.Tracking == movement.BodyPlusLoad)
		},
		Last: func(named, band string) (workout.Measures, bool) {
			var m *movement.Movement
			if name := cmp.Or(said.Exercise, named); name != "" {
				if m, unnamed = v.Resolve(banded(v, w, name, said.Exercise == "" && band != ""), w); unnamed != nil {
					return workout.Measures{}, false
				}
				if m, unnamed = meantAmong(name, m, v.MovementsDone(w)); unnamed != nil {
					return workout.Measures{}, false
				}
			}
			return toRepeat(w, m)
		},
	})
	if err != nil {
		err = cmp.Or(unnamed, err)
	}
	return heard, err
}

// toRepeat is the last set of a movement, or with nil of any. After one side, it is the other if that is to do next.
func toRepeat(w *workout.Workout, m *movement.Movement) (workout.Measures, bool) {
	for _, set := range slices.Backward(w.Sets) {
		if m != nil && set.Exercise != m.ID {
			continue
		}
		if todo := w.Todo(set.Row); len(todo) > 0 && set.Side.One() && todo[0].Side == set.Side.Opposite() {
			set.Side = todo[0].Side
		}
		return set.Measures, true
	}
	return workout.Measures{}, false
}

// banded is the name of an exercise's variant with a band, if one was used and there is such a variant: "curl" with the red band.
func banded(v *app.View, w *workout.Workout, name string, used bool) string {
	if !used {
		return name
	}
	if _, err := v.Resolve("band "+name, w); err == nil || fault.Is(err, fault.Ambiguous) {
		return "band " + name
	}
	return name
}

// subject is the exercise that a report is about.
type subject struct {
	*movement.Movement
	// name is what it was found by, which may be a row. unused are the phrase's other words that are no measure.
	name, unused string
}

func subjectOf(v *app.View, said Dictated, heard spoken.Sets, w *workout.Workout) (s subject, err error) {
	first := heard.Each[0]
	switch {
	case said.Exercise != "":
		return namedApart(v, said, heard.Exercise, w)
	case heard.Exercise != "":
		s.name = banded(v, w, heard.Exercise, first.Band != "" && first.Value == 0)
	case heard.Again:
		s.name = w.Sets[len(w.Sets)-1].Row
	default:
		s.name = said.AtHand
	}
	if s.name == "" {
		return s, fault.Invalid("exercise", "Say which exercise the set was.")
	}
	s.Movement, err = resolveOwn(v, s.name, w)
	// In "bench 80 for 8 shaky", the name is what came before the numbers.
	if fault.Is(err, fault.NotFound) && heard.Lead != "" && heard.Tail != "" {
		lead := subject{name: banded(v, w, heard.Lead, first.Band != "" && first.Value == 0), unused: heard.Tail}
		if lead.Movement, err = resolveOwn(v, lead.name, w); err == nil {
			return lead, nil
		}
	}
	return s, err
}

// namedApart checks the words of a phrase against an exercise that was given beside it.
func namedApart(v *app.View, said Dictated, words string, w *workout.Workout) (s subject, err error) {
	s.name = said.Exercise
	if s.Movement, err = resolveOwn(v, s.name, w); err != nil || words == "" {
		return s, err
	}
	meant, unclear := resolveOwn(v, words, w)
	offered := slices.ContainsFunc(choicesIn(unclear), func(c fault.Choice) bool { return c.ID == s.ID })
	if meant == s.Movement || offered && (said.Chosen || fault.Is(unclear, fault.Ambiguous)) {
		return s, nil
	}
	if other, ok := v.Catalog.Match(words); ok && other.Family != s.Family && !said.Chosen {
		return s, fault.Invalid("phrase", "The phrase names %s but the exercise is %s. Say which it was.", other.Name, s.Name)
	}
	s.unused = v.Catalog.Beyond(words, s.Movement)
	return s, nil
}

// choicesIn lists the exercises that a refusal offers.
func choicesIn(err error) []fault.Choice {
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return nil
	}
	candidates, _ := refusal.Details["candidates"].([]fault.Choice)
	near, _ := refusal.Details["near"].([]fault.Choice)
	return slices.Concat(candidates, near)
}

// remarkOn gathers the words of a phrase that no part of a set holds, for its note.
func remarkOn(s subject, heard spoken.Sets) string {
	words := []string{s.unused, heard.Remark}
	if !s.PerSide && s.Load != movement.Each {
		words = append(words, heard.EachSide)
	}
	return strings.Join(slices.DeleteFunc(words, func(text string) bool { return text == "" }), ", ")
}

// overruled reports whether a field replaced something that the phrase said.
func overruled(heard, set workout.Measures) bool {
	differs := func(said, kept string) bool { return said != "" && said != kept }
	return differs(string(heard.Unit), string(set.Unit)) || differs(string(heard.Side), string(set.Side)) ||
		differs(string(heard.Kind), string(set.Kind)) || differs(heard.Band, set.Band) ||
		slices.ContainsFunc(workout.Fields(), func(f workout.Field) bool { return f.Get(heard) != 0 && f.Get(heard) != f.Get(set) })
}
