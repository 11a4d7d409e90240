package server

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
)

const (
	staticFolder = "/games/old senet/"
	maxCodeBytes = 3e6 // compressed
)

func TestTheStaticSite(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped: -short leaves out the build of the site")
	}
	dir := t.TempDir()
	if said, err := exec.CommandContext(t.Context(), "bash", "../../../bindings/build.sh", "site", dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	if size := compressedCode(dir); size > maxCodeBytes || size < maxCodeBytes/10 {
		t.Errorf("the code takes %d bytes, compressed", size)
	}
	t.Run("Chromium", func(t *testing.T) {
		chromium := startChromium(t)
		t.Run("offline", func(t *testing.T) { goOffline(chromium, t, dir) })
		t.Run("a new build", func(t *testing.T) { keepAllAndUpgrade(chromium, t, dir) })
		t.Run("as the server", func(t *testing.T) { answerAsTheServer(chromium, t, dir) })
	})
	t.Run("Firefox", func(t *testing.T) { goOffline(startFirefox(t), t, dir) })
}

func isData(name string) bool { return path.Ext(name) == ".net" || path.Ext(name) == ".book" }

func compressedCode(dir string) int {
	var packed bytes.Buffer
	_ = filepath.WalkDir(dir, func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && !isData(name) {
			packer := gzip.NewWriter(&packed)
			must.Get(packer.Write(must.Get(os.ReadFile(name))))
			return packer.Close()
		}
		return nil
	})
	return packed.Len()
}

// staticHost is a host at its least helpful: the site is in a sub-folder, WebAssembly has no
// type, index.html is redirected, and no cache may keep anything.
type staticHost struct {
	*httptest.Server
	mu      sync.Mutex
	fetched []string          // of the engine's files
	changed map[string][]byte // what to send in place of a file
}

func hostStatically(t *testing.T, dir string) *staticHost {
	h, mux := &staticHost{changed: map[string][]byte{}}, http.NewServeMux()
	mux.HandleFunc("/healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.Handle("/", http.StripPrefix(strings.TrimSuffix(staticFolder, "/"), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		folder, name := path.Split(r.URL.Path)
		h.mu.Lock()
		if folder == "/engine/files/" {
			h.fetched = append(h.fetched, name)
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		content, changed := h.changed[name]
		h.mu.Unlock()
		if changed {
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = w.Write(content)
		} else {
			http.FileServer(http.Dir(dir)).ServeHTTP(w, r)
		}
	})))
	h.Server = httptest.NewServer(mux)
	t.Cleanup(h.Close)
	return h
}

func (h *staticHost) change(name string, content []byte) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.changed[name] = content; content == nil {
		delete(h.changed, name)
	}
}

func shippedNames(rules string) (names []string) {
	net, book := engine.ShippedFiles(must.Get(game.ParseRules(rules)))
	for _, file := range []string{net, book} {
		if file != "" {
			names = append(names, path.Base(file))
		}
	}
	return names
}

func (b browser) goTo(view string) {
	b.t.Helper()
	evaluate[string](b, fmt.Sprintf(`location.hash = %q`, view))
}

// goOffline visits once, and then uses every view with the host gone.
func goOffline(started context.Context, t *testing.T, dir string) {
	h := hostStatically(t, dir)
	b := openAt(started, t, h.URL, 1000, staticFolder)
	b.text("#offline", "works offline")
	b.press("New game")
	b.click(`.card:has([value=bell])`)
	b.text("dialog footer", "Bell")
	b.press("Cancel")
	h.Close()
	if want := append([]string{"senet.wasm"}, shippedNames("standard")...); !slices.Equal(h.fetched, want) {
		t.Errorf("a first visit fetched %v, want %v", h.fetched, want)
	}

	evaluate[bool](b, `localStorage['senet.1.game'] = JSON.stringify({rules: 'standard', start: '22,25,29/20,24,26 c', opponent: {level: 'hard', side: 0}, turns: []}), true`)
	b.reload()
	b.autoplay(untilTheEnd)
	b.press("Review the game")
	b.text(".totals", "Hard AI")
	b.goTo("opening?rules=standard&throw=3")
	b.text(".ranks", "1x4")
	b.goTo("practice?rules=mehen")
	b.click(`[aria-label^="Hide"], [aria-label^="Guess"]`)
	b.text(".tally", "of 1 right")
	b.goTo("analyse?rules=bell&position=28/29+c+1-1")
	b.text(".ranks", "exact")
	b.goTo("analyse?rules=bell&position=start")
	b.text("#alert", "go online")
	b.text("#offline", "The files for these rules are not kept")
	b.goTo("online?code=K7QM")
	b.text("#prompt", "needs a server")
	playWithoutANetwork(b)

	evaluate[bool](b, `caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.delete('art/lion.svg'))`)
	b.run(`dispatchEvent(new Event('offline'))`)
	b.text("#offline", "own files are not kept")
}

// playWithoutANetwork is offline, under rules whose files are not kept.
func playWithoutANetwork(b browser) {
	const saved = `localStorage['senet.1.game']`
	before := evaluate[string](b, saved)
	b.run(`localStorage['senet.1.chances'] = 'true'`)
	b.goTo("play?rules=bell")
	b.text("dialog[open] [name=level]", "Medium")
	b.press("Start")
	b.text("dialog[open] [role=alert]", "could not be fetched")
	if after := evaluate[string](b, saved); after != before {
		b.t.Errorf("the game %s has become %s", before, after)
	}
	b.run(`$('[name=level]').value = 'easy', $('[name=level]').dispatchEvent(new Event('input'))`)
	b.press("Start")
	b.press("Throw the sticks")
	b.click(lit)
	b.text("#chance", "No chances")
	b.want(`!$('#alert').textContent`)

	b.resume(`rules: 'bell', opponent: {level: 'hard', side: 1}, begun: 1`)
	b.press("Let Positional play")
	b.text("#prompt", "Your turn")
}

// keepAllAndUpgrade fetches every file, one of which the host first gets wrong, and then meets another build.
func keepAllAndUpgrade(started context.Context, t *testing.T, dir string) {
	h, network := hostStatically(t, dir), shippedNames("bell")[0]
	h.change(network, []byte("Sign in to this Wi-Fi"))
	b := openAt(started, t, h.URL, 390, staticFolder+"index.html#analyse?rules=mehen")
	b.click("#offline button")
	b.text("#alert", "could not be fetched")
	h.change(network, nil)
	b.press("Try again")
	b.text("#offline", "under all rules")

	worker := must.Get(os.ReadFile(filepath.Join(dir, "service-worker.js")))
	h.change("service-worker.js", bytes.Replace(worker, []byte("BUILD = '"), []byte("BUILD = 'next"), 1))
	kept := evaluate[[]string](b, `navigator.serviceWorker.ready.then((registration) => registration.update()).then(({installing: next}) =>
		new Promise((done) => (next.onstatechange = () => ['activated', 'redundant'].includes(next.state) && done(caches.keys()))))`)
	if len(kept) != 1 || !strings.Contains(kept[0], " next") {
		t.Errorf("the browser keeps %q", kept)
	}
	h.Close()
	b.reload()
	b.text("#offline", "under all rules")
	b.goTo("analyse?rules=bell&position=3,9,20/5,7,21+c+0-0") // in no book
	b.text(".ranks", "≈")
}

// answerAsTheServer holds the worker's answers to the server's, on plain HTTP, where nothing can be kept.
func answerAsTheServer(started context.Context, t *testing.T, dir string) {
	s, h := serve(t), hostStatically(t, dir)
	b := openAt(started, t, strings.Replace(h.URL, "127.0.0.1", plainHost, 1), 1000, staticFolder)
	b.text("#offline", "HTTPS")
	evaluate[bool](b, `import('./js/host.js').then(({host}) => {
		window.ask = (line, base64 = '') => {
			const [, method, url] = line.match(/(\w+) \/(.*)/);
			return host.send(url, {method, body: new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]), signal: new AbortController().signal});
		};
		return true;
	})`)
	for line, body := range map[string]string{
		"GET /page/setting?rules=kendall":                          "",
		"GET /page/form?rules=jequier&answers=backward%3Dno":       "",
		"GET /page/levels?rules=mehen":                             "",
		"POST /page/step?position=start&begun=3&action=1x4":        "",
		"POST /page/step?position=start&begun=3&action=2-5":        "",
		"GET /page/ranking?position=3,9,20/5,7,21+c":               "",
		"POST /page/review?game=2":                                 twoGames,
		"POST /page/replay":                                        sampleRecord("notepad.txt"),
		"POST /page/replay?game=1":                                 strings.Repeat(" ", 300<<10),
		"GET /api/analyze?position=20,24/22,25+c":                  "",
		"GET /api/analyze?position=start&rules=kendall&depth=2":    "",
		"GET /api/best?position=3,9,20/5,7,21+c&throw=2":           "",
		"GET /api/best?position=start&throw=2&level=perfect":       "",
		"GET /page/puzzle?position=3,9,20/5,7,21+c&throw=2":        "",
		"POST /page/games":                                         twoGames,
		"GET /api/opening?moves=3:1x4":                             "",
		"POST /api/review?game=2":                                  twoGames,
		"POST /api/review?rules=bell":                              "3:1x4",
		"GET /api/analyze?position=10:3/14:4+lioness&rules=mehen":  "",
		"GET /api/analyze?position=%E2%80%A6%3Cb%3E&rules=kendall": "",
	} {
		var got, want any
		served := s.call(line, body)
		answer := evaluate[struct {
			Status int
			Text   string
		}](b, fmt.Sprintf(`ask(%q, %s).then(async (reply) => ({Status: reply.status, Text: await reply.text()}))`, line, must.Get(json.Marshal([]byte(body)))))
		_, _ = json.Unmarshal([]byte(served.body), &want), json.Unmarshal([]byte(answer.Text), &got)
		if want == nil || !reflect.DeepEqual(got, want) || answer.Status/100 != served.status/100 {
			t.Errorf("%s: the worker says %d %.300s, and the server %d %.300s", line, answer.Status, answer.Text, served.status, served.body)
		}
	}

	// An opening with no book is many searches long, and the steps come first only if it makes way.
	if first := evaluate[string](b, `(async () => {
		await ask('GET /api/analyze?position=start&rules=safe%3D5&depth=1'); // waiting for a file would make way too
		const search = ask('GET /api/opening?rules=safe%3D5').then(() => 'the search');
		const step = ask('POST /page/step?position=start').then(() => ask('POST /page/step?position=start')).then(() => 'the step');
		return Promise.race([search, step]);
	})()`); first != "the step" {
		t.Errorf("%s was answered first", first)
	}
}
