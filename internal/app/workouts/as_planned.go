package workouts

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// sharePerRep is about how much of a load one rep is worth.
const sharePerRep = 0.03

// LogAsPlanned records that the workout on offer, or the report's day of the plan, was done as it was written on its date.
// Sets that the report gives take the place of the planned ones that they are like.
func LogAsPlanned(e *app.Edit, report Report) (*workout.Workout, error) {
	v := e.View
	if v.Live != nil {
		return nil, fault.New(fault.Conflict, "%s is live. Finish that instead.", v.Live.Name).ForAgent("%s is live. Give as_planned to finish_workout instead.", v.Live.Name)
	}
	then, err := viewAtStart(v, report)
	if err != nil {
		return nil, err
	}
	start := UpNext(then)
	if report.PlanDay != nil && !strings.EqualFold(*report.PlanDay, NoPlanDay) {
		p, day, err := findPlanDay(v, "", *report.PlanDay)
		if err != nil {
			return nil, err
		}
		start, report.PlanDay = StartRequest{From: FromPlan, ID: p.ID + "/" + day.ID}, nil
	} else if start.From == FromDraft && then.Draft == nil {
		return nil, fault.New(fault.Conflict, "Nothing was planned: there is no draft, plan or routine. Give the sets that were done.")
	}
	if start.From == FromPlan {
		start.Week, report.PlanWeek = report.PlanWeek, 0
	}
	w, err := prescribedThen(v, then, start)
	if err != nil {
		return nil, err
	}
	sets, err := plannedButFor(e, w, report.Sets)
	if err != nil {
		return nil, err
	}
	if start.From == FromDraft || v.Draft != nil && v.Draft.Plan == w.Plan && v.Draft.Day == w.Day && cmp.Or(v.Draft.Week, w.Week) == w.Week {
		DropDraft(e)
	}
	noteDayDone(e, w)
	w.Asked, report.Sets = workout.Asked{}, sets
	return logFinished(e, w, report)
}

// LogWhatIsLeft logs every target of the live workout that is still to do, as the logger shows it.
func LogWhatIsLeft(e *app.Edit, revision int64) error {
	w, err := liveCopy(e, revision)
	if err != nil {
		return err
	}
	shown := e.View.Adapted(w)
	left, err := plannedButFor(e, shown, nil)
	if err != nil {
		return err
	}
	_, _, err = LogSets(e, revision, left)
	if ran, needs := measure.Minutes(e.View.Now.Sub(w.StartedAt).Seconds()), shown.RemainingMinutes(e.View.Library()); ran < float64(needs)/2 {
		e.Note("The clock ran for %.0f min, but the sets logged as planned take about %d. Correct the workout's duration if it was started late.", ran, needs)
	}
	return err
}

// plannedButFor is what tapping every open line would log, with some sets as they were told.
func plannedButFor(e *app.Edit, w *workout.Workout, told []Dictated) (sets []Dictated, err error) {
	said, heard := map[string][]Dictated{}, map[string][]workout.Set{}
	var others []Dictated
	for _, one := range told {
		// A set that cannot be read is refused when it is logged.
		read, _, err := ReadSets(e.View, one, w)
		if err != nil || !slices.ContainsFunc(w.Rows, func(row workout.Row) bool { return row.Exercise == read[0].Exercise }) {
			others = append(others, one)
			continue
		}
		id := read[0].Exercise
		said[id], heard[id] = append(said[id], one), append(heard[id], read...)
	}
	var ranged []string
	for _, row := range w.Rows {
		m, todo := e.View.Movement(row.Exercise), w.Todo(row.ID)
		replaced := replacedBy(e, m, todo, heard[m.ID])
		for _, t := range todo {
			if replaced(t) {
				if t.Kind.Works() {
					sets, said[m.ID] = append(sets, said[m.ID]...), nil
				}
				continue
			}
			t.Weight = w.Offered(row.ID, t, e.View.Unit())
			if !t.HasAmount() || workout.WeightRequired(m) && t.Value == 0 && t.Band == "" && !m.Assisted() && !t.Unloaded() {
				return nil, fault.Missing("sets", "%s had no weight or amount planned, so nothing was logged. Give its sets as they were done.", m.Name)
			}
			if t.AMRAP || t.RepsMax > t.Reps {
				ranged = appendNew(ranged, m.Name)
			}
			sets = append(sets, Dictated{Exercise: row.ID, SetFields: SetFields{
				Weight: &t.Value, Unit: t.Unit, Reps: &t.Reps, Seconds: &t.Seconds, Metres: &t.Metres, Band: &t.Band,
				Side: string(cmp.Or(t.Side, movement.Both)), Kind: string(cmp.Or(t.Kind, "working")),
			}})
		}
		sets, said[m.ID] = append(sets, said[m.ID]...), nil
	}
	if ranged != nil {
		e.Note("Where more reps were allowed, the fewest planned are logged: %s. Correct any set that had more.", strings.Join(ranged, ", "))
	}
	return append(sets, others...), nil
}

// replacedBy says which of a lift's targets some sets stand for: those at the planned load that each is nearest to, by weight and reps.
// So a top single that went differently leaves its back-offs. As many sets as were planned stand for them all.
func replacedBy(e *app.Edit, m *movement.Movement, targets []workout.Target, told []workout.Set) func(workout.Target) bool {
	if len(told) == 0 {
		return func(workout.Target) bool { return false }
	}
	work := slices.DeleteFunc(slices.Clone(targets), func(t workout.Target) bool { return !t.Kind.Works() })
	if len(work) == 0 || workout.Count(told) >= workout.CountTargets(work) {
		return func(workout.Target) bool { return true }
	}
	loads := map[measure.Weight]bool{}
	for _, set := range told {
		repsOff := func(t workout.Target) int { return max(t.Reps-set.Reps, set.Reps-max(t.Reps, t.RepsMax), 0) }
		off := func(t workout.Target) float64 {
			return math.Abs(t.Kg()-set.Kg())/max(t.Kg(), set.Kg(), 1) + sharePerRep*float64(repsOff(t))
		}
		if set.Kind.Works() {
			loads[slices.MinFunc(work, func(a, b workout.Target) int { return cmp.Compare(off(a), off(b)) }).Weight] = true
		}
	}
	kept := slices.DeleteFunc(slices.Clone(work), func(t workout.Target) bool { return loads[t.Weight] })
	if words := e.View.Wording(); len(kept) > 0 {
		e.Note("%s: %s is logged as planned, beside the sets given.", m.Name, words.Targets(kept))
	}
	if given, of := workout.Count(told), workout.CountTargets(work)-workout.CountTargets(kept); given < of {
		e.Note("%s: %s logged in place of the %d planned. Add any others that were done.", m.Name, prose.Count(given, "set"), of)
	}
	return func(t workout.Target) bool {
		if t.Kind.Works() {
			return loads[t.Weight]
		}
		return len(kept) == 0 || slices.ContainsFunc(told, func(set workout.Set) bool { return set.Kind == t.Kind })
	}
}
