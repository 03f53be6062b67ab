// An urlconform adapter: one function for each operation that your library has.
// Replace the bodies with calls to your library. Return an error where it rejects the input.
package main

import (
	"net/url"
	"strings"
)

func main() {
	Serve("my-url", "0.1", Ops{
		"url_encode": func(input Object) (any, error) {
			return strings.ReplaceAll(url.QueryEscape(input["text"].(string)), "+", "%20"), nil
		},
		"url_decode": func(input Object) (any, error) {
			return url.PathUnescape(input["text"].(string))
		},
	})
}
