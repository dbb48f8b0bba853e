package plantext

import (
	"fmt"
	"slices"
	"strings"
)

// refusal says what was not understood, how to write what it seems to be about, and how to make a note of it.
func (p *phrase) refusal() (message string, fixes []Fix) {
	var said []string
	var all cursor
	l := p.r.line
	kept, from := "", 0
	for _, part := range p.refused {
		said, all.tokens = append(said, part.trimmed().text()), append(all.tokens, part.tokens...)
		if start := part.tokens[0].start; start >= from {
			kept, from = kept+l.raw[from:start], part.tokens[len(part.tokens)-1].end
		}
	}
	advice := strings.Join(p.why, " ")
	if more := adviceFor(all, true); !strings.Contains(advice, more) && (!p.unexplained.done() || all.has("# + #")) {
		advice = joined(advice, " ", more)
	}
	// These shapes begin in what was understood.
	whole := p.from(0)
	if whole.has("# + # ,|@|$|x|)") && !strings.Contains(advice, complexHow) {
		advice = joined(advice, " ", complexHow)
	}
	if whole.has("# x # / # x #") && !strings.Contains(advice, listAdvice) {
		advice = listAdvice
	}
	if whole.has("amrap|max -|minus 1|2|3") {
		advice = joined("Stopping short of failure is an effort: “4xAMRAP, 1 RIR”.", " ", advice)
	}
	if advice == "" || p.unexplained.has(setLike...) && !strings.Contains(advice, p.examples()) {
		advice = joined(p.examples(), " ", advice)
	}
	if p.unexplained.sees("/|+|and|ss") && all.has(setLike...) && !strings.Contains(advice, supersetHow) {
		advice += " " + supersetHow
	}
	words := strings.Join(said, ", ")
	asCue := "Words that are only a cue go at the end, after //, and are never logged."
	if l.row {
		asCue = "Change its cell, or replace the row by a plain line, name first, with the day's heading above it if the row starts a day. Words that are only a cue go at the end of their cell, after //, and are never logged."
	} else if len(p.why) == 0 && !all.has(setLike...) && !all.has("@", "bw|bodyweight", "set|sets of|to", "the # s", "# sets|kg|lb|lbs|s|sec|min", "week|wk|w #", "only|ss|superset|bi|%|drop") && !all.sees("+? #") && slices.ContainsFunc(p.w.groups, group.standsAlone) && l.note == "" && len(l.raw) < 200 {
		kept = strings.NewReplacer("(, )", "", ", )", ")", "()", "", "[]", "", ", ,", ",", " ,", ",").Replace(strings.Join(strings.Fields(kept+l.raw[from:]), " "))
		kept = strings.TrimRight(strings.TrimSuffix(strings.Join(strings.Fields(kept), " "), " then"), " ,;.-") + " // " + words
		asCue, fixes = "If it is only a cue, which is never logged, write “"+kept+"”.", []Fix{{Label: "It is only a cue", Old: l.raw, New: kept}}
	}
	if strings.Contains(advice, listAdvice) && !p.r.listsAreWeeks && !p.e.spread && p.e.line == l.number && eachWeek(whole) != nil {
		advice += " If every such list is of weeks, add the line “Lists: weeks”."
		fixes = []Fix{{Label: "Lists are weeks", Add: "Lists: weeks"}}
	}
	if p.fixes != nil {
		fixes = p.fixes
	}
	if p.unitless {
		fixes = []Fix{{Label: "Percentages", Add: "Load/reps: %"}, {Label: "Kilograms", Add: "Load/reps: kg"}}
	}
	return fmt.Sprintf("“%s” is not understood. %s %s", clip(words), advice, asCue), fixes
}

func (p *phrase) examples() string {
	if p.e.m.Timed() {
		return timedExamples
	}
	return setExamples
}
