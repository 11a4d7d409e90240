//go:build !wasm

package yield

// ToHost does nothing here, since Go pre-empts.
func ToHost() {}
