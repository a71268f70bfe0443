"""Measures bakes with OpenImageIO, and has Blender check their known heights. Run it through verify-bake."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import OpenImageIO as oiio

LEAST_CORRELATION = 0.8
GREATEST_SEAM = 1.3
HEIGHT_TOLERANCE = 0.05


def read(path):
    config = oiio.ImageSpec()
    config["oiio:UnassociatedAlpha"] = 1
    image = oiio.ImageInput.open(str(path), config)
    if image is None:
        sys.exit(f"{path}: {oiio.geterror()}")
    spec = image.spec()
    if path.suffix == ".exr" and (spec.channelnames != ("R", "G", "B", "A") or spec.format != oiio.TypeHalf):
        sys.exit(f"{path}: it is not half-float RGBA")
    pixels = image.read_image("float")
    if pixels is None or not np.isfinite(pixels).all():
        sys.exit(f"{path}: it is damaged, or holds values that are not finite")
    return pixels


def seam(frames, axis):
    """The step from the last to the first along an axis, over the mean of all the steps."""
    steps = np.moveaxis(np.roll(frames, -1, axis) - frames, axis, 0)
    sizes = np.sqrt([np.mean(step**2) for step in steps])
    return sizes[-1] / sizes.mean()


def check_set(folder, entry, up):
    """Returns the variance of its heights, and whether it passes."""
    frames = np.stack([read(folder / (entry["files"] % frame))[..., :3] for frame in range(entry["frames"])])
    frames = np.float32(entry["offset"]) + np.float32(entry["scale"]) * frames
    if entry["height"] == 0:
        return frames[..., up].var(), True
    pairs = zip(frames, np.roll(frames, -1, 0))
    correlation = min(np.corrcoef(first.ravel(), second.ravel())[0, 1] for first, second in pairs)
    loop, rows, columns = (seam(frames, axis) for axis in range(3))
    print(f"  {entry['files']}: correlation {correlation:.3f}; steps: loop {loop:.2f}, edges {rows:.2f} and {columns:.2f}")
    return frames[..., up].var(dtype=np.float64), correlation > LEAST_CORRELATION and max(loop, rows, columns) <= GREATEST_SEAM


def check_in_blender(folder, force):
    command = ["blender", "--background", "--factory-startup", "--python-exit-code", "1"]
    command += ["--python", folder / "blender_sea.py", "--", "--verify", "--force", str(force)]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    results = [line for line in run.stdout.splitlines() if line.startswith("Force")]
    print("  Blender:", *results or [run.stdout + run.stderr])
    return run.returncode == 0 and bool(results)


def check(folder):
    bake = json.loads((folder / "bake.json").read_text(encoding="utf-8"))
    pictures = [path for path in folder.rglob("*") if path.suffix in (".exr", ".png")]
    for path in pictures:
        read(path)
    print(f"{folder.name}: OpenImageIO read {len(pictures)} pictures")
    passes = []
    for sea in bake["seas"]:
        variances, sets_pass = zip(*(check_set(folder, entry, "xyz".index(bake["axes"]["up"])) for entry in sea["sets"]))
        height = 4 * np.sqrt(sum(variances))
        print(f"  Force {sea['force']:g}: height {height:.4g} {bake['axes']['unit']}, dialled {sea['height']:g}")
        passes += [*sets_pass, abs(height - sea["height"]) <= HEIGHT_TOLERANCE * sea["height"] + 1e-4]
        passes.append(check_in_blender(folder, sea["force"]))
    print("  passed" if all(passes) else "  FAILED")
    return all(passes)


if __name__ == "__main__":
    results = [check(Path(name).resolve()) for name in sys.argv[1:]]
    sys.exit(0 if all(results) else 1)
