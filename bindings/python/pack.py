"""Packs a folder as the wheel, so that a build needs nothing but Python itself.

    pack.py FOLDER VERSION GOOS/GOARCH DIR
"""

import base64
import hashlib
import re
import sys
import zipfile
from pathlib import Path

PLATFORMS = {
    "linux/amd64": "linux_x86_64",
    "linux/arm64": "linux_aarch64",
    "darwin/amd64": "macosx_12_0_x86_64",
    "darwin/arm64": "macosx_12_0_arm64",
    "windows/amd64": "win_amd64",
    "windows/arm64": "win_arm64",
}

METADATA = """\
Metadata-Version: 2.1
Name: senet
Version: {version}
Summary: A strong opponent for the board game Senet, under your own rules
Home-page: https://github.com/senet/senet
License: MIT
Classifier: Typing :: Typed
Requires-Python: >=3.9
Description-Content-Type: text/markdown

{readme}"""


def platform(target: str, library: bytes) -> str:
    """Return the tag of a target. On Linux it names the oldest glibc that the library runs on."""
    if target not in PLATFORMS:
        sys.exit(f"there is no wheel for {target}, only for {', '.join(PLATFORMS)}")
    glibc = [int(minor) for minor in re.findall(rb"GLIBC_2\.(\d+)", library)]
    return PLATFORMS[target].replace("linux", f"manylinux_2_{max(glibc)}") if glibc else PLATFORMS[target]


def record(name: str, content: bytes) -> str:
    """Return a file's line in the wheel's RECORD."""
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def pack(folder: str, version: str, target: str, out: str) -> None:
    """Write the wheel."""
    files = {f"senet/{path.name}": path.read_bytes() for path in sorted(Path(folder).iterdir())}
    version = version.replace("-", "")  # 1.2.0-rc1 as Python spells it
    tag = "py3-none-" + platform(target, files.get("senet/libsenet.so", b""))
    info = f"senet-{version}.dist-info"
    readme = Path(__file__).with_name("README.md").read_text(encoding="utf-8")
    files[f"{info}/METADATA"] = METADATA.format(version=version, readme=readme).encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: senet\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    files[f"{info}/RECORD"] = ("".join(record(*file) for file in files.items()) + f"{info}/RECORD,,\n").encode()
    with zipfile.ZipFile(Path(out, f"senet-{version}-{tag}.whl"), "w") as wheel:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # with no date, so that a build can be repeated
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    pack(*sys.argv[1:])
