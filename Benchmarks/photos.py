"""Synthetic mountain photographs, which cost a codec about what real ones do."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.floating[Any]]
RANGES = 4


def noise(random: np.random.Generator, shape: tuple[int, int], slope: float) -> Field:
    """Noise of unit variance whose amplitude falls as frequency ** -slope. Nature's slope is near 1."""
    frequency = np.hypot(np.fft.fftfreq(shape[0])[:, None], np.fft.rfftfreq(shape[1])).astype(np.float32)
    frequency[0, 0] = np.inf
    real, imaginary = random.standard_normal((2, *frequency.shape), dtype=np.float32)
    field = np.fft.irfft2((real + 1j * imaginary) * frequency**-slope, shape)
    return np.asarray(field / field.std(), dtype=np.float32)


def mix(below: Field, above: Field, share: Field | float) -> Field:
    return np.asarray(below + (above - below) * np.clip(share, 0, 1), dtype=np.float32)


def write_photo(path: Path, seed: int, width: int = 2048, is_tall: bool = False) -> None:
    """Writes a baseline JPEG of snowy ranges under clouds, of the shape 2:1 or else 3:2."""
    random = np.random.default_rng(seed)
    shape = (width // 3 * 2 if is_tall else width // 2, width)

    def color(*levels: int) -> Field:
        return np.asarray(random.normal(levels, 6), dtype=np.float32).reshape(3, 1, 1)

    down = np.linspace(0, 1, shape[0], dtype=np.float32)[:, None]
    haze = color(200, 215, 235)
    picture = mix(color(55, 110, 190), haze, down * 1.8)
    picture = mix(picture, color(245, 245, 248), noise(random, shape, 1.9) * 0.4)

    relief, grain = noise(random, shape, 1.95), noise(random, shape, 1.05)
    slope = np.gradient(np.abs(relief), axis=1)
    slope /= slope.std()
    # As in real photos, the detail gathers in the rock, and leaves the snow and the sky smooth.
    light = 0.62 + 0.035 * slope + 0.2 * noise(random, shape, 1.8)
    snow = mix(color(115, 140, 190), color(250, 247, 242), light)
    rock = mix(color(35, 42, 45), color(155, 130, 105), light * 0.7 + 0.16 * slope + 0.2 * grain)
    ground = mix(snow, rock, (noise(random, shape, 1.4) - 0.3) * 3)

    for index in range(RANGES):
        skyline = 0.24 + 0.17 * index + 0.06 * noise(random, (1, width), 1.25)
        depth = down - skyline
        mist = 0.5 * (1 - (index + 1) / RANGES) + 0.7 * depth * (index < RANGES - 1)
        layer = mix(np.roll(ground, index * width // 5, axis=2), haze, mist)
        picture = mix(picture, layer, depth * shape[0] / 2)

    pixels = np.clip(picture + 0.7 * grain, 0, 255).astype(np.uint8).transpose(1, 2, 0)
    Image.fromarray(pixels).save(path, quality=75, subsampling="4:4:4")
