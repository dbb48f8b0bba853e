package plantext

import (
	"cmp"

	"rerack/internal/engine/plan"
)

// span is a week heading. repeats is the week that it is the same as.
type span struct {
	line, repeats int
	// out is the 3 of "3 weeks out".
	out          int
	weeks        []int
	title        string
	deload, used bool
	// off is true of a week with no training.
	off bool
}

// weekLine reads some weeks of the exercise above, or a heading over the days of some weeks.
func (r *reader) weekLine() bool {
	l, e, c := r.line, r.entry, r.line.cursor
	weeks := c.weeks()
	if weeks == nil && r.span != nil && c.sees("meet|comp|competition|race|deload|taper|test|peak|final week $") {
		r.newSpan([]int{min(lastOf(r.spanWeeks())+1, plan.MaxWeeks)}, c)
		return true
	}
	if out := c; weeks == nil && (out.take("# weeks|week|wks|wk out $") && (r.span == nil || r.span.out == int(out.n)+1)) {
		r.newSpan([]int{min(lastOf(r.spanWeeks())+1, plan.MaxWeeks)}, cursor{})
		r.span.title, r.span.out = c.text(), int(out.n)
		return true
	}
	if weeks == nil && r.phaseLine(c) {
		return true
	}
	if weeks == nil {
		if c.sees("week|weeks # -? #? :|$") {
			r.problem("Weeks count from 1 up to %d.", plan.MaxWeeks)
			return true
		}
		return false
	}
	rest := c.trimmed()
	probe := rest
	probe.take("( deload|taper|light|heavy|test ) :|-?")
	probe.take("run")
	if c.sees("( # mi|miles|km|k total? ) $") { // the week's mileage
		r.newSpan(weeks, cursor{})
		r.span.title = rest.text()
		return true
	}
	isWork := !probe.done() && workStart(probe.rest()) == 0 && !rest.sees("same as", "repeat", "# out|weeks|days|of", "of #", "# times|x|sessions a|per|/ week|wk") || rest.sees("skip|off|rest|test $|,", "as usual", "half the? sets")
	switch under := e != nil && (!l.apart || l.indent > e.indent || len(e.base.groups)+len(e.weeks) == 0); {
	case !under && rest.sees("week|complete|full? off|rest|skip|nothing week? $"):
		r.newSpan(weeks, cursor{})
		r.span.off, r.span.title = true, "Off"
	case under && (isWork || !rest.done() && (l.indent > e.indent || len(e.weeks) > 0 && !l.marked && !rest.sees(weekdayWords, "day"))):
		if r.readWork(e, l.cursor); !e.spread && l.indent <= e.indent {
			e.trailing = cmp.Or(e.trailing, l.number)
		}
	case isWork && r.day != nil && len(r.day.entries) == 0 && lineOf(r.day.label+" "+r.day.name).has("run|runs|running") && r.startRun(l.cursor):
	case isWork && (!l.apart || !rest.sees("test $")):
		r.problem("This line names no exercise. Put it straight below one, or start it with “For Squat, Bench:” or “For all:”. If it only heads the week, put // after the week's number.")
	default:
		r.newSpan(weeks, rest)
	}
	return true
}

func (r *reader) spanWeeks() []int {
	if r.span == nil {
		return nil
	}
	return r.span.weeks
}

// phaseLine is a heading that names some weeks before it numbers them: "Phase 2: weeks 5-8".
func (r *reader) phaseLine(c cursor) bool {
	at := c.find("week|weeks|wk|wks #")
	before, after := c.part(0, at), c.from(at)
	before = before.upTo("( $").trimmed()
	weeks, name := after.weeks(), before
	after.take(")")
	var rest cursor
	if after.has(setLike...) {
		after, rest = cursor{}, after.trimmed()
	} else if at := after.find(",|- rest #"); at < len(after.tokens) {
		after, rest = after.part(after.at, at), after.from(at+1)
	}
	if weeks == nil || !name.take("phase|block|cycle|meso|mesocycle|wave|month|stage #?") || !isTitle(name.trimmed()) || !isTitle(after.trimmed()) && !after.trimmed().sees("deload $") {
		return false
	}
	r.newSpan(weeks, after.trimmed())
	r.span.title = joined(before.text(), ": ", r.span.title)
	r.forWeeks(weeks, rest)
	return true
}

func (r *reader) newSpan(weeks []int, rest cursor) {
	r.endCircuit()
	s, day, previous := &span{line: r.line.number, weeks: weeks}, r.day, r.span
	r.weeksInDays = r.weeksInDays || len(r.spans) == 0 && day != nil && day.explicit && len(day.entries) == 0 && !day.rests && !day.broken
	r.span, r.spans, r.day, r.entry = s, append(r.spans, s), nil, nil
	if r.weeksInDays && day != nil {
		day.broken = day.broken || len(day.entries) == 0 // it only heads its weeks
		r.day = &section{line: s.line, heading: day.heading, name: day.name, explicit: day.explicit, broken: true}
		r.sections = append(r.sections, r.day)
	}
	if rest.take("(? deload week? )? :|-|,? $", "(? deload week? )? :|-|,") {
		s.title, s.deload, rest = "Deload", true, rest.rest()
	}
	from := rest
	switch {
	case s.deload && rest.done():
	case from.take("same as", "repeat") && r.repeatWeek(s, from):
	case !r.weeksInDays && r.dayLine(rest):
	case isTitle(rest) && !rest.has("a - b"):
		s.title = joined(s.title, ": ", rest.text())
	case rest.has(setLike...) && r.weeksInDays && r.exercise(rest):
	default:
		if s.used = true; rest.has(setLike...) || rest.has("w|wk|week #") { // which is no heading
			r.span, r.spans, r.day, r.weeksInDays = previous, r.spans[:len(r.spans)-1], day, false
		}
		r.problem("A week's heading only names it, like “Week 3: Heavy”. Put other words after //, or // before a line that heads no days. %s", adviceFor(r.line.cursor, false))
	}
}
