package cli

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// completeWord is the first argument by which the scripts ask for completions. The
// libraries for kong, kongplete and kong-completion, cannot answer it: they read the line
// from COMP_LINE. Nor do they offer the flags of a default command, as solve's and analyze's are.
const completeWord = "__complete"

// scripts holds each shell's completion for the program NAME. Where the program offers
// nothing, the shell falls back on file names.
var scripts = map[string]string{
	"bash": `_NAME() { COMPREPLY=($(NAME __complete "${COMP_WORDS[@]:1:COMP_CWORD}")); }
complete -o default -F _NAME NAME
`,
	"zsh": `_NAME() {
  local -a found=($(NAME __complete "${(@)words[2,CURRENT]}"))
  if (($#found)); then compadd -a found; else _files; fi
}
compdef _NAME NAME
`,
	"fish": `function __NAME_complete
    NAME __complete (commandline -opc)[2..] (commandline -ct)
end
complete -c NAME -n 'count (__NAME_complete) >/dev/null' -f -a '(__NAME_complete)'
`,
}

// completionFlag prints a script and, like --help, ends the run.
type completionFlag string

// BeforeReset is kong's hook, which runs before a missing command can be an error.
func (completionFlag) BeforeReset(ctx *kong.Context, trace *kong.Path) error {
	shell := fmt.Sprint(ctx.FlagValue(trace.Flag))
	script, ok := scripts[strings.ToLower(shell)]
	if !ok {
		return badinput.Errorf("there is no completion for %s: choose bash, zsh or fish", usertext.Quote(shell))
	}
	fmt.Fprint(ctx.Stdout, strings.ReplaceAll(script, "NAME", ctx.Model.Name))
	ctx.Exit(0)
	return nil
}

// completions returns what the last of the words typed so far could become: a command,
// a flag, or a flag's value.
func completions(node *kong.Node, words []string) []string {
	if len(words) == 0 {
		return nil
	}
	// Bash makes a word of the = in --flag=value.
	typed := strings.TrimPrefix(words[len(words)-1], "=")
	words = slices.DeleteFunc(slices.Clone(words[:len(words)-1]), func(word string) bool { return word == "=" })
	previous := ""
	for _, previous = range words {
		if i := slices.IndexFunc(node.Children, func(child *kong.Node) bool { return child.Name == previous }); i >= 0 {
			node = node.Children[i]
		}
	}

	var offers []string
	for _, child := range node.Children {
		if !child.Hidden {
			offers = append(offers, child.Name)
		}
	}
	if node.DefaultCmd != nil {
		node = node.DefaultCmd
	}
	for _, flag := range slices.Concat(node.AllFlags(true)...) {
		if !flag.IsBool() && (previous == "--"+flag.Name || previous == "-"+string(flag.Short)) {
			offers = values(flag)
			break
		}
		if strings.HasPrefix(typed, "-") {
			offers = append(offers, "--"+flag.Name)
		}
	}
	return slices.DeleteFunc(offers, func(offer string) bool { return !strings.HasPrefix(offer, typed) })
}

func values(flag *kong.Flag) []string {
	if flag.Name == "rules" {
		return ruleNames()
	}
	names := usertext.Words(flag.Enum + "," + flag.Tag.Get("suggest"))
	if len(names) == 0 && flag.Target.Type() == reflect.TypeFor[engine.Level]() {
		for _, level := range engine.Levels() {
			names = append(names, string(level))
		}
	}
	return names
}
