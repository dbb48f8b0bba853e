package workouts

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

// Dictated is a set as it is reported: an exercise with fields, a phrase, or both.
type Dictated struct {
	Exercise, Phrase string
	// AtHand is the row that the logger is showing. It is used when neither Exercise nor Phrase names one.
	AtHand string
	// Chosen says that the person picked Exercise from those offered for the phrase.
	Chosen bool
	// BareUnit is the unit of a weight that the phrase gives none, if that is not the person's own.
	BareUnit measure.Unit
	SetFields
	// planned are the exercises of the plan's day that is being logged.
	planned []*movement.Movement
}

// LogSets adds reported sets to the live workout, all or nothing. It never
// takes a number from a target, and logs what was done even when it was not eligible.
func LogSets(e *app.Edit, revision int64, sets []Dictated) (*workout.Workout, []workout.Set, error) {
	w, err := liveCopy(e, revision)
	if err != nil {
		return nil, nil, err
	}
	logged, err := dictate(e, w, "sets", sets, e.View.Now)
	if err != nil {
		return nil, nil, err
	}
	judge := e.View.Judge()
	for i, set := range logged {
		m := e.View.Movement(set.Exercise)
		firstOfItsKind := !slices.ContainsFunc(logged[:i], func(s workout.Set) bool { return s.Exercise == m.ID })
		if verdict := judge.Verdict(m); !verdict.Eligible && firstOfItsKind {
			e.Note("%s is logged, though it is ruled out today. %s", m.Name, prose.Sentences(verdict.Reasons...))
		}
	}
	e.Put(w)
	return w, logged, nil
}

func dictate(e *app.Edit, w *workout.Workout, field string, sets []Dictated, at time.Time) ([]workout.Set, error) {
	var logged []workout.Set
	for i, said := range sets {
		read, notes, err := ReadSets(e.View, said, w)
		if err != nil {
			return nil, inItem(err, field, i, len(sets))
		}
		for _, note := range notes {
			e.Note("%s", note)
		}
		for _, set := range read {
			standIn(e.View, w, set.Exercise)
			querySet(e, w, &set)
			if said.AtHand == "" && w.LooksLikeWarmup(set) {
				e.Note("%s is logged as a working set, though warm-ups that heavy were next. If it was one, %s.",
					e.View.Wording().Set(set.Measures), e.Wording("mark it as a warm-up", "correct its kind to warmup"))
			}
			set.ID, set.At = app.NewID("s"), at
			logged = append(logged, w.AddSet(set))
		}
	}
	return logged, nil
}

// standIn lets a run on a treadmill answer a row of running that is not begun, and likewise within any sport.
func standIn(v *app.View, w *workout.Workout, exercise string) {
	at := slices.IndexFunc(w.Rows, func(row workout.Row) bool {
		return plan.SameSport(v.Movement(row.Exercise), v.Movement(exercise)) && len(w.Logged(row.ID)) == 0
	})
	if at >= 0 && !workout.Names(w, exercise) {
		w.Rows[at].Exercise = exercise
	}
}

// ReadSets works out the sets that were reported: one, or as many as a phrase holds. The notes say what
// became of any words that are no part of a set.
func ReadSets(v *app.View, said Dictated, w *workout.Workout) (sets []workout.Set, notes []string, err error) {
	heard, err := hear(v, said, w)
	if err != nil {
		return nil, nil, err
	}
	about, err := subjectOf(v, said, heard, w)
	if err != nil {
		return nil, nil, err
	}
	if said.Reps == nil && said.Seconds == nil && said.Metres == nil && said.Phrase == "" {
		return nil, nil, fault.Missing("reps", "The set of %s has no reps, time or distance. Give what was done.", about.Name)
	}
	if about.Movement, err = meantBySet(v, said, about, heard.Each[0], w); err != nil {
		return nil, nil, err
	}
	remark := remarkOn(about, heard)
	if remark != "" {
		notes = append(notes, fmt.Sprintf("“%s” is kept as a note on the set of %s.", remark, about.Name))
	}
	for _, measures := range heard.Each {
		set, err := readSet(v, said, about, measures, w)
		if err != nil {
			return nil, nil, err
		}
		if said.Exercise == "" && heard.Exercise == "" && !suits(about.Movement, w, set.Measures) {
			return nil, nil, fault.Invalid("phrase", "%s does not look like a set of %s. Name the exercise first, such as “%s %s”.",
				v.Wording().Set(set.Measures), about.Name, likelyName(v, w, set.Measures), said.Phrase).With("candidates", suited(v, w, set.Measures))
		}
		if !heard.Again && overruled(measures, set.Measures) {
			notes = append(notes, fmt.Sprintf("The phrase says %s, but the fields beside it were logged: %s.", v.Wording().Set(measures), v.Wording().Set(set.Measures)))
		}
		// In the logger, numbers that match the warm-up that is next are logged as that warm-up.
		pastWarmups := slices.ContainsFunc(sets, func(s workout.Set) bool { return s.Kind.Works() })
		if said.AtHand != "" && !pastWarmups && w.LooksLikeWarmup(set) {
			set.Kind = workout.Warmup
		}
		set.Note = strings.TrimSpace(set.Note + "\n" + remark)
		sets = append(sets, set)
	}
	return sets, notes, nil
}

// readSet lays the fields that were given over one set of a phrase.
func readSet(v *app.View, said Dictated, about subject, heard workout.Measures, w *workout.Workout) (workout.Set, error) {
	m, name := about.Movement, about.name
	set := workout.Set{Exercise: m.ID, Measures: heard}
	if w.Row(name) != nil {
		set.Row = name
	}
	if err := said.over(&set, v.Unit()); err != nil {
		return set, err
	}
	if said.Side == "" && set.Side == "" {
		set.Side = onlySideLeft(w, set)
	}
	if workout.WeightRequired(m) && set.Value == 0 && said.Weight == nil && (set.Band == "" || !m.Assisted()) && (name != said.AtHand || suits(m, w, set.Measures)) {
		return set, noWeight(m)
	}
	if usual, _ := v.Catalog.Match(name); usual != nil && usual.ID != m.ID && set.Row == "" && fitsOnly(v, usual, m, w, set.Measures) {
		return set, fault.New(fault.Ambiguous, "%q could be %s, the closer match, or %s, which suits %s. Say which it was.", name, m.Name, usual.Name, v.Wording().Set(set.Measures)).
			With("candidates", []fault.Choice{{ID: usual.ID, Name: usual.Name}, {ID: m.ID, Name: m.Name}})
	}
	return set, nil
}

// onlySideLeft is the side that all of an exercise's targets are for, as when the other one hurts.
func onlySideLeft(w *workout.Workout, set workout.Set) movement.Side {
	at := slices.IndexFunc(w.Rows, func(row workout.Row) bool { return row.ID == set.Row || set.Row == "" && row.Exercise == set.Exercise })
	if at < 0 || len(w.Rows[at].Targets) == 0 {
		return ""
	}
	targets := w.Rows[at].Targets
	if slices.ContainsFunc(targets, func(t workout.Target) bool { return t.Side != targets[0].Side }) {
		return ""
	}
	return targets[0].Side
}

func noWeight(m *movement.Movement) error {
	if m.Assisted() {
		return fault.Missing("weight", "The set of %s has no assistance. Give the weight that assisted, or 0 for none.", m.Name)
	}
	return fault.Missing("weight", "The set of %s has no weight. Give what was lifted, or 0 for no load.", m.Name)
}

// fitsOnly reports whether a set is believable for one movement and not for another.
func fitsOnly(v *app.View, one, other *movement.Movement, w *workout.Workout, set workout.Measures) bool {
	return records.Query(v.History, w, other, set) != "" && records.Query(v.History, w, one, set) == ""
}

// inItem says which item of a list a refusal is about.
func inItem(err error, list string, index, length int) error {
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return err
	}
	place := fmt.Sprintf("%s[%d]", list, index)
	if field, ok := refusal.Details["field"].(string); ok {
		refusal.Details["field"] = place + "." + field
	}
	if length > 1 {
		return refusal.At(place, "None of the sets was logged.")
	}
	return refusal
}
