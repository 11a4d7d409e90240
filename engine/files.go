package engine

import (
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

// check refuses a file that is given in two ways, or to a game that has no use for it.
func (f Files) check(options Options) error {
	_, onSquares := options.Rules.Senet()
	for _, file := range []struct {
		kind, path string
		content    []byte
	}{{"network", options.Net, f.Net}, {"book", options.Book, f.Book}} {
		switch {
		case file.path != "" && file.content != nil:
			return badinput.Errorf("the %s is given both as bytes and as the file %q", file.kind, file.path)
		case !onSquares && file.path != "":
			return badinput.Errorf("mehen is solved whole, so it has no use for %s", file.path)
		case !onSquares && file.content != nil:
			return badinput.Errorf("mehen is solved whole, so it has no use for a %s", file.kind)
		}
	}
	return nil
}

// openNetwork reads the caller's network now, or the shipped one when it is first used.
func openNetwork(rules senet.Rules, path string, content []byte) (*network, error) {
	var given *nn.Network
	var err error
	switch {
	case path != "":
		given, err = nn.Load(path, rules)
	case content != nil:
		given, err = nn.DecodeFor(content, rules)
	case nn.Embedded:
		return newNetwork(rules, !nn.Special(rules), func() *nn.Network { return nn.Shipped(rules) }), nil
	default:
		name, _ := ShippedFiles(game.FromSenet(rules))
		err = badinput.Errorf("this build holds no network: give OpenWith the bytes of %s", name)
	}
	if err != nil {
		return nil, err
	}
	return newNetwork(rules, given.General, func() *nn.Network { return given }), nil
}

// openBook is as openNetwork, but an engine can do without a book.
func openBook(rules senet.Rules, options Options, content []byte) (func() *book.Book, error) {
	var given *book.Book
	var err error
	switch {
	case options.NoBook:
	case options.Book != "":
		given, err = book.Load(options.Book, rules)
	case content != nil:
		if given, err = book.Decode(slices.Clone(content), rules); err != nil {
			err = fmt.Errorf("the book %w", err)
		}
	default:
		return sync.OnceValue(func() *book.Book { return book.Shipped(rules) }), nil
	}
	return func() *book.Book { return given }, err
}
