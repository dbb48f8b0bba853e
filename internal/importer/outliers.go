package importer

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/records"
	"rerack/internal/engine/workout"
)

// reach is how many sessions before and after a set speak for it, so that years of progress do not.
const reach = 8

// An outlierRule says when one measure is too far above what the same exercise saw around that time.
// A slipped digit multiplies by about ten; honest jumps and other gyms' machines stay well below that.
type outlierRule struct {
	of func(*workout.Set) float64
	// A flagged value is both ratio times the usual and gap above it.
	ratio, gap float64
	// ceiling is flagged without any comparison, unless the lifter is often near it.
	ceiling float64
	// spares, if set, picks the sets that are never flagged by this rule.
	spares  func(*workout.Set) bool
	explain func(set *workout.Set, usual float64) string
}

func outlierRulesFor(exercise string) []outlierRule {
	weight := outlierRule{of: func(s *workout.Set) float64 { return s.Kg() }, ratio: 3.5, gap: 70, ceiling: 550, explain: explainWeight}
	if mentions(exercise, "legpress beinpresse prensa pressa presse sled hack calf wade yoke belt hipthrust rackpull") {
		weight.ratio, weight.gap, weight.ceiling = 5, 250, 1200
	}
	reps := outlierRule{of: func(s *workout.Set) float64 { return float64(s.Reps) }, ratio: 6, gap: 70, ceiling: 1000, explain: explainReps}
	if mentions(exercise, "rope skip under step jack") {
		return []outlierRule{weight}
	}
	// Fifty reps are nothing odd, except at a load that is otherwise good for ten.
	effort := outlierRule{
		of: func(s *workout.Set) float64 { return records.Effort(s.Measures) }, ratio: 1.75, ceiling: math.Inf(1), explain: explainEffort,
		spares: func(s *workout.Set) bool { return s.Reps <= 2*records.FewReps },
	}
	return []outlierRule{weight, reps, effort}
}

func explainEffort(set *workout.Set, _ float64) string {
	return fmt.Sprintf("%d reps at %s is far beyond anything done around then.", set.Reps, set.Weight.Label())
}

func explainWeight(set *workout.Set, usual float64) string {
	if usual == 0 {
		return set.Weight.Label() + " is beyond what anyone lifts."
	}
	near := measure.Of(set.Unit.FromKg(usual, 1), set.Unit)
	return fmt.Sprintf("%s is far above the %s lifted around then.", set.Weight.Label(), near.Label())
}

func explainReps(set *workout.Set, usual float64) string {
	if usual == 0 {
		return fmt.Sprintf("%d reps is beyond what one set holds.", set.Reps)
	}
	return fmt.Sprintf("%d reps is far above the %.0f done around then.", set.Reps, usual)
}

// judgedSession is one exercise's sets in one workout.
type judgedSession struct {
	workout *Workout
	sets    []int
}

// flagOutliers flags unlikely sets. Workouts are oldest first.
func flagOutliers(workouts []Workout) {
	sessions := map[string][]judgedSession{}
	for i := range workouts {
		s := &workouts[i]
		for j, set := range s.Sets {
			all := sessions[set.Exercise]
			if len(all) == 0 || all[len(all)-1].workout != s {
				all = append(all, judgedSession{workout: s})
			}
			all[len(all)-1].sets = append(all[len(all)-1].sets, j)
			sessions[set.Exercise] = all
			s.flag(j, tooFast(set))
		}
	}
	for exercise, all := range sessions {
		for _, g := range outlierRulesFor(exercise) {
			g.judge(all)
		}
	}
}

func (s *Workout) flag(set int, reason string) {
	if reason != "" {
		s.Sets[set].Flagged, s.Sources[set].Flag = true, reason
	}
}

func tooFast(set workout.Set) string {
	const sprinter, descent = 12.5, 45 // metres a second
	if set.Seconds == 0 || set.Metres/set.Seconds <= sprinter {
		return ""
	}
	if set.Metres/set.Seconds <= descent && !mentions(set.Exercise, "run walk hik swim row treadmill") {
		return ""
	}
	// The reason is stored, and shown beside the set in whichever unit the person then reads.
	return fmt.Sprintf("That distance in %s is faster than anyone goes.", measure.Span(set.Seconds))
}

func (g outlierRule) judge(all []judgedSession) {
	tops := make([]float64, len(all))
	for i, o := range all {
		slices.SortStableFunc(o.sets, func(a, b int) int { return cmp.Compare(g.of(&o.workout.Sets[a]), g.of(&o.workout.Sets[b])) })
		tops[i] = g.of(&o.workout.Sets[o.sets[len(o.sets)-1]])
	}
	var around []float64
	for i, o := range all {
		around = append(append(around[:0], tops[max(i-reach, 0):i]...), tops[i+1:min(i+1+reach, len(tops))]...)
		around = slices.DeleteFunc(around, func(top float64) bool { return top == 0 })
		slices.Sort(around)
		g.judgeSession(o, around)
	}
}

// judgeSession goes from the lightest set up, so that a ramp speaks for its top set.
func (g outlierRule) judgeSession(o judgedSession, around []float64) {
	usual, proven := 0.0, len(around) >= 3
	if proven {
		// Not the highest: apps fill in last time's number, so a slip often comes twice.
		usual = around[len(around)-2]
	} else {
		g.ratio, g.gap = g.ratio*1.5, g.gap*2
		if len(around) > 0 {
			usual = around[len(around)-1]
		}
	}
	for _, i := range o.sets {
		set := &o.workout.Sets[i]
		switch value := g.of(set); {
		case g.spares != nil && (set.Flagged || g.spares(set)):
			usual = max(usual, value)
		case usual > 0 && value > usual*g.ratio && value > usual+g.gap:
			o.workout.flag(i, g.explain(set, usual))
		case value > g.ceiling && (!proven || value > usual*1.5):
			o.workout.flag(i, g.explain(set, 0))
		case usual > 0 || set.Kind != workout.Warmup:
			usual = max(usual, value)
		}
	}
}

func flagWorkouts(workouts []Workout, now time.Time) {
	for _, s := range workouts {
		switch length := s.EndedAt.Sub(s.StartedAt); {
		case !now.IsZero() && s.StartedAt.After(now.Add(36*time.Hour)):
			s.Flag = "It is dated in the future."
		case s.LeftRunning() && s.Type != "":
			s.Flag = fmt.Sprintf("It lasts %.0f hours, so it was probably left running.", length.Hours())
		}
	}
}

// remarkLeftRunning counts the lifting that has no duration. A flag would ask about each, and no answer changes anything.
func (f *File) remarkLeftRunning() {
	count := 0
	for _, s := range f.Workouts {
		if s.Flag == "" && s.LeftRunning() {
			count++
		}
	}
	if count > 0 {
		f.remark("The clock was left running in %s, so that time is not counted. The sets count as usual.", prose.Count(count, "workout"))
	}
}
