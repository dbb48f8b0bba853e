package app

import (
	"cmp"
	"math"
	"slices"

	"rerack/internal/engine/history"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

// plannedWithinDays keeps an old archive from moving a plan.
const plannedWithinDays = 14

// CountRuns decides which run or ride counts for a day of the running plan, on each date where the edit added, changed or removed one.
// It comes after joining, so that one training takes one day. It returns what is to be said.
func CountRuns(e *Edit) (said []string) {
	v, p := e.View, e.View.Athlete.ActivePlan()
	if p == nil || v.History == nil {
		return nil
	}
	dates := map[string]bool{}
	for _, change := range e.workouts {
		before, after := change.Before, change.After
		if before != nil && after != nil && !moved(before, after) && !corrected(before, after) && allFlagged(before) == allFlagged(after) {
			continue
		}
		for _, w := range []*workout.Workout{before, after} {
			if w != nil && w.Type != "" && w.Status == workout.Finished && isRecent(v, w) {
				dates[w.Date] = true
			}
		}
		followJoin(v, p, before, after)
	}
	if len(dates) == 0 {
		return nil
	}
	runs := finishedWhere(e, func(_, date string) bool { return dates[date] })
	// Of two on one date, the warm-up is the shorter.
	slices.SortStableFunc(runs, func(a, b *workout.Workout) int {
		return cmp.Or(cmp.Compare(a.Date, b.Date), cmp.Compare(b.Seconds(), a.Seconds()))
	})
	for _, w := range runs {
		if w = e.Workout(w.ID); w.Plan != "" || w.Origin == workout.Demo || !MayBePlanned(v, w) {
			continue
		}
		if turn := turnFor(e, p, w); turn.Day != nil {
			workout.CountAs(w, workout.PlanDay{Plan: p.ID, Day: turn.Day.ID, Week: turn.Week, Lap: p.Move.Lap})
			FollowSlots(v, w, turn.Day)
			e.Put(w)
			said = append(said, CountsAs(p, w))
		}
	}
	return said
}

// CountsAs says which day of a plan a workout is.
func CountsAs(p *plan.Plan, w *workout.Workout) string {
	return w.Name + " counts as " + TurnLabel(p, plan.Turn{Week: w.Week, Day: p.Day(w.Day)}) + " of " + p.Name + "."
}

// followJoin ties a run to the day that its recording brought, and takes the day from a slip that its recording no longer corrects.
func followJoin(v *View, p *plan.Plan, before, w *workout.Workout) {
	switch {
	case w == nil || w.Type == "" || w.Plan != p.ID || p.Day(w.Day) == nil || wasPrescribed(w):
	case w.Joined != nil:
		FollowSlots(v, w, p.Day(w.Day))
	case before != nil && before.Joined != nil && allFlagged(w):
		uncount(w)
	}
}

// turnFor is the day that a run takes: the one due on its date, or else one that was missed earlier in its week. Its Day may be nil.
func turnFor(e *Edit, p *plan.Plan, w *workout.Workout) plan.Turn {
	v, counted := e.View, finishedWhere(e, func(planID, _ string) bool { return planID == p.ID })
	hist := history.New(counted, nil)
	if turn, due := plan.OpenTurnFor(p, hist, v.Library(), w); due {
		return ifLongEnough(v, turn, w)
	}
	for i, other := range counted {
		if !givesWay(v, p, other, w) {
			continue
		}
		without := history.New(slices.Delete(slices.Clone(counted), i, i+1), nil)
		if turn, due := plan.OpenTurnFor(p, without, v.Library(), w); due && turn.Day.ID == other.Day && turn.Week == other.Week && shareOfTurn(v, turn, w) >= fullShare {
			other = e.Workout(other.ID)
			uncount(other)
			e.Put(other)
			return turn
		}
	}
	// A second run of a date may be the first one told again.
	if slices.ContainsFunc(counted, func(other *workout.Workout) bool { return other.Date == w.Date && AsksOnlyFor(v, other, w) }) {
		return plan.Turn{}
	}
	return ifLongEnough(v, madeUpBy(v, p, hist, w), w)
}

// givesWay reports whether a run holds its day only for want of a better: it was late for it, or is a recording that fell short.
func givesWay(v *View, p *plan.Plan, holder, w *workout.Workout) bool {
	turn := plan.Turn{Week: holder.Week, Day: p.Day(holder.Day)}
	switch {
	case turn.Day == nil || wasPrescribed(holder) || !AsksOnlyFor(v, holder, w):
		return false
	case holder.Date == w.Date:
		return holder.RecordedAs != "" && shareOfTurn(v, turn, holder) < fullShare
	}
	return p.OnWeekdays() && holder.Date > w.Date && !plan.OnItsWeekday(p, holder, holder.Date)
}

// madeUpBy is the missed day that a run is nearest to in length, unless it is nearer to one that is still to come.
func madeUpBy(v *View, p *plan.Plan, hist *history.Index, w *workout.Workout) (best plan.Turn) {
	missed, coming := plan.LeftInWeek(p, hist, v.Library(), w)
	least := math.Inf(1)
	for _, turn := range missed {
		if off := math.Abs(math.Log(shareOfTurn(v, turn, w))); off <= least {
			best, least = turn, off
		}
	}
	if slices.ContainsFunc(coming, func(turn plan.Turn) bool { return math.Abs(math.Log(shareOfTurn(v, turn, w))) < least }) {
		return plan.Turn{}
	}
	return best
}

func ifLongEnough(v *View, turn plan.Turn, w *workout.Workout) plan.Turn {
	if turn.Day == nil || shareOfTurn(v, turn, w) < LeastShare {
		return plan.Turn{}
	}
	return turn
}

// OpenTurnFor is the nearest day of the running plan that a recent run or ride could count as, and whether it was due and the run is long enough.
func OpenTurnFor(v *View, w *workout.Workout) (turn plan.Turn, takes bool) {
	p := v.Athlete.ActivePlan()
	if p == nil || !isRecent(v, w) {
		return plan.Turn{}, false
	}
	turn, due := plan.OpenTurnFor(p, plan.Without(p, v.History, w.ID), v.Library(), w)
	return turn, due && shareOfTurn(v, turn, w) >= LeastShare
}

func isRecent(v *View, w *workout.Workout) bool {
	return w.Date >= summary.AddDays(v.Today(), -plannedWithinDays)
}

// wasPrescribed tells a workout that was begun from targets.
func wasPrescribed(w *workout.Workout) bool {
	return slices.ContainsFunc(w.Rows, func(row workout.Row) bool { return len(row.Targets) > 0 })
}

func uncount(w *workout.Workout) {
	workout.CountAs(w, workout.PlanDay{})
	for i := range w.Rows {
		w.Rows[i].Slot = ""
	}
}

// finishedWhere lists finished workouts as the edit has left them, oldest first. They are not copies.
func finishedWhere(e *Edit, keep func(planID, date string) bool) []*workout.Workout {
	all := e.View.History.Where(func(o *history.Outline) bool {
		_, changed := e.positions[o.ID]
		return !changed && keep(o.Plan, o.Date)
	})
	for _, change := range e.workouts {
		if w := change.After; w != nil && w.Status == workout.Finished && w.DeletedAt.IsZero() && keep(w.Plan, w.Date) {
			all = append(all, w)
		}
	}
	slices.SortStableFunc(all, func(a, b *workout.Workout) int { return a.StartedAt.Compare(b.StartedAt) })
	return all
}

// FollowSlots ties each row to the day's slot for its exercise or its sport, so that the plan's loads go on from it.
func FollowSlots(v *View, w *workout.Workout, day *plan.Day) {
	free := slices.Clone(day.Slots)
	for i := range w.Rows {
		row := &w.Rows[i]
		row.Slot = ""
		at := slices.IndexFunc(free, func(s plan.Slot) bool {
			return s.Exercise == row.Exercise || plan.SameSport(v.Movement(s.Exercise), v.Movement(row.Exercise)) && !workout.Names(w, s.Exercise)
		})
		if at >= 0 {
			row.Slot = free[at].ID
			free = slices.Delete(free, at, at+1)
		}
	}
}
