//go:build !wasm

// Package yield lets long work make way for other work where nothing pre-empts it.
package yield

// Now does nothing here, since Go pre-empts.
func Now() {}
