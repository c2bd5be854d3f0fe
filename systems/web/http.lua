-- Asking web servers. Each request commits the handler, which goes on when the answer is there.

-- Past the longest that http.timeout can be.
local patience = 65

---@class HttpOptions
---@field headers? table<string, string>
---@field timeout? number in seconds; the setting http.timeout is the most

---@class HttpAnswer
---@field ok boolean whether the status is from 200 to 299
---@field status integer 0 if there is an error
---@field headers table<string, string> by their names in lower case
---@field body string
---@field error? string why no answer came

---Requests to the hosts that the operator lists in `http.hosts`.
http = {}

---Sends a request, commits, and goes on with the answer. A redirect is not followed.
---@param method "GET"|"HEAD"|"POST"|"PUT"|"PATCH"|"DELETE"
---@param url string
---@param body? string|table a table is sent as JSON
---@param options? HttpOptions
---@return HttpAnswer
function http.request(method, url, body, options)
  options = options or {}
  for name in pairs(options) do
    if name ~= "headers" and name ~= "timeout" then
      error(("%s is no option. They are: headers, timeout."):format(tostring(name)), 0)
    end
  end
  local headers, has_type = {}, false
  for name, value in pairs(options.headers or {}) do
    if type(name) ~= "string" then
      error('headers are given by name, as {Accept = "text/plain"}.', 0)
    end
    headers[#headers + 1] = { name = name, value = value }
    has_type = has_type or name:lower() == "content-type"
  end
  if type(body) == "table" then
    body = json.encode(body)
    headers[#headers + 1] = not has_type and { name = "Content-Type", value = "application/json" } or nil
  end

  local request = { method = method, url = url, headers = headers, body = body, timeout = options.timeout }
  local got = await("http_request", request, patience)
    or { status = 0, headers = {}, body = "", error = "no answer came" }
  local answer = { ok = got.status >= 200 and got.status < 300, status = got.status, headers = {}, body = got.body }
  answer.error = got.error ~= "" and got.error or nil
  for _, header in ipairs(got.headers) do
    local earlier = answer.headers[header.name]
    answer.headers[header.name] = earlier and earlier .. ", " .. header.value or header.value
  end
  return answer
end

---Sends a GET request, commits, and goes on with the answer.
---@param url string
---@param options? HttpOptions
---@return HttpAnswer
function http.get(url, options)
  return http.request("GET", url, nil, options)
end

---Sends a POST request, commits, and goes on with the answer.
---@param url string
---@param body string|table a table is sent as JSON
---@param options? HttpOptions
---@return HttpAnswer
function http.post(url, body, options)
  return http.request("POST", url, body, options)
end

---Makes any text fit to be one part of a URL's path or query.
---@param part string|number
---@return string
function http.escape(part)
  return (tostring(part):gsub("[^A-Za-z0-9._~-]", function(byte)
    return ("%%%02X"):format(byte:byte())
  end))
end
