package plantext

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rerack/internal/engine/prose"
)

// line is one line that says something, without its bullet or number.
type line struct {
	cursor
	number, indent int
	// note is what follows //.
	note string
	// words is the line as prose, with its full stop.
	words string
	// marked is true of a line that is set as a heading, apart of one that follows an empty line, and row of one made from a table's row.
	marked, bullet, apart, row, long bool
	// refused is true of a row that an error has covered, which only holds its place.
	refused bool
}

// chatStamp is what a chat app puts before a copied message: "[02/09, 19:42] Coach: ".
var chatStamp = regexp.MustCompile(`^\[[^\]]*\d:\d\d[^\]]*\] *(\p{Lu}\p{L}*( \p{Lu}\p{L}*)*: )?`)

// withoutStamp takes the sender's name off too, unless it may be an exercise or a day, as in "[18:42] Squat: 3x5".
func withoutStamp(raw string) string {
	found := chatStamp.FindStringSubmatch(raw)
	switch {
	case found == nil:
		return raw
	case digitsAt(raw, len(found[0])) != "", lineOf(found[1]).has(liftWords, weekdayWords, "bench|dip|run"):
		return raw[len(found[0])-len(found[1]):]
	}
	return raw[len(found[0]):]
}

func lineOf(raw string) line {
	l := line{indent: len(raw) - len(strings.TrimLeftFunc(raw, unicode.IsSpace))}
	l.raw = strings.TrimSpace(raw)
	if digits, rest, keycap := strings.Cut(l.raw, "\u20e3"); keycap && strings.Trim(digits, "0123456789\ufe0f") == "" {
		l.raw, l.bullet = strings.TrimSpace(rest), true
	}
	if strings.HasPrefix(l.raw, "[") {
		l.raw = withoutStamp(l.raw)
	}
	l.tokens, l.note = tokenise(l.raw)
	l.long = len(l.tokens) > maxTokens
	for range 2 {
		if l.sees("-|+|>|,") && (!l.glued(1) || l.peek(1).kind != number) || l.sees("# .|)") && l.glued(1) && isDigit(rune(l.peek(0).text[0])) || l.sees("( #|x? )") {
			l.bullet = l.take("-|+|>|,", "# .|)", "( #|x? )")
		}
	}
	text := l.text()
	l.words = text
	l.bullet = l.bullet || strings.HasPrefix(l.raw, "* ")
	l.marked = !l.bullet && strings.IndexAny(l.raw, "#*_=") == 0 || strings.HasSuffix(text, ":") || len(text) > 2 && text == strings.ToUpper(text)
	l.cursor = l.trimmed()
	return l
}

// split turns the text into the lines that say something. A table's rows come out as ordinary lines.
func (r *reader) split() []line {
	var lines []line
	var open table
	var days dayColumns
	apart, number := true, 0
	for _, raw := range r.source {
		if number++; strings.Trim(raw, "-=_*~#—–─━═+|:` \t") == "" {
			apart = apart || !strings.ContainsAny(raw, "|+")
			continue
		}
		if days.addRow(raw, number) {
			continue
		}
		if lines = append(lines, days.lines()...); days.open(raw, number) {
			continue
		}
		written, isRow, fault := open.read(raw)
		if written == nil && !isRow && !r.besideCells(number) { // such as a title with bars in it
			written, fault, open.refused = []string{raw}, "", false
		}
		open.line = cmp.Or(open.line, number)
		if fault != "" {
			r.problemAt(number, "%s", fault)
		} else if isRow && open.hasEmptyWeek(raw) {
			r.remarkAt(number, "An empty cell skips the exercise in that week. To do it as in the week before, write “same”.")
		}
		if written == nil {
			lines, apart = append(lines, line{number: number, apart: apart, refused: true}), false
		}
		for _, text := range written {
			l := lineOf(text)
			l.number, l.apart, l.row = number, apart, isRow
			if l.long || !l.done() || l.note != "" {
				lines, apart = append(lines, l), false
			}
		}
	}
	if open.empty && !open.headsDay {
		r.problemAt(open.line, "This reads like a table's header row, but no row below has its cells. Part each row as it is parted, or start this line with //.")
	}
	return slices.DeleteFunc(withoutNumbering(append(lines, days.lines()...)), func(l line) bool {
		if l.long {
			r.problemAt(l.number, "This line is too long. Give each exercise its own line, and put notes after //.")
		}
		return l.long
	})
}

// withoutNumbering takes bare numbers off lines that count up from one, so that "1 Leg press 3x12" is not on one leg.
func withoutNumbering(lines []line) []line {
	numbered := func(at, n int) bool {
		return at < len(lines) && lines[at].sees("#") && lines[at].peek(0).text == strconv.Itoa(n) && lines[at].peek(1).kind == word && !lines[at].glued(1) &&
			!lines[at].sees("# x|sets|set|rounds") && lines[at].has("# x #")
	}
	for first := range lines {
		if !numbered(first, 1) || !numbered(first+1, 2) {
			continue
		}
		for at := first; numbered(at, at-first+1); at++ {
			lines[at].cursor, lines[at].bullet = lines[at].part(1, len(lines[at].tokens)), true
		}
	}
	return lines
}

// besideCells reports whether a line next to this one is parted into cells too.
func (r *reader) besideCells(number int) bool {
	return number > 1 && strings.ContainsAny(r.source[number-2], "|\t") || number < len(r.source) && strings.ContainsAny(r.source[number], "|\t")
}

func joined(text, separator, more string) string {
	switch {
	case text == "" || more == "":
		return text + more
	case len(text) > maxJoined:
		return text // too long already, which is reported later
	}
	return text + separator + more
}

// clip keeps a message short whatever it quotes.
func clip(text string) string { return prose.Clip(text, 60) }
