package plans

import (
	"strings"

	"rerack/internal/engine/plan"
	"rerack/internal/engine/plantext"
	"rerack/internal/engine/prose"
)

// Addresses of plans as text.
const (
	TextPreviewPath = "/plans/text/preview"
	OpenFilePath    = "/plans/text/file"
	SharedPath      = "/plans/shared"
)

// TextPath is where a plan is edited as text or, with no id, where a new one is written.
func TextPath(id string) string {
	if id == "" {
		return "/plans/text"
	}
	return Path(id) + "/text"
}

// SharePath is where a plan's link and file are offered.
func SharePath(id string) string { return Path(id) + "/share" }

// Draft is a text in the editor.
type Draft struct {
	// Plan is the one that it replaces, if any, and Seen that plan's fingerprint when the editor opened.
	Plan *plan.Plan
	Seen string
	Text string
	// Refusal says why it was not saved.
	Refusal string
}

// Title names the editor's page.
func (d Draft) Title() string {
	if d.Plan == nil {
		return "Paste or write a plan"
	}
	return d.Plan.Name + " as text"
}

func (d Draft) path() string {
	if d.Plan == nil {
		return TextPath("")
	}
	return TextPath(d.Plan.ID)
}

const textExample = `Monday: Lower
Squat 3x5 @75%, 1x3 @8
Romanian deadlift 3x8-10, rest 2 min

Thursday: Upper
Bench press
  Week 1: 3x8 @65%
  Week 2: 3x5 @75%
A1 Pull-up 3xAMRAP
A2 Plank 3x45s // ribs down`

// lineOf is one line of a text, for showing beside what is wrong with it.
func lineOf(text string, number int) string {
	const longest = 120
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	if number > len(lines) {
		return ""
	}
	line := []rune(strings.TrimSpace(lines[number-1]))
	return string(line[:min(len(line), longest)])
}

func readingSize(read *plantext.Reading) string {
	size := []string{prose.Count(len(read.Plan.Days), "day"), prose.Count(len(read.Plan.Slots()), "exercise")}
	if weeks := plan.Length(&read.Plan); weeks > 1 {
		size = append(size, prose.Count(weeks, "week"))
	}
	if read.Plan.EndsOn != "" {
		size = append(size, "ends "+prose.Date(read.Plan.EndsOn, 0))
	}
	if remarks := len(read.Gathered()); remarks > 0 {
		size = append(size, prose.Count(remarks, "remark")+" to check")
	}
	return prose.Facts(size...)
}

func dayTitle(day plan.Day) string {
	if weekday := prose.Capital(day.Weekday); weekday != day.Name {
		return prose.Facts(weekday, day.Name)
	}
	return day.Name
}

func blockSummary(block plan.Block) string {
	size := prose.Count(block.Weeks, "week")
	if block.Deload {
		size += ", lighter"
	}
	if block.Name == "" {
		return size
	}
	return block.Name + " (" + size + ")"
}
