-- An urlconform adapter: one function for each operation that your library has.
-- Replace the bodies with calls to your library. Where it rejects the input, return nil, why.
local serve = dofile((arg[0]:match(".*[/\\]") or "") .. "protocol.lua")

serve("my-url", "0.1", {
  url_encode = function(input)
    return input.text:gsub("[^%w._~-]", function(byte) return ("%%%02X"):format(byte:byte()) end)
  end,
  url_decode = function(input)
    if input.text:gsub("%%%x%x", ""):find("%%") then return nil, "malformed escape" end
    return input.text:gsub("%%(%x%x)", function(pair) return string.char(tonumber(pair, 16)) end)
  end,
})
