package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"rerack/internal/credentials"
	"rerack/internal/engine/fault"
	"rerack/web/view/settings"
)

// passkeyRoutes come in pairs: a script fetches a challenge, and posts the device's answer as a form.
func (a admission) passkeyRoutes() {
	a.route(http.MethodPost, "/api/passkeys/create", a.limited(func(c echo.Context) error {
		options, err := a.passkeys.BeginRegistration(c.Request().Context(), a.baseURL(c.Request()), identityOf(c).Workspace)
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, options)
	}))
	a.route(http.MethodPost, devicesPath+"/passkeys", withForm(a.addPasskey))

	a.strangerRoute("/api/passkeys/get", a.limited(func(c echo.Context) error {
		options, err := a.passkeys.BeginLogin(c.Request().Context(), a.baseURL(c.Request()))
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, options)
	}))
	a.strangerRoute("/recover/passkey", a.limited(withForm(a.byPasskey)))
}

func (a admission) limited(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := a.spendTry(c); err != nil {
			return err
		}
		return next(c)
	}
}

func (a admission) addPasskey(c echo.Context, f *form) error {
	r := c.Request()
	err := a.passkeys.Register(r.Context(), a.baseURL(r), identityOf(c).Workspace, "Passkey from "+deviceName(r.UserAgent()), []byte(f.Text("answer")))
	if err != nil {
		return err
	}
	return a.redirectSaying(c, cameFrom(c), "Passkey added. To use it, choose “I already have a log”.")
}

func (a admission) byPasskey(c echo.Context, f *form) error {
	next := localPath(f.Text("next"))
	err := a.openByPasskey(c, f.Text("answer"), next)
	if errors.Is(err, credentials.ErrUnknown) {
		err = fault.Invalid("answer", "That passkey opens no log here. It was removed, or its log was deleted or is not on this server.")
	}
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Code == fault.InvalidInput {
		return a.showRecover(c, http.StatusUnprocessableEntity, settings.Recovery{Next: next, PasskeyProblem: refusal.Message})
	}
	return err
}

// openByPasskey needs no page that asks first, as a link does: nobody else can have put the passkey in the person's hands.
func (a admission) openByPasskey(c echo.Context, answer, next string) error {
	ctx := c.Request().Context()
	passkey, err := a.passkeys.Verify(ctx, a.baseURL(c.Request()), []byte(answer))
	if err != nil {
		return err
	}
	current, err := a.findIdentity(c)
	if err != nil && !errors.Is(err, credentials.ErrUnknown) {
		return err
	}
	if current.Workspace == passkey.Workspace {
		return a.redirectSaying(c, next, "That passkey works. Its log is already open here.")
	}
	identity, err := a.Credentials.RedeemPasskey(ctx, passkey, deviceName(c.Request().UserAgent()))
	if err != nil {
		return err
	}
	return a.enter(c, identity, next)
}
