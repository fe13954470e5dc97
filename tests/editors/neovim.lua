-- Edits a copy of Lantern in Neovim, set up as the manual says, with `rulesmith` on the PATH.
--
--     nvim --clean -l tests/editors/neovim.lua
local repository = vim.fs.normalize(vim.fs.dirname(vim.fn.fnamemodify(arg[0], ":p")) .. "/../..")
local game = vim.fn.tempname() .. " é/lantern"
vim.fn.mkdir(vim.fs.dirname(game), "p")
assert(vim.system({ "cp", "-r", repository .. "/tests/games/lantern", game }):wait().code == 0)
vim.fn.writefile(vim.fn.readfile(game .. "/characters/wren.yaml"), game .. "/../old.yaml")

vim.cmd("filetype on")
local manual = table.concat(vim.fn.readfile(repository .. "/docs/editors.md"), "\n")
assert(load(manual:match("```lua\n(.-)```")))()

local function await(what, holds)
  assert(vim.wait(60000, holds, 10), "waited in vain for " .. what)
end

local function open(file)
  vim.cmd.edit(vim.fn.fnameescape(game .. "/" .. file))
  await("the server", function()
    return #vim.lsp.get_clients({ bufnr = 0 }) == 1
  end)
end

-- Puts the cursor at the start of `text`, and gives its row and column from 0.
local function find(text)
  vim.fn.cursor(1, 1)
  local place = vim.fn.searchpos("\\V" .. text, "c")
  assert(place[1] > 0, "there is no " .. text)
  return place[1] - 1, place[2] - 1
end

local function replace(old, new)
  local row, column = find(old)
  vim.api.nvim_buf_set_text(0, row, column, row, column + #old, { new })
end

local function ask(method)
  local client = vim.lsp.get_clients({ bufnr = 0 })[1]
  local params = vim.lsp.util.make_position_params(0, client.offset_encoding)
  return assert(client:request_sync("textDocument/" .. method, params, 60000, vim.api.nvim_get_current_buf())).result
end

local function check(name, test)
  test()
  io.stdout:write("ok  " .. name .. "\n")
end

check("an unsaved slip is marked, and the quick fix mends it", function()
  open("data/peoples.yaml")
  replace("[[Stealth]]", "😀 é [[Stelth]]")
  await("the error", function()
    return #vim.diagnostic.get(0) == 1
  end)
  local row, column = find("Stelth")
  local problem = vim.diagnostic.get(0)[1]
  assert(problem.lnum == row and problem.col == column and problem.end_col == column + 6, vim.inspect(problem))
  vim.lsp.buf.code_action({ apply = true })
  await("the fix", function()
    return #vim.diagnostic.get(0) == 0
  end)
  find("😀 é [[Stealth]]")
end)

check("a half-typed formula is completed", function()
  open("model.yaml")
  replace("score.might + level * 3 // 2", "(score.m ")
  find("m \\$")
  local labels = vim.tbl_map(function(item)
    return item.label
  end, ask("completion").items)
  assert(vim.deep_equal(labels, { "might", "grace", "wits" }), vim.inspect(labels))
  replace("(score.m ", "score.might + level * 3 // 2")
end)

check("a hover gives the value", function()
  find("health:")
  assert(ask("hover").contents.value:find("Wren: 11", 1, true))
end)

check("a formula is coloured", function()
  local row, column = find("lookup")
  vim.api.nvim__redraw({ flush = true })
  await("the colours", function()
    local tokens = vim.lsp.semantic_tokens.get_at_pos(0, row, column) or {}
    return tokens[1] and tokens[1].type == "function"
  end)
end)

check("a name leads to its definition, and a hole has its value beside it", function()
  open("book/01-characters.md")
  await("the hints", function()
    local hints = vim.lsp.inlay_hint.get({ bufnr = 0 })
    return #hints == 2 and hints[1].inlay_hint.label == "= 18"
  end)
  find("xp_cost")
  vim.lsp.buf.definition()
  await("the jump", function()
    return vim.api.nvim_get_current_line() == "xp_cost:"
  end)
end)

check("renaming reaches every file, and an old character still opens", function()
  open("model.yaml")
  for _, step in ipairs({ { "scores:", "rolled" }, { "peoples:", "folk" } }) do
    find(step[1])
    vim.lsp.buf.rename(step[2])
    await("the renaming", function()
      return vim.fn.search("\\V" .. step[2] .. ":", "nw") > 0
    end)
    vim.cmd("silent wall")
  end
  assert(vim.uv.fs_stat(game .. "/data/folk.yaml") and not vim.uv.fs_stat(game .. "/data/peoples.yaml"))
  local formula = "[rolled.might, health, folk.hillfolk.bonus.might]"
  local run = vim.system({ "rulesmith", "eval", game, formula, "--character", game .. "/../old.yaml" }):wait()
  assert(run.stdout == "5, 11, 2\n", run.stderr)
  assert(vim.system({ "rulesmith", "check", game, "--deny-warnings" }):wait().code == 0)
end)

local client = vim.lsp.get_clients()[1]
client:stop()
await("the server's end", function()
  return client.rpc.is_closing()
end)
