"""The house bots.

Easy and Medium save for one goal at a time, and judge trades and cards by that goal. Hard, which starts in
`hard.py`, tries its actions in a simulation and rates the results with a neural network.
"""
