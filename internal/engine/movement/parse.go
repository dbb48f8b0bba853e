package movement

import (
	"slices"
	"strings"
	"unicode"
)

// ParseMuscles reads a muscle's code or label, or an everyday word for one or several.
func ParseMuscles(word string) ([]Muscle, bool) {
	word = plain(word)
	for _, muscle := range Muscles() {
		if plain(string(muscle)) == word {
			return []Muscle{muscle}, true
		}
	}
	muscles := everydayMuscles(strings.TrimSuffix(strings.TrimSuffix(word, " day"), " muscle"))
	return muscles, muscles != nil
}

// FocusGroups are the usual choices of focus, each under one name.
func FocusGroups() []string {
	return []string{"upper body", "legs", "push", "pull", "chest", "back", "shoulders", "arms", "core", "glutes"}
}

// FocusName is the group that a word means, such as "legs" for "Lower body". Any other word is only tidied.
func FocusName(word string) string {
	muscles, _ := ParseMuscles(word)
	for _, group := range FocusGroups() {
		if same, _ := ParseMuscles(group); slices.Equal(same, muscles) {
			return group
		}
	}
	return strings.ToLower(strings.Join(strings.Fields(strings.NewReplacer(",", " ", "_", " ").Replace(word)), " "))
}

func everydayMuscles(word string) []Muscle {
	switch word {
	case "back":
		return []Muscle{Lats, UpperBack, Traps, SpinalErectors}
	case "leg", "lower", "lower body":
		return []Muscle{Quads, Hamstrings, Glutes, Adductors, Abductors, Calves}
	case "thigh":
		return []Muscle{Quads, Hamstrings, Adductors}
	case "hip":
		return []Muscle{Glutes, Adductors, Abductors}
	case "shoulder", "delt", "deltoid":
		return []Muscle{FrontDelts, SideDelts, RearDelts}
	case "arm":
		return []Muscle{Biceps, Triceps, Forearms}
	case "push":
		return []Muscle{Chest, FrontDelts, SideDelts, Triceps}
	case "pull":
		return []Muscle{Lats, UpperBack, Traps, RearDelts, Biceps}
	case "core", "trunk", "midsection":
		return []Muscle{Abs, Obliques}
	case "posterior chain":
		return []Muscle{Glutes, Hamstrings, SpinalErectors}
	case "upper", "upper body":
		return []Muscle{Chest, FrontDelts, SideDelts, RearDelts, Biceps, Triceps, Forearms, Lats, UpperBack, Traps}
	case "full body", "whole body", "total body":
		return Muscles()
	}
	if muscle, ok := muscleNamed(word); ok {
		return []Muscle{muscle}
	}
	return nil
}

// muscleNamed finds the one muscle that a plain word means.
func muscleNamed(word string) (Muscle, bool) {
	synonyms := map[Muscle]string{
		Chest:          "pec, pectoral, upper chest, lower chest",
		FrontDelts:     "front deltoid, anterior delt, anterior deltoid, front shoulder",
		SideDelts:      "side deltoid, lateral delt, lateral deltoid, medial delt, middle delt",
		RearDelts:      "rear deltoid, posterior delt, posterior deltoid, rear shoulder",
		Forearms:       "grip",
		Lats:           "latissimus, latissimus dorsi",
		UpperBack:      "mid back, middle back, rhomboid",
		Traps:          "trapezius",
		SpinalErectors: "lower back, low back, erector, erector spinae",
		Abs:            "abdominal, stomach, six pack",
		Glutes:         "butt, bum, buttock, gluteal",
		Quads:          "quadriceps",
		Hamstrings:     "ham, hammy, hammies",
		Adductors:      "inner thigh, groin",
		Abductors:      "outer thigh, outer hip",
		Calves:         "calf",
	}
	return named(word, Muscles(), synonyms)
}

// ParseRegion reads a joint or a muscle: its code, its label or an everyday word.
func ParseRegion(word string) (Region, bool) {
	word = plain(word)
	synonyms := map[Region]string{
		Neck:      "cervical spine",
		Shoulder:  "shoulder, rotator cuff, collarbone",
		Hand:      "finger, thumb, palm",
		Ribs:      "ribcage, rib cage, sternum",
		LowerBack: "back, low back, lumbar, lumbar spine, spine",
		Hip:       "hip flexor, pelvis",
		Knee:      "kneecap, patella",
		Ankle:     "achilles, achilles tendon",
		Foot:      "feet, toe, heel",
	}
	if joint, ok := named(word, Joints(), synonyms); ok {
		return joint, true
	}
	muscle, ok := muscleNamed(word)
	return Region(muscle), ok
}

// named finds the code that a plain word spells, or has among its comma-separated synonyms.
func named[Code ~string](word string, codes []Code, synonyms map[Code]string) (Code, bool) {
	for _, code := range codes {
		spellings := append(strings.Split(synonyms[code], ","), string(code))
		if word != "" && slices.ContainsFunc(spellings, func(s string) bool { return plain(s) == word }) {
			return code, true
		}
	}
	return "", false
}

// plain drops case, punctuation and plural endings, so that two spellings can be compared.
func plain(text string) string {
	text = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(text))
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for i, word := range words {
		words[i] = Singular(word)
	}
	return strings.Join(words, " ")
}

// Singular removes the plural ending of a lower-case English word. It is for comparing, not for showing.
func Singular(word string) string {
	for _, ending := range []string{"sses", "ches", "shes", "xes"} {
		if strings.HasSuffix(word, ending) {
			return strings.TrimSuffix(word, "es")
		}
	}
	if len(word) < 3 || strings.HasSuffix(word, "ss") {
		return word
	}
	return strings.TrimSuffix(word, "s")
}
