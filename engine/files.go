package engine

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/learn/book"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/senet"
)

// Files is the contents of a network's file and a book's, for a program that has no disk
// or is built with the tag noembed, which leaves the shipped ones out. Either may be nil.
type Files struct {
	Net  []byte // one made for the engine's rules, or the one that ShippedFiles names
	Book []byte
}

// ShippedFiles returns the paths, from the top of this module, of the network and the book
// that an engine for these rules uses by default. A path is empty if there is no such file.
func ShippedFiles(rules game.Rules) (netPath, bookPath string) {
	board, ok := rules.Senet()
	if !ok {
		return "", ""
	}
	if name, ok := book.ShippedFile(board); ok {
		bookPath = "internal/learn/book/books/" + name
	}
	return "internal/learn/nn/shipped/" + nn.ShippedFile(board), bookPath
}

// checkFiles refuses a file that is given in two ways.
func (options Options) checkFiles() error {
	switch f := options.Files; {
	case options.Fetch != nil && (f.Net != nil || f.Book != nil):
		return badinput.Errorf("give the Files or a function to Fetch them, not both")
	case options.Net != "" && f.Net != nil:
		return badinput.Errorf("the network is given both as bytes and as the file %q", options.Net)
	case options.Book != "" && f.Book != nil:
		return badinput.Errorf("the book is given both as bytes and as the file %q", options.Book)
	}
	return nil
}

// takeFiles gives the engine its network and its book, or else a way to fetch them.
func (e *squares) takeFiles(options Options) error {
	fetch := options.Fetch
	if fetch == nil {
		e.fetch = func() error { return nil }
		return e.take(options)
	}
	var mu sync.Mutex
	var taken bool
	options.Fetch = nil
	e.fetch = func() (err error) {
		mu.Lock()
		defer mu.Unlock()
		if taken {
			return nil
		}
		fetched := options
		fetched.Files, err = fetch(options.Rules)
		if err = cmp.Or(err, fetched.checkFiles()); err == nil {
			err = e.take(fetched)
		}
		taken = err == nil
		return err
	}
	return nil
}

func (e *squares) take(options Options) (err error) {
	if err := e.network.open(options); err != nil {
		return err
	}
	e.book, err = openBook(e.board, options)
	return err
}

// open reads the caller's network now, or the shipped one when it is first used.
func (n *network) open(options Options) (err error) {
	var given *nn.Network
	switch {
	case options.Net != "":
		given, err = nn.Load(options.Net, n.rules)
	case options.Files.Net != nil:
		given, err = nn.DecodeFor(options.Files.Net, n.rules)
	default:
		given, err = nn.Fitted(options.Fitted, n.rules)
	}
	switch {
	case err != nil:
	case given != nil:
		n.use(given)
	case nn.Embedded:
		n.useShipped()
	default:
		name, _ := ShippedFiles(options.Rules)
		err = badinput.Errorf("this build holds no network: put the bytes of %s in Options.Files", name)
	}
	return err
}

// openBook is as network.open, but an engine can do without a book.
func openBook(rules senet.Rules, options Options) (func() *book.Book, error) {
	var given *book.Book
	var err error
	switch {
	case options.NoBook || options.NoTables:
	case options.Book != "":
		given, err = book.Load(options.Book, rules)
	case options.Files.Book != nil:
		if given, err = book.Decode(slices.Clone(options.Files.Book), rules); err != nil {
			err = fmt.Errorf("the book %w", err)
		}
	default:
		return sync.OnceValue(func() *book.Book { return book.Shipped(rules) }), nil
	}
	return func() *book.Book { return given }, err
}
