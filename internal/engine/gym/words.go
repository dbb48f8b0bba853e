package gym

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

// role is the part a word plays in a description.
type role int

const (
	unknown role = iota
	filler
	place // "hotel", "gym": says nothing, but is no stray word next to equipment
	article
	kit
	number
	unitName
	upTo
	over
	from
	stepOf
	times
	pairs
	comma
	fullStop
	and
	or
	but
	has
	no      // governs its own list
	without // governs the rest of the sentence
	except
	broken // negates what came before it
	only
	nothing
	everything
	all
)

type token struct {
	role  role
	text  string
	items []movement.Equipment
	value float64
	verb  verb
}

// longestPhrase is the most words in any phrase of the lexicon.
const longestPhrase = 5

func grammar() map[role]string {
	return map[role]string{
		filler: "i, we, it, its, they, there, here, my, our, their, this, that, these, those, thing, things, is, are, was, were, be, of, in, at, on, for, " +
			"today, now, tonight, anymore, any more, any, either, too, as well, available, equipment, kit, gear, stuff, set, " +
			"rack of, go, going, range, ranging, use, can, do, does, heavy, light, adjustable, olympic, fixed, loose, each, " +
			"weigh, weighing, few, couple, lot, several, else, other, access to, which, about, floor, mat, " +
			"yoga mat, per hand, per side, a side, really, still, the, train, training, yes, even, currently, " +
			"me, etc, free, old, good, nice, typical, doorway, probably, maybe, not sure, i think, " +
			"im, am, staying, travelling, traveling, working out, right now, at the moment, this week",
		place:   "gym, home, hotel, garage, basement, room, office, apartment, small, tiny, basic, park, outdoor",
		article: "a, an, some, one",
		upTo:    "up to, upto, to, max, maximum, until, till, through, top out at, stop at, heaviest, up, under, below, less than",
		over:    "over, above, heavier than, more than, past, beyond",
		from:    "from, between, starting at, min, minimum, lightest",
		stepOf:  "steps, increment, jump, apart, by",
		times:   "x",
		pairs:   "pair",
		comma:   ",", fullStop: ".", and: "and", or: "or, nor", but: "but, though, however, although",
		has: "has, have, own, with, plus, also, got, add, added, bought, new, theres, ive, including, include",
		no:  "no, not, neither, never, no longer, dont, doesnt, didnt, havent, hasnt, isnt, arent, cant, cannot, wont, zero",
		without: "without, instead of, minus, lack, lacking, excluding, remove, lost, sold, avoid, skip, got rid of, get rid of, took away, " +
			"someone is using, someone is on, someones using, someones on",
		except: "except, apart from, other than, aside from, besides",
		broken: "broken, taken, busy, occupied, in use, gone, unavailable, not available, isnt available, arent available, " +
			"out of order, out of service, not working, isnt working, doesnt work, closed, missing, removed",
		only:    "only, just, nothing but, nothing except, nothing else, all i have, thats it, thats all",
		nothing: "nothing, none, no equipment, no kit, no gear, no gym, without equipment, body weight, bodyweight, calisthenics",
		everything: "everything, full gym, commercial gym, commercial, fully equipped, well equipped, big gym, normal gym, " +
			"regular gym, standard gym, all equipment, all the equipment, the usual, the works",
		all: "all, every, full",
	}
}

// lexicon maps phrases, their plurals stripped, to what they mean.
func lexicon() map[string]token {
	words := map[string]token{}
	define := func(phrase string, t token) {
		stems := strings.Fields(phrase)
		for i := range stems {
			stems[i] = stem(stems[i])
		}
		words[strings.Join(stems, " ")] = t
	}
	for _, word := range movement.EquipmentWords() {
		define(word.Phrase, token{role: kit, items: word.Items})
	}
	define("bar", token{role: kit, items: []movement.Equipment{movement.Barbell}})
	define("stack", token{role: kit, items: []movement.Equipment{movement.Cable}})
	define("weight stack", words["stack"])
	define("weights", words["free weight"])
	define("dumbbell rack", words["dumbbell"])
	define("bench press", token{role: kit, items: benchPress()})
	define("crossfit box", token{}) // A kind of gym, and no box to jump on.
	phrases := grammar()
	for r := unknown; r <= all; r++ {
		for phrase := range strings.SplitSeq(phrases[r], ", ") {
			define(phrase, token{role: r})
		}
	}
	return words
}

func benchPress() []movement.Equipment {
	return []movement.Equipment{movement.Bench, movement.Barbell, movement.WeightPlate, movement.Rack}
}

// stem drops a plural, and the doubled letters that long words are misspelled by: "treadmil", "eliptical".
func stem(word string) string {
	switch {
	case strings.HasSuffix(word, "ches"), strings.HasSuffix(word, "xes"), strings.HasSuffix(word, "sses"):
		word = strings.TrimSuffix(word, "es")
	case len(word) > 2 && !strings.HasSuffix(word, "ss"):
		word = strings.TrimSuffix(word, "s")
	}
	if len(word) > len("press") {
		return string(slices.Compact([]rune(word)))
	}
	return word
}

var (
	wordPattern  = regexp.MustCompile(`concept2|\s[-–—]\s|—|\d+(?:[.,]\d+)*|[\pL\pM]+|[,.;!\n&+/#×]`)
	rangePattern = regexp.MustCompile(`(\d\s*(?:kgs?|lbs?)?)\s*[-–—]\s*(\d)`)
	// A comma is a decimal point only in the fractions that weights come in: "12,16" is a list.
	decimalComma = regexp.MustCompile(`^(\d+,50?|\d,[27]5)$`)
)

func split(text string) []string {
	text = strings.NewReplacer("'", "", "’", "", "w/o", "without", "w/", "with ").Replace(strings.ToLower(text))
	var words []string
	for _, word := range wordPattern.FindAllString(rangePattern.ReplaceAllString(text, "$1 to $2"), -1) {
		switch {
		case word == ";", word == "!", word == "\n":
			words = append(words, ".")
		case word == "&", word == "+":
			words = append(words, "and")
		case strings.ContainsAny(word, "-–—"):
			words = append(words, ",")
		case word == "/":
			words = append(words, "or")
		case word == "×":
			words = append(words, "x")
		case unicode.IsDigit(rune(word[0])) && !decimalComma.MatchString(word):
			words = append(words, strings.Fields(strings.ReplaceAll(word, ",", " , "))...)
		default:
			words = append(words, word)
		}
	}
	return words
}

func tokenise(text string) []token {
	known := lexicon()
	words := unshare(known, inDigits(split(text)))
	var tokens []token
	for len(words) > 0 {
		t, length := longestMatch(known, words)
		t.text = strings.Join(words[:length], " ")
		words = words[length:]
		before := token{role: fullStop}
		if len(tokens) > 0 {
			before = tokens[len(tokens)-1]
		}
		tokens = append(tokens, inContext(t, before, words))
	}
	return markCounts(tokens)
}

func longestMatch(known map[string]token, words []string) (t token, length int) {
	stems := slices.Clone(words[:min(len(words), longestPhrase)])
	for i := range stems {
		stems[i] = stem(stems[i])
	}
	for length = len(stems); length > 0; length-- {
		if t, ok := known[strings.Join(stems[:length], " ")]; ok {
			return t, length
		}
	}
	if _, ok := measure.ParseUnit(words[0]); ok {
		return token{role: unitName}, 1
	}
	if value, err := measure.ParseNumber(words[0]); err == nil {
		return token{role: number, value: value}, 1
	}
	return token{}, 1
}

// inContext settles the words whose meaning depends on their neighbours.
func inContext(t, before token, after []string) token {
	endsClause := len(after) == 0 || slices.Contains([]string{",", ".", "and", "but", "today"}, after[0])
	switch {
	case t.role == kit && before.role == unknown && (t.text == "machine" || stem(t.text) == "bar"):
		return token{text: t.text} // "vibration machine" is not every machine
	case before.role == kit && (stem(t.text) == "machine" || stem(t.text) == "station"), before.role == number && t.text == "s":
		return token{role: filler}
	case t.text == "step" && before.role == article:
		return token{role: kit, text: t.text, items: []movement.Equipment{"box"}}
	case t.text == "missing" && !endsClause:
		t.role = without
	case t.text == "no" && before.role == kit && endsClause:
		t.role = broken // "barbell: no"
	case t.text == "just" && before.text != "ive" && len(after) > 0 && slices.Contains([]string{"bought", "got", "added", "sold", "lost"}, after[0]):
		t.role = filler
	case t.role == only && len(after) > 0 && slices.Contains([]string{"go", "goes", "up", "to"}, after[0]):
		t.role = filler // "the dumbbells only go up to 30" does not empty the gym
	}
	return t
}

func (t token) is(roles ...role) bool { return slices.Contains(roles, t.role) }
