import pytest

pytest.register_assert_rewrite("player")

from player import ANIMALS, Player  # noqa: E402


@pytest.fixture
def player(tmp_path):
    return Player(tmp_path / "player")


@pytest.fixture
def friend(tmp_path):
    return Player(tmp_path / "friend")


@pytest.fixture
def animals(player):
    """The options for a small list of the player's own, whose puzzle N is ANIMALS[N % 12]."""
    return ["--words", player.write("animals.txt", ANIMALS)]
