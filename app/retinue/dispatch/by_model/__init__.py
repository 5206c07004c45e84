"""What the base model is asked about a clause that rules and the classifier could not read.

It only points: at an agent (`routing`), then at a tool and at the user's words (`calling`), within
a form that comes from the tool's input type (`forms`). Code works out the values (`values`).
"""
