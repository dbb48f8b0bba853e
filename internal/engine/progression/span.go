package progression

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// Where adding more stops: past these a hold or carry wants load, and steady cardio is a choice.
const (
	longestHold    = 120
	longestCardio  = 3600
	farthestCarry  = 60
	farthestCardio = 10_000
	// shortfall is how near a target counts as reaching it, since nobody stops the clock exactly.
	shortfall = 0.98
)

// span lengthens a hold, a carry or cardio once every set has reached its target.
type span struct{ byDistance bool }

func (span) complete(_ *lift, r plan.Rule) plan.Rule {
	r.Reps, r.RepsMax = 0, 0
	return r
}

func (p span) fits(_ *lift, s *session) bool { return p.of(s.top[0].Measures) > 0 }

func (p span) next(l *lift) step {
	written, inSlot := l.writtenAim(), func(s *session) bool { return follows(l, s.Session) }
	planned := p.of(workout.Measures{Seconds: written.seconds, Metres: written.metres})
	// Once a slot has sessions, other runs or holds do not send it back to its start.
	begun := planned > 0 && slices.ContainsFunc(l.past, inSlot)
	l.past = slices.DeleteFunc(l.past, func(s *session) bool { return !p.fits(l, s) || begun && !inSlot(s) })
	if len(l.past) == 0 {
		return firstStepOf(l, p.first(l))
	}
	s := l.latest()
	done := p.done(l, s)
	asked := cmp.Or(planned, done)
	if s.own {
		asked = cmp.Or(p.of(s.asked[0].Measures), done)
	}
	held, reached := max(asked, p.round(done)), done >= shortfall*asked
	topped := held >= max(p.ceiling(l.Movement), 2*planned)
	level := p.level(l, planned)
	goal, advice := held, "Reach %s on every set before adding more."
	switch {
	case planned > 0 && l.newAmount.waits:
		held, goal, advice = planned, planned, "The plan now has %s."
	case planned > 0 && !begun && !p.byDistance && l.Movement.Category != movement.Cardio && p.round(done) > planned:
		held = min(p.round(done), max(longestHold, planned))
		goal, advice = held, "That is more than the plan starts at, so start at %s."
	case planned > 0 && !begun:
		held, goal, advice = planned, planned, "The plan starts at %s."
	case l.Movement.Category == movement.Cardio && (planned > 0 || s.own) && p.round(done) > p.stride(level):
		held, goal, advice = level, p.stride(level), "That is well over the target, which goes up only to %s."
	case done < cutTo*asked && p.shortAgain(l.past):
		held = p.round(done)
		goal, advice = held, "That is short twice running, so build again from %s."
	case !reached || len(s.top) < setsNeeded(l, s):
	case topped && l.Movement.Category == movement.Cardio:
		// An easy run is meant to stay easy.
		held = p.round(held)
		goal, advice = held, "Stay at about %s, at the same effort."
	case topped:
		advice = "Stay at %s and make it harder, with more load."
	default:
		goal, advice = p.round(held+max(p.grain(held), 0.05*held)), "Go on to %s."
	}
	to := p.aim(s.load, goal)
	next := l.stepTo(to, p.aim(s.load, held), "You did "+l.did(s)+". "+fmt.Sprintf(advice, l.Athlete.Preferences.Wording().Set(workout.Measures{Seconds: to.seconds, Metres: to.metres})))
	next.missed = !reached && s.own
	return next
}

// level is what cardio had been built up to before its latest session. A watch's run holds no target, so it is followed from the plan's start.
func (p span) level(l *lift, planned float64) float64 {
	level := planned
	for _, s := range l.past {
		if s.own {
			level = cmp.Or(p.of(s.asked[0].Measures), level)
		}
		if s != l.latest() {
			level = max(planned, min(p.round(p.done(l, s)), p.stride(level)))
		}
	}
	return level
}

// stride is as far as one session can build on a level, however long it was.
func (p span) stride(level float64) float64 { return p.round(level + max(p.grain(level), level/10)) }

// done is the least of a session's sets. A run that was logged or imported as a slot's one set is all of its laps.
func (p span) done(l *lift, s *session) float64 {
	laps := l.Movement.Category == movement.Cardio && l.rule.Sets == 1 && len(s.asked) == 0
	least, total := math.Inf(1), 0.0
	for _, set := range s.top {
		least, total = min(least, cmp.Or(p.of(set.Measures), least)), total+p.of(set.Measures)
	}
	if laps {
		return total
	}
	return least
}

func (span) describe(l *lift) string {
	return fmt.Sprintf("%s: when %s reaches its target, add about 5%% or the next round number; otherwise repeat it.", l.rule.Policy.Label(), judgedText(l))
}

// first is the time or distance for a first session.
func (p span) first(l *lift) aim {
	cardio := l.Movement.Category == movement.Cardio
	switch written := l.writtenAim(); {
	case written.seconds > 0 || written.metres > 0:
		return written
	case !cardio:
		return p.aim(0, 30)
	case p.byDistance:
		return aim{metres: 2000}
	default:
		return aim{seconds: 900}
	}
}

// shortAgain reports whether the session before the last also fell well short.
func (p span) shortAgain(past []*session) bool {
	if len(past) < 2 {
		return false
	}
	before := past[len(past)-2]
	return before.own && p.of(before.top[len(before.top)-1].Measures) < cutTo*p.of(before.asked[0].Measures)
}

func (p span) of(m workout.Measures) float64 {
	if p.byDistance {
		return m.Metres
	}
	return m.Seconds
}

func (p span) aim(load, value float64) aim {
	if p.byDistance {
		return aim{load: load, metres: value}
	}
	return aim{load: load, seconds: value}
}

func (p span) ceiling(m *movement.Movement) float64 {
	if m.Category == movement.Cardio {
		return p.of(workout.Measures{Seconds: longestCardio, Metres: farthestCardio})
	}
	return p.of(workout.Measures{Seconds: longestHold, Metres: farthestCarry})
}

func (p span) round(value float64) float64 {
	if value == 0 {
		return 0
	}
	return max(measure.Round(value/p.grain(value), 0), 1) * p.grain(value)
}

// grain is the round number that seconds or metres of this size move by.
func (p span) grain(value float64) float64 {
	switch {
	case !p.byDistance && value >= 300:
		return 60
	case !p.byDistance, value < 100:
		return 5
	case value < 1000:
		return 25
	default:
		return 100
	}
}
