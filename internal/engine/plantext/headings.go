package plantext

import (
	"slices"
	"strings"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
)

// heading says which day some exercises are on: its weekdays, or a label such as "Day 2".
type heading struct {
	weekdays []string
	label    string
	dated    bool
}

// section is one day's exercises in some weeks. With no weeks, it is for all.
type section struct {
	line int
	heading
	name    string
	weeks   []int
	entries []*entry
	// explicit is true when the heading could only be a day's, and broken when a line of it was refused.
	explicit, broken, rests bool
}

// readHeading reads "Mon/Thu", "Day 2" or "Workout A".
func readHeading(c *cursor) (h heading, ok bool) {
	const letters = "#|a|b|c|d|e|f"
	from := c.at
	if h.weekdays = c.weekdays(); h.weekdays != nil {
		if c.sees("-|to? " + weekdayWords + " :|-? rest|off|nothing") {
			c.take("-|to? " + weekdayWords)
		}
		h.dated = c.date()
		return h, true
	}
	switch {
	case c.sees("day|workout|session|training|gym|lift|séance|giorno|pass|tag|día|dia|jour "+letters) && !c.has("# x") || c.sees("day|workout|session "+letters+" :|-"), c.sees("d # $", "a|b|c|d $"),
		c.sees("run|ride|swim 1|2|3|4 $|(|:"):
		c.at = min(c.at+2, len(c.tokens))
		h.label = prose.Capital(strings.ToLower(c.tokens[from].text)) + " " + strings.ToUpper(c.peek(-1).text)
		if c.at == from+1 || c.tokens[from].text == "d" {
			h.label = "Day " + strings.ToUpper(c.peek(-1).text)
		}
		return h, true
	}
	return h, false
}

// isTitle reports whether words can only name a day or some weeks.
func isTitle(c cursor) bool {
	if n := len(c.tokens); n == 1 && c.tokens[0].kind == quoted {
		return true
	} else if last := c.peek(n - 1); n > 1 && last.kind == number && last.value < 10 && c.peek(n-2).kind == word && !c.has("week|wk|x") {
		c = c.part(0, n-1)
	} else if c.sees("md|gd +|- # $") { // days from a match
		return true
	}
	return len(c.text()) <= plan.MaxName && !slices.ContainsFunc(c.tokens, func(t token) bool { return t.kind == clock }) &&
		!c.has("#|%|@|sets|reps|rounds|superset|supersets|circuit|emom|amrap|same|repeat|each|every|add|drop|half|less|more|or|if|deload|skip|off|weeks|rpe|failure", weekdayWords)
}

func (r *reader) dayLine(c cursor) bool {
	if at := workStart(c); c.peek(0).kind == word && at > 1 && r.names.called(c.part(0, at).text()) != nil {
		return false
	}
	if r.day != nil && len(r.day.entries) == 0 && r.day.explicit && c.sees("rest|off day? $") {
		r.day.rests = true
		return true
	}
	if c.sees(splitDays...) || r.day != nil && r.line.apart && c.sees("off|rest $") {
		r.newDay(heading{}, c)
		return true
	}
	if r.shortDay(c) {
		r.newDay(heading{label: "Day " + c.peek(1).text}, c.from(c.at+2).trimmed())
		return true
	}
	h, ok := readHeading(&c)
	if len(h.weekdays) == 2 && r.line.sees(weekdayWords+" "+weekdayWords) && r.line.raw[r.line.tokens[0].end] == '-' && !c.has("rest|off|nothing") {
		r.problem("This could be two days, or all those from one to the other. Name each day, like “Mon/Thu” or “Mon/Tue/Wed”.")
	}
	if ok = ok || c.sees("rest|off day $"); ok {
		r.newDay(h, c.trimmed())
	}
	return ok
}

// splitDays can only be the names of days.
var splitDays = []string{"upper|lower|push|pull|legs body? 1|2|3|a|b|c $", "full body 1|2|3|a|b|c $"}

// shortDay reports whether a "D1" heads a day, and is not the label of a superset's exercise.
func (r *reader) shortDay(c cursor) bool {
	if !c.glued(1) || r.lettersSupersets || !c.take("d #") {
		return false
	}
	rest := c.rest()
	return rest.sees(":") || rest.peek(0).kind != quoted && r.names.called(rest.part(0, workStart(rest)).trimmed().text()) == nil && !rest.has(setLike...)
}

// newDay opens a day. What follows its heading is its weekdays, its name, its work, or that it is a rest.
func (r *reader) newDay(h heading, rest cursor) {
	r.endCircuit()
	if short := slices.IndexFunc([]string{"mo", "tu|di", "we|mi", "th|do", "fr", "sa", "su|so"}, func(name string) bool { return rest.sees(name + " $") }); short >= 0 && h.weekdays == nil {
		h.weekdays, rest = []string{plan.Weekdays()[short]}, cursor{}
	}
	if at := rest.find(weekdayWords); h.weekdays == nil {
		if days := rest.from(at); at < len(rest.tokens) {
			if found := days.weekdays(); days.take(")? $") || at <= 1 && days.take(")? :|-", ")") {
				h.weekdays = found
				if before := rest.part(0, at); days.done() {
					rest = before.upTo("( $").trimmed()
				} else if at == 0 || rest.sees("(") {
					rest = days.trimmed()
				}
			}
		}
	}
	if h.dated {
		r.remark("A day keeps its weekday, and its date is left out.")
	}
	if r.weeksInDays {
		r.span = nil
	}
	r.day, r.entry = &section{line: r.line.number, heading: h, explicit: h.label != "" || h.weekdays != nil}, nil
	if r.sections = append(r.sections, r.day); len(r.sections) > maxSections {
		r.problem("The text has too many days. Split it into two plans.")
	}
	if r.span != nil {
		r.day.weeks, r.span.used = r.span.weeks, true
	}
	if rest.sees("am|pm :|- #") {
		r.waiting, rest = joined(r.waiting, "\n", rest.part(0, 1).text()), rest.from(2)
	}
	colon, comma := rest.find(":"), rest.find(",")
	switch {
	case rest.sees("rest|off|nothing|free day? $", "day off $", "full|complete rest $"):
		r.day.rests = true
	case comma < len(rest.tokens) && rest.from(comma+1).has(",") && isTitle(rest.part(0, comma)) && rest.has(liftWords) && !r.headsWork():
		r.day.broken = true
		r.problem("Give each of these exercises a line of its own below the heading, with its sets: “Push-Up 3x10”.")
	case isTitle(rest):
		if r.day.name = rest.text(); rest.has(scopeWords, "twice|optional") {
			r.remark("“%s” is only the day's name, and changes nothing.", r.day.name)
		}
	case r.repeatDay(rest):
	case colon < len(rest.tokens) && isTitle(rest.part(0, colon)) && rest.from(colon).has(setLike...) && r.names.miss(rest.part(0, colon).text()):
		r.day.name = rest.part(0, colon).text()
		r.inlineWork(rest.from(colon).trimmed())
	default:
		r.inlineWork(rest)
	}
}

func (r *reader) inlineWork(words cursor) {
	if !r.day.explicit || words.sees("rest|off") || !r.circuitLine(words) && !r.exercise(words) && !r.unnamedRun(words) {
		r.day.broken = true
		r.problem("“%s” is not understood in a day's heading. Keep only its name there, like “Day 1: Legs” or “Friday: rest”, and put other words after //. %s",
			clip(words.text()), joined(strings.TrimSpace(strings.Replace(adviceFor(words, true), exerciseHow, "", 1)), " ", exerciseHow))
	}
}

// openDay is the day being read. Exercises under no heading make one.
func (r *reader) openDay() *section {
	if r.day == nil {
		r.day = &section{line: r.line.number}
		r.sections = append(r.sections, r.day)
	}
	if r.span != nil {
		r.day.weeks, r.span.used = r.span.weeks, true
	}
	return r.day
}
