package server

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// startChromium starts a browser that can reach nothing but loopback.
func startChromium(t *testing.T) context.Context {
	t.Helper()
	path := findBrowser(t, "chromium", "chromium-browser", "google-chrome")
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]), chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true), chromedp.IgnoreCertErrors,
		chromedp.Flag("host-resolver-rules", "MAP "+plainHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, stop := chromedp.NewExecAllocator(t.Context(), options...)
	t.Cleanup(stop)
	ctx, closeFirstPage := chromedp.NewContext(ctx)
	t.Cleanup(closeFirstPage)
	browser{t, ctx}.do()
	return ctx
}

// silence stops the reports of every request and changed element, which cost more than a game.
func silence(ctx context.Context, _ *chromedp.Target) error {
	_, networkErr := chromedp.Call(ctx, network.Disable, cdp.Empty{})
	_, domErr := chromedp.Call(ctx, dom.Disable, cdp.Empty{})
	return errors.Join(networkErr, domErr)
}

func openChromiumWindow(chromium context.Context, t *testing.T, width int64) context.Context {
	t.Helper()
	ctx, closePage := chromedp.NewContext(chromium, chromedp.WithNewBrowserContext())
	t.Cleanup(closePage)
	browser{t, ctx}.do(chromedp.EmulateViewport(width, windowHeight, chromedp.EmulateScale(0.25)), chromedp.Func(silence))
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Errorf("the page reports: %s", message.Text)
			}
		}
	}()
	return ctx
}

// do takes steps that only Chromium can.
func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.check(chromedp.Do(b.ctx, steps...))
}

// chromiumWindow speaks the DevTools protocol.
type chromiumWindow struct{ ctx context.Context }

func (w chromiumWindow) navigate(address string) error {
	return chromedp.Do(w.ctx, chromedp.Navigate(address))
}

func (w chromiumWindow) reload() error { return chromedp.Do(w.ctx, chromedp.Reload()) }

func (w chromiumWindow) evaluate(script string) (json.RawMessage, error) {
	return chromedp.Run(w.ctx, chromedp.Evaluate[json.RawMessage](script, chromedp.EvalAwaitPromise))
}

func (w chromiumWindow) clickAt(x, y float64) error {
	return chromedp.Do(w.ctx, chromedp.MouseClickXY(x, y))
}

func (w chromiumWindow) typeKeys(keys string) error {
	return chromedp.Do(w.ctx, chromedp.KeyEvent(keys))
}
