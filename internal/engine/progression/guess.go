package progression

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/prose"
)

const (
	// A guess is this share of what other lifts suggest: more of it when one is the same lift on the same free weight.
	guessShare, twinShare = 0.72, 0.9
	// machineShare of what a barbell squat suggests is the least guessed for a machine, since machines differ.
	machineShare = 0.6
	// halfLife is how long it takes another lift's evidence to count for half.
	halfLife = 13 * week
	// mostAssistance is the share of body weight past which an assisted lift is guessed no easier.
	mostAssistance = 0.6
)

// firstStep is the step for a lift with no evidence, at the rule's reps.
func firstStep(l *lift) step { return firstStepOf(l, aim{reps: l.rule.Reps}) }

// firstStepOf gives an aim its first load: the plan's, else that of a session that was cut short, else a guess.
func firstStepOf(l *lift, start aim) step {
	k, estimated := l.loads, false
	because := "This is your first time, so it is only a starting point. Log what you manage and the next target follows from it."
	start.load = l.writtenAim().load
	switch tried := cutShort(l); {
	case start.load > 0:
		because = "This is your first time, so start with the plan's " + k.nearLabel(start.load) + "."
	case tried != nil && !tried.failed && tried.load > 0 && datesApart(l, tried.at(), l.Now) < forgotten:
		start.load = k.convert(tried.load, cmp.Or(tried.weakest(), start.reps), start.reps)
		because = "Start at " + k.label(start.load) + ", going by the little there is on record."
	case k.needed():
		guess, goal := guessStrength(l), "it is hard but steady"
		if start.reps > 0 {
			goal = fmt.Sprintf("%d reps leave about two in reserve", start.reps)
		}
		start.load, estimated = guess.load(cmp.Or(start.reps, 10)), true
		because = prose.Sentences(guess.Source, "Start at "+k.label(start.load)+" and adjust until "+goal+".")
	}
	next := l.stepTo(start, start, because)
	next.estimated = estimated
	return next
}

// writtenStart is the first step of a slot that writes its weight or is given a new one, whatever the lift has done until then.
func writtenStart(l *lift) (step, bool) {
	load := l.writtenAim().load
	if load == 0 || len(l.past) == 0 || l.rule.Policy == plan.Fixed || l.rule.Policy.InWaves() || ofTrainingMax(l) ||
		!l.newWeight.waits && slices.ContainsFunc(l.History.Occasions(l.Movement.ID), func(o history.Occasion) bool { return followsSlot(l, o.Plan, o.Slot) }) {
		return step{}, false
	}
	unused := *l
	unused.past = nil
	next := l.policy.next(&unused)
	next.because = "You did " + l.did(l.latest()) + ". The plan starts this at " + l.loads.nearLabel(load) + "."
	return next, true
}

// guessStrength averages what the person's other lifts suggest, the close and the recent counting most.
func guessStrength(l *lift) Strength {
	m := l.Movement
	var closest relative
	var total, logs, most float64
	for _, r := range relatives(l) {
		if r.ID == m.ID {
			continue
		}
		weight := kinship(m, r.Movement) * math.Exp2(-float64(l.Now.Sub(r.at))/float64(halfLife))
		total, logs = total+weight, logs+weight*math.Log(r.level*caution(m, r.Movement))
		if weight > most {
			closest, most = r, weight
		}
	}
	level, source := startingLevel(l.Athlete.Experience(l.History.Actual())), "a light guess"
	if total > 0 {
		level, source = math.Exp(logs/total)*breakBetween(l, closest.at, l.Now).kept, "a cautious guess from your other lifts"
		if most > total/2 {
			source = "a cautious guess from your " + closest.Name
		}
		share := guessShare
		if m.OnMachine() {
			share = machineShare
		}
		if squat := barbellSquat(l); squat.level*share > level {
			level, source = squat.level*share, "a cautious guess from your "+squat.Name
		}
	}
	return Strength{
		loads: l.loads, most: l.loads.of(measure.Of(level*ratioOf(m), measure.Kg)),
		Estimated: true, Source: "You have not logged this lift, so the weight is " + source + ".",
	}
}

// barbellSquat is the latest, if the lift is a squat or leg press on other equipment and one was done lately. It is the least that
// the legs can do, which curls with the same dumbbells must not average away.
func barbellSquat(l *lift) (latest relative) {
	m := l.Movement
	if m.Pattern != movement.Squat || !m.Compound || m.PerSide || m.Custom || m.Implement == movement.OnBarbell || l.loads.body > 0 {
		return latest
	}
	for _, r := range relatives(l) {
		if r.Family == "squat" && r.Implement == movement.OnBarbell && datesApart(l, r.at, l.Now) < shortestBreak && r.at.After(latest.at) {
			latest = r
		}
	}
	return latest
}

// startingLevel is the bench press, in kilograms, to count on from someone with nothing in their log.
func startingLevel(experience athlete.Experience) float64 {
	switch experience {
	case athlete.Experienced:
		return 45
	case athlete.SomeExperience:
		return 30
	default:
		return 12
	}
}
