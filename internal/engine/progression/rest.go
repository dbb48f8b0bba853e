package progression

import (
	"cmp"

	"rerack/internal/engine/movement"
)

// restAfter is the slot's rest, else the exercise's, else the person's, else longer the heavier the work.
func restAfter(l *lift, advice Advice) int {
	m, lead, seconds := l.Movement, advice.Lead, 90
	switch {
	case m.Category == movement.Cardio && len(advice.Targets) == 1:
		return 0
	case m.Category == movement.Mobility:
		return 15
	case lead.Reps == 0 || lead.Reps >= 15 || m.Pattern == movement.Core:
		seconds = 60
	case m.Compound && lead.Reps <= lowReps && lead.Value > 0:
		seconds = 180
	case m.Compound:
		seconds = 120
	}
	if l.Slot != nil && l.Slot.RestSeconds > 0 {
		return l.Slot.RestSeconds
	}
	return cmp.Or(l.Athlete.Settings(m.ID).RestSeconds, l.Athlete.Preferences.RestSeconds, seconds)
}
