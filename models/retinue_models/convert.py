"""Turn the catalogue's two safetensors checkpoints into Q8_0 GGUF files, with numpy alone."""

import base64
import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType, GGUFWriter, TokenType
from numpy.typing import NDArray

Json = dict[str, Any]
Tensor = NDArray[np.float32]

# BERT's pooler and position counter play no part in a mean-pooled embedding.
_UNUSED_TENSORS = ("pooler.", "embeddings.position_ids")
# llama.cpp adds these tables to activations directly, so they stay in full precision.
_UNQUANTIZED_TENSORS = ("position_embd.weight", "token_types.weight")


def convert(checkpoint: Path, destination: Path) -> None:
    """Write the checkpoint in a folder, of SmolLM2's or MiniLM's kind, as one GGUF file."""
    config = _read_json(checkpoint / "config.json")
    architecture, describe = {
        "llama": (gguf.MODEL_ARCH.LLAMA, _describe_llama),
        "bert": (gguf.MODEL_ARCH.BERT, _describe_bert),
    }[config["model_type"]]
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    with closing(GGUFWriter(destination, config["model_type"])) as writer:
        _describe_shape(writer, config)
        describe(writer, config, checkpoint)
        for original_name, tensor in _read_tensors(checkpoint / "model.safetensors"):
            name = names.get_name(original_name, try_suffixes=(".weight", ".bias"))
            assert name is not None, original_name
            if original_name.endswith(("q_proj.weight", "k_proj.weight")):
                tensor = _pair_rotary_rows(tensor, config)
            _add_tensor(writer, name, tensor)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()


def _describe_shape(writer: GGUFWriter, config: Json) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])


def _describe_llama(writer: GGUFWriter, config: Json, checkpoint: Path) -> None:
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    tokenizer = _read_json(checkpoint / "tokenizer.json")
    ids = tokenizer["model"]["vocab"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(ids, key=ids.get))
    writer.add_token_types(_token_types(tokenizer, len(ids)))
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_read_json(checkpoint / "tokenizer_config.json")["chat_template"])


def _describe_bert(writer: GGUFWriter, config: Json, checkpoint: Path) -> None:
    writer.add_layer_norm_eps(config["layer_norm_eps"])
    writer.add_causal_attention(False)
    writer.add_pooling_type(gguf.PoolingType.MEAN)
    writer.add_token_type_count(config["type_vocab_size"])

    tokenizer = _read_json(checkpoint / "tokenizer.json")
    pieces = tokenizer["model"]["vocab"]
    # The embedding table has more rows than the tokenizer has pieces.
    padding = [(f"[PAD{row}]", 0.0) for row in range(len(pieces), config["vocab_size"])]
    types = _token_types(tokenizer, len(pieces)) + [TokenType.UNUSED] * len(padding)
    special = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("t5")
    writer.add_token_list([text for text, _ in pieces + padding])
    writer.add_token_scores([float(score) for _, score in pieces + padding])
    writer.add_token_types(types)
    writer.add_precompiled_charsmap(
        base64.b64decode(tokenizer["normalizer"]["precompiled_charsmap"])
    )
    writer.add_add_space_prefix(True)
    writer.add_remove_extra_whitespaces(True)
    writer.add_bos_token_id(special["<s>"])
    writer.add_eos_token_id(special["</s>"])
    writer.add_unk_token_id(special["<unk>"])
    writer.add_pad_token_id(special["<pad>"])
    writer.add_add_bos_token(True)
    writer.add_add_eos_token(True)


def _token_types(tokenizer: Json, count: int) -> list[TokenType]:
    special = {token["id"] for token in tokenizer["added_tokens"] if token["special"]}
    return [TokenType.CONTROL if token in special else TokenType.NORMAL for token in range(count)]


def _pair_rotary_rows(weight: Tensor, config: Json) -> Tensor:
    """The checkpoint rotates row i of a head with row i + half; llama.cpp rotates neighbours."""
    half = config["hidden_size"] // config["num_attention_heads"] // 2
    return weight.reshape(-1, 2, half, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)


def _add_tensor(writer: GGUFWriter, name: str, tensor: Tensor) -> None:
    if tensor.ndim == 1 or name in _UNQUANTIZED_TENSORS:
        writer.add_tensor(name, tensor)
    else:
        q8_0 = GGMLQuantizationType.Q8_0
        writer.add_tensor(name, gguf.quantize(tensor, q8_0), raw_dtype=q8_0)


def _read_tensors(path: Path) -> Iterator[tuple[str, Tensor]]:
    """Read safetensors directly: its library cannot give bfloat16 to numpy."""
    with path.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        data_start = file.tell()
        for name, entry in header.items():
            if name.startswith(("__metadata__", *_UNUSED_TENSORS)):
                continue
            start, end = entry["data_offsets"]
            file.seek(data_start + start)
            rows = np.frombuffer(file.read(end - start), np.uint8).reshape(*entry["shape"][:-1], -1)
            yield name, gguf.dequantize(rows, GGMLQuantizationType[entry["dtype"]])


def _read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())
