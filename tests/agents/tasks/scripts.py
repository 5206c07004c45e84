"""What a scripted model says in a task."""


def step(tool, input="", after=()):
    return {"title": f"use {tool}", "tool": tool, "input": input, "after": after, "done_when": "ok"}


def plan(*steps):
    return {"steps": steps}


def move(**chosen):
    return {"thought": "Next.", "next": chosen}


def ending(answer="Finished.", problem=""):
    return {"answer": answer}, {"problem": problem, "passes": not problem}
