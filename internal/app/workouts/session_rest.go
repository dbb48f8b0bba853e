package workouts

import (
	"math"
	"slices"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/workout"
)

func isRestOfSession(set workout.Set) bool { return workout.IsRestOfSession(set) }

// holdsParts reports whether a sport's sets are parts of the session, and not the one set that stands for all of it.
func holdsParts(legs []workout.Set, report Report) bool {
	if len(legs) != 1 {
		return len(legs) > 1
	}
	return !isRestOfSession(legs[0]) && len(report.Sets) > 0 && report.Metres != nil && legs[0].Metres > 0 && legs[0].Metres != *report.Metres
}

// shrinkWholeLeg lets the one set of a session give way to intervals that are added with its whole distance. They were part of it.
func shrinkWholeLeg(e *app.Edit, w *workout.Workout, report Report) {
	if len(w.Sets) == 1 && len(report.Sets) > 0 && report.Metres != nil && w.Type != "" && soleSport(e, w) != nil && w.Sets[0].Note == "" {
		w.Sets[0].Note = workout.RestOfSession
	}
}

// statedDistance is the distance of a session that was given as a whole, or nil. Intervals added later come out of it.
func statedDistance(w *workout.Workout) *float64 {
	if !slices.ContainsFunc(w.Sets, isRestOfSession) || len(w.Exercises()) > 1 || w.Type == "" {
		return nil
	}
	metres := 0.0
	for _, set := range w.Sets {
		metres += set.Metres
	}
	return &metres
}

// fillSession makes a sport's sets add up to the session: a 9 km run with 6 × 800 m gets a set of 4.2 km, so that every
// total, export and undo needs no case of its own.
func fillSession(e *app.Edit, w *workout.Workout, sport *movement.Movement, report Report) error {
	const slackMetres = 1
	if report.Metres == nil {
		return nil
	}
	if len(report.Sets) == 0 && report.Seconds == nil && rescale(e, w, sport, *report.Metres) {
		return nil
	}
	legs := workout.SetsOf(w, sport.ID)
	var parts workout.Measures
	var rests []workout.Set
	whole, restSeconds, paced := *report.Metres, 0.0, true
	for _, leg := range legs {
		if isRestOfSession(leg) {
			rests, restSeconds = append(rests, leg), restSeconds+leg.Seconds
			continue
		}
		parts.Metres, parts.Seconds = parts.Metres+leg.Metres, parts.Seconds+leg.Seconds
		paced = paced && leg.Metres > 0 && leg.Seconds > 0
	}
	if whole != 0 && whole < parts.Metres-slackMetres {
		return fault.Invalid("distance_m", "The sets already add up to %s, which is more than %s. Give the whole distance, or correct the sets.",
			measure.Distance(parts.Metres, e.View.Units()), measure.Distance(whole, e.View.Units()))
	}
	var rest workout.Measures
	if whole > parts.Metres+slackMetres {
		rest.Metres = measure.Round(whole-parts.Metres, 2)
	}
	// Beside other exercises, the workout's time says nothing of the sport's.
	if len(legs) == len(w.Sets) {
		restSeconds = w.Seconds() - parts.Seconds
	}
	if rest.Metres > 0 && restSeconds >= 1 {
		rest.Seconds = measure.Round(restSeconds, 2)
	}
	wanted := []workout.Measures{rest}
	// Unless every interval has both, the distance left and the time left are not of the same stretch, and would make a false pace.
	if !paced {
		wanted = []workout.Measures{{Metres: rest.Metres}, {Seconds: rest.Seconds}}
	}
	return putRests(e, w, sport, rests, slices.DeleteFunc(wanted, func(m workout.Measures) bool { return !m.HasAmount() }))
}

// rescale corrects the distance of a session that a watch measured, and reports whether it did. A watch that
// is out is out in every lap, so each takes its share, and distances that the person typed stay.
func rescale(e *app.Edit, w *workout.Workout, sport *movement.Movement, whole float64) bool {
	var laps []*workout.Set
	measured, typed := 0.0, 0.0
	for i := range w.Sets {
		set := &w.Sets[i]
		lent := w.Joined != nil && slices.ContainsFunc(w.Joined.Lent, func(loan workout.Loan) bool { return loan.Set == set.ID && loan.Metres > 0 })
		switch {
		case isRestOfSession(*set):
			return false
		case set.Exercise != sport.ID || set.Metres == 0:
		case lent || recording.Is(w) || workout.IsLentLap(w, set.ID):
			laps, measured = append(laps, set), measured+set.Metres
		default:
			typed += set.Metres
		}
	}
	left := whole - typed
	// Further out than this, a part is missing or the number is a slip.
	if left < measured/1.5 || left > measured*1.5 || measured == 0 {
		return false
	}
	if math.Abs(left-measured) < 1 {
		return true
	}
	e.Note("The distance is now %s, and was %s. Each measured lap took its share of the difference.",
		measure.Distance(whole, e.View.Units()), measure.Distance(typed+measured, e.View.Units()))
	for _, lap := range laps {
		share := measure.Round(left*lap.Metres/measured, 2)
		left, measured, lap.Metres = left-share, measured-lap.Metres, share
	}
	return true
}

func putRests(e *app.Edit, w *workout.Workout, sport *movement.Movement, rests []workout.Set, wanted []workout.Measures) error {
	for i, measures := range wanted {
		if err := measures.Validate(); err != nil {
			return err
		}
		set := workout.Set{ID: app.NewID("s"), Exercise: sport.ID, At: w.End(), Note: workout.RestOfSession}
		if i < len(rests) {
			set = rests[i]
		}
		if set.Metres != measures.Metres || set.Seconds != measures.Seconds {
			set.Metres, set.Seconds, set.Flagged = measures.Metres, measures.Seconds, false
			querySet(e, nil, &set)
		}
		if stored := w.Set(set.ID); stored != nil {
			*stored = set
		} else {
			w.AddSet(set)
		}
	}
	for _, spare := range rests[min(len(wanted), len(rests)):] {
		w.RemoveSet(spare.ID)
	}
	return nil
}

// ofItsSport gives sets that name no exercise to the workout's sport.
func ofItsSport(e *app.Edit, w *workout.Workout, sets []Dictated) []Dictated {
	sport := soleSport(e, w)
	if sport == nil {
		sport, _ = e.View.Catalog.ForActivity(w.Type)
	}
	sets = slices.Clone(sets)
	for i := range sets {
		switch set := &sets[i]; {
		case sport == nil || w.Type == "" || set.Exercise != "":
		case set.Phrase == "":
			set.Exercise = sport.ID
		default:
			set.AtHand = sport.ID
		}
	}
	return sets
}
