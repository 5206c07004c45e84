"""Fixtures for the two real models, which are pulled into the user's cache on first use."""

import os

import pytest

from retinue_models.download import pull
from retinue_models.worker import ENVIRONMENT

pytest_plugins = ["tests.scripted_model"]

# Some tests load llama.cpp in their own process; it should run there as it does in a worker.
os.environ.update(ENVIRONMENT)


@pytest.fixture(scope="session")
def embedding_model():
    """The path of the multilingual embedding model."""
    return pull("embedding")


@pytest.fixture(scope="session")
def small_model():
    """The path of SmolLM2-135M, which stands in for the base model."""
    return pull("smollm2-135m")
