// Package eligibility decides which movements a person can be prescribed, and says why not.
package eligibility

import (
	"slices"
	"strings"
	"time"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

// Severity is how much a constraint rules out.
type Severity string

// Severities, mildest first.
const (
	Nagging  Severity = "nagging"
	Limiting Severity = "limiting"
	Out      Severity = "out"
)

// Rank orders severities from 1, the mildest. An unknown one is 0.
func (s Severity) Rank() int { return slices.Index([]Severity{Nagging, Limiting, Out}, s) + 1 }

// Constraint is something that hurts or must be spared.
type Constraint struct {
	ID       string          `json:"id"`
	Region   movement.Region `json:"region"`
	Side     movement.Side   `json:"side"`
	Severity Severity        `json:"severity"`
	Label    string          `json:"label,omitempty"`
	Note     string          `json:"note,omitempty"`
	// Confirmed is false for an agent's precaution, which lapses at ExpiresAt.
	Confirmed  bool      `json:"confirmed"`
	CreatedAt  time.Time `json:"created_at"`
	ExpiresAt  time.Time `json:"expires_at,omitzero"`
	ResolvedAt time.Time `json:"resolved_at,omitzero"`
	// EasedAt is when it last went down to nagging, and so stopped ruling lifts out.
	EasedAt time.Time `json:"eased_at,omitzero"`
}

// Active reports whether the constraint is enforced at now.
func (c Constraint) Active(now time.Time) bool {
	return c.ResolvedAt.IsZero() && (c.ExpiresAt.IsZero() || now.Before(c.ExpiresAt))
}

// Forgotten reports whether a precaution that nobody confirmed lapsed too long ago to ease a lift, or to be asked about.
func Forgotten(c Constraint, now time.Time) bool {
	const remembered = 14 * 24 * time.Hour
	return !c.Confirmed && !c.ExpiresAt.IsZero() && now.Sub(c.ExpiresAt) > max(remembered, 2*c.ExpiresAt.Sub(c.CreatedAt))
}

// Title names the constraint on screen: "Left shoulder, limiting".
func (c Constraint) Title() string {
	place := c.Region.Label()
	switch c.side() {
	case movement.Left:
		place = "Left " + strings.ToLower(place)
	case movement.Right:
		place = "Right " + strings.ToLower(place)
	default:
	}
	return place + ", " + string(c.Severity)
}

// side is Both unless the constraint is on one limb: the trunk has no sides.
func (c Constraint) side() movement.Side {
	if c.Side == "" || c.Region.Limb() == movement.NoLimb {
		return movement.Both
	}
	return c.Side
}

// Excludes reports whether the movement asks more of the region than the
// constraint allows, before sides and exceptions are considered.
func (c Constraint) Excludes(m *movement.Movement) bool {
	switch c.Severity {
	case Limiting:
		return m.Unprofiled || m.DemandOn(c.Region) >= movement.Moderate
	case Out:
		return m.Unprofiled || m.DemandOn(c.Region) >= movement.Light
	default:
		return false
	}
}

// Exception lets one movement through one constraint.
type Exception struct {
	Constraint string `json:"constraint"`
	Exercise   string `json:"exercise"`
	// Cap is the most that may be prescribed; zero is no cap.
	Cap measure.Weight `json:"cap,omitzero"`
}
