package server

import (
	"fmt"
	"strings"
	"testing"

	"github.com/senet/senet/internal/serve/routes"
)

func TestThereIsAlwaysAWayOn(t *testing.T) {
	onPhones(t, map[string]func(browser){
		"resigning": resignAtOneScreen, "a time limit": outlastTheTimeLimit, "bad links": followBadLinks, "one answer": giveOneAnswer,
		"a wait": sayWhatIsAwaited,
	})
}

// apart is an expression that is true if the alert is on the screen, and covers no part of an element.
func apart(selector string) string {
	return fmt.Sprintf(`%s && ((a, b) => a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top)(
		$('#alert').getBoundingClientRect(), $(%q).getBoundingClientRect())`, inSight("#alert"), selector)
}

// saved presses Save, and returns the file's name and its text.
func (b browser) saved() string {
	b.t.Helper()
	b.run(`delete document.body.dataset.saved;
		HTMLAnchorElement.prototype.click = function () { document.body.dataset.saved = this.download + decodeURIComponent(this.href); }`)
	b.press("Save")
	return await[string](b, `document.body.dataset.saved`)
}

func resignAtOneScreen(b browser) {
	b.resume(`opponent: {level: '', side: 0, name: 'Ann', friend: 'You'}, turns: ['2:9-11', '2:10-12'], begun: 3`)
	b.press("Resign")
	b.text("#notice", "The cones resigned.")
	b.press("Undo")
	b.text("#prompt", "you threw 3")
	b.press("Resign")
	b.text("#prompt", "Spools win.")
	b.reload()
	b.text("[data-step=over] #notice", "The cones resigned.")

	inPlay := b.saved()
	b.press("Review the game")
	b.text("#panel", "The cones resigned, with a winning chance of")
	if inReview := b.saved(); inReview != inPlay || !strings.Contains(inPlay, `[Resigned "cones"]`) || !strings.Contains(inPlay, `[Result "spools"]`) {
		b.t.Errorf("Play saves %s, and Review %s", inPlay, inReview)
	}
	b.click(`[aria-label=Moves] li:last-child button`)
	b.text("#says", "Move 2.")
	b.press("›")
	b.text("#says", "The cones resigned.")
}

func outlastTheTimeLimit(b browser) {
	b.resume(fmt.Sprintf(`start: '28/29 c', turns: Array(%d).fill('1:pass'), resigned: 'cones'`, routes.MaxRecordTurns+2))
	b.press("Review the game")
	b.text(".totals", "Easy AI")

	b.run(fmt.Sprintf(`const real = fetch;
		window.fetch = (url, options) => /^page.(review|mistakes).$/.test(url) ? Promise.resolve(Response.json({error: %q}, {status: %d})) : real(url, options)`,
		errTooMuchWork.Cause, errTooMuchWork.status))
	b.goTo(`review?record=[Start+"22/21,23,25,28+s"]+3:28-off`)
	b.text("#alert", "limit of 10s")
	b.want(apart("#board"))
	b.press("Dismiss")
	b.press("Try again")
	b.text("#alert", "limit of 10s")
	b.press("Quick review")
	b.text("#panel", "one throw ahead")
	b.text("#prompt", "Best is 21-24 (builds a blockade")
	b.press("Practise")
	b.text("#says", "mistake 1 of 1")

	b.goTo(`practice?record=[Start+"22/21,23,25,28+s"]+3:28-off`)
	b.text("#alert", "limit of 10s")
	b.press("Quick review")
	b.text("#says", "mistake 1 of 1")
}

func followBadLinks(b browser) {
	for link, want := range map[string][2]string{
		"play?rules=kendal":                     {"the nearest is kendall", "#offer button"},
		"play?position=1,1/2+c":                 {"two cones", "#offer button"},
		"online?rules=mehn":                     {"the nearest is mehen", ".door"},
		"analyse?rules=kendal&position=30/29+c": {"the nearest is kendall", ".ranks li"},
		"opening?moves=3:1x4+2:25-27":           {"25-27 is illegal", ".ranks li"},
		"review?record=2:25-27":                 {"25-27 is illegal", ".door"},
		"practice?record=2:25-27":               {"25-27 is illegal", lit},
		"practice?rules=pieces=1":               {"little to practise", "[data-key=rules]"},
	} {
		b.run(`localStorage.removeItem('senet.1.rules'), history.replaceState(null, '', ` + fmt.Sprintf("%q", "#"+link) + `)`)
		b.reload()
		await[bool](b, fmt.Sprintf(`!!$(%q)`, want[1]))
		if cause := b.text("#alert", want[0]); strings.Contains(cause, "`") {
			b.t.Errorf("%s: the page says %s", link, cause)
		}
		b.want(apart("#board"))
	}
}

func giveOneAnswer(b browser) {
	b.goTo("analyse")
	b.enterPosition("cones: 20,24 / spools: 22,25 c")
	b.awaitEqual(positionTyped, "20,24/22,25 c")
	b.want(inSight("#board"))

	b.goTo("analyse?rules=kendall&position=19,25,29/27+s&throw=1")
	b.text(".arrow.best text", "wait 65.1%")
	b.want(`$('.arrow.best circle') && !$('.arrow.best path')`)
	b.text("#offer", "Wait in the water")

	b.goTo(`review?record=[Rules+"mehen"][Start+"21:5/16:5+lioness"]+2?1`)
	b.text("#prompt", "Best is guessing 5")
	b.press("Practise")
	b.click(`[aria-label="Guess 1"]`)
	b.text("#prompt", "Best is guessing 5")
}

func sayWhatIsAwaited(b browser) {
	b.goTo("analyse?position=3,9,20/5,7,21+c")
	b.text(".ranks", "estimate")
	b.holdRequests("api/analyze")
	b.press("Search for longer")
	b.text("#working", "Searching further ahead")
	b.want(inSight("#working"))
	b.run(`release()`)
	await[bool](b, `!$('#working').textContent && $('#panel').textContent.includes('Search for longer')`)
}
