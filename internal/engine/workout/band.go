package workout

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
)

// MaxBand is the longest name of a band, in characters.
const MaxBand = 40

// TidyBand is a band's colour or strength as it is stored: "Red  Band" is "red".
func TidyBand(text string) string {
	words := strings.Fields(strings.ToLower(text))
	if n := len(words); n > 1 && (words[n-1] == "band" || words[n-1] == "bands") {
		words = words[:n-1]
	}
	return strings.Join(words, " ")
}

// BandLabel is "red band", or empty for a set without one.
func (m Measures) BandLabel() string {
	if m.Band == "" {
		return ""
	}
	return m.Band + " band"
}

// TakesBand reports whether a movement's sets get a box for the band: it is done with one, or one of held was.
func TakesBand(m *movement.Movement, held ...Measures) bool {
	return slices.Contains(m.Equipment, movement.Bands) || slices.ContainsFunc(held, func(set Measures) bool { return set.Band != "" })
}

// OfferBands gives each target the band of the set that stood in its place last time, or else of that session's last working set.
func OfferBands(targets []Target, last []Set) {
	if !slices.ContainsFunc(last, func(set Set) bool { return set.Band != "" }) {
		return
	}
	unmatched, latest := slices.Clone(last), ""
	for i := range targets {
		target := &targets[i]
		switch at := slices.IndexFunc(unmatched, func(set Set) bool { return set.fits(target.Measures) }); {
		case at >= 0:
			target.Band = unmatched[at].Band
			unmatched = slices.Delete(unmatched, at, at+1)
		case target.Kind.Works():
			target.Band = latest
		}
		if target.Kind.Works() {
			latest = target.Band
		}
	}
}

// CarryBand gives a band that was used in place of the one on offer to the open targets that offered the same.
func CarryBand(w *Workout, id string) {
	row := w.Row(id)
	if !slices.ContainsFunc(w.Sets, func(set Set) bool { return set.Row == id && set.Band != "" }) {
		return
	}
	p := progressOf(w, row)
	for n, set := range slices.Backward(p.sets) {
		if !set.Kind.Works() {
			continue
		}
		offered := ""
		if at := p.answered[n]; at >= 0 {
			offered = p.open[at].Band
		}
		for i, target := range p.open {
			if !p.closed[i] && target.Kind.Works() && (target.Band == offered || target.Band == "") {
				row.Targets[i].Band = set.Band
			}
		}
		return
	}
}

func checkBand(band string) error {
	if utf8.RuneCountInString(band) > MaxBand || !utf8.ValidString(band) || strings.ContainsFunc(band, unicode.IsControl) {
		return fault.Invalid("band", "Name the band in up to %d letters, such as red or heavy.", MaxBand)
	}
	return nil
}
