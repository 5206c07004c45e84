# What the kit's own tools say for an agent of the user's. Its phrases.yaml may reword them.
answer.preview: {en: Answer, zh: 回答}
answer.no_model:
  en: "This needs a base model, and none is installed. `retinue models list` shows the choice."
  zh: 这需要基础模型，但还没有安装。可以用 `retinue models list` 查看可选的模型。
answer.nothing_saved: {en: (Nothing was saved.), zh: （没有保存任何内容。）}
mcp.preview: {en: "Call {tool} on the MCP server {server} with {args}", zh: "调用 MCP 服务器 {server} 的 {tool}，参数为 {args}"}
mcp.no_undo: {en: Undo cannot take this back., zh: 此操作无法撤销。}
mcp.unknown:
  en: "The settings name no MCP server “{server}”. Add it under [mcp.servers.{server}]."
  zh: 设置里没有名为“{server}”的 MCP 服务器。请在 [mcp.servers.{server}] 下添加。
mcp.no_tool: {en: "The MCP server {server} has no tool “{tool}”.", zh: "MCP 服务器 {server} 没有“{tool}”这个工具。"}
mcp.failed: {en: "The MCP server {server} failed: {cause}", zh: "MCP 服务器 {server} 出错：{cause}"}
mcp.slow: {en: "no answer in {seconds} seconds", zh: "{seconds} 秒内没有回应"}
