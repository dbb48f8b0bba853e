package plan

import (
	"cmp"
	"slices"
	"strings"

	"rerack/internal/engine/workout"
)

// SlotWeek is how a slot differs in one week. What it leaves out is the slot's own.
type SlotWeek struct {
	// Skip leaves the exercise out that week.
	Skip        bool             `json:"skip,omitempty"`
	Sets        int              `json:"sets,omitempty"`
	Reps        int              `json:"reps,omitempty"`
	RepsMax     int              `json:"reps_max,omitempty"`
	Seconds     float64          `json:"duration_s,omitempty"`
	Metres      float64          `json:"distance_m,omitempty"`
	Targets     []workout.Target `json:"targets,omitempty"`
	RestSeconds int              `json:"rest_s,omitempty"`
	Tempo       string           `json:"tempo,omitempty"`
	Note        string           `json:"note,omitempty"`
	Test        bool             `json:"test,omitempty"`
}

// Equal reports whether two weeks say the same.
func (w SlotWeek) Equal(other SlotWeek) bool {
	return w.Skip == other.Skip && w.Sets == other.Sets && w.Reps == other.Reps && w.RepsMax == other.RepsMax &&
		w.Seconds == other.Seconds && w.Metres == other.Metres && slices.Equal(w.Targets, other.Targets) &&
		w.RestSeconds == other.RestSeconds && w.Tempo == other.Tempo && w.Note == other.Note && w.Test == other.Test
}

// GivesSets reports whether the week says anything of the sets.
func (w SlotWeek) GivesSets() bool { return len(w.Targets) > 0 || w.Sets > 0 || w.GivesAmount() }

// GivesAmount reports whether the week gives equal sets their reps, time or distance.
func (w SlotWeek) GivesAmount() bool { return w.Reps+w.RepsMax > 0 || w.Seconds+w.Metres > 0 }

// Length is how many weeks a plan takes before it repeats or ends: its blocks', or its longest slot's. It is at least 1.
func Length(p *Plan) int {
	weeks := max(p.CycleWeeks(), 1)
	for i := range p.Days {
		for j := range p.Days[i].Slots {
			weeks = max(weeks, len(p.Days[i].Slots[j].Weeks))
		}
	}
	return weeks
}

// WeekWithin turns a count of weeks, which goes on past the last, into a week from 1 to the plan's Length.
func WeekWithin(p *Plan, week int) int { return (max(week, 1)-1)%Length(p) + 1 }

// SlotInWeek is a slot as it is in a week of its plan, counted from 1, with no Weeks of its own.
// It is false where the week skips the slot.
func SlotInWeek(p *Plan, s *Slot, week int) (Slot, bool) { return s.InWeek(WeekWithin(p, week)) }

// raceDay names a day in the week whose note begins with it.
const raceDay = "Race day"

// DayInWeek is a day as it is in a week. A day whose slots are all skipped has none.
func DayInWeek(p *Plan, day *Day, week int) Day {
	in := *day
	in.Slots, week = nil, WeekWithin(p, week)
	for i := range day.Slots {
		if slot, done := day.Slots[i].InWeek(week); done {
			in.Slots = append(in.Slots, slot)
			if strings.HasPrefix(day.Slots[i].Entry(week).Note, raceDay) {
				in.Name = raceDay
			}
		}
	}
	return in
}

// TurnName is what a turn's day is called in its week.
func TurnName(p *Plan, turn Turn) string { return DayInWeek(p, turn.Day, turn.Week).Name }

// CalledInAWeek reports whether a day has a name in any week of its plan.
func CalledInAWeek(p *Plan, day *Day, name string) bool {
	for week := range Length(p) {
		if strings.EqualFold(DayInWeek(p, day, week+1).Name, name) {
			return true
		}
	}
	return false
}

// RepeatsWeeks reports whether a slot starts its weeks again after the last, having no sets of its own to go back to.
func (s *Slot) RepeatsWeeks() bool {
	return len(s.Weeks) > 0 && s.Sets+s.Rule.Sets == 0 && len(s.Targets) == 0 && !s.Rule.Policy.BringsSets()
}

// Entry is what a slot says of a week that is within the plan's Length.
func (s *Slot) Entry(week int) SlotWeek {
	if len(s.Weeks) == 0 || week > len(s.Weeks) && !s.RepeatsWeeks() {
		return SlotWeek{}
	}
	return s.Weeks[(max(week, 1)-1)%len(s.Weeks)]
}

// InWeek is SlotInWeek for a week that is within the plan's Length.
func (s *Slot) InWeek(week int) (Slot, bool) {
	in := *s
	in.Weeks = nil
	w := s.Entry(week)
	in.RestSeconds, in.Tempo, in.Note, in.Test = cmp.Or(w.RestSeconds, s.RestSeconds), cmp.Or(w.Tempo, s.Tempo), cmp.Or(w.Note, s.Note), w.Test || s.Test
	switch {
	case len(w.Targets) > 0:
		_ = in.SetEqual(Run{}) // which refuses only a run with a zone
		in.Targets = w.Targets
	case !w.GivesSets():
	case len(s.Targets) > 0:
		in.Targets = w.over(s.Targets)
	default:
		run := s.Runs()[0]
		_ = in.SetEqual(Run{cmp.Or(w.Sets, run.Count), w.amountOver(run.Target)})
	}
	return in, !w.Skip
}

// over gives a slot's working sets the week's amount, and its count by dropping or repeating the last.
func (w SlotWeek) over(targets []workout.Target) []workout.Target {
	var sets []workout.Target
	count, last := 0, 0
	for _, target := range targets {
		if target.Kind.Works() {
			if count++; w.Sets > 0 && count > w.Sets {
				continue
			}
			target, last = w.amountOver(target), len(sets)
		}
		sets = append(sets, target)
	}
	if count == 0 {
		return sets
	}
	return slices.Insert(sets, last, slices.Repeat(sets[last:last+1], min(max(w.Sets-count, 0), MaxSets))...)
}

func (w SlotWeek) amountOver(t workout.Target) workout.Target {
	switch {
	case w.Reps > 0:
		t.Reps, t.RepsMax = w.Reps, w.RepsMax
	case w.RepsMax > 0:
		t.RepsMax = w.RepsMax
	}
	if w.Seconds+w.Metres > 0 {
		t.Seconds, t.Metres = w.Seconds, w.Metres
	}
	return t
}

// BlockOf is the block that a week falls in, or the zero block in a plan with none.
func BlockOf(p *Plan, week int) Block {
	left := (WeekWithin(p, week) - 1) % max(p.CycleWeeks(), 1)
	for _, block := range p.Blocks {
		if left < block.Weeks {
			return block
		}
		left -= block.Weeks
	}
	return Block{}
}
