package gym

import (
	"cmp"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
)

// heaviestLoneKg is the most that "5 kg dumbbells" is taken as one pair. "30 kg dumbbells" are the top of a rack.
const heaviestLoneKg = 10

// ListDumbbells returns the stock with just these dumbbells. With none, its range applies again.
func ListDumbbells(l Loads, weights []float64) Loads {
	if l.Dumbbells = slices.Compact(slices.Sorted(slices.Values(weights))); len(weights) > 0 {
		l.DumbbellMin, l.DumbbellMax = l.Dumbbells[0], l.Dumbbells[len(l.Dumbbells)-1]
	}
	return l
}

// RangeDumbbells returns the stock with a range changed; zero leaves a part as it is.
// Limits within a list trim it. A step, or a limit beyond it, ends the list.
func RangeDumbbells(l Loads, least, most, step float64) Loads {
	if len(l.Dumbbells) > 0 && step == 0 {
		kept := slices.DeleteFunc(slices.Clone(l.Dumbbells), func(w float64) bool { return w < least || most != 0 && w > most })
		if len(kept) > 0 && most <= l.DumbbellMax && (least == 0 || least >= l.DumbbellMin) {
			return ListDumbbells(l, kept)
		}
		l.DumbbellMin = 0
	}
	l.Dumbbells, l.DumbbellStepSet = nil, l.DumbbellStepSet || step != 0
	l.DumbbellMin, l.DumbbellMax, l.DumbbellStep = cmp.Or(least, l.DumbbellMin), cmp.Or(most, l.DumbbellMax), cmp.Or(step, l.DumbbellStep)
	return l
}

// DumbbellsInWords reads "2, 4 and 10 kg", or "2 to 10 kg in steps of 2".
func DumbbellsInWords(l Loads) string {
	l = l.WithDefaults()
	if len(l.Dumbbells) == 0 {
		return measure.Number(l.dumbbells(0)[0]) + " to " + measure.Of(l.DumbbellMax, l.Unit).Label() + " in steps of " + measure.Number(l.DumbbellStep)
	}
	var weights []string
	for _, weight := range l.Dumbbells {
		weights = append(weights, measure.Number(weight))
	}
	return prose.All(weights...) + " " + string(l.Unit)
}

// dumbbells is the list, or else the range to just past a weight.
func (l Loads) dumbbells(upTo float64) []float64 {
	if len(l.Dumbbells) > 0 {
		return slices.Clone(l.Dumbbells)
	}
	return steps(cmp.Or(l.DumbbellMin, l.DumbbellStep), l.DumbbellStep, l.DumbbellMax, upTo)
}

// impliesDumbbells reports whether weights that are said of nothing can only be meant of a gym's dumbbells.
func impliesDumbbells(g Gym) bool {
	return g.Has(movement.Dumbbell) && (len(g.Loads.Dumbbells) > 0 || !g.Has(movement.WeightPlate) && !g.Has(movement.Kettlebell))
}

// dumbbellWords is all that a description says about the weights of dumbbells.
type dumbbellWords struct {
	span amounts
	// named holds single weights, by what is done with them.
	named map[verb][]float64
	// counted is "a pair of 20s", which is no rack unless it is adjustable.
	counted, adjustable bool
}

func (r *reading) readDumbbells(numbers []token, unit measure.Unit) (said dumbbellWords, ok bool) {
	said.named = map[verb][]float64{}
	said.adjustable = slices.ContainsFunc(r.tokens, func(t token) bool {
		return slices.Contains([]string{"adjustable", "powerblock", "bowflex"}, stem(t.text))
	})
	saidIn := []token{{role: unitName, text: string(cmp.Or(unitOf(numbers), unit))}}
	var span []token
	for _, phrase := range phrases(numbers) {
		does := phrase[slices.IndexFunc(phrase, token.isNumber)].verb
		if slices.ContainsFunc(phrase, func(t token) bool { return t.is(upTo, over, from, stepOf) }) {
			span = append(append(span, phrase...), token{role: comma})
			continue
		}
		if at := slices.IndexFunc(phrase, func(t token) bool { return t.role == unitName }); at > 0 &&
			slices.ContainsFunc(phrase[at:], func(t token) bool { return t.is(times, pairs) }) {
			phrase, said.counted = phrase[:at+1], true // "5 kg x 2"
		}
		sizes := readAmounts(slices.Concat(phrase, saidIn), unit).sizes
		for _, size := range sizes {
			said.named[does], said.counted = append(said.named[does], size.Weight), said.counted || size.Pairs > 0
		}
	}
	said.span = readAmounts(slices.Concat(span, saidIn), unit)
	if slices.ContainsFunc(span, func(t token) bool { return t.verb == removes && t.role == upTo }) {
		// "No dumbbells under 5" is a floor; "no 8 to 12" is more than a range can say.
		said.span.floor = slices.ContainsFunc(span, func(t token) bool { return slices.Contains([]string{"under", "below", "less than"}, t.text) })
		return said, len(said.span.sizes) == 1
	}
	return said, !slices.ContainsFunc(numbers, func(t token) bool { return t.isNumber() && t.value <= 0 })
}

// phrases cuts numbers at each comma, "and", "or" and change of verb, except in "between 5 and 50".
func phrases(numbers []token) [][]token {
	var cut [][]token
	start := 0
	for i, t := range numbers {
		joined := t.role == and && slices.ContainsFunc(numbers[start:i], func(t token) bool { return t.text == "between" })
		if t.is(comma, and, or) && !joined || t.verb != numbers[start].verb {
			cut, start = append(cut, numbers[start:i]), i
		}
	}
	return slices.DeleteFunc(append(cut, numbers[start:]), func(phrase []token) bool { return !slices.ContainsFunc(phrase, token.isNumber) })
}

// applyTo changes a stock, and reports whether the words suit it. owned is whether the gym had dumbbells before.
func (d dumbbellWords) applyTo(l Loads, owned bool) (Loads, bool) {
	stated, added := slices.Concat(d.named[states], d.named[replaces]), d.named[adds]
	if !owned {
		stated, added = slices.Concat(stated, added), nil
	}
	switch lone := len(stated) == 1; {
	case len(d.span.sizes) > 0, d.span.step > 0 && len(stated) == 0:
		l, added = d.span.rangeOf(l), slices.Concat(added, stated)
	case d.span.step > 0:
		for _, weight := range slices.Backward(slices.Sorted(slices.Values(stated))) {
			d.span.sizes = append(d.span.sizes, Plate{Weight: weight}) // "24 kg dumbbells, in steps of 2"
		}
		l = d.span.rangeOf(l)
	case lone && d.adjustable:
		l = RangeDumbbells(l, 0, stated[0], 0)
	case len(stated) == 0 && len(added) == 1 && d.adjustable:
		l, added = RangeDumbbells(l, 0, max(added[0], l.DumbbellMax), 0), nil
	case lone && owned && len(d.named[replaces]) == 0 && (len(l.Dumbbells) > 0 || len(d.named[removes]) > 0):
		added = slices.Concat(added, stated)
	case lone && !d.counted && len(d.named[replaces]) == 0 && measure.Of(stated[0], l.Unit).Kg() > heaviestLoneKg:
		l = RangeDumbbells(l, 0, stated[0], 0)
	case len(stated) > 0:
		l = ListDumbbells(l, stated)
	case len(d.named) == 0:
		return l, false
	}
	return withChanges(l, added, d.named[removes])
}

func (a amounts) rangeOf(l Loads) Loads {
	switch {
	case len(a.sizes) == 0:
		return RangeDumbbells(l, 0, 0, a.step)
	case len(a.sizes) > 1:
		l.Dumbbells = nil
		return RangeDumbbells(l, a.sizes[len(a.sizes)-1].Weight, a.sizes[0].Weight, a.step)
	case a.floor:
		return RangeDumbbells(l, a.sizes[0].Weight, 0, a.step)
	}
	return RangeDumbbells(l, 0, a.sizes[0].Weight, a.step)
}

// withChanges adds and removes single weights, which makes a list of a range. It refuses to remove the last, or one that a range lacks.
func withChanges(l Loads, added, removed []float64) (Loads, bool) {
	before := l.dumbbells(maxDumbbell)
	after := slices.DeleteFunc(slices.Concat(before, added), func(w float64) bool { return slices.Contains(removed, w) })
	if listed := ListDumbbells(l, after); !slices.Equal(listed.Dumbbells, before) {
		return listed, len(after) > 0
	}
	return l, len(removed) == 0 || len(l.Dumbbells) > 0
}

// applyDumbbells reads every mention of dumbbells as one, since "5 kg dumbbells and 8 kg dumbbells" are a list.
func (r *reading) applyDumbbells(loads Loads, owned bool) (changed Loads, taken bool) {
	var numbers []token
	for _, m := range r.mentions {
		if m.isDumbbells() && len(m.numbers) > 0 {
			numbers = slices.Concat(numbers, []token{{role: comma}}, m.numbers)
		}
	}
	if len(numbers) == 0 {
		return loads, false
	}
	changed = loads.WithDefaults()
	if said, ok := r.readDumbbells(numbers, changed.Unit); ok {
		if changed, ok = said.applyTo(changed, owned); ok && changed.Validate() == nil {
			return changed, true
		}
	}
	r.stray("dumbbells " + spell(numbers))
	return loads, false
}

func (m *mention) isDumbbells() bool { return len(m.items) == 1 && m.items[0] == movement.Dumbbell }
