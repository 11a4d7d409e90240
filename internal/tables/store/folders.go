package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/senet"
)

// A rule set's folder is named by its spelling. One that is longer than maxFolderName is cut
// after a whole option, and followed by a tilde and the fingerprint.
const maxFolderName = 128

var cutName = regexp.MustCompile(`^[^~]+~[0-9a-f]{16}$`)

func folderOf(root string, rules senet.Rules) folder {
	spelling := rules.Movement().String()
	return folder{root, folderName(spelling, rules.Fingerprint()), spelling, rules.Fingerprint()}
}

func folderName(spelling string, fingerprint uint64) string {
	if len(spelling) <= maxFolderName {
		return spelling
	}
	end := fmt.Sprintf("~%016x", fingerprint)
	return spelling[:strings.LastIndexByte(spelling[:maxFolderName-len(end)+1], ',')] + end
}

// rulesNamed returns the rule set that has a spelling, if its folder has that name.
func rulesNamed(spelling, name string) (game.Rules, bool) {
	ruleSet, err := game.ParseRules(spelling)
	if rules, ok := ruleSet.Senet(); ok {
		return ruleSet, err == nil && folderOf("", rules).name == name
	}
	return ruleSet, err == nil && name == MehenPart
}

func isRulesFolder(name string) bool {
	_, whole := rulesNamed(name, name)
	return whole || cutName.MatchString(name)
}

// RuleSets returns the rule sets that have a folder in the database dir. With an error,
// it returns those that it could make out.
func RuleSets(dir string) (all []game.Rules, err error) {
	entries, err := readDir(dir)
	for _, entry := range entries {
		if rules, ok := rulesNamed(entry.Name(), entry.Name()); ok {
			all = append(all, rules)
		} else if cutName.MatchString(entry.Name()) {
			inside, unknown := folder{root: dir, name: entry.Name()}.rulesInside()
			all, err = append(all, inside...), cmp.Or(err, unknown)
		}
	}
	return all, err
}

// rulesInside returns the rule set of a folder whose name is cut, as a part's manifest
// spells it. A folder with no parts has none.
func (f folder) rulesInside() ([]game.Rules, error) {
	entries, err := readDir(f.Dir())
	for _, entry := range entries {
		if !partName.MatchString(entry.Name()) {
			continue
		}
		m, _, _ := loadManifest(f.path(entry.Name()))
		if rules, ok := rulesNamed(m.Rules, f.name); ok {
			return []game.Rules{rules}, nil
		}
		err = fmt.Errorf("no part in %s says what its rules are; name them with --rules", f.Dir())
	}
	return nil, err
}

// partName matches the name of a published part, under any rules.
var partName = regexp.MustCompile(`^(\d+v\d+-\d+|` + MehenPart + `)$`)

// readDir lists a folder of the database, where one that does not exist is empty.
func readDir(dir string) ([]fs.DirEntry, error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		if link := dangling(dir); link != nil {
			return nil, fmt.Errorf("cannot read the database: %s is %w", dir, link)
		}
	} else if err != nil {
		return nil, fmt.Errorf("cannot read the database: %w", err)
	}
	return entries, nil
}
