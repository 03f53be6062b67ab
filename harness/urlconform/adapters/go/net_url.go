// Go's net/url. Its Values type is a map, so it has no ordered form parser or serializer.
package main

import (
	"net/url"
	"runtime"
	"strings"
)

func main() {
	Serve("go", strings.TrimPrefix(runtime.Version(), "go"), Ops{
		"url_decode":  func(input Object) (any, error) { return url.PathUnescape(input["text"].(string)) },
		"form_encode": func(input Object) (any, error) { return url.QueryEscape(input["text"].(string)), nil },
		"form_decode": func(input Object) (any, error) { return url.QueryUnescape(input["text"].(string)) },
		"uri_parse":   parse,
		"uri_resolve": resolve,
	})
}

func parse(input Object) (any, error) {
	u, err := url.Parse(input["text"].(string))
	if err != nil {
		return nil, err
	}
	parts := Object{"path": u.Opaque + u.EscapedPath()}
	if u.Scheme != "" {
		parts["scheme"] = u.Scheme
	}
	if u.User != nil {
		parts["userinfo"] = u.User.String()
	}
	// OmitHost tells "file:/p" from "file:///p".
	if u.Host != "" || u.User != nil || (u.Scheme != "" && u.Path != "" && !u.OmitHost) {
		// Host is decoded and ends with the port. String encodes it again.
		host := strings.TrimPrefix((&url.URL{Host: u.Host}).String(), "//")
		if port := ":" + u.Port(); strings.HasSuffix(host, port) {
			host, parts["port"] = strings.TrimSuffix(host, port), u.Port()
		}
		parts["host"] = host
	}
	if u.RawQuery != "" || u.ForceQuery {
		parts["query"] = u.RawQuery
	}
	if u.Fragment != "" {
		parts["fragment"] = u.EscapedFragment()
	}
	return parts, nil
}

func resolve(input Object) (any, error) {
	base, err := url.Parse(input["base"].(string))
	if err != nil {
		return nil, err
	}
	target, err := base.Parse(input["ref"].(string))
	if err != nil {
		return nil, err
	}
	return target.String(), nil
}
