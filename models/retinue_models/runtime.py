"""A GGUF model and its context, on llama.cpp's C interface.

`llama_cpp.Llama` is not used because it cannot choose when to repack, and copies large buffers.
"""

import copy
import ctypes
import logging
import mmap
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

import llama_cpp
import numpy as np
from numpy.typing import NDArray

from retinue_models.errors import ModelError
from retinue_models.vocabulary import Vocabulary

# All of them, then fewer and fewer: llama.cpp tells that they do not fit only by failing to load.
_GPU_LAYERS = (-1, 32, 24, 16, 8)
_MADV_POPULATE_READ = 22  # Linux 5.14; Python has no name for it


class Runtime:
    """One loaded model. `settings` are further fields of llama.cpp's context parameters.

    The weights are mapped from the file, which takes no time. `repacked` ones are read and
    rearranged for this CPU instead, which is slow, and suits single tokens better than batches.
    Loading fails as soon as `give_up` says so.
    """

    def __init__(
        self,
        path: Path,
        *,
        context_tokens: int,
        batch_tokens: int,
        repacked: bool = False,
        give_up: Callable[[], bool] = lambda: False,
        **settings: int,
    ) -> None:
        if not path.is_file():
            raise ModelError(f"There is no model file at {str(path)!r}.")
        logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)
        llama_cpp.llama_backend_init()
        if not repacked:
            _cache_in_huge_pages(path)
        settings |= {"n_ctx": context_tokens, "n_batch": batch_tokens, "n_ubatch": batch_tokens}
        for layers in (*(_GPU_LAYERS if llama_cpp.llama_supports_gpu_offload() else ()), 0):
            if loaded := _load(path, settings, layers, give_up, repacked=repacked):
                break
        else:
            raise ModelError(
                f"{path.name} could not be loaded: it is damaged, of an unknown kind, "
                "or too large for this machine's memory."
            )
        self._model, context = loaded
        self.on_gpu = layers != 0
        self._settings, self._batch_tokens = settings, batch_tokens
        self._held = ExitStack()
        self._held.callback(llama_cpp.llama_model_free, self._model)
        self._use(context)
        self.vocabulary = Vocabulary(self._model)
        self.width: int = llama_cpp.llama_model_n_embd(self._model)
        self.context_tokens: int = min(
            context_tokens, llama_cpp.llama_model_n_ctx_train(self._model)
        )

    def single_threaded(self) -> Self:
        """A further context on the same weights, which may run beside others. Both close as one."""
        settings = {**self._settings, "n_threads": 1, "n_threads_batch": 1}
        if (context := _new_context(self._model, settings, on_gpu=self.on_gpu)) is None:
            raise ModelError("There is not enough memory for the model.")
        other = copy.copy(self)
        other._use(context)
        return other

    def _use(self, context: llama_cpp.llama_context_p) -> None:
        self._context, self._batch = context, llama_cpp.llama_batch_init(self._batch_tokens, 0, 1)
        self._held.callback(llama_cpp.llama_free, context)
        self._held.callback(llama_cpp.llama_batch_free, self._batch)

    @property
    def chat_template(self) -> str | None:
        """The Jinja source that the model's file carries."""
        source = llama_cpp.llama_model_chat_template(self._model, None)
        return source.decode() if source else None

    def evaluate(self, sequences: Sequence[Sequence[int]], start: int = 0, scored: int = 1) -> None:
        """Run one forward pass over separate token sequences, each from position `start`.

        The last `scored` tokens of each get an output.
        """
        batch = self._batch
        assert sum(map(len, sequences)) <= self._batch_tokens, "the batch's arrays would overflow"
        row = 0
        for number, tokens in enumerate(sequences):
            for offset, token in enumerate(tokens):
                batch.token[row] = token
                batch.pos[row] = start + offset
                batch.n_seq_id[row] = 1
                batch.seq_id[row][0] = number
                batch.logits[row] = offset >= len(tokens) - scored
                row += 1
        batch.n_tokens = row
        if status := llama_cpp.llama_decode(self._context, batch):
            raise ModelError(f"llama.cpp could not evaluate the text (status {status}).")

    def logits(self, back: int = 0) -> NDArray[np.float32]:
        """The scores of what follows the last pass less `back` tokens, until the next pass."""
        pointer = llama_cpp.llama_get_logits_ith(self._context, -1 - back)
        return np.ctypeslib.as_array(pointer, (self.vocabulary.size,))

    def embedding(self, sequence: int) -> NDArray[np.float32]:
        """The pooled vector of one sequence of the last pass. The next pass overwrites it."""
        pointer = llama_cpp.llama_get_embeddings_seq(self._context, sequence)
        if not pointer:
            raise ModelError("This model does not make sentence embeddings.")
        return np.ctypeslib.as_array(pointer, (self.width,))

    def rewind(self, position: int) -> int:
        """Forget the tokens from `position` on, and return how many are still remembered."""
        memory = llama_cpp.llama_get_memory(self._context)
        if llama_cpp.llama_memory_seq_rm(memory, 0, position, -1):
            return position
        llama_cpp.llama_memory_clear(memory, False)  # recurrent models can only start over
        return 0

    def state(self) -> bytearray:
        """What is remembered, in the form that `restore` takes."""
        size = llama_cpp.llama_state_seq_get_size(self._context, 0)
        state = bytearray(size)
        buffer = (ctypes.c_uint8 * size).from_buffer(state)
        llama_cpp.llama_state_seq_get_data(self._context, buffer, size, 0)
        return state

    def restore(self, state: NDArray[np.uint8]) -> bool:
        """Remember a state, or else nothing. It must be intact: llama.cpp aborts on damage."""
        self.rewind(0)
        buffer = np.ctypeslib.as_ctypes(state)
        return bool(llama_cpp.llama_state_seq_set_data(self._context, buffer, len(state), 0))

    def close(self) -> None:
        """Free the model, unless that has been done."""
        self._held.close()


def _cache_in_huge_pages(path: Path) -> None:
    """Read what is not yet in the page cache. In small pages, a token can take twice as long."""
    if sys.platform == "linux":
        with (
            suppress(OSError, ValueError),
            path.open("rb") as file,
            mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapping,
        ):
            mapping.madvise(mmap.MADV_HUGEPAGE)
            mapping.madvise(_MADV_POPULATE_READ)


def _load(
    path: Path,
    settings: Mapping[str, int],
    gpu_layers: int,
    give_up: Callable[[], bool],
    *,
    repacked: bool,
) -> tuple[llama_cpp.llama_model_p, llama_cpp.llama_context_p] | None:
    model_params = llama_cpp.llama_model_default_params()
    model_params.use_extra_bufts = repacked
    if repacked:  # or the mapped file would stay in memory as a second copy
        model_params.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE
    model_params.n_gpu_layers = gpu_layers
    model_params.progress_callback = llama_cpp.llama_progress_callback(lambda *_: not give_up())
    model = llama_cpp.llama_model_load_from_file(os.fsencode(path), model_params)
    if model is None:
        return None
    if (context := _new_context(model, settings, on_gpu=gpu_layers != 0)) is None:
        llama_cpp.llama_model_free(model)
        return None
    return model, context


def _new_context(
    model: llama_cpp.llama_model_p, settings: Mapping[str, int], *, on_gpu: bool
) -> llama_cpp.llama_context_p | None:
    params = llama_cpp.llama_context_default_params()
    params.n_threads = params.n_threads_batch = thread_count()
    params.offload_kqv = params.op_offload = on_gpu
    for name, value in settings.items():
        setattr(params, name, value)
    if not (on_gpu or params.embeddings):
        # On a CPU, flash attention takes a batch of under 64 tokens one token at a time.
        params.flash_attn_type = llama_cpp.LLAMA_FLASH_ATTN_TYPE_DISABLED
    context: llama_cpp.llama_context_p | None = llama_cpp.llama_init_from_model(model, params)
    return context


def thread_count() -> int:
    """About one thread per physical core: hyperthreads only compete for memory bandwidth."""
    cpus = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(min(cpus, 4), cpus // 2)
