"""The form encoding of requests: the body that `data=` makes. Nothing is sent."""

import requests

NAME = "requests"
VERSION = requests.__version__


def form_serialize(pairs: list[tuple[str, str]]) -> object:
    data = [(key, value) for key, value in pairs]
    return requests.Request("POST", "http://example.com/", data=data).prepare().body or ""
