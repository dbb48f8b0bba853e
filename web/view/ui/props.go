package ui

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/a-h/templ"
)

// Tone is the meaning that a colour carries.
type Tone string

// Tones.
const (
	Neutral Tone = "neutral"
	Accent  Tone = "accent"
	Good    Tone = "good"
	Warn    Tone = "warn"
	Danger  Tone = "danger"
)

// Class sets the tone's colours on an element and its children.
func (t Tone) Class() string { return "tone-" + string(cmp.Or(t, Neutral)) }

func (t Tone) icon() string {
	switch t {
	case Good:
		return "check"
	case Warn, Danger:
		return "alert"
	default:
		return "info"
	}
}

// Link is one of a set of links, of which one may be the current one.
type Link struct {
	Text, Href string
	Current    bool
}

// Item is a row of a list. With Href the whole row is a link.
type Item struct {
	ID, Title, Detail, Href, Icon string
	Tone                          Tone
	// Picture is the address of a Thumb, which takes the icon's place.
	Picture string
}

// Total is a large number with its name.
type Total struct{ Label, Value, Unit, Hint string }

// Quantity splits a text such as "8.2 km" into a Total's number and unit.
func Quantity(label, text string) Total {
	value, unit, _ := strings.Cut(text, " ")
	return Total{Label: label, Value: value, Unit: unit}
}

// Toast is a passing message. It is stored with a form's reply, so its JSON names stay.
type Toast struct {
	Text string `json:"text,omitempty"`
	// Undo is the id of the change, when it can be undone.
	Undo string `json:"undo,omitempty"`
}

// Input describes a labelled control. ID defaults to Name, so set it when a page repeats a name.
type Input struct {
	ID, Name, Label, Value string
	// Type is an input type, or "decimal" or "numeric" for text with that
	// keypad: unlike a number input, those take a decimal comma everywhere.
	Type                             string
	Placeholder, Suffix, Hint, Error string
	Required                         bool
	Attrs                            templ.Attributes
}

func (in Input) id() string { return cmp.Or(in.ID, in.Name) }

func (in Input) attributes() templ.Attributes {
	attrs := templ.Attributes{"id": in.id(), "name": in.Name, "required": in.Required}
	if in.Placeholder != "" {
		attrs["placeholder"] = in.Placeholder
	}
	if in.Hint != "" || in.Error != "" {
		attrs["aria-describedby"] = in.id() + "-hint"
	}
	if in.Error != "" {
		attrs["aria-invalid"] = "true"
	}
	maps.Copy(attrs, in.Attrs)
	return attrs
}

func (in Input) keypad() templ.Attributes {
	if in.Type == "decimal" || in.Type == "numeric" {
		return templ.Attributes{"type": "text", "inputmode": in.Type, "autocomplete": "off"}
	}
	return templ.Attributes{"type": cmp.Or(in.Type, "text")}
}

// Option is a value that can be chosen.
type Option struct {
	Value, Label string
}

// Options offers values under their own labels.
func Options[T interface {
	~string
	Label() string
}](values []T) []Option {
	options := make([]Option, len(values))
	for i, value := range values {
		options[i] = Option{Value: string(value), Label: value.Label()}
	}
	return options
}

// PlainOptions offers values that are their own labels.
func PlainOptions[T string | int](values ...T) []Option {
	options := make([]Option, len(values))
	for i, value := range values {
		options[i] = Option{Value: fmt.Sprint(value), Label: fmt.Sprint(value)}
	}
	return options
}

// Choices is a group of radio buttons, or of checkboxes when Multiple.
type Choices struct {
	Name, Legend, Hint string
	Options            []Option
	// Value is the chosen option; Values are the chosen ones when Multiple.
	Value                          string
	Values                         []string
	Multiple, Required, HideLegend bool
	// Attrs go on the fieldset.
	Attrs templ.Attributes
}

func (c Choices) attributes(option Option) templ.Attributes {
	attrs := templ.Attributes{
		"type": "radio", "name": c.Name, "value": option.Value, "required": c.Required, "checked": option.Value == c.Value,
	}
	if c.Multiple {
		attrs["type"], attrs["checked"] = "checkbox", slices.Contains(c.Values, option.Value)
	}
	return attrs
}

func current(is bool, kind string) templ.Attributes {
	if !is {
		return nil
	}
	return templ.Attributes{"aria-current": kind}
}

func optionalID(id string) templ.Attributes {
	if id == "" {
		return nil
	}
	return templ.Attributes{"id": id}
}
