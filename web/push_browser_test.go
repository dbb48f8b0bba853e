package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/serviceworker"
	"github.com/chromedp/cdproto/target"

	"rerack/internal/testkit/browsertest"
	"rerack/internal/testkit/testpg"
)

// pushStandIn takes the place of the browser's push service and its permission prompt, so that nothing leaves the machine.
const pushStandIn = `
	Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
	Notification.requestPermission = async () => navigator.userActivation.isActive && (localStorage.permission = "granted");
	const subscription = {
		toJSON: () => ({ endpoint: localStorage.endpoint, keys: {
			p256dh: "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4", auth: "BTBZMqHH6r4Tts7J_aSIgg" } }),
		unsubscribe: async () => delete localStorage.endpoint,
	};
	const pushManager = {
		subscribe: async () => (localStorage.endpoint ??= "https://push.example/first") && subscription,
		getSubscription: async () => localStorage.endpoint && subscription,
	};
	Object.defineProperty(ServiceWorkerRegistration.prototype, "pushManager", { value: pushManager });`

func TestRestAlertsAreOfferedOnceAndSwitchedInSettings(t *testing.T) {
	t.Parallel()
	person := newPerson(t)
	person.installs = true
	person.other.Must("start_workout", `{"from":"plan"}`)
	tab := person.device("/workout", func(tab *browsertest.Tab) {
		tab.BeforeLoad("{" + pushStandIn + "}")
		browsertest.Send(tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	}, browsertest.WholeBrowser())
	wantEndpoint := func(want string) {
		t.Helper()
		testpg.Eventually(t, "the server has the endpoint "+want, func() bool {
			return testpg.Value[string](t, tab.site.DatabaseURL, "SELECT coalesce(min(endpoint), '') FROM rerack.push_subscriptions") == want
		})
	}
	tab.Press("#log-next")
	tab.WaitForText("Get an alert when rest ends")
	tab.Audit("the offer of rest alerts")
	tab.Press("#rest-offer-on")
	tab.WaitForText("Rest alerts are on")
	wantEndpoint("https://push.example/first")

	tab.WaitFor(`navigator.serviceWorker.controller`)
	visitor := browsertest.Send(tab.Tab, target.GetTargetInfo, target.GetTargetInfoParams{}).TargetInfo.BrowserContextID
	browsertest.Send(tab.Tab, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "notifications"}, Setting: browser.PermissionSettingGranted, BrowserContextID: visitor,
	})
	browsertest.Send(tab.Tab, serviceworker.Enable, cdp.Empty{})
	for data, shown := range map[string]string{
		`{"web_push":8030,"notification":{"title":"Rest is over","body":"Next: Row","navigate":"/workout","tag":"rest","renotify":true,"silent":false}}`: "Rest is over|Next: Row",
		"not JSON": "Rerack|",
	} {
		// On a busy machine Chromium now and then never lists a notification, so the push is sent until it does.
		testpg.Eventually(t, "the worker shows "+shown, func() bool {
			// A new visitor's first registration is number 0.
			browsertest.Send(tab.Tab, serviceworker.DeliverPushMessage, serviceworker.DeliverPushMessageParams{Origin: tab.site.URL, RegistrationID: "0", Data: data})
			return browsertest.Eval[bool](tab.Tab, `new Promise((done) => setTimeout(done, 200)).then(() => navigator.serviceWorker.ready).then((worker) => worker.getNotifications())
				.then((all) => all.some(({ title, body }) => title + "|" + body === `+browsertest.Quote(shown)+`))`)
		})
	}

	tab.Eval(`localStorage.endpoint = "https://push.example/replaced"`)
	tab.Reload()
	wantEndpoint("https://push.example/replaced")
	if strings.Contains(tab.Text(), "Get an alert") {
		t.Error("it was offered again")
	}

	testpg.Exec(t, tab.site.DatabaseURL, "UPDATE rerack.push_subscriptions SET failing = true")
	tab.Open(tab.site.URL + "/settings")
	tab.WaitForText("The last alert did not get through")
	tab.Press("#rest-alerts input:checked")
	wantEndpoint("")
	tab.WaitFor(`!localStorage.endpoint && document.querySelector("#rest-alerts input:enabled:not(:checked)")`)

	tab.Eval(`localStorage.endpoint = "http://push.example/plain"`)
	tab.Press("#rest-alerts input")
	tab.WaitForText("not at a public https address")
	tab.WaitFor(`document.querySelector("#rest-alerts input:enabled:not(:checked)")`)
}
