package senet

import "github.com/senet/senet/internal/serve/child"

// childCommand is what the packages for other languages run.
type childCommand struct{}

func (*childCommand) Run() error { return child.Main() }
