package credentials_test

import (
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"rerack/internal/credentials"
	"rerack/internal/engine/fault"
)

func TestASecretWorksOnlyAsItsKindAndIsNotStored(t *testing.T) {
	f := newFixture(t)
	r, ctx := f.open(), t.Context()
	id := f.create(r).Workspace
	doors := map[credentials.Kind]func(string) (credentials.Identity, error){
		credentials.Device:    func(s string) (credentials.Identity, error) { return r.Authenticate(ctx, s) },
		credentials.Connector: func(s string) (credentials.Identity, error) { return r.AuthenticateConnector(ctx, s) },
		credentials.Link:      func(s string) (credentials.Identity, error) { return r.Redeem(ctx, credentials.Link, s, "") },
		credentials.Recovery:  func(s string) (credentials.Identity, error) { return r.Redeem(ctx, credentials.Recovery, s, "") },
	}
	for kind, own := range doors {
		_, secret := f.add(r, id, kind)
		if f.Count("rerack.credentials c WHERE strpos(c::text, $1) > 0 OR secret_hash = convert_to($1, 'UTF8')", secret) > 0 {
			t.Errorf("the %s secret is stored", kind)
		}
		for other, door := range doors {
			if other != kind {
				f.wantUnknown(door(secret))
			}
		}
		for _, wrong := range []string{"", "\x00\xff", string(id), secret + "2"} {
			f.wantUnknown(own(wrong))
		}
		if identity, err := own(secret); err != nil || identity.Workspace != id {
			t.Errorf("%s opened %q, %v", kind, identity.Workspace, err)
		}
	}
}

func TestIdentityLogsWithoutItsSecret(t *testing.T) {
	var log strings.Builder
	slog.New(slog.NewJSONHandler(&log, nil)).Info("hello", "identity", credentials.Identity{Workspace: "mine", Secret: "hush"})
	if strings.Contains(log.String(), "hush") || !strings.Contains(log.String(), "mine") {
		t.Error(log.String())
	}
}

func TestRevoke(t *testing.T) {
	f := newFixture(t)
	r, other, ctx := f.open(), f.open(), t.Context()
	mine, theirs := f.create(r), f.create(r)
	wantFault(t, r.Revoke(ctx, theirs.Workspace, mine.Credential), fault.NotFound)
	wantFault(t, r.Rename(ctx, theirs.Workspace, mine.Credential, "Stolen"), fault.NotFound)
	wantFault(t, r.Revoke(ctx, mine.Workspace, "\x00"), fault.NotFound)
	for _, each := range []replica{r, other} {
		_, err := each.Authenticate(ctx, mine.Secret)
		must(t, err)
	}

	must(t, r.Revoke(ctx, mine.Workspace, mine.Credential))
	f.wantUnknown(r.Authenticate(ctx, mine.Secret))
	f.Wait(15 * time.Second)
	f.wantUnknown(other.Authenticate(ctx, mine.Secret))
}

func TestLinkWorksOnceAndExpires(t *testing.T) {
	f := newFixture(t)
	r, ctx := f.open(), t.Context()
	id := f.create(r).Workspace
	_, link := f.add(r, id, credentials.Link)
	if seen, err := r.Peek(ctx, credentials.Link, link); err != nil || seen.Workspace != id {
		t.Fatalf("Peek = %v, %v", seen, err)
	}
	var winners atomic.Int32
	concurrently(6, func(int) {
		identity, err := r.Redeem(ctx, credentials.Link, link, "Phone")
		if err != nil {
			f.wantUnknown(nil, err)
		} else if got, err := r.Authenticate(ctx, identity.Secret); err == nil && got.Workspace == id {
			winners.Add(1)
		}
	})
	if winners.Load() != 1 {
		t.Errorf("the link made %d devices", winners.Load())
	}

	_, late := f.add(r, id, credentials.Link)
	f.Wait(credentials.LinkLasts)
	f.wantUnknown(r.Peek(ctx, credentials.Link, late))
	f.wantUnknown(r.Redeem(ctx, credentials.Link, late, ""))
	if list, err := r.List(ctx, id); err != nil || len(list) != 2 {
		t.Errorf("credentials = %v, %v; want the two devices", list, err)
	}
}

func TestRecoveryKeyAsPeopleTypeIt(t *testing.T) {
	f := newFixture(t)
	r := f.open()
	id := f.create(r).Workspace
	_, replaced := f.add(r, id, credentials.Recovery)
	_, key := f.add(r, id, credentials.Recovery)
	for !strings.Contains(key, "0") || !strings.Contains(key, "1") {
		_, key = f.add(r, id, credentials.Recovery)
	}
	for _, typed := range []string{
		key,
		" " + strings.ToLower(key) + "\r\n",
		strings.ReplaceAll(key, "-", ""),
		strings.NewReplacer("-", " ", "0", "o", "1", "l").Replace(key),
		strings.NewReplacer("-", "\u00a0–\u00a0", "0", "O", "1", "I").Replace(key),
	} {
		if identity, err := r.Redeem(t.Context(), credentials.Recovery, typed, ""); err != nil || identity.Workspace != id {
			t.Errorf("%q: %v", typed, err)
		}
	}
	f.wantUnknown(r.Redeem(t.Context(), credentials.Recovery, replaced, ""))
}

func TestNames(t *testing.T) {
	f := newFixture(t)
	r := f.open()
	identity := f.create(r)
	for _, bad := range []string{" ", "a\x00b", "\xff", strings.Repeat("é", credentials.MaxNameLength+1)} {
		wantFault(t, r.Rename(t.Context(), identity.Workspace, identity.Credential, bad), fault.InvalidInput)
	}
	must(t, r.Rename(t.Context(), identity.Workspace, identity.Credential, "  Gym's \n phone "))
	if list, err := r.List(t.Context(), identity.Workspace); err != nil || list[0].Name != "Gym's phone" {
		t.Errorf("credentials = %v, %v", list, err)
	}
}

func TestLimitsNeverLockTheOwnerOut(t *testing.T) {
	f := newFixture(t)
	r := f.open()
	oldest := f.create(r)
	_, key := f.add(r, oldest.Workspace, credentials.Recovery)
	for range credentials.MaxPerKind {
		f.Wait(time.Second)
		f.add(r, oldest.Workspace, credentials.Connector)
		_, err := r.Redeem(t.Context(), credentials.Recovery, key, "")
		must(t, err)
	}
	_, _, err := r.Add(t.Context(), oldest.Workspace, credentials.Connector, "")
	wantFault(t, err, fault.Conflict)
	f.wantUnknown(r.Authenticate(t.Context(), oldest.Secret))
	if n := f.Count("rerack.credentials WHERE kind = 'device'"); n != credentials.MaxPerKind {
		t.Errorf("%d devices", n)
	}
}
