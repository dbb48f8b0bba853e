package progression_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"rerack/internal/catalog"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

const (
	bench    = "barbell-bench-press"
	squat    = "barbell-back-squat"
	deadlift = "barbell-deadlift"
	press    = "barbell-overhead-press"
	incline  = "incline-dumbbell-press"
	pulldown = "lat-pulldown"
	day      = 24 * time.Hour
)

// lifter is a person with a clock, who asks the engine and logs workouts.
type lifter struct {
	athlete.Athlete
	tb       testing.TB
	lib      *movement.Library
	now      time.Time
	workouts []*workout.Workout
}

func newLifter(tb testing.TB, unit measure.Unit) *lifter {
	tb.Helper()
	c, err := catalog.Load()
	if err != nil {
		tb.Fatal(err)
	}
	return &lifter{tb: tb, lib: c.Library(), now: time.Date(2026, 1, 5, 18, 0, 0, 0, time.UTC), Athlete: athlete.Athlete{
		Preferences: athlete.Preferences{Unit: unit, Gym: "club"},
		Gyms:        []gym.Gym{gym.Commercial("club", "Club", unit), gym.Commercial("hotel", "Hotel", unit)},
	}}
}

// following starts a one-day plan in a pound gym.
func following(t *testing.T, slots ...plan.Slot) *lifter {
	t.Helper()
	l := newLifter(t, measure.Lb)
	l.start(plan.Plan{ID: "p", Name: "Plan", Days: []plan.Day{{Name: "Day", Slots: slots}}})
	return l
}

func (l *lifter) start(p plan.Plan) {
	p.Status = plan.Active
	p.AssignIDs()
	if err := p.Validate(); err != nil {
		l.tb.Fatal(err)
	}
	l.Plans = []plan.Plan{p}
}

func (l *lifter) input(exercise string) progression.Input {
	m := l.lib.Get(exercise)
	return progression.Input{
		Movement: m, History: history.New(l.workouts, nil), Library: l.lib, Athlete: &l.Athlete, Now: l.now,
		Verdict: eligibility.NewJudge(l.Constraints, l.Exceptions, l.Gym(), l.now).Verdict(m),
	}
}

func (l *lifter) next(exercise string) progression.Advice { return progression.Next(l.input(exercise)) }

// want checks the next targets, and that the reason holds each phrase.
func (l *lifter) want(exercise, targets string, phrases ...string) progression.Advice {
	l.tb.Helper()
	advice := l.next(exercise)
	if got := new(workout.Wording).Targets(advice.Targets); got != targets {
		l.tb.Fatalf("got %s, want %s (%s)", got, targets, advice.Because)
	}
	for _, phrase := range phrases {
		if !strings.Contains(advice.Because, phrase) {
			l.tb.Errorf("%q does not say %q", advice.Because, phrase)
		}
	}
	return advice
}

// sets reads "100x5 80x8 w40x10 12" in the person's unit: w marks a warm-up, d a drop, and a bare number is reps.
func (l *lifter) sets(text string) (sets []workout.Measures) {
	for word := range strings.FieldsSeq(text) {
		set := workout.Measures{Kind: map[byte]workout.Kind{'w': workout.Warmup, 'd': workout.Drop}[word[0]]}
		load, reps, loaded := strings.Cut(strings.TrimLeft(word, "wd"), "x")
		if !loaded {
			load, reps = "0", load
		}
		value, err := strconv.ParseFloat(load, 64)
		if set.Reps, _ = strconv.Atoi(reps); err != nil {
			l.tb.Fatal(err)
		}
		set.Weight = measure.Of(value, l.Preferences.Unit)
		sets = append(sets, set)
	}
	return sets
}

// history imports one workout for each text.
func (l *lifter) history(exercise string, sessions ...string) {
	for _, text := range sessions {
		l.imported(exercise, l.sets(text))
	}
}

// setsText undoes sets.
func setsText(targets []workout.Target) string {
	var words []string
	for _, t := range targets {
		word := map[workout.Kind]string{workout.Warmup: "w", workout.Drop: "d"}[t.Kind]
		if t.Value > 0 {
			word += measure.Number(t.Value) + "x"
		}
		words = append(words, word+strconv.Itoa(t.Reps))
	}
	return strings.Join(words, " ")
}

// wantSets is want, set by set.
func (l *lifter) wantSets(exercise, sets string, phrases ...string) progression.Advice {
	l.tb.Helper()
	advice := l.next(exercise)
	if got := setsText(advice.Targets); got != sets {
		l.tb.Errorf("got %s, want %s (%s)", got, sets, advice.Because)
	}
	return l.want(exercise, new(workout.Wording).Targets(advice.Targets), phrases...)
}

func (l *lifter) lb(value float64) measure.Weight { return measure.Of(value, measure.Lb) }

// begin opens a workout, and moves the clock on to the day after next.
func (l *lifter) begin() *workout.Workout {
	w := &workout.Workout{ID: strconv.Itoa(len(l.workouts)), StartedAt: l.now, Date: l.now.Format(time.DateOnly), Gym: l.Preferences.Gym}
	l.workouts, l.now = append(l.workouts, w), l.now.Add(2*day)
	return w
}

func record(w *workout.Workout, row workout.Row, sets []workout.Measures) {
	id := w.AddRow(row).ID
	for _, set := range sets {
		w.AddSet(workout.Set{ID: strconv.Itoa(len(w.Sets)), Row: id, Exercise: row.Exercise, At: w.StartedAt.Add(time.Minute), Measures: set})
	}
}

func rowOf(exercise string, advice progression.Advice) workout.Row {
	return workout.Row{
		Exercise: exercise, Slot: advice.Slot, Targets: advice.Targets, Uncounted: advice.Uncounted, Estimated: advice.Estimated,
		StrongerBand: advice.StrongerBand, Because: advice.Because,
	}
}

func asWritten(targets []workout.Target) []workout.Measures {
	sets := make([]workout.Measures, len(targets))
	for i, target := range targets {
		sets[i] = target.Measures
	}
	return sets
}

func setsOf(weight measure.Weight, reps ...int) []workout.Measures {
	sets := make([]workout.Measures, len(reps))
	for i := range reps {
		sets[i] = workout.Measures{Weight: weight, Reps: reps[i]}
	}
	return sets
}

// imported logs sets that had no targets, slot or gym.
func (l *lifter) imported(exercise string, sets ...[]workout.Measures) *workout.Workout {
	w := l.begin()
	w.Gym = ""
	record(w, workout.Row{Exercise: exercise}, slices.Concat(sets...))
	return w
}

// answer takes the engine's targets and logs sets against them.
func (l *lifter) answer(exercise string, sets ...[]workout.Measures) *workout.Workout {
	row := rowOf(exercise, l.next(exercise))
	hist := history.New(l.workouts, nil)
	w := l.begin()
	if p := l.ActivePlan(); p != nil {
		turn := plan.ScheduleOf(p, hist, l.now).Next()
		w.Plan, w.Day, w.Week, w.Lap = p.ID, turn.Day.ID, turn.Week, p.Move.Lap
	}
	record(w, row, slices.Concat(sets...))
	return w
}

// lift does the engine's targets as written, but for any reps given.
func (l *lifter) lift(exercise string, reps ...int) *workout.Workout {
	sets := asWritten(l.next(exercise).Targets)
	for i := range reps {
		sets[i].Reps = reps[i]
	}
	return l.answer(exercise, sets)
}

// planDay does the plan's next day; do may change each slot's sets before they are logged.
func (l *lifter) planDay(do func(slot *plan.Slot, advice progression.Advice, sets []workout.Measures)) {
	p := l.ActivePlan()
	in := l.input("")
	schedule := plan.ScheduleOf(p, in.History, l.now)
	p, today := schedule.AtNext(), schedule.Next().Day
	w := l.begin()
	w.Plan, w.Day = p.ID, today.ID
	plan.Stamp(w, p)
	for i := range today.Slots {
		in.Plan, in.Slot, in.Movement = p, &today.Slots[i], l.lib.Get(today.Slots[i].Exercise)
		advice := progression.Next(in)
		sets := asWritten(advice.Targets)
		do(in.Slot, advice, sets)
		record(w, rowOf(in.Slot.Exercise, advice), sets)
	}
}

func slot(exercise string, policy plan.Policy, sets, reps, top int) plan.Slot {
	return plan.Slot{Exercise: exercise, Sets: sets, Reps: reps, RepsMax: top, Rule: plan.Rule{Policy: policy}}
}

func target(reps int, percent float64) workout.Target {
	return workout.Target{Measures: workout.Measures{Reps: reps}, Percent: percent}
}
