package plantext

import (
	"maps"
	"slices"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// load reads a load or an effort that a word or a sign announces.
func (p *phrase) load() bool {
	next := p.cursor
	switch {
	case p.take("@|at|in? zone|z #"):
		return p.add(groupOf(workout.Target{HRZone: int(p.n)}))
	case p.sees("@|at? - # %") && (p.sees("@|at") || p.glued(1)), p.sees("@|at? minus # %"):
		p.take("@|at? -|minus # %")
		return p.backOff(p.n)
	case next.take("@|at? rpe|rir :|@|of?"):
		inReserve := p.part(p.at, next.at).has("rir")
		if t, ok := next.term(true); ok {
			p.cursor = next
			return p.effort(t, inReserve)
		}
		return false
	}
	if p.last().hasAmount() && !p.last().hasLoad() && p.sees("@|at|with 2 x # kg|kgs|lb|lbs $|,|dbs|dumbbells|kbs") && p.e.m.Implement != movement.OnBarbell {
		p.take("@|at|with 2 x")
		t, _ := p.term(false)
		p.note("each hand")
		return p.weigh(t, true)
	}
	if next.sees("start|starting at|with|@? +? #") && p.last().hasAmount() && !p.last().hasLoad() {
		p.note(p.peek(0).text + " weight")
		next.take("start|starting at|with|@? +?")
		t, _ := next.term(false)
		p.cursor = next
		return (t.unit == bare || t.isLoad()) && p.weigh(t, true) || p.fail("")
	}
	sign := next.take("@|at|à|with|w|holding|using|dbs the|a? +?", "weight|load :? +?", "+")
	signed := next
	lead := p.peek(0).text
	t, ok := next.term(false)
	switch {
	case !ok || t.unit != bare && !t.isLoad() && !next.sees("in reserve"):
		return false
	case next.take("rir|rpe", "in reserve") && !next.sees("#"):
		p.cursor = next
		return p.effort(t, p.peek(-1).text != "rpe")
	case lead == "+" && t.unit == mass && p.e.m.NeedsWeight() && p.e.m.Load != movement.Added:
		p.cursor = next
		return p.fail("Write the whole weight, like “3x5 @100kg”. A rise is “add 2.5 kg each time”, or for one week “Week 2: +2.5 kg”.")
	case !sign || next.peek(-1).text == "rpe" || lead == "+" && t.unit != mass && (t.unit != bare || p.e.m.Load != movement.Added || p.glued(0) || !p.glued(1) || !next.sees("$|,|@|rest")):
		return false
	case next.sees("x") && (t.unit != bare || t.first() > maxRPE) && !p.now.hasAmount(), sign && among(lead, "with|w") && next.sees("x #"):
		p.cursor = signed
		return true
	}
	tight := p.glued(1)
	p.cursor = next
	switch {
	case t.unit != bare || among(lead, "weight|load|+") || t.first() > maxRPE:
		return p.weigh(t, lead == "@")
	case lead == "@" && (tight || t.first() > maxRPE/2):
		p.sayBareEffort()
		return p.effort(t, false)
	}
	if len(t.values) > 2 {
		return p.fail("Write “tempo %s” for a tempo, or “RPE %[1]s” for each set's effort.", t.text)
	}
	return p.fail("Write “RPE %s” for an effort, or “@%[1]skg” or “@%[1]slb” for a weight.", t.figures())
}

func (p *phrase) effort(t term, inReserve bool) bool {
	if t.unit > reps || t.plus || t.amrap || max(t.first(), t.top) > maxRPE {
		return p.fail("An effort is up to 10: “RPE 8” or “2 RIR”.")
	}
	var g group
	for _, value := range t.values {
		if inReserve {
			value = maxRPE - value
		}
		g.sets = append(g.sets, workout.Target{Measures: workout.Measures{RPE: value}})
	}
	p.lowEnd(t, map[bool]string{false: "RPE ", true: "RIR "}[inReserve])
	return p.add(g)
}

// backOff is "-10%", which is off the one top set before it.
func (p *phrase) backOff(by float64) bool {
	if earlier := len(p.before) + len(p.w.groups); earlier != 1 && (earlier > 0 || !p.e.again) || by >= 100 || !p.now.hasAmount() && !p.sees("x #", "for? # x #") {
		return p.fail("%s", backOffAdvice)
	}
	p.take("for")
	return p.add(groupOf(workout.Target{Percent: 100 - by, PercentOf: workout.OfTopSet}))
}

// weigh adds a weight or a percentage. With sure, an @ stood before it.
func (p *phrase) weigh(t term, sure bool) bool {
	const lightest = 30
	var set workout.Target
	switch {
	case t.plus || t.amrap || t.first() <= 0 || t.top > 0 && t.top < t.first():
		return p.fail("")
	case len(t.values) > 1 && len(p.now.sets) < 2 && (p.r.speaksOfWeeks || p.now.count != len(t.values)):
		return p.fail("%s", listAdvice)
	case t.unit == percent && (p.e.m.Category == movement.Cardio || p.sees("of? max|maximum? hr|hrmax|mhr|heart|ftp|effort|speed|incline|grade")) && !p.sees("tm", "of top"):
		return p.fail("A percentage is of a weight. For a share of your heart rate or power write a zone, like “4x4 min zone 4”, and put the percentage after //.")
	case t.unit == percent:
		if set.PercentOf = p.basis(); t.first() < lightest && !sure {
			return p.fail("%s", backOffAdvice)
		}
	case t.unit == bare:
		t.mass = p.r.unitFor(t.text)
	}
	var g group
	for _, value := range t.values {
		if t.unit == percent {
			set.Percent = value
		} else {
			set.Weight = measure.Of(value, t.mass)
		}
		g.sets = append(g.sets, set)
	}
	p.lowEnd(t, "")
	return p.failed || p.add(g)
}

// basis reads what a percentage is of. It is empty if the text does not say.
func (p *phrase) basis() workout.Basis {
	switch {
	case p.take("of? the|your|today's? top set|single|weight?", "of that weight|set?", "of the single|double|triple"):
		return workout.OfTopSet
	case p.take("of? the|your? tm|max", "of? the|your? training max", "of? the|your? 1 rm"):
	case p.take("of? the|your? e 1 rm"):
		p.note("of e1RM")
		p.r.remark("A percentage of an e1RM is taken of the lift's training max.")
	case p.take("of"):
		p.maxFrom()
	default:
		return ""
	}
	return workout.OfTrainingMax
}

// maxFrom reads the lift whose max the percentages are of.
func (p *phrase) maxFrom() {
	from := p.at
	for !p.atBreak() && !p.sees("@", "rpe|rest|tempo #") {
		p.at++
	}
	name := p.part(from, p.at)
	name.take("your|the? best?")
	name = name.part(name.at, name.find("max|tm $", "1 rm $"))
	m, err := p.r.names.resolve(name.text())
	switch earlier := p.e.slot.MaxFrom; {
	case err != nil:
		p.fail("A percentage is “of top set”, “of max”, or of a lift with its full name: “3x3 @70%% of Barbell Back Squat”.")
	case earlier != "" && earlier != m.ID:
		p.fail("An exercise can use one other lift's max. Put the rest on a line of their own.")
	case m != p.e.m || p.peek(from-p.at-1).text == "from":
		p.e.slot.MaxFrom = m.ID
		if from < p.at && p.tokens[from-1].text == "of" {
			p.r.maxFrom[p.e.m.ID] = m.ID
		}
	}
}

// weekChange reads how a week differs from the exercise's own sets.
func (p *phrase) weekChange() bool {
	written := append(slices.Clone(p.w.groups), p.now)
	if written = slices.DeleteFunc(written, group.isEmpty); p.w == &p.e.base || len(written) > 1 ||
		len(written) == 1 && (p.e.again || written[0].hasLoad() || written[0].set(0).RPE > 0 || !p.sees("-|minus # % $|,", "+|-|add|minus # kg|kgs|lb|lbs $|,")) {
		return false
	}
	c, next := &p.w.change, p.cursor
	sign := 1.0
	if p.sees("-|minus") {
		sign = -1
	}
	switch {
	case p.take("half the? sets"):
		c.half = true
	case p.take("# set|sets less|fewer", "# less|fewer set|sets"):
		c.sets = -int(p.n)
	case p.take("# more set|sets", "# set|sets more", "+|-|add # set|sets"):
		c.sets = int(sign * p.n)
	case p.take("+|-|add # rep|reps", "# more rep|reps"):
		c.reps = int(sign * p.n)
	case p.take("+|add # s|sec|secs|seconds"):
		c.seconds = p.n
	case p.take("-|minus # %"):
		c.percent = p.n
	case p.e.m.Load != movement.Added && next.take("+|-|add|minus # kg|lb|lbs|kgs") && !next.sees("x", "each|every|per|a"):
		p.cursor = next
		unit, _ := measure.ParseUnit(p.peek(-1).text)
		c.weight = measure.Weight{Value: sign * p.n, Unit: unit}
	default:
		return false
	}
	if (c.sets > 0 || c.reps > 0 || c.seconds > 0 || c.weight.Value > 0) && p.weekMarks > 0 && lastOf(slices.Collect(maps.Keys(p.e.weeks))) > 2 {
		p.r.remark(weeksApart)
	}
	return true
}
