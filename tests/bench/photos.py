"""Writes twenty stand-ins for a phone's photos, and prints their names: 12 megapixels, on their side, with detail at every scale."""

import numpy
from PIL import Image

SIZE: tuple[int, int] = (4032, 3024)
ORIENTATION: int = 0x112

for seed in range(20):
    chance = numpy.random.default_rng(seed)
    pixels = numpy.full((SIZE[1], SIZE[0], 3), 128.0, numpy.float32)
    for columns, strength in [(6, 0.5), (24, 0.3), (100, 0.2), (400, 0.16), (1600, 0.12)]:
        patches = Image.fromarray(chance.integers(0, 256, (columns * 3 // 4, columns, 3), numpy.uint8))
        pixels += strength * (numpy.asarray(patches.resize(SIZE, Image.Resampling.BILINEAR), numpy.float32) - 128)
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    Image.fromarray(pixels.clip(0, 255).astype(numpy.uint8)).save(f"photo-{seed}.jpg", quality=95, exif=exif)
    print(f"photo-{seed}.jpg")
