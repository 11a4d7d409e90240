package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"

	"github.com/senet/senet/web"
)

func ExampleHandler() {
	reply := httptest.NewRecorder()
	web.Handler().ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/", nil))
	fmt.Println(reply.Code, reply.Header().Get("Content-Type"))
	// Output: 200 text/html; charset=utf-8
}
