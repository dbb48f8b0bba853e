// Package plantext writes a plan as text that reads like a coach's message, and reads such text back.
//
// Reading is forgiving of spelling and strict about meaning. A line is taken only when each of its tokens belongs to
// one shape with one meaning, and a plan only when each line has had its whole effect. Anything else is an error that shows what to write.
package plantext

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
)

// Limits of a text.
const (
	MaxBytes = 200_000
	MaxLines = 6000

	// maxTokens is for one line, without its note.
	maxTokens   = 1200
	maxJoined   = 8 * plan.MaxText
	maxSections = plan.MaxDays * plan.MaxWeeks
	// maxCommons counts the lines for several exercises, once for each of their weeks.
	maxCommons  = 200
	maxProblems = 100
	maxLookups  = 1500
	maxCustom   = 100
)

// Context is what reading and writing need to know of the person.
type Context struct {
	Library *movement.Library
	// Resolve finds an exercise by anything other than its id or exact name. It may be nil.
	Resolve func(name string) (*movement.Movement, error)
	// Unit is that of a weight that names none, and of a rule's step.
	Unit measure.Unit
	// Custom holds the person's own exercises, which the text defines so that it reads anywhere.
	Custom []athlete.CustomExercise
}

// Remark is something to say about one line, counted from 1.
type Remark struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func (r Remark) String() string { return fmt.Sprintf("Line %d: %s", r.Line, r.Message) }

// Reading is what a text says. Its plan is only fit to save when there are no problems.
type Reading struct {
	Plan plan.Plan
	// Custom holds the exercises that the text defines and the library lacks. Their ids are stand-ins, which Plan uses.
	Custom []athlete.CustomExercise
	// Library also holds the stand-ins.
	Library *movement.Library
	// Untitled is true when the text gives the plan no name, so that Plan has a stand-in for that too.
	Untitled bool
	// Problems are the lines to fix. Remarks say how a line was taken, where that could surprise.
	Problems, Remarks []Remark
	fixes             map[Remark][]Fix
}

// Err is a refusal that lists every problem, or nil.
func (r *Reading) Err() error {
	if len(r.Problems) == 0 {
		return nil
	}
	messages := make([]string, len(r.Problems))
	for i, problem := range r.Problems {
		messages[i] = problem.String()
	}
	return fault.Invalid("text", "%s", strings.Join(messages, "\n")).With("line", r.Problems[0].Line).With("notation", Guide())
}

// Parse reads a plan from text.
func Parse(text string, in Context) *Reading { return parse(text, newNames(in)) }

func parse(text string, known *names) *Reading {
	r := &reader{names: known, keyLines: map[string]int{}, maxFrom: map[string]string{}, mentions: map[string][]Remark{}, out: Reading{fixes: map[Remark][]Fix{}}}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n").Replace(strings.TrimPrefix(text, "\ufeff"))
	switch {
	case len(text) > MaxBytes || strings.Count(text, "\n") > MaxLines:
		r.problemAt(1, "A plan's text can have up to %d lines and %d kB. Split it into two plans.", MaxLines, MaxBytes/1000)
	case !utf8.ValidString(text) || strings.ContainsRune(text, 0):
		r.problemAt(1, "This is not plain text. Copy the words of the program and paste them.")
	default:
		r.source = strings.Split(text, "\n")
		r.read(r.split())
		assembler{r}.assemble()
	}
	r.out.Custom, r.out.Library = known.defined, known.Library
	r.out.Problems, r.out.Remarks = inOrder(r.out.Problems), inOrder(r.out.Remarks)
	return &r.out
}

func inOrder(remarks []Remark) []Remark {
	slices.SortStableFunc(remarks, func(a, b Remark) int { return cmp.Compare(a.Line, b.Line) })
	seen := map[Remark]bool{}
	return slices.DeleteFunc(remarks, func(remark Remark) bool {
		again := seen[remark]
		seen[remark] = true
		return again
	})
}

// Gathered is the remarks with those that say the same thing told once: "Lines 3, 7: …".
func (r *Reading) Gathered() []string {
	const mostLines = 12
	var messages []string
	lines := map[string][]string{}
	for _, remark := range r.Remarks {
		if lines[remark.Message] == nil {
			messages = append(messages, remark.Message)
		}
		lines[remark.Message] = append(lines[remark.Message], fmt.Sprint(remark.Line))
	}
	for i, message := range messages {
		switch numbers := lines[message]; {
		case len(numbers) == 1:
			messages[i] = "Line " + numbers[0] + ": " + message
		case len(numbers) > mostLines:
			messages[i] = "Lines " + strings.Join(numbers[:mostLines], ", ") + " and more: " + message
		default:
			messages[i] = "Lines " + strings.Join(numbers, ", ") + ": " + message
		}
	}
	return messages
}
