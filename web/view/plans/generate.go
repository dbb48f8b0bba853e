package plans

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/generator"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/web/view/shared"
	"rerack/web/view/ui"
)

// GeneratePath is the address of the questions that build a plan.
const GeneratePath = "/plans/generate"

// Offer is the plan that some answers give, or why they give none.
type Offer struct {
	Refusal string
	block   generator.Block
	days    []dayPreview
}

// OfferOf works out a block's first week for a person.
func OfferOf(v *app.View, block generator.Block) Offer {
	return Offer{block: block, days: previews(v, &block.Plan)}
}

// Answers fills in the questions that were not answered, from what is known of the person. Nothing is known from the demo.
func Answers(v *app.View, given url.Values) url.Values {
	a := v.Athlete
	answers := url.Values{
		"days": {strconv.Itoa(generator.DefaultDays)}, "minutes": {strconv.Itoa(generator.DefaultMinutes)}, "unit": {string(shared.StartingUnit(&v.Current))},
		"goal": {string(cmp.Or(a.Preferences.Goal, athlete.General))}, "experience": {string(a.Experience(v.History))}, "gym": {a.Preferences.Gym},
	}
	if v.Documents.Contents.Demo {
		answers.Set("demo", "remove")
		answers.Set("goal", string(athlete.General))
		answers.Set("experience", string(cmp.Or(a.Preferences.Experience, athlete.NewToLifting)))
		answers.Set("gym", profile.Kits()[0].Name)
	}
	maps.Copy(answers, given)
	return answers
}

// Spared reports whether a constraint already keeps load off both sides of a region.
func Spared(v *app.View, region movement.Region) bool {
	return slices.ContainsFunc(v.ActiveConstraints(), func(c eligibility.Constraint) bool {
		return c.Region == region && c.Confirmed && !c.Side.One() && c.Severity != eligibility.Nagging
	})
}

// question is one choice, from options given as value, label, value, label.
func question(answers url.Values, name, legend string, options ...string) ui.Choices {
	choices := ui.Choices{Name: name, Legend: legend, Value: answers.Get(name), Values: answers[name]}
	for pair := range slices.Chunk(options, 2) {
		choices.Options = append(choices.Options, ui.Option{Value: pair[0], Label: pair[1]})
	}
	return choices
}

func numberQuestion(answers url.Values, name, legend string, numbers ...int) ui.Choices {
	// An agent may have asked for a number that is not on offer.
	if given, err := strconv.Atoi(answers.Get(name)); err == nil && given > 0 && !slices.Contains(numbers, given) {
		numbers = slices.Sorted(slices.Values(append(numbers, given)))
	}
	return ui.Choices{Name: name, Legend: legend, Value: answers.Get(name), Options: ui.PlainOptions(numbers...)}
}

// gyms offers the person's own, then the common kits that they lack.
func gyms(v *app.View) (options []ui.Option) {
	demo := v.Documents.Contents.Demo
	for _, g := range v.Athlete.Gyms {
		if !demo {
			options = append(options, ui.Option{Value: g.ID, Label: g.Name})
		}
	}
	for _, kit := range profile.Kits() {
		if demo || profile.GymLike(v.Athlete, kit) == nil {
			options = append(options, ui.Option{Value: kit.Name, Label: kit.Name})
		}
	}
	return options
}

// isNewcomer reports whether the log says nothing of the person yet.
func isNewcomer(v *app.View) bool { return v.Documents.Contents.Demo || v.History.Count() == 0 }

func leadsWithQuestions(v *app.View) bool {
	return v.Documents.Contents.Demo || v.Athlete.ActivePlan() == nil
}

func unitQuestion(v *app.View, answers url.Values) ui.Choices {
	choices := shared.UnitChoices(&v.Current)
	choices.Value = answers.Get("unit")
	choices.Options = shared.WeightUnits()
	return choices
}

func priorityQuestion(answers url.Values) ui.Choices {
	var options []string
	for _, group := range []string{"chest", "back", "shoulders", "arms", "core", "glutes", "quads", "hamstrings", "calves"} {
		options = append(options, group, prose.Capital(group))
	}
	choices := question(answers, "priorities", "Muscles to favour", options...)
	choices.Multiple = true
	return choices
}

func hurtsQuestion(v *app.View, answers url.Values) ui.Choices {
	choices := question(answers, "hurts", "Anything that hurts")
	choices.Multiple, choices.Hint = true, "Exercises that load it are left out, here and in every workout, until you end that on Today."
	for _, joint := range movement.Joints() {
		if !Spared(v, joint) {
			choices.Options = append(choices.Options, ui.Option{Value: string(joint), Label: joint.Label()})
		}
	}
	var known []string
	for _, c := range v.ActiveConstraints() {
		known = append(known, c.Title())
	}
	if len(known) > 0 {
		choices.Hint = prose.Sentences(choices.Hint, "Already allowed for: "+prose.Facts(known...))
	}
	return choices
}
