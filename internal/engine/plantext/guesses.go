package plantext

import (
	"slices"
	"strings"

	"rerack/internal/engine/movement"
)

// The grammar gives each word of an exercise's line a meaning. What it cannot see is what layout implies and what a text leaves unsaid.
// Any reading of those is a guess, so it is said, however likely it is.

const (
	namesRead  = "Names are read like this: %s."
	cuesKept   = "These words are only a note, and change nothing: %s."
	weeksApart = "A week does not build on the one before it. Its change, and whatever it leaves out, start from the exercise's own line."
)

// mention adds an item to a remark that lists all of its kind, so that many small guesses take little room.
func (r *reader) mention(line int, format, item string) {
	r.mentions[format] = append(r.mentions[format], Remark{line, item})
}

// keepCue makes a note of words that the person did not put after //, and says so.
func (p *phrase) keepCue(words string) {
	p.note(words)
	p.r.mention(p.r.line.number, cuesKept, "“"+clip(words)+"”")
}

func (r assembler) sayMentions() {
	const mostInOne = 12
	for _, format := range []string{namesRead, cuesKept} {
		var items []string
		lines := map[string][]int{}
		for _, m := range inOrder(r.mentions[format]) {
			if lines[m.Message] == nil {
				items = append(items, m.Message)
			}
			lines[m.Message] = append(lines[m.Message], m.Line)
		}
		for some := range slices.Chunk(items, mostInOne) {
			for _, item := range some {
				r.remarkAt(lines[item][0], format, strings.Join(some, ", "))
			}
		}
	}
}

// sayLayout tells where a day was taken to start and end, and which of its lines were taken to belong together.
func (r assembler) sayLayout(s *section) {
	for i := 1; i < len(s.entries); i++ {
		e, last := s.entries[i], s.entries[i-1]
		paired := e.superset != "" && e.superset == last.superset
		if e.trailing > 0 && (paired && last.trailing == 0 || i == len(s.entries)-1 && s.entries[0].trailing == 0) {
			r.remarkAt(e.trailing, "This is only for %s. For more exercises, start it with “For this day:” or “For all:”.", e.m.Name)
		}
		if last.line == e.line {
			continue
		}
		if e.apart && !last.apart && last.superset == "" && e.superset == "" && !last.spread {
			r.remarkAt(e.line, "This follows an empty line, and is read as more of the same day. For another day, put a heading above it.")
		}
		if !paired && (last.line != s.line || !s.explicit) && e.looksTiedTo(last) {
			r.remarkAt(e.line, "This is not read as a superset with the exercise above. For that, label them “A1” and “A2”.")
		}
	}
}

// looksTiedTo reports whether an exercise is set off as going with the one above: by its label, a mark or its indent.
func (e *entry) looksTiedTo(last *entry) bool {
	switch label := strings.Trim(e.mark, "-*.:() "); {
	case e.superset != "":
		return !strings.HasSuffix(label, "1") && !strings.HasSuffix(strings.ToLower(label), "a") && lineOf(e.mark+" x").labelled()
	case last.pointsOn, e.indent > last.indent+1, strings.HasPrefix(e.written, "&"):
		return true
	case e.mark == last.mark:
		return len(label) == 1 && !strings.ContainsAny(label, "+>")
	default:
		return among(strings.ToLower(label), "and|>|→|↳")
	}
}

// sayDefaults tells what was filled in where an exercise's lines say nothing.
func (r assembler) sayDefaults(e *entry, held []int, length int) {
	const longSet = 3 * 60
	if len(e.base.groups) == 0 {
		return
	}
	g := e.base.groups[0]
	if len(e.base.groups) == 1 && len(g.sets) == 1 && g.hasAmount() && !g.counted() && !g.open && len(e.weeks) == 0 && g.set(0).Reps != 1 && e.m.Category != movement.Cardio && g.set(0).Seconds < longSet {
		r.remarkAt(e.line, "This gives no number of sets, so it is one set.")
	}
	for week, w := range e.weeks {
		next := e.weeks[week+1]
		ends := next == nil && week > 1 && week < length && (held == nil || slices.Contains(held, week+1))
		if len(w.groups) > 0 && (ends || next != nil && !next.Skip && g.hasLoad() && w.parts().load && !next.parts().load) {
			r.remarkAt(w.line, weeksApart)
		}
	}
}

// sayBareEffort speaks up about "@8" where it could be a dumbbell's weight.
func (p *phrase) sayBareEffort() {
	if p.e.m.Implement == movement.Dumbbells && !p.last().hasLoad() {
		p.r.remark("A number up to 10 after @ is read as an RPE. For a weight, give its unit.")
	}
}

// sayUnlogged speaks up about a whole line that was made a note, though it reads like work, a table's row or a day's heading.
func (r *reader) sayUnlogged() {
	if !r.line.done() || r.line.note == "" {
		return
	}
	words := lineOf(r.line.note).cursor
	if _, isDay := readHeading(new(words)); isDay || words.has(setLike...) || strings.Contains(r.line.note, "\t") {
		r.remark("This note speaks of sets, loads or a day, and changes none of them.")
	}
}
