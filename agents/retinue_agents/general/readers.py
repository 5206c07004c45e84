from retinue_agents.general.tools import chat
from retinue_agents.kit import Call, Clause, Context, Reading, reads


@reads(chat)
def read_remark(clause: Clause, context: Context) -> list[Reading]:
    return [Call({"text": clause.text}, leans=True)]
