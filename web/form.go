package web

import (
	"errors"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
)

// largestNumber is past every limit a use case has, and within every integer type.
const largestNumber = 1e9

const longestRestInMinutes = 10

// form reads a submitted form as people fill them in. The first field it cannot
// read is kept in Err, so that a handler need not check each one.
type form struct {
	url.Values
	Err error
	// To is where to go afterwards: back, unless the handler says otherwise.
	To string
	// Quiet leaves out the toast, for a change that shows for itself.
	Quiet bool
	// Says words the toast, where the first change and the engine's notes would not do.
	Says func(*app.Outcome) string

	c echo.Context
}

func readForm(c echo.Context) (*form, error) {
	values, err := c.FormParams()
	if _, overflow := errors.AsType[*http.MaxBytesError](err); overflow {
		return nil, err
	}
	if err != nil {
		return nil, fault.Invalid("form", "The form could not be read. Reload the page and send it again.")
	}
	for name, texts := range values {
		if text := strings.Join(texts, ""); !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
			return nil, fault.Invalid(name, "A field holds a character that is not text. Remove it.")
		}
	}
	return &form{Values: values, To: cameFrom(c), c: c}, nil
}

// withForm is for a form's target that is no use case, or answers in a way of its own.
func withForm(handle func(echo.Context, *form) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		f, err := readForm(c)
		if err != nil {
			return err
		}
		return handle(c, f)
	}
}

// Param is a part of the route's path.
func (f *form) Param(name string) string { return f.c.Param(name) }

// Text is a field without the space around it.
func (f *form) Text(name string) string { return strings.TrimSpace(f.Get(name)) }

// Given is a field's text, or nil when the form has no such field.
func (f *form) Given(name string) *string {
	if !f.Has(name) {
		return nil
	}
	return new(f.Text(name))
}

// Number is a field as a number, decimal comma and all, or nil when it is empty.
func (f *form) Number(name string) *float64 { return f.parse(name, measure.ParseNumber) }

// Seconds is a field typed as a time, such as 2:30 or 2.30, or nil when it is empty.
func (f *form) Seconds(name string) *float64 {
	return f.parse(name, measure.InSeconds(longestRestInMinutes).Read)
}

// Rest is Seconds, but a small number alone, such as 2 or 1.5, is minutes: nobody rests for four seconds.
func (f *form) Rest(name string) *float64 {
	text := f.Text(name)
	number, err := measure.ParseNumber(text)
	if mark := strings.IndexAny(text, ".,"); err == nil && number <= longestRestInMinutes && (mark < 0 || len(text)-mark <= 2) {
		return new(60 * number)
	}
	if err == nil && number <= longestRestInMinutes {
		return f.parse(name, measure.InMinutes().Read)
	}
	return f.Seconds(name)
}

// Whole is a field as a whole number, or nil when it is empty.
func (f *form) Whole(name string) *int {
	number := f.Number(name)
	if number == nil {
		return nil
	}
	if *number != math.Trunc(*number) {
		f.refuse(name, "%s is not a whole number.", f.Text(name))
	}
	return new(int(*number))
}

func (f *form) parse(name string, parse func(string) (float64, error)) *float64 {
	if f.Text(name) == "" {
		return nil
	}
	number, err := parse(f.Text(name))
	switch {
	case err != nil:
		f.refuse(name, "%s", err)
	case math.Abs(number) > largestNumber:
		f.refuse(name, "%s is too large a number.", f.Text(name))
	default:
		return &number
	}
	return nil
}

func (f *form) refuse(name, format string, args ...any) {
	if f.Err == nil {
		f.Err = fault.Invalid(name, format, args...)
	}
}

// orZero reads an optional field as its zero value when it was left empty.
func orZero[T any](optional *T) (value T) {
	if optional != nil {
		value = *optional
	}
	return value
}

// keepChanged drops the fields that still hold what the form showed. A form shows times and
// distances rounded, and saving it must not round what is stored. Fields that are read together stay together.
func (f *form) keepChanged(shown url.Values, together ...[]string) {
	changed := map[string]bool{}
	for name := range shown {
		changed[name] = f.Has(name) && strings.ReplaceAll(f.Text(name), "\r\n", "\n") != shown.Get(name)
	}
	for name := range shown {
		group := []string{name}
		if i := slices.IndexFunc(together, func(names []string) bool { return slices.Contains(names, name) }); i >= 0 {
			group = together[i]
		}
		if !slices.ContainsFunc(group, func(name string) bool { return changed[name] }) {
			f.Del(name)
		}
	}
}

// clearable is nil for a field the form lacks, and zero for one left empty.
func clearable[T any](f *form, name string, read func(string) *T) *T {
	if !f.Has(name) {
		return nil
	}
	return new(orZero(read(name)))
}

// confirmed reports whether the form carries the yes of a sheet that asked first.
func (f *form) confirmed() bool { return strings.EqualFold(f.Text("confirm"), "yes") }
