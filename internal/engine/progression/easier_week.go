package progression

import (
	"slices"
	"strings"
	"unicode"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
)

// holdInEasierWeek keeps a rule from raising the load in a week that is meant to be easy. Loads that the plan gives stay.
func holdInEasierWeek(l *lift, next step) step {
	if l.Slot == nil || l.Slot.Test || len(l.past) == 0 || next.estimated || next.trainingMax > 0 || backsOff(l) || !easierWeek(l) {
		return next
	}
	k, w := l.loads, next.work
	if k.compare(k.topLoad(w), k.topLoad(next.repeat)) > 0 {
		w = next.repeat
	}
	// Fewer reps than last time would otherwise bring a heavier weight. Sets after easy percentages go by the max.
	if last, top := l.latest(), k.topLoad(w); l.writtenAim().load == 0 && last.own && !easyByDesign(last) && top > 0 && k.compare(top, last.load) > 0 {
		w = k.times(w, last.load/top)
	}
	if k.compare(k.nearest(k.topLoad(w)), k.nearest(k.topLoad(next.work))) == 0 {
		return next
	}
	next.repeat = w
	return next.easedTo(w, prose.Sentences(l.lastTime(), "The plan eases off this week, so the weight does not go up: "+l.workLabel(w)+"."))
}

// easierWeek reports whether the week is a deload that writes its own sets, or a single week that its name calls easy.
// Any other deload lightens the loads itself.
func easierWeek(l *lift) bool {
	block := plan.BlockOf(l.Plan, l.week.number)
	if block.Deload {
		return l.week.entry.GivesSets()
	}
	easy := []string{"deload", "easier", "easy", "light", "lighter", "recovery", "taper", "race"}
	words := strings.FieldsFunc(strings.ToLower(block.Name), func(r rune) bool { return !unicode.IsLetter(r) })
	return block.Weeks == 1 && slices.ContainsFunc(words, func(word string) bool { return slices.Contains(easy, word) })
}
