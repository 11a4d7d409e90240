// Senet plays, analyses and solves the games of Senet and Mehen.
package main

import "github.com/senet/senet/internal/cli/senet"

func main() { senet.Program().Main() }
