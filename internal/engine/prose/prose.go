// Package prose puts numbers and phrases into English, the same way for pages, cards and agents.
package prose

import (
	"math"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"rerack/internal/engine/measure"
)

// Number writes a value with thousands separated and at most two decimals.
func Number[N int | float64](value N) string {
	whole, decimals, found := strings.Cut(measure.Number(math.Abs(float64(value))), ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	if found {
		whole += "." + decimals
	}
	if value < 0 && whole != "0" {
		return "−" + whole
	}
	return whole
}

// Count writes a number of things: "1 set", "2.5 sets", "3 misses".
func Count[N int | float64](n N, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "s"), strings.HasSuffix(noun, "x"):
		noun += "es"
	default:
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Facts puts the parts that are there on one line: "Monday · 45 min".
func Facts(parts ...string) string { return strings.Join(present(parts), " · ") }

// Sentences joins the parts that are there, and ends each with a full stop unless it has an ending.
func Sentences(parts ...string) string {
	parts = present(parts)
	for i, part := range parts {
		if !strings.ContainsAny(part[len(part)-1:], ".?!") {
			parts[i] += "."
		}
	}
	return strings.Join(parts, " ")
}

// Date writes a stored date (2026-12-24) briefly: "24 Dec", with its year unless that is thisYear.
func Date(date string, thisYear int) string {
	day, err := time.Parse(time.DateOnly, date)
	switch {
	case err != nil:
		return date
	case day.Year() == thisYear:
		return day.Format("2 Jan")
	}
	return day.Format("2 Jan 2006")
}

// Gap words the time between two moments, as Days does.
// It counts dates on the later one's clock, so the hour does not move it.
func Gap(from, to time.Time) string { return Days(DatesBetween(from, to, to.Location())) }

// DatesBetween is how many times the date changes in a zone from one moment to another.
func DatesBetween(from, to time.Time, zone *time.Location) int {
	const secondsInDay = 24 * 60 * 60
	dayOf := func(t time.Time) int {
		year, month, date := t.In(zone).Date()
		return int(time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
	}
	return dayOf(to) - dayOf(from)
}

// Days words a length of time, more roundly the longer it is: "19 days", "9 weeks", "14 months", "4 years".
func Days(days int) string {
	const daysInWeek, daysInYear = 7, 365
	switch {
	case days < 2*daysInWeek || days < 4*daysInWeek && days%daysInWeek != 0:
		return Count(days, "day")
	case days >= 2*daysInYear:
		return Count((days+daysInYear/2)/daysInYear, "year")
	case days > daysInYear:
		return Count((12*days+daysInYear/2)/daysInYear, "month")
	}
	return Count((days+daysInWeek/2)/daysInWeek, "week")
}

// Ago is Gap for a moment that may be only hours back: "within the hour", "30 hours ago", "3 weeks ago".
func Ago(then, now time.Time) string {
	switch hours := int(now.Sub(then).Hours()); {
	case hours < 1:
		return "within the hour"
	case hours < 48:
		return Count(hours, "hour") + " ago"
	}
	return Gap(then, now) + " ago"
}

// Capital raises the first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Clip cuts a text after so many characters, and shows that it did.
func Clip(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return text
}

// Labels lists things by their names on screen: "Chest, Triceps".
func Labels[T interface{ Label() string }](items []T) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.Label()
	}
	return strings.Join(names, ", ")
}

// Either lists alternatives: "bar, bench or rack".
func Either(parts ...string) string { return list(parts, " or ") }

// All lists things together: "quads, glutes and calves".
func All(parts ...string) string { return list(parts, " and ") }

func list(parts []string, beforeLast string) string {
	last := len(parts) - 1
	if last < 1 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:last], ", ") + beforeLast + parts[last]
}

func present(parts []string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
}
