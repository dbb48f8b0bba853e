package plantext

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

type writtenMax struct {
	plan.DatedWeight
	line     int
	progress string
}

// survey reads the lines that hold wherever they stand, and returns the others.
func (r *reader) survey(lines []line) (others []line) {
	var about []string
	var kg, lb, percents, apart, lightKit, gymKit bool
	for _, l := range lines {
		r.line, l.apart = &l, l.apart || apart
		key, value, _ := strings.Cut(l.raw, ":")
		switch apart = l.apart; {
		case among(strings.ToLower(key), "about|description"):
			about, r.keyLines["description"] = append(about, unquoted(strings.TrimSpace(value))), l.number
		case l.take("new|own|custom exercise :"):
			r.custom(l.rest())
		case l.take("units|unit : "+unitWords+" $", "all weights|loads "+unitWords+" $", "all|everything in "+unitWords+" $", "all? weights|loads are? in|: "+unitWords+" $"):
			r.unit, _ = measure.ParseUnit(l.peek(-1).text)
		case l.take("percentages : of? max|tm $"):
			r.afterTopSet = workout.OfTrainingMax
		case l.take("percentages : of? top set $"):
			r.afterTopSet = workout.OfTopSet
		case l.take("lists : weeks $"):
			r.listsAreWeeks = true
		case l.take("load / reps : %|kg|lb $"):
			r.slashUnit = l.peek(-1).text
		default:
			others, apart = append(others, l), false
			if at := l.find("all|everything weights|loads? are|is? in? " + unitWords); at < len(l.tokens) && r.unit == "" {
				said := l.from(at)
				r.unit, _ = measure.ParseUnit(said.tokens[said.find(unitWords)].text)
			}
			kg, lb, percents = kg || l.has("# kg|kgs"), lb || l.has("# lb|lbs"), percents || l.has("%")
			if putsRepsFirst(l.cursor) {
				r.repsFirst++
			}
			r.speaksOfWeeks = r.speaksOfWeeks || l.has("week|weeks|wk|wks #", "w #", "# -? week|weeks|wk|wks")
			r.lettersSupersets = r.lettersSupersets || l.sees("a|b|c 1") && l.glued(1)
			r.runs = r.runs || l.has("mileage|marathon|run|runs|running|strides|jog")
			r.bells = r.bells || l.has("kettlebell|kettlebells|kb|bell|bells|rpm|tgu|swings")
			light := l.has("dumbbell|dumbbells|db|dbs|kettlebell|kb|band|bands|couch|sofa|chair|backpack|rucksack|goblet|pushups")
			lightKit = lightKit || light
			gymKit = gymKit || l.has("barbell|bb|bar|rack|machine|cable|smith|pulldown|pulldowns|%|gym", "leg press|curl|extension") || !light && l.has("bench|deadlift|deadlifts", "back|front squat")
			r.noGym = r.noGym || l.has("home|hotel|park|bell|bells", "no gym|equipment|barbell", "living room", "all you need", "your|a pair of", "dumbbell|dumbbells|kettlebell|bands|bodyweight only|program|workout|routine")
		}
	}
	r.noGym = r.noGym || lightKit && !gymKit
	if r.unitInferred = r.unit == "" && kg != lb && !percents; r.unitInferred {
		r.unit = map[bool]measure.Unit{true: measure.Kg, false: measure.Lb}[kg]
	}
	r.out.Plan.Description = strings.Join(about, "\n")
	return others
}

// custom is "Wall lean, like Plank" or "Wall lean, tracks time".
func (r *reader) custom(words cursor) {
	var model *movement.Movement
	tracks := words.find(", tracks")
	like := min(words.find(", like"), tracks)
	name := strings.Join(strings.Fields(words.part(0, like).text()), " ")
	tracking := movement.Tracking(strings.ToLower(words.from(min(tracks+2, len(words.tokens))).text()))
	trackings := []movement.Tracking{"", movement.LoadAndReps, movement.BodyPlusLoad, movement.Assisted, movement.RepsOnly, movement.Time, movement.TimeAndDistance}
	switch {
	case r.names.exact[strings.ToLower(name)] != nil:
		return
	case name == "" || utf8.RuneCountInString(name) > plan.MaxName || strings.ContainsRune(name, 0) || !utf8.ValidString(name):
		r.problem("Give the exercise a name of up to %d characters.", plan.MaxName)
		return
	case len(r.names.defined) == maxCustom:
		r.problem("A text can define up to %d exercises. Use the catalog's for the rest.", maxCustom)
		return
	case !slices.Contains(trackings, tracking):
		r.problem("An exercise tracks load_reps, body_plus_load, assisted, reps, time or time_distance.")
	case like < tracks:
		var err error
		other := words.part(like+2, tracks).text()
		if model, err = r.names.resolve(other); err != nil {
			r.problem("%s", unknown(other, "", err))
		}
	}
	r.names.define(name, model, tracking)
}

var maxKeys = []string{"your|my|current? training? max|maxes|tm|tms :", "your|my|current? 1 rm|rms :"}

// key reads a line that says something of the whole plan.
func (r *reader) key() bool {
	p, c := &r.out.Plan, r.line.cursor
	switch {
	case r.keyLines["plan"] == 0 && c.take("plan|program|programme|title|subject :") && !c.done():
		p.Description = joined(p.Description, "\n", p.Name)
		p.Name, r.keyLines["plan"], r.keyLines["name"] = c.text(), r.line.number, r.line.number
		r.namedExactly = r.line.sees("plan")
	case c.take("block :"):
		r.block(c.rest())
	case c.take("ends on? :", "end date :"):
		r.ends(c.text())
	case c.take(maxKeys...):
		r.readMaxes(c.rest())
	default:
		return false
	}
	r.entry = nil
	return true
}

func (r *reader) block(c cursor) {
	at := c.find(",? # week|weeks $", ",? # week|weeks , deload $")
	name := c.part(0, at).text()
	if c.at = at; !c.take(",? # week|weeks") || c.n != float64(int(c.n)) {
		r.problem("Write a block like “Block: 6 weeks”, “Block: Volume, 4 weeks” or “Block: Easy, 1 week, deload”.")
		return
	}
	r.out.Plan.Blocks, r.keyLines["blocks"] = append(r.out.Plan.Blocks, plan.Block{Name: name, Weeks: int(c.n), Deload: !c.done()}), r.line.number
}

func (r *reader) ends(value string) {
	for _, layout := range []string{time.DateOnly, "2 January 2006", "2 Jan 2006", "January 2, 2006", "Jan 2, 2006"} {
		if date, err := time.Parse(layout, value); err == nil {
			r.out.Plan.EndsOn, r.keyLines["ends_on"] = date.Format(time.DateOnly), r.line.number
			return
		}
	}
	r.problem("Write the end date as year, month and day: “Ends: 2027-03-20”.")
}

// readMaxes reads "Squat 140 kg, Bench 100 kg".
func (r *reader) readMaxes(c cursor) {
	for !c.done() {
		from := c.at
		c.at = c.find("# kg|kgs|lb|lbs? ,|;|/|and|$")
		if first := from + c.part(from, c.at).find("#"); first < c.at && !r.names.miss(c.part(from, first).trimmed().text()) {
			c.at = first // lifts with nothing between them
		}
		name := c.part(from, c.at).trimmed().text()
		if name == "" || !c.take("#") {
			r.problem("Write only lifts and their weights here: “Max: Squat 140 kg, Bench 100 kg”. Other words go after //.")
			return
		}
		written := writtenMax{line: r.line.number}
		written.Value = c.n
		if c.take("kg|kgs|lb|lbs") {
			written.Unit, _ = measure.ParseUnit(c.peek(-1).text)
		} else {
			written.Unit = r.unitFor(c.peek(-1).text)
		}
		if c.sees(", progress") && c.at+3 == len(c.tokens) {
			written.progress, c.at = tagOf(c.peek(2)), c.at+3
		}
		c.take(",|;|/|and")
		if m, err := r.names.resolve(name); err != nil {
			r.problem("%s", unknown(name, "", err))
		} else {
			written.Exercise = m.ID
			r.maxes = append(r.maxes, written)
		}
	}
}
