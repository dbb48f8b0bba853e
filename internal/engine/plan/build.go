package plan

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// Clone returns a copy that shares nothing with p.
func (p *Plan) Clone() Plan {
	clone := *p
	clone.Passed, clone.Marks, clone.ahead = slices.Clone(p.Passed), maps.Clone(p.Marks), nil
	clone.Blocks, clone.Rewritten = slices.Clone(p.Blocks), maps.Clone(p.Rewritten)
	clone.TrainingMaxes, clone.Pauses = slices.Clone(p.TrainingMaxes), slices.Clone(p.Pauses)
	clone.Days = slices.Clone(p.Days)
	for i := range clone.Days {
		slots := slices.Clone(clone.Days[i].Slots)
		for j := range slots {
			slots[j] = slots[j].Clone()
		}
		clone.Days[i].Slots = slots
	}
	return clone
}

// Clone returns a copy that shares nothing with s.
func (s Slot) Clone() Slot {
	s.Targets, s.Rule.Stages, s.Weeks = slices.Clone(s.Targets), slices.Clone(s.Rule.Stages), slices.Clone(s.Weeks)
	for i := range s.Weeks {
		s.Weeks[i].Targets = slices.Clone(s.Weeks[i].Targets)
	}
	return s
}

// AssignIDs names the days and slots that lack an id, and puts days tied to weekdays
// in the week's order. Slots with the same exercise, scheme and rule share an id.
func (p *Plan) AssignIDs() {
	for i := range p.Days {
		p.Days[i].Weekday = strings.ToLower(strings.TrimSpace(p.Days[i].Weekday))
	}
	slices.SortStableFunc(p.Days, func(a, b Day) int { return weekdayNumber(a.Weekday) - weekdayNumber(b.Weekday) })
	for i := range p.Days {
		for n := 1; p.Days[i].ID == ""; n++ {
			if id := "d" + strconv.Itoa(n); p.Day(id) == nil {
				p.Days[i].ID = id
			}
		}
	}
	slots := p.Slots()
	for _, slot := range slots {
		if slot.ID == "" {
			slot.ID = slotID(slot, slots)
		}
	}
}

// Slots lists the slots of every day, in order. Changing one changes the plan.
func (p *Plan) Slots() []*Slot {
	var slots []*Slot
	for i := range p.Days {
		for j := range p.Days[i].Slots {
			slots = append(slots, &p.Days[i].Slots[j])
		}
	}
	return slots
}

// slotID is made from the exercise, so that a new slot never inherits the id,
// and with it the history, of a removed slot of another lift.
func slotID(slot *Slot, all []*Slot) string {
	if i := slices.IndexFunc(all, func(s *Slot) bool { return s.ID != "" && sameWork(*s, *slot) }); i >= 0 {
		return all[i].ID
	}
	return freeSlotID(slot.Exercise, all)
}

func freeSlotID(exercise string, all []*Slot) string {
	id := exercise
	for n := 2; slices.ContainsFunc(all, func(s *Slot) bool { return s.ID == id }); n++ {
		id = exercise + "-" + strconv.Itoa(n)
	}
	return id
}

func sameWork(a, b Slot) bool {
	return a.Exercise == b.Exercise && a.Sets == b.Sets && a.Reps == b.Reps && a.RepsMax == b.RepsMax &&
		a.Seconds == b.Seconds && a.Metres == b.Metres && slices.Equal(a.Targets, b.Targets) && a.Rule.Equal(b.Rule) &&
		a.Tempo == b.Tempo && a.MaxFrom == b.MaxFrom && a.Test == b.Test && slices.EqualFunc(a.Weeks, b.Weeks, SlotWeek.Equal)
}

// FromWorkout makes a template of a workout. It keeps the order, supersets, rests
// and the shape of the sets; the loads follow from history each time it is started.
func FromWorkout(w *workout.Workout, name string) Plan {
	name = cmp.Or(name, w.Name)
	day := Day{Name: name}
	for _, row := range w.Rows {
		sets := shapeOf(w, row)
		if len(sets) == 0 {
			continue
		}
		slot := Slot{Exercise: row.Exercise, RestSeconds: row.RestSeconds, Superset: row.Superset, Note: row.Note}
		first := sets[0]
		if first.AMRAP || first.HRZone > 0 || first.RPE > 0 || slices.ContainsFunc(sets, func(t workout.Target) bool { return t != first }) {
			slot.Targets = sets
		} else {
			slot.Sets, slot.Reps, slot.RepsMax = len(sets), first.Reps, first.RepsMax
			slot.Seconds, slot.Metres = first.Seconds, first.Metres
		}
		day.Slots = append(day.Slots, slot)
	}
	template := Plan{Name: name, Status: Saved, Days: []Day{day}}
	template.AssignIDs()
	return template
}

// shapeOf returns a row's working sets with each load as a percentage of the heaviest.
func shapeOf(w *workout.Workout, row workout.Row) []workout.Target {
	// A ramp of weights is made afresh each time, but a run's warm-up is part of the session.
	sets := slices.DeleteFunc(slices.Clone(row.Targets), func(t workout.Target) bool { return t.Kind == workout.Warmup && t.Seconds+t.Metres == 0 })
	if len(sets) == 0 {
		sets = asTargets(w.Logged(row.ID))
	}
	sets = sets[:min(len(sets), MaxSets)]
	heaviest := 0.0
	for _, set := range sets {
		heaviest = max(heaviest, set.Kg())
	}
	for i := range sets {
		set := &sets[i]
		set.Percent, set.PercentOf = 0, ""
		if set.Value > 0 && set.Kg() < heaviest {
			set.Percent = max(1, measure.Round(100*set.Kg()/heaviest, 0))
		}
		if set.RepsMax > 0 {
			set.Reps = min(set.Reps, RangeUnder(set.RepsMax)) // the target had climbed the range
		}
		set.Weight, set.Side, set.Extra = measure.Weight{}, "", ""
	}
	return sets
}

// asTargets turns logged sets into intent: reps that faded at one load ask for the first set's.
func asTargets(logged []workout.Set) []workout.Target {
	var sets []workout.Target
	var half movement.Side
	for _, set := range logged {
		if set.Kind == workout.Warmup || set.Flagged || !set.HasAmount() {
			continue
		}
		if half != "" && half != movement.Both && set.Side == half.Opposite() {
			half = ""
			continue
		}
		half = set.Side
		target := workout.Target{Measures: set.Bare()}
		if target.Kind == workout.Failure {
			target.Kind = workout.Working
		}
		if n := len(sets); n > 0 && set.Reps > 0 && sets[n-1].Reps > 0 && sets[n-1].Weight == set.Weight {
			target.Reps = sets[n-1].Reps
		}
		sets = append(sets, target)
	}
	return sets
}
