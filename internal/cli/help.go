package cli

import (
	"reflect"
	"slices"

	"github.com/alecthomas/kong"
)

// printHelp is kong's help, except that a command with a default subcommand also
// shows that one's arguments and flags, since users never type its name.
func printHelp(options kong.HelpOptions, ctx *kong.Context) error {
	node := ctx.Selected()
	if node == nil {
		node = ctx.Model.Node
	}
	if provider, ok := reflect.TypeAssert[kong.HelpProvider](node.Target.Addr()); ok {
		node.Detail = provider.Help()
	}
	if implied := node.DefaultCmd; implied != nil {
		node.Flags = slices.Concat(node.Flags, implied.Flags)
		node.Positional = implied.Positional
		if node.Detail == "" {
			node.Detail = implied.Detail
		}
	}
	return kong.DefaultHelpPrinter(options, ctx)
}
