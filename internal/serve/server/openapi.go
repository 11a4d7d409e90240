package server

import (
	"context"
	"net/http"
	"path"
	"reflect"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/senet/senet/internal/serve/routes"
)

// newAPI returns a set of routes on mux with a document of its own. It leaves out huma's
// page of docs, which is fetched from elsewhere, and the links that it adds to answers.
func newAPI(mux *http.ServeMux, info huma.Info) huma.API {
	return humago.New(mux, huma.Config{
		OpenAPI: &huma.OpenAPI{
			Info:       &info,
			Components: &huma.Components{Schemas: huma.NewMapRegistry("#/components/schemas/", schemaName)},
		},
		Formats: huma.DefaultFormats,
	})
}

// schemaName keeps apart types of one name, such as engine.Move and review.Move.
func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	name, pkg := huma.DefaultSchemaNamer(t, hint), path.Base(t.PkgPath())
	if pkg == "server" || pkg == "routes" {
		return name
	}
	return pkg + "." + name
}

// route adds an operation whose answer is the JSON of what handle returns.
func route[In, Out any](s *server, api huma.API, operation huma.Operation, handle func(context.Context, *In) (Out, error)) {
	type answer struct{ Body Out }
	operation.OperationID = path.Base(operation.Path)
	operation.MaxBodyBytes, operation.BodyReadTimeout = routes.MaxBodyBytes, readTimeout
	huma.Register(api, operation, func(ctx context.Context, in *In) (*answer, error) {
		out, err := handle(ctx, in)
		if err != nil {
			return nil, s.explain(err)
		}
		return &answer{out}, nil
	})
}
