"""Builds an animated sea in Blender from the Spindrift bake that this file lies in, whichever engine it is for.

Open it in Blender's text editor and run it, or:

    blender --background --python blender_sea.py -- --verify --render sea.png --save sea.blend
"""

import argparse
import json
import math
import sys
from pathlib import Path

import bpy
from mathutils import Matrix, Vector

# From Spindrift's axes to Blender's.
TO_BLENDER = Matrix(((1, 0, 0), (0, 0, -1), (0, 1, 0)))

# Blender keeps no state between frames, so foam is gathered from this many moments of the past.
FOAM_MOMENTS = 10

# Of the significant wave height.
TOLERANCE = 0.01


class Tree:
    """Adds linked nodes to a node tree."""

    def __init__(self, tree):
        self.tree = tree

    def add(self, kind, inputs=None, **settings):
        node = self.tree.nodes.new(kind)
        count = len(self.tree.nodes)
        node.location = (200 * (count // 12), -180 * (count % 12))
        for name, value in settings.items():
            setattr(node, name, value)
        for name, value in (inputs or {}).items():
            self.set(node, name, value)
        return node

    def set(self, node, name, value):
        # Some nodes have one socket of a name for each type, of which all but one are disabled.
        socket = node.inputs[name] if isinstance(name, int) else next(s for s in node.inputs if s.name == name and s.enabled)
        if isinstance(value, bpy.types.NodeSocket):
            self.tree.links.new(value, socket)
        else:
            socket.default_value = value

    def math(self, operation, *values):
        return self.add("ShaderNodeMath", dict(enumerate(values)), operation=operation).outputs[0]

    def vector(self, operation, *values):
        node = self.add("ShaderNodeVectorMath", dict(enumerate(values)), operation=operation)
        return node.outputs["Value" if operation == "DOT_PRODUCT" else "Vector"]


def engine_to_blender(axes):
    """The matrix from the bake's axes and units to Blender's."""
    rows = [[(-1 if name.startswith("-") else 1) * (name[-1] == ours) for ours in "xyz"] for name in axes["fromSpindrift"]]
    return TO_BLENDER @ Matrix(rows).transposed() * (1 / axes["unitsPerMetre"])


def load(path, color_space="Non-Color"):
    image = bpy.data.images.load(str(path))
    image.colorspace_settings.name = color_space
    image.alpha_mode = "CHANNEL_PACKED"
    return image


class WaveSet:
    """One set's frames, as nodes that do what bake.glsl does."""

    def __init__(self, nodes, folder, entry, units):
        self.nodes = nodes
        self.entry = entry
        self.image = load(folder / (entry["files"] % 0))
        self.image.source = "SEQUENCE"
        rest = nodes.add("GeometryNodeInputPosition").outputs[0]
        self.uv = nodes.vector("MULTIPLY", rest, [units / entry["tile"]] * 3)

    def frame_at(self, time):
        loops = self.nodes.math("FRACT", self.nodes.math("DIVIDE", time, self.entry["period"]))
        return self.nodes.math("MULTIPLY", loops, self.entry["frames"])

    def texel(self, frame):
        frame = self.nodes.math("MODULO", self.nodes.math("FLOOR", frame), self.entry["frames"])
        return self.nodes.add("GeometryNodeImageTexture", {"Image": self.image, "Vector": self.uv, "Frame": frame})

    def displacement(self, time):
        at = self.frame_at(time)
        before = self.texel(at).outputs["Color"]
        after = self.texel(self.nodes.math("ADD", at, 1)).outputs["Color"]
        step = self.nodes.vector("SUBTRACT", after, before)
        blended = self.nodes.vector("MULTIPLY_ADD", step, self.nodes.math("FRACT", at), before)
        return self.nodes.vector("MULTIPLY_ADD", blended, self.entry["scale"], self.entry["offset"])

    def foam(self, time, decay):
        at = self.frame_at(time)
        density = 0.0
        for back in range(FOAM_MOMENTS):
            source = self.texel(self.nodes.math("ADD", at, (-back) % self.entry["frames"])).outputs["Alpha"]
            age = self.nodes.math("ADD", self.nodes.math("FRACT", at), back)
            kept = self.nodes.math("POWER", math.exp(-decay * self.entry["period"] / self.entry["frames"]), age)
            density = self.nodes.math("MAXIMUM", density, self.nodes.math("MULTIPLY", source, kept))
        return density


def wave_nodes(folder, bake, sea):
    """Geometry nodes that displace a flat mesh, and leave its rest position and its foam in attributes."""
    group = bpy.data.node_groups.new("Spindrift waves", "GeometryNodeTree")
    if bpy.app.version < (4, 0):
        group.inputs.new("NodeSocketGeometry", "Geometry")
        group.outputs.new("NodeSocketGeometry", "Geometry")
    else:
        for side in ("INPUT", "OUTPUT"):
            group.interface.new_socket("Geometry", in_out=side, socket_type="NodeSocketGeometry")
    nodes = Tree(group)
    time = nodes.add("GeometryNodeInputSceneTime").outputs["Seconds"]
    moved, foam = (0, 0, 0), 0.0
    for entry in sea["sets"]:
        waves = WaveSet(nodes, folder, entry, bake["axes"]["unitsPerMetre"])
        moved = nodes.vector("ADD", moved, waves.displacement(time))
        foam = nodes.math("ADD", foam, waves.foam(time, sea["foamDecay"]))
    parts = [nodes.vector("DOT_PRODUCT", moved, tuple(row)) for row in engine_to_blender(bake["axes"])]
    offset = nodes.add("ShaderNodeCombineXYZ", dict(enumerate(parts))).outputs[0]

    mesh = nodes.add("NodeGroupInput").outputs[0]
    rest = nodes.add("GeometryNodeInputPosition").outputs[0]
    for name, kind, value in (("foam", "FLOAT", foam), ("rest", "FLOAT_VECTOR", rest)):
        inputs = {"Geometry": mesh, "Name": name, "Value": value}
        mesh = nodes.add("GeometryNodeStoreNamedAttribute", inputs, data_type=kind).outputs[0]
    mesh = nodes.add("GeometryNodeSetPosition", {"Geometry": mesh, "Offset": offset}).outputs[0]
    nodes.add("NodeGroupOutput", {0: mesh})
    return group


def water_material(folder, bake):
    material = bpy.data.materials.new("Spindrift water")
    material.use_nodes = True
    material.node_tree.nodes.clear()
    nodes = Tree(material.node_tree)

    def look_up(file, place, extension, color_space="Non-Color"):
        image = load(folder / file, color_space)
        return nodes.add("ShaderNodeTexImage", {"Vector": place}, image=image, extension=extension).outputs["Color"]

    density = nodes.add("ShaderNodeAttribute", attribute_name="foam").outputs["Fac"]
    rest = nodes.add("ShaderNodeAttribute", attribute_name="rest").outputs["Vector"]
    width = next(other["width"] for other in bake["others"] if other["file"] == "foam.png")
    maps = look_up("foam.png", nodes.vector("MULTIPLY", rest, [bake["axes"]["unitsPerMetre"] / width] * 3), "REPEAT")
    cover = nodes.vector("DOT_PRODUCT", maps, look_up("ramps/foam.png", density, "EXTEND"))
    deep = look_up("ramps/tint.png", nodes.vector("ADD", (1, 0, 0)), "EXTEND", "sRGB")
    water = nodes.add("ShaderNodeBsdfPrincipled", {"Base Color": deep, "Roughness": 0.15, "IOR": 1.33})
    foam = nodes.add("ShaderNodeBsdfDiffuse", {"Color": (0.85, 0.85, 0.85, 1)})
    both = nodes.add("ShaderNodeMixShader", {0: cover, 1: water.outputs[0], 2: foam.outputs[0]})
    nodes.add("ShaderNodeOutputMaterial", {"Surface": both.outputs[0]})
    return material


def build(folder, bake, sea, cells):
    """One tile of the lowest set, centred on the origin."""
    width = sea["sets"][0]["tile"] / bake["axes"]["unitsPerMetre"]
    bpy.ops.mesh.primitive_grid_add(x_subdivisions=cells, y_subdivisions=cells, size=width, calc_uvs=False, location=(0, 0, 0))
    water = bpy.context.object
    water.name = "Spindrift sea"
    water.data.polygons.foreach_set("use_smooth", [True] * len(water.data.polygons))
    water.data.materials.append(water_material(folder, bake))
    water.modifiers.new("Waves", "NODES").node_group = wave_nodes(folder, bake, sea)
    scene = bpy.context.scene
    scene.frame_start, scene.frame_end = 0, round(sea["sets"][0]["period"] * scene.render.fps) - 1
    return water


def go_to(time):
    scene = bpy.context.scene
    subframe, frame = math.modf(time * scene.render.fps / scene.render.fps_base)
    scene.frame_set(int(frame), subframe=subframe)


def verify(water, bake, sea, cells):
    """Whether the mesh's own vertices are where bake.json says."""
    matrix = engine_to_blender(bake["axes"])
    width = sea["sets"][0]["tile"] / bake["axes"]["unitsPerMetre"]
    worst, time = 0.0, None
    for known in sea["known"]:
        if known["time"] != time:
            time = known["time"]
            go_to(time)
        rest = matrix @ Vector(known["rest"])
        column, row = (round((along / width + 0.5) * cells) for along in rest.xy)
        moved = water.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.vertices[row * (cells + 1) + column]
        worst = max(worst, max(abs(miss) for miss in moved.co - matrix @ Vector(known["position"])))
    height = sea["height"] / bake["axes"]["unitsPerMetre"]
    share = f", {100 * worst / height:.3f} % of the wave height" if height else ""
    print(f"Force {sea['force']:g}: {len(sea['known'])} known points, missed by at most {worst:.5f} m{share}")
    return worst <= TOLERANCE * height + 1e-4


def render(file, bake, sea):
    scene = bpy.context.scene
    length = sea["surfaceScale"] / bake["axes"]["unitsPerMetre"]
    bpy.ops.object.camera_add(location=(0, -4 * length, 1.1 * length), rotation=(math.radians(58), 0, 0))
    scene.camera = bpy.context.object
    scene.camera.data.lens = 32
    scene.camera.data.clip_end = 100 * length
    scene.world = bpy.data.worlds.new("Spindrift sky")
    scene.world.use_nodes = True
    nodes = Tree(scene.world.node_tree)
    sky = nodes.add("ShaderNodeTexSky", sun_elevation=math.radians(35), sun_rotation=math.radians(50))
    nodes.set(scene.world.node_tree.nodes["Background"], "Color", sky.outputs[0])
    nodes.set(scene.world.node_tree.nodes["Background"], "Strength", 0.12)
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 16
    scene.cycles.use_denoising = False
    scene.render.resolution_x, scene.render.resolution_y = 960, 540
    scene.render.filepath = str(file.resolve())
    bpy.ops.render.render(write_still=True)


def own_folder():
    # In the text editor, __file__ is the text's name and not its path.
    text = bpy.data.texts.get(Path(__file__).name)
    return Path(bpy.path.abspath(text.filepath) if text else __file__).resolve().parent


def main():
    parser = argparse.ArgumentParser(prog="blender_sea.py", description=__doc__)
    parser.add_argument("--force", type=float, default=7, help="of several baked forces, the nearest is built")
    parser.add_argument("--cells", type=int, default=512, help="across the mesh; a multiple of 64")
    parser.add_argument("--time", type=float, default=0, help="of the render, in seconds")
    parser.add_argument("--verify", action="store_true", help="compare vertices with the known heights")
    parser.add_argument("--render", type=Path, metavar="F.png")
    parser.add_argument("--save", type=Path, metavar="F.blend")
    options = parser.parse_args(sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else [])
    if options.cells < 64 or options.cells % 64:
        parser.error("--cells must be a multiple of 64")

    folder = own_folder()
    bake = json.loads((folder / "bake.json").read_text(encoding="utf-8"))
    sea = min(bake["seas"], key=lambda each: abs(each["force"] - options.force))
    if bpy.app.background and not bpy.data.filepath:
        bpy.ops.wm.read_factory_settings(use_empty=True)
    water = build(folder, bake, sea, options.cells)
    if options.verify and not verify(water, bake, sea, options.cells):
        sys.exit(1)
    go_to(options.time)
    if options.render:
        render(options.render, bake, sea)
    if options.save:
        bpy.ops.wm.save_as_mainfile(filepath=str(options.save.resolve()))


if __name__ == "__main__":
    main()
