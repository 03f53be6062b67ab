"""RFC 3986 §5.2 and §5.3, copied out step by step. Slow, and shares no code with the oracle."""

import re


def parse(text):
    """Appendix B: scheme, authority, path, query and fragment, None where undefined."""
    pattern = r"^(([^:/?#]+):)?(//([^/?#]*))?([^?#]*)(\?([^#]*))?(#(.*))?"
    return re.match(pattern, text, re.DOTALL).group(2, 4, 5, 7, 9)


def transform(base, reference):
    """§5.2.2, strict."""
    base_scheme, base_authority, base_path, base_query, _ = parse(base)
    r_scheme, r_authority, r_path, r_query, r_fragment = parse(reference)
    if r_scheme is not None:
        scheme = r_scheme
        authority = r_authority
        path = remove_dot_segments(r_path)
        query = r_query
    else:
        if r_authority is not None:
            authority = r_authority
            path = remove_dot_segments(r_path)
            query = r_query
        else:
            if r_path == "":
                path = base_path
                query = r_query if r_query is not None else base_query
            else:
                if r_path.startswith("/"):
                    path = remove_dot_segments(r_path)
                else:
                    path = remove_dot_segments(merge(base_authority, base_path, r_path))
                query = r_query
            authority = base_authority
        scheme = base_scheme
    return scheme, authority, path, query, r_fragment


def merge(base_authority, base_path, path):
    """§5.2.3."""
    if base_authority is not None and base_path == "":
        return "/" + path
    return re.sub(r"[^/]*\Z", "", base_path) + path


def remove_dot_segments(path):
    """§5.2.4."""
    pending, output = path, ""
    while pending:
        if prefix := re.match(r"\.\./|\./", pending):  # A
            pending = pending[prefix.end() :]
        elif prefix := re.match(r"/\./|/\.\Z", pending):  # B
            pending = "/" + pending[prefix.end() :]
        elif prefix := re.match(r"/\.\./|/\.\.\Z", pending):  # C
            pending = "/" + pending[prefix.end() :]
            output = output.rpartition("/")[0]
        elif pending in (".", ".."):  # D
            pending = ""
        else:  # E
            segment = re.match(r"/?[^/]*", pending)[0]
            pending, output = pending[len(segment) :], output + segment
    return output


def recompose(scheme, authority, path, query, fragment):
    """§5.3."""
    result = ""
    if scheme is not None:
        result += scheme + ":"
    if authority is not None:
        result += "//" + authority
    result += path
    if query is not None:
        result += "?" + query
    if fragment is not None:
        result += "#" + fragment
    return result


def resolve(base, reference):
    """The target, with this project's one departure: "/." guards a path that starts "//"."""
    scheme, authority, path, query, fragment = transform(base, reference)
    if authority is None and path.startswith("//"):
        path = "/." + path
    return recompose(scheme, authority, path, query, fragment)
