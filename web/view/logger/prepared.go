package logger

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
	"rerack/web/view/ui"
)

// Blanks in prepared markup, which the browser fills in.
const (
	blankWorkout  = "__workout__"
	blankRow      = "__row__"
	blankExercise = "__exercise__"
	blankName     = "__name__"
	blankDetail   = "__detail__"
)

// openSets is how many lines a lift gets that has no targets.
const openSets = 3

// Prepared is what a browser keeps for whole workouts without a connection. static/js/prepared/kit.js describes each field.
type Prepared struct {
	Log      string `json:"log"`
	Revision int64  `json:"revision"`
	At       int64  `json:"at"`
	Zone     string `json:"zone"`

	InTurn     []preparedOffer   `json:"inTurn"`
	Others     []preparedOffer   `json:"others"`
	DueOn      map[string]string `json:"dueOn"`
	Weekdays   map[string]int    `json:"weekdays"`
	EmptyNames [24]string        `json:"emptyNames"`
	LastLifted int64             `json:"lastLifted"`
	Breaks     []preparedBreak   `json:"breaks,omitempty"`

	Lifts       map[string]preparedLift          `json:"lifts"`
	Substitutes map[string][]workouts.Substitute `json:"substitutes"`
	Catalog     []listedLift                     `json:"catalog"`
	Blanks      []preparedLift                   `json:"blanks"`

	Cards map[string]string `json:"cards"`
	Parts map[string]string `json:"parts"`
}

type preparedOffer struct {
	Key    string           `json:"key"`
	From   workouts.Source  `json:"from"`
	ID     string           `json:"id"`
	Week   int              `json:"week"`
	On     string           `json:"on,omitempty"`
	Source string           `json:"source"`
	Head   *workout.Workout `json:"head"`
	Lifts  []preparedLift   `json:"lifts"`
	// EasedSources is Source after each of the breaks, which may stand in for a deload.
	EasedSources []string `json:"easedSources,omitempty"`
}

type preparedLift struct {
	Name   string          `json:"name"`
	Detail string          `json:"detail"`
	Row    workout.Row     `json:"row"`
	Card   string          `json:"card"`
	Ahead  *preparedLift   `json:"ahead,omitempty"`
	After  int             `json:"after,omitempty"`
	Eased  []*preparedLift `json:"eased,omitempty"`
}

type preparedBreak struct {
	Weeks    int  `json:"weeks"`
	Lightens bool `json:"lightens"`
}

type listedLift struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Aliases  string `json:"aliases,omitempty"`
	Blank    int    `json:"blank,omitempty"`
	RuledOut string `json:"ruledOut,omitempty"`
}

// preparation fills in a Prepared.
type preparation struct {
	*Prepared
	view *app.View
	draw func(templ.Component) string
}

// Prepare draws what a browser needs to start, change and finish workouts by itself. page is the logger's.
func Prepare(ctx context.Context, page ui.Page, stored *app.View) (_ *Prepared, err error) {
	v := new(*stored)
	v.Activity = nil
	offers := workouts.PrepareOffers(v)
	lifts := workouts.PrepareLifts(v, offers)
	p := preparation{view: v, Prepared: &Prepared{
		Revision: v.Revision, At: v.Now.UnixMilli(), Zone: v.Zone.String(), DueOn: offers.DueOn, Weekdays: offers.Weekdays, EmptyNames: workouts.EmptyNames(),
		Lifts: map[string]preparedLift{}, Substitutes: lifts.Substitutes, Cards: map[string]string{},
	}}
	p.draw = func(component templ.Component) string {
		var html strings.Builder
		err = cmp.Or(err, component.Render(ctx, &html))
		return html.String()
	}
	p.LastLifted = offers.LastLifted.UnixMilli()
	for _, b := range offers.Breaks {
		p.Breaks = append(p.Breaks, preparedBreak{Weeks: int(b.Length.Hours()) / (7 * 24), Lightens: b.Lightens})
	}
	p.InTurn, p.Others = p.offers(offers.InTurn), p.offers(offers.Others)
	picker := &Picker{View: p.board(&workout.Workout{}).View}
	for _, row := range lifts.Rows {
		row.ID = blankRow
		lift := p.lift(p.board(&workout.Workout{Rows: []workout.Row{row}}).Lifts[0])
		lift.Detail = picker.detail(v.Movement(row.Exercise))
		p.Lifts[row.Exercise] = lift
	}
	matches, searchErr := profile.SearchExercises(v, profile.ExerciseFilter{})
	p.list(matches)
	p.drawParts(page)
	return p.Prepared, cmp.Or(err, searchErr)
}

// board lays a prescription out as if it had just been started.
func (p preparation) board(prescription *workout.Workout) *Board {
	v := new(*p.view)
	v.Live = prescription.Clone()
	v.Live.ID, v.Live.Status, v.Live.StartedAt, v.Live.Date, v.Live.Gym = blankWorkout, workout.Live, v.Now, v.Today(), v.Athlete.Preferences.Gym
	return NewBoard(v)
}

// lift keeps a card under a key that rests on its content but not on its markup, so that a queued action finds it in a later release.
func (p preparation) lift(l *Lift) preparedLift {
	content := []any{l.Row, l.Columns}
	for _, line := range l.Lines {
		content = append(content, line.turn, line.rest)
	}
	key := fmt.Sprintf("%.6x", sha256.Sum256([]byte(asJSON(content))))
	if p.Cards[key] == "" {
		p.Cards[key] = p.draw(card(l))
	}
	work := workout.WithoutWarmups(l.Targets)
	return preparedLift{Name: l.Movement.Name, Detail: p.view.Wording().Targets(work), Row: *l.Row, Card: key}
}

func (p preparation) offers(offers []workouts.Offer) []preparedOffer {
	prepared := make([]preparedOffer, len(offers))
	for i, offer := range offers {
		head, ahead := offer.Clone(), offer.Clone()
		head.Rows, head.Gym = nil, p.view.Athlete.Preferences.Gym
		for id, row := range offer.Ahead {
			*ahead.Row(id) = row.Row
		}
		prepared[i] = preparedOffer{
			Key: workouts.OfferKey(offer.Workout), From: offer.Start.From, ID: offer.Start.ID, Week: offer.Start.Week, On: offer.On,
			Source: sourceOf(p.view, offer, offer.Workout), Head: head,
		}
		later := p.board(ahead).Lifts
		for n, l := range p.board(offer.Workout).Lifts {
			lift := p.lift(l)
			if row, differs := offer.Ahead[l.ID]; differs {
				lift.Ahead, lift.After = new(p.lift(later[n])), row.After
			}
			prepared[i].Lifts = append(prepared[i].Lifts, lift)
		}
		for _, eased := range offer.AfterBreaks {
			p.addEased(prepared[i].Lifts, eased)
			prepared[i].EasedSources = append(prepared[i].EasedSources, sourceOf(p.view, offer, eased))
		}
	}
	return prepared
}

// addEased gives each lift its targets for one more length of break, or nil if they are today's.
func (p preparation) addEased(lifts []preparedLift, eased *workout.Workout) {
	for n, l := range p.board(eased).Lifts {
		var lift *preparedLift
		if !slices.Equal(l.Targets, lifts[n].Row.Targets) {
			lift = new(p.lift(l))
		}
		lifts[n].Eased = append(lifts[n].Eased, lift)
	}
}

func sourceOf(v *app.View, offer workouts.Offer, prescribed *workout.Workout) string {
	switch p := v.Athlete.Plan(offer.Plan); {
	case offer.Start.From == workouts.FromPlan:
		block := coach.BlockAsPrescribed(plan.BlockOf(p, offer.Week), prescribed)
		return prose.Facts(p.Name, plan.Pinned(p, plan.Turn{Week: offer.Week, Day: p.Day(offer.Day)}).WeekLabel(), prose.Capital(p.Day(offer.Day).Weekday), block.Name)
	case offer.Start.From == workouts.FromDraft && offer.ID != "":
		return "Your draft"
	case offer.Start.From == workouts.FromLast:
		return "Repeat of " + v.DateLabel(v.History.Workout(offer.Start.ID).Date)
	}
	return map[workouts.Source]string{workouts.FromDraft: "Suggested", workouts.FromRoutine: "Routine", workouts.FromTemplate: "Template"}[offer.Start.From]
}

// list names every exercise, each with a blank card that has its boxes. The first card is for a name that the catalog lacks.
func (p preparation) list(matches profile.Matches) {
	blanks := map[string]int{}
	blankFor := func(m *movement.Movement) int {
		var boxes strings.Builder
		for _, in := range workout.InputsFor(m, p.view.Units()) {
			fmt.Fprint(&boxes, in.Name, in.Label, in.Heading, in.Unit, in.Blank, in.Notation.Bare, in.Notation.MetresFrom, in.Notation.ClockBelow)
		}
		if _, drawn := blanks[boxes.String()]; !drawn {
			blanks[boxes.String()], p.Blanks = len(p.Blanks), append(p.Blanks, p.blank(m))
		}
		return blanks[boxes.String()]
	}
	blankFor(p.view.Movement(blankExercise))
	judge := p.view.Judge()
	for i, m := range slices.Concat(matches.Movements, matches.Excluded) {
		listed := listedLift{ID: m.ID, Name: m.Name, Aliases: strings.Join(m.Aliases, ", "), Blank: blankFor(m)}
		if i >= len(matches.Movements) {
			listed.RuledOut = prose.Sentences(judge.Verdict(m).Reasons...)
		}
		p.Catalog = append(p.Catalog, listed)
	}
}

// blank is a card with no targets, and with nothing of a movement but its boxes.
func (p preparation) blank(like *movement.Movement) preparedLift {
	b := p.blankBoard()
	l := b.Lifts[0]
	l.Movement, l.Conflict = like, nil
	l.Columns = columnsOf(l)
	for i := range l.Columns {
		l.Columns[i].loads = nil
	}
	l.Movement = &movement.Movement{ID: blankExercise, Name: blankName, Category: like.Category, Tracking: like.Tracking}
	return p.lift(l)
}

func (p preparation) blankBoard() *Board {
	return p.board(&workout.Workout{Name: blankName, Rows: []workout.Row{{ID: blankRow, Exercise: blankExercise, Targets: make([]workout.Target, openSets)}}})
}

func preparedPick(icon string) templ.Component {
	return choice("__field__", "__id__", blankName, blankDetail, icon)
}

func (p preparation) drawParts(page ui.Page) {
	b, empty := p.blankBoard(), p.board(&workout.Workout{})
	empty.History = history.New(nil, nil) // Filling it from a past workout needs the server.
	p.Parts = map[string]string{}
	for name, part := range map[string]templ.Component{
		"logger": live(page, b, Query{}), "empty": emptyStart(empty), "note": remark("note", "Note", blankDetail), "age": preparedAge(),
		"idle": preparedIdle(), "planned": preparedRow(), "other": preparedOther(), "recap": preparedRecap(),
		"recent": recentWorkouts(p.view), "past": pastWorkout("__id__", blankName, blankDetail), "row": ui.Row(ui.Item{Title: blankName, Detail: blankDetail}),
		"picker": preparedPicker(), "add": preparedPick("plus"), "swap": preparedPick("swap"), "options": preparedOptions(),
	} {
		p.Parts[name] = p.draw(part)
	}
}
