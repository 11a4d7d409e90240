package record

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// padding is what may stand round a tag: spaces, byte-order marks, and the
// separators and quotes of a spreadsheet's cells.
const padding = `[\s\pZ\p{Cf},;|"]*`

var (
	tagOpening = regexp.MustCompile(`^` + padding + `\[`)
	// A tag's value is in straight quotes with backslash escapes, or is whatever
	// stands before the next bracket.
	bracketTag = regexp.MustCompile(`^` + padding + `\[[\s\pZ]*(\pL[\pL\d_]*)[\s\pZ:=]*(?:"((?:[^"\\]|\\.)*)"[\s\pZ]*|([^\]]*))\]`)
	plainTag   = regexp.MustCompile(`^` + padding + `(?i:(rules|start|cones|spools|lion|lioness|date|result|resigned|passes))[\s\pZ]*[:=]([^#]*)`)
	// rulesCell and startCell are the tags that cannot be passed over as a sheet's title.
	startCell = regexp.MustCompile(`^` + padding + `(?i:(start))"?(?:[,;]"?|\t)([\d-][^#/]*/[^#/\pL]*[csl][^#/]*)`)
	rulesCell = regexp.MustCompile(`^` + padding + `(?i:(rules))"?(?:[,;]"?|\t)(\pL[^#]*)`)

	escape   = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	unescape = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
)

// String writes the tag on one line, whatever its value holds.
func (t Tag) String() string { return "[" + t.Name + ` "` + escape.Replace(oneLine(t.Value)) + `"]` }

func oneLine(value string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, value))
}

// cutTag takes a tag from the head of a line, if one stands there.
func cutTag(line string) (tag Tag, rest string, found bool) {
	loose := func(value string) string { return oneLine(strings.Trim(oneLine(value), `"'“”„‘’«»,;`)) }
	if match := bracketTag.FindStringSubmatch(line); match != nil {
		return Tag{match[1], oneLine(unescape.Replace(match[2])) + loose(match[3])}, line[len(match[0]):], true
	}
	for _, form := range [...]*regexp.Regexp{plainTag, rulesCell, startCell} {
		// "Cones: 2:9-11" is a turn with its side, and not a player's name.
		if match := form.FindStringSubmatch(line); match != nil && (!isSide(strings.ToLower(match[1])) || !holdsTurns(match[2])) {
			return Tag{match[1], loose(match[2])}, "", true
		}
	}
	return Tag{}, line, false
}

// taggedRules returns the rules that the tags name, or else those given.
func taggedRules(tags []Tag, rules game.Rules) (game.Rules, error) {
	for _, tag := range tags {
		if strings.EqualFold(tag.Name, "Rules") && tag.Value != "" {
			rules, err := game.ParseRules(tag.Value)
			if err != nil {
				err = badinput.Errorf("in the %s tag, %w", tag.Name, err)
			}
			return rules, err
		}
	}
	return rules, nil
}

// begin returns the record, with no turns yet, that the draft's tags describe.
func (d *draft) begin() (*Record, error) {
	rules, err := taggedRules(d.tags, d.rules)
	if err != nil {
		return nil, err
	}
	if d.own != nil {
		rules = *d.own
	}
	r := &Record{}
	start := "start"
	for _, tag := range d.tags {
		if tag.Value == "" {
			continue
		}
		switch strings.ToLower(tag.Name) {
		case "rules":
		case "format":
			if tag.Value != strconv.Itoa(Version) {
				err = badinput.Errorf("the record is in format %s, and this version reads format %d", usertext.Quote(tag.Value), Version)
			}
		case "start":
			start = tag.Value
		case "cones", "lion":
			r.Players[game.First] = tag.Value
		case "spools", "lioness":
			r.Players[game.Second] = tag.Value
		default:
			r.Tags = append(r.Tags, tag)
		}
		if err != nil {
			return nil, badinput.Errorf("in the %s tag, %w", tag.Name, err)
		}
	}
	if r.Start, err = rules.ParsePosition(start); err != nil {
		return nil, badinput.Errorf("in the Start tag, %w", err)
	}
	return r, nil
}
