package progression

import (
	"cmp"
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// fixed repeats the slot as written. Where it names no load, the last one stands.
type fixed struct{}

func (fixed) ledByEffort() {}

func (fixed) complete(l *lift, r plan.Rule) plan.Rule {
	if r.Reps == 0 && timed(l) {
		r.RepsMax = 0
	} else {
		r.Reps, r.RepsMax = repRange(l, r, false)
	}
	return r
}

func (fixed) fits(l *lift, s *session) bool { return s.forReps(l.rule.Reps) }

func (p fixed) next(l *lift) step {
	if ofTrainingMax(l) {
		return percentages(l)
	}
	if backsOff(l) {
		return backOffs(l)
	}
	written := l.writtenAim()
	next := aim{load: written.load, reps: l.rule.Reps}
	if next.reps == 0 {
		next = span{}.first(l)
	}
	if len(l.past) == 0 {
		return allOutAsWritten(l, firstStepOf(l, next))
	}
	s := l.latest()
	switch {
	case next.load > 0:
	case allOut(l):
		next.load = s.load
	case l.loads.m.LiftsBody() && !l.loads.m.Assisted() && next.reps > 0 && !p.fits(l, s):
		next.load = min(l.loads.convert(s.load, max(s.weakest(), 1), next.reps), s.load) // Only the plan or the person adds weight to the body.
	case next.reps > 0 && !p.fits(l, s):
		next.load = l.loads.convert(s.load, max(s.weakest(), 1), next.reps)
	default:
		next.load = s.load
	}
	if did := s.top[0]; next.reps == 0 && written.seconds+written.metres == 0 && did.Seconds+did.Metres > 0 {
		next.seconds, next.metres = did.Seconds, did.Metres
	}
	stays := "These targets stay as they are."
	if l.week.entry.GivesSets() {
		stays = weekAsWritten(l, next)
	} else if l.Movement.Category == movement.Cardio && len(oneSide(l.writtenSets())) <= 1 {
		stays = "This stays as it is, because its rule is Fixed. The Time or Distance rule would add a little each time."
	}
	return allOutAsWritten(l, l.stepTo(next, next, "You did "+l.did(s)+". "+stays))
}

func (fixed) describe(*lift) string { return "Fixed: the rule adds nothing, and no set is judged." }

// percentages lays the slot's sets on a training max or, with none, on a guess at one.
func percentages(l *lift) step {
	tm := maxOf(l)
	next := step{maxEstimated: !tm.known, because: prose.Sentences(tm.story, "These are percentages of "+maxText(l, tm)+".")}
	if tm.value == 0 {
		next.needsMax = true
		next.because = "There is no training max for " + l.Library.Get(l.Slot.MaxExercise()).Name + " yet. Set one, or it will be taken from what you lift today."
		if next.estimated = l.loads.needed(); next.estimated {
			guess := guessStrength(l)
			tm.value, next.because = measure.Round(max(maxShare*guess.load(1), 1), 0), prose.Sentences(guess.Source, next.because)
		}
	}
	next.work = ofMax(l.loads, l.writtenSets(), tm.value)
	next.repeat = next.work
	return next
}

func maxText(l *lift, tm trainingMax) string {
	label := l.loads.label(measure.Round(tm.value, 1))
	if tm.of != "" {
		return "your " + tm.of + " training max of " + label
	}
	return "a training max of " + label
}

func (fixed) usesMax(s history.Session) bool {
	return slices.ContainsFunc(s.Row.Targets, func(t workout.Target) bool { return t.Percent > 0 && !t.OfTop() })
}

func (fixed) judgeMax(*lift, *trainingMax, history.Session, float64) {}

// ofTrainingMax reports whether all the slot's loads this week come from a training max.
func ofTrainingMax(l *lift) bool {
	return l.Slot != nil && slices.ContainsFunc(l.Slot.Targets, workout.Target.OfMax) && !mixed(l.Slot.Targets)
}

// ofMax gives sets their percentages of a training max, or of the heaviest of those as the gym can make it.
// A warm-up with neither percentage nor weight takes half.
func ofMax(k loads, sets []workout.Target, most float64) work {
	top := 0.0
	for _, t := range sets {
		if t.Kind.Works() && !t.OfTop() {
			top = max(top, most*t.Percent/100)
		}
	}
	return work{trainingMax: most, sets: each(sets, func(t workout.Target) workout.Target {
		if t.OfTop() {
			t.Weight = k.weight(k.nearest(top) * t.Percent / 100)
		} else {
			t.Weight = k.weight(cmp.Or(most*t.Percent/100, k.of(t.Weight), most/2))
		}
		return t
	})}
}
