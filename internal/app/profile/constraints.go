package profile

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/store"
)

// Complaint is what is said about a sore spot, in the speaker's words.
type Complaint struct {
	Region, Side, Severity string
	Label, Note            string
	// Days is how long a precaution lasts, if the person asks for more than the usual.
	Days int
}

// ReportConstraint records a lasting constraint, which needs the person's consent.
// Where they cannot be asked, it is recorded as a precaution.
func ReportConstraint(e *app.Edit, complaint Complaint) (eligibility.Constraint, error) {
	reported, err := readComplaint(e, complaint)
	switch {
	case err != nil:
		return reported, err
	case e.Caller.Consent == app.Unreachable:
		e.Note("This is enforced now as a precaution. It lapses in %d hours unless %s Keep in Rerack.", app.PrecautionHours, e.Wording("you press", "the person presses"))
		return AddPrecaution(e, complaint)
	case e.Caller.Consent != app.Given:
		return reported, fault.New(fault.NeedsConfirmation, "Only you can add a lasting sore spot.").
			ForAgent("A lasting constraint comes only from the form on the Today or Workout page, when the person presses Add. To protect them now, use set_training_constraint.").
			With("question", fmt.Sprintf("Add a lasting sore spot: %s?", reported.Title())).With("press", "Add").With("where", "/")
	}
	reported.Confirmed = true
	if same := sameSpot(e, reported, true); same != nil {
		retire(e, sameSpot(e, reported, false))
		return overwrite(e, same, reported), nil
	}
	return overwrite(e, sameSpot(e, reported, false), reported), nil
}

// AddPrecaution records an agent's constraint. It is enforced at once, and lapses unless the person keeps it.
func AddPrecaution(e *app.Edit, complaint Complaint) (eligibility.Constraint, error) {
	precaution, err := readComplaint(e, complaint)
	if err != nil {
		return precaution, err
	}
	if confirmed := sameSpot(e, precaution, true); confirmed != nil && confirmed.Severity.Rank() >= precaution.Severity.Rank() {
		id := confirmed.ID
		err := SetSeverity(e, id, precaution.Severity)
		return *e.View.Athlete.Constraint(id), err
	}
	precaution.ExpiresAt = e.View.Now.Add(app.PrecautionHours * time.Hour)
	earlier := sameSpot(e, precaution, false)
	if earlier != nil && !earlier.Active(e.View.Now) {
		retire(e, earlier)
		earlier = nil
	}
	if earlier != nil {
		precaution.ExpiresAt = earlier.ExpiresAt
	}
	if asked := e.View.Now.AddDate(0, 0, complaint.Days); asked.After(precaution.ExpiresAt) {
		precaution.ExpiresAt = asked
	}
	return overwrite(e, earlier, precaution), nil
}

// SetSeverity changes how much a constraint rules out. Easing a confirmed one takes consent.
func SetSeverity(e *app.Edit, id string, severity eligibility.Severity) error {
	c, err := unresolved(e, id)
	if err != nil {
		return err
	}
	if c.Confirmed && severity.Rank() < c.Severity.Rank() {
		question := fmt.Sprintf("Ease your sore spot (%s) to %s?", c.Title(), severity)
		ask := store.Confirmation{Action: store.EaseConstraint, Target: id, Severity: severity, Question: question, Button: "Ease it"}
		if err := e.AskConsent(ask); err != nil {
			return err
		}
	}
	withdrawIfWorse(e, *c, severity)
	c.Severity, c.EasedAt = severity, easedAt(e, *c, severity)
	return nil
}

// easedAt is a constraint's EasedAt once it has a new severity.
func easedAt(e *app.Edit, c eligibility.Constraint, severity eligibility.Severity) time.Time {
	if severity == eligibility.Nagging && c.Severity != severity {
		return e.View.Now
	}
	return c.EasedAt
}

// withdrawIfWorse ends the exceptions that a constraint's new severity would otherwise let through: the person
// judged them safe when it hurt less. One that only caps a movement that is still allowed stays.
func withdrawIfWorse(e *app.Edit, c eligibility.Constraint, severity eligibility.Severity) {
	if severity.Rank() <= c.Severity.Rank() {
		return
	}
	c.Severity = severity
	for _, x := range slices.Clone(e.View.Athlete.Exceptions) {
		if m := e.View.Movement(x.Exercise); x.Constraint == c.ID && c.Excludes(m) {
			RemoveException(e, c.ID, x.Exercise)
			e.Note("%s is no longer allowed, now that this is worse. %s allow it again if it is still fine.", m.Name, e.Wording("You can", "The person can"))
		}
	}
}

// ResolveConstraint ends a constraint. Lifting a confirmed one takes consent.
func ResolveConstraint(e *app.Edit, id string) (eligibility.Constraint, error) {
	c := e.View.Athlete.Constraint(id)
	switch {
	case c == nil:
		return eligibility.Constraint{}, noSuchConstraint(id)
	case !c.ResolvedAt.IsZero():
		return *c, nil
	case c.Confirmed:
		ask := store.Confirmation{Action: store.LiftConstraint, Target: id, Question: fmt.Sprintf("Clear your sore spot (%s)?", c.Title()), Button: "Clear it"}
		if err := e.AskConsent(ask); err != nil {
			return *c, err
		}
	}
	retire(e, c)
	app.Readvise(e) // A lift that was kept to one side gets the other back.
	return *c, nil
}

// KeepConstraint turns a precaution, even a lapsed one, into a lasting constraint.
func KeepConstraint(e *app.Edit, id string) error {
	c, err := unresolved(e, id)
	if err != nil || c.Confirmed {
		return err
	}
	retire(e, sameSpot(e, *c, true))
	c.Confirmed, c.ExpiresAt = true, time.Time{}
	return nil
}

// AddException lets one movement through a constraint, up to a load. Only the person can: no tool calls it.
func AddException(e *app.Edit, constraint, exercise string, limit measure.Weight) error {
	if _, err := unresolved(e, constraint); err != nil {
		return err
	}
	m, err := e.View.Resolve(exercise, nil)
	if err != nil {
		return err
	}
	if err := input.CheckWeight("cap", limit); err != nil {
		return err
	}
	RemoveException(e, constraint, m.ID)
	a := e.View.Athlete
	app.ForgetOldestResolved(a)
	a.Exceptions = append(a.Exceptions, eligibility.Exception{Constraint: constraint, Exercise: m.ID, Cap: limit})
	return nil
}

// RemoveException withdraws an exception.
func RemoveException(e *app.Edit, constraint, exercise string) {
	a := e.View.Athlete
	a.Exceptions = slices.DeleteFunc(a.Exceptions, func(x eligibility.Exception) bool {
		return x.Constraint == constraint && x.Exercise == exercise
	})
}

func readComplaint(e *app.Edit, complaint Complaint) (eligibility.Constraint, error) {
	c := eligibility.Constraint{ID: app.NewID("k"), Label: complaint.Label, Note: complaint.Note, CreatedAt: e.View.Now}
	var known bool
	if c.Region, known = movement.ParseRegion(complaint.Region); !known {
		return c, fault.Invalid("region", "Say where it hurts: a joint such as the shoulder or knee, or a muscle.").With("regions", movement.Regions())
	}
	var sideErr, severityErr error
	c.Side, sideErr = input.OneOf("side", cmp.Or(complaint.Side, "both"), movement.Left, movement.Right, movement.Both)
	c.Severity, severityErr = input.OneOf("severity", complaint.Severity, eligibility.Nagging, eligibility.Limiting, eligibility.Out)
	if c.Region.Limb() == movement.NoLimb {
		c.Side = movement.Both
	}
	err := cmp.Or(sideErr, severityErr, input.TidyText("label", &c.Label, input.MaxName), input.TidyText("note", &c.Note, input.MaxNote))
	return c, err
}

func unresolved(e *app.Edit, id string) (*eligibility.Constraint, error) {
	c := e.View.Athlete.Constraint(id)
	if c == nil || !c.ResolvedAt.IsZero() {
		return nil, noSuchConstraint(id)
	}
	return c, nil
}

// sameSpot returns the unresolved constraint, confirmed or not, on the same region and side, or nil.
func sameSpot(e *app.Edit, like eligibility.Constraint, confirmed bool) *eligibility.Constraint {
	for i, c := range e.View.Athlete.Constraints {
		if c.ResolvedAt.IsZero() && c.Confirmed == confirmed && c.Region == like.Region && c.Side == like.Side {
			return &e.View.Athlete.Constraints[i]
		}
	}
	return nil
}

// overwrite updates existing with what was just said, or adds it when there is none.
func overwrite(e *app.Edit, existing *eligibility.Constraint, said eligibility.Constraint) eligibility.Constraint {
	if said.Severity == eligibility.Nagging {
		defer app.Readvise(e) // It rules nothing out, but what it touches gets no raise.
	}
	if existing == nil {
		a := e.View.Athlete
		app.ForgetOldestResolved(a)
		a.Constraints = append(a.Constraints, said)
		return said
	}
	withdrawIfWorse(e, *existing, said.Severity)
	said.ID, said.CreatedAt, said.EasedAt = existing.ID, existing.CreatedAt, easedAt(e, *existing, said.Severity)
	said.Label, said.Note = cmp.Or(said.Label, existing.Label), cmp.Or(said.Note, existing.Note)
	*existing = said
	return said
}

// retire marks a constraint, which may be nil, as resolved.
func retire(e *app.Edit, c *eligibility.Constraint) {
	if c == nil {
		return
	}
	if c.Active(e.View.Now) {
		c.ResolvedAt = e.View.Now
	} else {
		c.ResolvedAt = c.ExpiresAt
	}
	e.WithdrawQuestion(c.ID)
}

func noSuchConstraint(id string) error {
	return fault.New(fault.NotFound, "That sore spot has been cleared already.").
		ForAgent("There is no active constraint %q. Read the constraints again for their ids.", id)
}
