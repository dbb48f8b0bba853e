package plan

import (
	"slices"
	"strconv"
	"time"

	"rerack/internal/engine/history"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// Day returns the day with an id, or nil.
func (p *Plan) Day(id string) *Day {
	if i := p.dayIndex(id); i >= 0 {
		return &p.Days[i]
	}
	return nil
}

func (p *Plan) dayIndex(id string) int {
	return slices.IndexFunc(p.Days, func(d Day) bool { return d.ID == id })
}

// At returns a copy of the plan, for reading, that is pinned to a turn. Its Week is the turn's,
// and the other days follow in that week or the next.
func (s *Schedule) At(turn Turn) *Plan { return Pinned(s.plan, turn) }

// Pinned is Schedule.At for a caller that has no history.
func Pinned(p *Plan, turn Turn) *Plan {
	at, first := *p, 0
	if turn.Day != nil {
		first = max(p.dayIndex(turn.Day.ID), 0)
	}
	at.ahead = make([]Turn, len(p.Days))
	for i := range at.ahead {
		at.ahead[i] = Turn{turn.Week + (first+i)/len(p.Days), &p.Days[(first+i)%len(p.Days)]}
	}
	return &at
}

// AtNext is the plan pinned to the day on offer, with each other day in the week in which it next comes up.
func (s *Schedule) AtNext() *Plan {
	at := s.At(s.next)
	for i := 1; i < len(at.ahead); i++ {
		turn := &at.ahead[i]
		for tried := 0; tried < MaxWeeks && s.closed(turn.Week, s.plan.dayIndex(turn.Day.ID)); tried++ {
			turn.Week++
		}
	}
	slices.SortStableFunc(at.ahead, func(a, b Turn) int { return a.Week - b.Week })
	return at
}

// Placed is a plan as it is if it is pinned, and otherwise pinned to the day on offer.
func Placed(p *Plan, hist *history.Index, today time.Time) *Plan {
	if p.ahead != nil {
		return p
	}
	return ScheduleOf(p, hist, today).AtNext()
}

// Stamp makes a workout count for the turn that a plan is pinned to.
func Stamp(w *workout.Workout, at *Plan) {
	w.Week, _ = at.Week()
	w.Lap = at.Move.Lap
}

// turns lists each day's next turn, in order. A plan that is not pinned is read from its start.
func (p *Plan) turns() []Turn {
	if p.ahead != nil {
		return p.ahead
	}
	return Pinned(p, Turn{Week: 1}).ahead
}

// Week returns the week that the plan is pinned to, counted from 1, and its block. A plan with no
// blocks has the zero block.
func (p *Plan) Week() (week int, block Block) {
	if week = 1; len(p.ahead) > 0 {
		week = p.ahead[0].Week
	}
	return week, BlockOf(p, week)
}

// WeekWord is what a pass through a plan is called. A plain cycle has nothing to do with the calendar, so its passes are rounds.
func WeekWord(p *Plan) string {
	if WeeksAlike(p) && !p.OnWeekdays() {
		return "round"
	}
	return "week"
}

// WeeksAlike reports whether every week of a plan asks for the same.
func WeeksAlike(p *Plan) bool {
	return len(p.Blocks) == 0 && Length(p) <= 1 && !slices.ContainsFunc(p.Slots(), func(s *Slot) bool { return s.Rule.Policy.InWaves() })
}

// WeekLabel names the week that the plan is pinned to.
func (p *Plan) WeekLabel() string {
	week, _ := p.Week()
	return WeekName(p, week)
}

// WeekName names a week, which may be past the plan's last: "Week 3", or "Round 2, week 3".
func WeekName(p *Plan, week int) string { return prose.Capital(WeekPhrase(p, week)) }

// WeekPhrase is WeekName inside a sentence.
func WeekPhrase(p *Plan, week int) string {
	if NamedByRound(p, week) {
		return "round " + strconv.Itoa(p.Move.Rounds+(week-1)/Length(p)+1) + ", week " + strconv.Itoa(WeekWithin(p, week))
	}
	return WeekWord(p) + " " + strconv.Itoa(week)
}

// NamedByRound reports whether a week comes after the plan's first round, so that its number alone does not name it.
func NamedByRound(p *Plan, week int) bool {
	return (week > Length(p) || p.Move.Rounds > 0) && InRounds(p)
}

// WeekOf is Week for the next time a slot comes up, which is next week once its days are done.
func (p *Plan) WeekOf(slot string) (week int, block Block) {
	_, week = p.upcoming(func(s *Slot) bool { return s.ID == slot })
	return week, BlockOf(p, week)
}

// CycleWeeks is how many weeks the blocks take before they repeat.
func (p *Plan) CycleWeeks() int {
	weeks := 0
	for _, block := range p.Blocks {
		weeks += block.Weeks
	}
	return weeks
}

// NextSlot returns the slot in which an exercise next comes up, or nil.
func (p *Plan) NextSlot(exercise string) *Slot {
	slot, _ := p.upcoming(func(s *Slot) bool { return s.Exercise == exercise })
	return slot
}

// Slot returns the next slot with an id, or nil.
func (p *Plan) Slot(id string) *Slot {
	slot, _ := p.upcoming(func(s *Slot) bool { return s.ID == id })
	return slot
}

func (p *Plan) upcoming(wanted func(*Slot) bool) (slot *Slot, week int) {
	for _, turn := range p.turns() {
		for i := range turn.Day.Slots {
			if wanted(&turn.Day.Slots[i]) {
				return &turn.Day.Slots[i], turn.Week
			}
		}
	}
	week, _ = p.Week()
	return nil, week
}
