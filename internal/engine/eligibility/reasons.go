package eligibility

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
)

// reasons says why a movement is excluded: the body first, then the room.
func (j *Judge) reasons(m *movement.Movement) []string {
	var reasons []string
	if j.sideLeft(m) == "" {
		for _, c := range j.Constraints {
			if j.bars(c, m) {
				reasons = append(reasons, j.constraintReason(c, m))
			}
		}
	}
	var missing, taken []string
	for _, item := range m.Equipment {
		switch {
		case j.has[item]:
		case j.Gym.Has(item):
			taken = append(taken, inSentence(item))
		default:
			missing = append(missing, inSentence(item))
		}
	}
	if len(taken) > 0 {
		reasons = append(reasons, "Unavailable for this workout: "+strings.Join(taken, ", "))
	}
	if len(missing) > 0 {
		reasons = append(reasons, cmp.Or(j.Gym.Name, "This gym")+" has no "+prose.Either(missing...))
	}
	return slices.Compact(reasons)
}

func (j *Judge) constraintReason(c Constraint, m *movement.Movement) string {
	if limit, excepted := j.exception(c, m); excepted {
		return fmt.Sprintf("Your %s allows this up to %s, but the lightest it can be here is %s",
			c.phrase(), limit.Label(), j.Gym.Lightest(m).Label())
	}
	region := strings.ToLower(c.Region.Label())
	switch demand := m.DemandOn(c.Region); {
	case m.Unprofiled:
		return "Your " + c.phrase() + " rules out a custom exercise whose demands are unknown. Say which movement it is like"
	case demand == movement.Heavy:
		return "Your " + c.phrase() + " rules out heavy " + region + " work"
	case demand == movement.Moderate:
		return "Your " + c.phrase() + " rules out moderate " + region + " work"
	}
	return "Your " + c.phrase() + " rules out even light " + region + " work, such as holding or steadying"
}

func onlySideCaution(c Constraint) string {
	side := "Left"
	if c.side() == movement.Left {
		side = "Right"
	}
	return side + " side only, because of your " + c.phrase()
}

func exceptionCaution(c Constraint, limit measure.Weight) string {
	text := "You allowed this despite your " + c.phrase()
	if limit.Value > 0 {
		text += ", up to " + limit.Label()
	}
	return text
}

func naggingCaution(c Constraint) string {
	return "Heavy " + strings.ToLower(c.Region.Label()) + " work: go carefully with your " + c.phrase()
}

// phrase names the constraint inside a sentence: "sore left shoulder (limiting)".
func (c Constraint) phrase() string {
	place, severity, _ := strings.Cut(strings.ToLower(c.Title()), ", ")
	return "sore " + place + " (" + severity + ")"
}

// inSentence lower-cases equipment, except where it starts with a name or with letters.
func inSentence(item movement.Equipment) string {
	switch item {
	case movement.SmithMachine, "ez_bar", "t_bar_row_machine", "swiss_bar":
		return item.Label()
	default:
		return strings.ToLower(item.Label())
	}
}
