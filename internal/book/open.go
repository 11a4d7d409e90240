package book

import (
	"embed"
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/senet"
)

// MaxBytes is the size of the largest book.
const MaxBytes = 64 << 20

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
	book, err := Decode(file, rules)
	if err != nil {
		panic(fmt.Sprintf("the embedded book for %s: %v", rules, err))
	}
	opened.Store(rules, book)
	return book
}

// Load reads a book that was built for these rules.
func Load(path string, rules senet.Rules) (*Book, error) {
	book, err := load(path, rules)
	if err != nil {
		return nil, notation.Errorf("book %s: %w", path, err)
	}
	return book, nil
}

func load(path string, rules senet.Rules) (*Book, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", MaxBytes>>20)
	}
	return Decode(data, rules)
}
