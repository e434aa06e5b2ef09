"""The data files in the wheel: compressed NumPy arrays, which load without pickle."""

import zipfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np

FOLDER = Path(__file__).parent


def load(name: str) -> dict[str, np.ndarray]:
    with np.load(FOLDER / f"{name}.npz", allow_pickle=False) as arrays:
        return dict(arrays)


def save(name: str, arrays: dict[str, np.ndarray]) -> None:
    """Like `np.savez_compressed`, without time stamps: equal arrays give equal bytes."""
    with zipfile.ZipFile(FOLDER / f"{name}.npz", "w") as archive:
        for key, array in arrays.items():
            member = zipfile.ZipInfo(f"{key}.npy")
            member.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(member, "w") as file:
                np.save(file, array, allow_pickle=False)


def pack(strings: Iterable[str]) -> np.ndarray:
    return np.frombuffer("\n".join(strings).encode(), dtype=np.uint8)


def unpack(array: np.ndarray) -> list[str]:
    return array.tobytes().decode().split("\n")
