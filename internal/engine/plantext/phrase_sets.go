package plantext

import (
	"math"
	"slices"
	"strings"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

const (
	// manySets and manyReps are so many that the number is as likely a weight.
	manySets = 11
	manyReps = 31
	maxRPE   = 10
	// longestSet is in seconds. More is a misreading, such as of the "HR" in "9 HR push-ups".
	longestSet = 2 * 60 * 60
	longEffort = 15 * 60
)

const testRemark = "This is a test: its best set becomes the lift's training max."

// setLike holds the shapes that can only be sets.
var setLike = []string{"# x #|amrap|amap|max|failure", "x #", "# sets|set of", "# singles|doubles|triples", "%|kg|lb x"}

var repWords = map[string]float64{
	"single": 1, "singles": 1, "double": 2, "doubles": 2, "triple": 3, "triples": 3, "fours": 4, "fives": 5, "sixes": 6, "eights": 8, "tens": 10,
}

func single(value float64) term { return term{values: []float64{value}} }

// scheme reads sets and reps in any of their shapes.
func (p *phrase) scheme() bool {
	if p.wordScheme() {
		return true
	}
	if afterBracket := p.peek(-1).text == ")"; p.sees("x #|amrap|max") && p.take("x") {
		t, ok := p.term(false)
		if !ok {
			return p.fail("")
		}
		if p.now.hasAmount() {
			return p.count(t)
		}
		if afterBracket && p.now.isEmpty() && p.last().hasAmount() {
			return p.ladders(t)
		}
		p.now.named = true
		return p.amount(t)
	}
	a, ok := p.term(p.now.isEmpty() || p.now.count > 0 && !p.now.hasAmount())
	if !ok {
		return false
	}
	chain := []term{a}
	for len(chain) < 4 && (p.sees("x") || a.unit == percent && len(chain) == 1 && p.sees("/ #")) {
		next := p.cursor
		next.at++
		t, ok := next.term(true)
		if !ok {
			break
		}
		chain, p.cursor = append(chain, t), next
	}
	switch len(chain) {
	case 1:
		if p.sees("x (") {
			return p.fail("Write what is in brackets out as groups of sets: “4x200 m, 4x200 m” or “1x10, 1x8, 1x6”.")
		}
		return p.alone(a)
	case 2:
		return p.pair(a, chain[1])
	case 3:
		return p.triple(a, chain[1], chain[2])
	}
	return p.fail("")
}

// ladders is the "x3" of "(1,2,3) x3".
func (p *phrase) ladders(t term) bool {
	g := p.last()
	if len(g.sets) < 2 || g.count > 0 || !t.isCount() || t.first() > plan.MaxSets {
		return p.fail("")
	}
	g.sets = slices.Repeat(g.sets, int(t.first()))
	return true
}

// wordScheme reads the shapes that are mostly words: "top set of 5", "3 doubles", "sets of 8", "twice".
func (p *phrase) wordScheme() bool {
	const buildTo = "work|build|ramp up? to # kg|lb|lbs|%?"
	from := p.at
	switch {
	case p.take("( # % / # ) #"):
		return p.triple(term{values: []float64{p.tokens[from+1].value}, unit: percent}, single(p.tokens[from+4].value), single(p.n))
	case p.take("( # / # ) #"):
		return p.slashed(term{values: []float64{p.peek(-5).value, p.peek(-3).value}, text: p.part(from, p.at).text()}, p.n)
	case p.now.isEmpty() && p.last().counted() && !p.last().hasLoad() && p.sees(buildTo+" $|,") && p.take(buildTo):
		return p.fail("Give the last set its load, like “2x5, 2x3, 1x3 @100kg”, or each set its own.")
	case p.now.isEmpty() && p.take("work|build|ramp up? to", "up to"), p.at == 0 && p.sees("to #|a") && p.take("to"):
		p.note("work up to it")
		p.now.named = true
	case p.take("a|1|one? top|heavy set of|:?"):
		if p.now.named = true; !p.sees("# x") {
			p.add(group{count: 1})
		}
	case p.sees("a heavy # $|,|(") && p.peek(2).value <= maxRPE && p.take("a heavy #"):
		p.note(p.part(from, p.at).text())
		return p.count(single(1)) && p.amount(single(p.n))
	case p.take("a? top|heavy single|double|triple"):
		p.note(p.part(from, p.at).text())
		return p.count(single(1)) && p.amount(single(repWords[p.peek(-1).text]))
	case p.take("test|find? a? new? # rm test?", "test|find? a? new? # rep max test?"):
		if p.note(p.part(from, p.at).text()); p.e.m != anyExercise && (p.n == 1 || p.part(from, p.at).has("test")) {
			p.w.Test = true
			p.r.remark(testRemark)
		}
		return p.count(single(1)) && p.amount(single(p.n)) && p.add(groupOf(workout.Target{Measures: workout.Measures{RPE: maxRPE}}))
	case p.peek(0).kind == number && repWords[p.peek(1).text] > 0 && !p.sees("# single|double|triple"):
		p.at += 2
		return p.count(single(p.peek(-2).value)) && p.amount(single(repWords[p.peek(-1).text]))
	case p.take("sets :"):
		t, ok := p.term(false)
		return ok && p.count(t) || p.fail("")
	case p.take("reps|hold|time|duration|distance :", "sets of"):
		p.now.open = p.peek(-1).text == "of"
		t, ok := p.term(true)
		return ok && p.amount(t) || p.fail("")
	case p.take("set # :"):
		p.now.named = true
	case p.now.isEmpty() && p.last().hasAmount() && p.take("# times through?"):
		return p.count(single(p.n))
	case p.take("twice through?"):
		return p.count(single(2))
	default:
		return false
	}
	return true
}

func (p *phrase) alone(t term) bool {
	switch {
	case t.isLoad():
		return p.weigh(t, false)
	case t.unit == sets:
		if p.count(t); p.take("of|à") || p.now.count > 0 && p.sees(": #") && p.take(":") {
			next, ok := p.term(true)
			return ok && p.amount(next) || p.fail("")
		}
		return true
	case t.unit == bare && p.now.isEmpty() && p.sees("warm ups", "warmups", "warm up sets", "warmup sets"):
		return p.fail("Give warm-up sets their reps, like “%sx8 warm-up”, or leave them out and Rerack adds its own.", t.figures())
	case t.unit != bare, len(t.values) == 2 && p.r.slashUnit != "":
	case p.take("times"):
		if p.now.hasAmount() {
			return p.count(t)
		}
	case p.now.hasAmount() && t.first() > maxRPE && !p.e.m.Timed() && (p.atBreak() || p.sees("@|rpe|rest")), p.sees("# x #") && t.first() > maxRPE && !p.now.hasAmount():
		return p.weigh(t, false)
	case p.weekMarks > 0 && p.now.isEmpty() && p.atBreak() && len(t.values) == 1:
		return p.fail("Say what it is: “%s reps”, “%[1]s sets”, “@%[1]skg” or “@%[1]s%%”.", t.text)
	}
	return p.amount(t)
}

func (p *phrase) pair(a, b term) bool {
	const oftenReps, mostSets, longDistance = 8, 30, 4000
	if p.e.m.PerSide && len(b.values) == 2 && b.first() == b.values[1] && a.isCount() && a.first() != 2 {
		b.values, p.e.eachSide = b.values[:1], true // "3x8/8"
	}
	switch {
	case b.unit == mass && p.sees("#"):
		return p.fail("Put the unit after its number: “%sx%s @%s%s”.", a.text, measure.Typed(b.first()), p.peek(0).text, b.mass)
	case a.unit == bare && len(a.values) == 2 && b.isCount():
		return p.slashed(a, b.first())
	case b.unit == mass && p.last().hasAmount():
		return p.fail("For two dumbbells give the weight of one: “@%s”. More sets need their reps: “2x8 @%[1]s”.", b.text)
	case b.isLoad():
		return p.fail("Write sets x reps, then the load: “1x%s @%s” for one set, or “%[1]sx5 @%[2]s” for %[1]s sets of 5.", a.text, b.text)
	case a.isLoad():
		return p.weighed(a, b, nil)
	case b.unit == bare && (a.unit == seconds && a.first() >= longEffort || a.unit == metres && a.first() >= longDistance):
		return p.fail("If it is %s times a week, write “%s” under each of its days, or head it like “Tue/Fri”. For one workout write “%[1]sx%[2]s”.", b.text, a.text)
	case b.unit == sets, a.unit != bare && a.unit != sets:
		return p.amount(a) && p.count(b)
	case !a.isCount() && len(a.values) == 1 && a.top == 0, a.isCount() && a.unit == bare && a.first() > mostSets && b.unit <= reps:
		return p.weighed(a, b, nil)
	case p.mayBeRepsFirst(a, b):
		written := p.raw[a.start:p.peek(-1).end]
		p.fixes = []Fix{{Label: b.text + " sets of " + a.text, Old: written, New: b.text + " sets of " + a.text}, {Label: a.text + " sets of " + b.text, Old: written, New: a.text + " sets of " + b.text}}
		return p.fail("Write “%s sets of %s”, or “%[2]s sets of %[1]s”, or for a weight “1x%[2]s @%[1]skg”. A tempo is written “tempo 3-0-X-1”.", a.text, b.text)
	}
	if a.unit == bare && b.unit == bare && a.first() >= oftenReps && b.first() < oftenReps && !p.sees("@|at") {
		p.r.remark("The first number is read as the sets, and the second as the reps.")
	}
	if next := p.cursor; p.e.m.PerSide && b.unit == bare && next.take("+ #") && next.n == b.first() {
		p.cursor, p.e.eachSide = next, true // "3x10+10"
	}
	g, ok := p.amountOf(b)
	if !ok || !a.isCount() {
		return p.failed || p.count(a)
	}
	if g, ok = g.with(group{count: int(a.first())}); !ok || len(b.values) > 1 && p.r.speaksOfWeeks && !strings.Contains(b.text, ",") {
		return p.fail("%s", listAdvice)
	}
	return p.add(g)
}

// mayBeRepsFirst is true of "12x3" and, in a text that has several such, of "8x3" too.
func (p *phrase) mayBeRepsFirst(a, b term) bool {
	return a.isCount() && a.unit == bare && b.unit == bare &&
		(a.first() >= manySets && !p.sees("@|at # kg|kgs|lb|lbs|%") || p.r.repsFirst > 1 && b.isCount() && a.first() > b.first())
}

// putsRepsFirst reports whether a line has a pair like "12x3", with no load that would make it twelve sets.
func putsRepsFirst(c cursor) bool {
	const fewSets = 5
	c.at = c.find("# x #")
	first := c.peek(0).value
	return c.take("# x #") && first >= manySets && first < manyReps && c.n <= fewSets && c.sees("$|(|,")
}

// slashed is "80/2x3": a load, its reps and their sets, in a text that says so.
func (p *phrase) slashed(t term, count float64) bool {
	if t.first() < manyReps && (p.r.slashUnit == "" || t.first() <= maxRPE) {
		return p.fail("Reps for each side are written once, like “3x5 each side”, and two sets that differ like “1x10, 1x8”.")
	}
	if p.sees("+ #") {
		return p.fail("%s", complexHow)
	}
	if p.r.slashUnit == "" {
		p.unitless = true
		return p.fail("If these are load/reps, add the line “Load/reps: %%” or “Load/reps: kg”, which holds for the whole text. Or write “%sx%s @%s%%”.", measure.Typed(count), measure.Typed(t.values[1]), measure.Typed(t.first()))
	}
	load := term{values: t.values[:1], unit: percent}
	if unit, ok := measure.ParseUnit(p.r.slashUnit); ok {
		load.unit, load.mass = mass, unit
	}
	return p.weighed(load, single(t.values[1]), new(single(count)))
}

func (p *phrase) triple(a, b, c term) bool {
	switch {
	case a.isLoad() || a.unit == bare && a.first() >= manySets && len(a.values) == 1 && c.isCount():
		p.r.remark("A load followed by two numbers is read as load x reps x sets.")
		return p.weighed(a, b, &c)
	case a.isCount() && (c.isLoad() || c.unit == bare && c.first() >= manyReps):
		return p.pair(a, b) && p.weigh(c, false)
	}
	return p.fail("")
}

// weighed is "100kg x 5" or "100kg x 5 x 3".
func (p *phrase) weighed(load, amount term, count *term) bool {
	if last := p.last(); load.unit == bare && last.count > 0 && last.hasAmount() && !last.hasLoad() && last.set(0).RPE == 0 {
		return p.fail("If it is a tempo, write “tempo 3-1-X-0”. If it is a set, write it like “1x5 @100kg”.")
	}
	if p.weigh(load, false); p.failed {
		return true
	}
	if amount.unit == sets {
		return p.count(amount)
	}
	return p.amount(amount) && (count == nil || p.count(*count))
}

func (p *phrase) count(t term) bool {
	switch {
	case t.isCount():
		return p.add(group{count: int(t.first())})
	case t.top > t.first():
		return p.fail("Choose one number of sets, such as “%sx10”.", measure.Typed(t.first()))
	}
	return p.fail("")
}

func (p *phrase) amount(t term) bool {
	if len(t.values) == 2 && (p.now.count == 0 || p.now.hasAmount()) {
		return p.slashed(t, 1)
	}
	g, ok := p.amountOf(t)
	switch {
	case !ok:
		return true
	case t.shortM && p.now.count == 0 && t.first() < 100:
		return p.fail("Write “%s min” or “%[1]s m”.", measure.Typed(t.first()))
	}
	return p.add(g)
}

// amountOf is the reps, time or distance of a set.
func (p *phrase) amountOf(t term) (g group, ok bool) {
	most := max(slices.Max(t.values), t.top)
	switch {
	case t.isLoad() || t.unit == sets || t.top > 0 && t.top < t.first() || slices.Min(t.values) <= 0 && t.top == 0 && !t.amrap || t.plus && t.unit > reps,
		t.unit <= reps && slices.ContainsFunc(append(t.values, t.top), func(v float64) bool { return v != math.Trunc(v) }):
		p.fail("")
	case t.unit == seconds && most >= longestSet && !p.e.m.Timed() && p.e.m != anyExercise:
		p.fail("%s is too long for a set of this exercise. If it is reps, write “1x10”, and any other words after //.", t.text)
	case strings.HasSuffix(t.text, "'") && most >= longEffort && p.e.m.Category != movement.Cardio && !p.sees("s"):
		p.fail("Write “%s min” or “%[1]s ft”.", measure.Typed(most/60))
	case t.text == "21s" && !p.e.m.Timed():
		p.fail("21s are 21 reps a set: “2x21”. For a time, write “21 sec”.")
	case p.sees("cal|cals|calories"):
		p.fail("")
	case t.unit == seconds && strings.HasSuffix(t.text, `"`) && !p.e.m.Timed() && p.now.count == 0:
		p.fail("For a time write “%s s”. For a height, write the reps and then the height as a note: “3x5 // %s”.", measure.Typed(most), t.text)
	case t.unit == bare && p.e.m.Timed() && (most >= manyReps || !p.e.mayBeRow()): // which checkRowing asks about
		p.fail("Give %s its unit: “%[1]s s”, “%[1]s min”, “%[1]s m”, “%[1]s km”, “%[1]s mi”, “%[1]s reps” or “@%[1]skg”. If it counts the efforts, write “%[1]s sets”.", t.figures())
	case t.unit == bare && most >= manyReps && p.last().hasAmount() && p.now.isEmpty():
		p.fail("A load stands beside its sets, with its unit: “3x5 @%skg”. A number that is only for reference goes after //.", measure.Typed(most))
	case t.unit == bare && most >= manyReps && (p.e.m.NeedsWeight() || len(t.values) > 1):
		p.fail("%s could be reps or a load. Write “1x%[1]s reps”, or sets x reps and then the load: “3x2 @%[1]s%%”, “3x2 @%[1]skg”. A max goes on its own line: “Max: Squat 140 kg, Bench 100 kg”.", measure.Typed(most))
	case t.shortM && (most <= 5 || p.e.m.Tracking == movement.Time && most < 10):
		p.fail("Write “%s min” or “%[1]s m”.", measure.Typed(most))
	}
	if p.failed {
		return g, false
	}
	g.plus, g.bare = t.plus, t.unit == bare
	for _, value := range t.values {
		set := workout.Target{AMRAP: t.amrap}
		switch t.unit {
		case seconds:
			set.Seconds = value
		case metres:
			set.Metres = value
		default:
			set.Reps, set.RepsMax = int(value), int(t.top)
		}
		g.sets = append(g.sets, set)
	}
	if t.unit > reps {
		p.lowEnd(t, "")
	}
	return g, true
}

// lowEnd keeps in the note a range of which a set can hold only one number.
func (p *phrase) lowEnd(t term, before string) {
	if t.top > 0 {
		p.note(before + t.text)
		p.r.remark("Of a range of loads, efforts, times or distances, the first number is used and the range is kept as a note.")
	}
}

// quality reads what kind of sets they are.
func (p *phrase) quality() bool {
	from, whole := p.at, p.now.hasAmount()
	of := func(m workout.Measures) bool { return p.add(groupOf(workout.Target{Measures: m})) }
	switch {
	case whole && p.sees("in|over") && p.secondMeasure():
	case p.take("for|to|as? a? warm up|ups sets? :?", "for|to|as? a? warmup|warmups|wu :?", "w / u"):
		return of(workout.Measures{Kind: workout.Warmup})
	case p.take("cool down", "cooldown|cd", "c / d", "back off|offs|down|downs sets|set? :?", "backoff|backoffs|backdown|backdowns sets|set? :?"):
		p.now.named, p.e.backsOff = true, p.e.backsOff || strings.HasPrefix(p.tokens[from].text, "back")
		p.note(p.part(from, p.at).trimmed().text())
	case whole && len(p.w.groups) == 1 && p.take("drop after each set?"):
		p.now.between = true
		return of(workout.Measures{Kind: workout.Drop})
	case whole && p.sees("drop $|,|left|right|both") && p.take("drop"):
		return of(workout.Measures{Kind: workout.Drop})
	case p.take("not to failure"):
		p.note("not to failure")
	case p.take("all? to failure"):
		return of(workout.Measures{Kind: workout.Failure})
	case whole && p.sees("left|right|both $|,") && p.take("left|right|both"):
		return of(workout.Measures{Side: movement.Side(p.peek(-1).text)})
	case p.last().set(0).Reps > 0 && p.take("last set? is? amrap", "amrap on? the? last set?"):
		p.last().plus = true
	case p.take("each|ea|per|a|/ side|leg|arm|way|direction|s", "on each side|leg|arm", "e / s|l", "l /|+ r", "es"), whole && p.glued(0) && p.take("e"), (whole || p.now.hasLoad()) && p.sees("each|ea $|,|(|)|@|with|.") && p.take("each|ea"):
		if among(p.peek(from-p.at-1).text, "kg|kgs|lb|lbs") && p.e.m.Implement == movement.OnBarbell && !p.e.m.PerSide && !among(p.peek(-1).text, "arm|leg") {
			p.fail("Give the whole weight, with the bar: “3x5 @100kg”.")
			break
		}
		// "20 kg each" is about the dumbbells.
		if p.e.eachSide = !among(p.peek(from-p.at-1).text, "kg|kgs|lb|lbs"); !p.e.eachSide && p.peek(-1).text == "side" {
			p.keepCue(p.part(from, p.at).text())
		} else if !p.e.m.PerSide {
			p.note(p.part(from, p.at).text())
		}
	case p.last().hasLoad() && p.take("in? each|per hand"):
		p.note("each hand")
	case !p.last().hasLoad() && p.take("@|at? bw|bodyweight only?", "@|at? body|no weight only?", "unweighted|unloaded"):
		p.w.change.unloaded = p.w != &p.e.base && len(p.w.groups)+len(p.before) == 0 && !p.has("# kg|kgs|lb|lbs|%")
		p.note("body weight")
	default:
		return false
	}
	return true
}

// secondMeasure is the end of "5 km in 25 min".
func (p *phrase) secondMeasure() bool {
	next := p.cursor
	next.at++
	t, ok := next.term(false)
	set := &p.now.sets[0]
	switch {
	case !ok || len(t.values)+len(p.now.sets) > 2 || t.top > 0:
		return false
	case t.unit == seconds && set.Seconds == 0 && p.sees("in"):
		set.Seconds = t.first()
	case t.unit == metres && set.Metres == 0 && p.sees("over"):
		set.Metres = t.first()
	default:
		return false
	}
	p.cursor = next
	return true
}
