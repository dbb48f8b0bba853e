// Package plans holds the use cases for plans and templates, the builder, and progression rules.
package plans

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/catalog/programs"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
)

// Find returns the plan with an id or a name.
func Find(cur *app.Current, idOrName string) (*plan.Plan, error) {
	if found := cmp.Or(cur.Athlete.Plan(idOrName), cur.Athlete.PlanNamed(idOrName)); found != nil {
		return found, nil
	}
	near := make([]fault.Choice, len(cur.Athlete.Plans))
	for i, stored := range cur.Athlete.Plans {
		near[i] = fault.Choice{ID: stored.ID, Name: stored.Name}
	}
	return nil, fault.New(fault.NotFound, "That plan or template is no longer in your log.").
		ForAgent("There is no plan or template %q. Name one of the person's by its id or name.", idOrName).With("near", near)
}

// Save stores a plan whole and returns its id. It replaces the plan with
// the same id or, when it has none, the same name; revision is then that
// plan's, and otherwise 0. Exercises may be named as people name them.
func Save(e *app.Edit, incoming plan.Plan, revision int64) (string, error) {
	p := incoming.Clone()
	if err := input.TidyName(&p.Name); err != nil {
		return "", err
	}
	stored, err := planToReplace(e, p, revision)
	if err != nil {
		return "", err
	}
	if err := resolvePlan(e, &p); err != nil {
		return "", err
	}
	p.ID, p.Status = cmp.Or(stored.ID, app.NewID("p")), cmp.Or(stored.Status, plan.Saved)
	if incoming.Status != "" && incoming.Status != p.Status {
		e.Note("%s is still %s: saving never starts, pauses or archives a plan.", p.Name, p.Status)
	}
	p.Origin = cmp.Or(stored.Origin, p.Origin)
	p.TrainingMaxes = updateSeries(e, stored.TrainingMaxes, p.TrainingMaxes)
	p.AssignIDs()
	FillBases(e.View, &p)
	plan.KeepPlace(&p, &stored, e.View.History, e.View.Local())
	if err := p.Validate(); err != nil {
		return "", err
	}
	if err := checkNew(e, &p, &stored); err != nil {
		return "", err
	}
	dateRewrites(e.View, &p, &stored)
	noteUnused(e, &p, &stored)
	noteMovedMaxes(e, &p, &stored)
	if a := e.View.Athlete; stored.ID == "" {
		a.Plans = append(a.Plans, p)
	} else {
		*a.Plan(p.ID) = p
	}
	return p.ID, nil
}

// dateRewrites records when a plan was added, and which of its figures an edit has changed.
func dateRewrites(v *app.View, p, before *plan.Plan) {
	if p.AddedAt, p.Rewritten = before.AddedAt, nil; before.ID == "" {
		p.AddedAt = v.Now.UTC()
		return
	}
	dates, seen := map[string]time.Time{}, map[string]bool{}
	for _, slot := range p.Slots() {
		if !seen[slot.Exercise] {
			seen[slot.Exercise] = true
			progression.DateRewrites(inputFor(v, v.Movement(slot.Exercise), p, nil), before, dates)
		}
	}
	if len(dates) > 0 {
		p.Rewritten = dates
	}
}

// planToReplace is the zero plan when p is new.
func planToReplace(e *app.Edit, p plan.Plan, revision int64) (plan.Plan, error) {
	stored, namesake := e.View.Athlete.Plan(p.ID), e.View.Athlete.PlanNamed(p.Name)
	switch {
	case p.ID != "" && stored == nil:
		return plan.Plan{}, fault.New(fault.NotFound, "That plan is no longer in your log.").
			ForAgent("There is no plan %q. Leave the id out to save a new plan.", p.ID)
	case stored == nil && namesake == nil:
		return plan.Plan{}, nil
	case namesake != nil && (stored != nil && stored.ID != namesake.ID || stored == nil && revision == app.AnyRevision):
		return plan.Plan{}, fault.Invalid("name", "There is already a plan called %s. Choose another name.", namesake.Name)
	}
	stored = cmp.Or(stored, namesake)
	if revision == 0 {
		return *stored, fault.Malformed("expected_revision",
			"%s already exists, at revision %d. Give that as expected_revision to replace it, or save under a new name with no id.", stored.Name, stored.Revision)
	}
	if revision != app.AnyRevision && revision != stored.Revision {
		return *stored, app.StaleRevision(stored.Name, stored.Revision, revision).With("plan", new(Editable(stored)))
	}
	return *stored, nil
}

// Editable is a plan without what Save keeps for itself, so that an agent can change it and send it back.
func Editable(p *plan.Plan) plan.Plan {
	shown := *p
	shown.Marks, shown.Move, shown.StartsOn, shown.Scheduled = nil, plan.Move{}, "", plan.Scheduled{}
	shown.Origin, shown.AddedAt, shown.Rewritten, shown.Pauses = nil, time.Time{}, nil, nil
	return shown
}

func resolvePlan(e *app.Edit, p *plan.Plan) error {
	v := e.View
	errs := []error{input.TidyText("description", &p.Description, input.MaxNote)}
	judge := v.Judge()
	var excluded []string
	for d := range p.Days {
		day := &p.Days[d]
		day.Name = cmp.Or(strings.TrimSpace(day.Name), fmt.Sprintf("Day %d", d+1))
		errs = append(errs, input.TidyName(&day.Name))
		for s := range day.Slots {
			slot := &day.Slots[s]
			m, err := v.Resolve(slot.Exercise, nil)
			if refusal, ok := errors.AsType[*fault.Error](err); ok {
				return refusal.Prefix(day.Name+": ").With("field", fmt.Sprintf("plan.days[%d].slots[%d].exercise", d, s))
			} else if err != nil {
				return err
			}
			slot.Exercise = m.ID
			errs = append(errs, resolveSlot(e, slot, fmt.Sprintf("plan.days[%d].slots[%d]", d, s)))
			if !judge.Allows(m) && !slices.Contains(excluded, m.Name) {
				excluded = append(excluded, m.Name)
			}
		}
	}
	for i := range p.TrainingMaxes {
		trainingMax := &p.TrainingMaxes[i]
		m, err := v.Resolve(trainingMax.Exercise, nil)
		if err != nil {
			return err
		}
		trainingMax.Exercise, trainingMax.Unit = m.ID, cmp.Or(trainingMax.Unit, v.Unit())
		errs = append(errs, input.CheckWeight("training_maxes", trainingMax.Weight))
	}
	if len(excluded) > 0 {
		e.Note("Not eligible here today, so swapped whenever that still holds at the start of a workout: %s.", strings.Join(excluded, ", "))
	}
	return cmp.Or(errs...)
}

// updateSeries adds today's entry for each wanted weight that differs, and drops the lifts that are not wanted.
func updateSeries(e *app.Edit, series, wanted []plan.DatedWeight) []plan.DatedWeight {
	series = slices.DeleteFunc(slices.Clone(series), func(old plan.DatedWeight) bool { return !slices.ContainsFunc(wanted, old.SameLift) })
	for _, weight := range plan.InForce(wanted) {
		inForce := plan.InForce(series)
		if i := slices.IndexFunc(inForce, weight.SameLift); i < 0 || inForce[i].Weight != weight.Weight {
			weight.At = e.View.Now
			series = append(series, weight)
		}
	}
	return series
}

// AddProgram saves a copy of a ready program and returns its id.
func AddProgram(e *app.Edit, name string) (string, error) {
	program, err := programs.Find(name)
	if err != nil {
		return "", err
	}
	program.ID, program.Name = "", FreeName(e, program.Name)
	return Save(e, program, 0)
}

// SaveAsTemplate makes a one-day plan of a workout and returns its id. An empty name takes the workout's.
func SaveAsTemplate(e *app.Edit, workoutID, name string) (string, error) {
	w := e.Workout(workoutID)
	if w == nil {
		return "", fault.New(fault.NotFound, "That workout no longer exists, so no template was saved.")
	}
	return Save(e, plan.FromWorkout(w, FreeName(e, cmp.Or(strings.TrimSpace(name), w.Name))), 0)
}

// FreeName is name, with a number after it if a plan has that name already.
func FreeName(e *app.Edit, name string) string {
	return input.FreeName(name, func(name string) bool { return e.View.Athlete.PlanNamed(name) != nil }, input.Numbered)
}

// Delete removes a plan. The workouts done under it stay.
func Delete(e *app.Edit, idOrName string) error {
	found, err := Find(&e.View.Current, idOrName)
	if err != nil {
		return err
	}
	id, a := found.ID, e.View.Athlete
	a.Plans = slices.DeleteFunc(a.Plans, func(p plan.Plan) bool { return p.ID == id })
	return nil
}
