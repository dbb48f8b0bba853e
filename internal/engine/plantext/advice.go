package plantext

import (
	"slices"
	"strings"
)

// What errors say of the notation. Whatever stands in quotes here can be typed as it is, and a test does so.
const (
	setExamples   = "Write sets x reps, then the load, with a comma between groups: “3x8-10 @60kg”, “1x3 @8, 3x5 @90% of top set”, “1x12, 1x10, 2xAMRAP”."
	timedExamples = "Write sets x time or distance, with a comma between groups: “3x45s”, “1x5 km”, “1x10 min warm-up, 6x400 m, recovery 90s, 1x10 min”. Leave out a total that the parts add up to."
	listAdvice    = "A list could be of sets or of weeks. Write each set, like “1x10 @60kg, 1x8 @70kg, 2x6 @80kg”, or each week, like “Week 1: 3x10 @60kg, Week 2: 3x8 @70kg”."
	backOffAdvice = "Write a top set and its back-off sets on one line: “1x5 @8, 2x5 @92% of top set”. If another set comes before that top set, give it a line of its own with the same name."
	supersetHow   = "For a superset, give each exercise its own line and sets, labelled “A1 Dip 3x10” and “A2 Pull-Up 3x8”."
	complexHow    = "A complex is one exercise of your own: add the line “New exercise: Clean complex, like Clean”, and count it once a set, as in “Clean complex 5x1 @70% of Clean and Jerk // 2 cleans + 1 jerk”."
	oneLoad       = "A set has one load. Keep the weight or the percentage, and put the other after //, or in a table take its column out."
	dayHow        = "A day is a heading on its own line, such as “Day 1: Legs”, “Tuesday” or “Mon/Thu: Push”, with its exercises below."
	exerciseHow   = "An exercise goes on its own line under each day that has it, name first: “Push-Up 3x10”, “Running 5 km”, “Walking 20 min”."
)

// topic is something that words may be about. Any of its shapes stops them from being a note by themselves.
type topic struct {
	shapes []string
	// onLine is for words beside an exercise, and alone for a line of prose. Either may stand for both.
	onLine, alone string
}

var topics = []topic{
	{shapes: []string{"start|starts|starting|begin|begins on|:? " + weekdayWords + " ,? #", "start date"},
		alone: "A plan's text holds no start date. Keep this as a note, save the plan, and choose “Start on a date” in its menu."},
	{shapes: []string{"reps x sets", "first|second number", "is reps"},
		alone: "Rerack reads 3x5 as 3 sets of 5 reps, and 100kg x 5 x 3 as 3 sets of 5. Where the text means otherwise, rewrite each exercise like “3x5 @80%”."},
	{shapes: []string{"alternate|alternating a and|/|& b", "aba"}, alone: "Days with no weekday, such as “Workout A” and “Workout B”, are done in turn. Weekdays for them can only be a note."},
	{shapes: []string{"deload|taper|scarico|halve", "half the|volume|sets|weight", "light|easy|recovery week", "week is light|easy", "drop a set", "less|fewer set|sets"},
		alone: "A line “Week 4: deload” at the end makes that week half the sets at 80%. For another change write “For all: Week 4: half the sets”, “For Squat, Bench: Week 4: -20%, 1 set less” (-20% is 80% of the usual weight) or “For Dip: Week 4: skip”."},
	{shapes: []string{"dropset|dropsets", "strip set|sets", "drop set|sets|on|$", "double|triple|# drop|drops"},
		onLine: "A drop set follows the sets that it comes after, once for each drop: “3x12, 1xAMRAP drop” or “3x12 @20kg, 1x10 @15kg drop”. After every set: “3x12 @20kg, 3x10 @15kg drop after each”, or with two drops write out each set and its drops."},
	{shapes: []string{"myo|myoreps|cluster|clusters|rp", "rest pause"}, onLine: "Write rest-pause, myo-reps and clusters as their small sets: “1x15, 3x5, rest 15s”."},
	{shapes: []string{"repeats", "# repeat", "repeat x|the"}, onLine: "Repeats of a set are counted in with it: one set and two repeats are “3x5 @8”."},
	{shapes: []string{"backoff|backoffs|backdown|backdowns|minus", "back off|offs", "top set|single|triple", "load drop", "drop|strip # %|kg|lb|lbs", "more sets", "# % off"}, onLine: backOffAdvice},
	{shapes: []string{"# + # x|)|@|,|$|+|at", "complex"}, onLine: "Reps for each side are written once: “3x5 each side”. " + complexHow},
	{shapes: []string{"ss|superset|supersets|supersetted|superserie|alternate|alternating|pair|pairs|paired|pairing|giant|triset|immediately", "right|straight after|into|to", "bi set", "biset"}, onLine: supersetHow,
		alone: supersetHow + " Days with no weekday are done in turn."},
	{shapes: []string{"x|times|days|sessions a|per|/? week|wk|weekly", "x # / week|wk", "twice|thrice a|per? week|weekly", "daily", "alternate|other day|days"},
		alone: "For a workout that is done several times a week, head it with its weekdays, like “Mon/Wed/Fri: Legs”. For one exercise, write it under each day that you will do it."},
	{shapes: []string{"cal|cals|calorie|calories"}, onLine: "A set holds no calories. Write only its sets, and the calories as a note: “3 sets // 15 cal each”."},
	{shapes: []string{"rest 1 : 1|2|3"}, onLine: "A rest is a fixed time. Write the one that you expect, like “rest 90s”."},
	{shapes: []string{"the|with|w|@|holding # s|' $|,|)|dbs|dumbbells"}, onLine: "A pair of dumbbells is written as the weight of one: “3x10 @10lb”."},
	{shapes: []string{"% bw|bodyweight", "% of body"}, onLine: "A share of your body weight is written as the weight that it comes to: “3x4 @20kg”."},
	{shapes: []string{"sorry|correction|typo|oops|actually|scratch", "# not #", "make that|it|the", "i meant"}, alone: "If this corrects another line, make the change on that line."},
	{shapes: []string{"# s|sec|secs|seconds on|off|work"}, alone: "A timed circuit has a line such as “4 rounds, 40s on 20s off” above its exercises. For one exercise after another, write “For this day: 4x40s, rest 20s”."},
	{shapes: []string{"circuit|rounds|rds|rft|emom|mom|tabata|laps", "times through", "giant set", "each|every|per round", "for time", "amrap #", "min amrap", "the minute|list"},
		onLine: "Write rounds as sets. A plan has no clock, so for work on the minute give the rest that is left: “10x3, rest 45s // on the minute”.",
		alone:  "For a circuit, an EMOM or a timed AMRAP, put a line such as “4 rounds, rest 60s” above its exercises, one a line, like “Push-Up 10 reps” or “Plank 30s”, and an empty line below them. A plan has no clock, so for a timed AMRAP give the rounds that you expect, and end that line with // and the time."},
	{shapes: []string{"add|+ #|a|an rep|reps|s|sec|seconds", "more|extra rep|reps"},
		alone: "For reps or seconds that grow, say what each week adds to the first: “For all: Week 2: +1 rep, +5 s”, “For Squat, Bench: Week 3: +2 reps”."},
	{shapes: []string{"add|adding|increase|progress|progression|heavier", "go|goes up", "+ # kg|lb|lbs", "kg|lb|lbs more", "kg|kilos|lb|lbs|pounds on|a|per|each|every"},
		onLine: "A steady rise is “add 2.5 kg each time”, and one at the top of a rep range is “rule double, step 2.5 kg”.",
		alone:  "For a steady rise write “For Squat, Bench: add 2.5 kg each time”, with “misses 2” after a comma to cut the weight after two misses. For one at the top of a rep range write “For all: rule double”."},
	{shapes: []string{"week|weeks|wk|wks|weekly|fortnight", "w #"},
		onLine: "Give each week a line below the exercise, like “Week 1: 3x8 @70%”, “Weeks 2-3: 4 sets” or “Week 4: skip”. An exercise for some weeks says so after its sets: “3x5, only weeks 1-2”.",
		alone:  "The plan's length is “Block: 6 weeks”. To change some weeks write “For Squat, Bench: Weeks 3-6: 4 sets” or “For all: Week 2: RPE 8”, or below one exercise “Week 2: 3x6 @75%”. An exercise for some weeks, or one of several that take turns, is a line such as “Front Squat 3x5, only week 2”."},
	{shapes: []string{"e 1 rm"}, alone: "A percentage cannot be of the day's estimated max. It is of the training max, or of the top set: “1x1 @8, 3x3 @87% of top set”."},
	{shapes: []string{"max|maxes|tm|tms|rm|percentages|percent|opener|openers|hs", "# / sq|bp|dl|bench|deadlift|b|d", "best of"},
		onLine: "Working up to a new max is “1x1 @10, test”, to a heavy single “1x1 @9”, and as many reps as possible “3xAMRAP”. A known weight is “1x1 @140kg”.",
		alone:  "Maxes, which percentages are taken of, go on a line such as “Max: Squat 140 kg, Bench 100 kg”. To use another lift's, write “For Front Squat: max from Squat”."},
	{shapes: []string{"rest|rests|rec|between", "pause # min"}, onLine: "Rest is written “rest 90s” or “rest 2 min”.",
		alone: "Rest is written “For all: rest 90s”, “For this day: rest 60s” or “For Squat, Bench: rest 3 min”, which comes first where both apply."},
	{shapes: []string{"rpe|rir|failure|tank|reserve"}, onLine: "Effort follows the sets that it is for: “3x8 @8”, “3x8, 2 RIR”, “2x8 @7, 1x8 @9”, “3x10 to failure”.",
		alone: "Effort for several exercises is “For all: RPE 8”, “For Squat, Bench: 2 RIR” or “For Dip: to failure”."},
	{shapes: []string{"warmup|warmups|wu|cooldown", "warm|cool up|ups|down"}, onLine: "Warm-up sets come before the working sets: “1x5 @60kg warm-up, 3x5 @100kg”.", alone: exerciseHow},
	{shapes: []string{"jog|float|strides|intervals|sprints|pace|mi|miles|km|k"}, onLine: timedExamples, alone: exerciseHow},
	{shapes: []string{"total|accumulate|trip|trips|length|lengths|lap|steps|ladder|ladders|pyramid"},
		onLine: "Say how it is split, in reps, time or distance: “1x50 reps”, “5x10”, “1x60s”, “2x20 m”, “1x1, 1x2, 1x3”. With none of them known, write only “2 sets”."},
	{shapes: []string{"x # steps"}, onLine: "Lunges count for each side, so 24 steps are “2x12”."},
	{shapes: []string{"same|repeat|ditto|again"}, onLine: "Write the sets out in full, like “3x8 @60kg”. A whole day is repeated with “Day 3: same as Day 1”.",
		alone: "Copy the exercises here, or repeat a whole day with “Day 3: same as Day 1” or a whole week with “Week 2: same as week 1”."},
	{shapes: []string{unitWords}, onLine: "One weight follows its sets: “3x10 @20kg”.", alone: "The unit of weights that name none is “Units: kg” or “Units: lb”."},
	{shapes: []string{weekdayWords, "daily|day|days|session|sessions"}, onLine: "An exercise that differs by day goes under each day's own heading.", alone: dayHow + " " + exerciseHow},
	{shapes: []string{"or|instead|swap|sub|replace|if|unless|optional"}, alone: "A plan has no choices or conditions: write what you will usually do, and keep the rest as a note."},
	{shapes: []string{liftWords}, alone: exerciseHow},
	{shapes: []string{"%"}, onLine: "A percentage follows its sets: “3x5 @75%”, “3x5 @90% of top set”, “3x3 @70% of Barbell Back Squat”."},
}

const (
	negations = "no|not|never|don't|without"
	unitWords = "kg|kgs|kilos|lb|lbs|pounds"
	liftWords = "squat|squats|deadlift|deadlifts|curl|curls|rows|lunge|lunges|dips|pushups|pullups|chins|situps|ups|plank|planks|abs|calves|crunches|shrugs|swings|burpees|" +
		"raises|extensions|ext|pulldowns|pushdowns|presses|cardio|accessories|jumps|carries|snatch|cleans|partials|press|row"
	// otherWords could change what is to be done, and point to no one part of the notation.
	otherWords = "#|@|+|=|>|<|½|x|" + scopeWords
	scopeWords = "set|sets|rep|reps|drop|each|every|skip|last|first|second|third|fourth|more|less|fewer|extra|only|double|doubles|triple|triples|single|singles|" +
		"once|thrice|times|minute|minutes|min|mins|seconds|hour|couple|dozen|hundred|reduce|cut|ramp|build|then|until|plus|both|again|another|except|amap|amrap|bw|bodyweight|weight|cal|cals|calories|into|after|before|followed|increasing|ascending|descending"
)

// setUp holds shapes that look like work, and only say how a rep is done or a machine is set.
var setUp = []string{"each|every|between rep|reps", "seat|pad|level|pin|pins|notch|hole on|at? number? # $|,|)", "# st|nd|rd|th notch|hole|pin", "# in|inch|inches|cm|deg|degree|degrees|°", "full rest|recovery $"}

// prescribes reports whether words could change what is to be done, so that they cannot be a note unless the person says so.
func prescribes(words cursor) bool {
	if at := words.find(setUp...); at < len(words.tokens) {
		after := words.from(at)
		after.take(setUp...)
		return prescribes(words.part(words.at, at)) || prescribes(after.rest())
	}
	return words.has(otherWords) || slices.ContainsFunc(words.tokens, func(t token) bool { return t.kind == clock }) ||
		slices.ContainsFunc(topics, func(t topic) bool { return words.has(t.shapes...) })
}

// manyExercises reports whether words run several exercises together.
func manyExercises(words cursor) bool {
	const several = 3
	count := 0
	for words.at = words.find(liftWords + " # x"); !words.done(); words.at = words.find(liftWords + " # x") {
		count, words.at = count+1, words.at+1
	}
	return count >= several
}

// adviceFor shows the notation for what some words seem to be about.
func adviceFor(words cursor, besideExercise bool) string {
	const most = 2
	if manyExercises(words) {
		return "Give each day and each exercise a line of its own. " + dayHow + " " + exerciseHow
	}
	var advice []string
	for _, t := range topics {
		text := t.alone
		if besideExercise && t.onLine != "" || text == "" {
			text = t.onLine
		}
		if len(advice) < most && words.has(t.shapes...) && !strings.Contains(strings.Join(advice, " "), text) {
			advice = append(advice, text)
		}
	}
	return strings.Join(advice, " ")
}
