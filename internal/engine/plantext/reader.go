package plantext

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// reader goes through the lines once, collecting days of entries for assemble.
type reader struct {
	names *names
	out   Reading
	// source is the text, line by line.
	source []string
	// line is the one being read, and ahead holds those after it.
	line  *line
	ahead []line

	sections   []*section
	spans      []*span
	commons    []common
	commonSize int
	maxes      []writtenMax
	// maxFrom holds, for an exercise, the lift that a percentage of it was said to be of.
	maxFrom  map[string]string
	askedMax []*movement.Movement
	// keyLines holds the line that last set each part of the plan, by its field's name.
	keyLines map[string]int
	// mentions holds the items of each remark that is a list, by its format.
	mentions map[string][]Remark

	span    *span
	day     *section
	entry   *entry
	circuit *circuit
	// waiting is a note that stands above the exercise to come.
	waiting string
	// namedExactly is true after "Plan:", whose words are a name whatever they say.
	namedExactly bool
	// weeksInDays is true when week headings stand under day headings, not over them.
	weeksInDays bool

	// unit is that of a weight that names none, and unitless holds such weights while it is not known.
	unit         measure.Unit
	unitless     []Remark
	unitInferred bool
	// afterTopSet is what a percentage is of when it follows a top set, once the text says.
	afterTopSet workout.Basis
	// slashUnit is that of the 80 in "80/2", once the text says.
	slashUnit string
	// listsAreWeeks is true once the text says that "70/75/80%" is for three weeks.
	listsAreWeeks bool
	// repsFirst counts the lines that seem to give reps before sets.
	repsFirst int
	// What the whole text speaks of, which makes some shapes worth asking about.
	speaksOfWeeks, noGym, bells, runs, lettersSupersets bool
}

func (r *reader) full() bool { return len(r.out.Problems) > maxProblems }

func (r *reader) problem(format string, args ...any) { r.problemAt(r.line.number, format, args...) }

func (r *reader) problemAt(line int, format string, args ...any) {
	switch {
	case len(r.out.Problems) < maxProblems:
		r.out.Problems = append(r.out.Problems, Remark{line, fmt.Sprintf(format, args...)})
	case !r.full():
		r.out.Problems = append(r.out.Problems, Remark{line, "Reading stopped here. Fix the lines above first."})
	}
}

// secondProblem is for a fault that may only follow from another on its line.
func (r *reader) secondProblem(line int, format string, args ...any) {
	if !slices.ContainsFunc(r.out.Problems, func(p Remark) bool { return p.Line == line }) {
		r.problemAt(line, format, args...)
	}
}

func (r *reader) remark(format string, args ...any) { r.remarkAt(r.line.number, format, args...) }

func (r *reader) remarkAt(line int, format string, args ...any) {
	if len(r.out.Remarks) < MaxLines {
		r.out.Remarks = append(r.out.Remarks, Remark{line, fmt.Sprintf(format, args...)})
	}
}

func (r *reader) read(lines []line) {
	lines = r.survey(lines)
	for i := 0; i < len(lines) && !r.full(); i++ {
		r.line, r.ahead = &lines[i], lines[i+1:]
		if r.circuit != nil && r.circuit.endsAt(r.line) {
			r.endCircuit()
		} else if r.circuit != nil && r.circuit.isFollowedBy(r.line) {
			r.remark("This line comes after the rounds on line %d, and is not part of them.", r.circuit.line)
			r.endCircuit()
		}
		if r.line.refused {
			r.openDay().broken = true
			continue
		}
		if r.day == nil && r.line.sees("good morning|afternoon|evening all|team? $") && !r.line.bullet {
			r.note(r.line.words) // which is also an exercise
		} else if l := r.line; !l.done() && !l.sees("then $") && !r.key() && !r.forLine() && !r.weekLine() && !r.repeatLine() && !r.dayLine(l.cursor) && !r.content(l.cursor) && !r.title() {
			r.prose()
		}
		r.note(r.line.note)
		r.sayUnlogged()
	}
	r.endCircuit()
	r.out.Plan.Description = joined(r.out.Plan.Description, "\n", r.waiting)
	r.askUnit()
}

// content reads what stands inside a day.
func (r *reader) content(words cursor) bool {
	return r.circuitLine(words) || r.exercise(words) || r.continuation(words) || r.unnamedRun(words)
}

// unnamedRun reads "6 km easy", which starts a day in a text about running.
func (r *reader) unnamedRun(words cursor) bool {
	return r.runs && r.day != nil && r.day.explicit && len(r.day.entries) == 0 && !words.has("bike|ride|cycle|spin|row|rowing|swim|walk|hike|erg|ski|or") &&
		words.sees("# -? #? k|km|mi|mile|miles", "# x # m|k|km|mi") && r.startRun(words)
}

func (r *reader) startRun(words cursor) bool {
	running := r.names.called("Running")
	if running == nil {
		return false
	}
	e := newEntry(r.line, running)
	e.written = running.Name
	r.addEntry(e)
	r.readWork(e, words)
	r.remark("This names no exercise, and is read as a run.")
	return true
}

// continuation reads more sets or settings for the exercise above.
func (r *reader) continuation(words cursor) bool {
	e, l := r.entry, r.line
	then := words.take("then")
	if words = words.rest(); e == nil || l.apart && len(e.base.groups)+len(e.weeks) > 0 || workStart(words) > 0 {
		return false
	}
	isRest := words.sees("(? rest :? #", "(? # s|sec|min|mins rest|between|after") || words.sees("rest") && words.peek(1).kind == clock
	if !e.spread && l.indent <= e.indent && !then && !words.sees("(? # x #") && (e.superset == "" || !isRest) {
		return false
	}
	if len(e.base.groups) > 0 && e.base.groups[0].set(0).Reps > 0 && !e.m.Timed() && words.sees("# x # m|km|yd|yds|yards|metres|meters") {
		return false // sprints after a lift
	}
	if isRest && e.superset == "" {
		e.trailing = l.number
	}
	if r.readWork(e, words); !e.spread && l.indent <= e.indent && words.has(setLike...) {
		r.remark("This is read as more sets of %s. For another exercise, put its name first.", e.m.Name)
	}
	return true
}

// unitFor is the unit of a weight that names none.
func (r *reader) unitFor(written string) measure.Unit {
	if r.unit == "" {
		r.unitless = append(r.unitless, Remark{r.line.number, written})
	} else if r.unitInferred {
		r.remark("A weight with no unit is read as %s.", r.unit)
	}
	return cmp.Or(r.unit, r.names.Unit)
}

func (r *reader) askUnit() {
	const most = 12
	var places []string
	for _, weight := range r.unitless[:min(len(r.unitless), most)] {
		places = append(places, fmt.Sprintf("%s on line %d", weight.Message, weight.Line))
	}
	if places != nil {
		r.problemAt(r.unitless[0].Line, "Some loads have no unit (%s). Give any percentage its %% sign. For weights, add the line “Units: kg” or “Units: lb”.", strings.Join(places, ", "))
		r.offer(Fix{Label: "They are kg", Add: "Units: kg"}, Fix{Label: "They are lb", Add: "Units: lb"})
	}
}
