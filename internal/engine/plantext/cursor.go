package plantext

import (
	"slices"
	"strings"
)

// among reports whether a word is one of some that are parted by |.
func among(text, choices string) bool {
	if !strings.Contains(choices, text) {
		return false
	}
	for choices != "" {
		var choice string
		if choice, choices, _ = strings.Cut(choices, "|"); choice == text {
			return true
		}
	}
	return false
}

// cursor is a place among some of a line's tokens.
type cursor struct {
	raw    string
	tokens []token
	at     int
	// n is the last number that take matched.
	n float64
	// kilos is true beside a lift, where "40k" is no distance.
	kilos bool
}

func (c cursor) done() bool { return c.at >= len(c.tokens) }

func (c *cursor) peek(ahead int) token {
	if at := c.at + ahead; at >= 0 && at < len(c.tokens) {
		return c.tokens[at]
	}
	return token{kind: symbol, start: -1, end: -2}
}

// glued reports whether a token touches the one before it.
func (c *cursor) glued(ahead int) bool { return c.peek(ahead-1).end == c.peek(ahead).start }

// take moves past the first shape that matches. A shape is words parted by spaces, in which a|b is either,
// a? is optional, # is a number and $ is the end.
func (c *cursor) take(shapes ...string) bool {
	first := c.peek(0)
	for _, shape := range shapes {
		if first.kind != number && !strings.Contains(shape, first.text) && strings.IndexByte(shape, '?') < 0 {
			continue // most shapes end here, which is quicker
		}
		if next := *c; next.follows(shape) {
			*c = next
			return true
		}
	}
	return false
}

func (c *cursor) follows(shape string) bool {
	for shape != "" {
		var part string
		part, shape, _ = strings.Cut(shape, " ")
		part, optional := strings.CutSuffix(part, "?")
		switch t := c.peek(0); {
		case c.done() && among("$", part):
		case t.kind == number && among("#", part):
			c.at, c.n = c.at+1, t.value
		case t.kind != quoted && among(t.text, part):
			c.at++
		case !optional:
			return false
		}
	}
	return true
}

// sees is take without the move.
func (c cursor) sees(shapes ...string) bool { return c.take(shapes...) }

// has reports whether a shape matches anywhere from here on.
func (c cursor) has(shapes ...string) bool { return c.find(shapes...) < len(c.tokens) }

func (c cursor) find(shapes ...string) int {
	for !c.done() && !c.sees(shapes...) {
		c.at++
	}
	return c.at
}

func (c cursor) part(from, to int) cursor { return cursor{raw: c.raw, tokens: c.tokens[from:to]} }

func (c cursor) from(at int) cursor { return c.part(at, len(c.tokens)) }

func (c cursor) rest() cursor { return c.from(c.at) }

// upTo is the tokens before the next match of a shape, or all of them.
func (c cursor) upTo(shapes ...string) cursor { return c.part(0, c.find(shapes...)) }

// trimmed is the rest without the punctuation, or the brackets, around it.
func (c cursor) trimmed() cursor {
	t := c.tokens[c.at:]
	edge := func(t token) bool { return t.kind == symbol && among(t.text, ",|;|:|.|-|=|>") }
	for len(t) > 0 && edge(t[0]) && (t[0].text != "-" || len(t) == 1 || t[1].kind != number || t[1].start > t[0].end) {
		t = t[1:]
	}
	for len(t) > 0 && edge(t[len(t)-1]) {
		t = t[:len(t)-1]
	}
	if len(t) > 1 && t[0].text == "(" && slices.IndexFunc(t, func(t token) bool { return t.text == ")" }) == len(t)-1 {
		t = t[1 : len(t)-1]
	}
	return cursor{raw: c.raw, tokens: t}
}

// text is the rest as it was written, without markup. One quoted string is taken exactly.
func (c cursor) text() string {
	if c.done() {
		return ""
	}
	first, last := c.tokens[c.at], c.tokens[len(c.tokens)-1]
	if first == last && first.kind == quoted {
		return first.text
	}
	return strings.Join(strings.Fields(markup.Replace(c.raw[first.start:last.end])), " ")
}

var markup = strings.NewReplacer("**", "", "__", "", "`", "")
