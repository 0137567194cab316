/**
 * Lua that gets the host's functions by their dotted names, builds the globals that Redis gives
 * a script, and returns the function that compiles and runs one.
 */
export const SANDBOX = `
local host = ...
local error, pcall, xpcall, type, tostring = error, pcall, xpcall, type, tostring
local getinfo, loadstring = debug.getinfo, loadstring

local globals = {
  os = {}, bit = {}, cjson = { null = host.null },
  redis = {
    REDIS_VERSION = '7.4.7', REDIS_VERSION_NUM = 0x070407,
    LOG_DEBUG = 0, LOG_VERBOSE = 1, LOG_NOTICE = 2, LOG_WARNING = 3,
    REPL_NONE = 0, REPL_AOF = 1, REPL_SLAVE = 2, REPL_REPLICA = 2, REPL_ALL = 3,
  },
}
for name in ([[_VERSION assert collectgarbage coroutine error gcinfo getmetatable ipairs load
  loadstring math next pairs rawequal rawget rawset select setmetatable string table tonumber
  tostring type unpack xpcall]]):gmatch('%S+') do
  globals[name] = _G[name]
end
for name, implementation in pairs(host) do
  local library, field = name:match('(.+)%.(.+)')
  if library then globals[library][field] = implementation end
end

-- Redis raises its errors as tables, and its pcall hands over only their text.
local function unwrap(ok, ...)
  local problem = ...
  if not ok and type(problem) == 'table' and problem.err then return false, problem.err end
  return ok, ...
end
function globals.pcall(...) return unwrap(pcall(...)) end

local function readonly(lookup)
  local function refuse() error('Attempt to modify a readonly table', 2) end
  return setmetatable({}, { __index = lookup, __newindex = refuse, __metatable = false })
end
for name, library in pairs(globals) do
  if type(library) == 'table' then globals[name] = readonly(library) end
end
globals._G = readonly(function(_, name)
  if globals[name] ~= nil then return globals[name] end
  if name == 'struct' or name == 'cmsgpack' then host.unsimulated(name) end
  error("Script attempted to access nonexistent global variable '" .. tostring(name) .. "'", 2)
end)
setfenv(0, globals._G)

local function locate(problem)
  local text = 'ERR ' .. tostring(problem)
  if type(problem) == 'table' then text = problem.err end
  for level = 2, 20 do
    local frame = getinfo(level, 'Sl')
    if frame and frame.source == '@user_script' then return { text, frame.currentline } end
  end
  return { text }
end

return function(source, keys, args)
  local script, problem = loadstring(source, '@user_script')
  if not script or not keys then return script ~= nil, problem end
  globals.KEYS, globals.ARGV = keys, args
  return xpcall(script, locate)
end
`;
