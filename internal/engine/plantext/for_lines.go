package plantext

import (
	"cmp"
	"slices"
	"strings"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
)

// common is a line for several exercises: those that it names, those of a day, or all.
type common struct {
	*entry
	names []string
	day   *section
	// eases is true of a deload or a week off that a heading names.
	eases bool
}

// forLine reads "For Squat, Bench: rest 3 min".
func (r *reader) forLine() bool {
	c := r.line.cursor
	colon := c.find(":")
	if !c.take("for") || colon == len(c.tokens) {
		return false
	}
	all := common{entry: newEntry(r.line, anyExercise)}
	switch {
	case c.take("all exercises? :", "everything :"):
	case c.take("this day :"):
		all.day = r.openDay()
	default:
		for name := range strings.SplitSeq(c.part(1, colon).text(), ",") {
			all.names = append(all.names, strings.TrimSpace(name))
		}
	}
	r.readWork(all.entry, c.from(colon+1))
	if all.names != nil {
		all.current.Note = joined(all.current.Note, ", ", r.line.note)
	} else if r.line.note != "" { // on every exercise, it would be noise
		r.describe(r.line.text() + ": " + r.line.note)
	}
	r.line.note = ""
	r.addCommon(all)
	return true
}

// forWeeks reads words beside a heading that are for every exercise of its weeks.
func (r *reader) forWeeks(weeks []int, words cursor) {
	if words.done() {
		return
	}
	all := forAll(weeks, work{line: r.line.number})
	r.readWork(all, words)
	r.addCommon(common{entry: all})
}

// forAll is a line that gives every exercise the same work in some weeks.
func forAll(weeks []int, w work) *entry {
	all := newEntry(&line{number: w.line}, anyExercise)
	all.current = &w
	for _, week := range weeks {
		all.weeks[week] = &w
	}
	return all
}

func (r *reader) addCommon(c common) {
	if r.entry, r.commonSize = nil, r.commonSize+max(len(c.weeks), 1)*max(len(c.names)/4, 1); r.commonSize > maxCommons {
		r.problem("The text has too many changes for several exercises at once. Write the rest on the exercises' own lines.")
	} else {
		r.commons = append(r.commons, c)
	}
}

// shareOut fills in what each exercise's own line leaves out, from the narrowest line first. Changes to weeks go in the order of the weeks.
func (r assembler) shareOut() {
	commons := slices.DeleteFunc(r.commons, func(c common) bool { return c.broken })
	slices.SortStableFunc(commons, func(a, b common) int { return cmp.Or(a.breadth()-b.breadth(), a.weekCount()-b.weekCount()) })
	applied := map[*entry]bool{}
	for _, c := range commons {
		for _, at := range r.reached(c) {
			applied[c.entry] = at.fill(c) || at.broken || applied[c.entry]
		}
		r.sayPassedOver(c)
		r.sayUnlike(c)
	}
	for week := 1; week <= plan.MaxWeeks && !r.full(); week++ {
		r.repeatInto(week)
		for _, c := range commons {
			if c.weeks[week] == nil {
				continue
			}
			for _, at := range r.reached(c) {
				applied[c.entry] = (at.weeks == nil || slices.Contains(at.weeks, week)) && r.fillWeek(at.entry, c, week) || applied[c.entry]
			}
		}
	}
	clean := len(r.out.Problems) == 0
	for _, c := range commons {
		if !applied[c.entry] && !c.eases && clean {
			r.problemAt(c.line, "This line changes nothing: those exercises have their own, or are not in those weeks. Write it on their own lines, or in a table in their cells, and take this one out.")
		}
	}
}

func (c common) isForAllOf(day *section) bool {
	return c.names == nil && (c.day == nil || c.day == day)
}

// portion is how much of a common line an exercise gets.
type portion int

const (
	wholeLine portion = iota
	settingsOnly
	nothing
)

// portionOf keeps a line that names no exercise to the lifts. A run takes only a deload or a week off, one long timed set
// takes no week's number of sets, and a hold or a stretch takes no effort.
func (c common) portionOf(e *entry) portion {
	const longSet = 5 * 60
	oneLongSet := len(e.base.groups) == 1 && e.base.groups[0].count < 2 && e.base.groups[0].set(0).Seconds >= longSet
	switch {
	case c.names != nil:
	case e.m.Category == movement.Cardio && !c.eases && (len(c.weeks) == 0 || c.anyWeek(func(w *work) bool { return !w.Skip })),
		oneLongSet && c.anyWeek(func(w *work) bool { return w.parts().count && w.change == change{} }):
		return nothing
	case (e.m.Timed() || e.m.Category == movement.Mobility) && c.base.parts() == (parts{effort: true}):
		return settingsOnly
	}
	return wholeLine
}

// sayPassedOver names the exercises that a line for all leaves as they are, for another reason than having their own.
func (r assembler) sayPassedOver(c common) {
	const mostNamed = 12
	var names []string
	for _, s := range r.sections {
		for _, e := range s.entries {
			passed := c.portionOf(e) != wholeLine || (c.climbs || c.slot.Rule.Policy != "") && !e.climbs && e.slot.Rule.Policy == ""
			if passed && c.isForAllOf(s) && !e.broken && len(names) < mostNamed && !slices.Contains(names, e.m.Name) {
				names = append(names, e.m.Name)
			}
		}
	}
	if names != nil {
		r.remarkAt(c.line, "This passes over %s. To include an exercise, name it after For.", strings.Join(names, ", "))
	}
}

// sayUnlike speaks up when a line gives the same sets to an exercise that has different ones on different days.
func (r assembler) sayUnlike(c common) {
	if c.names == nil || !c.anyWeek(func(w *work) bool { return len(w.groups) > 0 }) {
		return
	}
	first := map[*movement.Movement]spot{}
	for _, at := range r.reached(c) {
		if other, again := first[at.m]; !again {
			first[at.m] = at
		} else if slices.Equal(at.weeks, other.weeks) && !slices.EqualFunc(at.base.groups, other.base.groups, func(a, b group) bool { return slices.Equal(a.targets(), b.targets()) }) {
			r.remarkAt(c.line, "This changes %s on both line %d and line %d. For only one of them, write the weeks below that line.", at.m.Name, other.line, at.line)
		}
	}
}

// weekCount puts a line for fewer weeks first, and a deload that is not written out last.
func (c common) weekCount() int {
	if c.eases {
		return plan.MaxWeeks + 1
	}
	return len(c.weeks)
}

func (c common) breadth() int {
	switch {
	case c.names != nil:
		return 0
	case c.day != nil:
		return 1
	}
	return 2
}

// spot is an entry and the weeks of its day.
type spot struct {
	*entry
	weeks []int
}

// reached lists the exercises that a line is for.
func (r assembler) reached(c common) (spots []spot) {
	means, found := make([]*movement.Movement, len(c.names)), map[int]bool{}
	for i, name := range c.names {
		means[i], _ = r.names.resolve(name)
	}
	for _, s := range r.sections {
		for _, e := range s.entries {
			meant := c.isForAllOf(s) && c.portionOf(e) != nothing
			for i, name := range c.names {
				if e.m == means[i] || strings.EqualFold(e.written, name) {
					meant, found[i] = true, true
				}
			}
			if meant {
				spots = append(spots, spot{e, s.weeks})
			}
		}
	}
	for i, name := range c.names {
		if !found[i] {
			r.secondProblem(c.line, "No day has “%s”. After For, name exercises as their own lines do, with commas between, or write “For all:”.", clip(name))
		}
	}
	return spots
}

// fill gives an entry what a common line says and its own does not, and reports whether there was any.
func (e *entry) fill(c common) bool {
	before, rule, theirs := *e, &e.slot.Rule, c.slot.Rule
	did := fillSettings(&e.base, c.base.forEntry(e, c))
	if e.m.NeedsWeight() || c.names != nil {
		rule.Step, rule.Misses = cmp.Or(rule.Step, theirs.Step), cmp.Or(rule.Misses, theirs.Misses)
		e.climbs, e.weekly = e.climbs || c.climbs && before.slot.Rule.Step == 0, e.weekly || c.weekly && before.slot.Rule.Step == 0
	}
	if rule.Policy == "" && theirs.Policy != "" && (c.names != nil || !before.climbs && theirs.Policy.Suits(e.m)) {
		rule.Policy, rule.Stages = theirs.Policy, theirs.Stages
	}
	if e.slot.MaxFrom = cmp.Or(e.slot.MaxFrom, c.slot.MaxFrom); e.only == nil && c.only != nil {
		e.only, did = c.only, true
	}
	if len(c.base.groups) > 0 && c.portionOf(e) == wholeLine {
		did = fillGroups(&e.base, c.base.groups, len(e.weeks) == 0) || did
		for week, w := range e.weeks {
			own := *w
			did, e.weeks[week] = (len(e.base.groups) == 0 || own.isWhole()) && fillGroups(&own, c.base.groups, false) || did, &own
		}
	}
	e.open, e.ownMax = e.open || c.open, e.ownMax || c.ownMax
	return did || e.open != before.open || e.ownMax != before.ownMax || !rule.Equal(before.slot.Rule) || e.slot.MaxFrom != before.slot.MaxFrom
}

// forEntry leaves a rest for all off an exercise that has none after it.
func (w work) forEntry(e *entry, c common) work {
	if e.leadsOn && c.names == nil {
		w.RestSeconds = 0
		w.dropRestRange()
	}
	return w
}

func (w *work) dropRestRange() {
	if w.restRange != "" {
		w.Note = strings.Trim(strings.Replace(strings.Replace(w.Note, ", "+w.restRange, "", 1), w.restRange, "", 1), ", ")
	}
}

func fillSettings(w *work, from work) bool {
	before := w.SlotWeek
	if w.RestSeconds > 0 {
		from.dropRestRange()
	}
	w.RestSeconds, w.Tempo, w.Note, w.Test = cmp.Or(w.RestSeconds, from.RestSeconds), cmp.Or(w.Tempo, from.Tempo), joined(w.Note, ", ", from.Note), w.Test || from.Test
	return !w.Equal(before)
}

func fillGroups(w *work, from []group, mayTakeAll bool) (did bool) {
	if len(w.groups) == 0 && mayTakeAll {
		w.groups = from
		return true
	}
	w.groups = slices.Clone(w.groups)
	for i, g := range w.groups {
		missing := from[0].without(g.parts())
		if both, ok := g.with(missing); ok && len(from) == 1 && g.set(0).Kind.Works() && !missing.saysNothing() {
			w.groups[i], did = both, true
		}
	}
	return did
}
