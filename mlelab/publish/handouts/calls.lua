-- Writes out the Typst calls that markup.py left in the HTML.

local function written(element, raw, stop)
  local code, call = element.attributes.typst, element.attributes.call
  if code then return raw("typst", "#" .. code .. stop) end
  if call then
    element.content:insert(1, raw("typst", "#" .. call .. "[#none;"))  -- or "3. " would open a list
    element.content:insert(raw("typst", "]" .. stop))
  end
  return element.content
end

function Div(div) return written(div, pandoc.RawBlock, "") end

-- Without the semicolon, a bracket or a full stop in the text would continue the call.
function Span(span) return written(span, pandoc.RawInline, ";") end

-- Typst would read these as a dash and a soft hyphen.
function Str(word)
  if word.text:find("%-[-?]") then return pandoc.RawInline("typst", ("#%q;"):format(word.text)) end
end

function Table(grid)
  grid.classes = { "typst:no-figure" }
  for _, column in ipairs(grid.colspecs) do column[2] = nil end  -- widths follow the content
  return grid
end
