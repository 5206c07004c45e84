"""A GGUF of Qwen3-14B's shape with random weights. A token costs what the real model's does.

The tokenizer and the chat template are the real ones, from llama-cpp-python's source distribution.
"""

from contextlib import closing

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Quantization
from gguf import GGUFReader, GGUFWriter, TokenType

BLOCKS, WIDTH, FEED_FORWARD, HEADS, KV_HEADS, HEAD_WIDTH = 40, 5120, 17408, 40, 8, 128
VOCABULARY = 151_936
# Qwen3's additions to Qwen2's vocabulary.
MARKERS = {
    151_657: "<tool_call>",
    151_658: "</tool_call>",
    151_667: "<think>",
    151_668: "</think>",
    151_665: "<tool_response>",
    151_666: "</tool_response>",
}
# Where a block keeps its 16-bit scales. Random ones would overflow.
SCALES = {Quantization.Q4_K: slice(0, 4), Quantization.Q6_K: slice(208, 210)}


def write(path, llama_models):
    """`llama_models` is the `models` folder of llama.cpp's source."""
    draft = path.with_suffix(".draft")
    with closing(GGUFWriter(draft, "qwen3")) as writer:
        _describe(writer, llama_models)
        for name, shape, kind in _tensors():
            size = np.prod(shape) // gguf.GGML_QUANT_SIZES[kind][0] * gguf.GGML_QUANT_SIZES[kind][1]
            writer.add_tensor_info(name, shape, np.dtype(np.float32), int(size), kind)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for _, shape, kind in _tensors():
            writer.write_tensor_data(_weights(shape, kind))
    draft.replace(path)


def _describe(writer, llama_models):
    writer.add_block_count(BLOCKS)
    writer.add_context_length(40_960)
    writer.add_embedding_length(WIDTH)
    writer.add_feed_forward_length(FEED_FORWARD)
    writer.add_head_count(HEADS)
    writer.add_head_count_kv(KV_HEADS)
    writer.add_key_length(HEAD_WIDTH)
    writer.add_value_length(HEAD_WIDTH)
    writer.add_layer_norm_rms_eps(1e-6)
    writer.add_rope_freq_base(1e6)

    qwen2 = GGUFReader(llama_models / "ggml-vocab-qwen2.gguf").fields
    tokens, types, merges = (
        qwen2[f"tokenizer.ggml.{key}"].contents() for key in ("tokens", "token_type", "merges")
    )
    for token in range(151_646, VOCABULARY):
        tokens[token] = MARKERS.get(token, tokens[token])
        types[token] = TokenType.USER_DEFINED if token in MARKERS else TokenType.UNUSED
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("qwen2")
    writer.add_token_list(tokens)
    writer.add_token_types(types)
    writer.add_token_merges(merges)
    writer.add_bos_token_id(tokens.index("<|endoftext|>"))
    writer.add_eos_token_id(tokens.index("<|im_end|>"))
    writer.add_add_bos_token(False)
    writer.add_chat_template((llama_models / "templates/Qwen-Qwen3-0.6B.jinja").read_text("utf-8"))


def _tensors():
    q4, q6, full = Quantization.Q4_K, Quantization.Q6_K, Quantization.F32
    yield "token_embd.weight", (VOCABULARY, WIDTH), q4
    yield "output_norm.weight", (WIDTH,), full
    yield "output.weight", (VOCABULARY, WIDTH), q6
    for block in range(BLOCKS):
        # Q4_K_M gives more bits to the outer eighths of the blocks, and to every third between.
        finer = q6 if not 5 <= block < 35 or (block - 5) % 3 == 2 else q4
        for name, shape, kind in (
            ("attn_norm", (WIDTH,), full),
            ("attn_q", (HEADS * HEAD_WIDTH, WIDTH), q4),
            ("attn_k", (KV_HEADS * HEAD_WIDTH, WIDTH), q4),
            ("attn_v", (KV_HEADS * HEAD_WIDTH, WIDTH), finer),
            ("attn_q_norm", (HEAD_WIDTH,), full),
            ("attn_k_norm", (HEAD_WIDTH,), full),
            ("attn_output", (WIDTH, HEADS * HEAD_WIDTH), q4),
            ("ffn_norm", (WIDTH,), full),
            ("ffn_gate", (FEED_FORWARD, WIDTH), q4),
            ("ffn_up", (FEED_FORWARD, WIDTH), q4),
            ("ffn_down", (WIDTH, FEED_FORWARD), finer),
        ):
            yield f"blk.{block}.{name}.weight", shape, kind


def _weights(shape, kind):
    if kind is Quantization.F32:
        return np.ones(shape, np.float32)
    per_block, block_bytes = gguf.GGML_QUANT_SIZES[kind]
    blocks = np.random.default_rng(0).integers(0, 256, (4099, block_bytes), np.uint8)
    scales = np.array([1e-5, 7.5e-5], np.float16).view(np.uint8)
    blocks[:, SCALES[kind]] = scales[: SCALES[kind].stop - SCALES[kind].start]
    return np.resize(blocks, (np.prod(shape) // per_block, block_bytes))
