@tool
extends RefCounted
## One sound of a package. It is unpacked when it first plays.

const Part := preload("../package/part.gd")

var name: String
## The factor that restores its level.
var gain: float
var loops: bool

var _part: Part
var _json: Dictionary
var _stream: AudioStreamWAV


func _init(part: Part, json: Dictionary) -> void:
	_part = part
	_json = json
	name = json["name"]
	gain = json["gain"]
	loops = json["loops"]


func stream() -> AudioStreamWAV:
	if not _stream:
		var file: String = _json["file"]
		_stream = AudioStreamWAV.new()
		_stream.format = AudioStreamWAV.FORMAT_QOA
		_stream.mix_rate = _json["rate"]
		_stream.stereo = _json["channels"] == 2
		_stream.loop_mode = AudioStreamWAV.LOOP_FORWARD if loops else AudioStreamWAV.LOOP_DISABLED
		_stream.loop_end = _json["frames"]
		_stream.data = _part.bytes(file)
	return _stream
