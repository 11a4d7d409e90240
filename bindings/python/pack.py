"""Packs a folder as the wheel, so that a build needs nothing but Python itself.

    pack.py FOLDER VERSION GOOS/GOARCH DIR
"""

import base64
import hashlib
import sys
import zipfile
from pathlib import Path

# The program is linked statically, so it runs on every Linux. `pip --platform` takes no older tag for a newer one.
LINUX = "manylinux2014", "manylinux_2_17", "manylinux_2_28", "musllinux_1_1", "musllinux_1_2"

PLATFORMS = {
    "linux/amd64": ".".join(f"{tag}_x86_64" for tag in LINUX),
    "linux/arm64": ".".join(f"{tag}_aarch64" for tag in LINUX),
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
Provides-Extra: numpy
Requires-Dist: numpy>=1.21; extra == "numpy"
Provides-Extra: gymnasium
Requires-Dist: gymnasium>=1.0; extra == "gymnasium"
Description-Content-Type: text/markdown

{readme}"""

COMMANDS = "[console_scripts]\n" + "".join(f"{name} = senet_program:{name}\n" for name in ("senet", "solve", "analyze"))


def record(name: str, content: bytes) -> str:
    """Return a file's line in the wheel's RECORD."""
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def pack(folder: str, version: str, target: str, out: str) -> None:
    """Write the wheel."""
    if target not in PLATFORMS:
        sys.exit(f"there is no wheel for {target}, only for {', '.join(PLATFORMS)}")
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(Path(folder).glob("*/*"))}
    version = version.replace("-", "")  # 1.2.0-rc1 as Python spells it
    tags = "".join(f"Tag: py3-none-{platform}\n" for platform in PLATFORMS[target].split("."))
    info = f"senet-{version}.dist-info"
    readme = Path(__file__).with_name("README.md").read_text(encoding="utf-8")
    files[f"{info}/METADATA"] = METADATA.format(version=version, readme=readme).encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: senet\nRoot-Is-Purelib: false\n{tags}".encode()
    files[f"{info}/entry_points.txt"] = COMMANDS.encode()
    files[f"{info}/RECORD"] = ("".join(record(*file) for file in files.items()) + f"{info}/RECORD,,\n").encode()
    with zipfile.ZipFile(Path(out, f"senet-{version}-py3-none-{PLATFORMS[target]}.whl"), "w") as wheel:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # with no date, so that a build can be repeated
            entry.create_system = 3  # Unix, whose modes these are
            entry.external_attr = (0o100755 if name == "senet_program/senet" else 0o100644) << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    pack(*sys.argv[1:])
