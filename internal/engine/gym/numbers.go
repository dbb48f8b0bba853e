package gym

import (
	"math"
	"slices"

	"rerack/internal/engine/movement"
)

// mostCounted is the largest number taken for how many there are.
const mostCounted = 10

// markCounts keeps how many from being read as how heavy: "two 16 kg kettlebells", "dumbbells, 2 wobbly benches".
func markCounts(tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		opens := i == 0 || tokens[i-1].is(comma, and, has, fullStop, only, but)
		if !opens || !t.isNumber() || t.value > mostCounted || t.value != math.Trunc(t.value) {
			continue
		}
		switch next := roleAt(tokens, i+1); {
		case next == number && roleAt(tokens, i+2) != number:
			tokens = slices.Insert(tokens, i+1, token{role: times, text: "x"})
		case next == place, next == unknown && i+1 < len(tokens):
			tokens[i].role = filler
		}
	}
	return tokens
}

// attachNumbers gives each run of numbers to the equipment it is about.
func (r *reading) attachNumbers() {
	for start := 0; start < len(r.tokens); start++ {
		end := start
		for end < len(r.tokens) && r.tokens[end].inQuantity() {
			end++
		}
		if run := r.tokens[start:end]; slices.ContainsFunc(run, token.isNumber) {
			before, after := r.mentionBefore(start), r.mentionAt(end)
			if after != nil && start > 0 && r.tokens[start-1].is(only, no, without, but) && endsInWeight(run) {
				before = nil // "no barbell, just 5 kg dumbbells"
			}
			r.attach(run, before, after)
		}
		start = end
	}
	for _, m := range r.mentions {
		r.shareLimit(m)
	}
	for _, m := range r.mentions {
		if m.absent && len(m.numbers) > 0 {
			r.keepWeighed(m)
		}
	}
}

// shareLimit gives both the limit in "dumbbells and kettlebells up to 32".
func (r *reading) shareLimit(m *mention) {
	handheld := func(m *mention) bool {
		return m != nil && (m.items[0] == movement.Dumbbell || m.items[0] == movement.Kettlebell)
	}
	before := r.mentionAt(m.at - 2)
	if handheld(m) && handheld(before) && r.tokens[m.at-1].is(and, or) && len(before.numbers) == 0 && len(m.numbers) > 0 && m.numbers[0].is(upTo, over) {
		before.numbers = m.numbers
	}
}

// keepWeighed takes back a negation: nobody gives the weights of what is not there.
// "No dumbbells over 50" is a cap; "no 45 lb plates" is more than the stock can say.
func (r *reading) keepWeighed(m *mention) {
	says := func(roles ...role) bool {
		return slices.ContainsFunc(m.numbers, func(t token) bool { return t.is(roles...) })
	}
	m.absent, m.limited = false, !says(upTo, stepOf)
	if m.isDumbbells() {
		m.limited = m.limited && !slices.ContainsFunc(m.numbers, func(t token) bool { return t.isNumber() && t.verb != removes })
	} else if m.limited && !says(over) {
		r.stray(r.tokens[m.at].text + " " + spell(m.numbers))
		m.numbers = nil
	}
}

// attach splits a run between its neighbours, as in "dumbbells up to 50 and 16 kg kettlebells".
func (r *reading) attach(run []token, before, after *mention) {
	cut := len(run)
	if after != nil {
		cut = 0
		if before != nil {
			cut = splitPoint(run, before, after)
		}
	}
	r.give(before, run[:cut])
	if rest := run[cut:]; slices.ContainsFunc(rest, func(t token) bool { return t.is(unitName, upTo, times, pairs) }) ||
		len(slices.DeleteFunc(slices.Clone(rest), func(t token) bool { return !t.isNumber() })) > 1 {
		r.give(after, rest) // Anything less is a count: "2 benches".
	}
}

// splitPoint gives a list to equipment that comes in many sizes, and otherwise only the last number.
func splitPoint(run []token, before, after *mention) int {
	listed := comesInSizes(after.items[0]) || after.isDumbbells() && (!comesInSizes(before.items[0]) || run[0].is(comma, and, has))
	cut := len(run)
	for i, t := range slices.Backward(run) {
		if !t.is(comma, and, has, or) {
			continue
		}
		if !slices.ContainsFunc(run[i:], token.isNumber) {
			return len(run)
		}
		if cut = i; !listed {
			break
		}
	}
	return cut
}

func (r *reading) give(m *mention, numbers []token) {
	switch {
	case !slices.ContainsFunc(numbers, token.isNumber):
	case m == nil:
		r.stray(spell(numbers))
	default:
		m.numbers = append(m.numbers, numbers...)
	}
}

// mentionBefore looks back to the last equipment, but not past a word that may be some other equipment.
func (r *reading) mentionBefore(at int) *mention {
	for at--; at >= 0 && !r.tokens[at].is(unknown, fullStop); at-- {
		if m := r.mentionAt(at); m != nil {
			return m
		}
	}
	return nil
}

func (r *reading) mentionAt(at int) *mention {
	if i := slices.IndexFunc(r.mentions, func(m *mention) bool { return m.at == at }); i >= 0 {
		return r.mentions[i]
	}
	return nil
}

func (t token) isNumber() bool { return t.role == number }

func (t token) inQuantity() bool {
	return t.is(number, unitName, upTo, over, from, stepOf, times, pairs, comma, and, or, has, filler, article)
}
