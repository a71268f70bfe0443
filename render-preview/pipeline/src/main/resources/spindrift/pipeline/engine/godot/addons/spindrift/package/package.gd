@tool
class_name SpindriftPackage
extends Resource
## The sea of one Spindrift preset at every force, read from a [code].spindrift[/code] file.

const Part := preload("part.gd")

const FORMAT := "spindrift-ocean"
## The newest package format that this add-on reads.
const VERSION := 1
const REQUIRED_PARTS: Array[String] = ["waves", "look", "textures", "sky"]

## The preset's name.
var title := ""
## The force at which the preset was saved.
var saved_force := 0.0
## Why the file could not be read, or empty if it was.
var error := ""

var _path := ""
var _manifest_text := ""
var _parts: Dictionary[String, Part] = {}


## Reads a file, and emits [signal Resource.changed] if it differs from the last. Parts that are the same are kept. If
## the file cannot be read, all parts are kept and [member error] says why.
func read(path: String) -> void:
	_path = path
	var zip := ZIPReader.new()
	if zip.open(path) != OK or not zip.file_exists("manifest.json"):
		_manifest_text = ""
		_fail("is damaged, or is not a Spindrift package. Export it again.")
		return
	var text := zip.read_file("manifest.json").get_string_from_utf8()
	if text != _manifest_text:
		_manifest_text = text
		_read_manifest(zip)


## Reads the file again if Spindrift has replaced it.
func refresh() -> void:
	if FileAccess.file_exists(_path):
		read(_path)


func is_loaded() -> bool:
	return not _parts.is_empty()


## Returns a part, such as "waves" or "coast", or null if the package has none of that name.
func part(part_name: String) -> Part:
	return _parts.get(part_name)


func _read_manifest(zip: ZIPReader) -> void:
	var json := JSON.new()
	var manifest: Dictionary = json.data if json.parse(_manifest_text) == OK and json.data is Dictionary else {}
	if manifest.get("format") != FORMAT or manifest.get("version") is not float:
		_fail("is damaged: its manifest cannot be read. Export it again.")
		return
	var version: int = manifest["version"]
	if version > VERSION:
		_fail("has format version %d, and this add-on reads up to %d. Export again from the newer Spindrift, which also updates addons/spindrift." % [version, VERSION])
		return
	var listed: Dictionary = manifest.get("parts", {})
	var parts: Dictionary[String, Part] = {}
	for part_name: String in listed.keys() + REQUIRED_PARTS:
		var entry: Dictionary = listed.get(part_name, {})
		var known: Part = parts.get(part_name, part(part_name))
		parts[part_name] = known if known and known.sha256 == entry.get("sha256") else _read_part(zip, part_name, entry)
		if parts[part_name] == null:
			_fail("is damaged: its part \"%s\" is missing or does not match its checksum. Export it again." % part_name)
			return
	title = manifest.get("name", "")
	saved_force = manifest.get("force", 0.0)
	error = ""
	_parts = parts
	emit_changed()


static func _read_part(zip: ZIPReader, part_name: String, entry: Dictionary) -> Part:
	var hashing := HashingContext.new()
	hashing.start(HashingContext.HASH_SHA256)
	var files: Dictionary[String, PackedByteArray] = {}
	for file: String in entry.get("files", []):
		var path := "%s/%s.gz" % [part_name, file]
		files[file] = zip.read_file(path) if zip.file_exists(path) else PackedByteArray()
		if files[file].is_empty():
			return null
		hashing.update(files[file])
	var sha256 := hashing.finish().hex_encode()
	return Part.new(sha256, files) if sha256 == entry.get("sha256") else null


func _fail(reason: String) -> void:
	var message := "The ocean package %s %s" % [_path, reason]
	if message != error:
		error = message
		push_error(error)
		emit_changed()
