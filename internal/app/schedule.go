package app

import (
	"rerack/internal/engine/coach"
	"rerack/internal/engine/history"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
	"rerack/internal/store"
)

// Schedule is a plan's place today.
func (v *View) Schedule(p *plan.Plan) *plan.Schedule {
	return plan.ScheduleOf(p, v.History, v.Local()).WithLive(v.Live)
}

// followPlans runs at the end of every write, so that it does not matter which use case changed a plan or its workouts.
func followPlans(e *Edit) {
	if e.cleared {
		return
	}
	reopenDays(e)
	followDraft(e)
	followMaxes(e)
}

// reopenDays gives back the day of a workout that carries no week, when the workout stops counting for it.
func reopenDays(e *Edit) {
	for _, w := range e.workouts {
		old := w.Before
		if e.undone != 0 || old == nil || old.Week > 0 || old.Status != workout.Finished || w.After == nil {
			continue
		}
		stays := w.After.Plan == old.Plan && w.After.Day == old.Day && w.After.Week == 0
		stored, p := e.before.Athlete.Plan(old.Plan), e.View.Athlete.Plan(old.Plan)
		if stored == nil || p == nil || stays && w.After.DeletedAt.IsZero() && plan.Counts(w.After) {
			continue
		}
		if week := plan.Reopen(p, e.before.History, old); stays {
			w.After.Week = week
		}
	}
}

// followDraft drops the draft of a plan's day when this edit took that day away, and writes it
// out again when the day was edited and the draft was not.
func followDraft(e *Edit) {
	v, draft := e.View, e.View.Draft
	if draft == nil || e.before.Draft == nil || e.before.Draft.ID != draft.ID || e.before.Athlete.Plan(draft.Plan) == nil {
		return
	}
	old, p := e.before.Athlete.Plan(draft.Plan), v.Athlete.Plan(draft.Plan)
	if p == nil || p.Day(draft.Day) == nil || p.Status != old.Status && p.Status != plan.Active {
		e.Drop(draft)
		return
	}
	if old.Day(draft.Day) == nil {
		return
	}
	was, is := e.before.Schedule(old), plan.ScheduleOf(p, historyAfter(e), v.Local())
	turn := plan.Turn{Week: draft.Week, Day: p.Day(draft.Day)}
	if turn.Week == 0 {
		turn.Week = was.TurnOf(old.Day(draft.Day)).Week
	}
	_, putOff := plan.PutOff(is)
	switch {
	case outlived(was, is, turn, p.Move != old.Move), putOff > 0 && p.StartsOn != old.StartsOn:
		e.Drop(draft)
	case p.Move.Lap != old.Move.Lap:
		draft.Lap = p.Move.Lap
	case !store.SameJSON(old.Day(draft.Day), turn.Day):
		unedited, _ := coach.New(e.before.Athlete, v.Library(), v.History, v.Local()).PlanDay(was.At(turn), old.Day(draft.Day))
		if stored := e.before.Draft; unedited.Name == stored.Name && store.SameJSON(unedited.Rows, stored.Rows) {
			fresh, _ := v.Coach().PlanDay(is.At(turn), turn.Day)
			draft.Name, draft.Rows, draft.RowsMade = fresh.Name, fresh.Rows, max(fresh.RowsMade, draft.RowsMade)
		} else if store.SameJSON(stored.Rows, draft.Rows) {
			e.Note("Your draft of %s has its own edits, so it stays as it is. Discard it to get the day as the plan now has it.", draft.Name)
		}
	}
}

// outlived reports whether a change from one schedule to another has left a turn behind.
func outlived(was, is *plan.Schedule, turn plan.Turn, moved bool) bool {
	if is.Next() == turn {
		return false
	}
	state := is.State(turn.Week, turn.Day.ID)
	return moved || is.Next().Week != was.Next().Week || state != plan.Open && state != was.State(turn.Week, turn.Day.ID)
}

// historyAfter is the finished workouts as the edit will leave them.
func historyAfter(e *Edit) *history.Index {
	difference := store.Difference{Workouts: e.workouts}
	if !difference.TouchesHistory() {
		return e.View.History
	}
	return storedHistory(e.View).With(difference, store.HistoryKey{}).Index
}
