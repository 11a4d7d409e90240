package evaldb_test

import (
	"errors"
	"fmt"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/senet"
)

func Example() {
	var rules senet.Rules // standard
	db := evaldb.Open("../testdata/tables-1", rules, evaldb.Options{})
	defer db.Close()

	for _, text := range []string{"26/30 c", "start"} {
		p, err := rules.ParsePosition(text)
		if err != nil {
			fmt.Println(err)
			return
		}
		switch win, err := db.Probe(p); {
		case errors.Is(err, evaldb.ErrNotFound):
			fmt.Println(text, "is not solved")
		case err != nil:
			fmt.Println(err) // a damaged table, perhaps
		default:
			fmt.Printf("%s wins %.1f%%\n", text, 100*win)
		}
	}
	// Output:
	// 26/30 c wins 43.1%
	// start is not solved
}
