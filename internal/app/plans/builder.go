package plans

import (
	"cmp"
	"strings"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
)

// Change makes a small edit to a plan as it stands, under the same checks as saving it whole.
func Change(e *app.Edit, id string, change func(*plan.Plan) error) error {
	stored, err := Find(&e.View.Current, id)
	if err != nil {
		return err
	}
	p := stored.Clone()
	if err := change(&p); err != nil {
		return err
	}
	// Most of Save's notes are dropped: the builder already shows what is ineligible, and each max as it stands.
	notes, before := e.Notes, *stored
	if _, err = Save(e, p, app.AnyRevision); err != nil {
		return err
	}
	e.Notes = notes
	noteUnused(e, stored, &before)
	return nil
}

// New saves a plan of one day and one exercise, and returns it. id, if given, was made before the first exercise was
// chosen, so that choosing again from the same page adds to that plan.
func New(e *app.Edit, id, name, exercise string) (*plan.Plan, error) {
	if id != "" && !app.IsID("p", id) {
		return nil, fault.Malformed("id", "%.40q is not a plan's id.", id)
	}
	if begun := e.View.Athlete.Plan(id); id != "" && begun != nil {
		return begun, Change(e, id, func(p *plan.Plan) error {
			slot, err := NewSlot(e.View, p, exercise)
			return cmp.Or(err, p.AddSlot(p.Days[0].ID, slot))
		})
	}
	p := plan.Plan{Name: FreeName(e, cmp.Or(strings.Join(strings.Fields(name), " "), "My plan"))}
	slot, err := NewSlot(e.View, &p, exercise)
	if err != nil {
		return nil, err
	}
	p.Days = []plan.Day{{Slots: []plan.Slot{slot}}}
	made, err := Save(e, p, 0)
	if err != nil {
		return nil, err
	}
	saved := e.View.Athlete.Plan(made)
	saved.ID = cmp.Or(id, made)
	return saved, nil
}

// Copy saves a copy of a plan that has not been started, and returns its id.
func Copy(e *app.Edit, id string) (string, error) {
	stored, err := Find(&e.View.Current, id)
	if err != nil {
		return "", err
	}
	p := stored.Clone()
	p.ID, p.Status, p.Name = "", "", FreeName(e, p.Name)
	return Save(e, p, 0)
}

// NewSlot makes a slot for an exercise. It copies one that the plan has for it, or else the person's usual sets and reps.
func NewSlot(v *app.View, p *plan.Plan, exercise string) (plan.Slot, error) {
	m, err := v.Resolve(exercise, nil)
	if err != nil {
		return plan.Slot{}, err
	}
	if known := p.NextSlot(m.ID); known != nil {
		slot := known.Clone()
		slot.Superset = ""
		return slot, nil
	}
	usual := v.Coach().Advise(m)
	slot := plan.Slot{Exercise: m.ID, Sets: min(usual.Rule.Sets, plan.MaxSets), Reps: usual.Rule.Reps, RepsMax: usual.Rule.RepsMax}
	if slot.Reps == 0 {
		slot.Seconds, slot.Metres = usual.Lead.Seconds, usual.Lead.Metres
	}
	return slot, nil
}

// ReplaceExercise gives a slot another exercise, and keeps all of it that can suit the new one.
func ReplaceExercise(v *app.View, p *plan.Plan, slot *plan.Slot, exercise string) error {
	fresh, err := NewSlot(v, p, exercise)
	if err != nil || fresh.Exercise == slot.Exercise {
		return err
	}
	old, m := v.Movement(slot.Exercise), v.Movement(fresh.Exercise)
	if old.Tracking != m.Tracking && (old.Timed() || m.Timed()) {
		fresh.Superset, fresh.Note, fresh.RestSeconds = slot.Superset, slot.Note, slot.RestSeconds
		*slot = fresh
		return nil
	}
	if slot.Replace(m.ID); old.Tracking != m.Tracking && !m.NeedsWeight() {
		slot.DropLoads()
	}
	if policy := slot.Rule.Chosen(); policy.Suits(old) && !policy.Suits(m) {
		slot.Rule.Policy = ""
	}
	return nil
}

// AdviseSlot gives a slot's next targets. The plan need not be running, or even saved.
func AdviseSlot(v *app.View, p *plan.Plan, slot *plan.Slot) progression.Advice {
	return progression.Next(inputFor(v, v.Movement(slot.Exercise), p, slot))
}

func inputFor(v *app.View, m *movement.Movement, p *plan.Plan, slot *plan.Slot) progression.Input {
	return progression.Input{
		Movement: m, History: v.History, Library: v.Library(), Athlete: v.Athlete,
		Verdict: v.Judge().Verdict(m), Now: v.Local(), Plan: p, Slot: slot,
	}
}
