"""Dice that a test can load."""

from collections import deque
from random import Random


class LoadedDice:
    """Rolls what it was loaded with, in order, and seeded numbers after that."""

    def __init__(self, seed=0):
        self.loaded = deque()
        self._random = Random(seed)

    def load(self, *faces):
        self.loaded.extend(faces)

    def choice(self, faces):
        if not self.loaded:
            return self._random.choice(faces)
        wanted = self.loaded.popleft()
        assert wanted in faces, f"the test loaded {wanted!r}, but this die shows {faces!r}"
        return faces[faces.index(wanted)]
