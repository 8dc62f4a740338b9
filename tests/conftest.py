import pytest

import third_game


@pytest.fixture(scope="module")
def with_third_game():
    with third_game.installed():
        yield
