package plantext

import (
	"slices"
	"strings"

	"rerack/internal/engine/plan"
)

// note keeps words with the exercise that they stand under or beside, or with the one that they head, and otherwise in the description.
func (r *reader) note(words string) {
	e, l := r.entry, r.line
	beside := e != nil && (e.current.line == l.number || !l.done() && words == l.note)
	if words != "" && !beside && r.day != nil && (e == nil || l.apart || l.indent <= e.indent && headsPart(words)) && r.leadsIntoWork() {
		r.entry, r.waiting = nil, joined(r.waiting, "\n", words)
	} else if e != nil && (!l.apart || beside) {
		e.current.Note = joined(e.current.Note, "\n", words)
		if words != "" && l.done() && l.indent <= e.indent && r.leadsIntoWork() {
			r.remark("A note between two exercises is kept with the one above. For the one below, put an empty line above the note.")
		}
	} else if r.entry = nil; words != "" {
		if r.day != nil && r.day.rests && r.day.line == l.number {
			words = l.cursor.part(0, l.find("rest|off|nothing")).trimmed().text() + ": " + words // which says when
		}
		if c := l.cursor; words == l.note && c.weeks() != nil {
			words = l.text() + ": " + words // which says what it is about
		}
		r.describe(words)
	}
}

func (r *reader) describe(words string) {
	r.out.Plan.Description, r.keyLines["description"] = joined(r.out.Plan.Description, "\n", words), r.line.number
}

// headsPart reports whether a note is worded like a heading: "B) For time", "Finisher:".
func headsPart(words string) bool {
	l := lineOf(words)
	_, labelled := l.label()
	return labelled || strings.HasSuffix(words, ":") || l.sees("for time|quality", "emom|amrap|finisher|metcon|wod|circuit|superset|accessories", "# min|minute amrap|emom", "every #")
}

// leadsIntoWork reports whether an exercise follows this line with no gap.
func (r *reader) leadsIntoWork() bool {
	return len(r.ahead) > 0 && !r.ahead[0].apart && (r.circuit != nil && len(r.circuit.members) == 0 || r.headsWork())
}

const greetings = "hi|hey|hiya|hello|dear|ciao|hej|salut"

// title reads a short line with no sets: the plan's name, or the heading of a day that has no weekday or number.
func (r *reader) title() bool {
	const longest = 10
	l, p := r.line, &r.out.Plan
	if len(l.tokens) > 2*longest || len(strings.Fields(l.text())) > longest || l.has(setLike...) || l.bullet && !l.marked {
		return false
	}
	heads := len(r.ahead) > 0 && (l.apart || l.marked) && (r.headsWork() || l.apart && l.has("( "+weekdayWords) && l.has(") $"))
	switch {
	case len(r.sections)+len(r.spans) == 0 && p.Name == "" && p.Description == "" && len(r.out.Problems) == 0 && (!heads || r.ahead[0].apart) && !l.sees(greetings+"|ok|good|alright") &&
		!l.has("%|kg|lb|lbs|tm|tms|rest|sets|reps|every|each|deload|rpe|warm", "# min|mins|miles|km|s|sec|/", weekdayWords):
		p.Name, r.keyLines["name"] = l.text(), l.number
		if l.has("twice|thrice|repeat|repeated|times", "x #", "# x") {
			r.problem("This may say how often, which a name cannot. A plan's weeks repeat until you stop it, or for the length on a line such as “Block: 6 weeks”. For the name, start this line with “Plan:”.")
		} else if prescribes(l.cursor) && !isTitle(l.cursor) {
			r.remark("This is the plan's name, and changes no days or weeks.")
		}
	case !heads || !l.apart && (r.ahead[0].marked || !isTitle(l.cursor)) || !l.marked && l.has(",|.") || l.sees(greetings):
		return false
	case l.sees("warm up", "cool down", "warmup|cooldown|accessories|accessory|assistance|main|finisher|metcon|wod|skill|prep|notes|then", "strength|conditioning|core $", "cash out"):
		if r.entry = nil; !isTitle(l.cursor) || r.day == nil {
			return false
		}
		r.note(l.text())
	default:
		if r.day != nil {
			r.remark("This heading starts another day. If it is a part of the day above, start it with //.")
		}
		r.newDay(heading{}, l.cursor)
	}
	return true
}

// headsWork reports whether the next lines hold sets before any other heading.
func (r *reader) headsWork() bool {
	const lookAhead, mostNotes, shortLine = 3, 4, 9
	notes := max(slices.IndexFunc(r.ahead[:min(len(r.ahead), mostNotes)], func(l line) bool { return !l.done() || l.apart }), 0)
	for i, next := range r.ahead[:min(len(r.ahead), notes+lookAhead)] {
		if _, isDay := readHeading(&next.cursor); isDay || i > 0 && next.apart || next.weeks() != nil && !next.has(setLike...) {
			return false
		}
		if next.has(setLike...) || next.has("# sets ,") || len(next.tokens) < shortLine && next.has("# reps|sets|s|sec|min|km|m|rounds", "usual sets") {
			return true
		}
	}
	return false
}

// prose keeps a line of words, unless they could change what is to be done.
func (r *reader) prose() {
	l := r.line
	inDay := r.day != nil && !l.apart
	greets := r.day == nil && l.sees(greetings) && !l.has("#|twice|"+liftWords, weekdayWords)
	if greets || !prescribes(l.cursor) && (!inDay || !r.looksListed()) {
		r.note(l.words)
		r.remark("This line is kept as words, and changes no sets or loads.")
		return
	}
	advice := adviceFor(l.cursor, false)
	switch {
	case r.day == nil && r.out.Plan.Name == "" && l.number == 1 && len(l.text()) <= plan.MaxName:
		advice = joined(advice, " ", "If it is the plan's name, start it with “Plan:”.")
	case l.apart && len(r.ahead) > 0 && !r.ahead[0].apart && r.headsWork(), l.apart && len(l.tokens) < 3:
		advice = joined(strings.Replace(advice, dayHow, "", 1), " ", dayHow)
		if r.day == nil {
			r.openDay() // so that the exercises below are not refused for the lack of one
		}
	case advice == "" || inDay && !strings.Contains(advice, exerciseHow) && (len(l.tokens) < 8 || r.looksListed()):
		advice = joined(advice, " ", exerciseHow)
	}
	r.problem("This line may ask for something, and is not understood. %s Once that is written, or if it is only a note, start this line with //.", advice)
	r.offer(Fix{Label: "It is only a note", Old: l.raw, New: "// " + l.raw})
	if r.day != nil {
		r.day.broken = true
	}
}

// looksListed reports whether a line among a day's exercises could be one more of them, and not a sentence about the one above.
func (r *reader) looksListed() bool {
	const openers = "keep|don't|do|make|focus|take|use|try|stay|think|remember|be|go|control|aim|send|film|let|have|stop|note|notes|cue|cues|i|i'm|we|you|your|this|these|that's|it|it's|the|no|slow|good|nice|thanks|cheers"
	l := r.line
	underOne := r.entry != nil && l.indent > r.entry.indent
	return l.bullet || len(l.tokens) < 3 || !underOne && !l.sees(openers) && !strings.HasPrefix(l.raw, "(")
}
