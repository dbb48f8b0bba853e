package web_test

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"rerack/internal/smoke"
	"rerack/internal/testkit/testpg"
	"rerack/internal/testkit/webtest"
	"rerack/web"
	plansview "rerack/web/view/plans"
)

func workspaceCount(t *testing.T, site *webtest.Site) int {
	return testpg.Value[int](t, site.DatabaseURL, "SELECT count(*) FROM information_schema.tables WHERE table_name = 'sets'")
}

func currentKeyCookieOf(response webtest.Response) *http.Cookie {
	for _, line := range response.Header.Values("Set-Cookie") {
		if cookie, err := http.ParseSetCookie(line); err == nil && cookie.Name == "rerack" {
			return cookie
		}
	}
	return nil
}

func TestOnlyAPageVisitMakesAWorkspace(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	stranger := site.Stranger()
	// A newcomer may be sent a link to any of these.
	entrances := append(smoke.Pages(), plansview.SharedPath, plansview.GeneratePath, plansview.TextPath(""))
	for _, route := range site.Server.Routes() {
		if !slices.Contains(entrances, route.Path) || route.Method != http.MethodGet {
			if response := stranger.Send(route.Method, route.Path, "{}"); currentKeyCookieOf(response) != nil {
				t.Fatalf("%s %s set the cookie", route.Method, route.Path)
			}
		}
	}
	if embedded := stranger.Send(http.MethodGet, "/", "", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "image"); embedded.Status != http.StatusUnauthorized {
		t.Errorf("another site's image got %d", embedded.Status)
	}
	if code := stranger.Call("get_training_context", "").At("error", "code"); code != "no_workspace" || workspaceCount(t, site) != 0 {
		t.Fatalf("a stranger got %v, and there are %d workspaces", code, workspaceCount(t, site))
	}
	stranger.Get("/plans")
	stranger.Get("/")
	if made := workspaceCount(t, site); made != 1 {
		t.Errorf("two page visits made %d workspaces", made)
	}
}

func TestTheCookieIsASecretThatIsRenewedAndNeverReplaced(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	visitor := site.Visit()
	secret := visitor.Secret()
	cookie := currentKeyCookieOf(visitor.Must("get_active_workout", ""))
	if cookie == nil || cookie.Value != secret || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.MaxAge != 400*24*3600 {
		t.Errorf("renewed as %v", cookie)
	}
	for _, header := range [][]string{{"Rerack-Swap", "1"}, {"Sec-Fetch-Mode", "cors"}} {
		if late := visitor.Send(http.MethodGet, "/history", "", header...); late.Header.Get("Set-Cookie") != "" {
			t.Errorf("a script's request with %v chose the log again", header)
		}
	}
	if page := visitor.Send(http.MethodGet, "/history", "", "Sec-Fetch-Mode", "cors", "Rerack-Navigate", "1"); currentKeyCookieOf(page) == nil {
		t.Error("a page that the service worker opened did not renew the cookie")
	}
	if queued := visitor.Send(http.MethodDelete, "/api/sets/gone", "{}"); queued.Status != http.StatusOK || currentKeyCookieOf(queued) != nil {
		t.Errorf("a request that only a script can send answered %d, or chose the log again", queued.Status)
	}
	if len(secret) < 26 || strings.Contains(secret, string(visitor.Workspace)) {
		t.Errorf("the secret %q is short or names the workspace", secret)
	}

	restore := testpg.Outage(t, site.DatabaseURL)
	site.Advance(time.Hour)
	down := visitor.Get("/")
	if down.Status != http.StatusServiceUnavailable || visitor.Get("/readyz").Status != http.StatusServiceUnavailable || visitor.Get("/healthz").Status != http.StatusOK {
		t.Errorf("with the database away, a page answered %d", down.Status)
	}
	restore()
	testpg.Eventually(t, "the page is back", func() bool { return visitor.Get("/").Status == http.StatusOK })
	if visitor.Secret() != secret {
		t.Error("the outage replaced the cookie")
	}
}

func TestForeignHostsAndCrossSiteWritesAreRefused(t *testing.T) {
	t.Parallel()
	visitor := webtest.Start(t).Visit()
	for _, headers := range [][]string{{"Sec-Fetch-Site", "cross-site"}, {"Origin", "https://elsewhere.example"}, {"Host", "elsewhere.example"}} {
		if response := visitor.Send(http.MethodPost, "/api/tools/start_workout", `{"from":"plan"}`, headers...); response.Status != http.StatusForbidden {
			t.Errorf("%v got %d", headers, response.Status)
		}
	}
	if live := visitor.Must("get_active_workout", "").At("workout"); live != nil {
		t.Errorf("a refused write started %v", live)
	}

	public := webtest.Start(t, func(c *web.Config) { c.PublicURL = &url.URL{Scheme: "https", Host: "rerack.example"} }).Stranger()
	if cookie := currentKeyCookieOf(public.Send(http.MethodGet, "/", "", "Host", "rerack.example")); cookie == nil || !cookie.Secure {
		t.Errorf("the public site set %v", cookie)
	}
	if public.Get("/").Status != http.StatusForbidden || public.Get("/readyz").Status != http.StatusOK {
		t.Error("by its address, the public site should answer only its health routes")
	}
}

func TestNewWorkspacesAreLimitedByTheTrueAddress(t *testing.T) {
	t.Parallel()
	for _, trusted := range []bool{false, true} {
		site := webtest.Start(t, func(c *web.Config) {
			if c.NewWorkspacesPerHour = 1; trusted {
				c.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
			}
		})
		from := func(v *webtest.Visitor, address string) int {
			return v.Send(http.MethodGet, "/", "", "X-Forwarded-For", address).Status
		}
		first := site.Stranger()
		if from(first, "192.0.2.1") != http.StatusOK || from(site.Stranger(), "192.0.2.1") != http.StatusTooManyRequests || from(first, "192.0.2.1") != http.StatusOK {
			t.Errorf("trusted %v: the second newcomer should be refused, and the first not", trusted)
		}
		if admitted := from(site.Stranger(), "192.0.2.2") == http.StatusOK; admitted != trusted {
			t.Errorf("trusted %v: another forwarded address was admitted: %v", trusted, admitted)
		}
	}
}

func TestTheBrowsersZoneIsAdoptedOnceAndTheDemoStillEndsYesterday(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.SetClock(time.Date(2026, 6, 10, 2, 0, 0, 0, time.UTC))
	visitor := site.Visit()
	for _, zone := range []string{"America/Los_Angeles", "Asia/Tokyo"} {
		visitor.Send(http.MethodPost, "/api/timezone", `{"timezone":"`+zone+`"}`)
	}
	context := visitor.Must("get_training_context", "")
	if context.At("timezone") != "America/Los_Angeles" || context.At("today") != "2026-06-09" || context.At("workspace", "last_workout", "date") != "2026-06-08" {
		t.Errorf("got %s", context.Body)
	}
}
