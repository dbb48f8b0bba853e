package gym

import (
	"slices"

	"rerack/internal/engine/movement"
)

// verb is what a sentence does with a weight that it names.
type verb int

const (
	states   verb = iota // "dumbbells 2, 4 and 6"
	replaces             // "only 2, 4 and 6"
	adds                 // "I bought the 12s"
	removes              // "I don't have the 8s"
)

// markVerbs gives every token the verb that governs it.
func (r *reading) markVerbs() {
	current := states
	for at, t := range r.tokens {
		current = r.verbAt(at, current)
		r.tokens[at].verb = current
		switch {
		case t.role == broken:
			r.markBack(at, removes, func(t token) bool { return t.text == "the" })
		case t.text == "too", t.text == "as well":
			r.markBack(at, adds, func(t token) bool { return t.verb == removes })
		}
	}
}

func (r *reading) verbAt(at int, current verb) verb {
	t, before := r.tokens[at], roleAt(r.tokens, r.skip(at, -1))
	switch {
	case t.is(no, without, except):
		return removes
	case t.role == only:
		return replaces
	case t.role == has && (before == no || before == without || before == only):
		return current
	case t.role == has && slices.Contains([]string{"also", "plus", "add", "added", "bought", "new"}, t.text):
		return adds
	case t.role == has && before != has, t.is(fullStop, but):
		return states
	case current == removes && before == kit && t.is(comma, and, kit):
		return states // "no barbell, 5 kg dumbbells"
	}
	return current
}

// markBack applies a verb that comes after its weights, as in "the 8s are gone".
func (r *reading) markBack(at int, v verb, stop func(token) bool) {
	for at--; at >= 0 && !r.tokens[at].is(fullStop, but, has, only) && !stop(r.tokens[at]); at-- {
		r.tokens[at].verb = v
	}
}

// limitsWeights tells the "only" of "dumbbells, only 2 and 4", which leaves other equipment alone, from that of "only 4 kg dumbbells".
func (r *reading) limitsWeights(at int) bool {
	end := at + 1
	for end < len(r.tokens) && r.tokens[end].inQuantity() {
		end++
	}
	run := r.tokens[at+1 : end]
	return r.mentionBefore(at) != nil && slices.ContainsFunc(run, token.isNumber) && (roleAt(r.tokens, end) != kit || !endsInWeight(run))
}

// endsInWeight reports whether a run's last number reaches the word after it, with no "and" or comma between.
func endsInWeight(run []token) bool {
	for _, t := range slices.Backward(run) {
		if t.is(number, comma, and, or, has) {
			return t.isNumber()
		}
	}
	return false
}

// ofDumbbells names the equipment for a sentence that has nothing but weights: "I don't have the 8s".
func ofDumbbells(tokens []token) []token {
	if !slices.ContainsFunc(tokens, token.isNumber) || slices.ContainsFunc(tokens, func(t token) bool { return t.is(kit, unknown) }) {
		return tokens
	}
	return slices.Insert(tokens, 0, token{role: kit, text: "dumbbells", items: []movement.Equipment{movement.Dumbbell}})
}
