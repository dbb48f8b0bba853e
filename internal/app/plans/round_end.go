package plans

import (
	"slices"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

// RoundEnd is how a plan's weeks went, for deciding whether and how to go again.
type RoundEnd struct {
	Plan     *plan.Plan
	Workouts int
	Maxes    []MaxReview
}

// MaxReview sets a training max against the best set of a round, which is zero if the lift was not done.
type MaxReview struct {
	Movement *movement.Movement
	Best     workout.Set
	// Suggested is zero where InUse should stay.
	InUse, Suggested measure.Weight
	// Was is the max of the round's last week, if the plan's rule has moved it to InUse for the next round.
	Was measure.Weight
}

// RoundEnded is nil unless a running plan has had its last week, and has been neither begun again nor put off.
func RoundEnded(v *app.View, p *plan.Plan) *RoundEnd {
	if p == nil || p.Status != plan.Active {
		return nil
	}
	done := plan.RoundJustOver(v.Schedule(p))
	if _, waits := plan.Waits(v.Schedule(p)); waits || len(done) == 0 {
		return nil
	}
	end := &RoundEnd{Plan: p, Workouts: len(done)}
	for _, slot := range p.Slots() {
		m := v.Movement(slot.MaxExercise())
		if !slot.UsesMax() || slices.ContainsFunc(end.Maxes, func(r MaxReview) bool { return r.Movement.ID == m.ID }) {
			continue
		}
		if review := reviewMax(v, p, m, done[0]); review.InUse.Value > 0 {
			in := inputFor(v, v.Movement(slot.Exercise), p, slot)
			in.Week = done[len(done)-1].Week
			if was := measure.Of(measure.Round(progression.MaxInUse(in), 1), review.InUse.Unit); !SameMax(was, review.InUse) {
				review.Was = was
			}
			end.Maxes = append(end.Maxes, review)
		}
	}
	return end
}

// reviewMax goes by every session since the round's first workout, since a max is often tried outside the plan.
func reviewMax(v *app.View, p *plan.Plan, m *movement.Movement, first *workout.Workout) MaxReview {
	occasions := v.History.Occasions(m.ID)
	from, _ := slices.BinarySearchFunc(occasions, first, func(o history.Occasion, w *workout.Workout) int { return o.StartedAt.Compare(w.StartedAt) })
	slot := p.NextSlot(m.ID)
	if slot == nil {
		slot = &plan.Slot{Exercise: m.ID}
	}
	sessions := history.OpenSessions(occasions[from:])
	suggested := progression.MaxShown(inputFor(v, m, p, slot), sessions)
	review := MaxReview{Movement: m, InUse: MaxInUse(v, p, m.ID, ""), Suggested: measure.Of(suggested, v.Athlete.Gym().Loads.Unit)}
	if best := records.Among(v.History, sessions, m, v.Athlete.Preferences.Gym).Headline(); best != nil {
		review.Best = best.Set
	}
	return review
}

// keepRoundsMaxes states the maxes that a plan's rules have reached by the end of a round, if it is at one. They rise
// as the weeks count on, which going back to week 1 would undo. Each is dated to the last workout, so a break since still eases it.
func keepRoundsMaxes(v *app.View, p *plan.Plan) {
	done := plan.RoundJustOver(v.Schedule(p))
	if len(done) == 0 {
		return
	}
	var reached []plan.DatedWeight
	at := slices.MaxFunc(done, func(a, b *workout.Workout) int { return a.EndedAt.Compare(b.EndedAt) }).EndedAt
	for _, slot := range p.Slots() {
		if !risesByRound(slot) {
			continue
		}
		most := plan.DatedWeight{Exercise: slot.Exercise, Weight: MaxInUse(v, p, slot.Exercise, slot.ID), At: at}
		apart := func(w plan.DatedWeight) bool { return w.Exercise == slot.Exercise && w.Slot != "" }
		twin := func(s *plan.Slot) bool { return s.Exercise == slot.Exercise && s.ID != slot.ID && risesByRound(s) }
		if slices.ContainsFunc(p.TrainingMaxes, apart) || slices.ContainsFunc(p.Slots(), twin) {
			most.Slot = slot.ID
		}
		since := func(w plan.DatedWeight) bool { return w.SameLift(most) && w.At.After(at) }
		if most.Value > 0 && !slices.ContainsFunc(p.TrainingMaxes, since) {
			reached = append(reached, most)
		}
	}
	p.TrainingMaxes = append(p.TrainingMaxes, reached...)
}

func risesByRound(slot *plan.Slot) bool {
	return (slot.Rule.Policy == plan.Linear || slot.Rule.Policy == plan.Double) && slot.UsesMax() && slot.MaxFrom == "" && len(slot.Weeks) > 0
}

// NewMaxes are the maxes that the round suggests changing.
func (end *RoundEnd) NewMaxes() (maxes []plan.DatedWeight) {
	for _, review := range end.Maxes {
		if review.Suggested.Value > 0 {
			maxes = append(maxes, plan.DatedWeight{Exercise: review.Movement.ID, Weight: review.Suggested})
		}
	}
	return maxes
}

// GoAgain takes a plan whose round is over back to week 1, with the maxes that the round suggests or as it is.
func GoAgain(e *app.Edit, id string, newMaxes bool) error {
	p, err := Find(&e.View.Current, id)
	if err != nil {
		return err
	}
	end := RoundEnded(e.View, p)
	if end == nil {
		return fault.New(fault.Conflict, "%s is not at its end, so nothing was changed.", p.Name)
	}
	if newMaxes {
		if err := SetMaxes(e, p.ID, end.NewMaxes()); err != nil {
			return err
		}
	}
	over := (e.View.Schedule(p).Next().Week - 1) / plan.Length(p)
	if _, err := GoTo(e, p.ID, Where{Week: 1}); err != nil {
		return err
	}
	e.View.Athlete.Plan(p.ID).Move.Rounds += over
	return nil
}
