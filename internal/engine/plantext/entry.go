package plantext

import (
	"maps"
	"slices"
	"strings"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
)

// work is what is written for an exercise, or for some of its weeks.
type work struct {
	line int
	plan.SlotWeek
	groups []group
	change change
	// restRange is the note of "rest 2-3 min", which goes only where that rest does.
	restRange string
	// listed keeps sets one by one even when they are equal, and overOwn lays equal sets over several groups.
	listed, overOwn bool
	// settled is true when the groups need nothing from the exercise's own line, and repeated when they are an earlier week's.
	settled, repeated bool
	// eased is true when the groups are those of a deload that the text only names.
	eased bool
	// shared holds the parts that lines for several exercises have set.
	shared parts
}

// needsOwnLine reports whether a week is made from the exercise's own sets.
func (w *work) needsOwnLine() bool {
	return !w.Skip && (w.settled || len(w.groups) == 0 || !w.groups[0].hasAmount())
}

// isWhole reports whether a week takes nothing from the exercise's own sets.
func (w *work) isWhole() bool {
	return len(w.groups) > 1 || len(w.groups) == 1 && w.groups[0].counted() && w.groups[0].hasAmount() && !w.groups[0].isPlain()
}

// entry is one exercise as it was written.
type entry struct {
	line, indent int
	m            *movement.Movement
	// written is its name in the text, and lead a note that stands above it.
	written, lead string
	// mark is what stands before its name, such as a bullet or a label. pointsOn is true when its line ends in an arrow or a footnote's star.
	mark     string
	pointsOn bool
	// trailing is a line below it that could as well be for its whole day.
	trailing int
	// slot holds what is the same in every week.
	slot  plan.Slot
	base  work
	weeks map[int]*work
	// current is what a further line or note adds to.
	current *work
	usual   *group
	only    []int
	// Neighbours with the same superset are one. letter is theirs, if it was written.
	superset, letter, progress string
	// open is true when having no sets is meant, climbs when words ask for a steady step, and weekly when that is for each week.
	open, climbs, weekly bool
	// spread is true when its sets stand below its name, and broken when a line of it was refused.
	spread, broken bool
	// cued is true when its note begins with words that were not put after //.
	cued bool
	// plus is true when its line starts with one, and apart when it follows an empty line.
	plus, apart bool
	// eachSide is true when it says that reps are for each side.
	eachSide bool
	// backsOff is true when it calls some sets back-off sets.
	backsOff bool
	// leadsOn is true of all but the last exercise of a superset.
	leadsOn bool
	// ownMax is true when it says that its percentages are of its own max.
	ownMax bool
	// again is true when the line above has the same exercise, whose top set this one's percentages may be of.
	again bool
}

func newEntry(l *line, m *movement.Movement) *entry {
	e := &entry{line: l.number, indent: l.indent, m: m, base: work{line: l.number}, weeks: map[int]*work{}, plus: strings.HasPrefix(l.raw, "+")}
	e.current = &e.base
	return e
}

func (e *entry) clone() *entry {
	twin := *e
	twin.weeks = maps.Clone(e.weeks)
	return &twin
}

func (e *entry) anyWeek(is func(*work) bool) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(e.weeks)), is)
}
