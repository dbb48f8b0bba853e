package progression

import (
	"cmp"
	"slices"
	"time"

	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

const (
	// window is how many sessions a rule looks back over; it exceeds the most misses a rule may allow.
	window        = 20
	shownSessions = 6
	day           = 24 * time.Hour
	week          = 7 * day
	// staleAfter is how far a slot may lag behind work done elsewhere before that work takes over.
	staleAfter = 4 * week
)

// sessionsKey holds everything but the log that reading sessions depends on.
type sessionsKey struct {
	exercise, plan, slot, gym string
	inSlot, inGym, away       bool
	unit                      measure.Unit
	tracking                  movement.Tracking
	load                      movement.Load
	implement                 movement.Implement
}

// recentSessions returns the latest sessions that can be judged, of the slot alone or of the
// whole exercise. Machines differ, so this gym's sessions come first.
func recentSessions(l *lift, inSlot bool) (sessions []*session, aside string) {
	m, here := l.Movement, l.loads.gym
	key := sessionsKey{exercise: m.ID, slot: l.slotID(), inSlot: inSlot, unit: here.Loads.Unit, tracking: m.Tracking, load: m.Load, implement: m.Implement}
	if l.Plan != nil {
		key.plan = l.Plan.ID
	}
	if l.History.Times(m.ID) == 0 && m.Category != movement.Cardio {
		return nil, ""
	}
	if m.OnMachine() {
		inGym := key
		inGym.inGym, inGym.gym, inGym.away = true, here.ID, l.Athlete.AwayAt(here.ID)
		if sessions = readSessions(l, inGym); len(sessions) > 0 {
			return slices.Clone(sessions), ""
		}
		aside = "That was in another gym, and machines differ: treat this load as a first guess."
	}
	if sessions = readSessions(l, key); len(sessions) == 0 {
		return nil, ""
	}
	if free := slices.DeleteFunc(slices.Clone(sessions), func(s *session) bool { return heldBackElsewhere(l, s) }); len(free) > 0 {
		return free, aside
	}
	return slices.Clone(sessions), aside
}

func readSessions(l *lift, key sessionsKey) []*session {
	return history.Memo(l.History, key, func() []*session {
		var found []history.Session
		for _, o := range slices.Backward(occasionsOf(l)) {
			if len(found) == window {
				break
			}
			// An imported session names no gym, and is taken to be from any that the person is not just visiting.
			here := !key.inGym || o.Gym == key.gym || o.Gym == "" && !key.away
			if here && (!key.inSlot || followsSlot(l, o.Plan, o.Slot)) && counted(o.Session()) {
				found = append(found, o.Session())
			}
		}
		slices.Reverse(found)
		sessions := each(flagSlips(l.Movement, found), func(s history.Session) *session { return readOnce(l, key, s) })
		return slices.DeleteFunc(sessions, func(s *session) bool { return s == nil })
	})
}

// occasionsOf lists the times that a lift was done, and those when another form of its sport took its slot.
func occasionsOf(l *lift) []history.Occasion {
	own := l.History.Occasions(l.Movement.ID)
	if l.Slot == nil || l.Movement.Category != movement.Cardio {
		return own
	}
	all := slices.Clone(own)
	for _, m := range l.Library.All() {
		if m.ID != l.Movement.ID && plan.SameSport(m, l.Movement) {
			elsewhere := func(o history.Occasion) bool { return !followsSlot(l, o.Plan, o.Slot) }
			all = append(all, slices.DeleteFunc(slices.Clone(l.History.Occasions(m.ID)), elsewhere)...)
		}
	}
	slices.SortStableFunc(all, func(a, b history.Occasion) int { return a.StartedAt.Compare(b.StartedAt) })
	return all
}

// readOnce spares a year of projected workouts from reading the same sessions again after each.
func readOnce(l *lift, key sessionsKey, s history.Session) *session {
	type reading struct {
		sessionsKey
		// first tells a session from the same one with a slip flagged, which has its own sets.
		first *workout.Set
	}
	key.inSlot = false
	return history.MemoOfProjections(l.History, reading{key, &s.Sets[0]}, func() *session { return read(l, s) })
}

// follows reports whether a session was prescribed by the rule being applied. A slot's
// row in a workout of no plan counts: it was added there by following the active plan.
func follows(l *lift, s history.Session) bool { return followsSlot(l, s.Workout.Plan, s.Row.Slot) }

func followsSlot(l *lift, planID, slot string) bool {
	if l.Slot == nil {
		return slot == ""
	}
	return slot != "" && slot == l.Slot.ID && (planID == l.Plan.ID || planID == "")
}

// heldBackElsewhere reports whether a session used another gym's heaviest weight
// when this gym has heavier, and so says little about what the person can lift.
func heldBackElsewhere(l *lift, s *session) bool {
	if s.peak == 0 || s.Workout.Gym == l.loads.gym.ID || l.Movement.Assisted() {
		return false
	}
	for _, there := range l.Athlete.Gyms {
		if there.ID == s.Workout.Gym {
			_, heavierThere := there.Up(l.Movement, l.loads.weight(s.peak))
			return !heavierThere && !l.loads.atCeiling(s.peak)
		}
	}
	return false
}

// narrowEvidence leaves in l.past only what the rule should go by.
func narrowEvidence(l *lift) {
	l.past = usable(l, l.past)
	inSlot := l.Slot != nil && preferSlot(l)
	l.past = withLatestBand(l.past)
	takeRewrites(l)
	if len(l.past) == 0 || l.rule.Reps == 0 || l.ruled() && l.latest().own {
		return
	}
	if !inSlot {
		l.past = mainWork(l.past)
		keepKindOfDay(l)
	}
	dropOffDays(l)
}

// mainWork keeps the hardest row of a lift that comes twice in a workout, so that a finisher does not set the next targets.
func mainWork(sessions []*session) (kept []*session) {
	for _, s := range sessions {
		last := len(kept) - 1
		switch {
		case last < 0 || kept[last].Workout != s.Workout:
			kept = append(kept, s)
		case cmp.Or(cmp.Compare(s.moved, kept[last].moved), cmp.Compare(len(s.done), len(kept[last].done))) > 0:
			kept[last] = s
		}
	}
	return kept
}

// usable drops the sessions that lack what the rule measures.
func usable(l *lift, sessions []*session) []*session {
	sessions = slices.DeleteFunc(each(sessions, func(s *session) *session { return asEvidence(l, s) }), func(s *session) bool { return s == nil })
	// No assistance after some is the goal reached, and a lift that is never loaded is done that way.
	loaded := slices.ContainsFunc(sessions, func(s *session) bool { return s.peak > 0 || s.load > 0 })
	bareIsMeant := l.Movement.Assisted() && loaded || !loaded && len(sessions) > 1 && !l.loads.onBar()
	return slices.DeleteFunc(sessions, func(s *session) bool {
		if l.loads.needed() && s.peak == 0 && !bareIsMeant {
			return true
		}
		return l.rule.Reps > 0 && s.best() == 0 && (!s.own || !l.ruled())
	})
}

// preferSlot narrows the evidence to the slot's own sessions, and reports whether it has any. Later work
// outside the plan joins them when it is the same work and no easier, or when the slot is stale.
func preferSlot(l *lift) bool {
	own, aside := recentSessions(l, true)
	own = usable(l, own)
	if len(own) == 0 || aside != "" && l.aside == "" && len(l.past) > 0 {
		return false
	}
	everything := l.past
	l.past, l.aside = own, aside
	for _, s := range everything {
		last := l.latest()
		if !s.at().After(last.at()) || s.Row.Slot != "" && s.Workout.Plan == l.Plan.ID {
			continue
		}
		l.aside = aside
		if s.at().Sub(last.at()) > staleAfter || l.policy.fits(l, s) && l.loads.compare(s.load, last.load) >= 0 {
			l.past = append(l.past, s)
		} else {
			l.aside = prose.Sentences(aside, "Your "+l.did(s)+" was different work outside this plan, so it is not judged.")
		}
	}
	return true
}

// cutShort is the last session, if the rule passes over it for having been cut short; else nil.
func cutShort(l *lift) *session {
	for _, s := range l.History.LastSessions(l.Movement.ID, 1) {
		if s.Row.Uncounted == workout.CutShort {
			return read(l, s)
		}
	}
	return nil
}

// cutShortNote accounts for that session, which the person remembers.
func cutShortNote(l *lift) string {
	if s := cutShort(l); s != nil {
		return "Your " + l.Athlete.Preferences.Wording().Sets(s.Sets) + " " + l.on(s.Session) + " was cut short, so it is not judged."
	}
	return ""
}
