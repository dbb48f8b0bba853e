package plantext

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"rerack/internal/engine/measure"
)

type kind int

const (
	word kind = iota
	number
	clock
	quoted
	symbol
)

// token is a word in lower case, a number, a time such as 2:30 in seconds, a quoted string or one mark.
type token struct {
	kind       kind
	text       string
	value      float64
	start, end int
}

// marks gives each mark's plain form. What is neither here, nor a letter, nor a digit is decoration.
var marks = map[rune]string{
	'×': "x", '✕': "x", '✖': "x", '–': "-", '‑': "-", '−': "-", '—': "-", '→': ">", '•': ",", '·': ",", '|': ",", '’': "'", '′': "'", '″': `"`, '”': `"`, '“': `"`,
	'[': "(", ']': ")", '½': "½", '¼': "½", '¾': "½", '°': "°", '≤': "<", '≥': ">", '±': "+", '↑': "+",
}

// tokenise splits a line into its tokens and the note that follows //.
func tokenise(raw string) (tokens []token, note string) {
	for at := 0; at < len(raw) && len(tokens) <= maxTokens; {
		if rest := raw[at:]; strings.HasPrefix(rest, "//") && (!strings.HasSuffix(raw[:at], ":") || strings.HasPrefix(rest, "// ")) {
			return tokens, unquoted(strings.TrimSpace(rest[2:]))
		}
		t := nextToken(raw, at)
		if t.start, at = at, t.end; t.text != "" || t.kind == quoted {
			tokens = append(tokens, t)
		}
	}
	return tokens, ""
}

func nextToken(raw string, at int) token {
	r, size := utf8.DecodeRuneInString(raw[at:])
	before, _ := utf8.DecodeLastRuneInString(raw[:at])
	after, _ := utf8.DecodeRuneInString(raw[at+size:])
	t := token{kind: symbol, end: at + size}
	switch {
	case isDigit(r), r == ':' && isDigit(after) && (at == 0 || before == ' ' || before == 'x'):
		return numberAt(raw, at)
	case unicode.IsLetter(r):
		return wordAt(raw, at, isDigit(before))
	case r == '"' && (at == 0 || before == ' '):
		if written, err := strconv.QuotedPrefix(raw[at:]); err == nil {
			return token{kind: quoted, text: unquoted(written), end: at + len(written)}
		}
		t.text = `"`
	case r == '\'' && after == '\'':
		t.text, t.end = `"`, at+2
	case r == '*' && digitsAround(raw[:at], raw[at+1:]):
		t.text = "x"
	case r == '#' && isDigit(before):
		t.text = "lb"
	case r == '-' && unicode.IsLetter(before) && unicode.IsLetter(after):
	case strings.ContainsRune(`,;:.-+/@%()'"<>=&?`, r):
		t.text = string(r)
	default:
		t.text = marks[r]
	}
	return t
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func digitsAround(before, after string) bool {
	return strings.HasSuffix(before, " ") == strings.HasPrefix(after, " ") && digitsAt(strings.TrimLeft(after, " "), 0) != "" &&
		strings.TrimRight(before, " ") != strings.TrimRight(strings.TrimRight(before, " "), "0123456789")
}

func digitsAt(raw string, at int) string {
	rest := raw[min(at, len(raw)):]
	return rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
}

func wordAt(raw string, at int, afterDigit bool) token {
	end := at
	for end < len(raw) {
		r, size := utf8.DecodeRuneInString(raw[end:])
		next, _ := utf8.DecodeRuneInString(raw[end+size:])
		if !unicode.IsLetter(r) && !unicode.Is(unicode.Mn, r) && (r != '\'' && r != '’' || !unicode.IsLetter(next)) {
			break
		}
		end += size
	}
	t := token{text: strings.ToLower(raw[at:end]), end: end}
	switch {
	case afterDigit && among(t.text, "xamrap|xamap|xmax|xfailure"):
		t.text, t.end = "x", at+1
	case afterDigit && among(t.text, "kgx|lbx|lbsx|sx|mx"):
		t.text, t.end = t.text[:len(t.text)-1], end-1
	case end == at+1 && len(raw) >= at+3 && among(strings.ToLower(raw[at:at+3]), "t2b|c2b|k2e"):
		t.text, t.end = strings.ToLower(raw[at:at+3]), at+3
	case t.text == "w" && strings.HasPrefix(raw[end:], "/") && !strings.HasPrefix(raw[end:], "//") && !strings.HasPrefix(raw[end:], "/u"):
		t.text, t.end = "with", end+1
	default:
		if value, ok := measure.NumberWord(t.text); ok {
			t.kind, t.value = number, value
		}
	}
	return t
}

func numberAt(raw string, at int) token {
	end := at + len(digitsAt(raw, at))
	t := token{kind: number}
	for strings.HasPrefix(raw[end:], ":") && len(digitsAt(raw, end+1)) == 2 && !strings.HasPrefix(raw[end+3:], "x") {
		t.kind, end = clock, end+3
	}
	if end == at {
		return token{kind: symbol, text: ":", end: at + 1}
	}
	if more := digitsAt(raw, end+1); t.kind == number && more != "" && (raw[end] == '.' || raw[end] == ',' && commaInNumber(raw[:at], more, raw[end+1+len(more):])) {
		end += 1 + len(more)
	}
	t.text, t.end = raw[at:end], end
	var err error
	if t.kind == clock {
		t.value, err = measure.ParseClock("0" + t.text)
	} else {
		t.value, err = measure.ParseNumber(t.text)
	}
	if err != nil || t.value > 1e7 {
		t.kind, t.text = symbol, "½" // a quantity that no shape takes
	}
	return t
}

// commaInNumber tells "82,5" and "1,500 m" from "12,10,8" and "3x5,5x3".
func commaInNumber(before, fraction, after string) bool {
	inList := strings.HasSuffix(before, ",") && strings.TrimRight(before, "0123456789,") != before[:len(before)-1] || strings.HasPrefix(after, ",") && digitsAt(after, 1) != ""
	after = strings.ToLower(strings.TrimLeft(after, " "))
	before = strings.ToLower(strings.TrimRight(before, " "))
	timesNext := strings.HasPrefix(after, "x") || strings.HasPrefix(after, "×")
	switch {
	case inList, timesNext && (strings.HasSuffix(before, "x") || strings.HasSuffix(before, "×") || strings.HasSuffix(before, "@")):
		return false
	case len(fraction) == 1:
		return fraction == "5" || strings.HasPrefix(after, "k") || strings.HasPrefix(after, "mi")
	}
	return among(fraction, "25|75") && !strings.HasPrefix(after, "%") || len(fraction) == 3 && strings.HasPrefix(after, "m")
}

// unquoted is text without its quotes, if it is one quoted string.
func unquoted(text string) string {
	if inside, err := strconv.Unquote(text); err == nil && text[0] == '"' {
		return inside
	}
	return text
}
