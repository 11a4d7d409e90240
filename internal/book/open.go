package book

import (
	"embed"
	"fmt"
	"sync"

	"github.com/senet/senet/senet"
)

//go:embed books
var embedded embed.FS

// opened holds the embedded books that have been asked for, by senet.Rules.
var opened sync.Map

// Shipped returns the book embedded for a rule set, or nil if there is none.
func Shipped(rules senet.Rules) *Book {
	if book, ok := opened.Load(rules); ok {
		return book.(*Book)
	}
	file, err := embedded.ReadFile("books/" + rules.String() + ".book")
	if err != nil {
		return nil
	}
	book, err := decode(file, rules)
	if err != nil {
		panic(fmt.Sprintf("the embedded book for %s %v", rules, err))
	}
	opened.Store(rules, book)
	return book
}

// Load reads a book that was built for these rules.
func Load(path string, rules senet.Rules) (book *Book, err error) {
	err = format.Read(path, func(file []byte) error {
		book, err = decode(file, rules)
		return err
	})
	return book, err
}
