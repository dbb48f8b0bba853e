package coach

import (
	"cmp"
	"strconv"
	"time"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/history"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

// WeeksShown are the weeks worth listing: this run through the plan, and at least a few on each side of the one on offer.
func WeeksShown(p *plan.Plan, s *plan.Schedule) (first, last int) {
	const around = 3
	now, length := s.Next().Week, min(plan.Length(p), 2*plan.MaxWeeks)
	if p.EndsOn != "" && length == plan.Length(p) {
		return 1, length
	}
	first = (now-1)/length*length + 1
	return max(min(first, now-around), 1), max(first+length-1, now+around)
}

// Outlook writes out some weeks of a plan. Loads ahead are those that follow if every set until then is done as it is asked for.
func Outlook(c *Coach, p *plan.Plan, s *plan.Schedule, first, last int) []PlanWeek {
	o := outlook{plan: p, schedule: s, today: c, ahead: WhenDue(c, s), guessed: map[string]bool{}}
	o.date, _ = plan.PutOff(s)
	var weeks []PlanWeek
	for number := min(first, s.Next().Week); number <= last; number++ {
		if week := o.week(number); number >= first {
			weeks = append(weeks, week)
		}
	}
	return weeks
}

// WhenDue is the coach for the date until which a plan is put off, with the gym and constraints that will hold then.
func WhenDue(c *Coach, s *plan.Schedule) *Coach {
	date, days := plan.PutOff(s)
	if days == 0 {
		return c
	}
	return New(athlete.On(c.athlete, date), c.lib, c.hist, c.now.AddDate(0, 0, days))
}

type outlook struct {
	plan     *plan.Plan
	schedule *plan.Schedule
	// ahead is the coach of today after the workouts that have been projected so far.
	today, ahead *Coach
	// date is the local date that ahead stands at.
	date    time.Time
	guessed map[string]bool
}

func (o *outlook) week(number int) PlanWeek {
	week := PlanWeek{Number: number, Block: plan.BlockOf(o.plan, number)}
	if start, ends := plan.WeekStart(o.plan, number); ends {
		week.Starts = start.Format(time.DateOnly)
	}
	var planned, done, counted, prescribed []*workout.Workout
	for i := range o.plan.Days {
		day, asked := o.day(plan.Turn{Week: number, Day: &o.plan.Days[i]})
		if len(day.Lifts) == 0 && day.Done == nil {
			continue
		}
		if week.Days = append(week.Days, day); day.State == plan.Off {
			continue
		}
		planned, counted = append(planned, asked), append(counted, cmp.Or(day.Done, asked))
		if day.State != plan.Missed && day.State != plan.Skipped {
			prescribed = append(prescribed, cmp.Or(day.Done, asked))
		}
		if day.Done != nil {
			done = append(done, asDone(day.Done))
		}
	}
	sets := CountSets(o.today, counted...)
	week.PlannedSets, week.DoneSets, week.ExtraSets = sets.Planned, sets.Done, sets.Extra
	week.Block = BlockAsPrescribed(week.Block, prescribed...)
	week.Muscles = musclesOf(plan.SetsPerMuscle(o.today.lib, planned...), plan.SetsPerMuscle(o.today.lib, done...))
	return week
}

func (o *outlook) day(turn plan.Turn) (WeekDay, *workout.Workout) {
	s := o.schedule
	day := WeekDay{Day: new(plan.DayInWeek(o.plan, turn.Day, turn.Week)), State: s.State(turn.Week, turn.Day.ID), Done: s.Workout(turn.Week, turn.Day.ID)}
	toDo, by := day.State == plan.Open && !s.Over(), o.today
	switch {
	case toDo:
		by = o.ahead
	case day.State == plan.Open:
		day.State = plan.Missed
	case !s.Begun() && turn.Week == s.Next().Week && !s.Over():
		day.State = plan.Open // Nothing is missed of a plan that has not begun.
		// One that is not running may yet be begun with this day, so the weeks after it go on from it.
		if toDo = o.plan.Status != plan.Active; toDo {
			by = o.ahead
		}
	}
	var asked *workout.Workout
	if day.Done != nil && day.Done.SetsCut <= 0 {
		asked = offered(by, day.Done)
	} else { // A workout keeps how many sets were cut from it but not which, so the plan names its lifts.
		asked, _ = by.PlanDay(s.At(turn), turn.Day)
	}
	day.Minutes = asked.RemainingMinutes(by.lib)
	if day.State != plan.Open {
		day.Lifts = plannedAndDone(asked, day.Done)
		return day, asked
	}
	for _, row := range asked.Rows {
		o.guessed[row.Exercise] = o.guessed[row.Exercise] || row.Estimated
		day.Lifts = append(day.Lifts, WeekLift{
			Exercise: row.Exercise, Tempo: row.Tempo, Test: row.Test, Guess: o.guessed[row.Exercise], Planned: workout.WithoutWarmups(row.Targets),
			Easing: progression.StillEased(row.Because),
		})
	}
	if toDo && len(asked.Rows) > 0 {
		const week = 7 * 24 * time.Hour
		gap := week / time.Duration(max(len(o.plan.Days), 2))
		o.date = o.date.Add(gap)
		o.ahead = New(athlete.On(by.athlete, o.date), by.lib, After(by, asked), by.now.Add(gap))
	}
	return day, asked
}

// After is the coach's history as it would be with a prescription done now, every set as it is asked for.
func After(c *Coach, asked *workout.Workout) *history.Index {
	return history.Project(c.hist, asPlanned(asked, c))
}

// asPlanned is a prescription with every set done as it is asked for.
func asPlanned(asked *workout.Workout, c *Coach) *workout.Workout {
	const usualReps = 5
	w := asked.Clone()
	w.Status, w.StartedAt, w.Date, w.Gym = workout.Finished, c.now, c.now.Format(time.DateOnly), c.gym.ID
	for _, row := range w.Rows {
		for _, t := range row.Targets {
			set := workout.Set{ID: strconv.Itoa(len(w.Sets)), Row: row.ID, Exercise: row.Exercise, At: c.now.Add(time.Minute), Measures: t.Measures}
			if set.RPE = 0; t.AMRAP {
				set.Reps = cmp.Or(set.Reps, usualReps)
			}
			w.Sets = append(w.Sets, set)
		}
	}
	return w
}
