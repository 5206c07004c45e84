# What the base model is shown when it routes. See docs/models.md.
examples:
  - {say: 红茶和绿茶有什么区别, tool: chat}
  - {say: is 900 a lot for a sofa, tool: chat}
