package coach

import (
	"cmp"
	"math"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

// PlanWeek is one week of a plan: what it asks for, and what was done of it.
type PlanWeek struct {
	Number int
	Block  plan.Block
	// Starts is its first date, in a plan that counts back from its end.
	Starts string
	Days   []WeekDay
	// Muscles has the most planned sets first.
	Muscles []MuscleWeek
	// These count working sets. DoneSets is those of the planned ones that were done, and ExtraSets any others.
	PlannedSets, DoneSets, ExtraSets int
}

// WeekDay is a day in one week.
type WeekDay struct {
	Day   *plan.Day
	State plan.State
	Lifts []WeekLift
	// Minutes is how long it is planned to take.
	Minutes int
	// Done is the workout that counts for it, or nil.
	Done *workout.Workout
}

// WeekLift is an exercise of such a day. A day that is past has loads only where its workout kept them.
type WeekLift struct {
	Exercise, Tempo string
	Planned         []workout.Target
	Done            []workout.Set
	// Guess is true of loads that rest on a guess, as those of a lift never logged do.
	Test, Guess bool
	// Easing, if any, has moved the loads off their percentages.
	Easing progression.Easing
}

// MuscleWeek is a muscle's working sets in a week.
type MuscleWeek struct {
	Muscle  movement.Muscle `json:"muscle"`
	Planned float64         `json:"planned"`
	Done    float64         `json:"done,omitempty"`
}

// MinutesADay is the mean of the week's planned days.
func (w PlanWeek) MinutesADay() int {
	total := 0
	for _, day := range w.Days {
		if day.State != plan.Off {
			total += day.Minutes
		}
	}
	planned, _ := w.Workouts()
	return int(math.Round(float64(total) / float64(max(planned, 1))))
}

// Workouts counts the days that are planned, which those that are off are not, and those that are done.
func (w PlanWeek) Workouts() (planned, done int) {
	for _, day := range w.Days {
		if day.State != plan.Off {
			planned++
		}
		if day.Done != nil {
			done++
		}
	}
	return planned, done
}

// Begun reports whether anything in the week has been done, skipped or missed.
func (w PlanWeek) Begun() bool {
	return slices.ContainsFunc(w.Days, func(d WeekDay) bool { return d.State != plan.Open })
}

// TopSet is a lift's heaviest set in a week: one that was lifted, or on a day still to do, one that is planned.
type TopSet struct {
	Exercise string
	workout.Target
	// Planned is true of a set still to do in a week that has begun, where others were lifted.
	Planned bool
}

// Label is the set in words.
func (t TopSet) Label(words workout.Wording) string {
	if t.Planned {
		return words.Target(t.Target) + " planned"
	}
	return words.Target(t.Target)
}

// TopSets are the week's heaviest sets of its main lifts: those that open a day, go by a training max or test one.
func (w PlanWeek) TopSets() (tops []TopSet) {
	for _, day := range w.Days {
		for i, lift := range day.Lifts {
			sets := lift.lifted()
			if day.State == plan.Open {
				sets = lift.Planned
			}
			if len(sets) == 0 || i > 0 && !lift.Test && !slices.ContainsFunc(lift.Planned, workout.Target.OfMax) {
				continue
			}
			heaviest := slices.MaxFunc(sets, func(a, b workout.Target) int { return cmp.Or(cmp.Compare(a.Kg(), b.Kg()), a.Reps-b.Reps) })
			top := TopSet{lift.Exercise, heaviest, day.State == plan.Open && w.Begun()}
			if at := slices.IndexFunc(tops, func(t TopSet) bool { return t.Exercise == top.Exercise }); at < 0 {
				tops = append(tops, top)
			} else if top.Kg() > tops[at].Kg() {
				tops[at] = top
			}
		}
	}
	return tops
}

// lifted is the working sets that were made, less any missed attempt.
func (l WeekLift) lifted() (sets []workout.Target) {
	for _, set := range l.Done {
		if set.Kind.Works() && !set.Missed() {
			sets = append(sets, workout.Target{Measures: set.Bare()})
		}
	}
	return sets
}

// Remarks is what a lift asks for besides its sets and loads: "65–85% of max", "tempo 3-1-0", "test".
func (l WeekLift) Remarks() (remarks []string) {
	low, high := math.Inf(1), 0.0
	for _, t := range l.Planned {
		if t.OfMax() && t.Value > 0 {
			low, high = min(low, t.Percent), max(high, t.Percent)
		}
	}
	switch {
	case l.Easing != "" && (high > 0 || l.Easing != progression.ChosenWeight):
		remarks = append(remarks, string(l.Easing))
	case low < high:
		remarks = append(remarks, measure.Number(low)+"–"+measure.Number(high)+"% of max")
	case high > 0:
		remarks = append(remarks, measure.Number(high)+"% of max")
	}
	if l.Tempo != "" {
		remarks = append(remarks, "tempo "+l.Tempo)
	}
	if l.Test {
		remarks = append(remarks, "test")
	}
	if l.Guess {
		remarks = append(remarks, "a guess")
	}
	return remarks
}
