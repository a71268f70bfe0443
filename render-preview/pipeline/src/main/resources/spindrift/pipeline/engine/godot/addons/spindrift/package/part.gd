@tool
extends RefCounted
## One part of a package: a JSON object, and the tables and images that it names.

const Table := preload("table.gd")

const IMAGE_FORMATS: Dictionary[String, Image.Format] = {
	"r8": Image.FORMAT_R8,
	"rgba8": Image.FORMAT_RGBA8,
	"r16": Image.FORMAT_R16,
	"r16f": Image.FORMAT_RH,
	"rg16f": Image.FORMAT_RGH,
	"rgba16f": Image.FORMAT_RGBAH,
	"r32f": Image.FORMAT_RF,
	"rgba32f": Image.FORMAT_RGBAF,
}

var sha256: String
var json: Dictionary

var _compressed: Dictionary[String, PackedByteArray]
var _tables: Dictionary[String, Table] = {}
var _images: Dictionary[String, Array] = {}
var _textures: Dictionary[String, Texture2D] = {}


func _init(checksum: String, compressed_files: Dictionary[String, PackedByteArray]) -> void:
	sha256 = checksum
	_compressed = compressed_files
	json = JSON.parse_string(bytes("part.json").get_string_from_utf8())


func bytes(file: String) -> PackedByteArray:
	return _compressed[file].decompress_dynamic(-1, FileAccess.COMPRESSION_GZIP)


## Returns null if the part has no such table.
func table(table_name: String) -> Table:
	if json.has(table_name) and not _tables.has(table_name):
		var description: Dictionary = json[table_name]
		_tables[table_name] = Table.new(description, _decode)
	return _tables.get(table_name)


## Returns the frames of an image at the top level of the JSON.
func images(image_name: String) -> Array[Image]:
	if not _images.has(image_name):
		var description: Dictionary = json[image_name]
		_images[image_name] = _decode(description)
	return _images[image_name]


## Returns the image of one of [method textures].
func texture_image(texture_name: String) -> Image:
	var description: Dictionary = json["textures"][texture_name]
	var image := _decode(description)[0]
	# Not every GPU has 16-bit whole numbers.
	if image.get_format() == Image.FORMAT_R16:
		image.convert(Image.FORMAT_RF)
	if description["mipmaps"]:
		image.generate_mipmaps()
	return image


## Returns the textures by the names of the uniforms that read them.
func textures() -> Dictionary[String, Texture2D]:
	if _textures.is_empty():
		for texture_name: String in json.get("textures", {}):
			_textures[texture_name] = ImageTexture.create_from_image(texture_image(texture_name))
	return _textures


func _decode(description: Dictionary) -> Array[Image]:
	var file: String = description["file"]
	var width: int = description["width"]
	var height: int = description["height"]
	var count: int = description["frames"]
	var format := IMAGE_FORMATS[description["format"]]
	var data := bytes(file)
	if file.ends_with(".png"):
		var png := Image.new()
		png.load_png_from_buffer(data)
		data = png.get_data()
	@warning_ignore("integer_division")
	var size := data.size() / count
	var frames: Array[Image] = []
	for i in count:
		frames.append(Image.create_from_data(width, height, false, format, data.slice(i * size, (i + 1) * size)))
	return frames
