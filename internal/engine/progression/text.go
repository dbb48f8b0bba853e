package progression

import (
	"fmt"
	"slices"
	"time"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// did cites the sets of a session that the rule judges: "75 lb × 10, 10, 10 on 21 Dec".
func (l *lift) did(s *session) string {
	if _, adapts := l.policy.(adaptive); adapts {
		return l.didAll(s)
	}
	if s.free {
		return l.cite(s, slices.Concat(s.top, s.left))
	}
	return l.cite(s, s.tried)
}

// didAll cites a session's working sets or, where they are many, the heaviest.
func (l *lift) didAll(s *session) string {
	const mostLoads = 3
	var peak []workout.Set
	changes := 0
	for i, set := range s.done {
		if i == 0 || set.Weight != s.done[i-1].Weight {
			changes++
		}
		if same(l.loads.of(set.Weight), s.peak) {
			peak = append(peak, set)
		}
	}
	switch {
	case len(peak) == 0:
		return l.cite(s, s.top)
	case changes > mostLoads:
		return l.cite(s, peak)
	}
	return l.cite(s, s.done)
}

func (l *lift) cite(s *session, sets []workout.Set) string {
	return l.Athlete.Preferences.Wording().Sets(each(sets, func(set workout.Set) workout.Set {
		if set.RPE, set.Kind = 0, workout.Working; !set.HasAmount() {
			set.Kind = workout.Failure
		}
		return set
	})) + " " + l.on(s.Session)
}

func (l *lift) on(s history.Session) string {
	date := s.Workout.Date
	if date == "" {
		date = s.Workout.StartedAt.Format(time.DateOnly)
	}
	return "on " + prose.Date(date, l.Now.Year())
}

func (l *lift) lastTime() string {
	if len(l.past) == 0 {
		return ""
	}
	return "You did " + l.did(l.latest()) + "."
}

// lastTimeBefore is lastTime ahead of work that adds nothing. Where that has more reps than were done, it says why.
func (l *lift) lastTimeBefore(steady work) string {
	if len(l.past) == 0 || steady.trainingMax > 0 {
		return l.lastTime()
	}
	s, reps := l.latest(), l.loads.firstHeaviest(steady.sets).Reps
	switch {
	case reps <= s.best() || !same(l.loads.topLoad(steady), s.load):
	case repsBeforeABadDay(l) >= reps:
		return fmt.Sprintf("You did %s, fewer than the time before. That bad day is passed over, and your earlier %d stands.", l.did(s), reps)
	default:
		return fmt.Sprintf("You did %s, short of the target of %d.", l.did(s), reps)
	}
	return l.lastTime()
}

// workLabel names some work by its leading set, or by its training max.
func (l *lift) workLabel(w work) string {
	k := l.loads
	if w.trainingMax > 0 {
		return "a training max of " + k.label(measure.Round(w.trainingMax, 1))
	}
	lead := k.firstHeaviest(w.sets)
	return l.Athlete.Preferences.Wording().Set(workout.Measures{Weight: k.gym.Nearest(k.m, lead.Weight), Reps: lead.Reps, Seconds: lead.Seconds, Metres: lead.Metres})
}

func schemeText(r plan.Rule) string {
	if r.RepsMax > r.Reps {
		return fmt.Sprintf("%d × %d–%d", r.Sets, r.Reps, r.RepsMax)
	}
	return fmt.Sprintf("%d × %d", r.Sets, r.Reps)
}

func stepText(l *lift) string {
	if l.rule.Step == 0 {
		return "the smallest step"
	}
	return l.loads.label(l.rule.Step)
}

func missesText(r plan.Rule) string {
	if r.Misses == 0 {
		return "A stall is pointed out, and backing off is your choice."
	}
	return "After " + prose.Count(r.Misses, "miss") + " in a row, back off 10%, as nearly as the weights allow."
}

func judgedText(l *lift) string {
	switch {
	case len(oneSide(l.writtenSets())) <= l.rule.Sets:
		return "every working set"
	case l.rule.Sets == 1:
		return "the top set"
	default:
		return "every top set"
	}
}
