package measure

import (
	"math"
	"strings"
)

const (
	kilometre = 1000
	mile      = 1609.344
	yard      = 0.9144
	foot      = 0.3048

	// LongDistance is where metres give way to kilometres or miles.
	LongDistance = 2000
)

// lengths is the metres in each unit, as people write it.
var lengths = map[string]float64{
	"m": 1, "metre": 1, "metres": 1, "meter": 1, "meters": 1,
	"k": kilometre, "km": kilometre, "kms": kilometre, "kilometre": kilometre, "kilometres": kilometre, "kilometer": kilometre, "kilometers": kilometre,
	"mi": mile, "mile": mile, "miles": mile,
	"yd": yard, "yds": yard, "yard": yard, "yards": yard,
	"ft": foot, "foot": foot, "feet": foot,
}

// Metres converts a distance in a unit as people write it: "m", "K", "miles", "yd", "feet".
func Metres(value float64, unit string) (float64, bool) {
	scale, known := lengths[strings.ToLower(strings.Trim(unit, " ."))]
	return Round(value*scale, 4), known
}

// isShort takes in the 2,000 m row, which nobody calls 1.24 miles.
func isShort(metres float64, unit Distances) bool {
	if unit.InMiles() {
		return metres <= LongDistance && !isRoundInMiles(metres)
	}
	return metres < LongDistance
}

// isRoundInMiles tells tenths and quarters of a mile, to the metre, that are no round number of metres.
func isRoundInMiles(metres float64) bool {
	isMultiple := func(step float64) bool { return metres > step/2 && math.Abs(math.Remainder(metres, step)) < 0.5 }
	return (isMultiple(mile/10) || isMultiple(mile/4)) && math.Mod(metres, 10) != 0
}

// Distance prints metres under 2 km, then kilometres or miles. A round part of a mile is in miles for those who use them.
func Distance(metres float64, unit Distances) string {
	switch {
	case isShort(metres, unit):
		return Number(Round(metres, 1)) + " m"
	case unit.InMiles():
		return Number(metres/mile) + " mi"
	}
	return Number(metres/kilometre) + " km"
}

// Pace prints the time per PaceUnit. It is empty without both measures.
func Pace(seconds, metres, split float64, unit Distances) string {
	if seconds <= 0 || metres <= 0 {
		return ""
	}
	name, length := PaceUnit(split, unit)
	return Clock(seconds/metres*length) + " /" + name
}

// PaceUnit is what a pace is given over, and its length in metres: a sport's own split, or with 0 the kilometre or the mile.
func PaceUnit(split float64, unit Distances) (name string, metres float64) {
	if split > 0 {
		return Number(split) + " m", split
	}
	return LongUnit(unit)
}

// Speed prints kilometres or miles an hour. It is empty without both measures.
func Speed(seconds, metres float64, unit Distances) string {
	switch {
	case seconds <= 0 || metres <= 0:
		return ""
	case unit.InMiles():
		return Number(Round(metres/mile*hour/seconds, 1)) + " mph"
	}
	return Number(Round(metres/kilometre*hour/seconds, 1)) + " km/h"
}

// SecondsPerKm is pace as a number, where smaller is better.
func SecondsPerKm(seconds, metres float64) float64 { return seconds / metres * kilometre }

// LongUnit is the name of the unit of long distances, and its length in metres.
func LongUnit(unit Distances) (name string, metres float64) {
	if unit.InMiles() {
		return "mi", mile
	}
	return "km", kilometre
}
