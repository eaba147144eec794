"""Writes the video that the player is measured on: 1080p30 H.264, a keyframe every 250 frames, with sound.

Usage: python benchmarks/make_video.py OUT.mp4
"""

import sys

import av
import cv2
import numpy as np

SECONDS, RATE, SOUND_RATE = 60, 30, 48_000


def pictures():
    """A detailed scene that pans, with things that cross it and a camera's grain."""
    chance = np.random.default_rng(0)
    layers = [
        cv2.resize(chance.random((n, 2 * n, 3), np.float32), (3000, 1500), interpolation=cv2.INTER_CUBIC)
        for n in (8, 50, 300)
    ]
    scene = np.clip(140 * layers[0] + 70 * layers[1] + 40 * layers[2], 0, 245).astype(np.uint8)
    grain = chance.integers(0, 8, (1200, 2040, 3), np.uint8)
    for number in range(SECONDS * RATE):
        left, top = round(500 + 480 * np.sin(number / 90)), round(200 + 180 * np.cos(number / 70))
        x, y = chance.integers(0, 120, 2)
        picture = scene[top : top + 1080, left : left + 1920] + grain[y : y + 1080, x : x + 1920]
        for thing in range(6):
            centre = (
                (number * (5 + thing) + 300 * thing) % 1920,
                round(540 + 400 * np.sin(number / 20 + thing)),
            )
            cv2.circle(picture, centre, 70, (40 * thing, 220, 255 - 40 * thing), -1)
        cv2.putText(picture, str(number), (60, 180), cv2.FONT_HERSHEY_SIMPLEX, 5, (255, 255, 255), 10)
        yield picture


def write(path):
    with av.open(path, "w") as file:
        video = file.add_stream(
            "libx264", RATE, {"preset": "veryfast", "x264-params": "keyint=250:scenecut=0"}
        )
        encoder = video.codec_context
        encoder.width, encoder.height, encoder.pix_fmt, encoder.bit_rate = 1920, 1080, "yuv420p", 8_000_000
        encoder.thread_type = "FRAME"
        sound = file.add_stream("aac", SOUND_RATE, layout="mono")
        each = SOUND_RATE // RATE
        for number, picture in enumerate(pictures()):
            file.mux(video.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
            seconds = (number * each + np.arange(each)) / SOUND_RATE
            wave = 0.4 * np.sin(2 * np.pi * 440 * seconds) * (seconds % 2 < 0.5)
            samples = av.AudioFrame.from_ndarray(wave.astype(np.float32)[None], "fltp", "mono")
            samples.sample_rate, samples.pts = SOUND_RATE, number * each
            file.mux(sound.encode(samples))
        file.mux([*video.encode(None), *sound.encode(None)])


if __name__ == "__main__":
    write(sys.argv[1])
