package plantext

import (
	"math"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/plan"
)

type unit int

const (
	bare unit = iota
	reps
	sets
	mass
	percent
	seconds
	metres
)

// term is a number, a range or a list of numbers, with its unit: 5, 8-12, 5/3/1, 75%, 2:30, AMRAP.
type term struct {
	values []float64
	// top is the end of a range.
	top         float64
	unit        unit
	mass        measure.Unit
	plus, amrap bool
	// shortM is true of "30m", which may be minutes.
	shortM bool
	text   string
	// start is where it is on its line.
	start int
}

func (t term) first() float64 { return t.values[0] }
func (t term) isLoad() bool   { return t.unit == mass || t.unit == percent }

// figures is the term as advice should show it: "12", where the text has "twelve".
func (t term) figures() string {
	if digitsAt(t.text, 0) != "" {
		return t.text
	}
	return measure.Typed(t.first())
}

// isCount reports whether the term could count sets.
func (t term) isCount() bool {
	return (t.unit == bare || t.unit == sets) && len(t.values) == 1 && t.top == 0 && !t.plus && t.first() >= 1 && t.first() == math.Trunc(t.first())
}

// term reads one. With commas, "12, 10, 8" is a list.
func (c *cursor) term(commas bool) (t term, ok bool) {
	from := c.at
	switch first := c.peek(0); {
	case c.take("amrap|amap|failure", "max reps|hold|holds|time|effort", "max $|,|@|.|)|(|-|;|each|at|with", "as many clean|good? reps? as possible", "as many clean|good? reps? as you can get|do|manage?", "all you can|got"):
		t = term{values: []float64{0}, unit: reps, amrap: true}
	case first.kind == clock:
		c.at++
		t = term{values: []float64{first.value}, unit: seconds}
		c.take("min|mins")
	case c.take("up to #"):
		t = term{values: []float64{0}, top: c.n}
		c.unitOf(&t)
	case c.take("#"):
		t.values = []float64{c.n}
		c.moreNumbers(&t, commas)
		c.unitOf(&t)
	default:
		return t, false
	}
	t.text, t.start = c.part(from, c.at).text(), c.tokens[from].start
	return t, true
}

func (c *cursor) moreNumbers(t *term, commas bool) {
	const longestRange = 30
	dashes := 0
	for len(t.values) <= plan.MaxSets {
		spaced := !c.glued(0) && !c.glued(1)
		if c.sees("-|to #") && (c.glued(0) && c.glued(1) || spaced && c.peek(1).value <= longestRange && !c.sees("- # x|%|kg|lb|lbs|sets|rir|min|s|sec")) {
			dashes++
		} else if !c.sees("/ #") || spaced && c.sees("/ # x|-|arm|leg", "/ # kg|lb|lbs|% x") {
			break
		}
		c.take("-|to|/ #")
		t.values = append(t.values, c.n)
	}
	if dashes == 1 && len(t.values) == 2 {
		t.values, t.top = t.values[:1], t.values[1]
	}
	list, values := *c, slices.Clone(t.values)
	for commas && len(t.values) == 1 && t.top == 0 && list.sees(", # ,|$|@|reps|(|)|;|at|with|rpe") && list.take(", #") {
		values = append(values, list.n)
	}
	if len(values) > 2 {
		*c, t.values = list, values
	}
}

func (c *cursor) unitOf(t *term) {
	if t.plus = c.sees("+") && c.glued(0) && (!c.sees("+ #") || !c.glued(1)); t.plus {
		c.at++
	}
	name := c.peek(0).text
	if c.peek(0).kind == quoted {
		return
	}
	scale := func(to unit, convert func(float64) float64) {
		for i := range t.values {
			t.values[i] = convert(t.values[i])
		}
		t.unit, t.top, t.shortM = to, convert(t.top), name == "m" && c.glued(0)
		c.at++
	}
	if name == "k" && c.kilos {
		name = "kg"
	}
	if other, short := map[string]string{"'": "min", `"`: "s"}[name]; short {
		name = other
	}
	_, isLength := measure.Metres(1, name)
	size, isTime := measure.Seconds(1, name)
	var isMass bool
	switch t.mass, isMass = measure.ParseUnit(name); {
	case c.sees("reps|sets :") && c.part(0, c.at).has("sets|reps|hold|time|weight|load|rest :"): // the next label of "Sets: 3  Reps: 10"
	case c.take("reps|rep|repetitions|wdh"):
		t.unit = reps
	case c.take("working|work? sets|set|series|rounds|round|rds|holds"):
		t.unit = sets
	case c.take("%|percent"):
		t.unit = percent
	case isMass:
		t.unit, c.at = mass, c.at+1
	case isLength && name != "in":
		scale(metres, func(v float64) float64 { v, _ = measure.Metres(v, name); return v })
	case isTime:
		scale(seconds, func(v float64) float64 { return v * size })
		// 2'30", 1 min 30 s and 2h30 go on in the next smaller unit.
		if size > 1 && t.top == 0 && (c.glued(0) && c.take(`# "|s|min|m?`) || size == 60 && c.take("# s|sec|seconds $|,") || size == 3600 && c.take("# min|mins|minutes")) {
			t.values[0] += c.n * size / 60
		}
	}
}

// weeks reads "Week 2", "wks 1-3" or "Weeks 1, 3:". It is nil if there are none, or they are past the limit.
func (c *cursor) weeks() (weeks []int) {
	next := *c
	if short := next.sees("w #") && next.glued(1) && next.take("w"); !short && !next.take("week|weeks|wk|wks|woche|semana|settimana|semaine .?") {
		return nil
	}
	for next.take("#") {
		first := next.n
		if next.sees("- #") && next.glued(0) && next.glued(1) && !next.sees("- # x") || next.sees("- # :|$", "to|through #") {
			next.take("-|to|through #")
		}
		if first < 1 || next.n < first || next.n > plan.MaxWeeks || first+next.n != math.Trunc(first)+math.Trunc(next.n) {
			return nil
		}
		for week := int(first); week <= int(next.n); week++ {
			weeks = append(weeks, week)
		}
		if !next.sees(",|and|&|+|/ # :|$|,|and|&|/|-") || !next.take(",|and|&|+|/") {
			*c = next
			slices.Sort(weeks)
			return slices.Compact(weeks)
		}
	}
	return nil
}
