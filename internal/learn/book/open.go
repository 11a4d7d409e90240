package book

import (
	"fmt"
	"slices"
	"sync"

	"github.com/senet/senet/senet"
)

// published names the rule sets with a file in the folder books, for the builds that embed none.
// The last two are of rollouts.
var published = []string{"standard", "common", "bell", "kendall", "jequier"}

// opened holds the embedded books that have been asked for, by name.
var opened sync.Map

// nameFor returns the named rule set whose book would serve for these rules. It may differ from
// them in which side starts on the even squares, since no value depends on that.
func nameFor(rules senet.Rules) (name string, ok bool) {
	for _, name := range senet.Names() {
		named, _ := senet.ParseRules(name.Name) // the tests of senet read every name
		if named.Movement() == rules.Movement() && named.Pieces() == rules.Pieces() {
			return name.Name, true
		}
	}
	return "", false
}

// ShippedFile returns the name, in the folder books, of the one that ships for a rule set.
func ShippedFile(rules senet.Rules) (file string, ok bool) {
	if name, _ := nameFor(rules); slices.Contains(published, name) {
		return name + ".book", true
	}
	return "", false
}

// Shipped returns the book embedded for a rule set, or nil if this build holds none. It reads
// no other rule set's.
func Shipped(rules senet.Rules) *Book {
	name, ok := nameFor(rules)
	if !ok {
		return nil
	}
	if book, ok := opened.Load(name); ok {
		return book.(*Book)
	}
	file, err := embedded.ReadFile("books/" + name + ".book")
	if err != nil {
		return nil
	}
	book, err := Decode(file, rules)
	if err != nil {
		panic(fmt.Sprintf("the embedded book for %s %v", name, err))
	}
	opened.Store(name, book)
	return book
}

// Load reads a book that was built for these rules.
func Load(path string, rules senet.Rules) (book *Book, err error) {
	err = format.Read(path, func(file []byte) error {
		book, err = Decode(file, rules)
		return err
	})
	return book, err
}
