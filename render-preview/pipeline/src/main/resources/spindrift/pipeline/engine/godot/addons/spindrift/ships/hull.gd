@tool
extends RefCounted
## One ship of a package, in metres and kilograms. Its origin is on the waterline amidships, and its bow is towards -Z.


## A part of a side or of the keel.
class DragPoint:
	var position: Vector3
	var normal: Vector3
	var area: float
	var keel: bool
	## The index of the sphere whose water it moves through.
	var sphere: int


## A point of the waterline at which foam is made.
class Probe:
	var position: Vector3
	var outward: Vector3
	## From 0 at the stern to 1 at the bow.
	var station: float


var length: float
var beam: float
var draught: float
var freeboard: float
var transom: float
var bluffness: float
var hull_speed: float
var mass: float
var inertia: Vector3
var centre_of_mass: Vector3
## The fraction of a sphere's lift that is added for each m/s at which it sinks.
var sinking_damping: float
## In N·m per rad/s.
var roll_damping: float
var sail_centre: Vector3
## The maximum drive of full sail, in N.
var sail_drive: float
## The maximum turn rate under full sail, in rad/s.
var turn_rate: float
## How quickly the turn rate follows the rudder, per second.
var rudder_response: float
## The factors on the water's resistance ahead and sideways.
var forward_drag: float
var side_drag: float
## Each is a centre, with the radius in w.
var spheres: Array[Vector4] = []
var drag_points: Array[DragPoint] = []
## From the bow aft, alternately port and starboard.
var probes: Array[Probe] = []


func _init(json: Dictionary) -> void:
	length = json["length"]
	beam = json["beam"]
	draught = json["draught"]
	freeboard = json["freeboard"]
	transom = json["transom"]
	bluffness = json["bluffness"]
	hull_speed = json["hullSpeed"]
	mass = json["mass"]
	inertia = _vector(json, "inertia")
	centre_of_mass = _vector(json, "centreOfMass")
	sinking_damping = json["sinkingDamping"]
	roll_damping = json["rollDamping"]
	sail_centre = _vector(json, "sailCentre")
	sail_drive = json["sailDrive"]
	turn_rate = json["turnRate"]
	rudder_response = json["rudderResponse"]
	forward_drag = json["forwardDrag"]
	side_drag = json["sideDrag"]
	for entry: Dictionary in json["spheres"]:
		var centre := _vector(entry, "centre")
		var radius: float = entry["radius"]
		spheres.append(Vector4(centre.x, centre.y, centre.z, radius))
	for entry: Dictionary in json["drag"]:
		var point := DragPoint.new()
		point.position = _vector(entry, "position")
		point.normal = _vector(entry, "normal")
		point.area = entry["area"]
		point.keel = entry["keel"]
		point.sphere = entry["sphere"]
		drag_points.append(point)
	for entry: Dictionary in json["probes"]:
		var probe := Probe.new()
		probe.position = _vector(entry, "position")
		probe.outward = _vector(entry, "outward")
		probe.station = entry["station"]
		probes.append(probe)


static func _vector(json: Dictionary, key: String) -> Vector3:
	var numbers: PackedFloat64Array = json[key]
	return Vector3(numbers[0], numbers[1], numbers[2])
