-- Mends the one problem of the open story, renames the variable there, and saves.
local function wait_for_problems(count)
  assert(vim.wait(30000, function() return #vim.diagnostic.get(0) == count end, 10))
end

local function ask(method, params)
  local _, response = next(vim.lsp.buf_request_sync(0, method, params, 30000))
  return response.result
end

wait_for_problems(1)
local problem = vim.diagnostic.get(0)[1]
local marked = vim.fn.getline(problem.lnum + 1):sub(problem.col + 1, problem.end_col)
vim.fn.writefile({ marked .. ': ' .. problem.message }, 'seen')

vim.api.nvim_win_set_cursor(0, { problem.lnum + 1, problem.col })
local at = vim.lsp.util.make_position_params(0, 'utf-16')
local actions = ask('textDocument/codeAction', vim.lsp.util.make_range_params(0, 'utf-16'))
vim.lsp.util.apply_workspace_edit(actions[1].edit, 'utf-16')
wait_for_problems(0)

at.newName = 'coins'
vim.lsp.util.apply_workspace_edit(ask('textDocument/rename', at), 'utf-16')
vim.cmd('wall | quitall')
