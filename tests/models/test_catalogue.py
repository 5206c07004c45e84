import pytest

from retinue_models.catalogue import CATALOGUE, installed, locate_base_model, recommended
from retinue_models.download import pull, remove
from retinue_models.errors import ModelError


def test_none_means_no_model():
    assert locate_base_model("none") is None


def test_a_path_is_made_absolute(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "我的.GGUF").touch()
    assert locate_base_model("我的.GGUF") == tmp_path / "我的.GGUF"


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ("qwen", "not a base model; use qwen3-14b"),
        ("embedding", "not a base model"),
        ("", "not a base model"),
        ("two\nlines.gguf", "no model file"),
        ("~no-such-user/model.gguf", "no model file"),
        ("x" * 300 + ".gguf", "no model file"),
    ],
)
def test_a_bad_choice_is_refused_in_one_line(choice, message):
    with pytest.raises(ModelError, match=message) as failure:
        locate_base_model(choice)
    assert "\n" not in str(failure.value)


@pytest.mark.parametrize("action", [installed, pull, remove])
def test_an_unknown_name_is_refused(action):
    with pytest.raises(ModelError, match="no model named"):
        action("unheard-of")


def test_listed_sizes_match_the_converted_files(embedding_model, small_model):
    for path in (embedding_model, small_model):
        assert path.stat().st_size == pytest.approx(CATALOGUE[path.stem].size, rel=0.01)


@pytest.mark.parametrize(("gigabytes", "size"), [(64, 14), (16, 14), (12, 8), (8, 4), (2, 4)])
def test_a_smaller_model_is_recommended_where_memory_is_short(gigabytes, size):
    assert recommended(gigabytes * 10**9).name == f"qwen3-{size}b"
