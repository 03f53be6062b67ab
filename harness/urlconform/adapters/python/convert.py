"""Changes of representation that several adapters need."""


def userinfo(username: str | None, password: str | None) -> str | None:
    return username if password is None else f"{username or ''}:{password}"


def digits(port: int | None) -> str | None:
    return None if port is None else str(port)


def authority(userinfo: str | None, host: str | None, port: str | None) -> str | None:
    if host is None:
        return None
    before = "" if userinfo is None else f"{userinfo}@"
    after = "" if port is None else f":{port}"
    return before + host + after
