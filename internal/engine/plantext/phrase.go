package plantext

import (
	"fmt"
	"slices"

	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// phrase reads what follows an exercise's name: clauses, each of which is wholly understood or wholly refused.
type phrase struct {
	r *reader
	cursor
	e *entry
	w *work
	// now is the group being read, and before holds those that stand before it in its clause.
	now    group
	before []group
	// failed is true when a shape matched and could not be taken. why may say so better than the usual advice.
	failed  bool
	why     []string
	reasons int
	// lastFormat keeps one piece of advice from being given for each group of a line.
	lastFormat string
	// refused holds the parts that were not understood.
	refused []cursor
	// unexplained holds the tokens of those that have no why.
	unexplained cursor
	// bracketed is true of a clause in brackets.
	bracketed bool
	// unitless is true when load/reps were refused for the lack of a unit.
	unitless bool
	// fixes are the readings of a shape that has several.
	fixes []Fix
	// weekMarks counts the weeks that this line names.
	weekMarks int
}

// readWork adds what some words say to an entry, and reports what it could not.
func (r *reader) readWork(e *entry, words cursor) {
	p := phrase{r: r, cursor: words, e: e, w: e.current}
	p.kilos = e.m != anyExercise && e.m.Category != movement.Cardio && e.m.Tracking != movement.TimeAndDistance
	for p.take(":"); !p.done(); {
		if !p.atBreak() || !p.takeBreak() {
			p.clause()
		}
	}
	if e.current = p.w; p.weekMarks > 1 {
		e.current = &e.base // a note after several weeks is for them all
	}
	if len(p.refused) > 0 {
		e.broken = true
		message, fixes := p.refusal()
		r.problem("%s", message)
		r.offer(fixes...)
	}
}

func (p *phrase) takeBreak() bool {
	return p.take(",|;|(|)|.", "and? then", "followed by") || p.sees("+|/|and # x", "/|and # kg|lb|lbs|% x", "+|and # sets|set of") && !p.glued(0) && !p.slashMayPartWeeks() && p.take("+|/|and")
}

// slashMayPartWeeks is true of the slash in "4x6 / 4x5", in a text with weeks.
func (p *phrase) slashMayPartWeeks() bool {
	return p.r.speaksOfWeeks && p.weekMarks == 0 && p.sees("/") && p.peek(1).value < manySets
}

func (p *phrase) atBreak() bool {
	probe := *p
	return p.done() || !p.sees("( # %? / # ) #") && probe.takeBreak() || p.weekMarks > 0 && p.sees("week|wk|w # :|-? #")
}

func (p *phrase) clause() {
	start, from, reasons := p.at, p.at, p.reasons
	p.now, p.before, p.failed, p.bracketed = group{}, nil, false, p.peek(-1).text == "("
	p.weekMark()
	for !p.failed && !p.atBreak() {
		from = p.at
		if !p.weekChange() && !p.setting() && !p.ruleSetting() && !p.timedCue() && !p.setUpCue() && !p.load() && !p.scheme() && !p.quality() && !p.filler() && !p.cue() {
			p.failed = true
		}
	}
	whole := !p.failed
	if kept := (whole || p.now.count > 0 || len(p.w.groups) == 0 && p.now.hasLoad()) && p.commit(); kept && whole {
		return
	} else if !kept {
		from = start
	}
	for p.at = max(p.at, from+1); !p.atBreak(); {
		p.at++
	}
	if p.refused = append(p.refused, p.part(from, p.at)); p.reasons == reasons {
		p.unexplained.tokens = append(p.unexplained.tokens, p.tokens[from:p.at]...)
	}
}

// filler passes over punctuation that means nothing, which a minus sign is not.
func (p *phrase) filler() bool {
	isMinus := p.sees("- #") && p.glued(1) && !p.glued(0)
	return !isMinus && p.take("-|:|=") || p.e.m == anyExercise && p.take("on|of|for everything") || p.e.m.Category == movement.Cardio && p.now.isEmpty() && len(p.w.groups) == 0 && p.sees("run #") && p.take("run")
}

// fail refuses the shape that was just matched. It returns true, as the reader of a shape does when it matched.
func (p *phrase) fail(format string, args ...any) bool {
	const most = 2
	if why := fmt.Sprintf(format, args...); why != "" {
		if p.reasons++; len(p.why) < most && !slices.Contains(p.why, why) && (format == "%s" || format != p.lastFormat) {
			p.why, p.lastFormat = append(p.why, why), format
		}
	}
	p.failed = true
	return true
}

// add puts a part into the group being read. Two groups need no comma between them if each has its own load.
func (p *phrase) add(part group) bool {
	if both, ok := p.now.with(part); ok {
		p.now = both
	} else if p.now.hasLoad() && p.now.hasAmount() && (part.hasLoad() || part.count > 0 && part.hasAmount()) {
		p.before, p.now = append(p.before, p.now), part
	} else {
		return p.fail("")
	}
	return true
}

// commit adds the clause's groups to the work, and reports whether each had one meaning there.
func (p *phrase) commit() bool {
	groups := slices.Clone(p.w.groups)
	if len(p.before) > 0 && (!p.now.hasLoad() || !p.now.hasAmount()) {
		if p.now.hasLoad() {
			p.fail("%s", oneLoad)
		}
		return false
	}
	for _, g := range append(p.before, p.now) {
		if g.isEmpty() {
			continue
		}
		var ok bool
		if groups, ok = p.follow(groups, g); !ok {
			return false
		}
	}
	p.w.groups = groups
	return true
}

// follow puts a group after others: as more sets, or as the missing part of the only one.
func (p *phrase) follow(groups []group, g group) ([]group, bool) {
	if last := len(groups) - 1; last >= 0 && p.bracketed && g.hasLoad() && !g.hasAmount() && !g.counted() && groups[last].hasLoad() {
		if both, ok := groups[last].with(g); ok && !both.set(0).OfTop() {
			return append(groups[:last], p.weightAlone(both)), true
		}
	}
	t := g.set(0)
	switch {
	case t.Value > 0 && t.Percent > 0 && t.PercentOf == "":
		return nil, !p.fail("%s", oneLoad)
	case t.Kind == workout.Warmup && g.count == 0 && len(groups) > 0 && groups[len(groups)-1].set(0).Kind != workout.Warmup:
		return nil, !p.fail("Mark each warm-up set: “1x5 @60kg warm-up, 1x3 @80kg warm-up, 3x5 @100kg”.")
	case len(groups) == 0:
		return []group{g}, true
	case g.hasAmount() && groups[0].hasAmount() && (p.bracketed || g.bare && g.count == 0 && len(g.sets) > 1 && !g.hasLoad()) && g.standsAlone():
		return nil, !p.fail("A tempo is written “tempo 3-1-0”. More sets follow a comma, with their count: “3x8, 1x12”.")
	case t.Seconds > 0 && !g.counted() && groups[0].set(0).Reps > 0:
		return nil, !p.fail("Rest is written “rest 90s”, a timed set “1x30s”, and a weight “@25kg”, which for a pair of dumbbells is that of one.")
	case g.standsAlone() && groups[len(groups)-1].standsAlone():
		return append(groups, g), true
	case len(groups) > 1 && !g.hasAmount():
		return nil, !p.fail("After several groups of sets, give each its own reps, load and effort: “1x3 @100kg @8, 3x5 @90kg @7”.")
	}
	both, ok := groups[0].with(g)
	if t = both.set(0); ok && t.Value > 0 && t.Percent > 0 {
		p.fail("%s", oneLoad)
	}
	if !ok || len(groups) > 1 || t.Value > 0 && t.Percent > 0 || g.set(0).OfTop() {
		return nil, false
	}
	return []group{both}, true
}

// weightAlone settles "75% (105 kg)": the weight is what the coach worked out, and needs no max.
func (p *phrase) weightAlone(g group) group {
	p.r.remark("Where a set has both a percentage and a weight, the weight is used and the percentage is kept as a note.")
	return g.each(func(t *workout.Target) {
		p.note(percentText(t.Percent))
		t.Percent, t.PercentOf = 0, ""
	})
}

// weekMark sends what follows to some of the exercise's weeks.
func (p *phrase) weekMark() {
	weeks := p.weeks()
	if weeks == nil {
		return
	}
	kind := p.peek(1).text
	hasKind := p.take("( deload|taper|light|heavy|test )")
	trails := p.sees(")|,|;")
	if !p.glued(1) || !p.sees("- # %|kg|lb|set") {
		p.take(":|=|-|>")
	}
	if p.done() || trails {
		p.fail("Put each week before its sets: “Week 1: 3x8, Week 2: 3x6”.")
	}
	p.w, p.weekMarks = &work{line: p.r.line.number}, p.weekMarks+1
	if hasKind {
		p.keepCue(kind)
	}
	for _, week := range weeks {
		if earlier := p.e.weeks[week]; earlier != nil {
			p.fail("Week %d is already on line %d. Keep one of them.", week, earlier.line)
		}
		p.e.weeks[week] = p.w
	}
}

// cue keeps words as a note, if none of them could change what is to be done.
func (p *phrase) cue() bool {
	end := *p
	if p.bracketed && p.last().set(0).Reps > 0 && p.e.m.Category == movement.Plyometric && p.sees(`# " )`) {
		p.at += 2 // the height of a box
		p.note(p.part(end.at, p.at).text())
		return true
	}
	for !end.atBreak() && (end.at == p.at || !end.sees("@", "rpe|rest|tempo #", "at|with # kg|lb|lbs|%")) {
		end.at++
	}
	words := p.part(p.at, end.at)
	if among(p.peek(-1).text, "then|by") || words.sees("and") || prescribes(words.upTo("if needed|necessary $")) || !end.atBreak() && words.has(negations) {
		return false
	}
	if words.sees("no|without") && (p.w != &p.e.base || p.e.m == anyExercise) && !words.sees("no|without belt|straps|wraps|sleeves|grinding|grinders|bounce|bouncing|pause") {
		p.fail("To leave exercises out of a week, add a line such as “For Dip, Bench: Week 4: skip”.")
		return false
	}
	p.at, p.e.cued = end.at, true
	p.keepCue(words.trimmed().text())
	return true
}

const timedCue = `with? a? # s|sec|secs|second|seconds|"|count|ct in|at? the? pause|hold|squeeze|stretch|top|bottom|down|lower|lowering|negative|negatives|eccentric|ecc`

// timedCue is "2 s pause at the bottom", after sets of reps.
func (p *phrase) timedCue() bool {
	from := p.at
	if last := p.last(); last.set(0).Reps == 0 && !last.set(0).AMRAP || !p.take(timedCue, "pause|hold|squeeze for? # s|sec|secs|second|seconds") {
		return false
	}
	for !p.atBreak() && !prescribes(p.part(p.at, p.at+1)) && !p.sees("@") {
		p.at++
	}
	p.note(p.part(from, p.at).text())
	return true
}

// setUpCue is "20 inch box", whose number is no set.
func (p *phrase) setUpCue() bool {
	return p.last().hasAmount() && p.peek(0).kind == number && p.sees(setUp...) && !p.sees("# in # reserve", "# in reserve|the") && p.cue()
}

// last is the group that was last spoken of.
func (p *phrase) last() *group {
	if p.now.isEmpty() && len(p.w.groups) > 0 {
		return &p.w.groups[len(p.w.groups)-1]
	}
	return &p.now
}

func (p *phrase) note(words string) { p.w.Note = joined(p.w.Note, ", ", words) }
