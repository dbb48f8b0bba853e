package generator

import (
	"cmp"
	"slices"

	"rerack/internal/engine/gym"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/planner"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
)

// day is a workout being filled. Its lifts are in the order that they were chosen.
type day struct {
	template
	lifts []*lift
}

// lift is a slot, with the sets of its hardest week.
type lift struct {
	*movement.Movement
	job  job
	slot plan.Slot
	// longest is the longest that one of its sets can become within the block.
	longest workout.Measures
}

// Under lightKg the next weight can be a big step, which is earned with up to extraReps past the range.
// Where there is no next weight, reps go on to mostReps.
const lightKg, extraReps, mostReps = 50, 5, 30

// nearCeiling reports whether a load is within a few steps of the heaviest that the gym has.
func (b *builder) nearCeiling(m *movement.Movement, load measure.Weight) bool {
	const few = 1.15
	heaviest := b.person.Athlete.LearnedGym(b.person.History, b.person.Library).Nearest(m, measure.Of(2*load.Value, load.Unit))
	return heaviest.Kg() < few*load.Kg()
}

func (b *builder) newLift(d *day, m *movement.Movement) *lift {
	l := &lift{Movement: m, slot: b.scheme(d, m)}
	l.slot.Sets = 1
	next := progression.Next(progression.Input{
		Movement: m, History: b.person.History, Library: b.person.Library, Athlete: b.person.Athlete, Now: b.person.Now,
		Verdict: b.person.Judge.Verdict(m), Slot: &l.slot,
	}).Lead
	top := max(l.slot.Reps, l.slot.RepsMax, next.Reps, next.RepsMax)
	switch {
	case m.Timed():
		l.longest.Seconds = max(min(next.Seconds+float64(holdStep*BuildWeeks*b.Days), longestHold), next.Seconds)
	case m.NeedsWeight() && b.nearCeiling(m, next.Weight):
		l.longest.Reps = max(top, min(mostReps, next.Reps+BuildWeeks*b.Days))
	case m.NeedsWeight() && m.Implement != movement.OnBarbell && next.Kg() < lightKg:
		l.longest.Reps = max(top, min(l.slot.RepsMax+extraReps, next.Reps+BuildWeeks*b.Days))
	default:
		l.longest.Reps = top
	}
	return l
}

func (l *lift) isCardio() bool { return l.Category == movement.Cardio }

// warmUps is the longest ramp that the lift can be given, however heavy it gets.
func (l *lift) warmUps() []workout.Target {
	const heavyReps = 6
	if !planner.TakesRamp(l.Movement) {
		return nil
	}
	reps := []int{5, 3}
	if l.slot.Reps <= heavyReps {
		reps = append(reps, 2)
	}
	if l.Implement != movement.PlatePairs && l.Pattern != movement.Hinge {
		reps = append(reps, 8)
	}
	ramp := make([]workout.Target, len(reps))
	for i := range ramp {
		ramp[i].Reps, ramp[i].Kind = reps[i], workout.Warmup
	}
	return ramp
}

// arranged is the day's lifts in the order that they are done, with their supersets labelled.
func (b *builder) arranged(d *day) []*lift {
	lifts := slices.Clone(d.lifts)
	slices.SortStableFunc(lifts, func(x, y *lift) int { return cmp.Compare(planner.Stage(x.Movement), planner.Stage(y.Movement)) })
	label := 'A'
	for i, l := range lifts {
		if l.slot.Superset = ""; i > 0 && lifts[i-1].slot.Superset == "" && b.pairs(lifts[i-1], l) {
			lifts[i-1].slot.Superset, l.slot.Superset = string(label), string(label)
			label++
		}
	}
	return lifts
}

// pairs reports whether two lifts make a superset that is worth it: one that saves time that is
// short, tires no muscle twice, and neither holds two machines in a busy gym nor changes plates between sets.
func (b *builder) pairs(x, y *lift) bool {
	const unhurried = 60
	oneCable := slices.Contains(x.Equipment, movement.Cable) && slices.Contains(y.Equipment, movement.Cable)
	switch {
	case b.Minutes > unhurried || x.isCardio() || y.isCardio() || x.warmUps() != nil || y.warmUps() != nil:
		return false
	case (x.Compound || y.Compound) && b.Minutes > briefMinutes, x.OnMachine() && y.OnMachine() && !oneCable,
		gym.ShareDumbbells(b.person.Judge.Gym, x.Movement, y.Movement):
		return false
	}
	return !planner.Works(x.Movement, slices.Concat(y.Primary, y.Secondary)) && !planner.Works(y.Movement, x.Secondary)
}

// minutes is the longest that a day can take, by the estimate that a live workout uses.
func (b *builder) minutes(d *day) int {
	return b.minutesOf(d, func(l *lift) (int, workout.Measures) { return l.slot.Sets, l.longest })
}

func (b *builder) minutesOf(d *day, setsOf func(*lift) (count int, each workout.Measures)) int {
	w := &workout.Workout{}
	for _, l := range b.arranged(d) {
		count, each := setsOf(l)
		work := slices.Repeat([]workout.Target{{Measures: each}}, count)
		w.AddRow(workout.Row{Exercise: l.ID, Targets: append(l.warmUps(), work...), RestSeconds: l.slot.RestSeconds, Superset: l.slot.Superset})
	}
	return w.RemainingMinutes(b.person.Library)
}

func (b *builder) lifts() (all []*lift) {
	for _, d := range b.days {
		all = append(all, d.lifts...)
	}
	return all
}
