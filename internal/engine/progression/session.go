package progression

import (
	"cmp"
	"math"
	"slices"
	"time"

	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
)

// nearTop is the share of the heaviest set under which an unmarked set is taken for a ramp or a back-off.
const nearTop = 0.8

// session is one workout's sets of a lift, read for judging. It is shared, and never changes once read.
type session struct {
	history.Session
	// asked are the leading targets it had, if any, and own is true when they came from the rule being applied.
	asked []workout.Target
	own   bool
	// free is true when the person chose the loads, so that early sets may be unmarked warm-ups.
	free bool
	// feltOut is true when equal sets were asked for, and the person went through several loads to find one.
	feltOut bool

	// A written rule judges tried, the sets that answered its leading targets. Those at the working load are top.
	tried, top []workout.Set
	load       float64

	// done is every working set, and peakReps the reps of those at its hardest load, peak.
	done     []workout.Set
	peak     float64
	peakReps []int
	hardSets int
	// moved is the peak with body weight, and strength the best one-rep max that a set shows, likewise.
	moved, strength float64

	// failed is true when no set at load was made. Only a rule that asked for that load may go by it: see asEvidence.
	// rest is then the session without its missed lifts, or nil, and left holds those in rest.
	failed bool
	rest   *session
	left   []workout.Set
}

// prescribed leaves out the targets that only hold an extra set's place.
func prescribed(t workout.Target) bool { return t.Kind.Works() && t.Extra == "" }

func judgeable(set workout.Set) bool { return set.Kind.Works() && !set.Flagged }

func lifted(set workout.Set) bool {
	return !set.Flagged && set.HasAmount()
}

func counted(s history.Session) bool {
	return s.Row.Uncounted == "" && slices.ContainsFunc(s.Sets, judgeable)
}

// read returns nil for a session with nothing to judge.
func read(l *lift, from history.Session) *session {
	k, s := l.loads.on(l.History, from.Workout.StartedAt), &session{Session: from}
	targets, sets := oneSide(from.Row.Targets), paired(from.Sets)
	if mixed(targets) && follows(l, from) {
		targets, sets = withoutMaxSets(targets, sets)
	}
	leads := k.leads(targets)
	for i, target := range targets {
		if leads[i] {
			s.asked = append(s.asked, target)
		}
	}
	s.own = len(s.asked) > 0 && follows(l, from)
	s.free = len(s.asked) == 0 || from.Row.Estimated || s.asked[0].Value == 0 && k.needed()
	equal := len(s.asked) > 0 && !slices.ContainsFunc(targets, func(t workout.Target) bool { return prescribed(t) && k.compareTargets(t, s.asked[0]) != 0 })
	if s.feltOut = s.free && equal && variedLoads(k, sets); s.feltOut {
		sets = withoutOvershoots(k, sets, s.asked[0].Reps)
	}
	// A flagged set keeps its place, so that the sets after it meet the right targets.
	for i, set := range sets {
		if !set.Flagged && (s.free || i < len(leads) && leads[i]) {
			s.tried = append(s.tried, set)
		}
		if lifted(set) {
			s.done = append(s.done, set)
		}
	}
	if len(s.tried) == 0 {
		return nil
	}
	s.load = s.workingLoad(k)
	s.top = atLoad(k, s.tried, s.load)
	s.feltOut = s.feltOut || !s.free && climbedTo(k, s.tried, s.load)
	s.readPeak(k)
	if s.failed = !slices.ContainsFunc(s.top, lifted); s.failed && len(s.done) > 0 {
		made, row := from, *from.Row
		row.Targets = nil
		made.Row, made.Sets = &row, s.done
		s.rest = read(l, made)
		s.rest.Session, s.rest.left = from, slices.DeleteFunc(slices.Clone(s.tried), lifted)
	}
	return s
}

// asEvidence is a session as the rule may use it, or nil. A weight that was not lifted is no load to work from,
// but a rule that counts misses tries its own target again.
func asEvidence(l *lift, s *session) *session {
	if !s.failed {
		return s
	}
	retries := l.ruled() && l.rule.Policy != plan.Fixed && l.rule.Policy != plan.RPE
	if retries && s.own && l.loads.compare(s.load, l.loads.of(s.asked[0].Weight)) <= 0 && l.policy.fits(l, s) {
		return s
	}
	return s.rest
}

func (s *session) readPeak(k loads) {
	s.peak = s.load
	if len(s.done) > 0 {
		s.peak = k.of(slices.MaxFunc(s.done, func(a, b workout.Set) int { return k.compare(k.of(a.Weight), k.of(b.Weight)) }).Weight)
	}
	s.moved = k.moved(s.peak)
	for _, set := range s.done {
		load := k.of(set.Weight)
		if same(load, s.peak) && set.Reps > 0 {
			s.peakReps = append(s.peakReps, set.Reps)
		}
		if k.moved(load) >= nearTop*s.moved {
			s.hardSets++
		}
		if set.Reps > 0 {
			s.strength = max(s.strength, k.oneRepMax(load, set.Reps, set.RPE))
		}
	}
}

// workingLoad is the load of most sets, the hardest on a tie. Easing off after a miss does not change what was missed.
func (s *session) workingLoad(k loads) float64 {
	if !s.free && missedAsAsked(k, s) {
		return k.of(s.asked[0].Weight)
	}
	sets := s.tried
	if s.free && len(s.done) > 0 {
		sets = s.done
	} else if made := slices.DeleteFunc(slices.Clone(sets), func(set workout.Set) bool { return !lifted(set) }); len(made) > 0 {
		sets = made
	}
	all := each(sets, func(set workout.Set) float64 { return k.of(set.Weight) })
	slices.SortStableFunc(all, func(a, b float64) int { return k.compare(b, a) })
	best, most := all[0], 0
	for _, load := range all {
		if s.free && load < nearTop*all[0] {
			break
		}
		count := 0
		for _, other := range all {
			if same(other, load) {
				count++
			}
		}
		if len(s.asked) > 0 {
			count = min(count, len(s.asked)) // so that back-offs do not outvote a top set
		}
		if count > most {
			best, most = load, count
		}
	}
	return best
}

// atLoad returns the sets at a load, and harder ones that matched their reps.
func atLoad(k loads, sets []workout.Set, load float64) []workout.Set {
	fewest := math.MaxInt
	for _, set := range sets {
		if same(k.of(set.Weight), load) {
			fewest = min(fewest, set.Reps)
		}
	}
	return slices.DeleteFunc(slices.Clone(sets), func(s workout.Set) bool { return k.compare(k.of(s.Weight), load) < 0 || s.Reps < fewest })
}

// paired returns the working sets, with a left and right pair as its weaker half.
func paired(sets []workout.Set) []workout.Set {
	whole := make([]workout.Set, 0, len(sets))
	for _, set := range sets {
		if !set.Kind.Works() {
			continue
		}
		half := slices.IndexFunc(whole, func(s workout.Set) bool { return set.Side.One() && s.Side == set.Side.Opposite() })
		if half < 0 {
			whole = append(whole, set)
			continue
		}
		if !set.Flagged && (whole[half].Flagged || set.Reps < whole[half].Reps || set.Seconds < whole[half].Seconds) {
			whole[half] = set
		}
		whole[half].Side = ""
	}
	return whole
}

// oneSide returns the working targets, counting a left and right pair once.
func oneSide(targets []workout.Target) []workout.Target {
	left := slices.ContainsFunc(targets, func(t workout.Target) bool { return t.Kind.Works() && t.Side == movement.Left })
	return slices.DeleteFunc(slices.Clone(targets), func(t workout.Target) bool {
		return !t.Kind.Works() || left && t.Side == movement.Right
	})
}

func (s *session) at() time.Time { return s.Workout.StartedAt }

func (s *session) reps() []int { return each(s.top, func(set workout.Set) int { return set.Reps }) }

func (s *session) weakest() int { return slices.Min(s.reps()) }

// best is the most reps at the peak.
func (s *session) best() int {
	if len(s.peakReps) == 0 {
		return 0
	}
	return slices.Max(s.peakReps)
}

// aim is the reps the session was about: its target's, or else the middle of what was done.
func (s *session) aim() int {
	if len(s.asked) > 0 && s.asked[0].Value > 0 {
		return cmp.Or(s.asked[0].Reps, median(s.reps()))
	}
	return median(s.reps())
}
