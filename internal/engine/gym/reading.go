package gym

import (
	"fmt"
	"slices"
	"strings"

	"rerack/internal/engine/movement"
)

// reading is a description taken apart, before it is applied to any gym.
type reading struct {
	mentions []*mention
	strays   []string
	// everything, only and bare say where the list starts; negates, that something was ruled out.
	everything, only, bare, negates bool

	tokens []token
	// negation is the word in force, no or without; unknown means none.
	negation role
	// clause is the first mention of the clause being read.
	clause int
	// sweeping is set after "everything" or "all", where "but" means "except".
	sweeping bool
}

// mention is equipment that was named, and the numbers said about it.
type mention struct {
	items  []movement.Equipment
	absent bool
	// limited marks "no dumbbells over 50", which caps them without starting a list.
	limited bool
	at      int
	numbers []token
}

// read takes a description apart. With dumbbells, weights that are said of nothing are theirs.
func read(text string, dumbbells bool) *reading {
	r := &reading{}
	if len(text) > MaxDescription {
		r.strays = []string{fmt.Sprintf("the whole description, which is longer than %d characters", MaxDescription)}
		return r
	}
	if r.tokens = tokenise(text); dumbbells {
		r.tokens = ofDumbbells(r.tokens)
	}
	r.markVerbs()
	for at := range r.tokens {
		r.step(at)
	}
	r.attachNumbers()
	r.collectStrays()
	return r
}

func (r *reading) step(at int) {
	switch t := r.tokens[at]; t.role {
	case kit:
		if !r.describesAbsent(at) {
			r.mentions = append(r.mentions, &mention{items: t.items, absent: r.negation != unknown, at: at})
		}
	case no, without:
		r.turn(t.role)
	case except, but:
		if r.negation == unknown && !r.bare && (t.role == except || r.sweeping) {
			r.turn(without)
		} else {
			r.turn(unknown)
		}
	case broken:
		r.negates = true
		for _, m := range r.mentions[r.clause:] {
			m.absent = true
		}
		r.turn(unknown)
	case has:
		if !r.followsNegation(at) && !r.describesAbsent(r.skip(at, 1)) {
			r.turn(unknown)
		}
	case fullStop:
		r.turn(unknown)
	case comma, and:
		r.continueList(at)
	default:
		r.noteScope(at)
	}
}

// describesAbsent spots the plates of "no barbell with plates", which are neither there nor ruled out.
func (r *reading) describesAbsent(at int) bool {
	with := r.skip(at, -1)
	if r.negation == unknown || roleAt(r.tokens, at) != kit || with < 1 || r.tokens[with].text != "with" || r.tokens[with-1].role != kit {
		return false
	}
	fittings := []movement.Equipment{movement.WeightPlate, movement.Rack, movement.Bench, movement.PullUpBar, movement.DipBars}
	return slices.ContainsFunc(r.tokens[at].items, func(item movement.Equipment) bool { return slices.Contains(fittings, item) })
}

// skip returns the nearest place, forwards or backwards, that holds more than a filler or an article.
func (r *reading) skip(at, by int) int {
	for at += by; roleAt(r.tokens, at) == filler || roleAt(r.tokens, at) == article; {
		at += by
	}
	return at
}

// followsNegation spots the verb in "don't really have".
func (r *reading) followsNegation(at int) bool {
	for at--; at >= 0 && r.tokens[at].role == filler; {
		at--
	}
	return at >= 0 && r.tokens[at].is(no, without)
}

func (r *reading) noteScope(at int) {
	switch word := r.tokens[at].role; {
	case word == only && r.limitsWeights(at):
		r.turn(unknown)
	case word == only && r.negation != unknown && r.clause == len(r.mentions):
		r.turn(unknown) // "not just dumbbells"
	case word == only:
		r.only, r.negation = true, unknown
	case word == nothing:
		r.bare = true
	case word == everything && r.negation == unknown:
		r.everything, r.sweeping = true, true
	case word == all:
		r.sweeping = true
	}
}

// turn starts a clause under a negation, or under none.
func (r *reading) turn(negation role) {
	r.negation, r.clause, r.sweeping = negation, len(r.mentions), false
	r.negates = r.negates || negation != unknown
}

// continueList decides whether "no" reaches past a comma or an "and".
// It does in "no barbell, rack or bench", and not in "no barbell, dumbbells and a bench".
func (r *reading) continueList(at int) {
	rest := r.tokens[at+1:]
	isComma := r.tokens[at].role == comma
	switch {
	case r.negation == unknown && isComma:
		r.clause = len(r.mentions)
	case isComma && listEnd(rest, and) == only:
		r.turn(unknown)
	case r.negation != no, r.everything:
	case isComma && listEnd(rest, comma) != or, len(rest) > 0 && rest[0].role == article:
		r.turn(unknown)
	}
}

// listEnd returns the role of the word that ends a list of equipment joined by joiner.
func listEnd(list []token, joiner role) role {
	end := slices.IndexFunc(list, func(t token) bool { return !t.is(kit, joiner, unknown, filler) })
	if end < 0 {
		return fullStop
	}
	return list[end].role
}

// collectStrays gathers runs of words that meant nothing. "Hotel gym" is one when it is all that was said.
func (r *reading) collectStrays() {
	saidNothing := len(r.mentions) == 0 && !r.everything && !r.bare
	var run []string
	for _, t := range append(r.tokens, token{role: fullStop}) {
		if t.role == unknown || (t.role == place && saidNothing) {
			run = append(run, t.text)
		} else if len(run) > 0 {
			r.stray(strings.Join(run, " "))
			run = nil
		}
	}
	if saidNothing && len(r.strays) == 0 {
		r.stray(spell(r.tokens))
	}
}

func (r *reading) stray(words string) {
	if words != "" && !slices.Contains(r.strays, words) {
		r.strays = append(r.strays, words)
	}
}

func spell(tokens []token) string {
	var words []string
	for _, t := range tokens {
		words = append(words, t.text)
	}
	return strings.Trim(strings.ReplaceAll(strings.Join(strings.Fields(strings.Join(words, " ")), " "), " ,", ","), ",. ")
}
