package imports

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"rerack/internal/app"
	"rerack/internal/app/transfer"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/prose"
	"rerack/internal/importer"
	"rerack/internal/importer/layout"
	"rerack/web/view/shared"
	"rerack/web/view/ui"
)

// Preview is an upload with either what it would add or why it cannot be read yet.
type Preview struct {
	*app.View
	Upload  *transfer.Upload
	Report  *transfer.ImportReport
	Refusal *fault.Error
	// Columns is the question that Refusal stands for, if it is about a table's columns.
	Columns *layout.QuestionError
}

// waitsFor is the choice without which the file cannot be read, if any.
func (p Preview) waitsFor() string {
	if p.Refusal == nil || p.Refusal.Code != fault.Ambiguous {
		return ""
	}
	field, _ := p.Refusal.Details["field"].(string)
	return field
}

func (p Preview) questions() []ui.Choices {
	var questions []ui.Choices
	if answer := p.Upload.Choices.DateOrder; answer != "" || p.waitsFor() == "date_order" {
		question := ui.Choices{
			Name: "date_order", Legend: "Which comes first in its dates?", Value: answer, Required: true,
			Options: []ui.Option{{Value: "dmy", Label: "The day"}, {Value: "mdy", Label: "The month"}},
		}
		if answer == "" {
			question.Hint = fmt.Sprintf("%v could be read either way.", p.Refusal.Details["example"])
		}
		questions = append(questions, question)
	}
	if answer := p.Upload.Choices.Unit; answer != "" || p.waitsFor() == "unit" {
		question := shared.UnitChoices(&p.Current)
		question.Legend, question.Value, question.Required = "Which unit are its weights in?", answer, true
		question.Hint = "The file does not say. For an app's export, it is the unit that the app was set to."
		if p.Report != nil && p.Report.Format == importer.Garmin || p.Refusal != nil && p.Refusal.Details["of"] == "distances" {
			question.Legend, question.Options[0].Label, question.Options[1].Label = "Which unit are its distances in?", "Kilometres", "Miles"
		}
		questions = append(questions, question)
	}
	if r := p.Report; r != nil && r.Format == importer.Backup && (r.Deleted().Any() || p.Upload.Choices.Deleted != "") {
		question := ui.Choices{
			Name: "deleted", Legend: "It holds things that you have deleted since", Value: cmp.Or(p.Upload.Choices.Deleted, transfer.KeepDeleted),
			Options: []ui.Option{{Value: transfer.KeepDeleted, Label: "Leave it out"}, {Value: transfer.RestoreDeleted, Label: "Bring it back"}},
		}
		if r.Deleted().Any() {
			question.Hint = "Left out: " + r.Deleted().String() + "."
		}
		questions = append(questions, question)
	}
	return questions
}

func (p Preview) names(isNew bool) []transfer.NameMatch {
	return slices.DeleteFunc(slices.Clone(p.Report.Names), func(n transfer.NameMatch) bool { return n.New != isNew })
}

func (p Preview) addsSomething() bool {
	return p.Report.Changes() || p.Report.RemovesDemo || p.Report.Format == importer.Backup
}

func (p Preview) button() string {
	switch r := p.Report; {
	case r.Format == importer.Backup:
		return "Restore this backup"
	case !r.Added().Any() && r.Joined > 0:
		return "Add it to " + prose.Count(r.Joined, "workout")
	case !r.Added().Any() && r.Corrections().Any():
		return "Correct " + r.Corrections().String()
	case r.Workouts == 0 && r.Added().Any():
		return "Import " + r.Added().String()
	default:
		return "Import " + prose.Count(r.Workouts, "workout")
	}
}

func (p Preview) span() string {
	r := p.Report
	if r.FirstDay == r.LastDay {
		return day(r.FirstDay)
	}
	return day(r.FirstDay) + " to " + day(r.LastDay)
}

func nameInput(n transfer.NameMatch) ui.Input {
	in := ui.Input{
		ID: "match-" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(n.Name))), 36), Name: MatchField + n.Name,
		Label: n.Name + " · " + prose.Count(n.Sets, "set"), Placeholder: "Keep as my own exercise",
		Attrs: map[string]any{"list": "import-exercises", "autocomplete": "off"},
	}
	if !n.New {
		in.Value = n.Match
	}
	if n.Remembered {
		in.Hint = "As in an earlier import."
	}
	return in
}

func skipPlace(skip importer.Skip) string {
	switch {
	case skip.Line == 0:
		return cmp.Or(skip.File, "An activity")
	case skip.File == "":
		return fmt.Sprint("Line ", skip.Line)
	}
	return fmt.Sprintf("%s, line %d", skip.File, skip.Line)
}
