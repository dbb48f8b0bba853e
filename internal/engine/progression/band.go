package progression

import (
	"cmp"
	"fmt"
	"slices"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// againstBand reports whether a band is the resistance, and not a help.
func againstBand(m *movement.Movement) bool {
	return len(m.Equipment) > 0 && m.Equipment[0] == movement.Bands && m.Family != "pull-up" && m.Family != "dip"
}

// chooseBand offers last time's band or, once the reps have run out, a stronger one from the bottom of the range.
func chooseBand(l *lift, next step) step {
	if len(l.past) == 0 {
		return next
	}
	m, last := l.Movement, l.latest()
	next.sets = slices.Clone(next.sets)
	mayAdd := !next.eased && !l.Verdict.Nagging && datesApart(l, last.at(), l.Now) < holiday && l.Reps == 0
	if !next.outOfReps || !mayAdd || !againstBand(m) || m.Harder() != "" || last.peak > 0 {
		workout.OfferBands(next.sets, last.Sets)
		return next
	}
	reps := cmp.Or(l.written.Reps, min(unloadedReps(m), last.weakest()))
	for i := range next.sets {
		next.sets[i].Reps = min(next.sets[i].Reps, reps)
	}
	next.because = prose.Sentences(l.lastTime(), fmt.Sprintf("That is the top of the range. Use a stronger band, or shorten this one, and start again at %d.", reps))
	next.strongerBand = true
	return next
}

// withLatestBand drops the sessions from before a change of band, whose reps say nothing about this one.
func withLatestBand(sessions []*session) []*session {
	latest := ""
	for i, s := range slices.Backward(sessions) {
		band := s.tried[0].Band
		switch {
		case band != "" && latest != "" && band != latest:
			return sessions[i+1:]
		case s.Row.StrongerBand:
			return sessions[i:]
		}
		latest = cmp.Or(band, latest)
	}
	return sessions
}
