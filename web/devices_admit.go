package web

import (
	"errors"
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"rerack/internal/credentials"
	"rerack/internal/engine/fault"
	"rerack/internal/passkeys"
	"rerack/internal/workspace"
	"rerack/web/view/settings"
)

// triesPerHour is how often one address may present a link, a key or a passkey. Joining a log takes two.
const triesPerHour = 40

// admission lets a browser into an existing workspace. None of its routes makes one.
type admission struct {
	*Server
	tries *addressLimiter
}

func (s *Server) admissionRoutes() {
	a := admission{s, newHourlyLimiter(triesPerHour)}
	s.echo.GET("/link/:secret", a.byLink, hidePath)
	s.echo.POST("/link/:secret", a.byLink, hidePath, refuseCrossSite(), limitBody(maxBody))
	s.echo.GET("/recover", func(c echo.Context) error {
		return a.showRecover(c, http.StatusOK, settings.Recovery{Next: localPath(c.QueryParam("next"))})
	})
	s.strangerRoute("/recover", withForm(a.byKey))
	a.passkeyRoutes()
}

func (a admission) spendTry(c echo.Context) error {
	if !a.tries.allow(c) {
		return fault.New(fault.RateLimited, "Your network has tried too many links and keys. Wait a few minutes, then try again.")
	}
	return nil
}

// hidePath keeps a secret in the address out of Referer headers.
// Under no-referrer the page's own form would have no Origin, and be refused on plain http.
func hidePath(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Response().Header().Set("Referrer-Policy", "strict-origin")
		return next(c)
	}
}

func (a admission) byLink(c echo.Context) error {
	secret := c.Param("secret")
	offer := settings.Offer{Action: "/link/" + url.PathEscape(secret), Next: "/"}
	err := a.admit(c, credentials.Link, secret, offer)
	if errors.Is(err, credentials.ErrUnknown) {
		return render(c, http.StatusNotFound, settings.SpentLink())
	}
	return err
}

func (a admission) byKey(c echo.Context, f *form) error {
	offer := settings.Offer{Action: "/recover", Key: f.Text("key"), Next: localPath(c.FormValue("next"))}
	err := a.admit(c, credentials.Recovery, offer.Key, offer)
	if errors.Is(err, credentials.ErrUnknown) {
		return a.showRecover(c, http.StatusUnprocessableEntity, settings.Recovery{
			Next: offer.Next, Typed: offer.Key, KeyProblem: "That key opens no log here. Check its 24 letters and digits; only the newest key works.",
		})
	}
	return err
}

func (a admission) showRecover(c echo.Context, status int, page settings.Recovery) (err error) {
	page.OffersPasskeys = passkeys.WorksAt(a.baseURL(c.Request()))
	if page.Others, err = a.otherLogs(c, slices.Clone(a.keyring(c).others), ""); err != nil {
		return err
	}
	return render(c, status, settings.Recover(page))
}

// admit says what a secret opens and, once that page's button has been pressed, opens it.
func (a admission) admit(c echo.Context, kind credentials.Kind, secret string, offer settings.Offer) error {
	if err := a.spendTry(c); err != nil {
		return err
	}
	ctx := c.Request().Context()
	found, err := a.Credentials.Peek(ctx, kind, secret)
	if err != nil {
		return err
	}
	current, err := a.findIdentity(c)
	if err != nil && !errors.Is(err, credentials.ErrUnknown) {
		return err
	}
	offer.AlreadyOpen = current.Workspace == found.Workspace
	if c.Request().PostFormValue("confirm") != "yes" || offer.AlreadyOpen {
		return a.showOffer(c, offer, found.Workspace, current)
	}
	identity, err := a.Credentials.Redeem(ctx, kind, secret, deviceName(c.Request().UserAgent()))
	if err != nil {
		return err
	}
	return a.enter(c, identity, offer.Next)
}

// enter switches the browser to a device that it has just been given.
func (a admission) enter(c echo.Context, identity credentials.Identity, next string) error {
	previous := ownKey
	if slices.ContainsFunc(a.keyring(c).in(missingKey), func(key browserKey) bool { return !key.muted }) {
		previous = interimKey
	}
	return a.switchLog(c, identity, previous, next)
}

func (a admission) showOffer(c echo.Context, offer settings.Offer, opens workspace.ID, current credentials.Identity) (err error) {
	ctx := c.Request().Context()
	if offer.Opens, err = a.App.View(ctx, opens); err != nil {
		return err
	}
	if current.Workspace != "" && !offer.AlreadyOpen {
		if offer.Leaves, err = a.App.View(ctx, current.Workspace); err != nil {
			return err
		}
	}
	return render(c, http.StatusOK, settings.Admit(offer))
}
