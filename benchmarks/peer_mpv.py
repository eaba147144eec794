"""The same jumps in mpv. It decodes but paints nothing, which is in its favour."""

from time import perf_counter

import mpv


def measure(video, seek_times, step_times):
    """Seconds for an exact seek to each of the first times, and for a step back from each of the second."""
    player = mpv.MPV(vo="null", ao="null", pause=True, hr_seek="yes", hwdec="no", keep_open="yes")

    def timed(*command):
        start = perf_counter()
        with player.prepare_and_wait_for_event("playback-restart", timeout=60):
            player.command(*command)
        return perf_counter() - start

    try:
        timed("loadfile", str(video))
        seeks = [timed("seek", time, "absolute+exact") for time in seek_times]
        steps = []
        for time in step_times:
            timed("seek", time, "absolute+exact")
            steps.append(timed("frame-back-step"))
            assert player.time_pos < time, "mpv did not step back"
        return seeks, steps
    finally:
        player.terminate()
