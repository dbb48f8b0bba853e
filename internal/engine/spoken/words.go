package spoken

import (
	"regexp"
	"slices"
	"strings"

	"rerack/internal/engine/workout"
)

// A token is a number or a clock time, a word that may have hyphens, or a sign that means something.
var tokenPattern = regexp.MustCompile(`90/90|^21s\b|(?:^|\s)[-−]\d|\d+(?:[.,:]\d+)*|\.\d+|[\pL\pM]+(?:['-][\pL\pM]+)*|[@#%+,]`)

// Three or more small numbers run together are a list of reps: "5,5,4", "8/8/6", "12-10-8".
var repsPattern = regexp.MustCompile(`\d+(?:[,/-]\d{1,2}){2,}\b`)

func split(phrase string) []string {
	phrase = strings.NewReplacer("×", " x ", "*", " x ", "’", "'", "½", " and a half ", "w/", " with ").Replace(strings.ToLower(phrase))
	phrase = repsPattern.ReplaceAllStringFunc(phrase, strings.NewReplacer(",", " , ", "/", " , ", "-", " , ").Replace)
	var words []string
	for _, word := range tokenPattern.FindAllString(phrase, -1) {
		switch parts := strings.Split(word, "-"); {
		case len(parts) > 1 && (isSmall(parts[0]) || parts[0] == "warm") && !startsName(parts[1]):
			words = append(words, parts...) // "twenty-five", but not "one-arm" or "pull-ups"
		case oneOf(word, "kgx lbx lbsx"):
			words = append(words, strings.TrimSuffix(word, "x"), "x")
		default:
			words = append(words, strings.TrimSpace(word))
		}
	}
	return namePair(words)
}

// namePair turns "two 4s for 9" and "with a pair of 4s" into "the 4s". "Two 30s" alone may be two holds, and stays.
func namePair(words []string) []string {
	s := &scanner{words: words}
	for ; s.at < len(words); s.at++ {
		from, before := s.at, s.peek(-1)
		if !s.accept("a", "pair", "of") && !s.accept("pair", "of") && (oneOf(before, "of for x") || !s.accept("two")) {
			continue
		}
		pair := s.peek(-1) == "of" || before == "with"
		if s.at++; isDigits(s.peek(-1)) && s.peek(0) == "s" && (pair || s.meansDumbbells(&quantity{})) {
			return slices.Replace(words, from, s.at-1, "the")
		}
		s.at = from
	}
	return words
}

func oneOf(word, list string) bool { return slices.Contains(strings.Fields(list), word) }

// startsName reports whether a number before this word is part of a name: "one arm row", "45 degree leg press".
func startsName(word string) bool {
	return oneOf(word, "arm armed leg legged hand handed degree way point")
}

// exerciseName trims the small talk around a name, and turns "ran" into a name that can be looked up.
func exerciseName(words []string, set workout.Measures) string {
	const smallTalk = "i i've just did done do got hit log logged that was it then and another a an the my of on " +
		"for at in with by x to set please more each per side total today now held bw bodyweight " +
		"first second third last final top next easy hard good great dumbbells"
	start, end := 0, len(words)
	for start < end && oneOf(words[start], smallTalk) && (!oneOf(words[start], "side bodyweight good dumbbells") || start == end-1) {
		start++
	}
	for start < end && oneOf(words[end-1], smallTalk) {
		end--
	}
	if start < end && slices.Contains(words[end:], "dumbbells") && !slices.Contains(words[start:end], "dumbbell") {
		return "dumbbell " + exerciseName(words[start:end], set) // "bench with dumbbells"
	}
	words = words[start:end]
	if on := slices.Index(words, "on"); on == 1 && noun(words[0], set) != words[0] {
		return exerciseName(words[on:], set) // "ran on the treadmill"
	}
	if len(words) == 0 {
		return ""
	}
	if len(words) > 1 && words[0] == "row" {
		return strings.Join(words, " ") // "row machine" is a name already
	}
	return strings.Join(slices.Concat([]string{noun(words[0], set)}, words[1:]), " ")
}

func noun(verb string, set workout.Measures) string {
	if (verb == "rowed" || verb == "row") && set.Reps > 0 {
		return "row"
	}
	if name, ok := map[string]string{
		"rowed": "rowing", "row": "rowing", "ran": "running", "jogged": "running", "walked": "walking", "hiked": "hiking",
		"cycled": "cycling", "biked": "cycling", "rode": "cycling", "swam": "swimming", "benched": "bench",
		"squatted": "squat", "deadlifted": "deadlift", "pressed": "press", "curled": "curl", "planked": "plank",
	}[verb]; ok {
		return name
	}
	return verb
}
