package plantext

import (
	"cmp"
	"strconv"

	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// circuit is a heading such as "3 rounds:" or "Superset", and the exercises under it.
type circuit struct {
	line, rounds, rest int
	// on and off are the seconds of each exercise and of the rest after it, in "40s work 20s rest".
	on, off int
	// pair is true of a heading that is most likely for two exercises, and bulleted when its first has a bullet.
	pair, bulleted bool
	// chained is true once an exercise in it starts with "then".
	chained bool
	members []*entry
}

func (c *circuit) endsAt(l *line) bool {
	return len(c.members) > 0 && (l.apart || c.bulleted && !l.bullet && l.indent <= c.members[0].indent)
}

var afterwards = []string{"and? then", "finish|finisher|finally|afterwards|cooldown", "to finish", "cool down", "cash out"}

// isFollowedBy reports whether a line says that it comes afterwards. Among exercises that are chained by "then", it does not.
func (c *circuit) isFollowedBy(l *line) bool {
	return len(c.members) > 1 && !c.chained && l.sees(afterwards...)
}

func (c *circuit) join(e *entry, l *line) {
	c.chained = c.chained || l.sees(afterwards...)
	if c.members = append(c.members, e); len(c.members) == 1 {
		c.bulleted = l.bullet
	}
	e.superset, e.letter = "circuit "+strconv.Itoa(c.line), ""
}

func (r *reader) circuitLine(words cursor) bool {
	c, w := circuit{line: r.line.number}, words
	if superset, _ := w.label(); superset != "" {
		w = words
	}
	w.take("block|part #|a|b|c|d|e :|-|,")
	w.take("do|complete|perform these? as? a?")
	named := w.take("superset|pair|circuit|triset", "tri|giant set")
	if c.pair = w.sees("#|a|b|c|d? $|:|,|-|(|x") && among(w.peek(-1).text, "superset|pair"); named && !w.sees("# rounds|rds|sets|x") {
		w.take("#|a|b|c|d")
	}
	w.take(",|:|-|(")
	if w.take("# rounds|rds of?", "# times through", "# rft") || named && w.take("x # rounds?", "# sets|x") {
		c.rounds = int(w.n)
	}
	if !named && c.rounds == 0 || w.n != float64(int(w.n)) {
		return false
	}
	all := newEntry(r.line, anyExercise)
	w.take(")")
	if timed := w; timed.take(",|-|:? # s|sec|secs|seconds work|on ,|/?") {
		on := timed.n
		if timed.take("# s|sec|secs|seconds rest|off") && on >= 1 {
			c.on, c.off, w = int(on), int(timed.n), timed
		}
	}
	from := w.at
	w.take(",|-? not? for time|quality", ",|-? nft|steady")
	how := w.part(from, w.at).trimmed().text()
	if !w.trimmed().done() && !w.has("rest|between") {
		return false
	}
	r.waiting = joined(r.waiting, "\n", how)
	if r.circuit != nil && len(r.circuit.members)+r.circuit.rounds+r.circuit.rest == 0 {
		r.circuit = nil // "Circuit", and its rounds on the next line
	}
	r.endCircuit()
	r.readWork(all, w.rest())
	if len(all.base.groups)+len(all.weeks) > 0 || all.base.Tempo != "" || all.slot.Rule.Policy != "" {
		r.secondProblem(c.line, "Write only the rounds and the rest here, like “3 rounds, rest 90s”, and each exercise on its own line below.")
	}
	c.rest, r.circuit, r.entry = all.base.RestSeconds, &c, nil
	return true
}

// endCircuit gives each exercise a set for each round.
func (r *reader) endCircuit() {
	c := r.circuit
	if r.circuit = nil; c == nil {
		return
	}
	if len(c.members) == 0 || len(c.members) == 1 && c.rounds == 0 {
		r.secondProblem(c.line, "Put the exercises of this superset or circuit straight below it, with no empty line between them.")
		return
	}
	last := c.members[len(c.members)-1]
	r.remarkAt(c.line, "This covers %s, ending with %s on line %d. An empty line ends it.", prose.Count(len(c.members), "exercise"), last.m.Name, last.line)
	if c.pair && len(c.members) > 2 && !c.bulleted {
		r.secondProblem(c.line, "It is not clear where this superset ends. Put an empty line after it or, if it has more than two exercises, head it “Circuit”.")
	}
	if own := last.base.RestSeconds; own > 0 && c.rest > 0 && own != c.rest {
		r.secondProblem(last.line, "The rest after this exercise is the one between rounds, which line %d gives. Keep one of the two.", c.line)
	}
	last.base.RestSeconds = cmp.Or(last.base.RestSeconds, c.rest)
	for _, e := range c.members {
		if c.on > 0 && len(e.base.groups) == 0 {
			e.base.groups = []group{groupOf(workout.Target{Measures: workout.Measures{Seconds: float64(c.on)}})}
		}
		e.base.RestSeconds = cmp.Or(e.base.RestSeconds, c.off)
		switch groups := e.base.groups; {
		case c.rounds == 0 || e.broken:
		case len(groups) == 0:
			e.base.groups = []group{{count: c.rounds}}
		case len(groups) == 1 && len(groups[0].sets) < 2 && (groups[0].count < 2 || groups[0].count == c.rounds):
			groups[0].count = c.rounds
		default:
			r.secondProblem(e.line, "Line %d gives the rounds, so write one round's work here, like “10 reps”. If this is not in the circuit, put an empty line above it. For rounds that differ, head them only “Circuit”.", c.line)
		}
	}
}

// markRounds finds the exercises that lead straight on to another of their superset, with no rest between.
func (r assembler) markRounds(s *section) {
	for i := 1; i < len(s.entries); i++ {
		e := s.entries[i-1]
		if e.leadsOn = e.superset != "" && e.superset == s.entries[i].superset; e.leadsOn && e.base.RestSeconds > 0 {
			r.remarkAt(e.line, "In a superset or circuit the rest timer runs only after the last exercise of each round.")
		}
	}
}
