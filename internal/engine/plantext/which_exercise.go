package plantext

import (
	"slices"
	"strings"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
)

const kitWords = "dumbbell|dumbbells|db|dbs|kettlebell|kettlebells|kb|band|bands|cable|machine|smith|barbell"

// checkKit asks which exercise is meant where a short name and the words or loads beside it point to different ones.
func (r assembler) checkKit(e *entry) {
	name := lineOf(e.written)
	if e.written == e.m.Name && !r.bells || e.written == e.m.ID || name.has(kitWords, "bb|bar") {
		return
	}
	first, _, _ := strings.Cut(e.base.Note, "\n")
	note := lineOf(first)
	if at := note.find(kitWords); at < len(note.tokens) && e.cued && e.written != e.m.Name {
		if m, err := r.names.resolve(note.tokens[at].text + " " + e.written); err == nil && m != e.m {
			r.remarkAt(e.line, "With “%s”, “%s” is read as %s.", note.tokens[at].text, clip(e.written), m.Name)
			e.m = m
		}
	}
	if r.bells && e.m.Implement == movement.Dumbbells && !e.cued {
		if bell, _ := r.names.resolve("kettlebell " + e.written); bell != nil && bell != e.m {
			r.askWhich(e.line, e.written, "may be with a dumbbell or a kettlebell", e.m.Name, bell.Name)
		}
	}
	r.checkDumbbell(e)
	r.checkBarbell(e)
}

// checkDumbbell asks whether a short name is the dumbbell lift where its weight would be a very heavy one.
func (r assembler) checkDumbbell(e *entry) {
	heavyKg := map[bool]float64{true: 40, false: 25}[e.m.Pattern != movement.Isolation]
	if e.m.Implement != movement.Dumbbells || e.written == e.m.Name || len(e.base.groups) == 0 || e.base.groups[0].set(0).In(measure.Kg) <= heavyKg {
		return
	}
	if offered := r.names.withKit(e.m, e.written, "machine", "barbell", "cable"); len(offered) > 1 {
		r.askWhich(e.line, e.written, "may or may not be with dumbbells", offered...)
	}
}

// withKit names an exercise, and then the others that its short name means with some kit.
func (n *names) withKit(m *movement.Movement, short string, kit ...string) []string {
	offered := []string{m.Name}
	for _, item := range kit {
		if other, _ := n.resolve(item + " " + short); other != nil && !slices.Contains(offered, other.Name) {
			offered = append(offered, other.Name)
		}
	}
	return offered
}

// checkRowing asks about "Rowing 3x12", which is as likely a lift as the machine.
func (r assembler) checkRowing(e *entry) {
	if e.mayBeRow() && len(e.base.groups) > 0 && e.base.groups[0].set(0).Reps > 0 {
		r.askWhich(e.line, e.written, "has reps, so it may be a lift", rowings...)
	}
}

func (e *entry) mayBeRow() bool {
	return e.m.Name == "Rowing Machine" && !lineOf(e.written).has("machine|erg|rower")
}

var rowings = []string{"Seated Cable Row", "Band Row", "One-Arm Dumbbell Row", "Barbell Row", "Rowing Machine"}

// checkWords says how a name was read, if that leaves out one of its words or adds one that could be another.
func (r assembler) checkWords(e *entry) {
	if e.written != e.m.ID && (hasOtherWord(e.written, e.m.Name+e.base.Note, "the|and|with|comp|ups|dbs|rdl|rdls|ohp") || hasOtherWord(e.m.Name, inFull.Replace(strings.ToLower(e.written)), "barbell|back|press|and|triceps")) {
		r.mention(e.line, namesRead, "“"+clip(e.written)+"” as "+e.m.Name)
	}
}

// inFull spells out the abbreviations that have one meaning.
var inFull = strings.NewReplacer("db", "dumbbell", "kb", "kettlebell", "rdl", "romanian deadlift", "dl", "deadlift", "ohp", "overhead", "sq", "squat", "bp", "bench")

// hasOtherWord reports whether a name has a word or a number that some text lacks, apart from the harmless ones.
func hasOtherWord(name, text, harmless string) bool {
	const stem = 3
	text = strings.ToLower(strings.NewReplacer("-", "", " ", "").Replace(text))
	return slices.ContainsFunc(lineOf(name).tokens, func(t token) bool {
		return (t.kind == number || t.kind == word && len(t.text) >= stem) && !among(t.text, harmless) && !strings.Contains(text, t.text[:min(stem, len(t.text))])
	})
}

// checkBarbell asks whether a short name is the barbell lift where its first sets suggest lighter kit, or none.
func (r assembler) checkBarbell(e *entry) {
	const highReps, emptyBar, heaviestBell = 15, 20, 48
	groups := e.base.groups
	if len(groups) == 0 && e.weeks[1] != nil {
		groups = e.weeks[1].groups
	}
	if e.m.Implement != movement.OnBarbell || len(groups) == 0 {
		return
	}
	g, noGym := groups[0], r.noGym || lineOf(e.written+" "+e.base.Note).has("chair|sofa|couch|bed|bodyweight", "body weight")
	t := g.set(0)
	if light := t.Value > 0 && (t.In(measure.Kg) < emptyBar || (noGym || r.bells) && t.In(measure.Kg) <= heaviestBell); !light && (g.hasLoad() || !noGym && (t.Reps < highReps && (g.counted() || t.RPE > 0) || r.names.miss("bodyweight "+e.written))) {
		return
	}
	core := lineOf(e.written).upTo(asideStart).text()
	offered := r.names.withKit(e.m, core, "bodyweight", "dumbbell", "kettlebell", "band")
	if len(offered) == 1 && r.bells && t.Value > 0 && e.written != e.m.Name {
		r.problemAt(e.line, "“%s” is read as %s, with a barbell. Write that name, or for another implement add a line such as “New exercise: Kettlebell %[1]s” and use that.", clip(e.written), e.m.Name)
	} else if len(offered) > 1 {
		r.askWhich(e.line, core, "may or may not be with a barbell", offered...)
	}
}

// askWhich asks for one of some names. The first is how it was read, so if that is what was written, it only tells of the others.
func (r assembler) askWhich(line int, written, doubt string, names ...string) {
	if strings.EqualFold(written, names[0]) {
		r.remarkAt(line, "%s is read as the exercise of that name, and not as %s.", names[0], prose.Either(names[1:]...))
		return
	}
	r.problemAt(line, "“%s” %s. Write its full name: %s.", clip(written), doubt, prose.Either(names...))
	r.offer(renamings(written, names)...)
}

// checkSides speaks up where the text and the exercise may disagree on whether reps are for each side.
func (r assembler) checkSides(e *entry) {
	switch {
	case e.m.PerSide && !e.eachSide:
		r.remarkAt(e.line, "This exercise is done one side at a time, so its reps or time count for each side. If a number is for both together, write half of it.")
	case e.m.PerSide || !e.eachSide:
	case e.m.Custom:
		r.remarkAt(e.line, "%s is not counted by side, so that is only a note. To count it so, define it with “like” and an exercise that is.", e.m.Name)
	default:
		for _, one := range []string{"one arm", "single leg", "one arm dumbbell", "one arm kettlebell"} {
			if m, _ := r.names.resolve(one + " " + e.written); m != nil && m.PerSide && e.written != e.m.Name {
				r.secondProblem(e.line, "%s is not done one side at a time. Name the exercise that is, such as “%s”, or put “each side” after //.", e.m.Name, m.Name)
				return
			}
		}
		r.remarkAt(e.line, "%s is not counted by side, so that is only a note.", e.m.Name)
	}
}
