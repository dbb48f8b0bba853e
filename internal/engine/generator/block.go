package generator

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/planner"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// block writes the filled week out as a plan that grows towards it.
func (b *builder) block() Block {
	block := Block{Plan: plan.Plan{
		Name: b.name(), Description: b.description(),
		Blocks: []plan.Block{{Name: "Build", Weeks: BuildWeeks}, {Name: "Deload", Weeks: 1, Deload: true}},
	}}
	sets := b.growth()
	for i, name := range b.dayNames() {
		written := plan.Day{Name: name}
		for _, l := range b.arranged(b.days[i]) {
			written.Slots = append(written.Slots, l.written(sets[l]))
		}
		block.Plan.Days = append(block.Plan.Days, written)
		block.Minutes = append(block.Minutes, b.minutes(b.days[i]))
	}
	shareProgress(&block.Plan)
	block.Plan.AssignIDs()
	for _, muscle := range movement.Muscles() {
		weeks := make([]float64, BuildWeeks+1)
		for l, counts := range sets {
			for week, count := range counts {
				weeks[week] += l.share(muscle) * float64(count)
			}
			weeks[BuildWeeks] += l.share(muscle) * float64((counts[0]+1)/2) // A deload halves the slot's own sets.
		}
		if weeks[0] > 0 {
			block.Sets = append(block.Sets, MuscleSets{Muscle: muscle, Weeks: weeks})
		}
	}
	block.Notes = b.notes(block.Minutes)
	if first := b.firstMinutes(sets); 4*first < 3*b.Minutes && first < slices.Max(block.Minutes) {
		block.Plan.Description = prose.Sentences(block.Plan.Description,
			fmt.Sprintf("The first week is short on purpose, at about %d minutes a workout, and the days grow to at most %d", first, slices.Max(block.Minutes)))
	}
	return block
}

// firstMinutes is the longest day of the first week.
func (b *builder) firstMinutes(sets map[*lift][BuildWeeks]int) (longest int) {
	for _, d := range b.days {
		longest = max(longest, b.minutesOf(d, func(l *lift) (int, workout.Measures) {
			slot := l.written(sets[l])
			return slot.Sets, workout.Measures{Reps: slot.Reps, Seconds: slot.Seconds}
		}))
	}
	return longest
}

// growth gives each lift its sets in each week. Most start one short of their most, and
// get it in turn, so that every week is a little more than the last.
func (b *builder) growth() map[*lift][BuildWeeks]int {
	sets := map[*lift][BuildWeeks]int{}
	floor := 1
	if slices.ContainsFunc(b.lifts(), func(l *lift) bool { return l.slot.Sets > fewestSets }) {
		floor = fewestSets
	}
	var growing []*lift
	for _, l := range b.lifts() {
		sets[l] = [BuildWeeks]int(slices.Repeat([]int{l.slot.Sets}, BuildWeeks))
		if l.slot.Sets > floor {
			growing = append(growing, l)
		}
	}
	// A muscle's lifts stand together, so that they take different turns.
	slices.SortStableFunc(growing, func(x, y *lift) int {
		return cmp.Or(compareFirst(x.Compound, y.Compound), cmp.Compare(x.Primary[0], y.Primary[0]))
	})
	for turn, l := range growing {
		weeks := sets[l]
		for week := range weeks[:1+turn%(BuildWeeks-1)] {
			weeks[week]--
		}
		sets[l] = weeks
	}
	return sets
}

// written is the lift's slot. Its own sets are the first week's.
func (l *lift) written(sets [BuildWeeks]int) plan.Slot {
	slot := l.slot
	slot.Sets = sets[0]
	for week, count := range sets {
		if l.isCardio() {
			const firstShare, weeklyShare = 0.7, 0.1
			minutes := int(l.longest.Seconds/60*(firstShare+weeklyShare*float64(week)) + 0.5)
			slot.Weeks = append(slot.Weeks, plan.SlotWeek{Seconds: float64(60 * minutes)})
			slot.Seconds = slot.Weeks[0].Seconds
		} else if sets[0] != sets[BuildWeeks-1] {
			slot.Weeks = append(slot.Weeks, plan.SlotWeek{Sets: count})
		}
	}
	return slot
}

// shareProgress gives one id to the slots of a lift that have the same reps, though their sets differ.
func shareProgress(p *plan.Plan) {
	slots := p.Slots()
	for i, slot := range slots {
		ids := map[string]bool{}
		for _, earlier := range slots[:i] {
			if earlier.Exercise != slot.Exercise {
				continue
			}
			if ids[earlier.ID] = true; earlier.Reps == slot.Reps && earlier.RepsMax == slot.RepsMax && earlier.Seconds == slot.Seconds {
				slot.ID = earlier.ID
			}
		}
		switch {
		case slot.ID != "":
		case len(ids) == 0:
			slot.ID = slot.Exercise
		default:
			slot.ID = slot.Exercise + "-" + strconv.Itoa(len(ids)+1)
		}
	}
}

// dayNames are the templates' names, or what a day came to be where its main lifts were ruled out. Namesakes get letters.
func (b *builder) dayNames() []string {
	names, counts := make([]string, len(b.days)), map[string]int{}
	for i, d := range b.days {
		names[i] = d.name
		if 2*b.leadsLacking(d) > d.leads {
			var movements []*movement.Movement
			for _, l := range d.lifts {
				movements = append(movements, l.Movement)
			}
			names[i] = planner.Name(movements)
		}
		counts[names[i]]++
	}
	letters := map[string]rune{}
	for i, name := range names {
		if counts[name] > 1 {
			names[i] += " " + string('A'+letters[name])
			letters[name]++
		}
	}
	return names
}

func (b *builder) name() string {
	goal := map[athlete.Goal]string{athlete.Strength: "Strength", athlete.Muscle: "Muscle", athlete.Endurance: "Endurance"}[b.Goal]
	return fmt.Sprintf("%d-Day %s Block", b.Days, cmp.Or(goal, "Fitness"))
}

func (b *builder) description() string {
	favoured := ""
	if len(b.Priorities) > 0 {
		favoured = "It favours " + lowerLabels(b.Priorities)
	}
	return prose.Sentences(
		fmt.Sprintf("Built for %s a week, of up to %d minutes", prose.Count(b.Days, "workout"), b.Minutes), favoured,
		fmt.Sprintf("Sets are added over %d weeks, then a deload week halves them, and the block starts again from the weights you reached", BuildWeeks),
		"End each set with one to three good reps left",
	)
}

// notes name the large and the favoured muscles that get too little, and days that are much shorter than asked.
func (b *builder) notes(minutes []int) (notes []string) {
	const enough = 4 // weekly sets from which a muscle grows
	large := []movement.Muscle{movement.Chest, movement.FrontDelts, movement.Lats, movement.UpperBack, movement.Glutes, movement.Quads, movement.Hamstrings}
	var ruledOut, rushed []movement.Muscle
	for _, muscle := range movement.Muscles() {
		switch {
		case b.weekly(muscle) >= enough || !slices.Contains(large, muscle) && !b.favours(muscle):
		case !slices.ContainsFunc(b.options, func(m *movement.Movement) bool {
			return m.Category != movement.Cardio && slices.Contains(m.Primary, muscle)
		}):
			ruledOut = append(ruledOut, muscle)
		case !isMinor(muscle) || len(b.Priorities) <= 2:
			rushed = append(rushed, muscle)
		}
	}
	if len(ruledOut) > 0 {
		notes = append(notes, "Your sore spots and equipment leave little or nothing for "+lowerLabels(ruledOut)+".")
	}
	if len(rushed) > 0 {
		notes = append(notes, fmt.Sprintf("There is room for under %d sets a week for %s.", enough, lowerLabels(rushed)))
	}
	if longest := slices.Max(minutes); 3*longest < 2*b.Minutes {
		notes = append(notes, fmt.Sprintf("No day needs more than %d of your %d minutes: more sets would add fatigue and little else.", longest, b.Minutes))
	}
	return notes
}

func lowerLabels(muscles []movement.Muscle) string { return strings.ToLower(prose.Labels(muscles)) }
