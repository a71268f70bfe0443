extends "check.gd"
## Packages that cannot be read, and the live link.

const ORIGINAL := "res://oceans/empty-open-sea.spindrift"
const COPY := "user://copy.spindrift"


func run() -> void:
	var bytes := FileAccess.get_file_as_bytes(ORIGINAL)
	_expect_error(bytes.slice(0, bytes.size() >> 1), "is damaged", "half a package")
	_expect_error("{}".to_utf8_buffer(), "not a Spindrift package", "another kind of file")
	_expect_error(_repacked("manifest.json", func(text: String) -> String: return text.replace('"version":1', '"version":99')), "format version 99", "a newer package")
	_expect_error(_repacked("look/part.json.gz", func(_text: String) -> String: return "changed"), '"look"', "a changed part")
	await _check_live_link()


func _expect_error(content: PackedByteArray, words: String, what: String) -> void:
	FileAccess.open(COPY, FileAccess.WRITE).store_buffer(content)
	Engine.print_error_messages = false
	var package: SpindriftPackage = ResourceLoader.load(COPY, "", ResourceLoader.CACHE_MODE_IGNORE)
	Engine.print_error_messages = true
	var ocean := SpindriftOcean.new()
	ocean.package = package
	expect(words in package.error and ocean.height_at(Vector3.ONE) == 0, "%s: %s" % [what, package.error])
	ocean.free()


# Returns the package with one of its entries changed.
static func _repacked(entry: String, change: Callable) -> PackedByteArray:
	var reader := ZIPReader.new()
	var packer := ZIPPacker.new()
	reader.open(ORIGINAL)
	packer.open(COPY)
	for file in reader.get_files():
		var content := reader.read_file(file)
		if file == entry:
			var changed: String = change.call(content.get_string_from_ascii())
			content = changed.to_utf8_buffer()
		packer.start_file(file)
		packer.write_file(content)
		packer.close_file()
	packer.close()
	return FileAccess.get_file_as_bytes(COPY)


func _check_live_link() -> void:
	DirAccess.copy_absolute(ORIGINAL, COPY)
	var ocean := add_ocean("empty-open-sea")
	ocean.package = ResourceLoader.load(COPY, "", ResourceLoader.CACHE_MODE_IGNORE)
	var waves := ocean.package.part("waves")
	var look := ocean.package.part("look")
	DirAccess.copy_absolute("res://oceans/red-water.spindrift", COPY + ".new")
	DirAccess.rename_absolute(COPY + ".new", COPY)
	var start := Time.get_ticks_msec()
	while ocean.package.part("look") == look and Time.get_ticks_msec() < start + 5000:
		await frames(1)
	expect(ocean.package.part("look") != look, "a new ramp arrives after %d ms" % (Time.get_ticks_msec() - start))
	expect(ocean.package.part("waves") == waves, "the waves are not read again")
