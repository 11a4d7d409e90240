package server

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/senet/senet/internal/base/must"
)

// firefox is a session of WebDriver BiDi, since Firefox does not speak the DevTools protocol.
type firefox struct {
	conn    *websocket.Conn
	ended   chan struct{}
	lastID  atomic.Int64
	replies sync.Map // from a command's id to its channel
}

// These find a *firefox and a firefoxWindow in a context.
type (
	firefoxKey       struct{}
	firefoxWindowKey struct{}
)

type object = map[string]any

// bidiMessage is a reply to a command, or an event.
type bidiMessage struct {
	ID             int64
	Error, Message string
	Result         json.RawMessage
	Params         struct{ Type, Text string } // of log.entryAdded, the only event asked for
}

// firefoxSettings keep it to loopback, and spare it the work of a browser in daily use.
var firefoxSettings = object{
	"network.dns.disabled": true, "network.dns.localDomains": plainHost, "network.proxy.type": 0,
	"dom.security.https_first": false, "fission.autostart": false, "dom.ipc.processCount": 1,
	"dom.ipc.processPrelaunch.enabled": false, "layout.frame_rate": 20,
}

// startFirefox is as startChromium.
func startFirefox(t *testing.T) context.Context {
	t.Helper()
	path, profile := findBrowser(t, "firefox", "firefox-esr"), t.TempDir()
	var settings []byte
	for name, value := range firefoxSettings {
		settings = fmt.Appendf(settings, "user_pref(%q, %s);\n", name, must.Get(json.Marshal(value)))
	}
	if err := os.WriteFile(filepath.Join(profile, "user.js"), settings, 0o600); err != nil {
		t.Fatal(err)
	}
	// It outlives the test's context, to be closed in order.
	ctx, kill := context.WithCancel(context.WithoutCancel(t.Context()))
	program := exec.CommandContext(ctx, path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	program.Env = append(os.Environ(), "HOME="+profile)
	said := must.Get(program.StderrPipe())
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	drained := make(chan struct{}) // once all its processes have gone, and so left the profile
	address := listeningAt(said)
	go func() {
		_, _ = io.Copy(io.Discard, said)
		close(drained)
	}()
	t.Cleanup(func() {
		kill()
		<-drained
		_ = program.Wait()
	})

	conn, _, err := websocket.Dial(ctx, address+"/session", nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		t.Fatalf("Firefox did not start: %v", err)
	}
	conn.SetReadLimit(-1)
	f := &firefox{conn: conn, ended: make(chan struct{})}
	go f.listen(ctx, t)
	t.Cleanup(func() {
		_ = conn.CloseNow()
		<-f.ended
	})
	f.must(t, "session.new", object{"capabilities": object{"alwaysMatch": object{"acceptInsecureCerts": true}}}, nil)
	f.must(t, "session.subscribe", object{"events": []string{"log.entryAdded"}}, nil)
	f.must(t, "script.addPreloadScript", object{"functionDeclaration": `() => addEventListener('securitypolicyviolation',
		(event) => reportError(event.blockedURI + ' breaks ' + event.violatedDirective))`}, nil)
	return context.WithValue(ctx, firefoxKey{}, f)
}

// listeningAt reads until Firefox gives its address, or ends.
func listeningAt(said io.Reader) string {
	for lines := bufio.NewScanner(said); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); ok {
			return address
		}
	}
	return ""
}

func (f *firefox) listen(ctx context.Context, t *testing.T) {
	defer close(f.ended)
	for {
		var message bidiMessage
		if wsjson.Read(ctx, f.conn, &message) != nil {
			return
		}
		if reply, ok := f.replies.LoadAndDelete(message.ID); ok {
			reply.(chan bidiMessage) <- message
		} else if message.Params.Type == "javascript" {
			t.Errorf("the page reports: %s", message.Params.Text)
		}
	}
}

// call sends a command, and decodes its result unless that is nil.
func (f *firefox) call(method string, params object, result any) error {
	id, reply := f.lastID.Add(1), make(chan bidiMessage, 1)
	f.replies.Store(id, reply)
	if err := wsjson.Write(context.Background(), f.conn, object{"id": id, "method": method, "params": params}); err != nil {
		return err
	}
	select {
	case <-f.ended:
		return fmt.Errorf("%s: Firefox has gone", method)
	case message := <-reply:
		if message.Error != "" {
			return fmt.Errorf("%s: %s: %s", method, message.Error, message.Message)
		}
		if result == nil {
			return nil
		}
		return json.Unmarshal(message.Result, result)
	}
}

func (f *firefox) must(t *testing.T, method string, params object, result any) {
	t.Helper()
	if err := f.call(method, params, result); err != nil {
		t.Fatal(err)
	}
}

type firefoxWindow struct {
	*firefox
	id string
}

func openFirefoxWindow(started context.Context, t *testing.T, width int64) context.Context {
	t.Helper()
	f := started.Value(firefoxKey{}).(*firefox)
	var made struct{ UserContext, Context string }
	f.must(t, "browser.createUserContext", object{}, &made)
	t.Cleanup(func() { f.must(t, "browser.removeUserContext", object{"userContext": made.UserContext}, nil) })
	f.must(t, "browsingContext.create", object{"type": "window", "userContext": made.UserContext}, &made)
	f.must(t, "browsingContext.setViewport", object{"context": made.Context, "viewport": object{"width": width, "height": windowHeight}}, nil)
	return context.WithValue(started, firefoxWindowKey{}, firefoxWindow{f, made.Context})
}

func (w firefoxWindow) navigate(address string) error {
	return w.call("browsingContext.navigate", object{"context": w.id, "url": address, "wait": "complete"}, nil)
}

func (w firefoxWindow) reload() error {
	return w.call("browsingContext.reload", object{"context": w.id, "wait": "complete"}, nil)
}

func (w firefoxWindow) evaluate(script string) (json.RawMessage, error) {
	var outcome struct {
		Result           any
		ExceptionDetails *struct{ Text string }
	}
	if err := w.call("script.evaluate", object{"expression": script, "target": object{"context": w.id}, "awaitPromise": true}, &outcome); err != nil {
		return nil, err
	}
	if outcome.ExceptionDetails != nil {
		return nil, fmt.Errorf("the script threw %s", outcome.ExceptionDetails.Text)
	}
	return json.Marshal(plain(outcome.Result))
}

// plain takes away the types in which the protocol wraps a value, and all that is in it.
func plain(remote any) any {
	wrapped := remote.(object)
	items, _ := wrapped["value"].([]any)
	switch wrapped["type"] {
	case "array":
		for i, item := range items {
			items[i] = plain(item)
		}
	case "object":
		fields := object{}
		for _, item := range items {
			pair := item.([]any)
			fields[pair[0].(string)] = plain(pair[1])
		}
		return fields
	case "node":
		return object{}
	}
	return wrapped["value"]
}

func (w firefoxWindow) perform(device string, actions ...object) error {
	return w.call("input.performActions", object{"context": w.id, "actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}

func (w firefoxWindow) clickAt(x, y float64) error {
	return w.perform("pointer", object{"type": "pointerMove", "x": x, "y": y}, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

var webDriverKeys = strings.NewReplacer(kb.Backspace, "\uE003", kb.Tab, "\uE004", kb.Enter, "\uE007", kb.Escape, "\uE00C",
	kb.End, "\uE010", kb.Home, "\uE011", kb.ArrowLeft, "\uE012", kb.ArrowUp, "\uE013", kb.ArrowRight, "\uE014", kb.ArrowDown, "\uE015")

func (w firefoxWindow) typeKeys(keys string) error {
	var actions []object
	for _, key := range webDriverKeys.Replace(keys) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return w.perform("key", actions...)
}
