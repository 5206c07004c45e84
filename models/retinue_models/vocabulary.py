"""Text to tokens and back, in a loaded model's own vocabulary."""

import ctypes

import llama_cpp

_MARKER = llama_cpp.LLAMA_TOKEN_ATTR_CONTROL | llama_cpp.LLAMA_TOKEN_ATTR_USER_DEFINED


class Vocabulary:
    """Valid for as long as its model stays loaded."""

    def __init__(self, model: llama_cpp.llama_model_p) -> None:
        vocab = llama_cpp.llama_model_get_vocab(model)
        assert vocab is not None
        self.handle = vocab
        self.size: int = llama_cpp.llama_vocab_n_tokens(vocab)
        self.start_text = self._spelling(llama_cpp.llama_vocab_bos(vocab))
        self.end_text = self._spelling(llama_cpp.llama_vocab_eos(vocab))
        self.needs_start: bool = llama_cpp.llama_vocab_get_add_bos(vocab)

    def tokenize(self, text: str, *, enclose: bool = False, markers: bool = False) -> list[int]:
        """Split text into tokens.

        `enclose` adds the model's start and end tokens. `markers` reads a spelling such as
        <|im_end|> as that control token.
        """
        data = text.encode(errors="replace")
        capacity = len(data) + 8
        while True:
            tokens = (llama_cpp.llama_token * capacity)()
            count = llama_cpp.llama_tokenize(
                self.handle, data, len(data), tokens, capacity, enclose, markers
            )
            if count >= 0:
                return tokens[:count]
            capacity = -count  # normalising can turn one character into many

    def piece(self, token: int) -> bytes:
        """A token's bytes, which may be part of a character. A control token has none."""
        size = -llama_cpp.llama_token_to_piece(self.handle, token, b"", 0, 0, False)
        buffer = ctypes.create_string_buffer(size)
        llama_cpp.llama_token_to_piece(self.handle, token, buffer, size, 0, False)
        return buffer.raw

    def ends_answer(self, token: int) -> bool:
        """Whether the model stops with this token."""
        return bool(llama_cpp.llama_vocab_is_eog(self.handle, token))

    def markers(self) -> list[str]:
        """The spellings of the tokens that give a prompt its structure."""
        spellings = (
            self._spelling(token)
            for token in range(self.size)
            if llama_cpp.llama_vocab_get_attr(self.handle, token) & _MARKER
        )
        return [spelling for spelling in spellings if spelling.strip()]

    def _spelling(self, token: int) -> str:
        if token == llama_cpp.LLAMA_TOKEN_NULL:
            return ""
        return str(llama_cpp.llama_vocab_get_text(self.handle, token).decode(errors="replace"))
