package shared

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
)

// A proposal is the workout that Start would begin, or why there is none.
type proposal struct {
	*workout.Workout
	start   workouts.StartRequest
	notes   []string
	refusal error
	// stored is true for a draft, which can be edited.
	stored bool
}

func propose(v *app.View) proposal {
	next := proposal{start: workouts.UpNext(v), stored: workouts.DraftOnOffer(v)}
	next.Workout, next.notes, next.refusal = workouts.Preview(v, next.start)
	if next.refusal == nil && next.start.From == workouts.FromPlan {
		// The page may still be open when the plan has another day on offer.
		next.start.ID, next.start.Week = next.Plan+"/"+next.Day, next.Week
	}
	return next
}

func (next proposal) source(v *app.View) string {
	switch {
	case next.stored && !next.ofRunningPlan(v):
		return "Your draft"
	case next.start.From == workouts.FromTemplate:
		return "Scheduled for today"
	case !next.ofRunningPlan(v):
		return "Suggested for today"
	}
	p := v.Athlete.ActivePlan()
	at := plan.Pinned(p, plan.Turn{Week: cmp.Or(next.Week, v.Schedule(p).Next().Week), Day: p.Day(next.Day)})
	if next.stored {
		return prose.Facts("Your draft", p.Name, at.WeekLabel())
	}
	_, block := at.Week()
	return prose.Facts(p.Name, at.WeekLabel(), prose.Capital(p.Day(next.Day).Weekday), coach.BlockAsPrescribed(block, next.Workout).Name)
}

func (next proposal) ofRunningPlan(v *app.View) bool {
	p := v.Athlete.ActivePlan()
	return p != nil && p.ID == next.Plan && p.Day(next.Day) != nil
}

// afterBreak greets someone who has been away for two weeks or more, and is otherwise empty.
func (next proposal) afterBreak(v *app.View) string {
	const shortest = 14
	if v.History.Count() == 0 {
		return ""
	}
	last := v.History.Latest(1)[0]
	if summary.AddDays(last.Date, shortest) > v.Today() {
		return ""
	}
	text := "Welcome back. Your last workout was " + prose.Ago(last.StartedAt, v.Local())
	allows := func(row workout.Row) bool { return progression.AllowsForBreak(row.Because) }
	switch {
	case !slices.ContainsFunc(next.Rows, allows), workouts.BreakInPlan(v) != nil:
	case slices.ContainsFunc(next.Rows, func(row workout.Row) bool { return !allows(row) && !row.Estimated }):
		text += ", and some of today’s targets allow for that"
	default:
		text += ", and today’s targets allow for that"
	}
	return text + "."
}

func (next proposal) size(v *app.View) string {
	sets := 0
	for _, row := range next.Rows {
		sets += workout.CountTargets(row.Targets)
	}
	work := prose.Count(sets, "set")
	if lifting := workout.PrescribedIn(v.Library(), next.Workout); 0 < lifting && lifting < sets {
		work = prose.Count(lifting, "set") + " and cardio" // As a plan and a review count them.
	}
	size := prose.Facts(prose.Count(len(next.Rows), "exercise"), work, fmt.Sprintf("about\u00a0%d\u00a0min", next.RemainingMinutes(v.Library())))
	if p := v.Athlete.Preferences; athlete.Deloading(p, v.Local()) {
		return prose.Facts("Deload until "+v.DateLabel(athlete.DeloadUntil(p)), size)
	}
	return size
}

// workLabel sums up a row without its warm-up sets. A cardio warm-up is part of the session, as its cool-down is.
func workLabel(words workout.Wording, row workout.Row) string {
	work := workout.WithoutWarmups(row.Targets)
	if len(work) == 0 || row.Targets[0].HRZone > 0 {
		work = row.Targets
	}
	// Sets at several loads would run over the line, so the heaviest stands for them.
	const longest = 32
	top := slices.MaxFunc(append([]workout.Target{{}}, work...), func(a, b workout.Target) int { return cmp.Compare(a.Kg(), b.Kg()) })
	if label := words.Targets(work); utf8.RuneCountInString(label) <= longest || !slices.ContainsFunc(work, func(t workout.Target) bool { return t.Weight != top.Weight }) {
		return label
	}
	top.RepsMax = 0
	return prose.Count(workout.CountTargets(work), "set") + ", up to " + words.Target(top)
}

// lastMakeUps keeps the menu short. The plan's page has the rest.
func lastMakeUps(s *plan.Schedule) []plan.Turn {
	const most = 3
	turns := s.MakeUps()
	return turns[max(len(turns)-most, 0):]
}

// lastMissed is the running plan's latest day that was missed, not skipped, and can still be made up. The plan is nil if there is none.
func lastMissed(v *app.View) (*plan.Plan, plan.Turn) {
	if p := workouts.PlanOnOffer(v); p != nil && p.OnWeekdays() {
		s := v.Schedule(p)
		for _, turn := range slices.Backward(s.MakeUps()) {
			if s.Begun() && s.State(turn.Week, turn.Day.ID) == plan.Missed {
				return p, turn
			}
		}
	}
	return nil, plan.Turn{}
}

func weekField(week int) string {
	if week == 0 {
		return ""
	}
	return strconv.Itoa(week)
}

// TurnFields are those of a form that starts one day of a plan.
func TurnFields(p *plan.Plan, turn plan.Turn) []string {
	return []string{"from", string(workouts.FromPlan), "id", p.ID + "/" + turn.Day.ID, "week", strconv.Itoa(turn.Week)}
}
