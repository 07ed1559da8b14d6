from tests.hosted.fixtures import configure, provider, tables  # noqa: F401
