-- Reads the pack's text files at the load, and has what scripts wrote saved once that has committed.
local files = require("tfs.files")
local pack = require("tfs.pack")
require("tfs.io")

attribute("tfs_file_changes", { count = 0 }, { saved = false })
event("tfs_files_changed", {}, { saved = false })

pack.at(pack.steps.settings, function()
  files.size("")
end)

on("tfs_files_changed", files.settle)
task(files.settle)
