import shutil

import pytest

from tests.support.servers import arcade


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("migrated")
    arcade("migrate", folder=folder).check_returncode()
    return folder


@pytest.fixture
def folder(migrated, tmp_path):
    """A data folder whose SQLite file is ready."""
    return shutil.copytree(migrated, tmp_path / "data")
