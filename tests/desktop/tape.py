"""A sound card that writes to a file."""

import array
import cmath

RATE = 44100
HERTZ = {"key": 587.3, "absent": 329.6, "correct": 784.0, "refusal": 220.0, "win": 1046.5}


class Tape:
    def __init__(self, folder):
        self.file = folder / "heard.raw"
        (folder / "alsa.conf").write_text(
            f'pcm.default {{ type file slave.pcm {{ type null }} file "|cat >>{self.file}" }}')
        self.env = {"INKLING_SOUND_DRIVER": "alsa", "ALSA_CONFIG_PATH": str(folder / "alsa.conf")}

    def level(self, note):
        """The most that the note's pitch reached in any twentieth of a second, of full scale."""
        data = self.file.read_bytes() if self.file.exists() else b""
        samples = array.array("h", data[:len(data) // 2 * 2])[::5]
        wave = [cmath.exp(2j * cmath.pi * HERTZ[note] * at / RATE) for at in range(0, RATE // 20, 5)]
        return max((abs(sum(map(complex.__mul__, wave, samples[at:at + len(wave)]))) * 2 / len(wave) / 32768
                    for at in range(0, len(samples), len(wave) // 4)), default=0)

    def has(self, note):
        return self.level(note) > 0.02
