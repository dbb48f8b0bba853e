package spoken

import (
	"slices"
	"strings"

	"rerack/internal/engine/measure"
)

const (
	colours   = "red orange yellow green blue purple violet pink black grey gray white silver gold brown tan teal"
	strengths = "extra very super light lightest medium heavy heaviest strong thin thick wide narrow dark x-light x-heavy extra-light extra-heavy"
	aids      = "belt straps strap wraps sleeves chalk spotter spot shoes gloves help pain"
)

// takeRemarks parts the words that say how a set went from the rest: "felt heavy", "with a belt".
// A remark runs to the next comma, or to a number of the set: the 200 of "185 for 5 felt like 200" is none.
func takeRemarks(words []string) (rest, remarks []string) {
	for at := 0; at < len(words); {
		if !startsRemark(words[at:]) {
			rest, at = append(rest, words[at]), at+1
			continue
		}
		end := at + 1
		for end < len(words) && words[end] != "," && !startsNumber(words[end:], slices.ContainsFunc(rest, isNumber)) && (end == at+1 || !namesMark(words[end:])) {
			end++
		}
		remarks, at = append(remarks, strings.Join(words[at:end], " ")), end
	}
	return rest, remarks
}

// feltAsEffort rewrites each "felt like a 9" as "rpe 9". It returns nil if there is none.
func feltAsEffort(words []string) []string {
	var rated []string
	found := false
	for s := (&scanner{words: words}); s.at < len(words); {
		start := s.at
		if effort, ok := s.felt(); ok {
			rated, found = append(rated, "rpe", measure.Number(effort)), true
		} else {
			rated, s.at = append(rated, words[start]), start+1
		}
	}
	if !found {
		return nil
	}
	return rated
}

// felt reads a rating of effort. A low number may be of pain, and one with a word after it of anything.
func (s *scanner) felt() (effort float64, ok bool) {
	if !s.accept("felt") && !s.accept("feels") {
		return 0, false
	}
	from := s.at
	for oneOf(s.peek(0), "like about around maybe a an rpe") {
		s.at++
	}
	linked := s.at > from
	effort, _, ok = s.number()
	_ = s.accept("out", "of", "10") || s.accept("out", "of", "ten") || s.accept("rpe")
	ends := s.peek(0) == "" || isSeparator(s.peek(0)) || startsRemark(s.words[s.at:])
	return effort, ok && linked && ends && effort >= 5 && effort <= 10
}

func startsRemark(words []string) bool {
	s := &scanner{words: words}
	if oneOf(s.peek(0), "felt feels feeling but because without") {
		return true
	}
	thing := s.peek(1)
	if oneOf(thing, "a the my some") {
		thing = s.peek(2)
	}
	return oneOf(s.peek(0), "with using wearing no") && oneOf(thing, aids)
}

// startsNumber takes a number only after a word such as "for" or "at" when linked is true.
func startsNumber(words []string, linked bool) bool {
	s := &scanner{words: words}
	if link := s.link(); linked && (link == "" || oneOf(link, "in of")) {
		return false
	}
	return isNumber(s.peek(0)) && s.peek(0) != "one"
}

// namesMark reports whether a band or a kind of set comes next. "Left" in a remark is a knee, and no side.
func namesMark(words []string) bool {
	s := &scanner{words: words}
	return !oneOf(words[0], "left right") && s.mark()
}

// band reads a band's colour or strength: "with the red band", "heavy band", "30 lb band", or a colour alone.
func (s *scanner) band() bool {
	ahead := 0
	for _, optional := range []string{"with using on", "the a an my"} {
		if oneOf(s.peek(ahead), optional) {
			ahead++
		}
	}
	from := ahead
	if _, isWeight := measure.ParseUnit(s.peek(ahead + 1)); isWeight && isDigits(s.peek(ahead)) && oneOf(s.peek(ahead+2), "band bands") {
		ahead += 2
	}
	for oneOf(s.peek(ahead), colours+" "+strengths) || ahead > from && oneOf(s.peek(ahead), "and +") && oneOf(s.peek(ahead+1), colours) {
		ahead++
	}
	if ahead == from {
		return false
	}
	named := s.words[s.at+from : s.at+ahead]
	if oneOf(s.peek(ahead), "resistance loop mini") && oneOf(s.peek(ahead+1), "band bands") {
		ahead++
	}
	switch next := s.peek(ahead); {
	case oneOf(next, "band bands"):
		ahead++
	case oneOf(next, "plate plates bar kettlebell ball machine dumbbell dumbbells"):
		return false
	case !slices.ContainsFunc(named, func(word string) bool { return oneOf(word, colours) }) && !oneOf(s.peek(-1), "band bands"):
		return false
	}
	if s.marks.Band != "" {
		s.marks.Band += " and "
	}
	s.marks.Band += strings.Join(named, " ")
	s.at += ahead
	return true
}

// opinions are the words of a name's small talk that say something about the set.
func opinions(name []string, kept string) string {
	var said []string
	for i, word := range name {
		if oneOf(word, "easy hard good great total dumbbells") && !oneOf(word, kept) && (word != "dumbbells" || !oneOf("dumbbell", kept)) {
			if said = append(said, word); i > 0 && oneOf(name[i-1], "with was") {
				said[len(said)-1] = name[i-1] + " " + word
			}
		}
	}
	return strings.Join(said, " ")
}
