"""The Lua codec beside the same patterns run by real Lua."""

import subprocess

import pytest

from oracle import samples
from support import program
from urloracle import lua
from urloracle.text import utf8

# A line is a list of strings, each written in hex and ended by ",".
PEER = r"""
local function escape(s)
  s = s:gsub("[&=+%%%c]", function(c) return ("%%%02x"):format(c:byte()) end)
  return (s:gsub(" ", "+"))
end
local function byte(hex) return string.char(tonumber(hex, 16)) end
local function unescape(s) return (s:gsub("+", " "):gsub("%%(%x%x)", byte)) end

local ops = {}
function ops.escape(s) return {escape(s)} end
function ops.unescape(s) return {unescape(s)} end
function ops.encode(...)
  local flat, parts = {...}, {}
  for i = 1, #flat, 2 do parts[#parts + 1] = escape(flat[i]) .. "=" .. escape(flat[i + 1]) end
  return {table.concat(parts, "&")}
end
function ops.decode(s)
  local found, flat = {}, {}
  for name, value in s:gmatch("([^&=]+)=([^&=]+)") do found[unescape(name)] = unescape(value) end
  for name, value in pairs(found) do table.move({name, value}, 1, 2, #flat + 1, flat) end
  return flat
end

for line in io.lines() do
  local strings = {}
  for hex in line:gmatch("(%x*),") do strings[#strings + 1] = hex:gsub("..", byte) end
  for _, s in ipairs(ops[OP](table.unpack(strings))) do
    io.write(s:gsub(".", function(c) return ("%02x"):format(c:byte()) end) .. ",")
  end
  print()
end
"""
TEXTS = samples.joined([*samples.CODEC_PIECES, *"ab&=&="], 5000, longest=14)


def ask_lua(op, rows):
    lines = "".join("".join(utf8(s).hex() + "," for s in row) + "\n" for row in rows)
    command = [program("lua5.4"), "-e", f"OP = '{op}'", "-e", PEER]
    output = subprocess.check_output(command, input=lines, text=True)
    return [[bytes.fromhex(s) for s in line.split(",")[:-1]] for line in output.splitlines()]


@pytest.mark.parametrize("function", [lua.escape, lua.unescape])
def test_escape_and_unescape(function):
    texts = samples.vector_texts(f"lua_{function.__name__}") + TEXTS
    theirs = ask_lua(function.__name__, [[text] for text in texts])
    assert [[utf8(function(text))] for text in texts] == theirs


def test_encode():
    tables = [dict(given["pairs"]) for given in samples.vector_inputs("lua_encode")]
    tables += [dict(zip(TEXTS[n : n + n % 4], TEXTS[n + 4 :], strict=False)) for n in range(1000)]
    theirs = ask_lua("encode", [[s for pair in table.items() for s in pair] for table in tables])
    assert [[utf8(lua.encode(table))] for table in tables] == theirs


def test_decode():
    texts = samples.vector_texts("lua_decode") + TEXTS
    rows = ask_lua("decode", [[text] for text in texts])
    theirs = [dict(zip(row[::2], row[1::2], strict=True)) for row in rows]
    assert [lua.decode(text) for text in texts] == theirs
