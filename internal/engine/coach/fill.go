package coach

import (
	"slices"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/planner"
	"rerack/internal/engine/workout"
)

const (
	// shortestRow is the fewest minutes in which another exercise is worth setting up.
	shortestRow = 4
	// A workout under briefMinutes rests briefRest seconds at most.
	briefMinutes, briefRest = 15, 60
	// FinisherWork is why a bout that only fills the time is left out of progression.
	FinisherWork = "finisher"
)

// filling is a workout being filled to a time.
type filling struct {
	*Coach
	w       *workout.Workout
	picks   *planner.Planner
	minutes int
	// passed are movements that the workout has or has just let go.
	passed []*movement.Movement
	// light keeps heavy lifts out: a plan has chosen its own, and counts on rest from the others.
	light bool
	// added lists the rows put in here, whose sets may still be adjusted.
	added []string
}

// fill adds rows to w until its time is used. It takes the best means first, and
// goes on to the next only while under three quarters of the time is filled.
// day is what w held before it was reworked.
func (c *Coach) fill(w *workout.Workout, req Request, day []*movement.Movement) error {
	f := c.filling(w, req, day)
	if len(req.Focus) > 0 && !f.picks.ReachesFocus() && f.used() == 0 {
		return c.unreachable(w, req.Focus)
	}
	f.addRows(planner.Main, 3+req.Minutes/12, f.minutes)
	enough := (3*f.minutes + 3) / 4
	f.addSets(4, enough)
	f.addRows(planner.Main, MaxRows, enough)
	for _, reach := range []planner.Reach{planner.Spare, planner.Finisher, planner.Anything} {
		f.addRows(reach, MaxRows, enough)
		f.addSets(4, enough)
	}
	f.addSets(6, enough)
	return nil
}

func (c *Coach) filling(w *workout.Workout, req Request, day []*movement.Movement) *filling {
	req.day = day
	return &filling{Coach: c, w: w, picks: c.planner(w, req), minutes: req.Minutes, passed: day, light: w.Plan != "" && len(req.Focus) == 0}
}

func (f *filling) used() int { return f.w.RemainingMinutes(f.lib) }

// addRows takes the planner's offers until there are enough rows to do or goal minutes are filled.
func (f *filling) addRows(reach planner.Reach, rows, goal int) {
	done := func() bool {
		used := f.used()
		return used >= goal || f.minutes-used < shortestRow || f.rowsToDo() >= rows || len(f.w.Rows) >= MaxRows
	}
	if done() {
		return
	}
	for offer := range f.picks.Offers(reach) {
		if slices.ContainsFunc(offer, f.try) && done() {
			return
		}
	}
}

func (f *filling) rowsToDo() int {
	count := 0
	for _, row := range f.w.Rows {
		if len(f.w.Todo(row.ID)) > 0 {
			count++
		}
	}
	return count
}

// try adds a movement with as many of its sets as there is time for, and reports whether it
// fitted. A lift drops to two sets to leave room for two more, and may never crowd out a second.
func (f *filling) try(m *movement.Movement) bool {
	if slices.Contains(f.passed, m) || slices.Contains(f.w.Removed, m.ID) || f.light && isHeavy(m) {
		return false
	}
	used := f.used()
	row := f.row(f.input(m), f.picks.Why(m))
	fair, most := f.minutes, f.minutes
	switch {
	case kindOf(m) == conditioning:
		row = f.finisher(row, f.minutes-used)
	case f.minutes < briefMinutes:
		row.RestSeconds = min(row.RestSeconds, briefRest)
	default:
		fair, most = min(fair, used+f.minutes*2/5), min(most, used+f.minutes*3/5)
	}
	work := row.Targets
	fewest := min(workout.CountTargets(work), 2)
	for sets := workout.CountTargets(work); sets >= max(fewest, 1); sets-- {
		row.Targets = resize(work, sets)
		trial := f.w.Clone()
		id := trial.AddRow(row).ID
		trial.Move(id, f.placeFor(row))
		f.warmUp(trial, id)
		f.warmUpOpener(trial)
		if minutes := trial.RemainingMinutes(f.lib); minutes <= fair || sets == fewest && minutes <= most {
			*f.w = *trial
			f.added = append(f.added, id)
			f.picks.Take(m)
			return true
		}
	}
	return false
}

// finisher turns a cardio row into one steady bout that takes most of the time left.
func (f *filling) finisher(row workout.Row, minutesLeft int) workout.Row {
	const longest = 30 * 60
	bout := workout.Target{Measures: workout.Measures{Seconds: min(boutSeconds(minutesLeft), longest)}}
	row.Targets = f.conform(f.lib.Get(row.Exercise), []workout.Target{bout})
	row.Slot, row.Estimated, row.Uncounted, row.Because = "", false, FinisherWork, "A steady pace, for the time that is left."
	return row
}

// boutSeconds is the longest round bout of cardio that fits in some minutes, getting there included.
func boutSeconds(minutes int) float64 {
	if minutes -= 2; minutes > 10 {
		minutes -= minutes % 5
	}
	return float64(60 * minutes)
}

// addSets gives the new rows one more set each, round after round, up to most a row or until goal minutes are filled.
func (f *filling) addSets(most, goal int) {
	for grew := true; grew; {
		grew = false
		for _, id := range f.added {
			if f.used() >= goal {
				return
			}
			row := f.w.Row(id)
			targets, sets := row.Targets, workout.CountTargets(row.Targets)
			// A single set, such as a heavy deadlift, is single on purpose.
			if sets >= most || sets == 1 || kindOf(f.lib.Get(row.Exercise)) != lifting || targets[len(targets)-1].AMRAP {
				continue
			}
			if row.Targets = resize(targets, sets+1); f.used() > f.minutes {
				row.Targets = targets
			} else {
				grew = true
			}
		}
	}
}
