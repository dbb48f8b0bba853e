package plans

import (
	"fmt"
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/plans"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// dayPreview is a day as it would be if it were started now.
type dayPreview struct {
	*plan.Day
	rows    []rowPreview
	notes   []string
	minutes int
	next    bool
	// turn is what starting it counts for, and state what has become of it in the week on offer.
	turn  plan.Turn
	state plan.State
	// otherWeek names the week whose sets these are, if that is not the one on offer.
	otherWeek string
	// drafted is true when the rows are those of the person's draft.
	drafted bool
	// watchFile is where its cardio downloads, if it has any.
	watchFile string
}

type rowPreview struct {
	workout.Row
	movement   *movement.Movement
	work, rule string
	// findWeight is true when the first workout has to find the load.
	findWeight bool
}

func preview(v *app.View, p *plan.Plan, day *plan.Day) dayPreview {
	schedule := v.Schedule(p)
	turn, week := schedule.Next(), schedule.Next().Week
	if day != turn.Day {
		turn = schedule.TurnOf(day)
	}
	if schedule.State(week, day.ID) == plan.Rest {
		return dayPreview{Day: day, turn: plan.Turn{Week: week, Day: day}, state: plan.Rest}
	}
	if turn.Week < week && (p.OnWeekdays() || schedule.State(turn.Week, day.ID) == plan.Done) {
		turn.Week = week // The page is headed by that week. A day left of the one before has a button of its own.
	}
	at := schedule.At(turn)
	w, notes := workouts.PlanPreview(v, p, turn)
	shown := dayPreview{Day: day, notes: notes, minutes: w.RemainingMinutes(v.Library()), next: turn == schedule.Next()}
	shown.turn, shown.state, shown.drafted = turn, schedule.State(week, day.ID), workouts.DraftOf(v, p, turn) != nil
	if turn.Week != week && !plan.WeeksAlike(p) {
		shown.otherWeek = schedule.At(turn).WeekLabel()
	}
	shown.watchFile = workouts.DayWatchFileLink(&v.Current, w)
	for _, row := range w.Rows {
		work := workout.WithoutWarmups(row.Targets)
		line := rowPreview{Row: row, movement: v.Movement(row.Exercise), work: plan.TargetsLabel(v.Wording(), work)}
		if i := slices.IndexFunc(day.Slots, func(s plan.Slot) bool { return s.ID == row.Slot }); i >= 0 {
			line.rule = plans.AdviseSlot(v, at, &day.Slots[i]).RuleText
		}
		line.findWeight = v.Movement(row.Exercise).NeedsWeight() &&
			!slices.ContainsFunc(work, func(t workout.Target) bool { return t.Value > 0 })
		shown.rows = append(shown.rows, line)
	}
	return shown
}

func previews(v *app.View, p *plan.Plan) []dayPreview {
	days := make([]dayPreview, len(p.Days))
	for i := range p.Days {
		days[i] = preview(v, p, &p.Days[i])
	}
	return days
}

func (d dayPreview) size() string {
	if d.state == plan.Rest {
		return fmt.Sprint("Nothing in week ", d.turn.Week)
	}
	draft := ""
	if d.drafted {
		draft = "Your draft"
	}
	return prose.Facts(draft, d.otherWeek, plan.WeekdayBeside(d.Day), prose.Count(len(d.rows), "exercise"), fmt.Sprintf("about %d min", d.minutes))
}

func lackWeights(days []dayPreview) bool {
	return slices.ContainsFunc(days, func(d dayPreview) bool {
		return slices.ContainsFunc(d.rows, func(r rowPreview) bool { return r.findWeight })
	})
}
