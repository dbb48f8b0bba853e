package workouts

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

const (
	// daysOverdue is how much later than its plan has it a lift must come to have had a break. One missed week is none.
	daysOverdue = 11
	// lighterPercent is the most of the written loads that is offered after one.
	lighterPercent = 90
)

// PlanBreak is time away from lifts whose loads the running plan writes, or cardio that it writes week by week, and which nothing has eased.
type PlanBreak struct {
	Plan *plan.Plan
	Text string
	// BackTo is the week in which the plan was left off, or 0 if there is no going back to it.
	BackTo int
	// HasLifts is false when all of it is cardio, which is made shorter and not lighter.
	HasLifts bool
	// Lighter is how much is offered off: "10%", or "10–30%" where some lifts have been away for longer.
	Lighter string

	easings []coach.Op
}

// BreakInPlan is nil unless the plan's day is up next, and has such lifts.
func BreakInPlan(v *app.View) *PlanBreak {
	p := PlanOnOffer(v)
	if p == nil || v.Live != nil || plans.ScheduledToday(v) != nil {
		return nil
	}
	turn := v.Schedule(p).Next()
	if turn.Day == nil || DraftOnOffer(v) && DraftOf(v, p, turn) == nil {
		return nil
	}
	overdue := overdueSlots(v, p, turn)
	if len(overdue) == 0 {
		return nil
	}
	w, _ := PlanWorkout(v, p, turn)
	away, lifts := &PlanBreak{Plan: p}, map[int][]string{} // by days away
	for _, row := range w.Rows {
		last := overdue[row.Slot]
		if last == nil || !slices.ContainsFunc(last.Rows, func(old workout.Row) bool { return old.Exercise == row.Exercise }) || eased(row) {
			continue
		}
		kept := progression.KeptAfter(time.Duration(daysSince(v, last)) * 24 * time.Hour)
		away.easings = append(away.easings, coach.Op{Op: "scale", Exercise: row.ID, Percent: new(min(lighterPercent, math.Round(100*kept)))})
		away.HasLifts = away.HasLifts || v.Movement(row.Exercise).Category != movement.Cardio
		if name, days := v.Movement(row.Exercise).Name, daysSince(v, last); !slices.Contains(lifts[days], name) {
			lifts[days] = append(lifts[days], name)
		}
	}
	if len(lifts) == 0 {
		return nil
	}
	away.Text, away.BackTo, away.Lighter = breakText(lifts), weekLeftOff(v, p, turn), howMuchLighter(away.easings)
	return away
}

func howMuchLighter(easings []coach.Op) string {
	least, most := 100.0, 0.0
	for _, op := range easings {
		least, most = min(least, 100-*op.Percent), max(most, 100-*op.Percent)
	}
	if least == most {
		return fmt.Sprintf("%.0f%%", most)
	}
	return fmt.Sprintf("%.0f–%.0f%%", least, most)
}

// weekLeftOff is the week of the plan's last workout, or 0 if the person is back at the plan already,
// has moved it on themselves, or cannot go back.
func weekLeftOff(v *app.View, p *plan.Plan, turn plan.Turn) int {
	if plan.Length(p) == 1 || p.EndsOn != "" {
		return 0
	}
	s := v.Schedule(p)
	var last *workout.Workout
	for week := turn.Week; week >= max(turn.Week-plan.Length(p), 1) && last == nil; week-- {
		for _, day := range p.Days {
			if w := s.Workout(week, day.ID); w != nil && (last == nil || w.StartedAt.After(last.StartedAt)) {
				last = w
			}
		}
	}
	if last == nil || last.Lap != p.Move.Lap || last.Week < p.Move.Week || last.Week >= turn.Week || daysSince(v, last) < daysOverdue {
		return 0
	}
	return last.Week
}

func breakText(lifts map[int][]string) string {
	var parts, names []string
	gaps := slices.Sorted(maps.Keys(lifts))
	for i, days := range gaps {
		if names = append(names, lifts[days]...); i+1 == len(gaps) || prose.Days(gaps[i+1]) != prose.Days(days) {
			parts, names = append(parts, strings.Join(names, " or ")+" for "+prose.Days(days)), nil
		}
	}
	return "You have not done " + strings.Join(parts, ", or ") + ". The plan's targets do not allow for that."
}

// overdueSlots gives, by slot, the last workout of each lift of a turn that has written work and has had a break.
func overdueSlots(v *app.View, p *plan.Plan, turn plan.Turn) map[string]*workout.Workout {
	written := func(t workout.Target) bool { return t.Value > 0 || t.OfMax() || t.RPE > 0 }
	buildsUp := func(id string) bool {
		return slices.ContainsFunc(turn.Day.Slots, func(s plan.Slot) bool {
			return s.ID == id && v.Movement(s.Exercise).Category == movement.Cardio && slices.ContainsFunc(s.Weeks, plan.SlotWeek.GivesSets)
		})
	}
	overdue := map[string]*workout.Workout{}
	for _, slot := range plan.DayInWeek(p, turn.Day, turn.Week).Slots {
		if !slot.UsesMax() && slot.Rule.RPE == 0 && !slot.Test && !slices.ContainsFunc(slot.Targets, written) && !buildsUp(slot.ID) {
			continue
		}
		for _, last := range v.History.LastSessions(slot.Exercise, 1) {
			if daysSince(v, last.Workout) >= 7*weeksSincePlanned(p, slot.Exercise, turn.Week)+daysOverdue {
				overdue[slot.ID] = last.Workout
			}
		}
	}
	return overdue
}

// weeksSincePlanned counts back from a week to the last that had an exercise, since a plan may leave one out on purpose.
func weeksSincePlanned(p *plan.Plan, exercise string, week int) int {
	weeks := 1
	planned := func(slot *plan.Slot) bool {
		_, done := plan.SlotInWeek(p, slot, week-weeks)
		return done && slot.Exercise == exercise
	}
	for weeks < min(week, plan.Length(p)) && !slices.ContainsFunc(p.Slots(), planned) {
		weeks++
	}
	return weeks
}

func eased(row workout.Row) bool {
	return row.Scaled != nil || row.Uncounted != "" || progression.EasingIn(row.Because) != ""
}

func daysSince(v *app.View, w *workout.Workout) int {
	return summary.Span{From: w.Date, To: v.Today()}.Days() - 1
}

// EaseAfterBreak drafts the plan's day with the lifts that have had a break lighter, and such cardio shorter. The plan stays as it is.
func EaseAfterBreak(e *app.Edit) error {
	away := BreakInPlan(e.View)
	if away == nil {
		return fault.New(fault.Conflict, "No lift in your next workout needs easing now, so nothing was changed.")
	}
	if !DraftOnOffer(e.View) {
		if _, err := MakeDraft(e, DraftRequest{Mode: "plan"}); err != nil {
			return err
		}
	}
	_, err := EditDraft(e, app.AnyRevision, away.easings)
	return err
}
