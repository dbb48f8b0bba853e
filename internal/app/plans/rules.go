package plans

import (
	"cmp"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/app/profile"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
)

// RuleChange changes how one exercise progresses; nil leaves a part alone.
type RuleChange struct {
	Exercise string
	// Slot picks a plan's slot. Without one the change is the exercise's own,
	// and also reaches the running plan if that has just one slot for it.
	Slot string
	Rule *plan.Rule
	// Whole clears a slot's equal sets or reps where Rule gives none. Otherwise they stay.
	Whole bool
	// A weight of zero takes back the one that was set.
	NextWeight, TrainingMax *measure.Weight
}

// Advise gives an exercise's next target, for a plan's slot or, with no slot, as the coach gives it.
func Advise(v *app.View, m *movement.Movement, slotID string) progression.Advice {
	p, slots := SlotsOf(&v.Current, m.ID, slotID)
	if slotID == "" || len(slots) == 0 {
		return v.Coach().Advise(m)
	}
	return AdviseSlot(v, p, nextOf(v, p, slots))
}

// nextOf is the slot that comes up next of some that share their progress.
func nextOf(v *app.View, p *plan.Plan, slots []*plan.Slot) *plan.Slot {
	if next := plan.Placed(p, v.History, v.Local()).Slot(slots[0].ID); slices.Contains(slots, next) {
		return next
	}
	return slots[0]
}

// Written is an exercise as it is stored, without defaults: its slot or, with none, a slot that holds only its own rule.
// The rule has the slot's sets and reps, which for sets written one by one are those of the top sets.
func Written(v *app.View, m *movement.Movement, slotID string) plan.Slot {
	p, slots := SlotsOf(&v.Current, m.ID, slotID)
	if slotID == "" || len(slots) == 0 {
		return plan.Slot{Exercise: m.ID, Rule: v.Athlete.Settings(m.ID).Rule}
	}
	slot := *nextOf(v, p, slots)
	run := slot.Runs()[0]
	if len(slot.Targets) > 0 {
		run.Count = 0
		for i, leads := range topSets(v, &slot) {
			if leads {
				run = plan.Run{Count: run.Count + 1, Target: slot.Targets[i]}
			}
		}
		slot.Rule.RPE = cmp.Or(run.RPE, slot.Rule.RPE)
	}
	slot.Rule.Sets, slot.Rule.Reps, slot.Rule.RepsMax = run.Count, run.Reps, run.RepsMax
	return slot
}

func topSets(v *app.View, slot *plan.Slot) []bool {
	return progression.TopSets(inputFor(v, v.Movement(slot.Exercise), nil, nil), slot.Targets)
}

// ChangeRule sets a progression rule, a manual next weight or a training max. A weight that looks like a slip goes to e.Queries.
func ChangeRule(e *app.Edit, wanted RuleChange) (*movement.Movement, error) {
	v := e.View
	m, err := v.Resolve(wanted.Exercise, v.Live)
	if err := cmp.Or(err, checkRuleChange(e, wanted)); err != nil {
		return nil, err
	}
	p, slots := SlotsOf(&v.Current, m.ID, wanted.Slot)
	if wanted.Slot != "" && len(slots) == 0 {
		return nil, fault.New(fault.NotFound, "%s is no longer in that place in your plan. Reload the page.", m.Name).
			ForAgent("No plan has %s in a slot %q. Read the plan for its slot ids, or leave slot out.", m.Name, wanted.Slot)
	}
	if wanted.Rule != nil {
		if err := setRule(e, m, wanted); err != nil {
			return nil, err
		}
	}
	dated := func(weight *measure.Weight) plan.DatedWeight {
		return plan.DatedWeight{Exercise: m.ID, Slot: wanted.Slot, Weight: measure.Of(weight.Value, cmp.Or(weight.Unit, v.Unit())), At: v.Now}
	}
	if wanted.TrainingMax != nil {
		setTrainingMax(e, m, dated(wanted.TrainingMax))
	}
	if wanted.NextWeight != nil {
		setNextWeight(e, m, dated(wanted.NextWeight))
	}
	if len(slots) > 0 {
		return m, p.Validate()
	}
	return m, nil
}

func checkRuleChange(e *app.Edit, wanted RuleChange) error {
	if wanted.Rule == nil && wanted.NextWeight == nil && wanted.TrainingMax == nil {
		return fault.Invalid("rule", "Say what to change: the rule, the next weight or the training max.")
	}
	check := func(field, name string, weight *measure.Weight) error {
		if weight == nil {
			return nil
		}
		if weight.Value < 0 {
			return fault.Invalid(field, "%s must be more than 0, or 0 to take it back.", name)
		}
		return input.CheckWeight(field, measure.Of(weight.Value, cmp.Or(weight.Unit, e.View.Unit())))
	}
	return cmp.Or(cmp.Or(wanted.Rule, &plan.Rule{}).Validate(),
		check("next_weight", "The next weight", wanted.NextWeight), check("training_max", "The training max", wanted.TrainingMax))
}

// setRule stores a rule, and refuses one whose sets or reps the next workout would not follow.
func setRule(e *app.Edit, m *movement.Movement, wanted RuleChange) error {
	v, rule, slotID := e.View, *wanted.Rule, wanted.Slot
	p, slots := SlotsOf(&v.Current, m.ID, slotID)
	several := slices.ContainsFunc(slots, func(s *plan.Slot) bool { return s.ID != slots[0].ID })
	if len(slots) > 0 && !several {
		slotID = slots[0].ID
		FillBases(v, p) // or another rule could change what a percentage is of
	}
	before, inUse := Written(v, m, slotID), Advise(v, m, slotID).Rule
	if policy := rule.Chosen(); policy != before.Rule.Chosen() && policy != inUse.Policy {
		after := before
		after.Rule = rule
		if err := plan.CheckPolicy(m, policy, &after); err != nil {
			return err
		}
	}
	if wanted.Slot == "" {
		profile.ChangeSettings(e, m.ID, func(s *athlete.ExerciseSettings) { s.Rule = rule })
	}
	if several {
		e.Note(e.Wording("%s has %s more than once, and each keeps its own rule. Change those in the plan.",
			"%s has several slots for %s, and they keep their own rules. Name a slot to change one."), p.Name, m.Name)
		return nil
	}
	if len(slots) > 0 {
		stored := p.Clone()
		if err := ruleSlots(e, slots, before, inUse, wanted); err != nil {
			return err
		}
		if err := p.Validate(); err != nil {
			return err
		}
		dateRewrites(v, p, &stored)
	}
	followed := Advise(v, m, slotID).Rule
	noteIdleSettings(e, rule, before.Rule, followed.Policy)
	return checkFollowed(rule, before, followed)
}

// SlotsOf finds an exercise's slots in the running plan or, given a slot id, in whichever plan has it.
func SlotsOf(cur *app.Current, exercise, slotID string) (*plan.Plan, []*plan.Slot) {
	var candidates []*plan.Plan
	if running := cur.Athlete.ActivePlan(); running != nil {
		candidates = append(candidates, running)
	}
	for i := 0; slotID != "" && i < len(cur.Athlete.Plans); i++ {
		candidates = append(candidates, &cur.Athlete.Plans[i])
	}
	for _, candidate := range candidates {
		slots := slices.DeleteFunc(candidate.Slots(), func(s *plan.Slot) bool { return s.Exercise != exercise || slotID != "" && s.ID != slotID })
		if len(slots) > 0 {
			return candidate, slots
		}
	}
	return nil, nil
}
