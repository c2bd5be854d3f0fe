-- Player:onReportBug and onReportRuleViolation. They take the place of the stock rule, but for its allowance.
local C = require("tfs.constants")
local events = require("tfs.events")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local things = require("tfs.things")

local report_types = { name = C.REPORT_TYPE_NAME, statement = C.REPORT_TYPE_STATEMENT, bot = C.REPORT_TYPE_BOT }

local function spend_allowance(player)
  local rules, own = settings("reports"), player.reporting
  local from = math.max(own and own.counted_from or 0, now() - rules.allowance * rules.report_every)
  if rules.allowance == 0 or from + rules.report_every > now() + 0.0005 then
    refuse("You have sent too many reports. Please try again later.")
  end
  player.reporting = { counted_from = from + rules.report_every }
end

local function report_bug(report)
  spend_allowance(report.actor)
  local at = report.position or { x = 0, y = 0, z = 0 }
  events.call("Player", "onReportBug", things.creature(report.actor), report.text,
    objects.classes.Position(at.x, at.y, at.z), report.position and C.BUG_CATEGORY_MAP or C.BUG_CATEGORY_OTHER)
end

-- A classic client's comes as "statement, reason 4 | comment | translation".
local function report_violation(report)
  spend_allowance(report.actor)
  local kind, reason, rest = report.text:match("^(%a+), reason (%d+) ?|? ?(.*)$")
  local comment, translation = (kind and kind ~= "bot" and rest or ""):match("^(.*) | (.*)$")
  events.call("Player", "onReportRuleViolation", things.creature(report.actor), report.about,
    report_types[kind or ""] or C.REPORT_TYPE_STATEMENT, tonumber(reason) or 0, comment or rest or report.text,
    translation or "")
end

pack.when_loaded(function()
  if events.has("Player", "onReportBug") then
    on("file_report", { kind = "bug" }, report_bug)
  end
  if events.has("Player", "onReportRuleViolation") then
    on("file_report", { kind = "violation" }, report_violation)
  end
end)
