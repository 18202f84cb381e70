-- Hovers, finds and fixes in sunset.frag, and prints what it saw as JSON.

local function wait_for(condition)
  assert(vim.wait(90000, condition, 50), "timed out")
end

local function go_to(pattern)
  assert(vim.fn.search(pattern, "w") > 0, pattern)
end

vim.cmd.edit("sunset.frag")
wait_for(function() return #vim.diagnostic.get(0) > 0 end)
local finding = vim.diagnostic.get(0)[1].code

go_to([[tint\.xy]])
vim.lsp.buf.hover()
wait_for(function() return vim.b.lsp_floating_preview ~= nil end)
local hover = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview), 0, -1, false)

vim.lsp.buf.code_action({
  apply = true,
  context = { only = { "quickfix" } },
  filter = function(action) return vim.startswith(action.title, "Apply copy propagation") end,
})
wait_for(function() return vim.bo.modified end)

io.write(vim.json.encode({ finding = finding, hover = table.concat(hover, "\n"), line = vim.api.nvim_get_current_line() }))
