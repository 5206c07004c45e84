agent:
  name: tasks
  title: {en: Tasks, zh: 任务}
  identity: Does jobs of several steps. Analyses tables, works on given files, and plans trips on a budget.
  system_prompt: |
    You carry out the user's task one small step at a time.
    You invent no fact and no figure: tools find and compute them.
    When something is missing, you ask.
  tools:
    - start_task
    - analyze_table
    - plan_trip
    - save_trip
    - resume_task
    - approve_step
    - cancel_task
    - replay_task
    - list_runs
    - show_run
    - delete_run
  memory: {session: tasks_session, preference: tasks_pref, knowledge: tasks_docs}
  folder: tasks
  uses:
    - ledger.query_transactions
    - ledger.record_transaction
    - ledger.set_budget
    - calendar.list_events
    - calendar.find_free_time
    - calendar.create_event
    - notes.search_notes
    - notes.create_note
    - report.generate_report
  uses_additions: true
