package progression_test

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

type dice struct{ *rand.Rand }

func pick[T any](d dice, items ...T) T { return items[d.IntN(len(items))] }

func (d dice) weight() measure.Weight {
	return measure.Of(pick(d, 0, 1, 12.3, float64(d.IntN(300))), pick(d, measure.Kg, measure.Lb))
}

func (d dice) measures() workout.Measures {
	return workout.Measures{
		Weight: d.weight(), Reps: pick(d, 0, 1, 5, 8, 12, 40), Seconds: pick(d, 0, 0, 0, 1, 45.5, 1800), Metres: pick(d, 0, 0, 0, 20.0, 5000),
		RPE: pick(d, 0, 0, 6, 9.5), Side: pick(d, "", "", "", movement.Left, movement.Right),
		Kind: pick(d, workout.Working, workout.Working, workout.Working, workout.Warmup, workout.Drop, workout.Failure),
	}
}

func (d dice) slot(exercise string) plan.Slot {
	s := slot(exercise, pick(d, append(plan.Policies(), "", "", "")...), d.IntN(6), pick(d, 0, 1, 5, 8), pick(d, 0, 0, 12))
	s.Rule.Step, s.Seconds = pick(d, 0, 0, 0.5, 20), pick(d, 0, 0, 0, 60.0)
	for range pick(d, 0, 0, 1, 4) {
		s.Targets = append(s.Targets, workout.Target{Measures: d.measures(), Percent: pick(d, 0, 0, 70, 100.0), AMRAP: d.IntN(5) == 0, HRZone: pick(d, 0, 0, 3)})
	}
	return s
}

// lifter has odd gyms and, usually, an odd plan or rule for the exercise.
func (d dice) lifter(t *testing.T, exercise string) *lifter {
	t.Helper()
	l := newLifter(t, pick(d, measure.Kg, measure.Lb))
	l.Gyms[1].Loads = gym.Loads{
		Unit: pick(d, measure.Kg, measure.Lb), Plates: []gym.Plate{{Weight: 25, Pairs: 1}, {Weight: 10, Pairs: 1 + d.IntN(3)}},
		DumbbellStep: pick(d, 2.0, 10), DumbbellMax: 30, StackStep: pick(d, 7.0, 15), StackMax: 105,
	}
	p := plan.Plan{ID: "p", Name: "Plan", Days: []plan.Day{{Name: "Day", Slots: []plan.Slot{d.slot(exercise)}}}}
	p.Blocks = pick(d, nil, []plan.Block{{Weeks: 3}, {Weeks: 1, Deload: true}})
	l.Exercises = append(l.Exercises, settings(exercise, pick(d, "", pick(d, plan.Policies()...))))
	if p.Validate() == nil && d.IntN(4) > 0 {
		l.start(p)
	}
	return l
}

// live makes one thing happen to a lifter.
func (d dice) live(l *lifter, exercise string) {
	switch d.IntN(12) {
	case 0:
		l.now = l.now.Add(time.Duration(d.IntN(120)) * day)
	case 1:
		l.Preferences.Gym = pick(d, "club", "hotel")
	case 2:
		l.hurt(pick(d, movement.Regions()...), pick(d, eligibility.Nagging, eligibility.Limiting, eligibility.Out))
		l.Exceptions = pick(d, nil, []eligibility.Exception{{Constraint: "c", Exercise: exercise, Cap: d.weight()}})
		l.Constraints[0].ResolvedAt = pick(d, time.Time{}, l.now.Add(2*day))
		l.now = l.now.Add(3 * day)
	case 3:
		list := pick(d, &l.Exercises[0].Overrides, &l.Exercises[0].TrainingMaxes)
		*list = append(*list, plan.DatedWeight{Exercise: exercise, Weight: d.weight(), At: l.now})
	case 4, 5:
		l.imported(exercise, []workout.Measures{d.measures(), d.measures(), d.measures()}).Sets[0].Flagged = d.IntN(4) == 0
	case 8:
		l.answer(exercise, setsOf(d.weight(), d.IntN(13))[:d.IntN(2)], []workout.Measures{{Weight: d.weight(), Kind: workout.Failure}})
	case 6, 7:
		l.answer(exercise, setsOf(d.weight(), d.IntN(13), d.IntN(13), d.IntN(13)))
	default:
		l.lift(exercise)
	}
}

func TestAdviceIsAlwaysUsable(t *testing.T) {
	garbled := regexp.MustCompile(`NaN|Inf|%!|\b0 (lb|kg)|  | -\d`)
	all := newLifter(t, measure.Kg).lib.All()
	for seed := range uint64(300) {
		d := dice{rand.New(rand.NewPCG(seed, 1))}
		exercise := pick(d, pick(d, all...).ID, pick(d, all...).ID, pick(d, squat, incline, "assisted-dip", "pull-up", "plank", "running", "custom-thing"))
		l := d.lifter(t, exercise)
		for range 14 {
			d.live(l, exercise)
			in := l.input(exercise)
			in.Sets, in.Reps = pick(d, 0, 0, 0, 2, 7), pick(d, 0, 0, 0, 3, 15)
			advice := progression.Next(in)
			if problem := unusable(in, advice); problem != "" || garbled.MatchString(advice.Because+" "+advice.RuleText) {
				t.Fatalf("seed %d, %s under %s: %s\n%+v\n%s\n%s", seed, exercise, advice.Rule.Policy, problem, advice.Targets, advice.Because, advice.RuleText)
			}
			if again := progression.Next(in); !reflect.DeepEqual(advice, again) {
				t.Fatalf("seed %d: asked twice, got %+v and %+v", seed, advice, again)
			}
		}
	}
}

func unusable(in progression.Input, advice progression.Advice) string {
	if len(advice.Targets) == 0 || advice.Because == "" {
		return "no targets or no reason"
	}
	for _, target := range advice.Targets {
		limit, side := in.Verdict.Cap, in.Verdict.OnlySide
		switch {
		case !in.Athlete.LearnedGym(in.History, in.Library).Loadable(in.Movement, target.Weight):
			return "not loadable"
		case in.Movement.Tracking == movement.LoadAndReps && len(in.History.Sessions(in.Movement.ID)) == 0 && target.Value == 0:
			return "no load"
		case target.RepsMax != 0 && target.RepsMax < target.Reps:
			return "a range that ends before it starts"
		case !target.AMRAP && target.Kind != workout.Failure && target.Measures.Validate() != nil:
			return target.Measures.Validate().Error()
		case limit.Value > 0 && target.Kg() > limit.Kg()+0.01 && in.Movement.Load != movement.Assistance:
			return "over the cap"
		case side != "" && target.Side != side:
			return "the wrong side"
		}
	}
	return ""
}

func BenchmarkNext(b *testing.B) {
	for _, policy := range []plan.Policy{plan.Double, plan.Wave} {
		for _, sessions := range []int{20, 1500} {
			l := newLifter(b, measure.Lb)
			l.Exercises = append(l.Exercises, settings(bench, policy))
			for range sessions {
				l.imported(bench, setsOf(l.lb(185), 8, 8, 8))
			}
			in := l.input(bench)
			b.Run(string(policy)+"/"+strconv.Itoa(sessions), func(b *testing.B) {
				for b.Loop() {
					progression.Next(in)
				}
			})
		}
	}
}

func TestEveryPolicyHasItsOwnRule(t *testing.T) {
	seen := map[string]plan.Policy{}
	for _, policy := range plan.Policies() {
		l := newLifter(t, measure.Kg)
		l.Exercises = append(l.Exercises, settings(bench, policy))
		text := l.next(bench).RuleText
		// Assisted is double progression, and reads as it on a lift with no assistance.
		if other, taken := seen[text]; taken && policy != plan.Assisted {
			t.Errorf("%s is carried out as %s", policy, other)
		}
		seen[text] = policy
	}
}

// With no rule, break or constraint, the offer stays between the lightest recent top load and a step past the heaviest.
func TestAnInferredLoadStaysNearWhatWasLifted(t *testing.T) {
	for seed := range uint64(300) {
		d := dice{rand.New(rand.NewPCG(seed, 3))}
		l, exercise := newLifter(t, measure.Kg), pick(d, squat, incline, pulldown)
		base, grain := 20+float64(d.IntN(30)), pick(d, 1, 2.5, 4.5)
		var tops []float64
		for range 1 + d.IntN(12) {
			top, reps := base+grain*float64(d.IntN(5)), 3+d.IntN(12)
			l.imported(exercise, setsOf(measure.Of(top, measure.Kg), reps, reps-d.IntN(3)), setsOf(measure.Of(top-grain, measure.Kg), reps)[:d.IntN(2)])
			tops = append(tops, top)
		}
		tops = tops[max(len(tops)-5, 0):]
		if advice := l.next(exercise); advice.Lead.Value < slices.Min(tops) || advice.Lead.Value > 1.1*slices.Max(tops)+2*max(grain, 2.5) {
			t.Fatalf("seed %d: %s after top loads of %v. %s", seed, advice.Lead.Label(), tops, advice.Because)
		}
	}
}

func TestAMissedLiftIsNeverTheLoad(t *testing.T) {
	for seed := range uint64(200) {
		d := dice{rand.New(rand.NewPCG(seed, 4))}
		l := following(t, slot(squat, pick(d, "", plan.Fixed, plan.Linear, plan.Double, plan.RPE, plan.Reps), 1+d.IntN(4), pick(d, 1, 6), 0))
		l.history(squat, "200x6 200x6 200x6")
		for range 3 {
			made, missed := setsOf(l.lb(200), 6, 6)[:d.IntN(3)], []workout.Measures{{Weight: l.lb(400), Kind: workout.Failure}}
			sets := pick(d, slices.Concat(made, missed), slices.Concat(missed, missed, made))
			if d.IntN(4) == 0 {
				l.imported(squat, sets)
			} else {
				l.answer(squat, sets)
			}
			advice := l.next(squat)
			if advice.Lead.Value > 280 || strings.Count(advice.Because, "400 lb") != strings.Count(advice.Because, "400 lb × 0 (missed)") {
				t.Fatalf("seed %d, under %s: %s. %s", seed, advice.Rule.Policy, advice.Lead.Label(), advice.Because)
			}
		}
	}
}
