"""Convert a Korean text to phonemes with espeak-ng's C library, a line at a time: FILE"""

import ctypes
import ctypes.util
import sys
from pathlib import Path

_NO_AUDIO, _UTF_8, _IPA = 2, 1, 2

library = ctypes.CDLL(ctypes.util.find_library("espeak-ng"))
library.espeak_Initialize(_NO_AUDIO, 0, None, 0)
library.espeak_SetVoiceByName(b"ko")
library.espeak_TextToPhonemes.restype = ctypes.c_char_p
for line in Path(sys.argv[1]).read_bytes().splitlines():
    rest = ctypes.c_char_p(line)
    while ctypes.cast(rest, ctypes.c_void_p).value:  # each call converts one clause
        library.espeak_TextToPhonemes(ctypes.byref(rest), _UTF_8, _IPA)
