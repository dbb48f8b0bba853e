package spoken

import (
	"strings"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// meaning is what a number measures.
type meaning string

const (
	bare     meaning = ""
	weight   meaning = "weight"
	reps     meaning = "number of reps"
	sets     meaning = "number of sets"
	duration meaning = "time"
	distance meaning = "distance"
	effort   meaning = "RPE"
)

// quantity is a number and what was said around it.
type quantity struct {
	value   float64
	meaning meaning
	unit    measure.Unit
	// link is the word that led to it: x, for, at, with, in, of or rpe.
	link string
	// named means a name follows at once, as in "12 pull-ups".
	named bool
	// from and to are its place among the words.
	from, to int
}

// scanner sorts the words of a phrase into quantities, marks and the exercise's name.
type scanner struct {
	words []string
	at    int

	quantities []quantity
	// marks holds the side, the kind and the band. kinds counts the different kinds that were named.
	marks    workout.Measures
	kinds    int
	eachSide string
	// name holds the other words, of which lead came before the first number.
	name []string
	lead int
}

func (s *scanner) peek(ahead int) string {
	if at := s.at + ahead; at >= 0 && at < len(s.words) {
		return s.words[at]
	}
	return ""
}

// accept moves past the words if they come next.
func (s *scanner) accept(words ...string) bool {
	for i, word := range words {
		if s.peek(i) != word {
			return false
		}
	}
	s.at += len(words)
	return true
}

func (s *scanner) scan() error {
	for s.at < len(s.words) {
		word := s.peek(0)
		if strings.HasPrefix(word, "-") || strings.HasPrefix(word, "−") {
			return unreadable("A number cannot be negative: give assistance as a positive weight")
		}
		if kind := s.marks.Kind; s.accept(",") || s.mark() {
			if s.marks.Kind != kind {
				s.kinds++
			}
			continue
		}
		found, err := s.quantity()
		switch {
		case err != nil:
			return err
		case found:
		case oneOf(word, "left right"):
			return unreadable("It names both sides: give each its own set, or name neither")
		case isDigits(word) && !s.atName():
			return unreadable("%q is not a number", word)
		default:
			if s.name = append(s.name, word); len(s.quantities) == 0 {
				s.lead++
			}
			s.at++
		}
	}
	return nil
}

// mark reads a side, a band or a kind of set.
func (s *scanner) mark() bool {
	side := movement.Side(s.peek(0))
	switch {
	case s.band():
	case side.One() && s.marks.Side != side.Opposite():
		s.marks.Side = side
		s.at++
		if oneOf(s.peek(0), "side arm hand") && s.peek(1) != "plank" || s.peek(0) == "leg" && !oneOf(s.peek(1), "press curl extension raise") {
			s.at++
		}
	case s.accept("warm", "up"), s.accept("warm", "ups"), s.accept("warmup"), s.accept("warmups"), s.accept("warmed", "up"):
		s.marks.Kind = workout.Warmup
	case s.accept("drop", "set"), s.accept("dropset"), s.accept("drop-set"):
		s.marks.Kind = workout.Drop
	case s.accept("to", "failure"), s.accept("till", "failure"), s.accept("failure"), s.accept("failed"), s.accept("missed"):
		s.marks.Kind = workout.Failure
	case oneOf(s.peek(0), "each per both") && oneOf(s.peek(1), "side sides arm arms leg legs hand"):
		s.eachSide = s.peek(0) + " " + s.peek(1)
		s.at += 2
	default:
		return false
	}
	return true
}

// atName reports whether the next number belongs to a name, as in "one arm row" but not "12 leg raises".
func (s *scanner) atName() bool {
	return oneOf(s.peek(0), "90/90 21s") || s.peek(1) == "degree" || (oneOf(s.peek(0), "one two 1 2") && startsName(s.peek(1)) && s.peek(1) != "point")
}

// quantity reads a linking word, a number and its unit, and moves on only if there is a number.
func (s *scanner) quantity() (found bool, err error) {
	start := s.at
	q := quantity{link: s.link()}
	if found, err = s.amount(&q); !found || err != nil {
		s.at = start
		return false, err
	}
	if err := s.misleading(q, s.peek(start-s.at-1)); err != nil {
		return false, err
	}
	q.named, q.from, q.to = s.nameFollows(), start, s.at
	s.quantities = append(s.quantities, q)
	return true, nil
}

// misleading refuses a number that would otherwise pass for a weight.
func (s *scanner) misleading(q quantity, before string) error {
	perSide := oneOf(s.peek(0), "each per a") && s.peek(1) == "side"
	switch next := s.peek(0); {
	case next == "plates":
		return unreadable("Plates differ, so give the weight of the whole bar")
	case oneOf(next, "% percent watts w bpm cal cals calories kcal mph kph kmh pace stone laps lengths"):
		return unreadable("A set cannot hold %s %s", measure.Number(q.value), next)
	case q.link == "" && oneOf(before, "level zone speed resistance"):
		return unreadable("A set cannot hold %s %s", before, measure.Number(q.value))
	case perSide && (q.meaning == weight || oneOf(s.peek(2), "for x by")):
		return unreadable("Give the whole bar or one dumbbell, not the weight on each side")
	}
	return nil
}

func (s *scanner) link() string {
	if s.accept("at", "rpe") || s.accept("@", "rpe") || s.accept("rpe") {
		_ = s.accept("of")
		return "rpe"
	}
	link := map[string]string{
		"x": "x", "by": "x", "times": "x", "for": "for", "at": "at", "@": "at",
		"with": "with", "plus": "with", "+": "with", "in": "in", "of": "of",
	}[s.peek(0)]
	if link != "" {
		s.at++
		_ = s.accept("the")
	}
	return link
}

func (s *scanner) amount(q *quantity) (found bool, err error) {
	if count := map[string]float64{"single": 1, "double": 2, "triple": 3}[s.peek(1)]; count > 0 && s.peek(0) == "a" && !startsName(s.peek(2)) {
		s.at += 2
		q.value, q.meaning = count, reps
		return true, nil
	}
	if strings.Contains(s.peek(0), ":") {
		return true, s.clock(q)
	}
	if size, _ := measure.Seconds(1, s.peek(1)); size == 60 && isDigits(s.peek(0)) && strings.ContainsAny(s.peek(0), ".,") {
		// "8.30 minutes" is asked about here as it is in a box.
		if _, err := measure.InMinutes().Read(s.peek(0) + " min"); err != nil {
			return false, err
		}
	}
	if s.atName() {
		return false, nil
	}
	value, paired, ok := s.number()
	if !ok {
		return false, nil
	}
	q.value = value
	s.unit(q)
	if q.meaning == bare && q.link == "in" && paired && int(value)%100 < 60 {
		q.value, q.meaning = value-float64(int(value)/100*40), duration // "in eight thirty"
	}
	return true, nil
}

func (s *scanner) nameFollows() bool {
	next := s.peek(0)
	return next != "" && !isNumber(next) &&
		!oneOf(next, ", x by times for at @ with plus + in of on rpe to left right warm warmup drop failed missed each per")
}
