import numpy as np

from games.hex_island.bot.evaluation import FEATURE_COUNT, HIDDEN_COUNT
from tools.fit_hex_island import Network


def test_the_network_learns_which_feature_wins():
    generator = np.random.default_rng(0)
    shapes = ((FEATURE_COUNT, HIDDEN_COUNT), HIDDEN_COUNT)
    network = Network([generator.normal(0, 0.1, shape).astype(np.float32) for shape in shapes])
    features = generator.uniform(0.1, 1, (200, 4, FEATURE_COUNT)).astype(np.float32)
    winners = features[:, :, 0].argmax(1)
    for _ in range(100):
        network.learn(features, np.eye(4, dtype=np.float32)[winners], 0.01)
    outputs = np.maximum(features @ network.weights[0], 0) @ network.weights[1]
    assert (outputs.argmax(1) == winners).mean() > 0.9
