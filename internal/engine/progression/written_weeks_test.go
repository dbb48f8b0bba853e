package progression_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/plantext"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

func ofMax(reps int, percent float64) workout.Target {
	return workout.Target{Measures: workout.Measures{Reps: reps}, Percent: percent, PercentOf: workout.OfTrainingMax}
}

// towardsSingles has done three weeks of sixes, and is at weeks of a single by effort before sets of four.
func towardsSingles(t *testing.T) *lifter {
	t.Helper()
	sixes := plan.SlotWeek{Targets: []workout.Target{ofMax(6, 70), ofMax(6, 70)}}
	single := plan.SlotWeek{Targets: []workout.Target{{Measures: workout.Measures{Reps: 1, RPE: 8}}, ofMax(4, 77.5), ofMax(4, 77.5)}}
	l := following(t, plan.Slot{Exercise: squat, Weeks: []plan.SlotWeek{sixes, sixes, sixes, single, single, single}})
	l.Plans[0].TrainingMaxes = []plan.DatedWeight{{Exercise: squat, Weight: measure.Of(335, measure.Lb), At: l.now}}
	for range 3 {
		l.lift(squat)
	}
	return l
}

func TestWhatBothPartsOfASlotSayIsSaidOnce(t *testing.T) {
	l := towardsSingles(t)
	l.answer(squat, l.sets("310x1")).MarkCutShort()
	if because := l.next(squat).Because; strings.Count(because, "cut short") != 1 {
		t.Error(because)
	}
}

func TestASingleThatThePlanAskedForIsNoTest(t *testing.T) {
	l := towardsSingles(t)
	sets := l.sets("315x1 260x4 260x4")
	sets[0].RPE = 8
	l.answer(squat, sets)
	if advice := l.wantSets(squat, "315x1 260x4 260x4"); strings.Contains(advice.Because, "not judged") {
		t.Error(advice.Because)
	}
}

func TestAnUnconfirmedPrecautionEasesNothingOnceItIsDisproved(t *testing.T) {
	for name, c := range map[string]struct {
		since func(*lifter)
		want  string
	}{
		"just lapsed":          {func(*lifter) {}, "170x1"},
		"pressed in full":      {func(l *lifter) { l.history(press, "95x5") }, "190x1"},
		"pressed much lighter": {func(l *lifter) { l.history(press, "45x5") }, "170x1"},
		"only squatted":        {func(l *lifter) { l.history(squat, "225x5") }, "170x1"},
		"a month on":           {func(l *lifter) { l.history(squat, slices.Repeat([]string{"225x5"}, 15)...) }, "190x1"},
	} {
		t.Run(name, func(t *testing.T) {
			l := following(t, plan.Slot{Exercise: bench, Targets: []workout.Target{ofMax(1, 95)}})
			l.Plans[0].TrainingMaxes = []plan.DatedWeight{{Exercise: bench, Weight: l.lb(200), At: l.now}}
			l.history(press, "95x5")
			l.history(squat, "225x5")
			l.lift(bench)
			l.Constraints = []eligibility.Constraint{{ID: "c", Region: movement.Elbow, Severity: eligibility.Limiting, CreatedAt: l.now, ExpiresAt: l.now.Add(3 * day)}}
			l.now = l.now.Add(3*day + time.Hour)
			c.since(l)
			l.wantSets(bench, c.want)
		})
	}
}

func TestAPastedDeloadEasesWhatALiftHasReached(t *testing.T) {
	const rising = "Weeks 1-3\nDay 1\nBarbell Back Squat 3x5 @200lb, add 25 lb each time\n\n"
	for name, c := range map[string]struct{ text, third, deload string }{
		"only named":  {rising + "Week 4: deload", "250x5 250x5 250x5", "200x5 200x5"},
		"written out": {rising + "Week 4: deload\nDay 1\nBarbell Back Squat 2x5 @135lb", "250x5 250x5 250x5", "135x5 135x5"},
		"back-off sets": {"Weeks 1-3\nDay 1\nBarbell Back Squat 1x5 @200lb, 2x5 @100lb, add 25 lb each time\n\nWeek 4: deload",
			"250x5 125x5 125x5", "200x5 100x5"},
		"rule in another week": {"Week 1\nDay 1\nBarbell Back Squat 3x5 @200lb, add 25 lb each time\n\nWeeks 2-3\nDay 1\nBarbell Back Squat 4x5 @200lb\n\nWeek 4: deload",
			"250x5 250x5 250x5 250x5", "200x5 200x5"},
		"no rule":  {"Weeks 1-3\nDay 1\nBarbell Back Squat 3x5 @200lb\n\nWeek 4: deload", "200x5 200x5 200x5", "160x5 160x5"},
		"assisted": {"Weeks 1-3\nDay 1\nAssisted Pull-Up 3x5 @50lb\n\nWeek 4: deload", "50x5 50x5 50x5", "60x5 60x5"},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLifter(t, measure.Lb)
			read := plantext.Parse(c.text, plantext.Context{Library: l.lib, Unit: measure.Lb})
			if err := read.Err(); err != nil {
				t.Fatal(err)
			}
			read.Plan.ID = "p"
			l.start(read.Plan)
			var done []string
			for range 4 {
				l.planDay(func(_ *plan.Slot, advice progression.Advice, _ []workout.Measures) {
					done = append(done, setsText(advice.Targets))
				})
			}
			if done[2] != c.third || done[3] != c.deload {
				t.Errorf("the weeks were %q, want %s and then %s", done, c.third, c.deload)
			}
		})
	}
}

func TestARuleAddsToTheWeightThatEachRunOfWeeksStartsAt(t *testing.T) {
	squats := func(weeks, weight string) string {
		return weeks + "\nDay 1\nBarbell Back Squat 1x5 @" + weight + "lb, add 5 lb each time\n\n"
	}
	for name, c := range map[string]struct{ text, want, says string }{
		"around a deload": {squats("Weeks 1-3", "135") + "Week 4: deload\n\n" + squats("Weeks 5-7", "185"),
			"135x5 140x5 145x5 115x5 185x5 190x5 195x5 135x5 140x5", "starts these weeks at 185 lb"},
		"down again": {squats("Weeks 1-2", "185") + squats("Weeks 3-4", "135"), "185x5 190x5 135x5 140x5", "starts these weeks at 135 lb"},
		"every week": {squats("Week 1", "135") + squats("Week 2", "155") + squats("Week 3", "145"), "135x5 155x5 145x5", "nothing is added"},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLifter(t, measure.Lb)
			read := plantext.Parse(c.text, plantext.Context{Library: l.lib, Unit: measure.Lb})
			if err := read.Err(); err != nil {
				t.Fatal(err)
			}
			read.Plan.ID = "p"
			l.start(read.Plan)
			var done, said []string
			for range strings.FieldsSeq(c.want) {
				l.planDay(func(_ *plan.Slot, advice progression.Advice, _ []workout.Measures) {
					done, said = append(done, setsText(advice.Targets)), append(said, advice.Because)
				})
			}
			if got := strings.Join(done, " "); got != c.want || !strings.Contains(strings.Join(said, " "), c.says) {
				t.Errorf("got %s, want %s: %q", got, c.want, said)
			}
		})
	}
}
