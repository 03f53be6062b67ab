"""How RFC 3986 and the WHATWG URL Standard each read one URL."""
