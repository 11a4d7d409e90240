// Solve builds the exact tables of Senet and Mehen, and checks and exports them.
package main

import "github.com/senet/senet/internal/cli/solve"

func main() { solve.Program().Main() }
