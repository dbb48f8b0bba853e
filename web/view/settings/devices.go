package settings

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"rerack/internal/app"
	"rerack/internal/credentials"
	"rerack/internal/engine/prose"
	"rerack/internal/passkeys"
	"rerack/web/view/shared"
)

// Keyring is the ways into a workspace.
type Keyring struct {
	Credentials []credentials.Credential
	// This is the id of the device that is looking.
	This string
	// Passkeys are by the ids of their credentials.
	Passkeys map[string]passkeys.Passkey
	// OffersPasskeys is true when the site's address allows them.
	OffersPasskeys bool
}

// HasAnotherWayIn reports whether the workspace could be opened without this device.
func (k Keyring) HasAnotherWayIn() bool {
	return len(k.of(credentials.Recovery)) > 0 || len(k.of(credentials.Device)) > 1 || k.hasPasskey()
}

func (k Keyring) hasPasskey() bool {
	return slices.ContainsFunc(k.Credentials, func(c credentials.Credential) bool { return k.Passkeys[c.ID].WorksHere })
}

// reach says how far a passkey can be relied on.
func (k Keyring) reach(c credentials.Credential) string {
	switch passkey := k.Passkeys[c.ID]; {
	case !passkey.WorksHere:
		return "Works only at " + passkey.Host
	case passkey.Synced:
		return "Synced"
	}
	return "Not synced, so it is lost with its device"
}

func (k Keyring) of(kind credentials.Kind) []credentials.Credential {
	return slices.DeleteFunc(slices.Clone(k.Credentials), func(c credentials.Credential) bool { return c.Kind != kind })
}

// name numbers a device or passkey that is called the same as an older one.
func (k Keyring) name(c credentials.Credential) string {
	alike := slices.DeleteFunc(k.of(c.Kind), func(other credentials.Credential) bool { return CredentialName(other) != CredentialName(c) })
	if i := slices.IndexFunc(alike, func(other credentials.Credential) bool { return other.ID == c.ID }); i > 0 {
		return fmt.Sprintf("%s (%d)", CredentialName(c), i+1)
	}
	return CredentialName(c)
}

// Secrets holds a link or a recovery key that has just been made, and cannot be shown again.
type Secrets struct {
	Site, Link, Key string
	// OnlyHere is true when the link's address means nothing to another machine.
	OnlyHere bool
	// KeyKept is true when no key was made, because the log has one that the page did not show.
	KeyKept bool
}

// Recovery is the page that asks for a passkey or a recovery key. Typed and the problems are from a try that failed.
type Recovery struct {
	Next, Typed                string
	KeyProblem, PasskeyProblem string
	OffersPasskeys             bool
	Others                     []OtherLog
}

// Offer is what a link or a key would open, for the page that asks first.
type Offer struct {
	// Action takes the press, with Key if that is how the person came. Next is where it leads.
	Action, Key, Next string
	AlreadyOpen       bool
	Opens             *app.View
	// Leaves is the log that this browser opens now, if any.
	Leaves *app.View
}

// leavesOwnLog is false for a demo that was only looked at, whose one change is the browser's time zone.
func (o Offer) leavesOwnLog() bool {
	v := o.Leaves
	return v != nil && (!v.Documents.Contents.Demo || v.Live != nil || v.Revision > v.Documents.Contents.ResetRevision+1 ||
		v.History.HasOwn())
}

func logSummary(v *app.View) string {
	workouts := v.History.Outlines()
	if len(workouts) == 0 {
		return "No finished workouts yet"
	}
	last := workouts[len(workouts)-1].Open()
	return fmt.Sprintf("%s. Latest: %s, %s", prose.Count(len(workouts), "workout"), last.Name, shared.DayName(&v.Current, last.Date))
}

func logTitle(v *app.View) string {
	if v.Documents.Contents.Demo {
		return "A log with the demo athlete in it"
	}
	return "A training log"
}

// CredentialName is what a device, link or key is called on screen.
func CredentialName(c credentials.Credential) string {
	return cmp.Or(c.Name, map[credentials.Kind]string{credentials.Link: "The link", credentials.Recovery: "The recovery key"}[c.Kind], "A browser")
}

func dayOf(p *app.Current, at time.Time) string {
	return shared.DayName(p, at.In(p.Zone).Format(time.DateOnly))
}

func usage(p *app.Current, c credentials.Credential) string {
	if c.LastUsed.IsZero() {
		return "Added: " + shared.Moment(p, c.Created)
	}
	return fmt.Sprintf("Added: %s · Last used: %s", shared.Moment(p, c.Created), shared.Moment(p, c.LastUsed))
}

func revokePath(c credentials.Credential) string { return "/settings/devices/" + c.ID + "/revoke" }
