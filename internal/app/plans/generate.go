package plans

import (
	"cmp"
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/generator"
	"rerack/internal/engine/history"
	"rerack/internal/engine/plan"
	"rerack/internal/store"
)

// Wishes are what a person wants of a plan, in their words. What is left out takes a default.
type Wishes struct {
	Days, Minutes    int
	Goal, Experience string
	Priorities       []string
	Split            string
	// Weekdays fix the days, and say how many there are.
	Weekdays []string
}

// Design builds a block for the person, and stores nothing.
func Design(v *app.View, wishes Wishes) (generator.Block, error) {
	req, err := wishes.read()
	if err != nil {
		return generator.Block{}, err
	}
	weekdays, err := readWeekdays(wishes.Weekdays)
	if err != nil {
		return generator.Block{}, err
	}
	req.Days = cmp.Or(req.Days, len(weekdays))
	block, err := generator.Generate(v.Athlete, v.Library(), v.History, v.Now, req)
	if err != nil || len(weekdays) == 0 {
		return block, err
	}
	if len(weekdays) != len(block.Plan.Days) {
		return generator.Block{}, fault.Invalid("weekdays", "Give one weekday for each of the plan's days: it has %d, not %d.", len(block.Plan.Days), len(weekdays))
	}
	for i, weekday := range weekdays {
		block.Plan.Days[i].Weekday = weekday
	}
	return block, nil
}

// readWeekdays gives each weekday that is named once, from Monday on. Three letters are enough.
func readWeekdays(words []string) ([]string, error) {
	const shortest = 3
	week := plan.Weekdays()
	named := map[string]bool{}
	for _, word := range words {
		word = strings.ToLower(strings.TrimSpace(word))
		at := slices.IndexFunc(week, func(day string) bool { return len(word) >= shortest && strings.HasPrefix(day, word) })
		if at < 0 {
			return nil, fault.Invalid("weekdays", "Write each weekday by its name, monday to sunday.")
		}
		named[week[at]] = true
	}
	return slices.DeleteFunc(week, func(day string) bool { return !named[day] }), nil
}

func (w Wishes) read() (req generator.Request, err error) {
	req.Days, req.Minutes = w.Days, w.Minutes
	if req.Priorities, err = input.ParseMuscles("priorities", w.Priorities...); err == nil && w.Goal != "" {
		req.Goal, err = input.OneOf("goal", w.Goal, athlete.General, athlete.Strength, athlete.Muscle, athlete.Endurance)
	}
	if err == nil && w.Experience != "" {
		req.Experience, err = input.OneOf("experience", w.Experience, athlete.NewToLifting, athlete.SomeExperience, athlete.Experienced)
	}
	if err == nil && w.Split != "" {
		req.Split, err = input.OneOf("split", w.Split, generator.FullBody, generator.UpperLower, generator.PushPullLegs)
	}
	return req, err
}

// Generate builds a block and saves it, unless the person has that very plan and has not begun it. The block's plan has its id.
func Generate(e *app.Edit, wishes Wishes) (generator.Block, error) {
	v := e.View
	block, err := Design(v, wishes)
	if err != nil {
		return block, err
	}
	// First loads are guessed from experience, so a level that the log does not show has to be kept.
	if req, _ := wishes.read(); req.Experience != "" && v.Athlete.Preferences.Experience == "" && req.Experience != v.Athlete.Experience(v.History) {
		v.Athlete.Preferences.Experience = req.Experience
	}
	for _, note := range block.Notes {
		e.Note("%s", note)
	}
	if i := slices.IndexFunc(v.Athlete.Plans, func(p plan.Plan) bool { return isUnbegunCopy(v, &p, &block.Plan) }); i >= 0 {
		block.Plan.ID = v.Athlete.Plans[i].ID
		return block, nil
	}
	block.Plan.Name, block.Plan.Origin = FreeName(e, block.Plan.Name), originOf(wishes, block)
	block.Plan.ID, err = Save(e, block.Plan, 0)
	return block, err
}

func isUnbegunCopy(v *app.View, stored, built *plan.Plan) bool {
	return stored.Status != plan.Archived && stored.Description == built.Description && store.SameJSON(stored.Days, built.Days) &&
		store.SameJSON(stored.Blocks, built.Blocks) && !slices.ContainsFunc(v.History.Outlines(), func(o *history.Outline) bool { return o.Plan == stored.ID })
}
