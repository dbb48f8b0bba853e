package plantext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rerack/internal/engine/movement"
)

// anyExercise stands in where the exercise is not known, so that the rest of its line is still checked.
var anyExercise = &movement.Movement{ID: "any", Tracking: movement.RepsOnly}

// longestDrill is in metres. A warm-up or a cool-down that goes further is a run, a ride or a swim.
const longestDrill = 100

var workShapes = []string{
	"#|@|amrap|rpe|rir|twice", "x #|amrap|amap|max", "+|- # kg|lb|lbs|%", "sets of|:", "usual sets", "reps|weight|load|rest|tempo :", "rest|tempo|set|zone|week|weeks|wk|wks|misses|stages|add #", "step # kg|lb",
	"a? top|heavy set|single|double|triple", "work|build|ramp up? to", "up to", "back off|offs sets? :|#", "backoff|backoffs|backdowns :|#", "warm up|ups sets? : #", "only week|weeks", "max from|reps", "own max", "not? to failure", "to #|a",
	", rule|test|rest|tempo|progress|superset|aim|usually|skip",
}

// sentenceStarts begin an instruction, where a name would otherwise be offered as a new exercise.
const sentenceStarts = "repeat|same|keep|begin|start|emom|amrap|every|for|oh|also|add|do|please|use|take|try|if|after|before|pause|rest|cap|giant|circuit|phase|sorry|kg|weight|min|minute|drop|strip|no|you'll|accessories|odd|even|metcon|from"

// workStart is where a name ends and its work begins.
func workStart(c cursor) int {
	for ; !c.done(); c.at++ {
		switch t := c.peek(0); {
		case t.kind == clock, c.sees("w #") && c.glued(1), c.sees("rest|tempo") && c.peek(1).kind >= clock && c.peek(1).kind != symbol:
			return c.at
		case t.kind == number && (c.sees("# -? arm|armed|hand|handed|leg|legged|way|board|°|deg|degree|ct|count|inch|inches|cm") || c.at == 0 && c.sees("1 / 2")):
			c.take("1 /")
		case c.sees("(") && c.at > 0 && isRemark(c):
			c.at = c.find(")")
		case c.sees(workShapes...):
			if c.at > 0 && among(c.peek(-1).text, "(|at|with") {
				return c.at - 1
			}
			return c.at
		}
	}
	return len(c.tokens)
}

// isRemark reports whether the brackets that open here hold words, with the sets still to come.
func isRemark(c cursor) bool {
	const longest = 12
	inside := c.part(c.at, min(c.at+longest, len(c.tokens)))
	end := inside.find(")")
	return end < len(inside.tokens) && !inside.part(0, end).has("%|kg|lb|x|rpe|@|+|/|rest|tempo|sets") && c.from(c.at+end).has("# x #")
}

// label reads "A1" or "2b)", and gives the superset that it means. "A)" and "T1" only count lines.
func (c *cursor) label() (superset string, ok bool) {
	a, b := c.peek(0), c.peek(1)
	next := *c
	next.at += 2
	switch closed := next.take(".|)|:|-"); {
	case a.kind == word && among(a.text, "a|b|c|d|e|f") && b.kind == word && c.raw[b.start] <= 'Z' && b.start > a.end && c.raw[a.end] == ' ':
		next.at = c.at + 1
	case next.done() || !c.glued(1):
		return "", false
	case a.kind == word && len(a.text) == 1 && !among(a.text, "w|x") && b.kind == number && (closed || !c.glued(2)):
		superset = unless(strings.ToUpper(a.text), "T")
	case a.kind == number && b.kind == word && among(b.text, "a|b|c|d|e") && (closed || !c.glued(2)):
		superset = a.text
	case a.kind == word && len(a.text) == 1 && among(b.text, ".|)") && (!c.glued(2) || among(a.text, "a|b|c|d|e|f")):
		next.at = c.at + 2
	default:
		return "", false
	}
	*c = next.rest()
	return superset, true
}

func (l line) labelled() bool {
	superset, _ := l.label()
	return superset != ""
}

// exercise reads a line of one exercise or more, and reports whether it was one.
func (r *reader) exercise(c cursor) bool {
	superset, labelled := c.label()
	if c.take("then|and|finish with? :|,?"); c.sees("a|an # min|minute|km|k|mile") {
		c.at++
	}
	from := c.at
	c.take("am|pm gym|lift? :?", "finisher|accessory|primer|main|gym :")
	part := c.part(from, c.at).trimmed().text()
	c = c.rest()
	name, words := r.cutName(c)
	if name.done() || r.strayMaxes(c, words) {
		return !name.done()
	}
	if !r.line.row && (name.sees("(? "+sentenceStarts) && !r.names.knows(name) || words.sees("for? # week|weeks|wk|wks|months")) {
		return false
	}
	m, aside, err := r.names.find(name)
	if other := r.names.byMeasure(name, words); other != nil {
		m, aside, err = other, "", nil
	}
	switch hasSets := r.line.row || c.has(setLike...) || !r.line.apart && words.sees("# sets|reps"); {
	case r.day == nil && !hasSets && (err != nil || aside != "") && !r.expectsExercise(name, words):
		return false
	case err == nil && (!words.done() || aside == "" || labelled || r.day != nil && !r.line.apart || r.expectsExercise(name, words)):
		if words.done() && !labelled && r.line.marked && r.line.apart && len(r.ahead) > 0 && workStart(r.ahead[0].cursor) > 0 && r.headsWork() {
			return false // a day that is named after its lift
		}
	case !r.line.row && len(strings.Fields(name.text())) > longestName+2 || !r.line.row && name.has("?|.", "goes|go up", "if|you|your|is|are|don't|always|until|every|anyone|everything|week|weeks|wk", "start|finish with"):
		return false
	case !hasSets && !labelled && !r.expectsExercise(name, words):
		return false
	}
	e := newEntry(r.line, cmp.Or(m, anyExercise))
	e.written, e.superset, e.base.Note, e.spread, e.broken = name.text(), superset, joined(part, ", ", aside), words.done(), err != nil
	e.mark = strings.TrimSpace(r.line.raw[:name.tokens[0].start])
	e.pointsOn = strings.HasSuffix(r.line.raw, ">") || strings.HasSuffix(r.line.raw, "→") || strings.Index(r.line.raw, "*") == len(r.line.raw)-1
	if superset != "" && !isDigit(rune(superset[0])) {
		e.letter = superset
	}
	if lineOf(part).sees("pm") {
		r.remark("A day is one workout, so its morning and evening are logged together.")
	}
	if err != nil {
		r.refuseName(name, words, err)
	}
	r.addEntry(e)
	r.readOnward(e, words)
	return true
}

// readOnward reads an exercise's work, and any exercises that follow on its line.
func (r *reader) readOnward(e *entry, words cursor) {
	own, more, together := r.names.cutNext(words, r.day.explicit && r.day.line == e.line)
	if !r.readWeekLists(e, own) {
		r.readWork(e, own)
	}
	if e.m.Category == movement.Mobility && slices.ContainsFunc(e.base.groups, func(g group) bool { return g.set(0).Metres > longestDrill }) {
		r.problem("%s is not done for such a distance. Name the sport, as in “Running 2 km warm-up” or “Running 2 km // cool-down”.", e.m.Name)
	}
	if together {
		e.superset = cmp.Or(e.superset, "line "+strconv.Itoa(e.line))
	}
	switch {
	case more.done():
	case !r.exercise(more):
		r.problem("“%s” is not understood. %s", clip(more.text()), exerciseHow)
	case together:
		r.entry.superset = e.superset
	}
}

// strayMaxes refuses "SQ 385 / BP 255".
func (r *reader) strayMaxes(line, words cursor) bool {
	pairs := line.upTo(".")
	if colon := pairs.find(":"); colon < pairs.find("#") && r.names.miss(pairs.part(0, colon).text()) {
		pairs = pairs.from(colon + 1)
	}
	if !pairs.has("#") || !words.take("# kg|lb|lbs? /|,") || words.n < manyReps || words.peek(0).kind != word || !words.has("#") || line.has(setLike...) || r.names.miss(words.part(words.at, words.find("#")).text()) {
		return false
	}
	r.problem("If these are maxes, write “Max: %s”, and any other words after //. If they are work, give each exercise its own line, like “Squat 3x5 @100kg”.", pairs.text())
	return true
}

// expectsExercise reports whether a name that is not known, with no plain sets, stands where only an exercise would.
func (r *reader) expectsExercise(name, words cursor) bool {
	const shortName = 4
	if len(r.ahead) > 0 && !r.ahead[0].apart && r.ahead[0].sees("week|weeks|wk|wks|w #") && r.ahead[0].has(setLike...) && !r.ahead[0].has(weekdayWords) {
		return true
	}
	return !words.done() && r.day != nil && (r.circuit != nil || !r.line.apart && len(name.tokens) <= shortName && !words.has("week|weeks|day|days|hrs|hours|you") && adviceFor(name, false) == adviceFor(name.from(name.find(liftWords)), false))
}

// cutName parts an exercise's name from its work, which comes first in "10 push-ups".
func (r *reader) cutName(c cursor) (name, words cursor) {
	const longest = 24
	at, n := workStart(c), len(c.tokens)
	for end := min(n, longest); end > at; end-- {
		if r.names.called(c.part(0, end).text()) != nil {
			return c.part(0, end), c.part(end, n)
		}
	}
	if colon := c.find(":"); colon < at && (r.line.row || !r.names.miss(c.part(0, colon).text())) {
		at = colon
	}
	if at > 0 || c.peek(0).kind != number {
		return c.part(0, at).trimmed(), c.part(at, n)
	}
	lead := c
	for lead.term(false); (lead.sees("x|of #") || lead.peek(1).kind == clock) && lead.take("x|of"); {
		lead.term(false)
	}
	lead.take("x|of")
	end := lead.at + workStart(lead.rest())
	end = min(end, lead.find("each|per|ea", ","))
	after := c.part(end, n)
	name = c.part(lead.at, end).trimmed()
	switch {
	case after.has("# x #") && !c.part(0, lead.at).has("x|%|kg|lb|sets|mi|km|k|m|min|'") && !name.done():
		return c.part(0, end).trimmed(), after
	case name.done() || name.sees("after|between|rest|on") || r.circuit == nil && !r.names.knows(name):
		return cursor{}, c
	}
	return name, cursor{raw: c.raw, tokens: slices.Concat(c.tokens[:lead.at], after.tokens)}
}

// cutNext parts an exercise's work from another exercise, with sets of its own, that follows on the line.
// A slash parts them only on the line of a day's heading: elsewhere it may mean a superset.
func (n *names) cutNext(words cursor, inHeading bool) (own, more cursor, together bool) {
	for c := words; !c.done(); c.at++ {
		next := c
		together = next.take("+", "ss|superset|supersetted with|w?", "paired with")
		if c.at == 0 || !together && !next.take(",|;|.") && (!inHeading || c.glued(0) || !next.take("/")) {
			continue
		}
		next = next.rest()
		if at := workStart(next.part(0, min(len(next.tokens), 2*longestName))); at > 0 && !next.part(0, at).has(",") {
			name, work := next.part(0, at), next.from(at)
			if work.sees("# x #") && name.has(liftWords) && !name.has("or|then|if") || (work.sees(setLike...) || work.sees("# s|sec|min|m x #", "# kg|lb|lbs x")) && !n.miss(name.text()) {
				return words.part(0, c.at), next, together
			}
		}
	}
	return words, cursor{}, false
}

func (r *reader) addEntry(e *entry) {
	day := r.openDay()
	if day.rests {
		r.problem("This exercise stands under a rest day. Give it a day of its own, such as “Day 4”, or start the line with //.")
		day.rests = false
	}
	if len(day.entries) > 0 {
		r.relate(e, day)
	}
	day.entries, r.entry = append(day.entries, e), e
	e.lead, r.waiting = r.waiting, ""
	if r.circuit != nil {
		r.circuit.join(e, r.line)
	}
}

// relate reads what an exercise's place says of it and the one before: a plus joins them, and a gap may part it from the day.
func (r *reader) relate(e *entry, day *section) {
	l, last := r.line, day.entries[len(day.entries)-1]
	e.apart, e.again = l.apart, last.m == e.m && e.superset == "" && last.superset == ""
	if day.explicit && day.entries[0].line == day.line && last.line == day.line && len(day.entries) > 1 && e.line != day.line {
		r.remark("This is read as one more exercise of the day on line %d.", day.line)
	}
	switch alone := l.apart && (len(r.ahead) == 0 || r.ahead[0].apart); {
	case last.line == e.line || r.circuit != nil || e.superset != "":
	case e.plus && !day.entries[0].plus:
		last.superset = cmp.Or(last.superset, "line "+strconv.Itoa(last.line))
		e.superset = last.superset
		r.remark("An exercise that starts with + is a superset with the one above.")
	case alone && len(r.sections) > 1 && len(day.entries) > 1 && !last.apart && last.superset == "":
		r.problem("This stands apart from the day above. If it is for that day, take out the empty line. If it is for several, write it under each. If it is a note, start it with //.")
	}
}

func unless[T comparable](value, same T) (zero T) {
	if value == same {
		return zero
	}
	return value
}
