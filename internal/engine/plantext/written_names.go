package plantext

import (
	"cmp"
	"strings"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
)

// refuseName says what to write in place of a name that is not one exercise.
func (r *reader) refuseName(name, words cursor, err error) {
	const times = `# s|sec|secs|seconds|min|mins|minutes|"|'`
	tracks := ""
	if words.upTo(".").has("# m|km|k|mi|miles|yd|yds") {
		tracks = ", tracks time_distance"
	} else if !words.sees("21 s") && (words.has("x "+times) || !words.has("# x #", "# reps") && words.upTo(",|rest").has(times)) {
		tracks = ", tracks time"
	}
	if advice := r.names.partsAdvice(name, tracks); advice != "" {
		r.problem("%s", advice)
		return
	}
	advice := unknown(name.text(), tracks, err)
	if name.has("and") {
		advice = "If this is two exercises, give each its own line. " + advice
	}
	if words.has("# km|k|mi|miles") {
		advice += " A run is named “Running”."
	}
	fixes := renamings(name.text(), nearest(err))
	if raw := r.line.raw; name.has("#") && !r.line.row && r.line.note == "" { // such as a height or a tempo, which the catalog's name lacks
		advice += " With another name, keep its numbers after //."
		for i, fix := range fixes {
			fixes[i].Old, fixes[i].New = raw, strings.Replace(raw, fix.Old, fix.New, 1)+" // "+fix.Old
		}
	}
	r.problem("%s", advice)
	r.offer(append(fixes, Fix{Label: "Add as my own", Add: "New exercise: " + name.text() + tracks})...)
}

// partsAdvice is for a name with more in it than one exercise.
func (n *names) partsAdvice(name cursor, tracks string) string {
	cut := name.find(asideStart)
	switch text, colon := clip(name.text()), name.find(":"); {
	case colon < len(name.tokens) && n.knows(name.from(colon+1)) && !name.sees("ss|superset"):
		return joined("“"+clip(name.part(0, colon).text())+"” is not understood before a name. Start the line with the exercise, and put other words at its end, after //.", " ", adviceFor(name.part(0, colon), true))
	case cut < len(name.tokens) && !n.miss(name.part(0, cut).text()):
		tail := name.from(cut)
		return joined("“"+clip(tail.trimmed().text())+"” is not understood in a name. If it is a cue, move it to the end of the line, after //. If it makes another exercise, name that one, or add the line “New exercise: "+name.text()+tracks+"”.", " ", adviceFor(tail, true))
	case name.has("or"):
		return "“" + text + "” is a choice. Name the one that you will usually do, and put the other after //."
	case name.has("+|/|&|ss|superset") && !name.has("# /") && !name.has("+ $"):
		return "“" + text + "” is more than one exercise. " + supersetHow + " " + complexHow
	}
	return ""
}

const asideStart = "(|,|-|:|with|to|on|from|off|for|below|above"

func (n *names) knows(name cursor) bool {
	_, _, err := n.find(name)
	return err == nil
}

// byMeasure is what a short name means when a time or a distance follows it: "Row 1000 m" is not with a barbell.
func (n *names) byMeasure(name, words cursor) *movement.Movement {
	meant := map[string]string{"row": "rowing machine", "skip": "jump rope", "ropes": "battle ropes"}[strings.ToLower(name.text())]
	if meant == "" || !words.sees(":? # m|k|km|min|mins|s|sec|secs|cal|cals", ":? # x # m|k|km|min|mins|s|sec|secs|cal|cals") {
		return nil
	}
	m, _ := n.resolve(meant)
	return m
}

// find reads a name with the cues that are written around it, which are its aside.
func (n *names) find(name cursor) (m *movement.Movement, aside string, err error) {
	whole := name.text()
	if m = n.called(whole); m != nil {
		return m, "", nil
	}
	if name.has("+|/|ss|or") && !name.has("# /") {
		m = n.called(cmp.Or(slang[strings.ToLower(whole)], strings.ReplaceAll(whole, "+", "and")))
		return m, "", map[bool]error{true: fault.New(fault.NotFound, "That is more than one exercise.")}[m == nil]
	}
	if m, err = n.resolve(whole); err == nil && !name.has("(|with belt") {
		return m, "", nil
	}
	end := len(name.tokens)
	for _, cut := range []int{name.find(asideStart), end} {
		core, tail := name.part(0, cut), name.part(cut, end).trimmed()
		if m, aside = n.variant(core, tail); m == nil {
			m, aside = n.withCues(name, cut)
		}
		if m != nil {
			return m, aside, nil
		}
	}
	return nil, "", cmp.Or[error](err, fault.New(fault.NotFound, "No exercise has that name."))
}

// variant reads a name whose tail says which exercise it is: "Row, dumbbell", "Bench (paused, 2 sec)", "Squat (top set)".
func (n *names) variant(core, tail cursor) (m *movement.Movement, aside string) {
	if kit := tail; kit.take("with? a?") && kit.sees(kitWords+" $") {
		if m, _ = n.resolve(kit.text() + " " + strings.Replace(strings.ToLower(core.text()), "rowing", "row", 1)); m != nil {
			return m, ""
		}
	}
	plain, _ := n.resolve(core.text())
	switch {
	case tail.sees("top set|single? $", "back off|offs|down|downs sets? $", "backoff|backoffs|backdown|backdowns sets? $"):
		return plain, ""
	case tail.sees("paused|pause ,|for? # s|sec|secs|ct $"):
		m, _ = n.resolve("paused " + core.text())
		return m, tail.text()
	case plain != nil && len(tail.tokens) == 2 && !tail.has("#"):
		m, _ = n.resolve(tail.text() + " " + core.text())
	case tail.done() && core.take("# ct|count"):
		m, _ = n.resolve("paused " + core.text())
		aside = core.part(0, core.at).text()
	}
	return unless(m, plain), aside
}

// withCues reads a name whose other words, from cut on or at either end, change nothing.
func (n *names) withCues(name cursor, cut int) (m *movement.Movement, aside string) {
	const cues = "heavy|light|medium|easy|comp|competition|speed|volume|technique|slow|strict|long|steady|beltless|tng|practice"
	end := len(name.tokens)
	core, tail := name.part(0, cut), name.part(cut, end).trimmed()
	if cue := tail; tail.has(kitWords) || tail.has(negations+" $") || prescribes(tail) && (!cue.take(timedCue, "# ct") || prescribes(cue.rest())) {
		return nil, ""
	}
	if m, _ = n.resolve(core.text()); m != nil && cut < end {
		return m, tail.text()
	}
	if core.take(cues, "# ct|count|s|sec") && !n.miss(core.text()) {
		m, _ = n.resolve(core.text())
		return m, joined(name.part(0, core.at).text(), ", ", tail.text())
	}
	last := core.find(cues + " $")
	if m, _ = n.resolve(name.part(0, last).text()); last == cut {
		return nil, ""
	}
	return m, name.part(last, end).text()
}
