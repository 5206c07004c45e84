# What the base model is offered and shown. See docs/models.md.
looks: past
tools:
  create_note: {fields: [text]}
  search_notes: {fields: [query]}
examples:
  - say: 这个替我存着，地库车位是B2-117
    tool: create_note
    values: {text: 地库车位是B2-117}
  - say: dig up whatever I had on the boiler warranty
    tool: search_notes
    values: {query: boiler warranty}
  - say: hang on to this, Ines is allergic to walnuts
    tool: create_note
    values: {text: Ines is allergic to walnuts}
  - {say: 珠穆朗玛峰有多高, tool: not_my_job}
