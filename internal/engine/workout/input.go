package workout

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

// Below these many seconds, 1.30 is a minute and a half: no hold is timed to a hundredth, but a dash is.
const (
	shortestHold = 15
	shortestDash = 4
)

// Input is a field as it is typed for one movement.
type Input struct {
	Field
	// Heading tops a narrow column of boxes.
	Heading string
	// Keypad is the box's inputmode. UnitChoices are offered beside it, since a keypad has no letters.
	Keypad      string
	UnitChoices []string
	// Blank, if not empty, is the refusal of a box left empty.
	Blank string
}

// For suits a field to a movement, and to the units that the person reads.
// Nothing else decides what a typed number means.
func (f Field) For(m *movement.Movement, units measure.Units) Input {
	in := Input{Field: f, Keypad: "decimal"}
	if f.fit != nil {
		f.fit(&in, m, units)
	}
	if in.Notation.Whole {
		in.Keypad = "numeric"
	}
	in.Heading = cmp.Or(in.Heading, in.Unit, in.Label)
	return in
}

// InputsFor gives the boxes of a movement's sets: those it is tracked by, and any other that one of held fills.
func InputsFor(m *movement.Movement, units measure.Units, held ...Measures) (inputs []Input) {
	var most Measures
	for _, f := range fields {
		for _, set := range held {
			f.Put(&most, max(f.Get(most), f.Get(set)))
		}
	}
	for _, f := range fields {
		if f.usual != nil && (f.Get(most) > 0 || f.usual(m, most)) {
			inputs = append(inputs, f.For(m, units))
		}
	}
	return inputs
}

// Caption is the label with the unit, for a box that has no room for one beside it.
func (in Input) Caption() string {
	if in.Unit == "" || in.Name == "reps" || in.Role == Load {
		return in.Label
	}
	return in.Label + ", " + in.Unit
}

// Text is what the box holds for a target. A weight is in the set's own unit.
func (in Input) Text(set Measures) string {
	if value := in.Get(set); value != 0 {
		return in.Notation.Write(value)
	}
	return ""
}

// FullText is Text for a box that has no room for "km or m" beside it, and is sent back whether or
// not it was retyped. A distance names its own unit, and is not rounded.
func (in Input) FullText(set Measures) string {
	text := in.Text(set)
	if text == "" || in.UnitChoices == nil {
		return text
	}
	if again, _ := in.Notation.Read(text); measure.Round(again, 2) != measure.Round(in.Get(set), 2) {
		return measure.Number(in.Get(set)) + " m"
	}
	if number, err := measure.ParseNumber(text); err == nil {
		return text + " " + in.Notation.BareUnit(number)
	}
	return text
}

// LoggedText is Text for a set that was done, where none may be an answer: no load, or no reps.
func (in Input) LoggedText(set Measures) string {
	if in.Get(set) == 0 && (in.Blank != "" || in.Name == "reps" && set.Missed()) {
		return "0"
	}
	return in.Text(set)
}

// Shows reports whether text is a logged set's number as its box or its label shows it, which may be rounded.
func (in Input) Shows(set Measures, text string) bool {
	long := in.Notation.MetresFrom > 0 && in.Get(set) > measure.LongDistance
	return text == in.LoggedText(set) || long && text == measure.Number(in.Get(set)/in.Notation.Units[in.Notation.Bare])
}

// Read returns the value typed in the box, or zero for none. A unit typed after the number beats the one chosen beside it.
func (in Input) Read(text, chosenUnit string) (float64, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, nil
	}
	typed := text
	if slices.Contains(in.UnitChoices, chosenUnit) && !strings.ContainsFunc(text, unicode.IsLetter) {
		text += " " + chosenUnit
	}
	value, err := in.Notation.Read(text)
	switch {
	case fault.Is(err, fault.Ambiguous):
		return 0, fault.Invalid(in.Box, "%s %.40q: %s", in.Label, typed, err)
	case err != nil:
		return 0, fault.Invalid(in.Box, "%.40q is not %s. Write it like %s.", typed, in.Notation.Noun(), in.Notation.Example)
	case in.check(value) != nil:
		return 0, fault.Invalid(in.Box, "%s", in.Bounds)
	}
	return value, nil
}

// WeightRequired reports whether a set of the movement says too little without its weight, even if that is zero.
func WeightRequired(m *movement.Movement) bool { return m.NeedsWeight() || m.Assisted() }

func fitWeight(in *Input, m *movement.Movement, units measure.Units) {
	unit := units.WeightUnit()
	in.Unit, in.Step = string(unit), 2.5
	if unit == measure.Lb {
		in.Step = 5
	}
	switch {
	case m.Assisted():
		in.Label, in.Heading = "Assistance", in.Unit+" assist"
	case m.Load == movement.Each:
		in.Label, in.Heading = "Weight of each", in.Unit+" each"
	case m.Load == movement.Added:
		in.Label, in.Heading = "Added weight", "+"+in.Unit
	}
	if WeightRequired(m) {
		in.Blank = "Type the weight, or 0 if there was none."
	}
	if m.Assisted() {
		in.Blank = "Type the assistance, or 0 if there was none."
	}
}

func fitReps(in *Input, m *movement.Movement, _ measure.Units) {
	if m.PerSide {
		in.Label, in.Heading = "Reps a side", "reps/side"
	}
}

// inBursts reports whether cardio is done for seconds and metres at a time.
func inBursts(m *movement.Movement) bool {
	return slices.Contains([]string{"sprint", "agility-drill", "crawl", "battle-ropes"}, m.Family) ||
		m.Family == "skip" && !slices.Contains(m.Equipment, "jump_rope")
}

func fitTime(in *Input, m *movement.Movement, _ measure.Units) {
	switch {
	case m.Unprofiled:
		in.Unit, in.Notation = "m:ss", measure.AnyTime()
	case m.Category == movement.Cardio && !inBursts(m), m.Family == "practice":
		in.Unit, in.Step, in.Notation = "min", 30, measure.InMinutes()
	case m.Tracking == movement.TimeAndDistance:
		in.Notation = measure.InSeconds(shortestDash)
	}
}

func fitDistance(in *Input, m *movement.Movement, units measure.Units) {
	in.UnitChoices = []string{"m", "km", "mi", "yd"}
	if !m.Unprofiled && (m.Category != movement.Cardio || inBursts(m)) {
		return
	}
	// A number alone is metres from where that is the likelier meaning. Rowers and swimmers count in metres however far they go.
	metresFrom, writtenInMetres := 100.0, measure.LongDistance+1.0
	switch m.Family {
	case "swim":
		metresFrom, writtenInMetres = 20, MaxMetres
	case "erg":
		writtenInMetres = MaxMetres
	case "cycle":
		metresFrom = 400
	}
	in.Notation = measure.InLongUnit(units, metresFrom, writtenInMetres)
	in.Unit = in.Notation.Bare + " or m"
	if writtenInMetres < MaxMetres { // A box names its metres itself.
		in.Heading = in.Notation.Bare
	}
}
