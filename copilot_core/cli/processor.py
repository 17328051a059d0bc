"""Notices a processor on which the installed NumPy or FAISS would end the process without a word.

Nothing here may import either.
"""

import ctypes
import re
from importlib.metadata import distributions

# The newest releases that were seen to run on such a processor, which Proxmox calls kvm64.
OLDER_RELEASES = {"numpy": "2.3.5", "faiss-cpu": "1.13.2"}
# What x86-64-v2 adds for computing, as bits of ECX in the first CPUID leaf.
_FEATURES = {"SSSE3": 9, "SSE4.1": 19, "SSE4.2": 20, "POPCNT": 23}
# glibc keeps EAX to EDX as the processor reports them, then again with only what is usable.
_Leaf = ctypes.c_uint32 * 8
_USABLE_ECX = 6


def missing_features() -> list[str]:
    """Empty where glibc cannot say, such as on ARM and macOS."""
    try:
        leaf = ctypes.CDLL("libc.so.6")["__x86_get_cpuid_feature_leaf"]
    except (OSError, AttributeError):
        return []
    leaf.restype = ctypes.POINTER(_Leaf)
    usable = leaf(0).contents[_USABLE_ECX]
    return [name for name, bit in _FEATURES.items() if not usable >> bit & 1]


def replacements() -> list[str]:
    """The requirements that would make this installation run here. Empty if it does."""
    if not missing_features():
        return []
    return [
        f"{name}=={release}"
        for name, release in OLDER_RELEASES.items()
        if any(_numbers(installed.version) > _numbers(release) for installed in distributions(name=name))
    ]


def complaint() -> str | None:
    if not (wanted := replacements()):
        return None
    return (
        f"This processor lacks {', '.join(missing_features())}, which the installed numeric libraries need. "
        "In a virtual machine, set the processor type to `host` or `x86-64-v2`. Otherwise rebuild the app or "
        f"the image on this machine or, without a container, run `pip install {' '.join(wanted)}`."
    )


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:3]))
