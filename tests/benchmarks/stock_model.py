"""The other side of the benchmark: `llama_cpp.Llama` as its documentation shows it.

It has its defaults, but for a context that fits the tools and as many threads as Retinue uses,
which is twice its own choice on a small machine. It is spared Qwen3's thinking.
"""

import json
import time

from llama_cpp import Llama, LogitsProcessorList
from right_answers import NOW, PROSE, QUESTION, steered

from retinue.dispatch.by_model.forms import forms_of
from retinue.dispatch.by_model.routing import routing_prompt
from retinue_models.engine import CONTEXT_TOKENS
from retinue_models.messages import alternating
from retinue_models.runtime import thread_count


class Stock:
    def __init__(self, path, roster):
        self._roster = roster
        self._llama = Llama(
            str(path), n_ctx=CONTEXT_TOKENS, n_threads=thread_count(), verbose=False
        )

    def call(self, case):
        agent = self._roster.agent(case.agent)
        system = f"{agent.definition.system_prompt}\nIt is now Wednesday {NOW}."
        call = {"name": case.call.partition(" ")[0], "arguments": case.arguments}
        answer = f"<tool_call>\n{json.dumps(call, ensure_ascii=False)}\n</tool_call>"
        self._ask([{"role": "system", "content": system}], case.text, answer, tools=_tools(agent))

    def route(self, case):
        self._ask(alternating(routing_prompt(self._roster)[:1]), case.text, case.agent)

    def talk(self):
        """The moment at which each token came."""
        return self._ask([], QUESTION, PROSE)

    def _ask(self, opening, text, answer, **options):
        path = [*self._llama.tokenize(answer.encode(), False, True), self._llama.token_eos()]
        moments = []

        def steer(_, scores):
            moments.append(time.perf_counter())
            return steered(scores, path[len(moments) - 1])

        self._llama.create_chat_completion(
            [*opening, {"role": "user", "content": text}],
            logits_processor=LogitsProcessorList([steer]),
            **options,
        )
        assert len(moments) == len(path)
        return moments


def _tools(agent):
    """The tools that Retinue's model is offered, with no more fields than a call needs."""
    tools = []
    for name, form in forms_of(agent).items():
        tool = agent.tools[name]
        schema = tool.input_type.model_json_schema()
        keys = {
            *schema.get("required", ()),
            *(field.key for field in (form.fields if form else ())),
        }
        fields = {
            key: {word: value for word, value in field.items() if word != "title"}
            for key, field in schema["properties"].items()
            if key in keys
        }
        parameters = {"type": "object", "properties": fields}
        function = {"name": name, "description": tool.summary, "parameters": parameters}
        tools.append({"type": "function", "function": function})
    return tools
